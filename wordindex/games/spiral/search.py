"""The query for spirals, with its rules and its view."""

from collections.abc import Iterable, Iterator, Sequence
from math import isqrt
from operator import attrgetter
from typing import Annotated, NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.engine.patterns import STAR, Pattern, matching
from wordindex.errors import BadInput
from wordindex.games import SOLVING
from wordindex.games.words import notation
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Named
from wordindex.phrasing import marked
from wordindex.query.budget import Budget
from wordindex.query.declaration import Cells, Columns, query
from wordindex.query.fields import Argument, Option
from wordindex.query.request import Paged, Scoped
from wordindex.query.results import Listed
from wordindex.terminal import draw

SIZES = range(3, 6)
CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")

Cell = tuple[int, int]  # row, column


class Spiral(NamedTuple):
    word: str
    corner: str
    direction: str
    rows: tuple[str, ...]
    path: tuple[Cell, ...]  # the cell of each letter
    keys: tuple[str, ...]  # of the rows
    offensive: bool = False


class SpiralRequest(Scoped, Paged):
    rows: Annotated[tuple[str, ...], Argument("The grid's rows; ? is an empty cell.", "ROW")]
    size: Annotated[int | None, Option("The grid's side, 3 to 5, when its letters are in one string.")] = None


def _cells(found: Spiral) -> Cells:
    return found.word, found.corner, found.direction, " ".join(found.rows)


def _draw(lexicon: Lexicon, _: SpiralRequest, spirals: Iterable[Spiral]) -> None:
    for found in spirals:
        draw.say(
            (marked(found.word, found.offensive), draw.GOOD), f" from the {found.corner} corner, {found.direction}"
        )
        draw.grid(found.keys, lexicon.alphabet, marked=found.path[0])


@query(
    group=SOLVING,
    example="spiral 'e?u' 'o?c' 'i?a'",
    columns=Columns(("word", "corner", "direction", "grid"), _cells),
    view=_draw,
    none="No word winds through that grid.",
    is_quick=True,
)
def spiral(lexicon: Lexicon, request: SpiralRequest) -> Listed[Spiral]:
    """Find the words that wind from a corner of a grid to its middle."""
    grid = parse_grid(request.rows, request.size, lexicon.alphabet)
    return Listed(sorted(spirals(lexicon, grid, request.budget), key=attrgetter("offensive"))).cut_to(
        request.limit, request.offset
    )


def paths(size: int) -> Iterator[tuple[str, str, tuple[Cell, ...]]]:
    """The eight ways round a grid: from each corner, in each direction, into the middle."""
    rows = [[(row, column) for column in range(size)] for row in range(size)]
    clockwise: list[Cell] = []
    while rows:  # take the top row, and turn what is left so that its right side is on top
        clockwise += rows[0]
        rows = [list(side) for side in zip(*rows[1:], strict=True)][::-1]
    both = {"clockwise": clockwise, "counterclockwise": [(column, row) for row, column in clockwise]}
    for corner in CORNERS:
        for direction, cells in both.items():
            yield corner, direction, tuple(cells)
            both[direction] = [(column, size - 1 - row) for row, column in cells]


def parse_grid(rows: Sequence[str], size: int | None, alphabet: Alphabet) -> list[Pattern]:
    grid = [notation.parse(row, alphabet) for text in rows for row in text.replace("/", " ").split()]
    if any(STAR in row for row in grid):
        raise BadInput("A grid has no room for *. Write ? for each empty cell.")
    cells = [cell for row in grid for cell in row]
    in_one_string = len(grid) == 1 or (size is not None and len(rows) == 1)
    side = size or (isqrt(len(cells)) if in_one_string else len(grid))
    if side not in SIZES or len(cells) != side * side or not (in_one_string or all(len(row) == side for row in grid)):
        given = (
            f"{len(cells)} cells"
            if in_one_string or not grid
            else f"rows of {', '.join(str(len(row)) for row in grid)} cells"
        )
        raise BadInput(
            f"The grid has {given}",
            Message(" for ", Named("size", size)) if size else "",
            ", but must be a square from 3x3 to 5x5. Write ? for each empty cell, as in: e?u o?c i?a",
        )
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def spirals(lexicon: Lexicon, grid: list[Pattern], budget: Budget) -> Iterator[Spiral]:
    """The spirals in a grid. Along each path, its cells are a pattern."""
    size = len(grid)
    shelf, allowed = lexicon.shelves[size * size], lexicon.allowed[size * size]
    for corner, direction, path in paths(size):
        budget.check()
        unwound = [grid[row][column] for row, column in path]
        for word in matching(unwound, shelf, allowed, budget.check).members():
            letters = dict(zip(path, lexicon.words.key(word), strict=True))
            keys = tuple("".join(letters[row, column] for column in range(size)) for row in range(size))
            rows = tuple("".join(lexicon.alphabet.spell(key)) for key in keys)
            spelling = lexicon.records.spelling(word)
            yield Spiral(spelling, corner, direction, rows, path, keys, spelling in lexicon.offensive)
