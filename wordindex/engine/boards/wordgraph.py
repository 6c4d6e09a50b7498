"""The smallest graph whose paths spell some words, built as Daciuk, Mihov, Watson and Watson (2000) describe.

A letter is its place in the alphabet. A node has a set of letters and, for each in order, a link: twice the node that
it leads to, plus one if a word ends there. Node 0 has no letters, and the last node is the root.
"""

from array import array
from collections.abc import Sequence
from typing import Any

from wordindex.engine import native
from wordindex.engine.arrays import Ints

MOST_LETTERS = 63


class WordGraph:
    """`start` is a link to the root. A node's `lengths` are a bit for each number of letters that finish a word."""

    def __init__(self, columns: Sequence["array[Any]"]) -> None:
        self._letter_sets = columns[0]
        if self._letter_sets.typecode != "Q" or not len(self._letter_sets):
            raise ValueError("a word graph has no root")
        self.letters = native.blocks(self._letter_sets)
        self.links, self.firsts = Ints.of(columns[1]), Ints(len(self._letter_sets))
        self.root, total = self.firsts.size - 1, 0
        for node in range(self.firsts.size):
            self.firsts.at[node] = total
            total += native.popcount(self.letters[node])
        self.links.require_size(total)
        self.links.require_within(0, 2 * self.firsts.size)
        self.start, self.lengths = 2 * self.root, Ints(self.firsts.size)
        self._measure()

    def letters_after(self, link: int) -> int:
        return self.letters[link >> 1]

    def follow(self, link: int, letter: int) -> int:
        """The link for one more letter, or 0 if no word goes on so."""
        letters, bit = self.letters_after(link), native.bit(letter)
        if not letters & bit:
            return 0
        return self.links.at[self.firsts.at[link >> 1] + native.popcount(letters & (bit - 1))]

    def through(self, link: int, cells: "array[int]", square: int, step: int) -> int:
        """The link after the run of tiles that starts at a square of a board."""
        while link and cells[square] > 0:
            link = self.follow(link, (cells[square] - 1) & 63)
            square += step
        return link

    def makes_word(self, link: int, letter: int, cells: "array[int]", square: int, step: int) -> bool:
        """Whether a word ends after one more letter, and then a run of tiles."""
        return self.through(self.follow(link, letter), cells, square, step) & 1 == 1

    def _measure(self) -> None:
        """A node comes after all that it leads to."""
        for node in range(self.firsts.size):
            lengths, first = 0, self.firsts.at[node]
            for place in range(first, first + native.popcount(self.letters[node])):
                lengths |= self.lengths.at[self.links.at[place] >> 1] | self.links.at[place] & 1
            self.lengths.at[node] = (lengths & 0x1FFFFFFF) << 1

    def without(self, words: Sequence[str]) -> "WordGraph":
        """The graph less some words, spelt as for `graph_columns`. Nodes are shared, so each word's path is copied."""
        letters, links, firsts = self._letter_sets[:], self.links.toarray(), self.firsts.toarray()
        for word in words:
            path = _path_of(word, letters, links, firsts)
            changed = links[path[len(path) - 1][1]] & ~1 if path else 0  # the last link, with no word ending there
            while path:
                node, link = path.pop()
                own = links[firsts[node] : firsts[node] + letters[node].bit_count()]
                own[link - firsts[node]] = changed
                letters.append(letters[node])
                firsts.append(len(links))
                links += own
                if path:
                    changed = 2 * (len(letters) - 1) + (links[path[len(path) - 1][1]] & 1)
        return WordGraph([letters, links])


def _path_of(word: str, letters: "array[int]", links: "array[int]", firsts: "array[int]") -> list[tuple[int, int]]:
    """Each node that a word's letters leave from, with the place of the link that they take. Empty if there is none."""
    path, node = [], len(letters) - 1
    for letter in word:
        bit = native.bit(ord(letter) & 63)
        if not letters[node] & bit:
            return []
        link = firsts[node] + (letters[node] & (bit - 1)).bit_count()
        path.append((node, link))
        node = links[link] // 2
    return path


def graph_columns(words: list[str]) -> list["array[Any]"]:
    """Given sorted words, each letter as the character whose code is its place."""
    builder = _Builder(max(map(len, words), default=0))
    for word in words:
        builder.add(word)
    return builder.columns()


class _Builder:
    """The nodes along the last word are open: each has a row of `_open`, with a link for every letter."""

    def __init__(self, longest: int) -> None:
        self._open = Ints((longest + 1) * 64)
        self._open_sets = array("Q", [0]) * (longest + 1)
        self._sets = native.blocks(self._open_sets)
        self._last = ""
        self._letters = array("Q", [0])
        self._links, self._firsts = Ints(), Ints(1)
        self._hashes, self._table = Ints(1), Ints(1 << 10)

    def add(self, word: str) -> None:
        shared = 0
        while shared < len(self._last) and shared < len(word) and word[shared] == self._last[shared]:
            shared += 1
        self._close_to(shared)
        for depth in range(shared, len(word)):
            letter = ord(word[depth]) & 63
            self._sets[depth] |= native.bit(letter)
            self._open.at[depth * 64 + letter] = 1 if depth == len(word) - 1 else 0
        self._last = word

    def columns(self) -> list["array[Any]"]:
        self._close_to(0)
        self._append(0, 0)
        return [self._letters, self._links.toarray()]

    def _close_to(self, stop: int) -> None:
        for depth in range(len(self._last), stop, -1):
            self._open.at[(depth - 1) * 64 + (ord(self._last[depth - 1]) & 63)] += 2 * self._node_like(depth)
            self._sets[depth] = 0

    def _node_like(self, depth: int) -> int:
        """The finished node that is the same as an open one, made if there is none."""
        letters, mixed = self._sets[depth], 0
        if not letters:
            return 0
        while letters:
            letter = native.lowest_bit(letters)
            mixed = (mixed * 1_000_003 + self._open.at[depth * 64 + letter] * 67 + letter + 1) % 2_147_483_629
            letters &= letters - 1
        slot = mixed & (self._table.size - 1)
        while self._table.at[slot]:
            if self._hashes.at[self._table.at[slot]] == mixed and self._is_like(self._table.at[slot], depth):
                return self._table.at[slot]
            slot = (slot + 1) & (self._table.size - 1)
        node = self._table.at[slot] = self._append(depth, mixed)
        if 2 * node > self._table.size:
            self._grow()
        return node

    def _is_like(self, node: int, depth: int) -> bool:
        letters, place = self._sets[depth], self._firsts.at[node]
        if native.blocks(self._letters)[node] != letters:
            return False
        while letters and self._links.at[place] == self._open.at[depth * 64 + native.lowest_bit(letters)]:
            letters, place = letters & (letters - 1), place + 1
        return not letters

    def _append(self, depth: int, mixed: int) -> int:
        letters = self._sets[depth]
        self._letters.append(letters)
        self._firsts.push(self._links.size)
        self._hashes.push(mixed)
        while letters:
            self._links.push(self._open.at[depth * 64 + native.lowest_bit(letters)])
            letters &= letters - 1
        return self._firsts.size - 1

    def _grow(self) -> None:
        self._table = Ints(4 * self._table.size)
        for node in range(1, self._hashes.size):
            slot = self._hashes.at[node] & (self._table.size - 1)
            while self._table.at[slot]:
                slot = (slot + 1) & (self._table.size - 1)
            self._table.at[slot] = node
