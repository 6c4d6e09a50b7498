"""Answering one query a line from standard input."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, BinaryIO, Generic, TypeVar, cast

from wordindex.cli import BAD_INPUT, FOUND, NO_ANSWER, TIMED_OUT, note, plain
from wordindex.cli.plain import Cells
from wordindex.errors import BadInput, TimedOut
from wordindex.messages import with_flags
from wordindex.results import Listed, Results, as_json, count_of

if TYPE_CHECKING:
    from io import BufferedReader

    from wordindex.cli.run import Run

T = TypeVar("T")

LONGEST_LINE = 10_000  # bytes
_CHUNK, _ROWS_HELD = 1 << 14, 2048


def batches_of_lines(stream: BinaryIO) -> Iterator[list[bytes]]:
    """Whatever whole lines have come, without waiting for more. Of one that is too long, only enough to tell."""
    rest = b""
    while chunk := cast("BufferedReader", stream).read1(_CHUNK):
        *lines, rest = (rest + chunk).split(b"\n")
        rest = rest[: LONGEST_LINE + 1]
        yield lines
    yield [rest]


class Stream(Generic[T]):
    """A row for each result, with its query first; or the query alone, if it has none. With --json, a line for each."""

    def __init__(
        self,
        run: "Run",
        ask: Callable[[str], Results[T] | Listed[T]],
        cells: Callable[[T], Cells],
        is_answer: Callable[[T], bool] | None,
    ) -> None:
        self._run, self._ask, self._cells, self._is_answer = run, ask, cells, is_answer
        self._rows: list[Any] = []
        self._statuses: set[int] = set()
        self._write = self._write_json if run.json else plain.print_csv if run.csv else self._write_lines

    def answer(self, header: Sequence[str]) -> int:
        """The worst status of any line; but having no answer counts only if none had, or a word is invalid."""
        if self._run.csv:
            plain.begin_csv(["query", *header], self._run.alphabet)
        number = 0
        for lines in batches_of_lines(sys.stdin.buffer):
            try:
                for line in lines:
                    number += 1
                    if query := line.decode(errors="replace").strip().lstrip("\ufeff"):
                        self._answer_line(number, query, len(line))
            finally:
                self._flush()
        return max(self._statuses, default=NO_ANSWER)

    def _answer_line(self, number: int, query: str, size: int) -> None:
        try:
            if size > LONGEST_LINE:
                query = query[:50]
                raise BadInput(f"It is over {LONGEST_LINE:,} bytes. Give one query a line.")
            (self._count if self._run.count else self._list)(query)
        except (BadInput, TimedOut) as error:
            self._statuses.add(BAD_INPUT if isinstance(error, BadInput) else TIMED_OUT)
            if self._run.json and isinstance(error, BadInput):
                self._rows.append({"query": query, "error": with_flags(error.message)})
            else:
                self._flush()
                note(f"Line {number}: {with_flags(error.message)}")

    def _count(self, query: str) -> None:
        count, complete = 0, False
        try:
            count, complete = count_of(results := self._ask(query)), results.complete
        except TimedOut as stop:
            count = stop.count
            self._add_count(query, count, complete)
            raise
        self._add_count(query, count, complete)

    def _add_count(self, query: str, count: int, complete: bool) -> None:
        self._statuses |= {FOUND} if count else set()
        self._rows.append({"query": query, "count": count, "complete": complete} if self._run.json else (query, count))

    def _list(self, query: str) -> None:
        if self._run.json:
            return self._list_as_json(query)
        rows, cells, is_answered = self._rows, self._cells, False
        for result in self._ask(query):
            rows.append((query, *cells(result)))
            is_answered = True
            self._judge(result)
            if len(rows) >= _ROWS_HELD:
                self._flush()
        if not is_answered:
            rows.append((query,))
        return None

    def _list_as_json(self, query: str) -> None:
        try:
            results = self._ask(query)
        except TimedOut:
            self._rows.append({"query": query, "results": [], "complete": False})
            raise
        if isinstance(results, Listed):
            self._rows.append({"query": query, "results": as_json(results), "complete": results.complete})
            for result in results[:1]:
                self._judge(result)
            return
        self._flush()  # there may be too many to hold
        is_whole = False
        try:
            plain.print_json_results(map(self._judge, results), {"query": query})
            is_whole = results.complete
        finally:
            print(f'], "complete": {json.dumps(is_whole)}}}')

    def _judge(self, result: T) -> T:
        self._statuses.add(FOUND if self._is_answer is None or self._is_answer(result) else NO_ANSWER)
        return result

    def _flush(self) -> None:
        rows, self._rows[:] = self._rows[:], []
        self._write(rows)
        sys.stdout.flush()

    @staticmethod
    def _write_json(rows: list[Any]) -> None:
        sys.stdout.writelines([plain.encode_json(row) + "\n" for row in rows])

    @staticmethod
    def _write_lines(rows: list[Any]) -> None:
        plain.print_lines(rows, lazy=False)
