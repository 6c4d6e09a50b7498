"""The search for squares.

A *line* is a row or column. Lines are filled in order, a whole word at a time, and each word puts one letter
into every later line that it crosses. What a line has been given so far is a node of its trie, so the words
that it may hold are a range. Two things make that quick:

- The sieve. The letters that each crossing line could take next pick out a bitset over the words; ANDing those
  rejects 64 words at a time.
- Look-ahead. A node knows the letters possible at every later position, so as each letter of a word is placed,
  its line is checked for a letter that it could share with each unfilled line that it crosses.
"""

from array import array
from typing import NamedTuple

from wordindex.engine import native
from wordindex.engine.squares.forest import Tries
from wordindex.engine.squares.sieve import Sieve

_ALL_BITS = 2**64 - 1


class Plan(NamedTuple):
    """The lines, and where they meet. Crossings are grouped by the line being filled, and pairs by crossing."""

    roots: list[int]  # of each line's trie
    split: int  # the first line with a choice of words; parts of the search divide those
    crossing_starts: "array[int]"
    crossings: "array[int]"  # position in this line, a later line, position in that
    pair_starts: "array[int]"
    pairs: "array[int]"  # a later line, a position in it, a line later still, the position in that
    identities: "array[int]"  # [word], equal for the same word in different tries; empty if words may repeat
    first_only: bool  # one square for each word of the first line


class Cursor(NamedTuple):
    """A part of the search, and how far into it the search has got."""

    words: range  # of the split line
    line: int  # being filled; -1 once the part is finished
    chosen: "array[int]"  # [line]: its word, or -1 before its first
    nodes: "array[int]"  # [line being filled, line]

    @staticmethod
    def at_start(plan: Plan, words: range) -> "Cursor":
        lines = len(plan.roots)
        return Cursor(words, 0, array("i", [-1] * lines), array("i", plan.roots * (lines + 1)))


