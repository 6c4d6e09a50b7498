"""The tables read in bulk, to make packs from and to verify. The rows of one length's words travel as columns."""

import sqlite3
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from wordindex.store.reader import Reader
from wordindex.store.rows import Held

T = TypeVar("T")

_OF_A_WORD = "id, key, spelling, variants, length, signature, score, rarity, vocab, flags, component, frequency"


class WordColumns(NamedTuple):
    ids: Sequence[int]
    keys: Sequence[str]
    spellings: Sequence[str]
    variants: Sequence[str | None]  # JSON
    lengths: Sequence[int]
    signatures: Sequence[str]
    scores: Sequence[int | None]
    rarities: Sequence[float]
    vocabs: Sequence[str]
    flags: Sequence[int]
    components: Sequence[int]
    frequencies: Sequence[int | str | None]  # in hundredths of Zipf


class EntryColumns(NamedTuple):
    word_ids: Sequence[int]
    dictionary_ids: Sequence[int]
    proper: Sequence[int]


class PhraseColumns(NamedTuple):
    word_ids: Sequence[int] = ()
    dictionary_ids: Sequence[int] = ()
    spellings: Sequence[str] = ()
    proper: Sequence[int] = ()


class PrefixColumns(NamedTuple):
    lengths: list[int]
    prefixes: list[str]
    first_ids: list[int]
    last_ids: list[int]
    next_letters: list[str]


class EdgeColumns(NamedTuple):
    word_ids: "array[int]"
    moves: "array[int]"
    neighbour_ids: "array[int]"


class ShelfColumns(NamedTuple):
    """All that the packs of one length are made from."""

    length: int
    ids: range
    words: WordColumns
    entries: EntryColumns
    prefixes: PrefixColumns
    edges: EdgeColumns


class Tables:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def shelves(self) -> Iterator[ShelfColumns]:
        for length, ids in enumerate(self._reader.shelves()):
            if ids:
                yield ShelfColumns(
                    length, ids, self.words(ids), self.entries(ids), self.prefixes(length), self.edges(ids)
                )

    def words(self, ids: range) -> WordColumns:
        return self._columns(
            WordColumns, f"SELECT {_OF_A_WORD} FROM words WHERE id >= ? AND id < ?", (ids.start, ids.stop)
        )

    def entries(self, ids: range) -> EntryColumns:
        query = "SELECT * FROM entries WHERE word_id >= ? AND word_id < ?"
        return self._columns(EntryColumns, query, (ids.start, ids.stop))

    def phrases(self, ids: range) -> PhraseColumns:
        return PhraseColumns(*zip(*self._reader.phrases(ids), strict=True))

    def definitions(self) -> list[tuple[str, str, str]]:
        """The key, spelling and definition of each word that is defined, and not as a form of another."""
        query = "SELECT key, spelling, definition FROM definitions JOIN words ON id = word_id WHERE base IS NULL"
        return self._reader.rows(query)

    def own_definitions(self) -> dict[str, str]:
        query = """SELECT key, definition FROM word_senses JOIN words w ON w.id = word_id
            JOIN senses s ON s.id = json_extract(main, '$[0]') WHERE part IS NULL"""
        return dict(self._reader.rows(query))

    def words_of(self, dictionary: int) -> list[Held]:
        return self._held("entries", "w.spelling, variants", dictionary)

    def phrases_of(self, dictionary: int) -> list[Held]:
        return self._held("phrases", "e.spelling, NULL", dictionary)

    def listing(self, dictionary: int) -> bytes | None:
        """What a dictionary's list said, packed. An earlier release did not store that."""
        found = self._reader.rows("SELECT entries FROM listings WHERE dictionary_id = ?", (dictionary,))
        return found[0][0] if found else None

    def excluded(self, name: str) -> list[str]:
        return [word for (word,) in self._reader.rows("SELECT word FROM exclusions WHERE list = ?", (name,))]

    def _held(self, table: str, spellings: str, dictionary: int) -> list[Held]:
        rated = "SELECT rating FROM ratings r WHERE (r.word_id, r.dictionary_id) = (e.word_id, e.dictionary_id)"
        query = f"""SELECT key, {spellings}, proper, rarity, ({rated})
            FROM {table} e JOIN words w ON w.id = word_id WHERE dictionary_id = ?"""
        return list(map(Held._make, self._reader.rows(query, (dictionary,))))

    def ids(self) -> dict[str, int]:
        return dict(self._reader.rows("SELECT key, id FROM words"))

    def prefixes(self, length: int) -> PrefixColumns:
        return self._columns(PrefixColumns, "SELECT * FROM prefixes WHERE length = ? ORDER BY prefix", (length,))

    def edges(self, ids: range) -> EdgeColumns:
        query = "SELECT * FROM edges WHERE word_id >= ? AND word_id < ? ORDER BY word_id, move, neighbour_id"
        values = self._reader.read(lambda rows: array("i", chain.from_iterable(rows)), query, (ids.start, ids.stop))
        return EdgeColumns(values[0::3], values[1::3], values[2::3])

    def bitsets(self, length: int) -> dict[str, bytes]:
        """Unpacked, since builds of zlib differ in what they write."""
        rows = self._reader.rows("SELECT name, bits FROM bitsets WHERE length = ?", (length,))
        return {name: zlib.decompress(bits) for name, bits in rows}

    def keys(self, length: int) -> list[str]:
        """The sorted keys of one length, by a scan that trusts no other table."""
        return sorted(key for (key,) in self._reader.rows("SELECT key FROM words WHERE length = ?", (length,)))

    def faults(self) -> Iterator[str]:
        """What SQLite itself can find wrong with the file."""
        yield from (f"SQLite: {fault}" for (fault,) in self._reader.rows("PRAGMA integrity_check(5)") if fault != "ok")
        for (table,) in self._reader.rows('SELECT DISTINCT "table" FROM pragma_foreign_key_check'):
            yield f"{table} refers to rows that are missing"
        query = "SELECT count(*) FROM signatures s JOIN words w ON w.id = s.word_id AND w.signature = s.signature"
        if (
            not self._reader.rows(query)[0][0]
            == self._reader.row_count("signatures")
            == self._reader.row_count("words")
        ):
            yield "signatures does not agree with words"

    def _columns(self, kind: Callable[..., T], query: str, parameters: Sequence[object]) -> T:
        values, width = self._reader.read(_flattened, query, parameters)
        return kind(*(values[place::width] for place in range(width)))


def _flattened(rows: sqlite3.Cursor) -> tuple[list[Any], int]:
    return list(chain.from_iterable(rows)), len(rows.description)
