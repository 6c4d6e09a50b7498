"""A position as a query's first argument."""

from collections.abc import Callable

from wordindex.games.board.analyser import MOST_BYTES, Analyser, analyser_for
from wordindex.games.board.position import Position
from wordindex.games.board.requests import PositionRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.declaration import Input, Options


def set_up(lexicon: Lexicon, request: PositionRequest) -> tuple[Analyser, Position]:
    analyser = analyser_for(lexicon, request, request.position)
    return analyser, analyser.position(request.position, request.rack, request.turn)


def _read(data: bytes, decode: Callable[[bytes], str], _: Options) -> Options:
    return {"position": decode(data)}


def _is_a_position(argument: str) -> bool:
    """Tell a position from a file's name. It has several rows, and the last has no ending such as .gcg."""
    return "\n" in argument or ("/" in argument and "." not in argument.split()[0].rpartition("/")[2].strip("."))


POSITION = Input(
    "A CGP string, or a file that holds CGP, a grid or a .gcg game. Use - for standard input.",
    MOST_BYTES,
    _read,
    _is_a_position,
)
