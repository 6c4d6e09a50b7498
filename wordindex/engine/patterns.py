"""The words of one length that fit a pattern. A set of them is an integer, so each token is an AND or two."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from wordindex.engine.bits import union

ANY, STAR = "?", "*"
VARIABLES = "0123456789"

# A letter, ANY, STAR, a variable, or a set of letters.
Token = str | frozenset[str]
Pattern = Sequence[Token]
_Bindings = tuple[tuple[str, int], ...]  # each variable's first position


class LetterSets(Protocol):
    @property
    def at(self) -> Sequence[Mapping[str, int]]:
        """For each position and letter, the words that have it there."""

    @property
    def alike(self) -> Mapping[tuple[int, int], int]:
        """For two positions, the words with the same letter in both."""


def matching(pattern: Pattern, sets: LetterSets, among: int, check: Callable[[], None]) -> int:
    """The words among some that fit the pattern."""
    length = len(sets.at)
    if STAR not in pattern:
        return _placed(pattern, 0, sets, among, {}) if len(pattern) == length else 0
    head, *middle, tail = runs = _runs(pattern)
    if sum(map(len, runs)) > length:
        return 0
    end, bound = length - len(tail), dict[str, int]()
    among = _placed(tail, end, sets, _placed(head, 0, sets, among, bound), bound)

    # Each run between stars slides along the word. Ways that have reached the same place with the same
    # variables in the same positions are merged, so without variables there is only ever one way a place.
    ways = {(len(head), tuple(bound.items())): among}
    for number, run in enumerate(middle):
        last_start = end - sum(map(len, middle[number:]))
        after: dict[tuple[int, _Bindings], int] = {}
        for (earliest, bindings), bits in ways.items():
            check()
            for start in range(earliest, last_start + 1):
                bound = dict(bindings)
                if found := _placed(run, start, sets, bits, bound):
                    state = start + len(run), tuple(bound.items())
                    after[state] = after.get(state, 0) | found
        ways = after
    return union(ways.values())


def _runs(pattern: Pattern) -> list[list[Token]]:
    """The tokens between the stars."""
    runs: list[list[Token]] = [[]]
    for token in pattern:
        if token == STAR:
            runs.append([])
        else:
            runs[-1].append(token)
    return runs


def _placed(run: Pattern, start: int, sets: LetterSets, bits: int, bound: dict[str, int]) -> int:
    """The words with a run of tokens at a position. `bound` gains the position of each new variable."""
    for position, token in enumerate(run, start):
        if token == ANY or not bits:
            continue
        if not isinstance(token, str):
            bits &= union(map(sets.at[position].__getitem__, token))
        elif token not in VARIABLES:
            bits &= sets.at[position][token]
        elif token in bound:
            bits &= sets.alike[bound[token], position]
        else:
            bits &= ~union(sets.alike[other, position] for other in bound.values())
            bound[token] = position
    return bits
