"""One connected, compact crossword of a list's own words, in which nothing else can be read."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

Cell = tuple[int, int]

LARGEST = 22  # cells along a side, which are then 7 mm or more

_EFFORT = 900  # words placed, over all of the attempts
_FEWEST_ATTEMPTS = 8
_FOR_A_CROSSING, _FOR_CHANCE = 28, 14  # against a cell of area


class Slot(NamedTuple):
    key: str
    row: int
    column: int
    is_down: bool

    def cells(self) -> list[Cell]:
        return [
            (self.row + n, self.column) if self.is_down else (self.row, self.column + n) for n in range(len(self.key))
        ]


class _Grid:
    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self._letters: dict[Cell, str] = {}
        self._crossable: dict[str, dict[Cell, bool]] = defaultdict(dict)  # by letter: whether a crossing runs down
        self._bounds = (0, 0, 0, 0)  # top, left, bottom and right

    def add(self, slot: Slot) -> None:
        self.slots.append(slot)
        self._bounds = self._bounds_with(slot)
        for cell, letter in zip(slot.cells(), slot.key, strict=True):
            if self._crossable[letter].pop(cell, None) is None:
                self._crossable[letter][cell] = not slot.is_down
            self._letters[cell] = letter

    def places_for(self, key: str) -> Iterator[tuple[Slot, int]]:
        """Each with the number of words that it crosses."""
        for place, letter in enumerate(key):
            for (row, column), is_down in self._crossable[letter].items():
                slot = Slot(key, row - place, column, True) if is_down else Slot(key, row, column - place, False)
                if (crossings := self._crossings_of(slot)) and self.cost_with(slot) is not None:
                    yield slot, crossings

    def cost_with(self, slot: Slot) -> int | None:
        """The area that the grid would cover, and more if it is far from square. None if it would be too large."""
        top, left, bottom, right = self._bounds_with(slot)
        height, width = bottom - top + 1, right - left + 1
        return height * width + max(height, width) ** 2 // 2 if max(height, width) <= LARGEST else None

    def from_the_corner(self) -> list[Slot]:
        """Its slots, counted from its top left, and turned if need be so that it is no taller than it is wide."""
        top, left, bottom, right = self._bounds
        slots = [slot._replace(row=slot.row - top, column=slot.column - left) for slot in self.slots]
        turned = [Slot(slot.key, slot.column, slot.row, not slot.is_down) for slot in slots]
        return sorted(turned if bottom - top > right - left else slots, key=lambda slot: slot[1:])

    def _bounds_with(self, slot: Slot) -> tuple[int, int, int, int]:
        top, left, bottom, right = self._bounds
        last_row = slot.row + len(slot.key) - 1 if slot.is_down else slot.row
        last_column = slot.column if slot.is_down else slot.column + len(slot.key) - 1
        return min(top, slot.row), min(left, slot.column), max(bottom, last_row), max(right, last_column)

    def _crossings_of(self, slot: Slot) -> int:
        """How many words it crosses; or 0, if it would clash with a letter or touch one."""
        down, across, letters = int(slot.is_down), int(not slot.is_down), self._letters
        row, column, crossings = slot.row, slot.column, 0
        if (row - down, column - across) in letters:
            return 0
        for letter in slot.key:
            if (row, column) in letters:
                if self._crossable[letter].get((row, column)) is not slot.is_down:
                    return 0
                crossings += 1
            elif (row + across, column + down) in letters or (row - across, column - down) in letters:
                return 0
            row, column = row + down, column + across
        return 0 if (row, column) in letters else crossings


def criss_cross(keys: Sequence[str], random: Random, check: Callable[[], None]) -> list[Slot]:
    """The best of many attempts: that with the most words, and then the smallest. The slots are in reading order."""

    def attempt() -> _Grid:
        check()
        waiting = sorted(keys, key=lambda key: -len(key) - 5 * random.random())
        grid, misses = _Grid(), 0
        grid.add(Slot(waiting.pop(0), 0, 0, False))
        while misses < len(waiting):
            places = list(grid.places_for(key := waiting.pop(0)))
            if places:
                costs = [
                    (grid.cost_with(slot) or 0) - _FOR_A_CROSSING * crossings + _FOR_CHANCE * random.random()
                    for slot, crossings in places
                ]
                grid.add(places[costs.index(min(costs))][0])
            else:
                waiting.append(key)
            misses = 0 if places else misses + 1
        return grid

    attempts = (attempt() for _ in range(max(_EFFORT // len(keys), _FEWEST_ATTEMPTS)))
    return min(attempts, key=lambda grid: (-len(grid.slots), grid.cost_with(grid.slots[0]) or 0)).from_the_corner()


def telling_cells(slots: Sequence[Slot], unclued: Sequence[Slot], check: Callable[[], None]) -> set[Cell]:
    """The cells to fill in, so that the words with no clue can go in only one way."""
    right = {cell: letter for slot in slots for cell, letter in zip(slot.cells(), slot.key, strict=True)}
    known, told = {cell: right[cell] for slot in slots if slot not in unclued for cell in slot.cells()}, set[Cell]()

    def ways(left: list[Slot], bank: list[str], letters: dict[Cell, str]) -> Iterator[dict[Cell, str]]:
        check()
        if not left:
            yield letters
            return
        fitting = {slot: [key for key in bank if _fits(key, slot, letters)] for slot in left}
        slot = min(left, key=lambda each: len(fitting[each]))
        for key in fitting[slot]:
            rest, others = [each for each in left if each != slot], [each for each in bank if each != key]
            yield from ways(rest, others, letters | dict(zip(slot.cells(), key, strict=True)))

    while wrong := next(
        (way for way in ways(list(unclued), [slot.key for slot in unclued], known) if way != right), None
    ):
        told.add(cell := min(cell for cell in right if wrong[cell] != right[cell]))
        known[cell] = right[cell]
    return told


def _fits(key: str, slot: Slot, letters: dict[Cell, str]) -> bool:
    return len(key) == len(slot.key) and all(
        letters.get(cell, letter) == letter for cell, letter in zip(slot.cells(), key, strict=True)
    )
