"""The word graph: which words are one move from which.

A graph numbers its own *nodes* from 0: first a run of consecutive ids, then any keys that are in no list.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence

from wordindex.engine.arrays import Ints, Mask
from wordindex.engine.words import Pages, Words

# A set of moves is a sum of these. The first three are the moves of `edges`, in its order.
SUBSTITUTE, INSERT, DELETE, ANAGRAM = 1, 2, 4, 8
_STORED_MOVES = 3

# A word costs about 1,000 if it is an everyday one, and up to eleven times that if it is obscure or unlisted.
_COST_OF_A_RUNG, _UNLISTED_RARITY = 900, 100


class EdgePage:
    """The neighbours of some consecutive words, as a range for each word and move."""

    def __init__(self, ids: range, columns: Sequence["array[int]"], stop: int) -> None:
        self.first = ids.start
        self.starts, self.neighbours = map(Ints.of, columns)
        self.starts.require_starts(len(ids) * _STORED_MOVES, self.neighbours.size)
        self.neighbours.require_within(1, stop)


def edge_starts(ids: range, words: Ints, moves: Ints) -> "array[int]":
    """The `starts` of a page, given the word and move of each of its edges."""
    first, groups = ids.start, Ints(words.size)
    moves.require_size(words.size)
    moves.require_within(0, _STORED_MOVES)
    for edge in range(words.size):
        groups.at[edge] = (words.at[edge] - first) * _STORED_MOVES + moves.at[edge]
    return groups.starts(len(ids) * _STORED_MOVES).toarray()


class Edges:
    def __init__(self, words: Words, shelves: Sequence[range], load: Callable[[int, range], EdgePage]) -> None:
        self.words = words
        self.pages = Pages(shelves, load)

    def neighbours(self, word: int, move: int, among: Mask) -> list[int]:
        """The words one move on, where a move is its number in `edges`."""
        page: EdgePage = self.pages.page(word)
        row = (word - page.first) * _STORED_MOVES + move
        others = [page.neighbours.at[edge] for edge in range(page.starts.at[row], page.starts.at[row + 1])]
        return [other for other in others if among.has(other)]


class Graph:
    """The words of a mask, joined by some moves. It never changes, so threads may share it."""

    def __init__(self, edges: Edges, mask: Mask, moves: int) -> None:
        self._edges = edges
        self._mask = mask
        self._onward = moves
        self._back = moves & (SUBSTITUTE | ANAGRAM) | (moves & INSERT) << 1 | (moves & DELETE) >> 1
        self._resizes = bool(moves & (INSERT | DELETE))
        self._anagrams = bool(moves & ANAGRAM)
        self.first = self._mask.first
        self.size = self.listed = self._mask.stop - self._mask.first
        self._open = self._mask.bits
        self._unlisted: list[str] = []
        self._links: dict[int, list[int]] = {}  # the edges that are not stored, by twice the node, plus 1 going back

    def with_unlisted(self, keys: Sequence[str], links: Iterable[tuple[int, int]]) -> "Graph":
        """The graph with nodes for some more keys, and these edges to and from them."""
        graph = self._copy()
        graph._unlisted = list(keys)
        graph.size = self.listed + len(keys)
        graph._open = self._open + bytes(len(keys))
        graph._links = {}
        for one, other in links:
            graph._links.setdefault(2 * one, []).append(other)
            graph._links.setdefault(2 * other + 1, []).append(one)
        return graph.changed(dict.fromkeys(range(graph.listed, graph.size), True))

    def changed(self, nodes: Mapping[int, bool]) -> "Graph":
        """The graph with some nodes let in, and some kept out."""
        bits = bytearray(self._open)
        for node, wanted in nodes.items():
            self.require(node)
            bits[node >> 3] = bits[node >> 3] & ~(1 << (node & 7)) | wanted << (node & 7)
        graph = self._copy()
        graph._open = bytes(bits)
        return graph

    def require(self, node: int) -> None:
        if not 0 <= node < self.size:
            raise IndexError(node)

    def has(self, node: int) -> bool:
        return 0 <= node < self.size and self._open[node >> 3] >> (node & 7) & 1 == 1

    def key(self, node: int) -> str:
        self.require(node)
        return self._edges.words.key(self.first + node) if node < self.listed else self._unlisted[node - self.listed]

    def cost(self, node: int) -> int:
        rarity = self._edges.words.rarity(self.first + node) if node < self.listed else _UNLISTED_RARITY
        return _COST_OF_A_RUNG + int(rarity * rarity)

    def precedes(self, one: int, other: int) -> bool:
        """Whether one's key sorts before the other's. Ids are in that order only within a length."""
        return self.key(one) < self.key(other) if self._resizes else one < other

    def neighbours(self, node: int, back: bool = False) -> list[int]:
        self.require(node)
        found = Ints()
        self.gather(node, back, found)
        return found.tolist()

    def gather(self, node: int, back: bool, found: Ints) -> None:
        """Put in `found` the nodes one move on from a node; or, going back, those one move before it."""
        found.size = 0
        if node < self.listed:
            self._gather_stored(self.first + node, self._back if back else self._onward, found)
            if self._anagrams:
                self._gather_anagrams(self.first + node, found)
        if self._links:
            for other in self._links.get(2 * node + back, ()):
                if self.has(other):
                    found.push(other)

    def _gather_stored(self, word: int, moves: int, found: Ints) -> None:
        page: EdgePage = self._edges.pages.page(word)
        row, starts, neighbours = (word - page.first) * _STORED_MOVES, page.starts.at, page.neighbours.at
        found.reserve(starts[row + _STORED_MOVES] - starts[row])
        bits, first, listed, into, count = self._open, self.first, self.listed, found.at, 0
        for move in range(_STORED_MOVES):
            if moves >> move & 1:
                for edge in range(starts[row + move], starts[row + move + 1]):
                    node = neighbours[edge] - first
                    if 0 <= node < listed:
                        into[count] = node
                        count += bits[node >> 3] >> (node & 7) & 1
        found.size = count

    def _gather_anagrams(self, word: int, found: Ints) -> None:
        other = self._edges.words.next_anagram(word, word)
        while other:
            if self.has(other - self.first):
                found.push(other - self.first)
            other = self._edges.words.next_anagram(other, word)

    def _copy(self) -> "Graph":
        graph = Graph(self._edges, self._mask, self._onward)
        graph.size, graph._open, graph._unlisted, graph._links = self.size, self._open, self._unlisted, self._links
        return graph
