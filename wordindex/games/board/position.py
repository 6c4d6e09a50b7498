"""Reading a position: a CGP string, a grid of text, or a spreadsheet's."""

import re
from typing import NamedTuple, TypeVar

from wordindex.errors import BadInput
from wordindex.games.board.layout import Coordinate, Layout
from wordindex.games.board.rules import as_operations, operations_in
from wordindex.games.board.tiles import EMPTY, NO_TILE, ON_A_RACK, TileSet, from_the_bag, natural
from wordindex.messages import Named
from wordindex.phrasing import counted

T = TypeVar("T", str, list[str])

_SCORES = re.compile(r"(-?[0-9]{1,7})/(-?[0-9]{1,7})")
_PREMIUM = re.compile(r"(?i)([DTQ234][LW]S?)?")  # or nothing at all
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
    rack: str = ""  # of the player to move
    other_rack: str = ""  # as much of it as is known
    scores: tuple[int, int] | None = None  # the mover's first
    scoreless: int = 0  # the turns in a row that have placed no tile
    operations: str = ""  # a CGP string's opcodes
    held: int = 0  # the tiles that the mover holds, where a record shows that

    @property
    def lead(self) -> int:
        return self.scores[0] - self.scores[1] if self.scores else 0

    def at(self, square: Coordinate) -> str:
        """The cell on a square. Off the board, every square is empty."""
        return self.cells[square.row * self.layout.width + square.column] if self.layout.has(square) else EMPTY

    def with_tiles(self, placed: dict[Coordinate, str]) -> "Position":
        cells = list(self.cells)
        for square, cell in placed.items():
            cells[square.row * self.layout.width + square.column] = cell
        return self._replace(cells="".join(cells))

    def as_cgp(self, tiles: TileSet) -> str:
        def face(cell: str) -> str:
            return "." if cell == EMPTY else text if len(text := tiles.faces[cell]) == 1 else f"[{text}]"

        width = self.layout.width
        rows = "/".join(
            "".join(map(face, self.cells[start : start + width])) for start in range(0, len(self.cells), width)
        )
        board = re.sub(r"\.+", lambda run: str(len(run[0])), rows)
        racks = "/".join("".join(map(face, rack)) for rack in (self.rack, self.other_rack))
        own, other = self.scores or (0, 0)
        return f"{board} {racks} {own}/{other} {self.scoreless} {self.operations}".rstrip()


def empty_position(layout: Layout) -> Position:
    return Position(layout, EMPTY * (len(layout.rows) * layout.width))


def parse_position(text: str, layout: Layout, tiles: TileSet) -> Position:
    if len((text := _without_delimiters(text, layout).strip()).splitlines()) > 1:
        return _from_grid(text, layout, tiles)
    if "/" not in text:
        raise BadInput(f"{text[:40]!r} is no position. Give a CGP string, or a grid of text with a row on each line.")
    board, racks, scores, scoreless, *_ = *text.split(), "", "", ""
    for length, run in _RUNS:
        board = board.replace(length, run)
    rows = [tiles.cells(row, joining=False) for row in board.split("/")]
    _require_rows(rows, layout, "Row {} of the position", range(1, len(rows) + 1))
    operations, (own, _, other) = operations_in(text), racks.partition("/")
    if "/" in scores and not _SCORES.fullmatch(scores):
        raise BadInput(f"{scores[:40]!r} is not two players' scores. Write the mover's first, as in 320/298.")
    totals = _SCORES.fullmatch(scores)
    return Position(
        layout,
        "".join(rows),
        _rack_in(own, tiles),
        "" if "oru" in operations else _rack_in(other, tiles),
        (int(totals[1]), int(totals[2])) if totals else None,
        int(scoreless) if re.fullmatch(r"[0-9]{1,4}", scoreless) else 0,
        as_operations(text),
    )


def _without_delimiters(text: str, layout: Layout) -> str:
    """A board that a spreadsheet saved, as a grid of text. It may leave out the empty squares at its right and foot."""
    lines = [line for line in text.rstrip("\r\n").splitlines() if not re.fullmatch(" +|sep=.", line)]
    delimiter = next((each for each in ",;\t" if lines[1:] and all(each in line for line in lines if line)), None)
    if not delimiter:
        return text
    rows = [[cell.strip(' "') for cell in line.split(delimiter)] for line in lines]
    racks = [" ".join(row) for row in rows if _RACK_LINE.fullmatch(" ".join(row)) and len(row[0]) > 1]
    rows = [row for row in rows if " ".join(row) not in racks]
    if any(row[0].isdecimal() for row in rows):
        rows = [row[1:] for row in rows if row[0].isdecimal()]
    elif rows and _is_edge("".join(rows[0]), layout) and any(rows[0]):
        rows = rows[1:]
    rows = _fitted(rows, len(layout.rows), [])
    squares = (["." if _PREMIUM.fullmatch(cell) else cell for cell in _fitted(row, layout.width, "")] for row in rows)
    return "\n".join([*map(" ".join, squares), *racks])


