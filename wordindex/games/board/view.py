"""A board on a terminal."""

from string import ascii_uppercase

from wordindex.errors import BadInput
from wordindex.games.board.analyser import Analyser
from wordindex.games.board.layout import Coordinate
from wordindex.games.board.placing import placed_by
from wordindex.games.board.position import Position
from wordindex.games.board.tiles import EMPTY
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
        name, word = play.split()
        new = {
            each[:2]: cell for each, cell in placed_by(Coordinate.named(name), word, position, analyser.tiles).items()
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
        draw.say((f"   rack: {analyser.tiles.written(position.rack)}", draw.BOLD))
    draw.say()
