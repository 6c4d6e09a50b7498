"""Answering one query a line from standard input."""

import json
import sys
from collections.abc import Callable, Iterator
from io import BufferedReader
from typing import Any, BinaryIO, cast

from wordindex.alphabet import Alphabet
from wordindex.cli import plain
from wordindex.cli.printer import Listing, Printer, for_csv
from wordindex.cli.status import BAD_INPUT, FOUND, NO_ANSWER, TIMED_OUT
from wordindex.errors import BadInput, TimedOut
from wordindex.messages import with_flags
from wordindex.query.declaration import Columns
from wordindex.query.results import Listed, as_json, count_of
from wordindex.terminal import note

LONGEST_LINE = 10_000  # bytes
_CHUNK, _ROWS_HELD = 1 << 14, 2048


def batches_of_lines(stream: BinaryIO) -> Iterator[list[bytes]]:
    """Give the whole lines that have come so far, without waiting for more. A line that is too long is cut short."""
    rest = b""
    while chunk := cast(BufferedReader, stream).read1(_CHUNK):
        *lines, rest = (rest + chunk).split(b"\n")
        rest = rest[: LONGEST_LINE + 1]
        yield lines
    yield [rest]


class Stream:
    """Prints a row for each result, with its query first; or the query alone, if it has no result.

    With --json it prints one object for each query. `verdict` says whether a result counts as an answer.
    """

    def __init__(
        self, printer: Printer, ask: Callable[[str], Listing], columns: Columns, verdict: Callable[[Any], bool] | None
    ) -> None:
        self._printer, self._ask, self._verdict = printer, ask, verdict
        self._columns = for_csv(columns) if printer.csv else columns
        self._rows: list[Any] = []
        self._statuses: set[int] = set()
        self._write = self._write_json if printer.json else plain.print_csv if printer.csv else self._write_lines

    def answer(self, alphabet: Alphabet) -> int:
        """Answer every line, and give the worst exit status. Having no result counts only if no line had any."""
        if self._printer.csv:
            plain.begin_csv(["query", *self._columns.header], alphabet)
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
            (self._count if self._printer.count else self._list)(query)
        except (BadInput, TimedOut) as error:
            self._statuses.add(BAD_INPUT if isinstance(error, BadInput) else TIMED_OUT)
            if self._printer.json and isinstance(error, BadInput):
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
        if count:
            self._statuses.add(FOUND)
        self._rows.append(
            {"query": query, "count": count, "complete": complete} if self._printer.json else (query, count)
        )

    def _list(self, query: str) -> None:
        if self._printer.json:
            return self._list_as_json(query)
        results, rows, is_answered = self._ask(query), self._rows, False
        for cells in self._columns.rows_of(results):
            rows.append((query, *cells))
            is_answered = True
            if len(rows) >= _ROWS_HELD:
                self._flush()
        if not is_answered:
            rows.append((query,))
        elif self._verdict:
            self._judge(next(iter(results)))
        else:
            self._statuses.add(FOUND)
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

    def _judge(self, result: Any) -> Any:
        self._statuses.add(FOUND if self._verdict is None or self._verdict(result) else NO_ANSWER)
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
