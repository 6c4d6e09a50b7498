"""The process that runs users' SQL. It is started by its path, so imports nothing of wordindex's.

It is given the index's URI, path and identity, and whether to hide paths. It reads one query at a time, with the most
rows wanted, and answers each with messages: the columns, each row, and then the end or an error.
"""

import marshal
import math
import os
import queue
import signal
import sqlite3
import sys
import threading
from collections.abc import Iterator
from itertools import islice
from typing import Any

MOST_MEMORY = 512_000_000
LONGEST_VALUE = 100_000
LONGEST_LIKE_PATTERN = 200
MOST_COLUMNS = 100

COLUMNS, ROW, END, ERROR, REPLACED = range(5)
OUT_OF_MEMORY = "SQLITE_NOMEM"
HIDING = "hiding"

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_DESCRIBING = {"table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo", "foreign_key_list"}
# To hide paths, temporary copies without them take the tables' names, and the real columns read as null.
_WITH_PATHS = {("dictionaries", "path"), ("dictionaries", "options"), ("settings", "value"), ("listings", "entries")}
_WITHOUT_PATHS = """
    CREATE TEMP TABLE dictionaries AS SELECT * FROM main.dictionaries;
    UPDATE temp.dictionaries SET path = NULL, options = '{}';
    CREATE TEMP TABLE settings AS SELECT * FROM main.settings WHERE name NOT IN ('recipe', 'report');
"""


def identity_of(path: str) -> str:
    """What tells a file from one that has taken its place."""
    try:
        status = os.stat(path)  # noqa: PTH116 (pathlib is slow to import)
    except OSError:
        return ""
    return f"{status.st_dev} {status.st_ino}"


def _guarded(uri: str, hides_paths: bool) -> sqlite3.Connection:
    """With no temporary files, the cap on memory is the cap on everything."""
    connection = sqlite3.connect(uri, uri=True)
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.executescript(f"PRAGMA temp_store = MEMORY; PRAGMA hard_heap_limit = {MOST_MEMORY}")
    if hides_paths:
        connection.executescript(_WITHOUT_PATHS)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH, LONGEST_LIKE_PATTERN)
    connection.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, MOST_COLUMNS)
    # Table-valued functions write to the schema in memory when first used, which the authorizer would refuse.
    known = {name for (name,) in connection.execute("PRAGMA pragma_list")} & _DESCRIBING
    for function in ("json_each('1')", "json_tree('1')", *(f"pragma_{name}('meanings')" for name in known)):
        connection.execute(f"SELECT * FROM {function}").fetchall()
    connection.set_authorizer(_authorize_hiding_paths if hides_paths else _authorize)
    return connection


def _authorize(action: int, subject: str | None, *_: str | None) -> int:
    # Read-only mode is not enough: it lets ATTACH and VACUUM INTO create files. FTS5 asks for data_version.
    describing = action == sqlite3.SQLITE_PRAGMA and str(subject).lower() in (*_DESCRIBING, "data_version")
    return sqlite3.SQLITE_OK if action in _READING or describing else sqlite3.SQLITE_DENY


def _authorize_hiding_paths(action: int, table: str | None, column: str | None, schema: str | None, _: object) -> int:
    is_hidden = action == sqlite3.SQLITE_READ and schema == "main" and (table, column) in _WITH_PATHS
    return sqlite3.SQLITE_IGNORE if is_hidden else _authorize(action, table)


def _plain(value: object) -> object:
    """A value that JSON can hold."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def _answer(connection: sqlite3.Connection, query: str, most: int | None) -> Iterator[tuple[int, Any]]:
    cursor = connection.execute(query)
    yield COLUMNS, [column[0] for column in cursor.description or ()]
    for row in islice(cursor, most):
        yield ROW, list(map(_plain, row))
    cursor.close()
    yield END, None


def _listen(queries: "queue.SimpleQueue[Any]") -> None:
    """The parent's end is this process's too, even in the middle of a query."""
    try:
        while True:
            queries.put(marshal.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _send(message: tuple[int, Any]) -> None:
    data = marshal.dumps(message)
    sys.stdout.buffer.write(len(data).to_bytes(4, "big") + data)
    sys.stdout.buffer.flush()


def main(uri: str, path: str, identity: str, mode: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":  # for an SQLite that was built not to count its memory
        import resource

        most = min(limit for limit in (3 * MOST_MEMORY, resource.getrlimit(resource.RLIMIT_AS)[0]) if limit > 0)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    queries: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[queries], daemon=True).start()
    connection = None
    for query, most in iter(queries.get, None):
        try:
            if not connection:
                connection = _guarded(uri, mode == HIDING) if identity_of(path) == identity else None
                if not connection or identity_of(path) != identity:
                    return _send((REPLACED, None))
            for message in _answer(connection, query, most):
                _send(message)
        except (sqlite3.Error, ValueError) as error:
            _send((ERROR, (getattr(error, "sqlite_errorname", ""), str(error))))
        except MemoryError:
            _send((ERROR, (OUT_OF_MEMORY, "")))
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
