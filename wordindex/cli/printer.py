"""Printing an answer as its reader wants it: drawn, as lines, as JSON, as CSV, or counted."""

import json
import sys
from collections.abc import Callable, Iterable
from itertools import chain, islice
from typing import Any

from wordindex.alphabet import Alphabet
from wordindex.cli import plain
from wordindex.cli.progress import ProgressBar
from wordindex.errors import BadInput, TimedOut
from wordindex.query.declaration import Cells, Columns, Options
from wordindex.query.results import Listed, Results, as_json, count_of
from wordindex.terminal import note

Listing = Results[Any] | Listed[Any]
View = Callable[[Any], None]


class Printer:
    """It takes its own flags out of a command's options."""

    def __init__(self, given: Options) -> None:
        self.json, self.count, self.csv = (given.pop(name, False) for name in ("json", "count", "csv"))
        if self.csv and (self.json or self.count):
            raise BadInput("--csv cannot go with --json or --count. Choose one.")
        self.progress = ProgressBar()
        self.draws = sys.stdout.isatty() and not (self.json or self.csv)

    def show_one(self, answer: object, columns: Columns, view: View) -> None:
        """Print an answer that is one object."""
        if self.json:
            print(json.dumps(as_json(answer), ensure_ascii=False))
        elif self.draws:
            view(answer)
        else:
            plain.print_lines(columns.rows_of([answer]), lazy=False)

    def show(self, ask: Callable[[], Listing], columns: Columns, view: View, alphabet: Alphabet) -> tuple[Listing, Any]:
        """Print a listing as it is found, and its notes. Gives the listing, and its first result or None."""
        results: Listing | None = None
        is_begun = is_whole = False
        try:
            with self.progress:
                results = ask()
                first, found = _begun(results, as_text=not (self.json or self.csv or self.draws))
                is_begun = True
                if first or not self.draws:
                    self._print(found, results, columns, view, alphabet)
                is_whole = results.complete
        except (TimedOut, KeyboardInterrupt):
            if self.json and not is_begun:
                plain.print_json_results(())
                is_begun = True
            raise
        finally:
            if self.json and is_begun:
                print(f'], "complete": {json.dumps(is_whole)}}}')
            _print_notes(results)
        return results, first[0] if first else None

    def _print(self, found: Iterable[Any], results: Listing, columns: Columns, view: View, alphabet: Alphabet) -> None:
        if self.json:
            plain.print_json_results(found)
        elif self.csv:
            plain.begin_csv(header := getattr(results, "columns", columns.header), alphabet)
            for part in plain.parts_of(found):
                plain.print_csv(for_csv(columns._replace(header=header)).rows_of(part))
        elif self.draws:
            view(found)
        elif isinstance(results, Results) and results.as_text:
            plain.print_text(found)
        else:
            for part in plain.parts_of(found):
                plain.print_lines(columns.rows_of(part), lazy=isinstance(results, Results))

    def show_count(self, ask: Callable[[], Listing]) -> tuple[Listing, bool]:
        """Print how many results there are. Gives the listing, and whether it may have any."""
        results: Listing | None = None
        try:
            with self.progress:
                count = count_of(results := ask())
            self._print_number(count, results.complete)
        except (TimedOut, KeyboardInterrupt) as stop:
            self._print_number(getattr(stop, "count", 0), complete=False)
            raise
        finally:
            _print_notes(results)
        return results, count > 0 or not results.complete

    def _print_number(self, count: int, complete: bool) -> None:
        if self.json:
            print(json.dumps({"count": count, "complete": complete}))
        else:
            print(f"{count:,}{'' if complete else ' or more'}" if self.draws else count)


def _begun(results: Listing, as_text: bool) -> tuple[list[Any], Iterable[Any]]:
    """Wait for the first result. Gives a list of just that, or an empty one, and then all of the results."""
    if isinstance(results, Listed):
        return results[:1], results
    found = iter(results.as_text() if as_text and results.as_text else results)
    first = list(islice(found, 1))
    return first, chain(first, found)


def for_csv(columns: Columns) -> Columns:
    """Columns in which several words under one heading, such as a ladder's, are one cell."""

    def joined(result: Any) -> Cells:
        row = columns.cells(result)
        return [" ".join(map(str, row))] if len(row) > 1 else row

    return columns if len(columns.header) > 1 else columns._replace(cells=joined)


def _print_notes(results: Listing | None) -> None:
    sys.stdout.flush()
    for text in () if results is None else results.notes:
        note(text)
