"""A crossword's grid: its cells, and its numbered slots."""

import re
from collections.abc import Sequence
from itertools import product, takewhile
from typing import Any, NamedTuple

from wordindex.alphabet import UNKNOWNS, Alphabet
from wordindex.errors import BadInput
from wordindex.phrasing import counted

LARGEST = 25
BLOCK, EMPTY = "#", "?"

_BETWEEN_CELLS = re.compile(r"[\t,;]")  # as a spreadsheet copies or saves them
_SIGNS = str.maketrans("■█□-", BLOCK * 2 + EMPTY * 2)
_SLOT = re.compile(r"(\d+)[ -]?(A|D|ACROSS|DOWN)")
_PIECE = re.compile(r"\[[^\[\]]+\]|[^\[\]]+|.")


class Slot(NamedTuple):
    """A slot: a run of two or more white cells."""

    name: str
    cells: tuple[int, ...]  # numbered row by row


class Grid(NamedTuple):
    cells: str  # a key's letter, BLOCK or EMPTY for each
    width: int

    def slots(self) -> list[Slot]:
        """The slots across, and then those down."""
        across, down, number = list[Slot](), list[Slot](), 0
        for row, column in product(range(len(self.cells) // self.width), range(self.width)):
            cell = row * self.width + column
            ways = (column, 1, (row + 1) * self.width), (row, self.width, len(self.cells))
            runs = [
                ()
                if place and self.cells[cell - step] != BLOCK
                else tuple(takewhile(self._is_white, range(cell, stop, step)))
                for place, step, stop in ways
            ]
            number += any(len(run) > 1 for run in runs)
            for found, run, letter in zip((across, down), runs, "AD", strict=True):
                if len(run) > 1:
                    found.append(Slot(f"{number}{letter}", run))
        return across + down

    def text_of(self, slot: Slot) -> str:
        return "".join(self.cells[cell] for cell in slot.cells)

    def with_words(self, words: Sequence[tuple[Slot, str]]) -> "Grid":
        letters = {cell: letter for slot, key in words for cell, letter in zip(slot.cells, key, strict=True)}
        return self._replace(cells="".join(letters.get(cell, old) for cell, old in enumerate(self.cells)))

    def rows(self, alphabet: Alphabet) -> tuple[str, ...]:
        """The rows as text that reads back as the same cells."""
        spelt = [f"[{text}]" if len(text) > 1 else text for text in alphabet.spell(self.cells)]
        rows = (spelt[start : start + self.width] for start in range(0, len(spelt), self.width))
        return tuple(
            text if len(_cells_in(text := "".join(row), alphabet)) == self.width else " ".join(row) for row in rows
        )

    def place_of(self, cell: int) -> str:
        return f"row {cell // self.width + 1}, column {cell % self.width + 1}"

    def _is_white(self, cell: int) -> bool:
        return self.cells[cell] != BLOCK


def slot_named(slots: Sequence[Slot], name: str) -> Slot:
    """The slot with a name such as 1A, or 1 across."""
    named = {slot.name: slot for slot in slots}
    written = _SLOT.fullmatch(name.strip().upper())
    if not (slot := written and named.get(written[1] + written[2][0])):
        raise BadInput(f"The grid has no slot {name!r}. Name one of its own, such as {', '.join([*named][:3])}.")
    return slot


def parse_grid(given: Sequence[str], alphabet: Alphabet) -> Grid:
    """Read a grid that has a row to a string, to a line, or between slashes; or, in a lone line, between spaces."""
    texts = [row for text in given for row in re.split(r"[\r\n/]", text) if row.strip(" ")]
    if texts[1:] and all(_BETWEEN_CELLS.search(text.strip(" ")) for text in texts):
        texts = [" ".join(cell.strip() or EMPTY for cell in _BETWEEN_CELLS.split(text)) for text in texts]
    texts = [text.strip().translate(_SIGNS) for text in texts if text.strip()]
    if len(texts) == 1 and any(len(part) > 1 for part in texts[0].split()):
        texts = texts[0].split()
    if not texts or len(texts) > LARGEST:
        raise BadInput(
            f"The grid has {len(texts):,} rows. Give from 1 to {LARGEST}, with # for a block and . if empty."
        )
    rows = [_cells_in(text, alphabet) for text in texts]
    for number, (row, text) in enumerate(zip(rows, texts, strict=True), 1):
        letters = row.replace(BLOCK, "").replace(EMPTY, "")
        alphabet.require_letters(letters, text[:50], f"In row {number}, write letters, # for a block, and . if empty.")
        if len(row) != len(rows[0]) or len(row) > LARGEST:
            rule = f"row 1 has {len(rows[0])}" if len(row) != len(rows[0]) else f"the most is {LARGEST}"
            raise BadInput(f"Row {number} has {counted(len(row), 'cell')}, but {rule}. Write . for each empty cell.")
    return Grid("".join(rows), len(rows[0]))


def _cells_in(text: str, alphabet: Alphabet) -> str:
    pieces = (piece.strip("[]") or piece for part in text.split() for piece in _PIECE.findall(part))
    return "".join(map(alphabet.fold, pieces)).translate(dict.fromkeys(map(ord, UNKNOWNS), EMPTY))


def in_rows(cells: Sequence[Any], width: int) -> list[Sequence[Any]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
