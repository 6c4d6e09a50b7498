"""Everything that follows from the keys alone. `build` writes it, and `verify` derives it again to compare."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.store.format import EDGE_MOVES, OFFENSIVE, VOCAB_RARITY

Numbers = NDArray[np.int64]
Pairs = NDArray[np.int32]  # two rows: from, to
Row = tuple[Any, ...]

_NO_PAIRS: Pairs = np.zeros((2, 0), np.int32)


class Derived(NamedTuple):
    """What follows from the sorted keys of one length."""

    length: int
    ids: range
    keys: list[str]
    signatures: list[str]
    components: list[int]
    prefixes: Iterator[Row]
    edges: Iterator[Row]
    bitsets: Iterator[Row]


def derive(shelves: Iterable[list[str]]) -> Iterator[Derived]:
    """Given the sorted keys of each length, shortest first."""
    waiting = None  # a shelf's insertions are known only when the next is seen
    for keys in shelves:
        shelf = _Shelf(keys, waiting)
        if waiting:
            yield waiting.derived(insertions=shelf.deletions[::-1])
        waiting = shelf
    if waiting:
        yield waiting.derived(insertions=_NO_PAIRS)


def bitset_rows(length: int, sets: Iterable[tuple[str, ArrayLike]]) -> Iterator[Row]:
    """Rows of `bitsets`, from each set's name and one truth value a word. Empty sets get no row."""
    for name, truths in sets:
        packed = np.packbits(np.asarray(truths, bool), bitorder="little").tobytes().rstrip(b"\0")
        if packed:
            yield length, name, zlib.compress(packed, 1)


def scope_sets(ids: range, words: Sequence[Row], entries: Sequence[Row]) -> Iterator[tuple[str, ArrayLike]]:
    """The sets that scopes are made of, from a shelf's rows of `words` and `entries`."""
    rarities, flags = np.array([row[7] for row in words]), np.array([row[9] for row in words])
    for vocab, most in VOCAB_RARITY.items():
        yield vocab, rarities <= most
    yield "offensive", flags & OFFENSIVE
    word_ids, dictionary_ids, proper = np.fromiter(chain.from_iterable(entries), np.int64).reshape(-1, 3).T
    for number in np.unique(dictionary_ids).tolist():
        for is_name, kind in enumerate(("word", "name")):
            held = np.zeros(len(ids), bool)
            held[word_ids[(dictionary_ids == number) & (proper == is_name)] - ids.start] = True
            yield f"{kind} {number}", held


