"""Placing a theme's entries across a grid, symmetrically, with the blocks that they force."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from wordindex.errors import BadInput
from wordindex.games.crossword.blocks import Plan
from wordindex.games.crossword.grid import BLOCK, EMPTY
from wordindex.games.crossword.rules import SHORTEST_ENTRY
from wordindex.messages import Named
from wordindex.phrasing import listed

_SHORT_RUN = re.compile(rf"(?<![^#])[^#]{{1,{SHORTEST_ENTRY - 1}}}(?![^#])")
_PLACINGS = 12  # of which the least crowded is taken
_AT_AN_EDGE = 0.75  # the chance that an entry is put against one


class Theme:
    """Entries in pairs of one length, which mirror each other, and perhaps one alone in the centre."""

    def __init__(self, names: Mapping[str, str], size: int) -> None:
        """`names` has each entry as it was typed, by its key."""
        by_length = defaultdict(list)
        for key, name in names.items():
            if not SHORTEST_ENTRY <= len(key) <= size:
                remedy = (
                    ["Give a longer one."] if len(key) < SHORTEST_ENTRY else ["Split it, or raise ", Named("size"), "."]
                )
                raise BadInput(
                    f"{name!r} has {len(key)} letters, but an entry here has from {SHORTEST_ENTRY} to {size}. ", *remedy
                )
            by_length[len(key)].append(key)
        alone = [keys.pop(len(keys) // 2) for keys in by_length.values() if len(keys) % 2]
        if len(alone) > 1 or (alone and not (size % 2 and len(alone[0]) % 2)):
            unpaired = listed([f"{names[key]!r} ({len(key)})" for key in alone])
            centre = "but for one of an odd length in the centre" if size % 2 else "as this size has no centre row"
            raise BadInput(
                f"The lengths cannot pair up: there is no partner for {unpaired}. In a symmetric grid each entry needs "
                f"another of its length, {centre}. Add, drop or reword an entry."
            )
        self.centre = alone[0] if alone else None
        self.pairs = [(keys[n], keys[-1 - n]) for keys in by_length.values() for n in range(len(keys) // 2)]
        self.shortest = min(map(len, names), default=0)

    def placed(self, plan: Plan, random: Random) -> str | None:
        """A grid's cells with the entries in them, if these tries find room."""
        placings = filter(None, (self._at_random(plan, random) for _ in range(_PLACINGS)))
        return min(placings, key=lambda cells: _crowding(cells, plan.size), default=None)

    def _at_random(self, plan: Plan, random: Random) -> str | None:
        size, cells = plan.size, list(plan.bare())
        starts = [(self.centre, (size * size - len(self.centre)) // 2)] if self.centre else []
        rows = [row for row in plan.lines if row < size // 2]
        inner = [row for row in rows if row >= SHORTEST_ENTRY - 1]
        rows = inner if len(inner) > len(self.pairs) else rows
        draw = random.sample if len(rows) >= len(self.pairs) else random.choices
        for (upper, lower), row in zip(self.pairs, draw(rows, k=len(self.pairs)), strict=True):
            spare = size - len(upper)
            start = row * size + (
                random.choice((0, spare)) if random.random() < _AT_AN_EDGE else random.randint(0, spare)
            )
            starts += [(upper, start), (lower, size * size - start - len(lower))]
        for key, start in starts:
            wanted = dict(enumerate(key, start))
            wanted |= {start - 1: BLOCK} if start % size else {}
            wanted |= {start + len(key): BLOCK} if (start + len(key)) % size else {}
            for cell, content in wanted.items():
                if cells[cell] != EMPTY and not cells[cell] == content == BLOCK:
                    return None
                cells[cell] = content
        return _with_forced_blocks(cells, plan)


def _with_forced_blocks(cells: list[str], plan: Plan) -> str | None:
    """A run that is too short for an entry must be blocks. None if that would cover a letter."""
    while short := [
        cell
        for line in plan.slices()
        for run in _SHORT_RUN.finditer("".join(cells[line]))
        for cell in range(len(cells))[line][run.start() : run.end()]
    ]:
        for cell in short:
            if cells[cell] not in (EMPTY, BLOCK):
                return None
            cells[cell] = BLOCK
    return "".join(cells)


def _crowding(cells: Sequence[str], size: int) -> float:
    """More for more blocks, and for letters that are close together in a column."""
    columns = ([row for row, cell in enumerate(cells[n::size]) if cell not in (EMPTY, BLOCK)] for n in range(size))
    closeness = sum(1 / (lower - upper) ** 2 for rows in columns for upper, lower in combinations(rows, 2))
    return closeness + 0.3 * cells.count(BLOCK)
