"""The word graph: which words are one move from which.

A graph numbers its own *nodes* from 0: first a run of consecutive ids, then any keys that are in no list.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Mask
from wordindex.engine.words import Pages, Words

# A set of moves is a sum of these. The first three are the moves of `edges`, in its order.
SUBSTITUTE, INSERT, DELETE, ANAGRAM = 1, 2, 4, 8
_STORED_MOVES = 3
_RUN = 16  # edges, which is more than nearly any word has for one move
EDGE_PAGE_WORDS = 32_768  # so that most searches stay on one page. It is part of the stored format

# A word costs about 1,000 if it is an everyday one, and up to eleven times that if it is obscure or unlisted.
_COST_OF_A_RUNG, _UNLISTED_RARITY = 900, 100
_COST_OF_SHUNNED = 1 << 24  # more than any ladder of other words


class EdgePage:
    """The neighbours of some consecutive words, as a range for each word and move."""

    def __init__(self, ids: range, columns: Sequence["array[int]"], stop: int) -> None:
        self.first, self.stop = ids.start, ids.stop
        self.starts, self.neighbours = map(Ints.of, columns)
        self.starts.require_starts(len(ids) * _STORED_MOVES, self.neighbours.size)
        self.neighbours.require_within(1, stop)
        self.neighbours = Ints.of(self.neighbours.toarray() + Ints(_RUN).toarray())  # so that a run can always be read


def edge_starts(ids: range, words: Ints, moves: Ints) -> "array[int]":
    """The `starts` of a page, given the word and move of each of its edges."""
    first, groups = ids.start, Ints(words.size)
    moves.require_size(words.size)
    moves.require_within(0, _STORED_MOVES)
    for edge in range(words.size):
        groups.at[edge] = (words.at[edge] - first) * _STORED_MOVES + moves.at[edge]
    return groups.starts(len(ids) * _STORED_MOVES).toarray()


class Edges:
    """A word with any of the `shunned` flags is used only where no other will do; and the fewer it has, the sooner."""

    def __init__(
        self, words: Words, shelves: Sequence[range], load: Callable[[int, range], EdgePage], shunned: int
    ) -> None:
        self.shunned = shunned
        self.words = words
        self.pages = Pages(shelves, EDGE_PAGE_WORDS, load)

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
        self._moves = moves
        self._onward = moves & ~ANAGRAM
        self._back = moves & SUBSTITUTE | (moves & INSERT) << 1 | (moves & DELETE) >> 1
        self._resizes = bool(moves & (INSERT | DELETE))
        self._anagrams = bool(moves & ANAGRAM)
        self.first = self._mask.first
        self.size = self.listed = self._mask.stop - self._mask.first
        self._unlisted: list[str] = []
        self._links: dict[int, list[int]] = {}  # the edges that are not stored, by twice the node, plus 1 going back

    def with_unlisted(self, keys: Sequence[str], links: Iterable[tuple[int, int]]) -> "Graph":
        """The graph with nodes for some more keys, and these edges to and from them."""
        graph = self._copy()
        graph._unlisted = list(keys)
        graph.size = self.listed + len(keys)
        graph._mask = Mask.joined(range(self.first, self.first + graph.size), [self._mask])
        graph._links = {}
        for one, other in links:
            graph._links.setdefault(2 * one, []).append(other)
            graph._links.setdefault(2 * other + 1, []).append(one)
        return graph.changed(dict.fromkeys(range(graph.listed, graph.size), True))

    def changed(self, nodes: Mapping[int, bool]) -> "Graph":
        """The graph with some nodes let in, and some kept out."""
        graph = self._copy()
        graph._mask = self._mask.changed({self.first + node: wanted for node, wanted in nodes.items()})
        return graph

    def require(self, node: int) -> None:
        if not 0 <= node < self.size:
            raise IndexError(node)

    def has(self, node: int) -> bool:
        return self._mask.has(self.first + node)

    def key(self, node: int) -> str:
        self.require(node)
        return self._edges.words.key(self.first + node) if node < self.listed else self._unlisted[node - self.listed]

    def cost(self, node: int) -> int:
        if node >= self.listed:
            return _COST_OF_A_RUNG + _UNLISTED_RARITY * _UNLISTED_RARITY
        page = self._edges.words.page(self.first + node)
        rarity, flags = page.rarities[self.first + node - page.first], page.flags.at[self.first + node - page.first]
        return _COST_OF_A_RUNG + int(rarity * rarity) + _COST_OF_SHUNNED * native.popcount(flags & self._edges.shunned)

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
            self._add_ids(self.first + node, self._edges.pages.page(self.first + node), back, found)
        self._keep_nodes(found)
        if self.size > self.listed:
            self._add_links(node, back, found)

    def gather_all(self, nodes: Ints, back: bool, found: Ints) -> None:
        """The same for several nodes, with repeats."""
        found.size = 0
        page: EdgePage | None = None
        for place in range(nodes.size):
            word = self.first + nodes.at[place]
            if nodes.at[place] < self.listed:
                if page is None or not page.first <= word < page.stop:
                    page = self._edges.pages.page(word)
                self._add_ids(word, page, back, found)
        self._keep_nodes(found)
        for place in range(nodes.size if self.size > self.listed else 0):
            self._add_links(nodes.at[place], back, found)

    def _add_ids(self, word: int, page: EdgePage, back: bool, found: Ints) -> None:
        """Add the id of every word one move away, in the mask or not.

        A whole run of edges is copied however few a word has, since the processor would guess wrongly where they end.
        """
        row, starts, moves = (word - page.first) * _STORED_MOVES, page.starts.at, self._back if back else self._onward
        if found.size + starts[row + _STORED_MOVES] - starts[row] + _RUN > found.room:
            found.reserve(starts[row + _STORED_MOVES] - starts[row] + _RUN)
        while moves:
            count = starts[row + 1] - starts[row] if moves & 1 else 0
            native.copy(found.at, found.size, page.neighbours.at, starts[row], 16)  # _RUN, for the compiler to see
            if count > _RUN:
                native.copy(found.at, found.size, page.neighbours.at, starts[row], count)
            found.size += count
            row, moves = row + 1, moves >> 1
        other = self._edges.words.next_anagram(word, word) if self._anagrams else 0
        while other:
            found.push(other)
            other = self._edges.words.next_anagram(other, word)

    def _keep_nodes(self, found: Ints) -> None:
        """Turn some ids into nodes, and drop those that are not in the mask."""
        bits, first, listed, nodes, count = self._mask.blocks, self.first, self.listed, found.at, 0
        for place in range(found.size):
            node = nodes[place] - first
            if 0 <= node < listed:
                nodes[count] = node
                count += bits[node >> 6] >> (node & 63) & 1
        found.size = count

    def _add_links(self, node: int, back: bool, found: Ints) -> None:
        for other in self._links.get(2 * node + back, ()):
            if self.has(other):
                found.push(other)

    def _copy(self) -> "Graph":
        graph = Graph(self._edges, self._mask, self._moves)
        graph.listed, graph._unlisted, graph._links = self.listed, self._unlisted, self._links
        return graph