class _Shelf:
    def __init__(self, keys: list[str], shorter: "_Shelf | None") -> None:
        self.keys = keys
        self.length = len(keys[0])
        first = shorter.ids.stop if shorter else 1
        self.ids: range = range(first, first + len(keys))
        self.strings = np.array(keys, f"U{self.length}")
        self.codes = self.strings.view(np.uint32).reshape(len(keys), self.length)
        substitutions, deletions = [_NO_PAIRS], [_NO_PAIRS]
        for position in range(self.length):
            # Words are one substitution apart if they are the same without this position.
            stems = _strings(np.delete(self.codes, position, axis=1))
            order = np.argsort(stems, kind="stable")
            stems, ids = stems[order], (order + first).astype(np.int32)
            substitutions += _pairs_of_equals(stems, ids, so_far=sum(pairs.shape[1] for pairs in substitutions))
            if shorter and shorter.length == self.length - 1:
                places = np.searchsorted(shorter.strings, stems).clip(max=len(shorter.keys) - 1)
                found = shorter.strings[places] == stems
                deletions.append(np.array([ids[found], places[found] + shorter.ids.start], np.int32))
        self.substitutions: Pairs = np.hstack(substitutions)
        self.deletions: Pairs = np.hstack(deletions)

    def derived(self, insertions: Pairs) -> Derived:
        return Derived(
            self.length,
            self.ids,
            self.keys,
            _strings(np.sort(self.codes, axis=1)).tolist(),
            self._components().tolist(),
            self._prefixes(),
            self._edges([np.hstack([self.substitutions, self.substitutions[::-1]]), insertions, self.deletions]),
            bitset_rows(self.length, self._letter_sets()),
        )

    def _components(self) -> Numbers:
        """For each word, the lowest id that substitutions can reach from it."""
        one, other = self.substitutions - self.ids.start
        lowest = np.arange(len(self.keys))
        while (lowest[one] != lowest[other]).any():
            ends = lowest[one], lowest[other]
            np.minimum.at(lowest, np.maximum(*ends), np.minimum(*ends))
            while (lowest != lowest[lowest]).any():
                lowest = lowest[lowest]
        return lowest + self.ids.start

    def _prefixes(self) -> Iterator[Row]:
        """The empty prefix, and each that two or more words share."""
        shared = (self.codes[1:] != self.codes[:-1]).argmax(axis=1)  # letters in common with the word before
        count, first = len(self.keys), self.ids.start
        rows: list[Row] = []
        bounds = np.array([0, count])
        for depth in range(self.length):
            branches = np.concatenate([[0], np.flatnonzero(shared <= depth) + 1, [count]])
            letters = self.codes[branches[:-1], depth].tobytes().decode("utf-32")
            wanted = np.flatnonzero(np.diff(bounds) > (1 if depth else 0))
            starts, stops = bounds[wanted], bounds[wanted + 1]
            spans = zip(
                np.searchsorted(branches, starts).tolist(),
                np.searchsorted(branches, stops).tolist(),
                strict=True,
            )
            rows += zip(
                repeat(self.length),
                [self.keys[start][:depth] for start in starts.tolist()],
                (starts + first).tolist(),
                (stops + first - 1).tolist(),
                [letters[start:stop] for start, stop in spans],
            )
            bounds = branches
        rows.sort()
        yield from rows

    @staticmethod
    def _edges(by_move: Sequence[Pairs]) -> Iterator[Row]:
        """Rows of `edges` in the table's own order, each once: dropping either o of "good" is one edge."""
        moves = len(EDGE_MOVES)
        packed = np.sort(
            np.concatenate([(a.astype(np.int64) * moves + move) << 32 | b for move, (a, b) in enumerate(by_move)])
        )
        packed = packed[np.diff(packed, prepend=-1) != 0]
        for start in range(0, len(packed), 1 << 18):
            some = packed[start : start + (1 << 18)]
            words, move = np.divmod(some >> 32, moves)
            yield from zip(words.tolist(), move.tolist(), (some & 0xFFFFFFFF).tolist(), strict=True)

    def _letter_sets(self) -> Iterator[tuple[str, ArrayLike]]:
        columns = np.ascontiguousarray(self.codes.T)
        for position, column in enumerate(columns):
            for code in np.unique(column).tolist():
                yield f"at {position} {chr(code)}", column == code
        for code in np.unique(columns).tolist():
            counts = (columns == code).sum(axis=0, dtype=np.uint8)
            for count in range(1, int(counts.max()) + 1):
                yield f"has {count} {chr(code)}", counts >= count


def _strings(codes: NDArray[np.uint32]) -> NDArray[np.str_]:
    """Each row of code points as one string."""
    count, length = codes.shape
    return np.ascontiguousarray(codes).view(f"U{length}").reshape(count) if length else np.zeros(count, "U1")


def _pairs_of_equals(stems: NDArray[np.str_], ids: NDArray[np.int32], so_far: int) -> list[Pairs]:
    """Each pair of ids whose stems, which are sorted, are equal."""
    groups = np.concatenate([[0], np.cumsum(stems[1:] != stems[:-1])])
    sizes = np.bincount(groups)
    if 2 * so_far + int((sizes * (sizes - 1)).sum()) > limits.EDGES_OF_A_LENGTH:
        raise BadInput(
            f"Words of one length have over {limits.EDGES_OF_A_LENGTH:,} edges, which is the limit. "
            "Check that the list holds words rather than every string of letters."
        )
    groups = np.append(groups, -1)
    pairs, places, gap = [], np.arange(len(ids)), 1
    while len(places := places[groups[places] == groups[places + gap]]):
        pairs.append(np.array([ids[places], ids[places + gap]]))
        gap += 1
    return pairs
