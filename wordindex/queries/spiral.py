"""Spirals: a word that starts in a corner of a square grid and winds its way to the middle."""

from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.budget import Budget
from wordindex.engine.patterns import STAR, Pattern, matching
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Named
from wordindex.queries import pattern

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
    grid = [pattern.parse(row, alphabet) for text in rows for row in text.replace("/", " ").split()]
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
    """Along each path, the grid's cells are a pattern."""
    size = len(grid)
    shelf, allowed = lexicon.shelves[size * size], lexicon.allowed[size * size]
    for corner, direction, path in paths(size):
        budget.check()
        unwound = [grid[row][column] for row, column in path]
        for word in matching(unwound, shelf, allowed, budget.check).members():
            letters = dict(zip(path, lexicon.words.key(word), strict=True))
            keys = tuple("".join(letters[row, column] for column in range(size)) for row in range(size))
            rows = tuple("".join(lexicon.alphabet.spell(key)) for key in keys)
            yield Spiral(lexicon.records.spelling(word), corner, direction, rows, path, keys)
