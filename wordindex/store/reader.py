"""Reading an index, through `sqlite3` alone so that a query starts quickly."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from wordindex.alphabet import Alphabet, Rules
from wordindex.errors import BadIndex, BadInput
from wordindex.store import format
from wordindex.store.forks import ForkSafeLock
from wordindex.store.rows import Definition, Dictionary, EditRow, Pack

T = TypeVar("T")


def checksum_of(value: object) -> int:
    return zlib.crc32(json.dumps(value).encode())


class Reader:
    """One connection to an index in the current format, shared between threads.

    It goes on reading the same file after a rebuild. That is `file`, which may be a migrated copy of `path`.
    """

    def __init__(self, path: Path, file: Path | None = None) -> None:
        self.path, self.file = path, file or path
        format.require_whole(self.file)
        self._guard = ForkSafeLock()
        self._lock, self._is_closed = self._guard.lock, False
        with self._lock:
            self._connection = format.connect(self.file)
        status = self.file.stat()
        self.identity = f"{status.st_dev} {status.st_ino}"
        if format.known_format(path, self.rows(format.REVISION)[0][0]) < format.FORMAT:
            self.close()
            raise format.OlderFormat(f"{path} is in an older format. Run `wordindex upgrade --db {path}`.")
        with self.blamed():
            self.settings = {name: json.loads(value) for name, value in self.rows("SELECT * FROM settings")}
            self.alphabet = Alphabet(Rules(**self.settings["alphabet"]))
            self.dictionaries = [Dictionary(*row) for row in self.rows("SELECT * FROM dictionaries")]
            self.ranked = bool(self.alphabet.rules.frequencies) or any(each.ranked for each in self.dictionaries)
            if not self.settings["recipe"].keys() >= {"lists", "options", "fingerprint"}:
                raise ValueError("its recipe lacks a part")
            if self.settings.get("alphabet checksum") not in (None, checksum_of(self.settings["alphabet"])):
                raise ValueError("its alphabet fails its checksum")
            self.rated = [each.id for each in self.dictionaries if each.name in self.settings.get("rated", ())]
            lists = self.settings["recipe"]["lists"]
            self.lists = self.dictionaries[: len(lists)]  # all but the one that holds the user's added words
            self.builtin_id = lists.index(format.BUILTIN) + 1 if format.BUILTIN in lists else None
            self.is_english = self.alphabet.rules.builtin or self.builtin_id is not None
            self.last_id, self.longest = map(int, self.rows("SELECT id, length FROM words ORDER BY id DESC LIMIT 1")[0])
            if not 0 < self.longest <= format.WORD_LETTERS:
                raise ValueError("a word has an impossible length")

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._connection.close()

    def require_open(self) -> None:
        if self._is_closed:
            raise BadIndex("This index is closed. Read lazy results inside its `with` block.")

    def copy_to(self, path: Path) -> None:
        with self._lock, closing(sqlite3.connect(path)) as copy:
            try:
                self._connection.backup(copy)
            except sqlite3.Error as error:
                raise BadIndex(f"{self.path} has been replaced ({error}). Open it again.") from None

    def __del__(self) -> None:
        if hasattr(self, "_connection"):
            self._connection.close()

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Around code that takes in what was read: if that is not as wordindex writes it, the index is damaged."""
        try:
            yield
        except (ValueError, LookupError, TypeError, OverflowError, zlib.error) as error:
            raise format.damaged(self.path, error) from None

    def dictionary_named(self, name: str) -> Dictionary:
        for dictionary in self.dictionaries:
            if dictionary.name.casefold() in (name.casefold(), Path(name).name.casefold().split(".")[0]):
                return dictionary
        names = ", ".join(dictionary.name for dictionary in self.dictionaries)
        raise BadInput(f"The index has no dictionary named {name!r}. Choose from {names}.")

    def shelves(self) -> list[range]:
        """The ids of the words of each length, from 0 to the longest."""
        lengths = ",".join(map(str, range(self.longest + 1)))
        query = f"SELECT length, last_id FROM prefixes WHERE length IN ({lengths}) AND prefix = ''"
        last_ids, shelves = dict(self.rows(query)), [range(1, 1)]
        with self.blamed():
            for length in range(1, self.longest + 1):
                shelves.append(range(shelves[-1].stop, last_ids.get(length, shelves[-1].stop - 1) + 1))
            if any(ids.stop < ids.start for ids in shelves) or shelves[-1].stop != self.last_id + 1:
                raise ValueError("prefixes do not agree with words")
        return shelves

    def pack(self, name: str, first_id: int) -> Pack | None:
        found = self.rows("SELECT * FROM packs WHERE name = ? AND first_id = ?", (name, first_id))
        return Pack(*found[0]) if found else None

    def bitset(self, length: int, name: str) -> bytes:
        found = self.rows("SELECT bits FROM bitsets WHERE length = ? AND name = ?", (length, name))
        return self.bits_of(found[0][0]) if found else b""

    def bits_of(self, compressed: bytes) -> bytes:
        try:
            return zlib.decompress(compressed)
        except (zlib.error, TypeError) as error:
            raise format.damaged(self.path, error) from None

    def bitsets_under(self, length: int, prefix: str) -> dict[str, bytes]:
        """The sets whose names start with a prefix and a space, still compressed, by the rest of their names."""
        query = "SELECT name, bits FROM bitsets WHERE length = ? AND name > ? AND name < ?"
        return {name[len(prefix) + 1 :]: bits for name, bits in self.rows(query, (length, f"{prefix} ", f"{prefix}!"))}

    def entries(self, word: int) -> list[tuple[int, bool]]:
        """The id of each dictionary that holds a word, and whether only as a proper noun."""
        return self.rows("SELECT dictionary_id, proper FROM entries WHERE word_id = ?", (word,))

    def phrases(self, ids: range) -> list[tuple[int, int, str, bool]]:
        """Each phrase's word, dictionary and spelling, and whether it is a name."""
        query = "SELECT * FROM phrases WHERE word_id >= ? AND word_id < ?"
        return self.rows(query, (ids.start, ids.stop))

    def ratings(self, ids: range, dictionaries: Sequence[int]) -> dict[int, int]:
        """Each word's rating in the last of some dictionaries that rates it."""
        query = f"""SELECT word_id, rating FROM ratings WHERE word_id >= ? AND word_id < ?
            AND dictionary_id IN ({",".join(map(str, dictionaries))}) ORDER BY word_id, dictionary_id"""
        return self.read(dict, query, (ids.start, ids.stop))

    def ratings_beyond(self, usual: range, dictionaries: Sequence[int]) -> dict[int, int]:
        """The same for the words whose ratings are outside a range."""
        query = f"""SELECT word_id, rating FROM ratings WHERE dictionary_id IN ({",".join(map(str, dictionaries))})
            AND word_id IN (SELECT word_id FROM ratings WHERE rating < ? OR rating >= ?)
            ORDER BY word_id, dictionary_id"""
        ratings = self.read(dict, query, (usual.start, usual.stop))
        return {word: rating for word, rating in ratings.items() if rating not in usual}

    def edited(self) -> list[tuple[int, EditRow]]:
        """Each edit of a word that the index has, after that word's id."""
        query = """SELECT w.id, key, action, word, base, rating, e.rarity, e.vocab
            FROM edits e CROSS JOIN words w USING (key)"""
        return [(word, EditRow(*edit)) for word, *edit in self.rows(query)]

    def offensive(self) -> list[tuple[str, str]]:
        """The key and spelling of each offensive word."""
        return self.rows("SELECT key, spelling FROM words WHERE flags & 8")  # worded as its index is

    def unfit(self) -> list[str]:
        """The key of each word that is not for a classroom."""
        return [key for (key,) in self.rows("SELECT key FROM words WHERE flags & ?", (format.GRADED,))]

    def definitions(self) -> dict[int, Definition]:
        rows = self.rows("SELECT word_id, definition, base, clue FROM definitions")
        return {word: Definition(*rest) for word, *rest in rows}

    def definition(self, word: int) -> Definition | None:
        found = self.rows("SELECT definition, base, clue FROM definitions WHERE word_id = ?", (word,))
        return Definition(*found[0]) if found else None

    def headwords(self, ids: range) -> set[int]:
        """The words that have a definition and are not inflected forms."""
        query = "SELECT word_id FROM definitions WHERE word_id >= ? AND word_id < ? AND base IS NULL"
        return {word_id for (word_id,) in self.rows(query, (ids.start, ids.stop))}

    def relations(self, ids: range) -> list[tuple[int, int, str]]:
        """Pairs of words that are opposites or synonyms, and which."""
        return self.rows("SELECT * FROM relations WHERE word_id >= ? AND word_id < ?", (ids.start, ids.stop))

    def size(self) -> int:
        return int(self.rows("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0])

    def row_count(self, table: str) -> int:
        return int(self.rows(f"SELECT count(*) FROM {table}")[0][0])

    def rows(self, query: str, parameters: Sequence[object] = ()) -> list[Any]:
        return self.read(list, query, parameters)

    def read(self, gather: Callable[[sqlite3.Cursor], T], query: str, parameters: Sequence[object]) -> T:
        with self._lock:
            try:
                return gather(self._connection.execute(query, parameters))
            except (sqlite3.Error, UnicodeDecodeError, TypeError, MemoryError) as error:
                self.require_open()
                raise format.damaged(self.path, error) from None
