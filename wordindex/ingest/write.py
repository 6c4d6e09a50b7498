"""Writing cleaned lists into the tables of a new index."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, repeat

from wordindex.alphabet import Alphabet
from wordindex.ingest.builtin import Annotations
from wordindex.ingest.clean import Cleaned
from wordindex.ingest.derive import Derived, bitsets, derive
from wordindex.ingest.grading import grades_of
from wordindex.ingest.merge import Merged
from wordindex.lexicon.packing import every_pack
from wordindex.memo import Memo
from wordindex.query.request import Progress
from wordindex.store.format import PHRASE, PROPER, UNRANKED, vocab_of
from wordindex.store.tables import EntryColumns, PhraseColumns, ShelfColumns, WordColumns
from wordindex.store.writer import Writer


def write_words(
    writer: Writer,
    lists: Sequence[Cleaned],
    alphabet: Alphabet,
    annotations: Annotations,
    builtin_id: int | None,
    progress: Progress,
) -> int:
    """Fill the tables of words and their letters, and say how many there are. Dictionary n is `lists[n - 1]`."""
    merged = Merged(lists)
    grades = grades_of(merged.spellings, annotations.builtin, annotations.key) if annotations.builtin else {}
    by_length = defaultdict(list)
    for key in merged.spellings:
        by_length[len(key)].append(key)
    total = len(merged.spellings)

    def written_shelves() -> Iterator[ShelfColumns]:
        for shelf in derive((sorted(by_length.pop(length)) for length in sorted(by_length)), alphabet):
            progress("Indexing words", shelf.ids.start, total)
            words, entries = _word_columns(shelf, merged, grades), _entry_columns(shelf, lists)
            phrases = _phrase_columns(shelf, lists)
            sets = bitsets(shelf, words, entries, phrases)
            writer.add("words", words)
            writer.add("entries", entries)
            writer.add("phrases", phrases)
            writer.add_rows("ratings", _rating_rows(shelf, lists))
            writer.add("bitsets", [[shelf.length] * len(sets), list(sets), list(map(compressed_bits, sets.values()))])
            writer.add("prefixes", shelf.prefixes)
            writer.add("edges", shelf.edges)
            yield ShelfColumns(shelf.length, shelf.ids, words, entries, shelf.prefixes, shelf.edges)

    writer.replace_packs(every_pack(written_shelves(), alphabet, builtin_id))
    progress("Sorting signatures", total, total)
    writer.add_signatures()
    return total


def _word_columns(shelf: Derived, merged: Merged, grades: Mapping[str, int]) -> WordColumns:
    keys, variants, names, phrases = shelf.keys, merged.variants, merged.names, merged.only_phrases
    rarities = list(map(merged.rarities.get, keys, repeat(UNRANKED)))
    return WordColumns(
        ids=shelf.ids,
        keys=keys,
        spellings=list(map(merged.spellings.__getitem__, keys)),
        variants=[json.dumps(variants[key], ensure_ascii=False) if key in variants else "" for key in keys],
        lengths=[shelf.length] * len(keys),
        signatures=shelf.signatures,
        scores=shelf.scores,
        rarities=rarities,
        vocabs=list(map(Memo(vocab_of).__getitem__, rarities)),
        flags=[
            (PROPER if key in names else 0) | grades.get(key, 0) | (PHRASE if key in phrases else 0) for key in keys
        ],
        components=shelf.components,
        frequencies=list(map(merged.frequencies.get, keys, repeat(""))),
    )


def _entry_columns(shelf: Derived, lists: Sequence[Cleaned]) -> EntryColumns:
    ids, numbers, proper = list[int](), list[int](), list[int]()
    for number, (words, _) in enumerate(lists, 1):
        held = list(map(words.spellings.__contains__, shelf.keys))
        ids += compress(shelf.ids, held)
        numbers += [number] * sum(held)
        proper += [1 if key in words.names else 0 for key in compress(shelf.keys, held)]
    return EntryColumns(ids, numbers, proper)


def _phrase_columns(shelf: Derived, lists: Sequence[Cleaned]) -> PhraseColumns:
    rows = [
        (word, number, spelling, int(key in phrases.names))
        for number, (_, phrases) in enumerate(lists, 1)
        if phrases.spellings
        for word, key in zip(shelf.ids, shelf.keys, strict=True)
        if key in phrases.spellings
        for spelling in phrases.all_spellings(key)
    ]
    return PhraseColumns(*zip(*rows, strict=True))


def _rating_rows(shelf: Derived, lists: Sequence[Cleaned]) -> list[tuple[int, int, int]]:
    return [
        (word, number, max(each.ratings[key] for each in both if key in each.ratings))
        for number, both in enumerate(lists, 1)
        if any(each.ratings for each in both)
        for word, key in zip(shelf.ids, shelf.keys, strict=True)
        if any(key in each.ratings for each in both)
    ]


def compressed_bits(bits: bytes) -> bytes:
    """With a small window, since most sets are small and setting up a large one takes longer than using it."""
    compressor = zlib.compressobj(level=1, wbits=10, memLevel=4, strategy=zlib.Z_RLE)
    return compressor.compress(bits) + compressor.flush()
