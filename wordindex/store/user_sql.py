"""Running a user's SQL so that it can read the index and do nothing else."""

import math
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordindex.budget import Budget
from wordindex.errors import BadInput, WordIndexError
from wordindex.results import Results
from wordindex.store import format

# The budget is checked between SQLite's steps, so no one step may be long: these bound a function call.
LONGEST_VALUE = 100_000
LONGEST_LIKE_PATTERN = 200
MOST_COLUMNS = 100
_STEPS_BETWEEN_CHECKS = 100

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_DESCRIBING = {"table_info", "table_xinfo", "table_list", "index_list", "index_info", "foreign_key_list"}
_DESCRIBING |= {"data_version"}  # which FTS5 asks for


class Rows(Results[dict[str, Any]]):
    """The rows of a query, each a dictionary; `columns` names their keys even if there are none."""

    columns: list[str]


def run(path: Path, query: str, budget: Budget, limit: int | None) -> Rows:
    connection = _guarded(path, budget)
    try:
        cursor = connection.execute(query)
    except (sqlite3.Error, ValueError, MemoryError) as error:
        connection.close()
        raise _explained(error, budget) from None
    if not cursor.description:
        connection.close()
        raise BadInput("The query asks for nothing. Try: SELECT * FROM word_list LIMIT 5")
    columns = _distinct([column[0] for column in cursor.description])

    def rows() -> Iterator[dict[str, Any]]:
        try:
            for row in cursor:
                yield dict(zip(columns, map(_plain, row), strict=True))
        except (sqlite3.Error, MemoryError) as error:
            raise _explained(error, budget) from None
        finally:
            connection.close()

    found = Rows(rows(), limit)
    found.columns = columns
    return found


def _guarded(path: Path, budget: Budget) -> sqlite3.Connection:
    def spent() -> bool:
        budget.check()  # SQLite takes any exception, Ctrl-C included, as the order to stop
        return False

    connection = format.connect(path)
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH, LONGEST_LIKE_PATTERN)
    connection.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, MOST_COLUMNS)
    # Table-valued functions write to the schema in memory when first used, which the authorizer would refuse.
    for function in ("json_each('1')", "json_tree('1')", "pragma_table_info('words')", "pragma_table_info('meanings')"):
        connection.execute(f"SELECT * FROM {function}").fetchall()
    connection.set_authorizer(_authorize)
    connection.set_progress_handler(spent, _STEPS_BETWEEN_CHECKS)
    return connection


def _authorize(action: int, subject: str | None, *_: str | None) -> int:
    # Read-only mode is not enough: it lets ATTACH and VACUUM INTO create files.
    describing = action == sqlite3.SQLITE_PRAGMA and str(subject).lower() in _DESCRIBING
    return sqlite3.SQLITE_OK if action in _READING or describing else sqlite3.SQLITE_DENY


def _explained(error: Exception, budget: Budget) -> WordIndexError:
    name = getattr(error, "sqlite_errorname", None)
    if name == "SQLITE_INTERRUPT":
        budget.check()
        raise KeyboardInterrupt
    if name == "SQLITE_AUTH" or "authoriz" in str(error):
        return BadInput("The index is read-only here, and that statement would do more than read. Use SELECT.")
    return BadInput(
        f"SQLite refused the query: {str(error).rstrip('.')}. "
        "To see the tables and views, run: SELECT name, sql FROM sqlite_master"
    )


def _distinct(names: list[str]) -> list[str]:
    """Column names with repeats numbered, so that none is lost as a JSON key."""
    columns: list[str] = []
    for name in names:
        candidates = (name, *(f"{name}_{number}" for number in range(2, len(names) + 2)))
        columns.append(next(column for column in candidates if column not in columns))
    return columns


def _plain(value: object) -> object:
    """A value that JSON can hold."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
