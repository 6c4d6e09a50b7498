"""A board's size and premium squares."""

import re
from collections.abc import Sequence
from math import prod
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from wordindex.bundled import DATA
from wordindex.decoding import UTF8, decode, read_file
from wordindex.engine.boards.board import LONGEST_LINE
from wordindex.errors import BadInput, about

STANDARD = DATA / "boards" / "standard.txt"
PREMIUMS = {
    ".": (1, 1),
    "d": (2, 1),
    "t": (3, 1),
    "q": (4, 1),
    "D": (1, 2),
    "T": (1, 3),
    "Q": (1, 4),
    "*": (1, 2),
    "+": (1, 1),
}
_STARTS = "*+"
MOST_BYTES = 10_000


class Coordinate(NamedTuple):
    """Where a play begins, from 0, and which way it runs."""

    row: int
    column: int
    down: bool = False

    def __str__(self) -> str:
        number, letter = self.row + 1, ascii_uppercase[self.column]
        return f"{letter}{number}" if self.down else f"{number}{letter}"

    def after(self, steps: int) -> "Coordinate":
        return self._replace(row=self.row + steps) if self.down else self._replace(column=self.column + steps)

    @classmethod
    def named(cls, text: str) -> "Coordinate":
        found = re.fullmatch(r"([A-Z]?)([1-9][0-9]?)([A-Z]?)", text.upper())
        if not found or bool(found[1]) == bool(found[3]):
            raise BadInput(f"{text!r} is no square. Write 8D for row 8, column D, across, and D8 for down.")
        return cls(int(found[2]) - 1, ascii_uppercase.index(found[1] or found[3]), bool(found[1]))


class Layout(NamedTuple):
    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def start(self) -> Coordinate:
        """The marked square, or else the centre."""
        marked = (Coordinate(r, c) for r, row in enumerate(self.rows) for c, sign in enumerate(row) if sign in _STARTS)
        return next(marked, Coordinate(len(self.rows) // 2, self.width // 2))

    def has(self, square: Coordinate) -> bool:
        return 0 <= square.row < len(self.rows) and 0 <= square.column < self.width

    def premiums(self, square: Coordinate) -> tuple[int, int]:
        """On the letter, and on the word."""
        return PREMIUMS[self.rows[square.row][square.column]]

    def highest_score(self, best_tile: int, rack_size: int) -> int:
        """A score that no play can pass, leaving out the bonus: every tile is the best, on a line's best premiums."""
        lines = [*self.rows, *zip(*self.rows, strict=True)]
        side = max(map(len, lines))

        def bound(line: Sequence[str]) -> int:
            on_letters, on_words = zip(*map(PREMIUMS.__getitem__, line), strict=True)
            premiums = sorted(on_words)[-rack_size:]
            word = best_tile * (side - len(line) + sum(on_letters))
            return word * (prod(premiums) + sum(premiums))  # the word along the line, and those across it

        return max(map(bound, lines))


def layout_in(path: Path) -> Layout:
    try:
        with about(path):
            text = decode(read_file(path, MOST_BYTES), UTF8 if path.parent == STANDARD.parent else None).text
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Give the path of a board's layout.") from None
    lines = enumerate(text.splitlines(), 1)
    rows = {number: "".join(line.split()) for number, line in lines if line.strip() and line[0] != "#"}
    width = len(next(iter(rows.values()), ""))
    for number, row in rows.items():
        if len(row) != width or not PREMIUMS.keys() >= set(row):
            raise BadInput(f"Line {number} of {path} is not {width} squares. Write each as one of {' '.join(PREMIUMS)}")
    if not 2 <= min(len(rows), width) <= max(len(rows), width) <= LONGEST_LINE:
        raise BadInput(f"{path} has {len(rows)} rows of {width}. A board's sides are from 2 to {LONGEST_LINE} squares.")
    return Layout(tuple(rows.values()))
