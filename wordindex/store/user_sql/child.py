"""The process that runs users' SQL. It is started by its path, and imports wordindex only if a function is called.

It first reads its settings. Then it reads one query at a time, with the most rows wanted, and answers each with
messages: the columns, each row, and then the end or an error.
"""

import marshal
import math
import os
import queue
import signal
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import islice
from typing import Any, NamedTuple

MOST_MEMORY = 512_000_000
LONGEST_VALUE = 50_000_000
LONGEST_ROW = 10_000_000  # characters, in a row of the answer
LONGEST_LIKE_PATTERN = 200
MOST_COLUMNS = 100

COLUMNS, ROW, END, ERROR, REPLACED = range(5)
OUT_OF_MEMORY = "SQLITE_NOMEM"
REFUSED, TIMED_OUT = "refused", "TimedOut"  # each with a message that is ready for the user

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_DESCRIBING = {"table_info", "table_xinfo", "table_list", "index_list", "index_info", "index_xinfo", "foreign_key_list"}
# To hide paths, temporary copies without them take the tables' names, and the real columns read as null.
_WITH_PATHS = {("dictionaries", "path"), ("dictionaries", "options"), ("settings", "value"), ("listings", "entries")}
_WITHOUT_PATHS = """
    CREATE TEMP TABLE dictionaries AS SELECT * FROM main.dictionaries;
    UPDATE temp.dictionaries SET path = NULL, options = '{}';
    CREATE TEMP TABLE settings AS SELECT * FROM main.settings WHERE name NOT IN ('recipe', 'report');
"""


class Setup(NamedTuple):
    uri: str
    path: str
    identity: str
    hides_paths: bool
    functions: str  # the module that has them
    search_path: list[str]  # for importing that


class _Refused(Exception):
    def __init__(self, message: str, kind: str = REFUSED) -> None:
        self.message, self.kind = message, kind


class _Replaced(Exception):
    """Another file has taken the index's name."""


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


class _Session:
    def __init__(self, settings: Setup) -> None:
        self._settings, self._has_functions = settings, False
        self._fault: Exception | None = None  # of a function, since SQLite says only that one failed
        self._require_same_file()
        self._connection = _guarded(settings.uri, settings.hides_paths)
        self._require_same_file()

    def answer(self, query: str, most: int | None) -> Iterator[tuple[int, Any]]:
        self._fault = None
        try:
            cursor = self._execute(query)
            yield COLUMNS, [column[0] for column in cursor.description or ()]
            for row in islice(cursor, most):
                if sum(len(value) for value in row if isinstance(value, str | bytes)) > LONGEST_ROW:
                    raise _Refused(f"A row is over the limit of {LONGEST_ROW:,} characters. Select less of it.")
                yield ROW, list(map(_plain, row))
        except sqlite3.Error as error:
            raise self._fault or error from None
        cursor.close()
        yield END, None

    def _execute(self, query: str) -> sqlite3.Cursor:
        """Start a query. Our functions are loaded only if it needs one, since that takes longer than most queries."""
        try:
            return self._connection.execute(query)
        except sqlite3.OperationalError as error:
            if self._has_functions or not str(error).startswith("no such function"):
                raise
        sys.path[:] = self._settings.search_path
        try:
            functions = import_module(self._settings.functions).functions(self._settings.path)
        finally:
            self._require_same_file()
        for (name, arity), function in functions.items():
            self._connection.create_function(name, arity, partial(self._call, name, function))
        self._has_functions = True
        return self._connection.execute(query)

    def _call(self, name: str, function: Callable[..., object], *values: object) -> Any:
        try:
            return function(*values)
        except Exception as error:
            kind = TIMED_OUT if type(error).__name__ == TIMED_OUT else REFUSED
            self._fault = error if isinstance(error, MemoryError) else _Refused(f"In {name}(): {error}", kind)
            raise

    def _require_same_file(self) -> None:
        if identity_of(self._settings.path) != self._settings.identity:
            raise _Replaced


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


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":  # for an SQLite that was built not to count its memory
        import resource

        most = min(limit for limit in (3 * MOST_MEMORY, resource.getrlimit(resource.RLIMIT_AS)[0]) if limit > 0)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    queries: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[queries], daemon=True).start()
    settings, session = Setup(*queries.get()), None
    for query, most in iter(queries.get, None):
        try:
            session = session or _Session(settings)
            for message in session.answer(query, most):
                _send(message)
        except _Replaced:
            return _send((REPLACED, None))
        except _Refused as refusal:
            _send((ERROR, (refusal.kind, refusal.message)))
        except (sqlite3.Error, ValueError) as error:
            _send((ERROR, (getattr(error, "sqlite_errorname", ""), str(error))))
        except MemoryError:
            _send((ERROR, (OUT_OF_MEMORY, "")))
    return None


if __name__ == "__main__":
    main()
