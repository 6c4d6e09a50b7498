"""The sieve: for a position and a set of letters, a bitset of the words that have one of those letters there.

It is only a filter. Row 0 lets every word through. Rows 1 onwards are for each letter alone, and then for the sets
that a search will meet most often. A set that there was no room for uses the row of the smallest set that includes it.
"""

from array import array
from collections.abc import Callable
from typing import NamedTuple

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace
from wordindex.engine.squares.forest import Tries

_ALL_BITS = 2**64 - 1


class Sieve(NamedTuple):
    blocks: int  # of 64 words
    rows: int
    node_rows: "array[int]"  # [node]: the row for the letters that can come next; -1 if only one can
    bits: "array[int]"  # [position, row, block]


def sieve_of(tries: Tries, size: int, check: Callable[[], None]) -> Sieve:
    """A sieve of about so many bytes. An alphabet of over 64 letters gets row 0 alone."""
    blocks, node_rows = len(tries.letters) // tries.width // 64 + 1, Ints(len(tries.depths))
    sets: list[int] = []
    if tries.pages == 1:
        sets = [native.bit(letter) for letter in range(max(tries.letters) + 1)]
        room = max(size // (tries.width * blocks * 8) - len(sets), 0)
        sets += _busiest(tries, node_rows, len(sets) + 1, room)
    return Sieve(blocks, len(sets) + 1, node_rows.toarray(), _filled(tries, sets, blocks, Pace(check)))


def _busiest(tries: Tries, node_rows: Ints, first_row: int, room: int) -> list[int]:
    """Choose sets of several letters, and give each node its row. A node is met about as often as it has words."""
    masks, spans, depths = native.blocks(tries.masks), native.ints(tries.spans), native.ints(tries.depths)
    width, visits = tries.width, dict[int, int]()
    for node in range(node_rows.size):
        if spans[2 * node] < spans[2 * node + 1] and native.popcount(masks[node * width + depths[node]]) > 1:
            mask = masks[node * width + depths[node]]
            visits[mask] = visits.get(mask, 0) + spans[2 * node + 1] - spans[2 * node] + 1
    chosen = sorted(visits, key=visits.__getitem__, reverse=True)[:room]
    held = array("Q", chosen)
    rows = {letters: _tightest_row(letters, held, first_row) for letters in visits}
    for node in range(node_rows.size):
        if spans[2 * node] == spans[2 * node + 1] or native.popcount(masks[node * width + depths[node]]) == 1:
            node_rows.at[node] = -1
        else:
            node_rows.at[node] = rows[masks[node * width + depths[node]]]
    return chosen


def _tightest_row(letters: int, held: "array[int]", first_row: int) -> int:
    """The row of the set that has all of some letters and the fewest others."""
    sets, best, fewest = native.blocks(held), 0, 65
    for number in range(len(held)):
        if not letters & ~sets[number] and native.popcount(sets[number]) < fewest:
            best, fewest = first_row + number, native.popcount(sets[number])
    return best


def _filled(tries: Tries, sets: list[int], blocks: int, pace: Pace) -> "array[int]":
    width, rows = tries.width, len(sets) + 1
    held = array("Q", [0]) * (width * rows * blocks)
    bits, letters, words = native.blocks(held), native.ints(tries.letters), len(tries.letters) // width
    for position in range(width):
        first = position * rows * blocks
        for block in range(blocks):
            bits[first + block] = _ALL_BITS
        for word in range(words if sets else 0):
            bits[first + (1 + letters[word * width + position]) * blocks + (word >> 6)] |= native.bit(word & 63)
        for row in range(1, rows):
            pace.spend(blocks)
            mask = sets[row - 1]
            while mask:  # a letter's own row is ORed with itself
                into, source = first + row * blocks, first + (1 + native.lowest_bit(mask)) * blocks
                for block in range(blocks):
                    bits[into + block] |= bits[source + block]
                mask &= mask - 1
    return held
