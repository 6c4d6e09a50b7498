"""Writing cleaned lists into the tables of a new index."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress, repeat
from typing import TYPE_CHECKING

from wordindex.alphabet import Alphabet
from wordindex.ingest.builtin import Annotations
from wordindex.ingest.clean import Words
from wordindex.ingest.derive import Derived, bitsets, derive
from wordindex.lexicon.packing import every_pack
from wordindex.memo import Memo
from wordindex.options import Progress
from wordindex.store.format import OFFENSIVE, PROPER, UNRANKED, vocab_of
from wordindex.store.tables import EntryColumns, ShelfColumns, WordColumns

if TYPE_CHECKING:
    from wordindex.store.writer import Writer


def write_words(
    writer: "Writer", lists: Sequence[Words], alphabet: Alphabet, annotations: Annotations, progress: Progress
) -> int:
    """Fill every table that is about words, and say how many there are. Dictionary n is `lists[n - 1]`."""
    merged = lists[0] if len(lists) == 1 else _merge(lists)
    by_length = defaultdict(list)
    for key in merged.spellings:
        by_length[len(key)].append(key)
    total = len(merged.spellings)
    pairs = list(annotations.relations(among=merged.spellings))
    ids = dict.fromkeys(key for pair in pairs for key in pair[:2])

    def written_shelves() -> Iterator[ShelfColumns]:
        for shelf in derive((sorted(by_length.pop(length)) for length in sorted(by_length)), alphabet):
            progress("Indexing words", shelf.ids.start, total)
            words, entries = _word_columns(shelf, merged, annotations), _entry_columns(shelf, lists)
            sets = bitsets(shelf, words, entries)
            writer.add("words", words)
            writer.add("entries", entries)
            writer.add("bitsets", [[shelf.length] * len(sets), list(sets), list(map(_compressed, sets.values()))])
            writer.add("prefixes", shelf.prefixes)
            writer.add("edges", shelf.edges)
            writer.add("definitions", _definition_columns(shelf, merged, lists, annotations))
            ids.update(compress(zip(shelf.keys, shelf.ids, strict=True), map(ids.__contains__, shelf.keys)))
            yield ShelfColumns(shelf.length, shelf.ids, words, shelf.prefixes, shelf.edges)

    writer.replace_packs(every_pack(written_shelves(), alphabet))
    progress("Sorting signatures", total, total)
    relations = {(ids[one], ids[other]): kind for one, other, kind in pairs}
    writer.add_rows("relations", [(*pair, kind) for pair, kind in relations.items()])
    writer.add_signatures()
    return total


def _merge(lists: Sequence[Words]) -> Words:
    merged = Words()
    for words in lists:
        for key, spelling in words.spellings.items():
            merged.add(key, spelling, key in words.names)
        for key, variants in words.variants.items():
            for spelling in variants:
                merged.add(key, spelling, key in words.names)
        merged.definitions = words.definitions | merged.definitions
    for words in lists:
        for key, rarity in words.rarities.items():
            if key not in words.names or key in merged.names:  # a famous name does not make a word common
                merged.rank(key, rarity)
    return merged


def _word_columns(shelf: Derived, merged: Words, annotations: Annotations) -> WordColumns:
    keys, variants, names, offensive = shelf.keys, merged.variants, merged.names, annotations.offensive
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
        flags=[PROPER * (key in names) + OFFENSIVE * (key in offensive) for key in keys],
        components=shelf.components,
    )


def _entry_columns(shelf: Derived, lists: Sequence[Words]) -> EntryColumns:
    ids, numbers, proper = list[int](), list[int](), list[int]()
    for number, words in enumerate(lists, 1):
        held = [len(lists) == 1 or key in words.spellings for key in shelf.keys]
        ids += compress(shelf.ids, held)
        numbers += [number] * sum(held)
        proper += [1 if key in words.names else 0 for key in compress(shelf.keys, held)]
    return EntryColumns(ids, numbers, proper)


def _definition_columns(
    shelf: Derived, merged: Words, lists: Sequence[Words], annotations: Annotations
) -> list[list[int] | list[str]]:
    """A list with definitions of its own speaks for its words; the others' come from the built-in clues."""
    undefined = [words for words in lists if not words.definitions]
    definitions, bases, clues = annotations.clues(shelf.keys)
    for place, key in enumerate(shelf.keys if merged.definitions or merged.names else ()):
        if key in merged.definitions:
            definitions[place], clues[place] = merged.definitions[key], ""
        elif key in merged.names or not any(key in words.spellings for words in undefined):
            definitions[place] = ""
    return [
        list(compress(shelf.ids, definitions)),
        *(list(compress(c, definitions)) for c in (definitions, bases, clues)),
    ]


def _compressed(bits: bytes) -> bytes:
    """With a small window, since most sets are small and setting up a large one takes longer than using it."""
    compressor = zlib.compressobj(level=1, wbits=10, memLevel=4, strategy=zlib.Z_RLE)
    return compressor.compress(bits) + compressor.flush()
