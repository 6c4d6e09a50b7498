"""The words of one length that fit a pattern. Each token narrows a mask of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import product
from operator import or_
from typing import Protocol

from wordindex.engine.arrays import Mask

ANY, STAR = "?", "*"
VARIABLES = "0123456789"

# A letter, ANY, STAR, a variable, or a set of letters.
Token = str | frozenset[str]
Pattern = Sequence[Token]
_Bindings = tuple[tuple[str, int], ...]  # each variable's first position
_NONE, _ONE = Mask(0, 1), Mask.of(range(1), b"\1")


class LetterSets(Protocol):
    @property
    def at(self) -> Sequence[Mapping[str, Mask]]:
        """For each position and letter, the words that have it there."""

    @property
    def alike(self) -> Mapping[tuple[int, int], Mask]:
        """For two positions, the words with the same letter in both."""


def matching(pattern: Pattern, sets: LetterSets, among: Mask, check: Callable[[], None]) -> Mask:
    """The words among some that fit the pattern."""
    if STAR in pattern:
        return _with_stars(pattern, sets, among, check)
    return _placed(pattern, 0, sets, among, {}) if len(pattern) == len(sets.at) else among - among


def _with_stars(pattern: Pattern, sets: LetterSets, among: Mask, check: Callable[[], None]) -> Mask:
    length = len(sets.at)
    head, *middle, tail = runs = _runs(pattern)
    if sum(map(len, runs)) > length:
        return among - among
    end, bound = length - len(tail), dict[str, int]()
    among = _placed(tail, end, sets, _placed(head, 0, sets, among, bound), bound)

    # Each run between stars slides along the word. Ways that have reached the same place with the same
    # variables in the same positions are merged, so without variables there is only ever one way a place.
    ways = {(len(head), tuple(bound.items())): among}
    for number, run in enumerate(middle):
        last_start = end - sum(map(len, middle[number:]))
        after: dict[tuple[int, _Bindings], Mask] = {}
        for (earliest, bindings), words in ways.items():
            check()
            for start in range(earliest, last_start + 1):
                bound = dict(bindings)
                if found := _placed(run, start, sets, words, bound):
                    state = start + len(run), tuple(bound.items())
                    after[state] = after[state] | found if state in after else found
        ways = after
    return union(ways.values(), among)


def fits(pattern: Pattern, key: str, check: Callable[[], None]) -> bool:
    """Whether one string fits the pattern."""
    return bool(matching(pattern, _OneString(key), _ONE, check))


class _OneString:
    def __init__(self, key: str) -> None:
        self._key = key
        self.at = [defaultdict(lambda: _NONE, {letter: _ONE}) for letter in key]

    @property
    def alike(self) -> Mapping[tuple[int, int], Mask]:
        pairs = product(enumerate(self._key), repeat=2)
        return {(one, other): _ONE if a == b else _NONE for (one, a), (other, b) in pairs}


def _runs(pattern: Pattern) -> list[list[Token]]:
    """The tokens between the stars."""
    runs: list[list[Token]] = [[]]
    for token in pattern:
        if token == STAR:
            runs.append([])
        else:
            runs[len(runs) - 1].append(token)
    return runs


def _placed(run: Pattern, start: int, sets: LetterSets, words: Mask, bound: dict[str, int]) -> Mask:
    """The words with a run of tokens at a position. `bound` gains the position of each new variable."""
    required = []
    for position in range(start, start + len(run)):
        token = run[position - start]
        if token == ANY:
            continue
        if not isinstance(token, str):
            required.append(union(map(sets.at[position].__getitem__, token), words))
        elif token not in VARIABLES:
            required.append(sets.at[position][token])
        elif token in bound:
            required.append(sets.alike[bound[token], position])
        else:
            words -= union([sets.alike[other, position] for other in bound.values()], words)
            bound[token] = position
    return words.within(required)


def union(masks: Iterable[Mask], like: Mask) -> Mask:
    """The words in any of some masks, which cover the same ids as another."""
    return reduce(or_, masks, Mask(like.first, like.stop))


def in_at_least(needed: int, masks: Sequence[Mask], among: Mask) -> Mask:
    """The words among some that are in so many of the masks, or more."""
    reached = [among] + [among - among] * min(needed, len(masks) + 1)
    for seen, mask in enumerate(masks):
        for tally in range(min(seen + 1, needed), 0, -1):
            reached[tally] |= reached[tally - 1] & mask
    return reached.pop()
