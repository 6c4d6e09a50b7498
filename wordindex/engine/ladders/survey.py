"""Every pair of words that makes a fair puzzle, found for 64 starts at once.

Each start is a bit. A breadth-first search then carries, for each node, the set of starts that have just reached
it, so one pass over the edges takes every start a step further.
"""

from array import array
from collections.abc import Callable, Sequence

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace
from wordindex.engine.ladders.graph import Graph

STARTS = 64

# The sets that each node has. After these comes one for each tier: the starts that reach it within the tier.
_RING, _TWICE, _TIERS = 0, 1, 2  # by a shortest route; by more than one


class Survey:
    """`tiers` are parts of the graph, each within the next. A pair is fair if the last has a shortest route for it."""

    def __init__(self, graph: Graph, tiers: Sequence[Graph], starts: Sequence[int], check: Callable[[], None]) -> None:
        self._graph = graph
        self._tiers = list(tiers)
        self._starts = Ints.of(array("i", starts[:STARTS]))
        self._pace = Pace(check)
        self._width = _TIERS + len(tiers)
        self._sets = array("Q", [0]) * (self._graph.size * self._width)
        self._seen = array("Q", [0]) * self._graph.size
        for place, start in enumerate(starts[:STARTS]):
            self._seen[start] = self._sets[start * self._width + _RING] = native.bit(place)
            for number, tier in enumerate(tiers):
                self._sets[start * self._width + _TIERS + number] = native.bit(place) if tier.has(start) else 0

    def step(self) -> bool:
        """Go one step further, and say whether any fair pair is that far apart."""
        held = array("Q", [0]) * len(self._sets)
        before, after, seen = native.blocks(self._sets), native.blocks(held), native.blocks(self._seen)
        neighbours, width = Ints(), self._width
        for node in range(self._graph.size):
            if before[node * width + _RING]:
                self._pace.spend(4)
                self._graph.gather(node, False, neighbours)
                for number in range(neighbours.size):
                    other = neighbours.at[number]
                    fresh = before[node * width + _RING] & ~seen[other]
                    if fresh:
                        after[other * width + _TWICE] |= fresh & after[other * width + _RING]
                        for kind in range(width):
                            after[other * width + kind] |= fresh & before[node * width + kind]
        self._sets = held
        return self._settle()

    def _settle(self) -> bool:
        sets, seen, fair = native.blocks(self._sets), native.blocks(self._seen), False
        for node in range(self._graph.size):
            if sets[node * self._width + _RING]:
                seen[node] |= sets[node * self._width + _RING]
                for number in range(self._width - _TIERS):
                    tier: Graph = self._tiers[number]
                    if not tier.has(node):
                        sets[node * self._width + _TIERS + number] = 0
                fair = fair or sets[(node + 1) * self._width - 1] != 0
        return fair

    def pairs(self) -> list[tuple[int, int, bool, int]]:
        """The start and end of each fair pair at this step, whether one route alone joins them, and its first tier."""
        sets, found = native.blocks(self._sets), []
        for end in range(self._graph.size):
            row = end * self._width
            starts = sets[row + self._width - 1]
            while starts:
                self._pace.spend(1)
                place, tier = native.lowest_bit(starts), 0
                starts &= starts - 1
                while not sets[row + _TIERS + tier] >> place & 1:
                    tier += 1
                found.append((self._starts.at[place], end, not sets[row + _TWICE] >> place & 1, tier))
        return found
