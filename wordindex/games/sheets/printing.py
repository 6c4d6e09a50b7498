"""A pack as one page to print: each exercise on a sheet of its own, and the keys at the back."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from wordindex.alphabet import JOINERS
from wordindex.games.ladder.setting.worksheet import Layout, layout_of
from wordindex.games.sheets import UNUSED, Exercise, Item
from wordindex.games.sheets.making import MISSING
from wordindex.games.sheets.requests import PackRequest
from wordindex.games.sheets.word_search import DIRECTIONS
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import listed
from wordindex.rendering import render

# In millimetres. The height is what Letter, the shorter paper, has under the heading.
_WIDTH, _HEIGHT, _LINE = 180, 206, 5.3
_LARGEST_CELL, _SMALLEST_CELL, _LARGEST_BOX = 13, 7, 9.5
_CHARACTERS_IN_A_LINE = 40  # of a clue, in two columns
_LETTERS_IN_TWO_COLUMNS, _ITEMS_IN_ONE_COLUMN = 10, 10
_IN_WORDS = {"across": "across →", "down": "down ↓", "down-right": "slant down ↘", "up-right": "slant up ↗"}


class Cell(NamedTuple):
    letter: str  # empty if it is unused
    number: int | None = None
    is_given: bool = False


class Box(NamedTuple):
    text: str
    kind: str  # blank or given; or sign, for an apostrophe, a hyphen or a space


class Line(NamedTuple):
    """A clue, or a word to write."""

    number: int
    item: Item
    boxes: list[Box]
    scramble: str = ""


class Sheet(NamedTuple):
    exercise: Exercise
    version: str  # its letter, if there are several
    lines: Sequence[Line] = ()
    grid: Sequence[Sequence[Cell]] = ()
    size: float = 0  # of a cell or a box, in millimetres
    columns: int = 1
    ladders: Layout | None = None


def as_html(lexicon: Lexicon, exercises: Sequence[Exercise], request: PackRequest, title: str | None) -> str:
    printer, sheets = _Printer(lexicon, request), []
    has_versions = any(each.version > 1 for each in exercises)
    for (version, kind), some in groupby(exercises, attrgetter("version", "kind")):
        name = _name_of(version) if has_versions else ""
        group = list(some)
        if kind == "ladders":
            ladders = layout_of([each.ladder for each in group if each.ladder], lexicon.alphabet, request)
            sheets.append(Sheet(group[0], name, ladders=ladders))
        else:
            sheets += [printer.sheet(each, name) for each in group]
    return render(
        Path(__file__).with_name("pack.html"),
        title=request.title if request.title is not None else title or "Spelling",
        sheets=sheets,
        steps={name: step for name, (step, _) in DIRECTIONS.items()},
        directions=_directions_for(request.age),
    )


def _name_of(version: int) -> str:
    return ascii_uppercase[version - 1] if version <= len(ascii_uppercase) else str(version)


def _directions_for(age: int) -> str:
    names = [name for name, (_, least) in DIRECTIONS.items() if age >= least]
    return (
        listed([_IN_WORDS[name] for name in names], "or")
        if _IN_WORDS.keys() >= set(names)
        else "in any direction, even backwards"
    )


class _Printer:
    def __init__(self, lexicon: Lexicon, request: PackRequest) -> None:
        self._alphabet, self._is_lower = lexicon.library.phrase_alphabet, request.lower

    def sheet(self, exercise: Exercise, version: str) -> Sheet:
        if exercise.rows:
            return self._with_grid(exercise, version)
        lines = [
            Line(number, item, self._boxes(item, exercise.kind == "gaps"), " ".join(map(self._face, item.shown or ())))
            for number, item in enumerate(exercise.items, 1)
        ]
        longest = max(len(line.boxes) for line in lines)
        columns = 2 if len(lines) > _ITEMS_IN_ONE_COLUMN and longest <= _LETTERS_IN_TWO_COLUMNS else 1
        room = _WIDTH / 2 - 12 if columns == 2 else _WIDTH * 0.58
        return Sheet(
            exercise, version, lines, size=round(max(min(_LARGEST_BOX, room / longest), 6), 1), columns=columns
        )

    def _with_grid(self, exercise: Exercise, version: str) -> Sheet:
        starts = sorted({(item.row, item.column) for item in exercise.items}) if exercise.kind == "crisscross" else []
        numbers = {start: number for number, start in enumerate(starts, 1)}
        given = {_cell_of(item, place) for item in exercise.items for place in item.given}
        grid = [
            [
                Cell(
                    "" if text == UNUSED else self._face(text.strip("[]")),
                    numbers.get((row, column)),
                    (row, column) in given,
                )
                for column, text in enumerate(re.findall(r"\[.*?\]|.", line), 1)
            ]
            for row, line in enumerate(exercise.rows or (), 1)
        ]
        lines = [
            Line(numbers.get((item.row, item.column), 0), item, self._boxes(item, False)) for item in exercise.items
        ]
        height = (_HEIGHT - _height_of_text(exercise)) / len(grid)
        size = min(_LARGEST_CELL, _WIDTH / len(grid[0]), max(height, _SMALLEST_CELL))
        return Sheet(exercise, version, lines, grid, round(size - 0.05, 1))

    def _boxes(self, item: Item, has_gaps: bool) -> list[Box]:
        """A box for each letter, as she spelt it, and her other signs between them."""
        boxes, place = [], 0
        for part, sign in zip(JOINERS.split(item.word), [*JOINERS.findall(item.word), ""], strict=True):
            letters = self._alphabet.spell(self._alphabet.fold(part))
            for letter in part if len(part) == len(letters) else letters:
                is_given = (item.shown or ())[place] != MISSING if has_gaps else place in item.given
                boxes.append(Box(self._face(letter), "given" if is_given else "blank"))
                place += 1
            boxes += [Box(sign.strip(), "sign")] if sign else []
        return boxes

    def _face(self, letter: str) -> str:
        return letter if self._is_lower else "".join(map(self._alphabet.upper, letter))


def _cell_of(item: Item, place: int) -> tuple[int, int]:
    row, column = item.row or 0, item.column or 0
    return (row + place, column) if item.direction == "down" else (row, column + place)


def _height_of_text(exercise: Exercise) -> float:
    """About how much of the page the words, or the clues and the bank, need under a grid."""
    if exercise.kind == "search":
        return 8 + 7.5 * -(-len(exercise.items) // 4)
    by_direction = (
        sum(len(item.clue or "") // _CHARACTERS_IN_A_LINE + 1 for item in exercise.items if item.direction == direction)
        for direction in ("across", "down")
    )
    return 14 + _LINE * max(by_direction) + (14 + len(" ".join(exercise.bank)) // 55 * 7 if exercise.bank else 0)
