"""Everything that follows from the keys alone. `build` writes it, and `verify` derives it again to compare."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.engine.derive import EdgeRows, Keys, Pairs, TooManyEdges, bitset
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.store.format import EDGE_MOVES, KINDS, OFFENSIVE, UNFIT, VOCAB_RARITY
from wordindex.store.tables import EdgeColumns, EntryColumns, PhraseColumns, PrefixColumns, WordColumns

_SUBSTITUTE, _INSERT, _DELETE = map(EDGE_MOVES.index, ("substitute", "insert", "delete"))


class Derived(NamedTuple):
    """What follows from the sorted keys of one length."""

    length: int
    ids: range
    keys: list[str]
    signatures: list[str]
    scores: Sequence[int | None]
    components: Sequence[int]
    prefixes: PrefixColumns
    edges: EdgeColumns
    letter_sets: dict[str, bytearray]


def derive(shelves: Iterable[list[str]], alphabet: Alphabet) -> Iterator[Derived]:
    """Given the sorted keys of each length, shortest first."""
    waiting = None  # a shelf's insertions are known only when the next is seen
    for keys in shelves:
        shelf = _Shelf(keys, waiting)
        if waiting:
            yield waiting.derived(shelf.deletions, alphabet)
        waiting = shelf
    if waiting:
        yield waiting.derived(Pairs(), alphabet)


def bitsets(shelf: Derived, words: WordColumns, entries: EntryColumns, phrases: PhraseColumns) -> dict[str, bytes]:
    """A shelf's sets by name, less their trailing zeros and those that are empty."""
    listed = {name: bitset(ids, shelf.ids) for name, ids in _listed(entries, phrases).items()}
    sets = {name: bytes(bits).rstrip(b"\0") for name, bits in (shelf.letter_sets | listed).items()}
    return {name: bits for name, bits in (sets | band_bitsets(shelf.ids, words)).items() if bits}


def band_bitsets(ids: range, words: WordColumns) -> dict[str, bytes]:
    """The set of each vocab and each grade, less its trailing zeros."""
    members: dict[str, Iterable[object]] = {
        **{vocab: map(float(most).__ge__, words.rarities) for vocab, most in VOCAB_RARITY.items()},
        "unfit": map(UNFIT.__and__, words.flags),
        "offensive": map(OFFENSIVE.__and__, words.flags),
    }
    return {name: bytes(bitset(compress(ids, chosen), ids)).rstrip(b"\0") for name, chosen in members.items()}


def _listed(entries: EntryColumns, phrases: PhraseColumns) -> Mapping[str, Iterable[int]]:
    """The words that each dictionary has as each kind of entry."""
    held = defaultdict(list)
    tables: list[EntryColumns | PhraseColumns] = [entries, phrases]
    for is_phrase, rows in enumerate(tables):
        for word, number, proper in zip(rows.word_ids, rows.dictionary_ids, rows.proper, strict=True):
            held[is_phrase, proper, number].append(word)
    return {f"{KINDS[is_phrase][proper]} {number}": ids for (is_phrase, proper, number), ids in held.items()}


class _Shelf:
    def __init__(self, keys: list[str], before: "_Shelf | None") -> None:
        self.keys = keys
        self.length = len(keys[0])
        self.letters = Keys(keys)
        first = before.ids.stop if before else 1
        self.ids: range = range(first, first + len(keys))
        self._first_shorter: int = before.ids.start if before else 0
        try:
            shorter = before.letters if before and before.length == self.length - 1 else None
            self._substitutions, self.deletions = self.letters.edges(shorter, limits.EDGES_OF_A_LENGTH)
        except TooManyEdges:
            raise BadInput(
                f"Words of one length have over {limits.EDGES_OF_A_LENGTH:,} edges, which is the limit. "
                "Check that the list holds words rather than every string of letters."
            ) from None

    def derived(self, deletions_to_here: Pairs, alphabet: Alphabet) -> Derived:
        first, prefixes = self.ids.start, self.letters.prefixes(self.ids.start)
        edges = EdgeRows()
        edges.add(_SUBSTITUTE, self._substitutions, first, first, back=False)
        edges.add(_SUBSTITUTE, self._substitutions, first, first, back=True)
        edges.add(_INSERT, deletions_to_here, self.ids.stop, first, back=True)
        edges.add(_DELETE, self.deletions, first, self._first_shorter, back=False)
        at, having = self.letters.letter_sets()
        return Derived(
            self.length,
            self.ids,
            self.keys,
            self.letters.signatures(),
            self.letters.sums(alphabet.points) if alphabet.scored else [None] * len(self.keys),
            self.letters.components(self._substitutions, first),
            PrefixColumns([self.length] * len(prefixes[0]), *prefixes),
            EdgeColumns(*edges.columns()),
            {f"at {position} {letter}": bits for (position, letter), bits in at.items()}
            | {f"has {count} {letter}": bits for (count, letter), bits in having.items()},
        )
