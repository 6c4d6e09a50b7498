"""Reading a position: a CGP string, or a grid of text."""

import re
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.messages import Named
from wordindex.phrasing import counted
from wordindex.queries.board.layout import Layout, Square
from wordindex.queries.board.tiles import EMPTY, NO_TILE, ON_A_RACK, Tiles, from_the_bag, natural

_RUNS = [(str(length), "." * length) for length in range(26, 0, -1)]
_RULED = re.compile(r"[\s+|=_-]*")
_RACK_LINE = re.compile(r"(?i)\s*+rack\s*+[:=]?\s*+(.*)")
_BARE_RACK = re.compile(r"\s*((?:[^\W\d_]|\?)+)\s*")
_FRAMED = re.compile(r"\s*\d+\|([^|]*)\|")
_TO_MOVE = re.compile(r"(?<!\S)(\S++) ++-?\d++\s*+$")  # after an arrow and a name: the rack, and the score
_EMPTY_SIGNS = str.maketrans(dict.fromkeys("_-='\"*+#^~·", ".") | {"|": None})


class Position(NamedTuple):
    layout: Layout
    cells: str  # row by row
    rack: str = ""

    def at(self, square: Square) -> str:
        """Off the board, all is empty."""
        return self.cells[square.row * self.layout.width + square.column] if self.layout.has(square) else EMPTY

    def with_tiles(self, placed: dict[Square, str]) -> "Position":
        cells = list(self.cells)
        for square, cell in placed.items():
            cells[square.row * self.layout.width + square.column] = cell
        return self._replace(cells="".join(cells))

    def as_cgp(self, tiles: Tiles) -> str:
        def face(cell: str) -> str:
            return "." if cell == EMPTY else text if len(text := tiles.faces[cell]) == 1 else f"[{text}]"

        width = self.layout.width
        rows = "/".join(
            "".join(map(face, self.cells[start : start + width])) for start in range(0, len(self.cells), width)
        )
        return re.sub(r"\.+", lambda run: str(len(run[0])), rows) + f" {''.join(map(face, self.rack))}/ 0/0 0"


def empty_position(layout: Layout) -> Position:
    return Position(layout, EMPTY * (len(layout.rows) * layout.width))


def parse_position(text: str, layout: Layout, tiles: Tiles) -> Position:
    if len((text := text.strip()).splitlines()) > 1:
        return _from_grid(text, layout, tiles)
    if "/" not in text:
        raise BadInput(f"{text[:40]!r} is no position. Give a CGP string, or a grid of text with a row on each line.")
    board, racks, *_ = *text.split(), ""
    for length, run in _RUNS:
        board = board.replace(length, run)
    rows = [tiles.cells(row, joining=False) for row in board.split("/")]
    _require_rows(rows, layout, "Row {} of the position", range(1, len(rows) + 1))
    return Position(layout, "".join(rows), _rack_in(racks.partition("/")[0], tiles))


def _rack_in(text: str, tiles: Tiles) -> str:
    """In a CGP string, letters without brackets are separate tiles."""
    return tiles.rack(text if text.isalpha() and not tiles.has_long else " ".join(re.findall(r"\[[^\[\]]*\]|.", text)))


def _from_grid(text: str, layout: Layout, tiles: Tiles) -> Position:
    """It may have spaces between squares, numbers and letters round its edges, and a line that gives the rack."""
    lines, rows, rack = dict(enumerate(text.splitlines(), 1)), dict[int, str](), ""
    is_framed = sum(map(bool, map(_FRAMED.match, lines.values()))) == len(layout.rows)
    for number, line in lines.items():
        is_after = len(rows) == len(layout.rows) and not _is_edge(line, layout)
        if found := _RACK_LINE.fullmatch(line) if "." not in line else None:
            rack = tiles.rack(found[1])
        elif is_framed and not _FRAMED.match(line):
            rack = tiles.rack(found[1]) if (found := _TO_MOVE.search(line.partition("-> ")[2])) else rack
        elif is_after and (found := _BARE_RACK.fullmatch(line)) and len(found[1]) < layout.width:
            rack = tiles.rack(found[1])
        elif (squares := _squares_in(line, layout)) and not line.startswith("# ") and not _is_edge(line, layout):
            rows[number] = "".join(tiles.cells(square, joining=len(squares) == layout.width) for square in squares)
    _require_rows(list(rows.values()), layout, "Line {}", list(rows))
    cells = "".join(rows.values())
    drawn = from_the_bag(cells)  # more blanks than the set has, and no other tile, is typing without the shift key
    return Position(layout, natural(cells) if drawn.total() == drawn[ON_A_RACK] > tiles.bag[ON_A_RACK] else cells, rack)


def _squares_in(line: str, layout: Layout) -> list[str]:
    """Quackle's rows lie between bars, with a space for a plain square and one after each."""
    framed = _FRAMED.match(line)
    if framed and len(framed[1]) == 2 * layout.width - 1 and not framed[1][1::2].strip():
        return list(framed[1][::2].replace(" ", ".").translate(_EMPTY_SIGNS))
    squares = re.sub(r"^\s*\d+[:)]?|(?<!\d)\d++\s*+$", "", line).translate(_EMPTY_SIGNS).split()
    has_full_stop = re.match(r"\s*\d+\.\s", line) and len("".join(squares)) > layout.width != len(squares)
    return squares[1:] if has_full_stop else squares


def _is_edge(line: str, layout: Layout) -> bool:
    """The columns' letters, or a rule that is not just a row of empty squares."""
    bare = "".join(line.replace("|", " ").split())
    is_rule = bool(_RULED.fullmatch(line)) and len(bare) != layout.width
    return is_rule or bare.upper() == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: layout.width]


def _require_rows(rows: list[str], layout: Layout, name: str, numbers: range | list[int]) -> None:
    for number, row in zip(numbers, rows, strict=True):
        if NO_TILE in row or ON_A_RACK in row:
            place = row.replace(ON_A_RACK, NO_TILE).index(NO_TILE) + 1
            raise BadInput(
                f"{name.format(number)} has no tile at square {place}. Write a letter, in lower case if it is a blank."
            )
        if len(row) != layout.width:
            cause = f"{name.format(number)} has {counted(len(row), 'square')}, but the board has {layout.width}."
            raise BadInput(cause, " Mend it; or, for another board, pass ", Named("layout"), ".")
    if len(rows) != len(layout.rows):
        cause = f"The position has {counted(len(rows), 'row')}, but the board has {len(layout.rows)}."
        raise BadInput(cause, " Mend it; or, for another board, pass ", Named("layout"), ".")
