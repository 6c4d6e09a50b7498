"""One run of a command: its index, and the printing of its answer as the reader wants it."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from types import ModuleType
from typing import Any, TypeVar

from wordindex.alphabet import Alphabet
from wordindex.cli import FOUND, NO_ANSWER, note, plain
from wordindex.cli.plain import Cells
from wordindex.cli.progress import ProgressBar
from wordindex.decoding import read_bounded, read_file
from wordindex.errors import BadInput, TimedOut, about
from wordindex.index import Index
from wordindex.memo import cached_property
from wordindex.results import Listed, Results, as_json, count_of
from wordindex.store.format import default_path, needs_first_build

T = TypeVar("T")
Header = Sequence[str] | Callable[[], Sequence[str]]

STDIN = "-"


def bytes_of(name: str, most: int) -> bytes:
    """All of a file, or of standard input. More than `most` bytes are refused."""
    with about(name):
        return read_bounded(sys.stdin.buffer, most) if name == STDIN else read_file(name, most)


class Run:
    def __init__(
        self, options: Any, db: str | None, json: bool = False, count: bool = False, csv: bool = False
    ) -> None:
        if csv and (json or count):
            raise BadInput("--csv cannot go with --json or --count. Choose one.")
        self.options = options
        self.db, self.json, self.count, self.csv = db, json, count, csv
        self.progress = ProgressBar()
        self.on_terminal = sys.stdout.isatty() and not (json or csv)

    @cached_property
    def index(self) -> Index:
        if needs_first_build(self.db):
            from wordindex.ingest.build import build

            note(f"There is no index yet: building one from the built-in dictionary at {default_path()}")
            with ProgressBar(patience=0) as progress:
                build(progress=progress)
        with ProgressBar(patience=0) as progress:  # an index of an earlier release is migrated as it opens
            index = Index(self.db, progress=progress)
        for path in index.changed_lists():
            note(f"{path} has changed since the index was built. To refresh it: wordindex build --db {index.path}")
        if self.db is None and index._has_an_earlier_builtin():
            note("The index has an earlier edition of the built-in dictionary. To refresh it: wordindex build")
        return index

    @property
    def alphabet(self) -> Alphabet:
        return self.index._alphabet

    @property
    def views(self) -> ModuleType:
        """The terminal's views. Rich is slow to import, so a pipe never does."""
        from wordindex.cli import views

        return views

    def show(
        self,
        ask: Callable[[], Results[T] | Listed[T]],
        cells: Callable[[T], Cells],
        view: Callable[[Iterable[T]], None],
        header: Header,
        none: str = "",
    ) -> int:
        """Print a query's results: `cells` of each to a pipe or as CSV under `header`, `view` on a terminal."""
        results: Results[T] | Listed[T] | None = None
        begun = finished = False
        try:
            with self.progress:
                results = ask()
                if self.count:
                    return self._print_count(results)
                found = iter(results)
                first = list(islice(found, 1))
                begun = True
                self._print(chain(first, found), isinstance(results, Results), cells, view if first else None, header)
                finished = True
        except (TimedOut, KeyboardInterrupt) as stop:
            if self.count:
                self._print_number(getattr(stop, "count", 0), complete=False)
            elif self.json and not begun:
                plain.print_json_results(())
                begun = True
            raise
        finally:
            if self.json and begun:
                print(f'], "complete": {json.dumps(bool(finished and results is not None and results.complete))}}}')
            sys.stdout.flush()
            if none and finished and not first and results is not None and results.complete:
                note(none)
            for text in getattr(results, "notes", ()):
                note(text)
        if not results.complete:
            note("There are more. Raise --limit to see them.")
        return FOUND if first or not results.complete else NO_ANSWER

    def _print(
        self,
        found: Iterable[T],
        lazy: bool,
        cells: Callable[[T], Cells],
        view: Callable[[Iterable[T]], None] | None,
        header: Header,
    ) -> None:
        if self.json:
            plain.print_json_results(found)
        elif self.csv:
            plain.begin_csv(names := header() if callable(header) else header, self.alphabet)
            plain.print_csv(map(_under(names, cells), found))
        elif not self.on_terminal:
            plain.print_lines(map(cells, found), lazy)
        elif view:
            view(found)

    def show_each(
        self,
        ask: Callable[[str], Results[T] | Listed[T]],
        cells: Callable[[T], Cells],
        header: Sequence[str],
        is_answer: Callable[[T], bool] | None = None,
    ) -> int:
        """Answer each line of standard input."""
        from wordindex.cli.stream import Stream

        return Stream(self, ask, _under(header, cells) if self.csv else cells, is_answer).answer(header)

    def show_one(self, record: object, lines: Iterable[Cells], view: Callable[[], None]) -> None:
        """Print an answer that is one object."""
        if self.json:
            print(json.dumps(as_json(record), ensure_ascii=False))
        elif self.on_terminal:
            view()
        else:
            plain.print_lines(lines, lazy=False)

    def _print_count(self, results: Results[T] | Listed[T]) -> int:
        count = count_of(results)
        self._print_number(count, results.complete)
        return FOUND if count or not results.complete else NO_ANSWER

    def _print_number(self, count: int, complete: bool) -> None:
        self.progress.close()
        if self.json:
            print(json.dumps({"count": count, "complete": complete}))
        else:
            print(f"{count:,}{'' if complete else ' or more'}" if self.on_terminal else count)


def _under(header: Sequence[str], cells: Callable[[T], Cells]) -> Callable[[T], Cells]:
    """Under one heading, a ladder's or a phrase's words are one cell."""
    return (
        cells if len(header) > 1 else lambda found: [" ".join(map(str, row)) if (row := cells(found))[1:] else row[0]]
    )
