"""A board, an endgame's line and a review, on a terminal."""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from wordindex.errors import BadInput
from wordindex.games.board.analyser import Analyser
from wordindex.games.board.endgame import Endgame, named
from wordindex.games.board.gcg import WITHDRAWN
from wordindex.games.board.layout import Coordinate
from wordindex.games.board.placing import placed_by
from wordindex.games.board.position import Position
from wordindex.games.board.review import ENDGAME, ESTIMATE, Turn
from wordindex.games.board.tiles import EMPTY
from wordindex.phrasing import marked
from wordindex.terminal import draw

_PREMIUMS = {
    "T": ("=", "red"),
    "D": ("-", "magenta"),
    "t": ('"', "blue"),
    "d": ("'", "cyan"),
    "Q": ("~", "red"),
    "q": ("^", "blue"),
    "*": ("*", "magenta"),
}


def draw_board(analyser: Analyser, position: Position, play: str) -> None:
    """Draw a position with a play's new tiles in brackets, if it can lie on the board."""
    try:
        name, _, word = play.strip().partition(" ")
        new = {
            each[:2]: cell
            for each, cell in placed_by(Coordinate.named(name), word.strip(), position, analyser.tiles).items()
        }
    except BadInput:
        new = {}
    width = 2 + max(map(len, analyser.tiles.faces.values()))

    def shown(square: Coordinate) -> draw.Piece:
        if square[:2] in new:
            return f"[{analyser.tiles.faces[new[square[:2]]]}]".center(width), draw.GOOD
        if (cell := position.at(square)) != EMPTY:
            return analyser.tiles.faces[cell].center(width), draw.BOLD
        sign, style = _PREMIUMS.get(analyser.layout.rows[square.row][square.column], ("·", draw.QUIET))
        return sign.center(width), style

    columns = range(analyser.layout.width)
    draw.say(("   " + "".join(ascii_uppercase[column].center(width) for column in columns), draw.QUIET))
    for row in range(len(analyser.layout.rows)):
        draw.say((f"{row + 1:2} ", draw.QUIET), *(shown(Coordinate(row, column)) for column in columns))
    if position.rack:
        scores = f"   scores: {position.scores[0]} to {position.scores[1]}" if position.scores else ""
        draw.say((f"   rack: {analyser.tiles.written(position.rack)}", draw.BOLD), scores)
        _draw_unseen(analyser, position)
    draw.say()


def _draw_unseen(analyser: Analyser, position: Position) -> None:
    if unseen := analyser.unseen(position):
        in_bag = len(unseen) - analyser.rack_size
        where = f"{in_bag} in the bag" if in_bag > 0 else "the bag is empty"
        draw.pairs([((f"   unseen ({where}):", draw.QUIET), analyser.tiles.in_groups(unseen))])


def draw_line(line: Endgame) -> None:
    """Draw an endgame's plays, and what they come to."""
    rows = (
        ("you" if number % 2 == 0 else "they", play.square, marked(play.word, play.offensive), play.score, play.leave)
        for number, play in enumerate(line.plays)
    )
    for_racks = line.value - sum(play.score * (-1) ** number for number, play in enumerate(line.plays))
    draw.table(
        ("", "square", "word", "score", "leave"),
        [*rows, ("you" if for_racks >= 0 else "they", "", "(racks)", abs(for_racks), "")],
    )
    gain = f"you gain {line.value}" if line.value >= 0 else f"they gain {-line.value}"
    how = "With best play against {}, " if line.exact else "In the best line so far against {}, which is not proven, "
    endings = {1: f". You win by {line.spread}", 0: ". It is a tie", -1: f". They win by {-(line.spread or 0)}"}
    ending = "" if line.spread is None else endings[(line.spread > 0) - (line.spread < 0)]
    draw.say((f"{how.format(line.other_rack)}{gain}{ending}.", draw.GOOD if line.exact else draw.MARK))


def draw_turns(found: Iterable[Turn]) -> None:
    turns: list[Turn] = []
    try:
        turns.extend(found)
    finally:  # those that were reviewed before any deadline
        header = ["#", "player", "rack", "played", "", "total", "best", "missed"]
        has_wins = any(turn.missed_win is not None for turn in turns)
        rows = [row for turn in turns for row in _rows_of(turn)]
        draw.table([*header, "win % lost"] if has_wins else header, rows if has_wins else [row[:-1] for row in rows])
        for turn in turns:
            if turn.note and turn.note != WITHDRAWN:
                draw.say(f"Turn {turn.turn}: {turn.note}")
        if solved := [turn for turn in turns if turn.method in (ENDGAME, ESTIMATE)]:
            marks = (
                ", and ~ marks a loss that is not proven"
                if any(turn.method == ESTIMATE and turn.missed for turn in solved)
                else ""
            )
            draw.say((f"From turn {solved[0].turn} the best plays are the endgame solver's{marks}.", draw.QUIET))


def _rows_of(turn: Turn) -> Iterator[draw.Row]:
    """A turn, as it was first scored, and then each adjustment."""
    own = [each for each in turn.adjustments if each.player == turn.player]
    total = (turn.scores or {})[turn.player] - sum(each.points for each in own)
    score = turn.score - sum(each.points for each in own if each.reason == WITHDRAWN)
    best = turn.best and f"{marked(named(turn.best), turn.best.offensive)} {turn.best.score}"
    missed = "" if not turn.missed else f"{'~' if turn.method == ESTIMATE else ''}{round(turn.missed, 1):g}"
    yield *turn[:4], score, total, best, missed.rjust(6), turn.missed_win or None
    for each in turn.adjustments:
        yield None, each.player, each.tiles, f"({each.reason})", each.points, each.total, None, None, None
