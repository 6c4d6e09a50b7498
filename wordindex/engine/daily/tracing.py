"""Tracing words through neighbouring cells of a grid, each cell at most once, along a word graph.

A cell is text of a few characters whose codes are letters' places; or empty, for a hole. Cells are numbered row by row,
with a border all round. Paths in the graph share their ends, so a word is told by its number among the graph's words.
"""

from array import array
from collections.abc import Callable, Sequence

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace
from wordindex.engine.boards.wordgraph import WordGraph

_LONGEST = 26  # letters in a word of the graph
_BLOCKS = array("Q")


class Numbering:
    """For each link of a graph, how many words come before those that take it, among the words from its node."""

    def __init__(self, graph: WordGraph) -> None:
        self.graph = graph
        self.before, counts = Ints(self.graph.links.size), Ints(self.graph.firsts.size)
        self._count(counts)
        self.words = counts.at[self.graph.root]

    def _count(self, counts: Ints) -> None:
        for node in range(counts.size):
            total, first = 0, self.graph.firsts.at[node]
            for place in range(first, first + native.popcount(self.graph.letters[node])):
                link = self.graph.links.at[place]
                if link >> 1 >= node or total > 1 << 28:
                    raise ValueError("a word graph is endless")
                self.before.at[place] = total
                total += (link & 1) + counts.at[link >> 1]
            counts.at[node] = total


class Tracer:
    """Scores grids of one size. `points` is by a word's length, and 0 for one that is too short."""

    def __init__(
        self, numbering: Numbering, width: int, height: int, points: Sequence[int], check: Callable[[], None]
    ) -> None:
        self._numbering, self._pace, self._width, self._cells = numbering, Pace(check), width + 2, width * height
        self._graph, size = self._numbering.graph, (width + 2) * (height + 2)
        self._points = Ints.of(array("i", [points[min(length, len(points) - 1)] for length in range(256)]))
        self._arrays = [native.zeros_like(_BLOCKS, size), native.zeros_like(_BLOCKS, size)]
        self._free, self._near = native.blocks(self._arrays[0]), native.blocks(self._arrays[1])
        self._steps = Ints.of(
            array("i", [down * (width + 2) + across for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across])
        )
        self._rests, self._rest_letters = Ints(size), Ints()  # where a cell's later letters start, if it has any
        self._met, self._path, self._round = Ints(self._numbering.words + 1), Ints(256), 0
        self._paths: list[list[int]] | None = None

    def score(self, cells: list[str]) -> int:
        """The points of all of a grid's words, each counted once."""
        self._lay(cells)
        self._round, self._total = self._round + 1, 0
        for place in range(self._cells):
            cell = self._cell_at(place)
            if self._free[cell] & self._graph.letters[self._graph.root]:
                self._pace.spend(32)
                self._enter(cell, self._graph.root, 0, 0, 0)
        return self._total

    def paths(self, cells: list[str]) -> list[list[int]]:
        """One path for each word that scores, as places among the cells."""
        found = self._paths = []
        self.score(cells)
        self._paths = None
        return [
            [(cell // self._width - 1) * (self._width - 2) + cell % self._width - 1 for cell in path] for path in found
        ]

    def _cell_at(self, place: int) -> int:
        return (place // (self._width - 2) + 1) * self._width + place % (self._width - 2) + 1

    def _lay(self, cells: list[str]) -> None:
        """`_free` has the bit of each unused cell's first letter, and `_near` those of all its neighbours."""
        if len(cells) != self._cells:
            raise ValueError("a grid is not of its size")
        self._rest_letters.size = 1
        for place in range(self._cells):
            text, cell = cells[place], self._cell_at(place)
            self._free[cell] = native.bit(ord(text[0]) & 63) if text else 0
            self._rests.at[cell] = self._rest_letters.size if len(text) > 1 else 0
            if len(text) > 1:
                for letter in range(1, len(text)):
                    self._rest_letters.push((ord(text[letter]) & 63) + 1)
                self._rest_letters.push(0)
        for place in range(self._cells):
            cell, near = self._cell_at(place), 0
            for way in range(8):
                near |= self._free[cell + self._steps.at[way]]
            self._near[cell] = near

    def _enter(self, cell: int, node: int, number: int, depth: int, length: int) -> None:
        """Go on to a cell whose first letter is known to lead on from a node."""
        free, bit = self._free, self._free[cell]
        place = self._graph.firsts.at[node] + native.popcount(self._graph.letters[node] & (bit - 1))
        link, rest = self._graph.links.at[place], self._rests.at[cell]
        number, length = number + self._numbering.before.at[place] + (link & 1), length + 1
        while rest and link and self._rest_letters.at[rest]:
            letters, other = self._graph.letters[link >> 1], native.bit(self._rest_letters.at[rest] - 1)
            if letters & other:
                place = self._graph.firsts.at[link >> 1] + native.popcount(letters & (other - 1))
                link = self._graph.links.at[place]
                number, length, rest = number + self._numbering.before.at[place] + (link & 1), length + 1, rest + 1
            else:
                link = 0
        self._path.at[depth] = cell
        if link & 1 and self._met.at[number] != self._round:
            self._met.at[number] = self._round
            self._total += self._points.at[length]
            if self._paths is not None and self._points.at[length]:
                self._paths.append([self._path.at[step] for step in range(depth + 1)])
        letters = self._graph.letters[link >> 1]
        if letters & self._near[cell] and length < _LONGEST:
            free[cell], ways, steps = 0, 0, self._steps.at
            for way in range(8):
                ways |= (letters & free[cell + steps[way]] != 0) << way
            while ways:
                self._enter(cell + steps[native.lowest_bit(ways)], link >> 1, number, depth + 1, length)
                ways &= ways - 1
            free[cell] = bit
            if depth >= 6:  # only a grid of few different letters goes so deep so often
                self._pace.spend(1)
