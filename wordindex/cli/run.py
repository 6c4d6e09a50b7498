"""One run of a query's command, from its options to its exit status."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from wordindex.cli.opening import open_index
from wordindex.cli.printer import Listing, Printer, View
from wordindex.cli.status import FOUND, NO_ANSWER
from wordindex.errors import BadInput, TimedOut
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import flag
from wordindex.phrasing import listed
from wordindex.query.declaration import Columns, Options, Query, request_for
from wordindex.query.fields import Field
from wordindex.query.form import form_of
from wordindex.query.request import Request
from wordindex.query.results import Listed, Results, until
from wordindex.terminal import draw, note


def positional_fields(query: Query) -> list[Field]:
    """The request's arguments, as far as the first that takes several values. Any after that are flags."""
    arguments = form_of(query.request).arguments
    several = next((place for place, field in enumerate(arguments) if field.kind is list), len(arguments))
    return arguments[: several + 1]


class Run:
    def __init__(self, query: Query, given: Options) -> None:
        self._query, self._given = query, given
        self._printer, self._positional = Printer(given), positional_fields(query)
        self._index = open_index(given.pop("db", None))
        given["progress"] = self._printer.progress
        for field in self._positional:
            if field.kind is str and isinstance(given.get(field.name), list):
                given[field.name] = " ".join(given[field.name])

    def status(self) -> int:
        """Answer the query, and give the exit status."""
        arguments = [self._given[field.name] for field in self._positional if field.name in self._given]
        path = self._output_path()
        if self._query.details.get("reads_lines") and arguments in (["-"], [["-"]]) and not path:
            return self._answer_lines()
        query, given = self._query.chosen(self._with_input())
        if query is not self._query:
            self._require_no_clash_with(query)
        request = request_for(query.details["output"].request if path else query.request, given, self._printer.count)
        if "screenful" in query.details and self._printer.draws and "limit" not in given and not self._printer.count:
            request = request.as_a(type(request), limit=query.details["screenful"](request))
        lexicon = self._index.lexicon(request)
        if not query.is_listing:
            return self._show_one(query, lexicon, request)
        if path and query.details["output"].credits:
            return self._write_alone(query, lexicon, request, path)
        ask = partial(_written, query, lexicon, request, path) if path else partial(query.function, lexicon, request)
        if self._printer.count:
            results, has_any = self._printer.show_count(ask)
            return FOUND if has_any and _all_mean_yes(query, results) else NO_ANSWER
        return self._show(query, lexicon, request, ask)

    def _require_no_clash_with(self, other: Query) -> None:
        """Refuse the flags that mean nothing to a query that answers in this one's place."""
        unused = ["output"] if "output" in self._given else []
        if not other.is_listing:
            unused += [name for name in ("count", "csv") if getattr(self._printer, name)]
        if unused:
            raise BadInput(f"{flag(unused[0])} cannot be used with {_flag_for(other)}. Drop one.")

    def _write_alone(self, query: Query, lexicon: Lexicon, request: Request, path: Path) -> int:
        """Write all of a query's results to a file, or none if time runs out, with the credits beside them."""
        from wordindex.cli.files import write_whole

        output, beside = query.details["output"], path.with_name(f"{path.name}.credits")
        if not (found := list(query.function(lexicon, request))):
            note(f"{query.details['none']} Nothing was written.")
            return NO_ANSWER
        content, remark = output.write(lexicon, request, found, _ending_of(path))
        write_whole(path, content)
        if credits := output.credits and output.credits(lexicon):
            write_whole(beside, credits)
            remark += f" The terms, which must go with it, are in {beside}."
        if self._printer.json:
            written = {"path": str(path), "count": len(found), "credits": str(beside) if credits else None}
            print(json.dumps(written, ensure_ascii=False))
        note(f"Wrote {path}. {remark}")
        return FOUND

    def _show_one(self, query: Query, lexicon: Lexicon, request: Request) -> int:
        answer = query.function(lexicon, request)
        if isinstance(answer, bool):  # it has talked to the user itself
            return FOUND if answer else NO_ANSWER
        self._printer.show_one(answer, *_appearance(query, lexicon, request))
        _advise(query, lexicon, request, answer)
        return FOUND if "verdict" not in query.details or query.details["verdict"](answer) else NO_ANSWER

    def _show(self, query: Query, lexicon: Lexicon, request: Request, ask: Callable[[], Listing]) -> int:
        results, first = self._printer.show(ask, *_appearance(query, lexicon, request), lexicon.alphabet)
        if not results.complete:
            note("There are more. Raise --limit to see them.")
        elif first is None and "none" in query.details:
            note(query.details["none"])
        if first is not None or results.complete:
            _advise(query, lexicon, request, first)
        has_any = first is not None or not results.complete
        return FOUND if has_any and _all_mean_yes(query, results) else NO_ANSWER

    def _answer_lines(self) -> int:
        from wordindex.cli.stream import Stream

        query, fields = self._query, self._positional
        names = [field.name for field in fields]
        # The options are checked once, and each line only changes the arguments.
        shared = request_for(query.request, self._given | dict.fromkeys(names, "-"), self._printer.count)
        if (other := query.chosen(self._given)[0]) is not query:
            raise BadInput(f"{_flag_for(other)} cannot read standard input. Give the {names[0]} in place of -.")
        lexicon = self._index.lexicon(shared)

        def ask(line: str) -> Any:
            changes: Options = {"budget": shared.budget.afresh()}
            for place, value in enumerate([line] if len(fields) == 1 else _parts_of(line, fields)):
                changes[names[place]] = fields[place].checked(value)
            return query.function(lexicon, shared.as_a(query.request, **changes))

        columns, _ = _appearance(query, lexicon, shared)
        return Stream(self._printer, ask, columns, query.details.get("verdict")).answer(lexicon.alphabet)

    def _with_input(self) -> Options:
        """The options, with what the input file gives in place of its name."""
        if not (input := self._query.details.get("input")):
            return self._given
        from wordindex.cli.files import read_input

        name, alphabet = self._given[self._positional[0].name], self._index.lexicon().alphabet
        return self._given | read_input(input, name, self._given.get("encoding"), alphabet, self._given)

    def _output_path(self) -> Path | None:
        """The file to write, once it is known to be of a kind that can be written, and safe to replace."""
        if not (output := self._query.details.get("output")):
            return None
        endings = listed([f".{ending}" for ending in output.endings], "or")
        if "output" not in self._given:
            if unused := self._given.keys() & form_of(output.request).fields.keys() - {
                *self._query.fields,
                "replace",
                "progress",
            }:
                raise BadInput(
                    f"{flag(min(unused))} is for a file that is written. Give --output one that ends {endings}."
                )
            return None
        path = Path(self._given["output"])
        if _ending_of(path) not in output.endings:
            raise BadInput(f"--output cannot be {path.name!r}. Name a file that ends {endings}.")
        if "replace" not in self._given:
            from wordindex.cli.files import require_replaceable

            names = [name for name, field in self._query.fields.items() if field.option.metavar == "FILE"]
            if "input" in self._query.details:
                names.append(self._positional[0].name)
            require_replaceable(path, self._index.lexicon().reader, filter(None, map(self._given.get, names)))
        return path


