"""Filling a new index, or the draft of an upgraded one."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from wordindex.store import schema
from wordindex.store.migrate import migrated
from wordindex.store.rows import Pack

# Many rows to a statement halve the cost of a row. 999 is the fewest parameters any SQLite allows.
_PARAMETERS = 999
_STATEMENTS = 200  # made at once


class Writer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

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
        self._connection.execute(delete(schema.packs))
        for pack in packs:
            self._insert("packs", len(pack), tuple(pack))

    def add_meanings(self, documents: Sequence[Sequence[int | str]]) -> None:
        """Index each sense's id, gloss, synonyms and related words."""
        if documents:
            query = "INSERT INTO meanings (rowid, gloss, synonyms, related) VALUES (?, ?, ?, ?)"
            self._connection.exec_driver_sql("INSERT INTO meanings (meanings, rank) VALUES ('hashsize', 67108864)")
            self._connection.exec_driver_sql(query, list(map(tuple, documents)))

    def copy_from(self, image: bytes) -> None:
        """Take in the rows of a serialized database with the same tables, FTS5's own among them."""
        run = self._connection.exec_driver_sql
        run("ATTACH ':memory:' AS other")
        self._connection.connection.deserialize(image, name="other")
        for table in run("SELECT name FROM other.sqlite_master WHERE type = 'table' AND rootpage").scalars().all():
            if run(f"SELECT 1 FROM other.{table} LIMIT 1").all():
                run(f"DELETE FROM main.{table}")
                run(f"INSERT INTO main.{table} SELECT * FROM other.{table}")

    def set(self, name: str, value: object) -> None:
        statement = insert(schema.settings).prefix_with("OR REPLACE")
        self._connection.execute(statement.values(name=name, value=json.dumps(value)))

    def add_signatures(self) -> None:
        """Fill `signatures` from `words`; SQLite sorts on disk what would not fit in memory."""
        rows = select(schema.words.c.signature, schema.words.c.id).order_by("signature", "id")
        self._connection.execute(insert(schema.signatures).from_select(["signature", "word_id"], rows))

    def _insert(self, table: str, width: int, values: tuple[Any, ...]) -> None:
        # sqlite3 takes five times as long to bind None as a string.
        row = ", ".join("NULLIF(?, '')" if each.nullable else "?" for each in schema.metadata.tables[table].columns)
        full = _PARAMETERS // width * width
        statements = [values[start : start + full] for start in range(0, len(values), full)]
        for same_size in filter(None, (statements[:-1], statements[-1:])):
            marks = ", ".join([f"({row})"] * (len(same_size[0]) // width))
            # A draft that fails is thrown away, so SQLite need not be ready to undo each statement.
            self._connection.exec_driver_sql(f"INSERT OR FAIL INTO {table} VALUES {marks}", same_size)


@contextmanager
def new_index(draft: Path, path: Path) -> Iterator[Writer]:
    with migrated(draft, path) as connection:
        # Sorting the keys once is far quicker than keeping their index in order row by row.
        for index in schema.words.indexes:
            index.drop(connection)
        yield Writer(connection)
        for index in schema.words.indexes:
            index.create(connection)


@contextmanager
def upgraded_index(draft: Path, path: Path) -> Iterator[Writer]:
    with migrated(draft, path) as connection:
        yield Writer(connection)
