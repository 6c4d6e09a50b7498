"""Checking that an index is whole, and that all it derives from `words` still agrees with them."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from wordindex.ingest.derive import Derived, Row, bitset_rows, derive, scope_sets
from wordindex.store.format import vocab_of
from wordindex.store.reader import Reader


class Verdict(NamedTuple):
    ok: bool
    problems: list[str]


def verify(reader: Reader) -> Verdict:
    problems = list(reader.faults())
    if not any(problem.startswith("SQLite") for problem in problems):
        try:
            problems += _disagreements(reader)
        except (TypeError, ValueError, LookupError, zlib.error) as error:
            problems.append(f"a table holds a value that wordindex never writes ({error})")
    return Verdict(not problems, problems)


def _disagreements(reader: Reader) -> Iterator[str]:
    keys = (reader.keys(length) for length in range(1, reader.longest + 1))
    counts = dict.fromkeys(("words", "prefixes", "edges", "bitsets"), 0)
    for shelf in derive(filter(None, keys)):
        lengths = range(shelf.length, shelf.length + 1)
        words = reader.rows_between("words", "id", shelf.ids)
        entries = reader.rows_between("entries", "word_id", shelf.ids)
        if not _words_agree(shelf, words, reader) or len({row[0] for row in entries}) != len(words):
            yield f"words of length {shelf.length} are out of order, or have wrong or missing values"
            return
        counts["words"] += len(words)
        bitsets = chain(shelf.bitsets, bitset_rows(shelf.length, scope_sets(shelf.ids, words, entries)))
        for table, stored, derived in (
            ("prefixes", reader.rows_between("prefixes", "length", lengths), list(shelf.prefixes)),
            ("edges", reader.rows_between("edges", "word_id", shelf.ids), list(shelf.edges)),
            ("bitsets", _unpacked(reader.rows_between("bitsets", "length", lengths)), _unpacked(bitsets)),
        ):
            counts[table] += len(stored)
            if sorted(stored) != sorted(derived):
                yield f"{table} does not agree with the words of length {shelf.length}"
    if counts["words"] != reader.settings["report"]["words"]:
        yield "words has gained or lost rows since it was built"
    yield from (f"{table} has rows for no word" for table, count in counts.items() if reader.row_count(table) != count)


def _words_agree(shelf: Derived, words: list[Row], reader: Reader) -> bool:
    derived = zip(shelf.ids, shelf.keys, shelf.signatures, shelf.components, strict=True)
    return [(row[0], row[1], row[5], row[10]) for row in words] == list(derived) and all(
        length == len(key) and score == reader.alphabet.score(key) and vocab == vocab_of(rarity)
        for _, key, _, _, length, _, score, rarity, vocab, _, _ in words
    )


def _unpacked(bitsets: Iterable[Row]) -> list[Row]:
    """Builds of zlib differ in what they write, so compare what it stands for."""
    return [(name, zlib.decompress(bits)) for _, name, bits in bitsets]
