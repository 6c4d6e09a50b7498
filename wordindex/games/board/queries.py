"""The queries about a board: its plays, the ruling on one, and the review of a game."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Annotated

from wordindex.games import TILE_GAMES
from wordindex.games.board import Play as Play
from wordindex.games.board.analyser import MOST_BYTES, Analyser, analyser_for, is_record
from wordindex.games.board.judge import Ruling, ruling
from wordindex.games.board.position import Position, empty_position
from wordindex.games.board.requests import BoardRequest
from wordindex.games.board.review import Turn, turns_of
from wordindex.games.board.view import draw_board
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import marked
from wordindex.query.declaration import PAGE, PYTHON, Cells, Columns, Input, Instead, Options, query
from wordindex.query.fields import Argument, Option
from wordindex.query.results import Listed, Results
from wordindex.terminal import draw

_Position = Annotated[str, Argument("A CGP string, a grid of text, or the text of a .gcg game.", long=True)]
_Rack = Annotated[str | None, Argument("The tiles, if not the position's own; ? is a blank.")]


class PlaysRequest(BoardRequest):
    position: _Position
    rack: _Rack = None


class RulingRequest(BoardRequest):
    position: _Position
    play: Annotated[str, Argument("Its square and its word.")]
    rack: _Rack = None


class ReviewRequest(BoardRequest):
    game: Annotated[str, Argument("The text of a .gcg file.", long=True)]
    turn: Annotated[int | None, Option("Review only this turn.", minimum=1)] = None


class SquaresRequest(BoardRequest):
    position: _Position = ""


def _set_up(lexicon: Lexicon, request: PlaysRequest | RulingRequest) -> tuple[Analyser, Position]:
    analyser = analyser_for(lexicon, request)
    return analyser, analyser.position(request.position, request.rack, request.turn)


def _read_position(data: bytes, decode: Callable[[bytes], str], given: Options) -> Options:
    """A game's record is reviewed, unless the options are about one position in it."""
    text = decode(data)
    is_reviewed = is_record(text) and given.keys().isdisjoint(("turn", "rack", "check"))
    return {"game": text} if is_reviewed else {"position": text}


def _is_a_position(argument: str) -> bool:
    """Tell a position from a file's name. It has several rows, and the last has no ending such as .gcg."""
    return "\n" in argument or ("/" in argument and "." not in argument.split()[0].rpartition("/")[2].strip("."))


def _draw_plays(lexicon: Lexicon, request: PlaysRequest, found: Iterable[Play]) -> None:
    plays = list(found)
    draw_board(*_set_up(lexicon, request), f"{plays[0].square} {plays[0].word}")
    rows = (
        (play.square, marked(play.word, play.offensive), play.score, play.leave, f"{play.equity:5.1f}")
        for play in plays
    )
    draw.table(("square", "word", "score", "leave", "equity"), rows)


@query(
    group=TILE_GAMES,
    example="board '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15' 'retain?' --sort equity",
    input=Input(
        "A CGP string, or a file that holds CGP, a grid or a .gcg game. Use - for standard input.",
        MOST_BYTES,
        _read_position,
        _is_a_position,
    ),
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
    analyser, position = _set_up(lexicon, request)
    return analyser.plays(position, request)


def _scores_in(answer: Ruling) -> str:
    bonus = [f"bonus {answer.bonus}"] if answer.bonus else []
    return ", ".join([*(f"{each.word} {each.score}" for each in answer.words), *bonus])


def _ruling_cells(answer: Ruling) -> Cells:
    return "valid" if answer.valid else "invalid", answer.score, _scores_in(answer), answer.reason


def _draw_ruling(lexicon: Lexicon, request: RulingRequest, answer: Ruling) -> None:
    draw_board(*_set_up(lexicon, request), request.play)
    draw.say((f"{answer.score} points", draw.GOOD) if answer.valid else (f"Illegal. {answer.reason}", draw.BAD))
    draw.say(_scores_in(answer))


@query(
    instead_of=Instead(board, "play", flag="check"),
    ways=[PYTHON],
    columns=Columns(("verdict", "score", "words", "reason"), _ruling_cells),
    view=_draw_ruling,
    verdict=attrgetter("valid"),
    advice=lambda lexicon, request, _: analyser_for(lexicon, request).notes,
)
def check_play(lexicon: Lexicon, request: RulingRequest) -> Ruling:
    """Score and judge one play, such as "8D WORD"."""
    return ruling(*_set_up(lexicon, request), request.play)


def _turn_cells(turn: Turn) -> Cells:
    best = (f"{turn.best.square} {turn.best.word}", turn.best.score) if turn.best else (None, None)
    return turn.turn, turn.player, turn.rack, turn.played, turn.score, *best, turn.missed, turn.note


def _draw_turns(_lexicon: Lexicon, _request: ReviewRequest, found: Iterable[Turn]) -> None:
    turns = list(found)
    draw.table(("#", "player", "rack", "played", "", "best", "", "missed"), (_turn_cells(turn)[:-1] for turn in turns))
    for turn in turns:
        if turn.note:
            draw.say(f"Turn {turn.turn}: {turn.note}")
    for player in dict.fromkeys(turn.player for turn in turns):
        missed = sum(turn.missed or 0 for turn in turns if turn.player == player)
        draw.say((f"{player} missed {missed:.0f} in all.", draw.QUIET))


@query(
    instead_of=Instead(board, "game"),
    group=TILE_GAMES,
    example="review game.gcg --sort equity",
    input=Input(
        "Give a .gcg file, or - for standard input.", MOST_BYTES, lambda data, decode, _: {"game": decode(data)}
    ),
    columns=Columns(("turn", "player", "rack", "played", "score", "best", "its score", "missed", "note"), _turn_cells),
    view=_draw_turns,
    none="The game has no such turn.",
)
def review(lexicon: Lexicon, request: ReviewRequest) -> Results[Turn]:
    """Go through a game: for each turn, the play made, the best, and what was missed."""
    analyser = analyser_for(lexicon, request)
    return Results(turns_of(analyser, request.game, request), request.limit, request.offset, notes=list(analyser.notes))


@query(name="position", ways=[PAGE], is_quick=True)
def squares(lexicon: Lexicon, request: SquaresRequest) -> dict[str, object]:
    """Give a position's tiles and rack, and the board's premiums."""
    analyser = analyser_for(lexicon, request)
    text, faces = request.position.strip(), analyser.tiles.faces
    found = analyser.position(text, None, request.turn) if text else empty_position(analyser.layout)
    on_board, on_rack = [faces.get(cell, "") for cell in found.cells], [faces[cell] for cell in found.rack]
    return {"layout": analyser.layout.rows, "faces": on_board, "rack": on_rack}
