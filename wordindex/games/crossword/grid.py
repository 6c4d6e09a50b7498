"""A crossword's grid: its cells, and its numbered slots."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wordindex.alphabet import UNKNOWNS, Alphabet
from wordindex.errors import BadInput
from wordindex.phrasing import counted

LARGEST, LONGEST_REBUS = 25, 30
BLOCK, EMPTY = "#", "?"

_BETWEEN_CELLS = re.compile(r"[\t,;]")  # as a spreadsheet copies or saves them
_SIGNS = str.maketrans("■█□-", BLOCK * 2 + EMPTY * 2)
_STAND_INS = str.maketrans("#?[]/", "＃？［］／")
_SLOT = re.compile(r"(\d+)[ -]?(A|D|ACROSS|DOWN)")
_PIECE = re.compile(r"\[[^\[\]]+\]|[^\[\]]+|.")


class Slot(NamedTuple):
    """A slot: a run of two or more white squares."""

    name: str
    squares: tuple[int, ...]  # numbered row by row
    cells: tuple[int, ...]  # one for each letter, so more than the squares if one is a rebus

    @property
    def is_across(self) -> bool:
        return self.name.endswith("A")


class Grid(NamedTuple):
    """A square's first letter is the cell of its own number. A rebus's other letters have cells after all those."""

    cells: str  # a key's letter, BLOCK or EMPTY for each; or a sign that no word has, such as a digit
    width: int
    size: int  # how many squares
    rebuses: Mapping[int, range] = {}  # by square: the cells of its further letters
    bars: frozenset[tuple[int, int]] = frozenset()  # the pairs of neighbouring squares that a bar parts
    labels: Mapping[int, str] | None = None  # by square, if a file has its own numbering

    @classmethod
    def of(cls, texts: Sequence[str], width: int) -> "Grid":
        """From what is in each square."""
        cells, rebuses = "".join(text[0] for text in texts), {}
        for square, text in enumerate(texts):
            if text[1:]:
                rebuses[square] = range(len(cells), len(cells) + len(text) - 1)
                cells += text[1:]
        return cls(cells, width, len(texts), rebuses)

    def slots(self) -> list[Slot]:
        """The slots across, and then those down."""
        found: dict[str, list[Slot]] = {"A": [], "D": []}
        number = 0
        for square in range(self.size):
            runs = {way: run for way in found if len(run := self._run_from(square, way)) > 1}
            number += bool(runs)
            for way, run in runs.items():
                cells = tuple(cell for each in run for cell in (each, *self.rebuses.get(each, ())))
                found[way].append(Slot(f"{self._label(square, number)}{way}", run, cells))
        return found["A"] + found["D"]

    def text_of(self, slot: Slot) -> str:
        return "".join(self.cells[cell] for cell in slot.cells)

    def text_at(self, square: int) -> str:
        return "".join(self.cells[cell] for cell in (square, *self.rebuses.get(square, ())))

    def with_words(self, words: Sequence[tuple[Slot, str]]) -> "Grid":
        letters = {cell: letter for slot, key in words for cell, letter in zip(slot.cells, key, strict=True)}
        return self._replace(cells="".join(letters.get(cell, old) for cell, old in enumerate(self.cells)))

    def rows(self, alphabet: Alphabet) -> tuple[str, ...]:
        """The rows as text that reads back as the same squares."""
        spelt = [_as_written(self.text_at(square), alphabet) for square in range(self.size)]
        return tuple(
            text if len(_squares_in(text := "".join(row), alphabet)) == self.width else " ".join(row)
            for row in in_rows(spelt, self.width)
        )

    def place_of(self, square: int) -> str:
        return f"row {square // self.width + 1}, column {square % self.width + 1}"

    def _label(self, square: int, number: int) -> str:
        if self.labels is None:
            return str(number)
        return self.labels.get(square) or f"R{square // self.width + 1}C{square % self.width + 1}"

    def _run_from(self, square: int, way: str) -> tuple[int, ...]:
        """The white squares from one to the next block or bar; or none, if it does not begin a run."""
        step = 1 if way == "A" else self.width
        if self.cells[square] == BLOCK or self._are_joined(square - step, square, way):
            return ()
        run = [square]
        while self._are_joined(run[-1], run[-1] + step, way):
            run.append(run[-1] + step)
        return tuple(run)

    def _are_joined(self, one: int, other: int, way: str) -> bool:
        if one < 0 or other >= self.size or (way == "A" and other % self.width == 0):
            return False
        return BLOCK not in (self.cells[one], self.cells[other]) and (one, other) not in self.bars


def _as_written(text: str, alphabet: Alphabet) -> str:
    spelt = "".join(alphabet.spell(text))
    return spelt if len(spelt) == 1 and (text in (BLOCK, EMPTY) or alphabet.is_key(text)) else f"[{spelt}]"


def slot_named(slots: Sequence[Slot], name: str) -> Slot:
    """The slot with a name such as 1A, or 1 across."""
    named = {slot.name: slot for slot in slots}
    written = _SLOT.fullmatch(name.strip().upper())
    if not (slot := named.get(written[1] + written[2][0] if written else name.strip())):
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
    rows = [_squares_in(text, alphabet) for text in texts]
    for number, (row, text) in enumerate(zip(rows, texts, strict=True), 1):
        loose = alphabet.fold(re.sub(rf"\[[^\[\]]+\]|[\s{re.escape(BLOCK + UNKNOWNS)}]", "", text))
        alphabet.require_letters(loose, text[:50], f"In row {number}, write letters, # for a block, and . if empty.")
        if len(row) != len(rows[0]) or len(row) > LARGEST:
            rule = f"row 1 has {len(rows[0])}" if len(row) != len(rows[0]) else f"the most is {LARGEST}"
            raise BadInput(f"Row {number} has {counted(len(row), 'cell')}, but {rule}. Write . for each empty cell.")
    return Grid.of([text for row in rows for text in row], len(rows[0]))


def squares_of_rows(rows: Sequence[str], alphabet: Alphabet) -> list[str]:
    """What is in each square of the rows that a fill gives."""
    return [text for row in rows for text in _squares_in(row, alphabet)]


def _squares_in(text: str, alphabet: Alphabet) -> list[str]:
    """What is in brackets is one square, however many letters it has."""
    squares = []
    for piece in (piece for part in text.split() for piece in _PIECE.findall(part)):
        if len(piece) > 2 and piece[0] == "[":
            squares.append(square_of(piece[1:-1], alphabet))
        else:
            squares += alphabet.fold(piece).translate(dict.fromkeys(map(ord, UNKNOWNS), EMPTY))
    return squares


def square_of(text: str, alphabet: Alphabet) -> str:
    """What a white square holds, as a grid has it. The signs for a block and an empty square get stand-ins."""
    if len(text) > LONGEST_REBUS:
        raise BadInput(f"A square has {len(text):,} characters, but the limit is {LONGEST_REBUS}. Shorten it.")
    return "".join(alphabet.fold(text).split()).translate(_STAND_INS) or EMPTY


def in_rows(cells: Sequence[Any], width: int) -> list[Sequence[Any]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]
