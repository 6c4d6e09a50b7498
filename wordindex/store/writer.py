"""Filling a new index."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, insert, select

from wordindex.store import schema
from wordindex.store.migrate import migrated

Row = tuple[Any, ...]

# Many rows to a statement halve the cost of a row. 999 is the fewest parameters any SQLite allows.
_PARAMETERS = 999
_STATEMENTS = 200


class Writer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, table: str, rows: Iterable[Row]) -> None:
        """Insert rows whose values are in the order of the table's columns."""
        width = len(schema.metadata.tables[table].columns)
        values = chain.from_iterable(rows)
        full = _PARAMETERS // width * width
        statements = iter(lambda: tuple(islice(values, full)), ())
        while batch := list(islice(statements, _STATEMENTS)):
            for same_size in (batch[:-1], batch[-1:]):
                if same_size:
                    marks = ", ".join([f"({', '.join('?' * width)})"] * (len(same_size[0]) // width))
                    self._connection.exec_driver_sql(f"INSERT INTO {table} VALUES {marks}", same_size)

    def add_signatures(self) -> None:
        """Fill `signatures` from `words`; SQLite sorts on disk what would not fit in memory."""
        rows = select(schema.words.c.signature, schema.words.c.id).order_by("signature", "id")
        self._connection.execute(insert(schema.signatures).from_select(["signature", "word_id"], rows))


@contextmanager
def new_index(draft: Path, path: Path) -> Iterator[Writer]:
    with migrated(draft, path) as connection:
        # Sorting the keys once is far quicker than keeping their index in order row by row.
        for index in schema.words.indexes:
            index.drop(connection)
        yield Writer(connection)
        for index in schema.words.indexes:
            index.create(connection)