def _flag_for(other: Query) -> str:
    """The flag that makes a query answer in another's place."""
    instead = other.details["instead_of"]
    return flag(instead.flag or instead.field)


def _all_mean_yes(query: Query, results: Listing) -> bool:
    verdict = query.details.get("verdict")
    return not (verdict and isinstance(results, Listed)) or all(map(verdict, results))


def _parts_of(line: str, fields: list[Field]) -> list[str]:
    """A line's arguments. They are parted by spaces or, so that they can be phrases, by a tab or a comma."""
    parts = [part.strip() for part in re.split("[\t,]" if re.search("[\t,]", line) else r"\s", line) if part.strip()]
    if len(parts) != len(fields):
        raise BadInput(f"Put the {listed([field.name for field in fields])} on each line, with a space between them.")
    return parts


def _ending_of(path: Path) -> str:
    return path.suffix.lower()[1:]


def _written(query: Query, lexicon: Lexicon, request: Request, path: Path) -> Listing:
    """Write a query's results to a file, and give them. If time runs out, those found so far are written."""
    from wordindex.cli.files import write_whole

    results, found, stop = query.function(lexicon, request), list[Any](), None
    try:
        found += results
    except TimedOut as error:
        stop = error
    again = Results(until(found, stop), notes=list(results.notes))
    again.complete = results.complete
    if found:
        content, remark = query.details["output"].write(lexicon, request, found, _ending_of(path))
        write_whole(path, content)
        again.notes.append(f"Wrote {path}. {remark}".strip())
    return again


def _appearance(query: Query, lexicon: Lexicon, request: Request) -> tuple[Columns, View]:
    """A query's columns and its view. Unless it says otherwise, they are its result's fields, drawn as a table."""
    declared = query.details.get("columns") or Columns(query.result._fields)
    columns = declared(lexicon, request) if callable(declared) else declared
    if view := query.details.get("view"):
        return columns, partial(view, lexicon, request)
    return columns, lambda found: draw.table(columns.header, columns.rows_of(found if query.is_listing else [found]))


def _advise(query: Query, lexicon: Lexicon, request: Request, first: object) -> None:
    if advice := query.details.get("advice"):
        for text in advice(lexicon, request, first):
            note(text)
