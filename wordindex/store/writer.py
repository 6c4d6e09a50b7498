"""Filling a new index, or the draft of an upgraded one."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from wordindex import bundled
from wordindex.memo import Memo
from wordindex.searchable import searchable
from wordindex.store.format import require_recent_sqlite
from wordindex.store.rows import Pack
from wordindex.store.swap import unwritable

# Many rows to a statement halve the cost of a row. 999 is the fewest parameters any SQLite allows.
_PARAMETERS = 999
_STATEMENTS = 200  # made at once


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._rows = Memo(self._row_of)

    def create_tables(self) -> None:
        """Make what the migrations would make, from their recorded result. Running them takes twenty times as long."""
        self._connection.executescript("BEGIN; " + (bundled.MIGRATIONS / "head.sql").read_text("utf-8") + "COMMIT")

    def add(self, table: str, columns: Sequence[Sequence[Any]]) -> None:
        """Insert rows that are given as columns, in the table's order. Where a column may be NULL, "" is too."""
        width = len(columns)
        batch = _PARAMETERS // width * _STATEMENTS
        for start in range(0, len(columns[0]), batch):
            values: list[Any] = [None] * (width * min(batch, len(columns[0]) - start))
            for place, column in enumerate(columns):
                values[place::width] = column[start : start + batch]
            self._insert(table, width, tuple(values))

    def add_rows(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        if columns := list(zip(*rows, strict=True)):
            self.add(table, columns)

    def replace_packs(self, packs: Iterable[Pack]) -> None:
        self._connection.execute("DELETE FROM packs")
        for pack in packs:
            self._insert("packs", len(pack), tuple(pack))

    def replace_rows(self, table: str, rows: Iterable[Sequence[Any]]) -> None:
        self._connection.execute(f"DELETE FROM {table}")
        self.add_rows(table, rows)

    def regrade(self, rows: Iterable[Sequence[object]]) -> None:
        """Give words, by their ids, a new vocab, flags and frequency."""
        query = "UPDATE words SET vocab = ?2, flags = ?3, frequency = NULLIF(?4, '') WHERE id = ?1"
        self._connection.executemany(query, rows)

    def replace_bitset(self, length: int, name: str, bits: bytes | None) -> None:
        self._connection.execute("DELETE FROM bitsets WHERE length = ? AND name = ?", (length, name))
        self.add_rows("bitsets", [(length, name, bits)] if bits else [])

    def add_meanings(self, columns: Sequence[Sequence[int | str]]) -> None:
        """Index some senses, given as columns: their ids, glosses, synonyms and related words."""
        self._connection.execute("INSERT INTO meanings (meanings, rank) VALUES ('hashsize', 67108864)")
        query = "INSERT INTO meanings (rowid, gloss, synonyms, related) VALUES (?, ?, ?, ?)"
        self._connection.executemany(query, zip(*columns, strict=True))

    def refold_meanings(self) -> None:
        """Index the lists' own definitions as `searchable` folds them. Format 2 indexed them as they were written."""
        run = self._connection.execute
        for sense, text in run("SELECT id, definition FROM senses WHERE part IS NULL").fetchall():
            if searchable(text) != text:
                columns = "rowid, gloss, synonyms, related"
                run(f"INSERT INTO meanings (meanings, {columns}) VALUES ('delete', ?, ?, '', '')", (sense, text))
                run(f"INSERT INTO meanings ({columns}) VALUES (?, ?, '', '')", (sense, searchable(text)))

    def copy_from(self, image: bytes) -> None:
        """Take in the rows of a serialized database with the same tables, FTS5's own among them."""
        run = self._connection.execute
        run("ATTACH ':memory:' AS other")
        self._connection.deserialize(image, name="other")
        for (table,) in run("SELECT name FROM other.sqlite_master WHERE type = 'table' AND rootpage").fetchall():
            if run(f"SELECT 1 FROM other.{table} LIMIT 1").fetchall():
                run(f"DELETE FROM main.{table}")
                run(f"INSERT INTO main.{table} SELECT * FROM other.{table}")

    def set(self, name: str, value: object) -> None:
        self._connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))

    def add_signatures(self) -> None:
        """Fill `signatures` from `words`; SQLite sorts on disk what would not fit in memory."""
        self._connection.execute("INSERT INTO signatures SELECT signature, id FROM words ORDER BY signature, id")

    @contextmanager
    def indexed_afterwards(self, table: str) -> Iterator[None]:
        """Sorting a table's keys once is far quicker than keeping its indexes in order row by row."""
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql NOT NULL"
        indexes = dict(self._connection.execute(query, [table]).fetchall())
        for name in indexes:
            self._connection.execute(f"DROP INDEX {name}")
        yield
        for statement in indexes.values():
            self._connection.execute(statement)

    def _insert(self, table: str, width: int, values: tuple[Any, ...]) -> None:
        full = _PARAMETERS // width * width
        statements = [values[start : start + full] for start in range(0, len(values), full)]
        for same_size in filter(None, (statements[:-1], statements[-1:])):
            marks = ", ".join([self._rows[table]] * (len(same_size[0]) // width))
            # A draft that fails is thrown away, so SQLite need not be ready to undo each statement.
            self._connection.executemany(f"INSERT OR FAIL INTO {table} VALUES {marks}", same_size)

    def _row_of(self, table: str) -> str:
        """The parameters for one row. sqlite3 takes five times as long to bind None as a string."""
        required = self._connection.execute('SELECT "notnull" OR pk FROM pragma_table_info(?)', [table])
        return "(" + ", ".join("?" if is_required else "NULLIF(?, '')" for (is_required,) in required) + ")"


def open_draft(draft: Path) -> sqlite3.Connection:
    require_recent_sqlite()
    connection = sqlite3.connect(draft, isolation_level=None)
    # A draft that fails is thrown away, so it needs no journal; `swap_in` syncs one that does not.
    connection.executescript("PRAGMA page_size = 16384")  # a pack is then few reads; an old file keeps its own
    connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536")
    return connection


@contextmanager
def filling(draft: Path, path: Path, is_new: bool = False) -> Iterator[Writer]:
    """One transaction on the draft of the index at `path`."""
    try:
        with closing(open_draft(draft)) as connection:
            writer = Writer(connection)
            if is_new:
                writer.create_tables()
            connection.execute("BEGIN IMMEDIATE")
            yield writer
            connection.commit()
    except sqlite3.Error as error:
        raise unwritable(path, str(error)) from None


@contextmanager
def new_index(draft: Path, path: Path) -> Iterator[Writer]:
    with filling(draft, path, is_new=True) as writer, writer.indexed_afterwards("words"):
        yield writer
