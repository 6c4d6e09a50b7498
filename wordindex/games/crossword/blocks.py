"""Finding a grid's blocks by simulated annealing. A step turns up to three cells in a line, and their mirror images.

A pattern is charged for its blocks, for entries of awkward lengths, and for those that few words fit.
"""

import math
import re
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from wordindex.games.crossword.grid import BLOCK, EMPTY
from wordindex.games.crossword.rules import SHORTEST_ENTRY
from wordindex.memo import Memo

_RUN = re.compile("[^#]+")
_STEPS_FOR_A_CELL = 30
_HOTTEST, _COLDEST = 3.0, 0.25
_A_WORD_TOO_MANY, _A_SHORT_RUN, _AS_LONG_AS_THE_THEME = 3.5, 9.0, 6.0
_NO_WORD, _ONE_WORD, _UNDER_HALF_CHECKED = 15.0, 6.0, 3.0
_AMERICAN_LENGTHS = {3: 0.3, 4: 0.0, 5: 0.0, 6: 0.5, 7: 1.1, 8: 1.7}
_BRITISH_LENGTHS = {3: 3.5, 4: 1.2, 5: 0.5, 6: 0.2, 7: 0.0, 8: 0.0, 9: 0.2, 10: 0.6}
_A_FURTHER_LETTER = 0.7


class Plan(NamedTuple):
    """The kind of grid that is wanted."""

    size: int
    lines: range  # the rows, and the columns, that have entries: all, or every other in a British lattice
    most_words: int

    @property
    def is_lattice(self) -> bool:
        return self.lines.step > 1

    def bare(self) -> str:
        every = range(self.size)
        return "".join(EMPTY if row in self.lines or n in self.lines else BLOCK for row in every for n in every)

    def slices(self) -> list[slice]:
        """Of a grid's cells: those rows, and then those columns."""
        rows = [slice(row * self.size, (row + 1) * self.size, 1) for row in self.lines]
        return rows + [slice(column, self.size**2, self.size) for column in self.lines]


class Annealer:
    def __init__(
        self, plan: Plan, shortest_theme: int, counts: Mapping[str, int], a_block: float, random: Random
    ) -> None:
        """`counts` says how many words fit a pattern, and `a_block` is the charge for one in each of its lines."""
        self._plan, self._shortest_theme, self._counts, self._a_block = plan, shortest_theme, counts, a_block
        self._random, self._charges = random, Memo(self._charge_for_line, most=1 << 17)
        self._lines = plan.slices()
        self._lines_through: list[set[int]] = [set() for _ in range(plan.size**2)]
        for number, line in enumerate(self._lines):
            for cell in range(plan.size**2)[line]:
                self._lines_through[cell].add(number)

    def blocked(self, start: str) -> str:
        """A grid's cells with more blocks. Its own letters and blocks stay."""
        random, cells = self._random, list(start)
        moves = self._moves(start)
        charges = [self._charges["".join(cells[line]), self._is_row(n)] for n, line in enumerate(self._lines)]
        words = sum(count for _, count in charges)
        steps = _STEPS_FOR_A_CELL * len(cells) if moves else 0
        for step, (turned, lines) in enumerate(random.choices(moves, k=steps)):
            before, content = cells.copy(), BLOCK if cells[turned[0]] == EMPTY else EMPTY
            for cell in turned:
                cells[cell] = content
            changed = {n: self._charges["".join(cells[self._lines[n]]), self._is_row(n)] for n in lines}
            new_words = words + sum(count - charges[n][1] for n, (_, count) in changed.items())
            rise = sum(charge - charges[n][0] for n, (charge, _) in changed.items())
            rise += _A_WORD_TOO_MANY * (max(new_words, self._plan.most_words) - max(words, self._plan.most_words))
            if rise <= 0 or random.random() < math.exp(-rise / (_HOTTEST * (_COLDEST / _HOTTEST) ** (step / steps))):
                words = new_words
                for n, charge in changed.items():
                    charges[n] = charge
            else:
                cells = before
        return "".join(cells)

    def _is_row(self, line: int) -> bool:
        return line < len(self._plan.lines)

    def _moves(self, start: str) -> list[tuple[list[int], set[int]]]:
        """Each with the cells that it turns, and the lines through them."""
        moves = []
        for line in self._lines:
            along = range(len(start))[line]
            for run in (along[place : place + length] for place in range(len(along)) for length in (1, 2, 3)):
                turned = [*run, *(len(start) - 1 - cell for cell in run)]
                if all(start[cell] == EMPTY for cell in turned):
                    moves.append((turned, set().union(*(self._lines_through[cell] for cell in turned))))
        return moves

    def _charge_for_line(self, line: tuple[str, bool]) -> tuple[float, int]:
        """With how many entries it has."""
        text, is_row = line
        runs = list(_RUN.finditer(text))
        charge = sum(self._charge_for_run(run[0], run.start(), is_row) for run in runs)
        return charge + self._a_block * text.count(BLOCK), len(runs)

    def _charge_for_run(self, pattern: str, start: int, is_row: bool) -> float:
        length = len(pattern)
        if length < SHORTEST_ENTRY:
            return _A_SHORT_RUN
        if is_row and EMPTY not in pattern:
            return 0
        lengths = _BRITISH_LENGTHS if self._plan.is_lattice else _AMERICAN_LENGTHS
        charge = lengths.get(length, lengths[max(lengths)] + _A_FURTHER_LETTER * (length - max(lengths)))
        charge += _ONE_WORD / math.sqrt(count) if (count := self._counts[pattern]) else _NO_WORD
        if is_row and 0 < self._shortest_theme <= length:
            charge += _AS_LONG_AS_THE_THEME
        if length in (3, 5) and start not in self._plan.lines:
            charge += _UNDER_HALF_CHECKED
        return charge
