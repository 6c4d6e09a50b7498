"""A grid packed into the flat arrays that the kernel searches."""

import sys
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, combinations
from operator import or_
from typing import NamedTuple

from wordindex.budget import Budget
from wordindex.queries.square.grid import Line
from wordindex.queries.square.kernel import Array


class Tables(NamedTuple):
    """The kernel's constant arguments, in its order; it says what each holds."""

    shape: Array
    crossing_starts: Array
    crossings: Array
    pair_starts: Array
    pairs: Array
    letters: Array
    identities: Array
    masks: Array
    children: Array
    spans: Array
    sieve_rows: Array
    sieve: Array


class Problem(NamedTuple):
    tables: Tables
    roots: list[int]  # each line's trie
    depths: Array  # each node's: how many letters its words are known to share


class Packed(NamedTuple):
    problem: Problem
    keys: list[str]  # by the kernel's word numbers
    split: range  # the words of the first line that has a choice; parts divide these


def pack(
    lines: Sequence[Line], alphabet_order: Sequence[str], distinct: bool, first_only: bool, budget: Budget
) -> Packed:
    """Words are tried in `alphabet_order`, which lists the letters that they use."""
    width = max(len(line.cells) for line in lines)
    pages = (len(alphabet_order) + 63) // 64
    codes = {ord(letter): code for code, letter in enumerate(alphabet_order)}
    forest = _Forest(width, pages, budget)
    keys: list[str] = []
    roots: dict[tuple[str, ...], int] = {}
    for line in lines:
        if line.keys not in roots:
            coded = {key.translate(codes): key for key in line.keys}
            words = sorted(coded)
            keys += map(coded.__getitem__, words)
            roots[line.keys] = forest.plant(words)
    line_roots = [roots[line.keys] for line in lines]
    split = next((number for number, line in enumerate(lines) if len(line.keys) > 1), 0)
    blocks = len(keys) // 64 + 1
    numbers: dict[str, int] = {}
    tables = Tables(
        array("i", [len(lines), width, pages, blocks, distinct, first_only, split]),
        *_crossings(lines, look_ahead=pages == 1),
        letters=forest.letters,
        identities=array("i", [numbers.setdefault(key, len(numbers)) for key in keys] if distinct else []),
        masks=forest.masks(),
        children=array("i", forest.children),
        spans=array("i", forest.spans),
        sieve_rows=array("i", [0]) * (len(forest.depths) * width),
        sieve=array("Q", [2**64 - 1]) * (width * blocks),
    )
    first = forest.spans[2 * line_roots[split]]
    return Packed(
        Problem(tables, line_roots, array("i", forest.depths)),
        keys,
        range(first, first + len(lines[split].keys)),
    )


def _crossings(lines: Sequence[Line], look_ahead: bool) -> tuple[Array, Array, Array, Array]:
    """For each line, where later lines cross it; and where those cross each other, the nearest first."""
    meetings = [
        (one, lines[one].cells.index(cell), other, lines[other].cells.index(cell))
        for one, other in combinations(range(len(lines)), 2)
        for cell in set(lines[one].cells) & set(lines[other].cells)
    ]
    crossings = [[meeting[1:] for meeting in meetings if meeting[0] == line] for line in range(len(lines))]
    pairs = [[meeting for meeting in meetings if meeting[0] > line and look_ahead] for line in range(len(lines))]
    flat = []
    for by_line in (crossings, pairs):
        flat.append(array("i", accumulate(map(len, by_line), initial=0)))
        flat.append(array("i", [number for some in by_line for meeting in some for number in meeting]))
    return flat[0], flat[1], flat[2], flat[3]


class _Forest:
    """Tries whose nodes are numbered breadth first, so that a node's children are consecutive.

    As in the `prefixes` table, a prefix that only one word has is not taken further.
    """

    def __init__(self, width: int, pages: int, budget: Budget) -> None:
        self._width, self._pages, self._budget = width, pages, budget
        self.letters = array("i")
        self.children: list[int] = []
        self.spans: list[int] = []
        self.depths: list[int] = []
        self._masks: list[int] = []  # all a node's masks in one integer

    def plant(self, words: list[str]) -> int:
        """Add a trie of sorted words whose letters are their codes, and give its root."""
        width, pages = self._width, self._pages
        root, first = len(self.depths), len(self.letters) // width
        self.letters.frombytes(
            "".join(word.ljust(width, "\0") for word in words).encode(f"utf-32-{sys.byteorder[0]}e", "surrogatepass")
        )
        bits = [
            {chr(code): 1 << position * pages * 64 + code for code in range(pages * 64)} for position in range(width)
        ]
        nodes = [(0, len(words), 0)]
        branches: list[tuple[int, int, int]] = []  # a node, its first child and the node after its last
        for number, (start, stop, depth) in enumerate(nodes, root):
            if stop - start == 1:
                self.children += [number] * pages
                self._masks.append(sum(map(dict.__getitem__, bits, words[start])))
                continue
            if len(branches) % 512 == 0:
                self._budget.check()
            first_child, prefix = len(nodes), words[start][:depth]
            codes = []
            while start < stop:
                codes.append(code := ord(words[start][depth]))
                end = bisect_left(words, prefix + chr(code + 1), start, stop)
                nodes.append((start, end, depth + 1))
                start = end
            self.children += [root + first_child + bisect_left(codes, page * 64) for page in range(pages)]
            self._masks.append(0)
            branches.append((number, root + first_child, root + len(nodes)))
        for number, start, stop in reversed(branches):
            self._masks[number] = reduce(or_, self._masks[start:stop])
        self.spans += [first + word for start, stop, _ in nodes for word in (start, stop - 1)]
        self.depths += [depth for _, _, depth in nodes]
        return root

    def masks(self) -> Array:
        size = self._width * self._pages * 8
        masks = array("Q", b"".join([mask.to_bytes(size, "little") for mask in self._masks]))
        if sys.byteorder == "big":
            masks.byteswap()
        return masks
