"""Tries of the words that each line of a square may hold, cut from the stored tries of prefixes.

Here a letter is its place in the order of searching, and words are numbered in that order, trie after trie.
A set of letters is `pages` blocks of 64 bits. As in `prefixes`, a prefix that only one word has is not taken further.
"""

import sys
from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Mask, Pace

_UTF32 = f"utf-32-{sys.byteorder[0]}e"


class PrefixTrie:
    """The prefixes of one length's words. Each row has a range of branches, one for each letter that can follow.

    A branch has a range of the shelf's words, and the row `below` it, or 0 if it has just one word.
    """

    def __init__(self, columns: Sequence["array[int]"], words: int) -> None:
        self.first_branches, self.below, self.first_words, self.last_words = map(Ints.of, columns)
        rows = max(self.first_branches.size - 1, 1)
        self.first_branches.require_starts(rows, self.below.size)
        self.below.require_within(0, rows)
        self.first_words.require_size(self.below.size)
        self.first_words.require_within(0, words)
        self.last_words.require_size(self.below.size)
        self.last_words.require_within(0, words)


def prefix_columns(
    prefixes: list[str], first_ids: Ints, last_ids: Ints, next_letters: list[str], first: int
) -> list["array[int]"]:
    """The trie of one length's rows of `prefixes`, in order, where `first` is the id of its first word."""
    first_ids.require_size(len(prefixes))
    last_ids.require_size(len(next_letters))
    last_ids.require_size(len(prefixes))
    first_branches, below, first_words, last_words = Ints(1), Ints(), Ints(), Ints()
    for row in range(len(prefixes)):
        depth, word, lower = len(prefixes[row]), first_ids.at[row], row + 1
        for _ in range(len(next_letters[row])):
            # The rows are also in the order of their first words.
            while lower < first_ids.size and first_ids.at[lower] < word:
                lower += 1
            is_shared = lower < first_ids.size and first_ids.at[lower] == word and len(prefixes[lower]) == depth + 1
            below.push(lower if is_shared else 0)
            first_words.push(word - first)
            word = last_ids.at[lower] + 1 if is_shared else word + 1
            last_words.push(word - 1 - first)
        first_branches.push(below.size)
    return [column.toarray() for column in (first_branches, below, first_words, last_words)]


class Tries(NamedTuple):
    """Nodes are numbered breadth first, so that a node's children are consecutive."""

    width: int  # the longest word
    pages: int
    letters: "array[int]"  # [word, position]
    masks: "array[int]"  # [node, position, page]: the letters that its words have there
    children: "array[int]"  # [node, page]: its first child; a node with one word is its own
    spans: "array[int]"  # [node]: first word, last word
    depths: "array[int]"  # [node]: how many letters its words are known to share


class Forest:
    """Tries as they are planted. `keys` lists their words."""

    def __init__(self, order: Sequence[str], width: int, check: Callable[[], None]) -> None:
        self._codes = {ord(letter): code for code, letter in enumerate(order)}
        self._width = width
        self._pages = (len(order) + 63) // 64
        self._pace = Pace(check)
        self.keys: list[str] = []
        self._children, self._spans, self._depths = Ints(), Ints(), Ints()
        self._child_counts = Ints()

    def plant_word(self, key: str) -> int:
        """Add a trie of one word, and give its root."""
        root = self._add_node(len(self.keys), 1, 0)
        self.keys.append(key)
        return root

    def plant(self, stored: PrefixTrie, wanted: Mask, keys: list[str]) -> int:
        """Add a stored trie cut down to two or more wanted words, whose keys these are, and give its root."""
        self._stored = stored
        self._letters = self._coded(keys)
        self._before = Ints(1)  # how many of the words before each are wanted
        for word in range(wanted.first, wanted.stop):
            self._before.push(self._before.at[self._before.size - 1] + wanted.has(word))
        if self._before.at[self._before.size - 1] != len(keys):
            raise ValueError("the keys are not those wanted")
        root, first = self._add_node(len(self.keys), len(keys), 0), len(self.keys)
        self._rows, self._firsts = Ints(1), Ints(1)  # for each new node, its stored row and its first of the keys
        placed, node = Ints(len(keys)), root
        while node < self._depths.size:
            self._pace.spend(4)
            if self._spans.at[2 * node] < self._spans.at[2 * node + 1]:
                self._branch(node, self._rows.at[node - root])
            else:
                placed.at[self._spans.at[2 * node] - first] = self._firsts.at[node - root]
            node += 1
        self.keys += [keys[placed.at[word]] for word in range(placed.size)]
        return root

    def tries(self) -> Tries:
        letters, size = self._coded(self.keys), self._width * self._pages
        held = array("Q", [0]) * (self._depths.size * size)
        masks = native.blocks(held)
        for node in range(self._depths.size - 1, -1, -1):
            self._pace.spend(4)
            first_child = self._children.at[node * self._pages]
            if first_child == node:
                for position in range(self._width):
                    letter = letters.at[self._spans.at[2 * node] * self._width + position]
                    masks[node * size + position * self._pages + (letter >> 6)] = native.bit(letter & 63)
                continue
            for child in range(first_child, first_child + self._child_counts.at[node]):
                for place in range(size):
                    masks[node * size + place] |= masks[child * size + place]
            following = 0
            for page in range(self._pages):
                following += native.popcount(masks[node * size + self._depths.at[node] * self._pages + page])
            if following != self._child_counts.at[node]:
                raise ValueError("prefixes do not agree with words")
        numbers = [column.toarray() for column in (self._children, self._spans, self._depths)]
        return Tries(self._width, self._pages, letters.toarray(), held, *numbers)

    def _branch(self, node: int, row: int) -> None:
        """Give a node a child for each stored branch that has a wanted word, in the order of their letters."""
        depth, stored, before = self._depths.at[node], self._stored, self._before.at
        if (row == 0 and depth) or depth >= self._width:
            raise ValueError("prefixes do not agree with words")
        branches = []
        for branch in range(stored.first_branches.at[row], stored.first_branches.at[row + 1]):
            first = before[stored.first_words.at[branch]]
            count = before[stored.last_words.at[branch] + 1] - first
            if count > 0:
                branches.append((self._letters.at[first * self._width + depth], stored.below.at[branch], first, count))
        word = self._spans.at[2 * node]
        self._child_counts.at[node] = len(branches)
        for page in range(self._pages):
            self._children.at[node * self._pages + page] = self._depths.size
        for letter, lower, first, count in sorted(branches):
            self._add_node(word, count, depth + 1)
            self._rows.push(lower)
            self._firsts.push(first)
            word += count
            for page in range((letter >> 6) + 1, self._pages):
                self._children.at[node * self._pages + page] += 1
        if word != self._spans.at[2 * node + 1] + 1:
            raise ValueError("prefixes do not agree with words")

    def _add_node(self, first: int, count: int, depth: int) -> int:
        node = self._depths.size
        self._depths.push(depth)
        self._child_counts.push(0)
        self._spans.push(first)
        self._spans.push(first + count - 1)
        for _ in range(self._pages):
            self._children.push(node)
        return node

    def _coded(self, keys: list[str]) -> Ints:
        """The keys' letters, with a short word padded to the width by the first letter."""
        text = "".join([key.ljust(self._width, "\0") for key in keys]).translate(self._codes)
        letters: Ints = Ints.of(array("i", text.encode(_UTF32, "surrogatepass")))
        letters.require_size(len(keys) * self._width)
        letters.require_within(0, len(self._codes))
        return letters
