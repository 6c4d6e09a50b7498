"""Writing cleaned lists into the tables of a new index."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordindex.alphabet import Alphabet
from wordindex.ingest.builtin import Lore
from wordindex.ingest.clean import Words
from wordindex.ingest.derive import Derived, Row, bitset_rows, derive, scope_sets
from wordindex.memo import Memo
from wordindex.options import Progress
from wordindex.store.format import OFFENSIVE, PROPER, UNRANKED, vocab_of
from wordindex.store.writer import Writer


def write_words(writer: Writer, lists: Sequence[Words], alphabet: Alphabet, lore: Lore, progress: Progress) -> int:
    """Fill every table that is about words, and say how many there are. Dictionary n is `lists[n - 1]`."""
    merged = lists[0] if len(lists) == 1 else _merge(lists)
    by_length = defaultdict(list)
    for key in merged.spellings:
        by_length[len(key)].append(key)
    total = len(merged.spellings)
    # A list with definitions of its own speaks for its words; the others' come from the built-in clues.
    undefined = [words for words in lists if not words.definitions]
    pairs = list(lore.relations(among=merged.spellings))
    ids = dict.fromkeys(key for pair in pairs for key in pair[:2])
    for shelf in derive(sorted(by_length.pop(length)) for length in sorted(by_length)):
        progress("Indexing words", shelf.ids.start, total)
        words, entries = _word_rows(shelf, merged, alphabet, lore), _entry_rows(shelf, lists)
        writer.add("words", words)
        writer.add("entries", entries)
        writer.add("bitsets", bitset_rows(shelf.length, scope_sets(shelf.ids, words, entries)))
        del words, entries
        writer.add("bitsets", shelf.bitsets)
        writer.add("prefixes", shelf.prefixes)
        writer.add("edges", shelf.edges)
        writer.add("definitions", _definition_rows(shelf, merged, undefined, lore))
        ids.update({key: word_id for word_id, key in zip(shelf.ids, shelf.keys, strict=True) if key in ids})
    progress("Sorting signatures", total, total)
    writer.add(
        "relations",
        {(ids[one], ids[other]): (ids[one], ids[other], kind) for one, other, kind in pairs}.values(),
    )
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


def _word_rows(shelf: Derived, merged: Words, alphabet: Alphabet, lore: Lore) -> list[Row]:
    keys = shelf.keys
    rarities = [merged.rarities.get(key, UNRANKED) for key in keys]
    variants = merged.variants
    return list(
        zip(
            shelf.ids,
            keys,
            map(merged.spellings.__getitem__, keys),
            [json.dumps(variants[key], ensure_ascii=False) if key in variants else None for key in keys],
            [shelf.length] * len(keys),
            shelf.signatures,
            map(alphabet.score, keys),
            rarities,
            map(Memo(vocab_of).__getitem__, rarities),
            [PROPER * (key in merged.names) + OFFENSIVE * (key in lore.offensive) for key in keys],
            shelf.components,
            strict=True,
        )
    )


def _entry_rows(shelf: Derived, lists: Sequence[Words]) -> list[Row]:
    return sorted(
        (word_id, number, int(key in words.names))
        for number, words in enumerate(lists, 1)
        for word_id, key in zip(shelf.ids, shelf.keys, strict=True)
        if key in words.spellings
    )


def _definition_rows(shelf: Derived, merged: Words, undefined: Sequence[Words], lore: Lore) -> Iterator[Row]:
    everywhere = any(words is merged for words in undefined)
    for word_id, key in zip(shelf.ids, shelf.keys, strict=True):
        clue = lore.clue(key)
        if key in merged.definitions:
            yield word_id, merged.definitions[key], clue and clue[1], None
        elif clue and key not in merged.names and (everywhere or any(key in words.spellings for words in undefined)):
            yield word_id, *clue