class Kernel:
    """One stretch of the search. It leaves the cursor that it was given as it was."""

    def __init__(self, plan: Plan, tries: Tries, sieve: Sieve, cursor: Cursor) -> None:
        self._shared = plan, tries, sieve
        self._lines, self._split, self._first_only = len(plan.roots), plan.split, plan.first_only
        self._crossing_starts, self._crossings = native.ints(plan.crossing_starts), native.ints(plan.crossings)
        self._pair_starts, self._pairs = native.ints(plan.pair_starts), native.ints(plan.pairs)
        self._distinct, self._identities = bool(plan.identities), native.ints(plan.identities)
        self._width, self._pages = tries.width, tries.pages
        self._letters, self._masks = native.ints(tries.letters), native.blocks(tries.masks)
        self._children, self._spans = native.ints(tries.children), native.ints(tries.spans)
        self._blocks, self._rows = sieve.blocks, sieve.rows
        self._node_rows, self._sieve = native.ints(sieve.node_rows), native.blocks(sieve.bits)
        self._cursor = cursor._replace(chosen=cursor.chosen[:], nodes=cursor.nodes[:])
        self._first, self._last = cursor.words.start, cursor.words.stop - 1
        self._chosen, self._nodes = native.ints(self._cursor.chosen), native.ints(self._cursor.nodes)
        self._scratch = array("q", [0]) * len(plan.crossings)
        self._offsets = native.longs(self._scratch)  # [crossing]: its row of the sieve

    def run(self, room: int, effort: int) -> tuple[int, "array[int]", Cursor]:
        """Go on until the part is finished, the effort is spent or `room` squares are listed; with none, only count.

        Gives how many squares were found, their words line by line, and where to go on from.
        """
        held = array("i", [0]) * (room * self._lines)
        self._finds, self._room, self._found, self._effort = native.ints(held), room, 0, effort
        line = self._cursor.line
        released = native.release_gil()
        line = self._fill(line)
        native.take_gil(released)
        return self._found, held[: self._found * self._lines], self._cursor._replace(line=line)

    def _fill(self, line: int) -> int:
        for earlier in range(line + 1):
            self._aim_sieve(earlier)
        counts_at_once = self._room == 0 and not self._distinct and not self._first_only
        while line >= 0 and self._effort > 0 and (self._room == 0 or self._found < self._room):
            node = self._nodes[line * self._lines + line]
            low, high = max(self._spans[2 * node], self._chosen[line] + 1), self._spans[2 * node + 1]
            if line == self._split:
                low, high = max(low, self._first), min(high, self._last)
            if line == self._lines - 1 and counts_at_once:
                self._found += max(high - low + 1, 0)
                line -= 1
            elif not self._choose(line, low, high):
                line -= 1
            elif line < self._lines - 1:
                line += 1
                self._begin(line)
            else:
                self._take_square()
                line = 0 if self._first_only else line
        return line

    def _begin(self, line: int) -> None:
        """Start on a line. The later lines that it does not cross stay at the nodes that they have reached."""
        self._chosen[line] = -1
        for other in range(line + 1, self._lines):
            self._nodes[(line + 1) * self._lines + other] = self._nodes[line * self._lines + other]
        self._aim_sieve(line)

    def _aim_sieve(self, line: int) -> None:
        """Find the sieve's row for each line that crosses this one."""
        for crossing in range(self._crossing_starts[line], self._crossing_starts[line + 1]):
            node = self._nodes[line * self._lines + self._crossings[3 * crossing + 1]]
            row = self._node_rows[node]
            if row < 0:
                row = 1 + native.lowest_bit(self._masks[node * self._width + self._crossings[3 * crossing + 2]])
            self._offsets[crossing] = (self._crossings[3 * crossing] * self._rows + row) * self._blocks

    def _choose(self, line: int, low: int, high: int) -> bool:
        """Give a line the first word of a range that it can take."""
        first, stop = self._crossing_starts[line], self._crossing_starts[line + 1]
        bits = _ALL_BITS << (low & 63) & _ALL_BITS
        for block in range(low >> 6, (high >> 6) + 1):
            self._effort -= 1
            for crossing in range(first, stop):
                bits &= self._sieve[self._offsets[crossing] + block]
            while bits:
                self._effort -= 1
                word = block * 64 + native.lowest_bit(bits)
                if word > high:
                    return False
                if self._crosses(line, word) and not self._repeats(line, word):
                    self._chosen[line] = word
                    return True
                bits &= bits - 1
            bits = _ALL_BITS
        return False

    def _crosses(self, line: int, word: int) -> bool:
        """Whether every later line can take its letter of a word. Sets the nodes that they would then be at."""
        before, after = line * self._lines, (line + 1) * self._lines
        for crossing in range(self._crossing_starts[line], self._crossing_starts[line + 1]):
            other = self._crossings[3 * crossing + 1]
            node, letter = (
                self._nodes[before + other],
                self._letters[word * self._width + self._crossings[3 * crossing]],
            )
            mask = self._masks[(node * self._width + self._crossings[3 * crossing + 2]) * self._pages + (letter >> 6)]
            if not mask >> (letter & 63) & 1:
                return False
            earlier = native.popcount(mask & (native.bit(letter & 63) - 1))
            self._nodes[after + other] = self._children[node * self._pages + (letter >> 6)] + earlier
            if not self._leaves_hope(after, crossing):
                return False
        return True

    def _leaves_hope(self, after: int, crossing: int) -> bool:
        """Whether each pair of later lines that a crossing settles still has a letter that both could take."""
        for pair in range(self._pair_starts[crossing], self._pair_starts[crossing + 1]):
            one = self._masks[self._nodes[after + self._pairs[4 * pair]] * self._width + self._pairs[4 * pair + 1]]
            other = self._masks[
                self._nodes[after + self._pairs[4 * pair + 2]] * self._width + self._pairs[4 * pair + 3]
            ]
            if not one & other:
                return False
        return True

    def _repeats(self, line: int, word: int) -> bool:
        earlier = 0 if self._distinct else line
        while earlier < line and self._identities[self._chosen[earlier]] != self._identities[word]:
            earlier += 1
        return earlier < line

    def _take_square(self) -> None:
        for line in range(self._lines if self._room else 0):
            self._finds[self._found * self._lines + line] = self._chosen[line]
        self._found += 1