def _fitted(items: list[T], size: int, empty: T) -> list[T]:
    """Made up to a size with empty ones; or cut to it, if only empty ones are beyond."""
    return items if any(map(any, items[size:])) else (items + [empty] * size)[:size]


def _rack_in(text: str, tiles: TileSet) -> str:
    """Read a CGP string's rack, in which letters without brackets are separate tiles."""
    return tiles.rack(text if text.isalpha() and not tiles.has_long else " ".join(re.findall(r"\[[^\[\]]*\]|.", text)))


def _from_grid(text: str, layout: Layout, tiles: TileSet) -> Position:
    """Read a grid of text. It may have spaces between squares, labels round its edges, and a line with the rack."""
    lines = dict(enumerate(text.splitlines(), 1))
    rack = ""
    for number, line in list(lines.items()):
        if "." not in line and (labelled := _RACK_LINE.fullmatch(line)):
            rack = labelled[1]
            del lines[number]
    is_framed = sum(map(bool, map(_FRAMED.match, lines.values()))) == len(layout.rows)
    squares, other_rack = _as_quackle_draws(lines, layout) if is_framed else _as_typed(lines, layout)
    rows = [_cells_of(row, layout, tiles) for row in squares.values()]
    _require_rows(rows, layout, "Line {}", list(squares))
    return Position(layout, _with_case_mended("".join(rows), tiles), tiles.rack(rack or other_rack))


def _as_quackle_draws(lines: dict[int, str], layout: Layout) -> tuple[dict[int, list[str]], str]:
    """The squares of each row by its line's number, and the rack. Rows are between bars; an arrow marks the mover."""
    squares = {number: _squares_in(line, layout) for number, line in lines.items() if _FRAMED.match(line)}
    movers = (_TO_MOVE.search(line.partition("-> ")[2]) for number, line in lines.items() if number not in squares)
    return squares, next((mover[1] for mover in movers if mover), "")


def _as_typed(lines: dict[int, str], layout: Layout) -> tuple[dict[int, list[str]], str]:
    """The squares of each row by its line's number, and the rack, which may be a few letters after the last row."""
    squares, rack = dict[int, list[str]](), ""
    for number, line in lines.items():
        if line.startswith("# ") or _is_edge(line, layout):
            continue
        letters = _BARE_RACK.fullmatch(line) if len(squares) == len(layout.rows) else None
        if letters and len(letters[1]) < layout.width:
            rack = letters[1]
        elif row := _squares_in(line, layout):
            squares[number] = row
    return squares, rack


def _cells_of(squares: list[str], layout: Layout, tiles: TileSet) -> str:
    """A row's cells. Where its squares are spaced out, one may hold a tile of several letters."""
    return "".join(tiles.cells(square, joining=len(squares) == layout.width) for square in squares)


def _with_case_mended(cells: str, tiles: TileSet) -> str:
    """Lower case marks a blank. But a board that is all in lower case, with more than the set's blanks, has none."""
    drawn = from_the_bag(cells)
    return natural(cells) if drawn.total() == drawn[ON_A_RACK] > tiles.bag[ON_A_RACK] else cells


def _squares_in(line: str, layout: Layout) -> list[str]:
    """The text of each square in a row. Quackle writes a space for a plain square, and another after each."""
    framed = _FRAMED.match(line)
    if framed and len(framed[1]) == 2 * layout.width - 1 and not framed[1][1::2].strip():
        return list(framed[1][::2].replace(" ", ".").translate(_EMPTY_SIGNS))
    squares = re.sub(r"^\s*\d+[:)]?|(?<!\d)\d++\s*+$", "", line).translate(_EMPTY_SIGNS).split()
    has_full_stop = re.match(r"\s*\d+\.\s", line) and len("".join(squares)) > layout.width != len(squares)
    return squares[1:] if has_full_stop else squares


def _is_edge(line: str, layout: Layout) -> bool:
    """Whether a line is the columns' letters, or a rule that is not just a row of empty squares."""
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
            raise BadInput(
                cause, " Mend it; or, for another board, pass ", Named("rules"), " or ", Named("layout"), "."
            )
    if len(rows) != len(layout.rows):
        cause = f"The position has {counted(len(rows), 'row')}, but the board has {len(layout.rows)}."
        raise BadInput(cause, " Mend it; or, for another board, pass ", Named("rules"), " or ", Named("layout"), ".")
