"""The commands that make, check and serve the index itself."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from inspect import Parameter, cleandoc
from typing import TYPE_CHECKING

import typer

from wordindex.cli import flags
from wordindex.cli.opening import open_index
from wordindex.cli.printer import Printer
from wordindex.cli.progress import ProgressBar
from wordindex.cli.status import FOUND, NO_ANSWER
from wordindex.ingest.request import BuildRequest, EditRequest
from wordindex.messages import with_flags
from wordindex.query.declaration import Cells, Columns, Options, text_fields
from wordindex.query.results import to_json
from wordindex.store.format import rebuilding
from wordindex.terminal import draw, note

if TYPE_CHECKING:
    from wordindex.ingest.build import Built

COMMANDS: dict[str, Callable[..., None]] = {}


def _command(*parameters: Parameter) -> Callable[[Callable[[Options], int]], None]:
    def register(run: Callable[[Options], int]) -> None:
        COMMANDS[run.__name__] = flags.command(run, [*parameters, flags.DB], cleandoc(run.__doc__ or ""))

    return register


def _print(given: Options, answer: object, rows: list[Cells], view: Callable[[list[Cells]], None]) -> None:
    Printer(given).show_one(answer, Columns((), rows=lambda _: rows), lambda _: view(rows))


def _say(rows: list[Cells]) -> None:
    draw.lines([str(cell) for cell in row] for row in rows)


@_command(
    flags.argument("lists", list[str], "Files, builtin, or - for standard input.", "[LIST...]", is_required=False),
    *map(flags.option_for, text_fields(BuildRequest).values()),
    flags.JSON,
)
def build(given: Options) -> int:
    """Load word lists into an index.

    They replace the lists that it has, unless you pass --add. With no list, it reads its own lists again.

    Example: wordindex build builtin club.txt --db club.db
    """
    from wordindex.ingest.build import build

    with ProgressBar(patience=0) as progress:
        built = build(progress=progress, **{name: value for name, value in given.items() if name != "json"})
    if "dry_run" in given:
        notes = [*built.notes, "Nothing was written."]
    else:
        notes = (
            built.notes
            if built.changed
            else ["Nothing has changed since the index was built. --force builds it anyway."]
        )
    for text in notes:
        note(text)
    _print(given, built, list(_summary(built)), draw.facts)
    return FOUND


def _summary(built: "Built") -> Iterator[Cells]:
    yield from (("read", line) for line in built.readings)
    yield "index", built.path
    yield "words", built.words
    yield "alphabet", built.alphabet
    yield from (("dictionary", name, count) for name, count in built.dictionaries.items())
    for reason, count in built.skipped.items():
        yield "skipped", count, reason, "such as " + ", ".join(built.examples[reason])


@_command(*map(flags.option_for, text_fields(EditRequest).values()), flags.JSON)
def edit(given: Options) -> int:
    """Add, ban and rate words of your own, or list those edits.

    Edits are kept in the index, outlast every build, and win over every list. A ban takes a word's forms with it.

    Example: wordindex edit --add zorbing --ban murder --rate etui=20
    """
    changes = {name: given[name] for name in text_fields(EditRequest) if name in given}
    index = open_index(given.get("db"))
    with ProgressBar() as progress:
        edits = index.edit(progress=progress, **changes)
    if "json" in given:
        print(json.dumps(to_json(edits), ensure_ascii=False))
        for text in edits.notes:
            note(text)
    elif changes:
        _print(given, edits, [[with_flags(text)] for text in edits.notes], _say)
    elif edits:
        rows: list[Cells] = list(edits)
        _print(given, edits, rows, partial(draw.table, ("action", "word", "rating", "form of")))
    else:
        note("There are no edits. Make one with --add, --ban or --rate.")
    return FOUND


@_command(flags.JSON)
def verify(given: Options) -> int:
    """Check that the index is whole and agrees with itself.

    The exit status is 1 if it is not.

    Example: wordindex verify
    """
    index = open_index(given.get("db"))
    verdict = index.verify()
    _print(given, verdict, [[problem] for problem in verdict.problems or ["ok"]], _say)
    if not verdict.ok:
        note(f"The index is damaged. Rebuild it with {rebuilding(index.path)}.")
    return FOUND if verdict.ok else NO_ANSWER


@_command(flags.JSON)
def upgrade(given: Options) -> int:
    """Migrate an index from an earlier release now, rather than when it is next opened.

    Example: wordindex upgrade
    """
    from wordindex.ingest.upgrade import upgrade

    with ProgressBar(patience=0) as progress:
        done = upgrade(given.get("db"), progress=progress)
    change = f"Upgraded from format {done.was} to" if done.was < done.format else "Already in format"
    _print(given, done, [[f"{change} {done.format}."]], _say)
    return FOUND


@_command(
    flags.parameter("host", str, typer.Option("127.0.0.1", metavar="H", help="The address to listen on.")),
    flags.parameter(
        "port", int, typer.Option(8000, metavar="P", min=0, max=65535, help="The port; 0 picks a free one.")
    ),
    flags.parameter("workers", int, typer.Option(1, metavar="N", min=1, help="Processes to serve with.")),
    flags.parameter("timeout", float, typer.Option(10, metavar="SECONDS", min=0.001, help="The most for a search.")),
    flags.option("allow_sql", bool, "Answer read-only SQL at /v1/sql."),
    flags.option("cors", list[str], "Let pages of this origin ask. Repeatable.", "ORIGIN"),
    flags.option("allow_host", list[str], "Also answer under this host name, or * for any. Repeatable.", "NAME"),
)
def serve(given: Options) -> int:
    """Serve the web page, and every query as JSON under /v1/.

    Example: wordindex serve --port 8000
    """
    from wordindex.service.server import serve
    from wordindex.service.settings import Settings

    def announce(address: str) -> None:
        print(f"Serving at {address} (Ctrl-C stops)", flush=True)

    db = str(open_index(given.get("db")).path)
    settings = Settings(db, given["timeout"], "allow_sql" in given, given.get("cors", ()), given.get("allow_host"))
    serve(settings, given["host"], given["port"], given["workers"], announce)
    return FOUND
