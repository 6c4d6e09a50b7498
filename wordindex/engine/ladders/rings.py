"""Breadth-first search from one node, and what it tells of a graph's shape."""

from collections.abc import Callable

from wordindex.engine.arrays import Ints, Pace
from wordindex.engine.ladders.graph import Graph


class Rings:
    """A ring is the nodes at one distance from the source. Going `back`, it is their distance to the source."""

    def __init__(self, graph: Graph, back: bool, check: Callable[[], None]) -> None:
        self._graph = graph
        self._back = back
        self._pace = Pace(check)
        self._labels = Ints(self._graph.size)  # 1 + steps, once reached
        self._reached = Ints()
        self._neighbours = Ints()
        self._outer = 0  # where in `_reached` the outermost ring starts

    def begin(self, source: int) -> None:
        self._graph.require(source)
        for place in range(self._reached.size):
            self._labels.at[self._reached.at[place]] = 0
        self._reached.size = 0
        self._also_from(source)

    def grow(self) -> bool:
        """Add a ring, if there is another."""
        labels, stop = self._labels.at, self._reached.size
        for place in range(self._outer, stop):
            self._pace.spend(1)
            label = labels[self._reached.at[place]] + 1
            self._graph.gather(self._reached.at[place], self._back, self._neighbours)
            for number in range(self._neighbours.size):
                if labels[self._neighbours.at[number]] == 0:
                    labels[self._neighbours.at[number]] = label
                    self._reached.push(self._neighbours.at[number])
        if self._reached.size > stop:
            self._outer = stop
        return self._reached.size > stop

    def spread(self, source: int) -> int:
        """Reach all that a source can, and say how far the farthest is."""
        self.begin(source)
        while self.grow():
            pass
        return self._labels.at[self._reached.at[self._outer]] - 1

    def steps(self, node: int) -> int | None:
        self._graph.require(node)
        return self._labels.at[node] - 1 if self._labels.at[node] else None

    def outer_ring(self) -> list[int]:
        return [self._reached.at[place] for place in range(self._outer, self._reached.size)]

    def components(self) -> list[tuple[int, int, int]]:
        """The nodes, edges and best-joined node of each component. Ask before any other search."""
        found = []
        for source in range(self._graph.size):
            if self._labels.at[source] == 0 and self._graph.has(source):
                first = self._also_from(source)
                while self.grow():
                    pass
                found.append(self._measured(first))
        return found

    def farthest_pairs(self) -> list[tuple[int, int]]:
        """The pairs of joined nodes that are as far apart as any, where every move can be undone.

        Two nodes are no farther apart than their distances from a centre add up to. So search from the nodes
        farthest from the centre, until those left are too near it to equal the record (Crescenzi's iFUB).
        """
        record, pairs = 1, set[tuple[int, int]]()
        for size, _, centre in sorted(self.components(), reverse=True):
            if size <= record:
                break
            self.spread(centre)
            for depth, start in reversed([(self._labels.at[node] - 1, node) for node in self._reached.tolist()]):
                if 2 * depth < record:
                    break
                steps = self.spread(start)
                if steps > record:
                    record, pairs = steps, set()
                if steps == record:
                    pairs.update([(min(start, end), max(start, end)) for end in self.outer_ring()])
        return sorted(pairs)

    def _also_from(self, source: int) -> int:
        self._outer = self._reached.size
        self._reached.push(source)
        self._labels.at[source] = 1
        return self._outer

    def _measured(self, first: int) -> tuple[int, int, int]:
        degrees, highest, centre = 0, -1, 0
        for place in range(first, self._reached.size):
            self._graph.gather(self._reached.at[place], self._back, self._neighbours)
            degrees += self._neighbours.size
            if self._neighbours.size > highest:
                highest, centre = self._neighbours.size, self._reached.at[place]
        return self._reached.size - first, degrees // 2, centre
