"""Python integers as sets of small numbers: bit n is set when n is a member."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

_NONZERO = bytes([0] + [1] * 255)
_MEMBERS: list[tuple[int, ...]] = [()]  # of each byte
for _bit in range(8):
    _MEMBERS += [(*lower, _bit) for lower in _MEMBERS]


def members(bits: int) -> list[int]:
    """The members in order. Empty stretches are skipped at the speed of `bytes.find`."""
    data = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    find = data.translate(_NONZERO).find
    found = []
    place = find(1)
    while place >= 0:
        for bit in _MEMBERS[data[place]]:
            found.append(place * 8 + bit)
        place = find(1, place + 1)
    return found


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def in_at_least(needed: int, sets: Sequence[int], among: int) -> int:
    """The members of `among` that are in `needed` or more of the sets."""
    if needed <= 0:
        return among
    spare = len(sets) - needed
    if spare < 0:
        return 0
    reached = [among] + [0] * needed
    for seen, bits in enumerate(sets):
        # Only the tallies that can still grow to `needed` are worth keeping up.
        for tally in range(min(seen + 1, needed), max(seen - spare, 0), -1):
            reached[tally] |= reached[tally - 1] & bits
    return reached[needed]
