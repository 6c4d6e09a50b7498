"""Reading an index, through `sqlite3` alone so that a query starts quickly."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from sys import intern
from threading import Lock
from typing import Any, NamedTuple

from wordindex.alphabet import Alphabet, Rules
from wordindex.errors import BadIndex
from wordindex.store import format


class Word(NamedTuple):
    id: int
    key: str
    spelling: str
    variants: tuple[str, ...] | None  # the key's other spellings
    score: int | None
    rarity: float
    flags: int
    component: int


class Dictionary(NamedTuple):
    id: int
    name: str
    path: str | None  # None for the built-in dictionary and standard input
    checksum: str
    stamp: str | None  # the file's size and time when it was read
    options: str
    words: int
    ranked: bool  # whether it says how well known its words are


class Definition(NamedTuple):
    text: str
    base: str | None  # the word that this one is an inflected form of
    clue: str | None  # what to print in a puzzle, where the text itself will not do


_WORD = "SELECT w.id, w.key, w.spelling, w.variants, w.score, w.rarity, w.flags, w.component FROM"
_BATCH = 900  # parameters in one statement

WORDS_BY_KEY = f"{_WORD} words w WHERE w.key IN ({{}})"
WORDS_BY_ID = f"{_WORD} words w WHERE w.id IN ({{}}) ORDER BY w.id"
WORDS_BY_SIGNATURE = f"{_WORD} signatures s CROSS JOIN words w ON w.id = s.word_id WHERE s.signature IN ({{}})"
NEIGHBOURS = (
    "SELECT e.move, n.id, n.key FROM words w CROSS JOIN edges e ON e.word_id = w.id "
    "CROSS JOIN words n ON n.id = e.neighbour_id WHERE w.key = ?"
)


class Reader:
    """One connection, shared between threads. It goes on reading the same file after a rebuild."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if (found := format.format_of(path)) < format.FORMAT:
            raise BadIndex(f"{path} is in an older format ({found}). Run `wordindex upgrade --db {path}`.")
        self._lock = Lock()
        self._connection = format.connect(path)
        try:
            self.settings = {name: json.loads(value) for name, value in self._rows("SELECT * FROM settings")}
            self.alphabet = Alphabet(Rules(**self.settings["alphabet"]))
            self.dictionaries = [Dictionary(*row) for row in self._rows("SELECT * FROM dictionaries")]
            self.longest: int = self._rows("SELECT length FROM words ORDER BY id DESC LIMIT 1")[0][0]
        except (ValueError, LookupError, TypeError) as error:
            raise format.damaged(path, error) from None

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def __del__(self) -> None:
        if hasattr(self, "_connection"):
            self._connection.close()

    def words_by_key(self, keys: Sequence[str]) -> list[Word]:
        return self._words_in(WORDS_BY_KEY, keys)

    def words_by_id(self, ids: Sequence[int]) -> list[Word]:
        return self._words_in(WORDS_BY_ID, ids)

    def words_by_signature(self, signatures: Sequence[str]) -> list[Word]:
        return self._words_in(WORDS_BY_SIGNATURE, signatures)

    def words_between(self, ids: range) -> list[Word]:
        return _words(self._rows(f"{_WORD} words w WHERE w.id >= ? AND w.id < ?", (ids.start, ids.stop)))

    def prefix(self, length: int, prefix: str) -> tuple[range, str] | None:
        """The ids of the words with a prefix and the letters that follow it, if it has a row."""
        query = "SELECT first_id, last_id, next_letters FROM prefixes WHERE length = ? AND prefix = ?"
        rows = self._rows(query, (length, prefix))
        return (range(rows[0][0], rows[0][1] + 1), rows[0][2]) if rows else None

    def bitset(self, length: int, name: str) -> int:
        rows = self._rows("SELECT bits FROM bitsets WHERE length = ? AND name = ?", (length, name))
        try:
            return int.from_bytes(zlib.decompress(rows[0][0]), "little") if rows else 0
        except (zlib.error, TypeError) as error:
            raise format.damaged(self.path, error) from None

    def neighbours(self, key: str) -> list[tuple[int, int, str]]:
        """The move, id and key of each edge from a word."""
        return self._rows(NEIGHBOURS, (key,))

    def edges(self, ids: range, move: int) -> list[tuple[int, list[int]]]:
        """Each word among the ids that has edges of one move, with its neighbours' ids."""
        query = (
            "SELECT word_id, group_concat(neighbour_id) FROM edges "
            "WHERE word_id >= ? AND word_id < ? AND move = ? GROUP BY word_id"
        )
        rows = self._rows(query, (ids.start, ids.stop, move))
        return [(word_id, list(map(int, others.split(",")))) for word_id, others in rows]

    def entries(self, word: Word) -> list[tuple[int, bool]]:
        """The id of each dictionary that holds a word, and whether only as a proper noun."""
        return self._rows("SELECT dictionary_id, proper FROM entries WHERE word_id = ?", (word.id,))

    def definition(self, word: Word) -> Definition | None:
        rows = self._rows("SELECT definition, base, clue FROM definitions WHERE word_id = ?", (word.id,))
        return Definition(*rows[0]) if rows else None

    def inflected(self, ids: range) -> set[int]:
        query = "SELECT word_id FROM definitions WHERE word_id >= ? AND word_id < ? AND base IS NOT NULL"
        return {word_id for (word_id,) in self._rows(query, (ids.start, ids.stop))}

    def relations(self, ids: range) -> list[tuple[str, str, str]]:
        """Pairs of keys that are opposites or synonyms, and which."""
        query = (
            "SELECT w.key, o.key, r.relation FROM relations r JOIN words w ON w.id = r.word_id "
            "JOIN words o ON o.id = r.other_id WHERE r.word_id >= ? AND r.word_id < ?"
        )
        return self._rows(query, (ids.start, ids.stop))

    def size(self) -> int:
        return int(self._rows("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0])

    def row_count(self, table: str) -> int:
        return int(self._rows(f"SELECT count(*) FROM {table}")[0][0])

    def keys(self, length: int) -> list[str]:
        """The sorted keys of one length, by a scan that trusts no other table, for `verify`."""
        return sorted(key for (key,) in self._rows("SELECT key FROM words WHERE length = ?", (length,)))

    def rows_between(self, table: str, column: str, values: range) -> list[Any]:
        """A table's whole rows, for `verify`."""
        query = f"SELECT * FROM {table} WHERE {column} >= ? AND {column} < ?"
        return self._rows(query, (values.start, values.stop))

    def faults(self) -> Iterator[str]:
        """What SQLite itself can find wrong with the file."""
        yield from (f"SQLite: {fault}" for (fault,) in self._rows("PRAGMA integrity_check(5)") if fault != "ok")
        for (table,) in self._rows('SELECT DISTINCT "table" FROM pragma_foreign_key_check'):
            yield f"{table} refers to rows that are missing"
        query = "SELECT count(*) FROM signatures s JOIN words w ON w.id = s.word_id AND w.signature = s.signature"
        if not self._rows(query)[0][0] == self.row_count("signatures") == self.row_count("words"):
            yield "signatures does not agree with words"

    def _words_in(self, query: str, values: Sequence[object]) -> list[Word]:
        batches = (values[start : start + _BATCH] for start in range(0, len(values), _BATCH))
        return _words(row for some in batches for row in self._rows(query.format(",".join("?" * len(some))), some))

    def _rows(self, query: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            try:
                return self._connection.execute(query, parameters).fetchall()
            except sqlite3.ProgrammingError:
                raise BadIndex("This index is closed. Read lazy results inside its `with` block.") from None
            except sqlite3.DatabaseError as error:
                raise format.damaged(self.path, error) from None


def _words(rows: Iterable[Any]) -> list[Word]:
    # Interned keys let sets and dictionaries compare them by identity.
    words = []
    for word_id, key, spelling, variants, score, rarity, flags, component in rows:
        key = intern(key)
        spelling = key if spelling == key else spelling
        variants = variants and tuple(json.loads(variants))
        words.append(tuple.__new__(Word, (word_id, key, spelling, variants, score, rarity, flags, component)))
    return words
