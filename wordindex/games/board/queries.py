"""The queries about a board: its plays, the ruling on one, and the review of a game."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Annotated

from wordindex.games import TILE_GAMES
from wordindex.games.board import Play as Play
from wordindex.games.board.analyser import EVERY, MOST_BYTES, analyser_for, notes_on
from wordindex.games.board.arguments import POSITION, set_up
from wordindex.games.board.endgame import advised, named, other_rack, valued_plays
from wordindex.games.board.requests import BoardRequest, PositionRequest, PositionText, Rack, ReviewRequest
from wordindex.games.board.review import Turn, reviewed
from wordindex.games.board.rules import is_record
from wordindex.games.board.ruling import Ruling, ruling
from wordindex.games.board.view import draw_board, draw_line, draw_turns
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import marked
from wordindex.query.declaration import PYTHON, Cells, Columns, Input, Instead, Options, query
from wordindex.query.fields import Argument
from wordindex.query.results import Listed, Results
from wordindex.terminal import draw


class PlaysRequest(BoardRequest, PositionRequest):
    pass


class RulingRequest(BoardRequest):
    position: PositionText
    play: Annotated[str, Argument("Its square and its word.")]
    rack: Rack = None


def _read_position(data: bytes, decode: Callable[[bytes], str], given: Options) -> Options:
    """A game's record is reviewed, unless the options are about one position in it, or it has no move yet."""
    text = decode(data)
    has_moves = any(line.lstrip().startswith(">") for line in text.splitlines())
    is_reviewed = is_record(text) and has_moves and given.keys().isdisjoint(("turn", "rack", "check"))
    return {"game": text} if is_reviewed else {"position": text}


def _draw_plays(lexicon: Lexicon, request: PlaysRequest, found: Iterable[Play]) -> None:
    plays, (analyser, position) = list(found), set_up(lexicon, request)
    draw_board(analyser, position, named(plays[0]))
    rows = (
        (play.square, marked(play.word, play.offensive), play.score, play.leave, f"{play.equity:5.1f}")
        for play in plays
    )
    shown = 4 if request.sort == "score" and other_rack(analyser, position) else 5  # that equity is not the solver's
    draw.table(("square", "word", "score", "leave", "equity")[:shown], (row[:shown] for row in rows))
    if other_rack(analyser, position):
        draw.say()
        draw_line(advised(analyser, position, request.budget.check))


@query(
    group=TILE_GAMES,
    example="board '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15' 'retain?' --sort equity",
    input=POSITION._replace(read=_read_position),
    columns=Columns(Play._fields[:-1], lambda play: play[:-1]),
    view=_draw_plays,
    screenful=lambda _: 15,
    none="The rack has no play.",
    is_quick=True,
)
def board(lexicon: Lexicon, request: PlaysRequest) -> Listed[Play]:
    """Find every play on a board, the best first.

    8D is row 8, column D, across, and D8 is down. A letter in lower case is a blank.
    """
    analyser, position = set_up(lexicon, request)
    if request.sort == "equity" and other_rack(analyser, position):
        valued = valued_plays(analyser, position, request.budget.check)
        plays = valued.cut_to(request.limit, request.offset)
        plays.notes = valued.notes
        return plays
    stop = EVERY if request.limit is None else min(request.offset + request.limit, EVERY)
    ranks = range(min(request.offset, EVERY), stop)
    return analyser.plays(position, request.sort == "equity", ranks, request.budget.check)


def _scores_in(answer: Ruling) -> str:
    bonus = [f"bonus {answer.bonus}"] if answer.bonus else []
    return ", ".join([*(f"{each.word} {each.score}" for each in answer.words), *bonus])


def _ruling_cells(answer: Ruling) -> Cells:
    return "valid" if answer.valid else "invalid", answer.score, _scores_in(answer), answer.reason


def _draw_ruling(lexicon: Lexicon, request: RulingRequest, answer: Ruling) -> None:
    draw_board(*set_up(lexicon, request.as_a(PositionRequest)), request.play)
    draw.say((f"{answer.score} points", draw.GOOD) if answer.valid else (f"Illegal. {answer.reason}", draw.BAD))
    draw.say(_scores_in(answer))


@query(
    instead_of=Instead(board, "play", flag="check"),
    ways=[PYTHON],
    columns=Columns(("verdict", "score", "words", "reason"), _ruling_cells),
    view=_draw_ruling,
    verdict=attrgetter("valid"),
    advice=lambda lexicon, *_: notes_on(lexicon),
)
def check_play(lexicon: Lexicon, request: RulingRequest) -> Ruling:
    """Score and judge one play, such as "8D WORD"."""
    return ruling(*set_up(lexicon, request.as_a(PositionRequest)), request.play)


def _turn_cells(turn: Turn) -> Cells:
    best = (named(turn.best), turn.best.score) if turn.best else (None, None)
    total = turn.scores and turn.scores[turn.player]
    return *turn[:5], *best, turn.missed, turn.note, total, turn.method, turn.missed_win


@query(
    instead_of=Instead(board, "game"),
    group=TILE_GAMES,
    example="review game.gcg --sort equity",
    input=Input(
        "Give a .gcg file, or - for standard input.", MOST_BYTES, lambda data, decode, _: {"game": decode(data)}
    ),
    columns=Columns(
        (*Turn._fields[:5], "best", "its score", "missed", "note", "total", "method", "missed win"), _turn_cells
    ),
    view=lambda _lexicon, _request, turns: draw_turns(turns),
    none="The game has no such turn.",
)
def review(lexicon: Lexicon, request: ReviewRequest) -> Results[Turn]:
    """Go through a game: for each turn, the play made, the best, what was missed, and the scores."""
    return reviewed(analyser_for(lexicon, request, request.game), request)
