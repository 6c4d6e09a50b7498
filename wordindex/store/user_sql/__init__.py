"""Running a user's SQL so that it can read the index and do nothing else.

One step of SQLite's can take any time, so it runs in a process that can be killed.
"""

import marshal
import os
import subprocess
import sys
import threading
import weakref
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wordindex.errors import BadInput, TimedOut, WordIndexError
from wordindex.query.budget import Budget
from wordindex.query.request import Paged
from wordindex.query.results import Results
from wordindex.store import format
from wordindex.store.reader import Reader
from wordindex.store.scratch import scratch_folder
from wordindex.store.user_sql import child

_POLL_SECONDS = 0.02
_SEE_THE_TABLES = "To see the tables and views, run: SELECT name, sql FROM sqlite_master"
_REMEDIES = {  # by what SQLite says
    "no such table": f"To read a query as a table, write FROM json_each(rack('quiz')). {_SEE_THE_TABLES}",
    "no such function": "A query's function has the name of its command, such as anagram or graph_stats.",
    'near "check"': 'CHECK is a keyword, so put the function in quotes: "check"(...).',
    "ambiguous column": "Put its table's name first, as in word_list.key.",
    "one statement": "Run each by itself.",
}


class Rows(Results[dict[str, Any]]):
    """The rows of a query, each a dictionary; `columns` names their keys even if there are none."""

    columns: list[str]


class _Worker:
    def __init__(self, path: Path, identity: str, hides_paths: bool, functions: str) -> None:
        settings = child.Setup(
            format.uri_of(path), str(path), identity, hides_paths, functions, list(map(str, sys.path))
        )
        line = [sys.executable, "-I", "-S", child.__file__]
        self._process = subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.owner, self.kill = os.getpid(), self._process.kill
        self.end = weakref.finalize(self, _end, self._process, self.owner)
        self.send(*settings)

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def send(self, *message: Any) -> None:
        assert self._process.stdin
        with suppress(OSError):  # that it has died shows in its answer
            self._process.stdin.write(marshal.dumps(message))
            self._process.stdin.flush()

    def receive(self) -> tuple[int, Any]:
        assert self._process.stdout
        try:
            kind, value = marshal.loads(self._process.stdout.read(int.from_bytes(self._process.stdout.read(4), "big")))
        except (EOFError, ValueError):
            return child.ERROR, ("", "its process was stopped")
        return kind, value


def _end(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if owner == os.getpid():
        with suppress(OSError), process:
            process.kill()


class Runner:
    """Runs users' SQL on the file that `reader` reads, even once that is replaced. It keeps one process for reuse.

    `functions` names the module whose `functions(path)` gives those that the SQL may call.
    """

    def __init__(self, reader: Reader, hides_paths: bool, functions: str) -> None:
        self._hides_paths, self._functions = hides_paths, functions
        self._reader, self._file = reader, (reader.file, reader.identity)
        self._idle: list[_Worker] = []

    def close(self) -> None:
        self._idle.clear()

    def run(self, query: str, request: Paged) -> Rows:
        most = None if request.limit is None else request.offset + request.limit + 1
        answer = self._answer(query, most, request.budget)
        if not (columns := _distinct(next(answer))):
            raise BadInput("The query asks for nothing. Try: SELECT * FROM word_list LIMIT 5")
        found = Rows((dict(zip(columns, row, strict=True)) for row in answer), request.limit, request.offset)
        found.columns = columns
        return found

    def _answer(self, query: str, most: int | None, budget: Budget) -> Generator[list[Any], None, None]:
        """The columns, and then the rows. A process that is left in mid-answer is killed."""
        self._reader.require_open()
        budget.check()
        worker, kind, rows = self._worker(), child.ROW, -1
        try:
            with _watching(worker, budget):
                worker.send(query, most)
                kind, value = worker.receive()
                while kind in (child.COLUMNS, child.ROW):
                    self._reader.require_open()
                    if (rows := rows + 1) == most:  # the last, after which the reader may ask no more
                        kind, _ = worker.receive()
                    yield value
                    kind, value = (kind, None) if kind == child.END else worker.receive()
        finally:
            if kind == child.END and not self._idle:
                self._idle.append(worker)
            else:
                worker.end()
        if kind == child.REPLACED:
            self._file = self._copy()
            yield from self._answer(query, most, budget)
        elif kind == child.ERROR:
            budget.check()
            raise _explained(value[0], value[1], self._reader.path)

    def _worker(self) -> _Worker:
        with suppress(IndexError):
            if (worker := self._idle.pop()).owner == os.getpid() and worker.is_alive():
                return worker
        return _Worker(*self._file, self._hides_paths, self._functions)

    def _copy(self) -> tuple[Path, str]:
        """Of the file as the reader has it open, since it has no name any more."""
        folder, remove = scratch_folder()
        weakref.finalize(self, remove)
        self._reader.copy_to(path := folder / "index.db")
        return path, child.identity_of(str(path))


@contextmanager
def _watching(worker: _Worker, budget: Budget) -> Iterator[None]:
    """Kill the process once the budget is spent."""
    done = threading.Event()

    def watch() -> None:
        while not done.wait(_POLL_SECONDS):
            if budget.is_spent():
                return worker.kill()
        return None

    if budget.is_bounded():
        threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _explained(name: str, text: str, path: Path) -> WordIndexError:
    if name == "SQLITE_AUTH" or "authoriz" in text:
        return BadInput("The index is read-only here, and that statement would do more than read. Use SELECT.")
    if name == child.REFUSED:
        return BadInput(text)
    if name == child.TIMED_OUT:
        return TimedOut(text)
    if name == child.OUT_OF_MEMORY:
        return BadInput(
            f"The query needs over {child.MOST_MEMORY:,} bytes of memory. Sort or group less, or add a LIMIT."
        )
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return format.damaged(path, text)
    remedy = next((remedy for sign, remedy in _REMEDIES.items() if sign in text), _SEE_THE_TABLES)
    return BadInput(f"SQLite refused the query: {text.rstrip('.')}. {remedy}")


def _distinct(names: list[str]) -> list[str]:
    """Column names with repeats numbered, so that none is lost as a JSON key."""
    columns: list[str] = []
    for name in names:
        candidates = (name, *(f"{name}_{number}" for number in range(2, len(names) + 2)))
        columns.append(next(column for column in candidates if column not in columns))
    return columns
