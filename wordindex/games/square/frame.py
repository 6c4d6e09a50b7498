"""The frame of a square that is to be filled: its lines, where they cross, and the words that each may hold."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordindex.engine.arrays import Mask
from wordindex.engine.patterns import ANY, STAR, Pattern, matching
from wordindex.errors import BadInput
from wordindex.games.square.request import SquareRequest
from wordindex.games.words import notation
from wordindex.games.words.lookup import OR_UNLISTED, require, require_clean
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Adjusted, Named, Remedy
from wordindex.query.fields import refusal

LARGEST = 64

Cell = tuple[int, int]
Cells = tuple[Cell, ...]


class Line(NamedTuple):
    """A row or column. In a symmetric square, one line is both."""

    cells: Cells
    words: Mask  # that it may hold
    given: str | None = None  # or the key that it was given


class Frame(NamedTuple):
    lines: list[Line]  # in the order of filling
    rows: list[int]  # the lines that are its rows
    columns: list[int]
    unlisted: dict[str, str]  # the spellings of given rows that need not be in any list


def parse_size(size: str | int) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,2})(?:[x×]([0-9]{1,2}))?", str(size).strip().lower())
    height, width = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= min(height, width) <= max(height, width) <= LARGEST:
        raise refusal("size", size, f"Give a number from 1 to {LARGEST}, or rows and columns as in 4x5.")
    return height, width


class _Row(NamedTuple):
    """A row that was given."""

    text: str
    tokens: Pattern

    @property
    def key(self) -> str | None:
        """Its letters, if it has nothing else."""
        return "".join(map(str, self.tokens)) if all(map(notation.is_letter, self.tokens)) else None


_ANY_ROW = _Row(STAR, [STAR])


def lay_out(lexicon: Lexicon, given: Sequence[str], request: SquareRequest) -> Frame:
    """The frame of a square that starts with some rows, each a word or a pattern."""
    rows = [_Row(text, notation.parse(text, lexicon.alphabet)) for some in given for text in some.split()]
    height, width = _size(rows, request.size)
    across, down = _cells_of_lines(height, width, is_double=request.double or height != width)
    fixed, unlisted = _fixed_letters(rows, across, lexicon), _unlisted(lexicon, rows, request)

    def line(number: int, is_column: bool) -> Line:
        own = _ANY_ROW if is_column or number >= len(rows) else rows[number]
        return _line(lexicon, down[number] if is_column else across[number], own, fixed, request)

    # Rows and columns take turns, so that each starts with as many letters known as it can.
    order = sorted([(n, False) for n in range(len(across))] + [(n, True) for n in range(len(down))])
    row_lines = [place for place, (_, is_column) in enumerate(order) if not is_column]
    column_lines = [place for place, (_, is_column) in enumerate(order) if is_column]
    return Frame([line(*each) for each in order], row_lines, column_lines or row_lines, unlisted)


def _cells_of_lines(height: int, width: int, is_double: bool) -> tuple[list[Cells], list[Cells]]:
    """The cells of each row, and of each column. In a symmetric square a cell is its mirror image, so a row is both."""
    if not is_double:
        return [tuple((min(r, c), max(r, c)) for c in range(width)) for r in range(height)], []
    across = [tuple((r, c) for c in range(width)) for r in range(height)]
    return across, list(zip(*across, strict=True))


def _unlisted(lexicon: Lexicon, rows: list[_Row], request: SquareRequest) -> dict[str, str]:
    """The spellings of whole rows that need be in no list. Otherwise each must be a word, if only a rare one."""
    whole = {key: row.text for row in rows if (key := row.key)}
    for text in whole.values():
        require_clean(lexicon.rescoped(clean=request.clean), text)
    if request.unlisted:
        return {key: lexicon.alphabet.lower(text) for key, text in whole.items()}
    for text in whole.values():
        require(lexicon.rescoped(vocab="full", clean=request.clean), text, OR_UNLISTED)
    return {}


def _line(lexicon: Lexicon, cells: Cells, own: _Row, fixed: dict[Cell, str], request: SquareRequest) -> Line:
    shelf, check = lexicon.shelves[len(cells)], request.budget.check
    check()
    if own.key:
        return Line(cells, shelf.nothing, own.key)
    words = matching([fixed.get(cell, ANY) for cell in cells], shelf, lexicon.allowed[len(cells)], check)
    return Line(cells, matching(own.tokens, shelf, words, check))


def _size(rows: list[_Row], size: str | int | None) -> tuple[int, int]:
    """The height and width: those asked for, or else the length of the rows."""
    first = _sized_row(rows)
    if not first and size is None:
        raise BadInput("Give the first rows, such as heart, or a size, as in ", Remedy("size", 4), ".")
    length = len(first.tokens) if first else 0
    height, width = parse_size(length if size is None else size)
    if first and length != width:
        raise BadInput(
            f"{first.text!r} has {length} letters, but ", Named("size"), f" asks for rows of {width}. Change one."
        )
    if len(rows) > height:
        larger = f"{len(rows)}x{width}"
        raise BadInput(
            f"There are {len(rows)} rows, but room for {height}. Give fewer, or a ",
            Adjusted("size", larger),
            f" such as {larger}.",
        )
    return height, width


def _sized_row(rows: list[_Row]) -> _Row | None:
    """The first row whose length is fixed. All such rows must agree."""
    sized = [row for row in rows if STAR not in row.tokens]
    if not sized:
        return None
    length = len(sized[0].tokens)
    if other := next((row for row in sized if len(row.tokens) != length), None):
        lengths = f"{length} and {len(other.tokens)}"
        raise BadInput(f"{sized[0].text!r} and {other.text!r} differ in length ({lengths}). Give rows of one length.")
    if length > LARGEST:
        raise BadInput(f"A row has {length} letters, but a square's side is at most {LARGEST}. Give a shorter one.")
    return sized[0]


def _fixed_letters(rows: list[_Row], across: list[Cells], lexicon: Lexicon) -> dict[Cell, str]:
    """The letter that the rows put in each cell."""
    fixed: dict[Cell, str] = {}
    for number, row in enumerate(rows):
        for position, token in enumerate(() if STAR in row.tokens else row.tokens):
            cell = across[number][position]
            if notation.is_letter(token) and fixed.setdefault(cell, str(token)) != token:
                theirs, ours = lexicon.alphabet.spell(fixed[cell] + str(token))
                raise BadInput(
                    f"{rows[position].text!r} and {row.text!r} disagree: row {position + 1}, column {number + 1} is "
                    f"{theirs!r}, but row {number + 1}, column {position + 1} is {ours!r}. "
                    "A square reads the same down as across: change a row, or pass ",
                    Remedy("double", True),
                    ".",
                )
    return fixed
