"""Python integers as sets of small numbers: bit n is set when n is a member."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_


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
