"""A board on a terminal."""

from string import ascii_uppercase

from rich.text import Text

from wordindex.cli.views import QUIET, console
from wordindex.errors import BadInput
from wordindex.queries.board.game import Game
from wordindex.queries.board.layout import Square
from wordindex.queries.board.placing import placed_by
from wordindex.queries.board.position import Position
from wordindex.queries.board.tiles import EMPTY

_PREMIUMS = {
    "T": ("=", "red"),
    "D": ("-", "magenta"),
    "t": ('"', "blue"),
    "d": ("'", "cyan"),
    "Q": ("~", "red"),
    "q": ("^", "blue"),
    "*": ("*", "magenta"),
}


def draw(game: Game, position: Position, play: str) -> None:
    """The play's new tiles are in brackets, if it can lie on the board."""
    try:
        name, word = play.split()
        new = {each[:2]: cell for each, cell in placed_by(Square.named(name), word, position, game.tiles).items()}
    except BadInput:
        new = {}
    width = 2 + max(map(len, game.tiles.faces.values()))

    def shown(square: Square) -> Text:
        if square[:2] in new:
            return Text(f"[{game.tiles.faces[new[square[:2]]]}]".center(width), "bold green")
        if (cell := position.at(square)) != EMPTY:
            return Text(game.tiles.faces[cell].center(width), "bold")
        sign, style = _PREMIUMS.get(game.layout.rows[square.row][square.column], ("·", QUIET))
        return Text(sign.center(width), style)

    console.print(Text("   " + "".join(letter.center(width) for letter in ascii_uppercase[: game.layout.width]), QUIET))
    for row in range(len(game.layout.rows)):
        squares = (shown(Square(row, column)) for column in range(game.layout.width))
        console.print(Text.assemble((f"{row + 1:2} ", QUIET), *squares))
    console.print(Text(f"   rack: {game.tiles.written(position.rack)}\n" if position.rack else "", "bold"))
