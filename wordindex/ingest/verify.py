"""Checking that an index is whole, and that all it derives from `words` still agrees with them."""

import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordindex.ingest.derive import Derived, bitsets, derive
from wordindex.ingest.listing import Listing
from wordindex.lexicon.packing import every_pack
from wordindex.store.blobs import unpacked
from wordindex.store.format import vocab_of
from wordindex.store.reader import Reader
from wordindex.store.rows import Pack
from wordindex.store.tables import Tables, WordColumns


class Verdict(NamedTuple):
    ok: bool
    problems: list[str]


def verify(reader: Reader) -> Verdict:
    problems = list(Tables(reader).faults())
    if not any(problem.startswith("SQLite") for problem in problems):
        try:
            problems += _faults_of_tables(reader)
            problems += [] if problems else _faults_of_packs(reader)
            problems += _faults_of_listings(reader)
        except (TypeError, ValueError, LookupError, OverflowError, zlib.error) as error:
            problems.append(f"a table holds a value that wordindex never writes ({error})")
    return Verdict(not problems, problems)


def _faults_of_tables(reader: Reader) -> Iterator[str]:
    tables = Tables(reader)
    keys = (tables.keys(length) for length in range(1, reader.longest + 1))
    counts = Counter[str]()
    for shelf in derive(filter(None, keys), reader.alphabet):
        words, entries, phrases = tables.words(shelf.ids), tables.entries(shelf.ids), tables.phrases(shelf.ids)
        if not _words_agree(shelf, words) or len({*entries.word_ids, *phrases.word_ids}) != len(shelf.ids):
            yield f"words of length {shelf.length} are out of order, or have wrong or missing values"
            return
        prefixes, edges, sets = tables.prefixes(shelf.length), tables.edges(shelf.ids), tables.bitsets(shelf.length)
        counts.update(words=len(shelf.ids), prefixes=len(prefixes.prefixes), edges=len(edges.moves), bitsets=len(sets))
        for table, agrees in (
            ("prefixes", prefixes == shelf.prefixes),
            ("edges", edges == shelf.edges),
            ("bitsets", sets == bitsets(shelf, words, entries, phrases)),
        ):
            if not agrees:
                yield f"{table} does not agree with the words of length {shelf.length}"
    if counts["words"] != reader.settings["report"]["words"]:
        yield "words has gained or lost rows since it was built"
    yield from (f"{table} has rows for no word" for table, count in counts.items() if reader.row_count(table) != count)


def _words_agree(shelf: Derived, words: WordColumns) -> bool:
    return (
        (words.ids, words.keys, words.signatures) == (list(shelf.ids), shelf.keys, shelf.signatures)
        and (words.components, set(words.lengths)) == (list(shelf.components), {shelf.length})
        and words.scores == shelf.scores
        and words.vocabs == list(map(vocab_of, words.rarities))
    )


def _faults_of_packs(reader: Reader) -> list[str]:
    packs = every_pack(Tables(reader).shelves(), reader.alphabet, reader.builtin_id)
    made = [(pack.name, _holds(reader.pack(pack.name, pack.first_id), pack)) for pack in packs]
    wrong = sorted({name for name, agrees in made if not agrees})
    faults = [f"a pack of {name} is missing, or does not agree with that table" for name in wrong]
    if reader.row_count("packs") > len(made):
        faults.append("packs has rows for no word")
    return faults


def _faults_of_listings(reader: Reader) -> Iterator[str]:
    for dictionary in reader.dictionaries:
        if (stored := Tables(reader).listing(dictionary.id)) and not Listing.unpacked(stored).words:
            yield f"the stored list of {dictionary.name} is empty"


def _holds(stored: Pack | None, made: Pack) -> bool:
    """Builds of zlib differ in what they write, so packs whose bytes differ may still agree."""
    try:
        return stored is not None and (stored == made or unpacked(stored) == unpacked(made))
    except (ValueError, zlib.error):
        return False
