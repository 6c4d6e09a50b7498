"""The command for plays on a board."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordindex.cli import FOUND, NO_ANSWER, note
from wordindex.cli.app import command
from wordindex.cli.plain import Cells
from wordindex.cli.run import Run, bytes_of
from wordindex.decoding import decode
from wordindex.errors import BadInput, about
from wordindex.options import BoardOptions
from wordindex.queries.board import Play
from wordindex.queries.board.game import MOST_BYTES, is_record

if TYPE_CHECKING:
    from wordindex.queries.board.review import Turn

_A_SCREENFUL = 15


@command(BoardOptions, count=True, csv=True)
def board(
    run: Run,
    position: Annotated[
        str, Argument(metavar="POSITION", help="A CGP string, a file or -: CGP, a grid, or a .gcg game.")
    ],
    rack: Annotated[str | None, Argument(metavar="[RACK]", help="The tiles, if not the position's own.")] = None,
    check: Annotated[str | None, Option(metavar="PLAY", help='Score and judge one play, such as "8D WORD".')] = None,
    encoding: Annotated[str | None, Option(metavar="NAME", help="The file's encoding (default: judged).")] = None,
) -> int:
    """Find every play on a board, best first; or review a game.

    8D is row 8, column D, across, and D8 is down. A lower-case letter is a blank. A terminal gets the best 15,
    unless --limit says otherwise.

    Example: wordindex board '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15' 'retain?' --sort equity
    """
    text = _text_of(position, encoding, run)
    if check is not None:
        return _check(run, text, rack, check)
    if is_record(text) and "turn" not in run.options and rack is None:
        return _review(run, text)
    if run.on_terminal and not run.count:
        run.options.setdefault("limit", _A_SCREENFUL)

    def view(found: Iterable[Play]) -> None:
        plays = list(found)
        _draw(run, text, rack, f"{plays[0].square} {plays[0].word}")
        rows = ((play.square, play.word, play.score, play.leave, f"{play.equity:5.1f}") for play in plays)
        run.views.table(("square", "word", "score", "leave", "equity"), rows)

    return run.show(
        lambda: run.index.board(text, rack, **run.options), tuple, view, Play._fields, "The rack has no play."
    )


def _text_of(position: str, encoding: str | None, run: Run) -> str:
    """The text of a file, or the argument itself if it is a position and not a file's name."""
    try:
        data = bytes_of(position, MOST_BYTES)
    except OSError as error:
        if "\n" in position or ("/" in position and "." not in position.split()[0].rpartition("/")[2].strip(".")):
            return position
        raise BadInput(f"Cannot read {position}: {error.strerror}. Give a CGP string, or the path of a file.") from None
    with about(position):
        return decode(data, encoding, run.alphabet.rules.encodings).text


def _check(run: Run, text: str, rack: str | None, play: str) -> int:
    ruling = run.index.check_play(text, play, rack, **run.options)
    words = ", ".join(
        [*(f"{each.word} {each.score}" for each in ruling.words), *[f"bonus {ruling.bonus}"] * bool(ruling.bonus)]
    )

    def view() -> None:
        _draw(run, text, rack, play)
        verdict = f"{ruling.score} points" if ruling.valid else f"Illegal. {ruling.reason}"
        run.views.say(verdict, run.views.GOOD if ruling.valid else run.views.BAD)
        run.views.say(words)

    run.show_one(ruling, [("valid" if ruling.valid else "invalid", ruling.score, words, ruling.reason)], view)
    for remark in run.index._board_game(**run.options).notes:
        note(remark)
    return FOUND if ruling.valid else NO_ANSWER


def _review(run: Run, text: str) -> int:
    header = ("turn", "player", "rack", "played", "score", "best", "its score", "missed", "note")

    def cells(turn: "Turn") -> Cells:
        best = (f"{turn.best.square} {turn.best.word}", turn.best.score) if turn.best else (None, None)
        return *turn[:5], *best, turn.missed, turn.note

    def view(found: "Iterable[Turn]") -> None:
        turns = list(found)
        run.views.table(("#", *header[1:4], "", "best", "", "missed"), (cells(turn)[:-1] for turn in turns))
        for turn in (turn for turn in turns if turn.note):
            run.views.say(f"Turn {turn.turn}: {turn.note}")
        for player in dict.fromkeys(map(attrgetter("player"), turns)):
            missed = sum(turn.missed or 0 for turn in turns if turn.player == player)
            run.views.say(f"{player} missed {missed:.0f} in all.", run.views.QUIET)

    return run.show(lambda: run.index.review(text, **run.options), cells, view, header, "The game has no turns.")


def _draw(run: Run, text: str, rack: str | None, play: str) -> None:
    from wordindex.cli.board_view import draw

    game = run.index._board_game(**run.options)
    draw(game, game.position(text, rack, run.options.get("turn")), play)
