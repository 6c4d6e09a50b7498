"""Word searches in which each word can be read just once, in any direction, and no unfit word at all."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from wordindex.games.sheets.unfit import Spotter

Cell = tuple[int, int]

# Each with the age from which it is used.
DIRECTIONS = {
    "across": ((0, 1), 0),
    "down": ((1, 0), 0),
    "down-right": ((1, 1), 7),
    "up-right": ((-1, 1), 9),
    "backwards": ((0, -1), 10),
    "up": ((-1, 0), 10),
    "down-left": ((1, -1), 11),
    "up-left": ((-1, -1), 11),
}
LARGEST, MOST_IN_A_GRID = 20, 25  # cells along a side, and words

_SMALLEST, _CELLS_FOR_A_LETTER = 8, 1.9
_TRIES_AT_A_SIZE, _PLACES_TRIED, _REFILLS = 4, 60, 60
_MOST_TRIES = 60


class Hidden(NamedTuple):
    cells: list[Cell]
    direction: str


class WordSearch(NamedTuple):
    rows: list[str]
    hidden: dict[str, Hidden]  # by key


def groups_of(keys: Sequence[str]) -> list[list[str]]:
    """The words of each grid: as few grids as let each word be there once. One that is inside two others cannot be."""
    for grids in count(math.ceil(len(keys) / MOST_IN_A_GRID)):
        groups: list[list[str]] = [[] for _ in range(grids)]
        for key in sorted(
            keys, key=lambda key: (not any(key in each or key[::-1] in each for each in keys if each != key), len(key))
        ):
            able = [group for group in groups if _can_share([*group, key])]
            if not able:
                break
            min(able, key=len).append(key)
        else:
            return [sorted(group, key=keys.index) for group in groups]
    raise AssertionError


def _can_share(keys: Sequence[str]) -> bool:
    """A word inside another is found there. So it may be inside only one, and not backwards."""
    outermost = [key for key in keys if not any(key in other for other in keys if other != key)]
    for key in keys:
        spotter = Spotter({key})
        if sum(1 for other in outermost for _ in spotter.spans_in(other)) > 1:
            return False
        if key != key[::-1] and any(key[::-1] in other for other in outermost):
            return False
    return True


class Hider:
    """`filler` has the letters to draw from, each as often as it should come."""

    def __init__(self, age: int, unfit: Spotter, filler: str, random: Random, check: Callable[[], None]) -> None:
        self._directions = [name for name, (_, least) in DIRECTIONS.items() if age >= least]
        self._unfit, self._filler, self._random, self._check = unfit, filler, random, check

    def word_search(self, keys: Sequence[str]) -> WordSearch | None:
        least = max(_SMALLEST, *map(len, keys), math.ceil(math.sqrt(_CELLS_FOR_A_LETTER * sum(map(len, keys)))))
        own = Spotter(set(keys))
        for attempt in range(_MOST_TRIES):
            self._check()
            size, letters, hidden = (
                min(least + attempt // _TRIES_AT_A_SIZE, LARGEST),
                dict[Cell, str](),
                dict[str, Hidden](),
            )
            longest_first = sorted(keys, key=len, reverse=True)
            if all(self._hide(key, size, letters, hidden, own) for key in longest_first) and self._fill(
                size, letters, hidden, own
            ):
                return WordSearch(
                    ["".join(letters[row, column] for column in range(size)) for row in range(size)], hidden
                )
        return None

    def _hide(self, key: str, size: int, letters: dict[Cell, str], hidden: dict[str, Hidden], own: Spotter) -> bool:
        if outer := next((other for other in hidden if key in other), None):
            start = outer.index(key)
            hidden[key] = Hidden(hidden[outer].cells[start : start + len(key)], hidden[outer].direction)
            return True
        for place in self._places(key, size, letters, hidden):
            trial = letters | dict(zip(place.cells, key, strict=True))
            lines = _lines_through(place.cells, size)
            if not any(self._strays(lines, trial, [*hidden.values(), place], own)):
                letters.update(trial)
                hidden[key] = place
                return True
        return False

    def _places(self, key: str, size: int, letters: dict[Cell, str], hidden: dict[str, Hidden]) -> Iterator[Hidden]:
        """In the least used directions first. A word may cross another, but not run along it."""
        used = [each.direction for each in hidden.values()]
        for direction in sorted(self._directions, key=lambda name: used.count(name) + 1.5 * self._random.random()):
            (down, across), reach = DIRECTIONS[direction][0], len(key) - 1
            starts = [
                (row, column)
                for row in range(size)
                for column in range(size)
                if 0 <= row + down * reach < size and 0 <= column + across * reach < size
            ]
            for row, column in self._random.sample(starts, min(len(starts), _PLACES_TRIED)):
                cells = [(row + down * n, column + across * n) for n in range(len(key))]
                fits = all(letters.get(cell, letter) == letter for cell, letter in zip(cells, key, strict=True))
                if fits and all(len(set(cells).intersection(each.cells)) < 2 for each in hidden.values()):
                    yield Hidden(cells, direction)

    def _fill(self, size: int, letters: dict[Cell, str], hidden: dict[str, Hidden], own: Spotter) -> bool:
        """Draw the other letters, and draw again any that spell what they should not."""
        spare = [(row, column) for row in range(size) for column in range(size) if (row, column) not in letters]
        again, taken = spare, set(letters)
        for _ in range(_REFILLS):
            letters.update({cell: self._random.choice(self._filler) for cell in again})
            strays = self._strays(_lines_through(again, size), letters, list(hidden.values()), own)
            if not (again := [self._random.choice([cell for cell in stray if cell not in taken]) for stray in strays]):
                return True
        return False

    def _strays(
        self, lines: list[list[Cell]], letters: dict[Cell, str], places: list[Hidden], own: Spotter
    ) -> Iterator[list[Cell]]:
        """The runs of cells that spell an unfit word or one of the list's, other than within a word that is hidden."""
        insides = [set(place.cells) for place in places]
        for line in (way for each in lines for way in (each, each[::-1])):
            text = "".join([letters.get(cell, " ") for cell in line])
            for span in (*self._unfit.spans_in(text), *own.spans_in(text)):
                cells = line[span.start : span.stop]
                if not any(inside.issuperset(cells) for inside in insides):
                    yield cells


def _lines_through(cells: Sequence[Cell], size: int) -> list[list[Cell]]:
    """The rows, columns and diagonals that have any of some cells."""
    every = range(size)
    rows, columns = sorted({row for row, _ in cells}), sorted({column for _, column in cells})
    falling, rising = sorted({column - row for row, column in cells}), sorted({column + row for row, column in cells})
    return [
        *([(row, column) for column in every] for row in rows),
        *([(row, column) for row in every] for column in columns),
        *([(row, row + offset) for row in every if row + offset in every] for offset in falling),
        *([(row, total - row) for row in every if total - row in every] for total in rising),
    ]
