"""Commands about the index itself."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from typer import Argument, Option

from wordindex.budget import SLOW_ENGINE
from wordindex.cli import FOUND, NO_ANSWER, note
from wordindex.cli.app import command
from wordindex.cli.plain import Cells
from wordindex.cli.progress import ProgressBar
from wordindex.cli.run import Run
from wordindex.options import BuildOptions, LimitOptions
from wordindex.store.format import rebuilding


@command(BuildOptions)
def build(
    run: Run,
    lists: Annotated[
        list[str] | None, Argument(metavar="[LIST...]", help="Files, builtin, or - for standard input.")
    ] = None,
) -> int:
    """Load word lists into an index.

    The lists replace those that it has, unless --add. With no list, refresh the index from the lists that it recorded.

    Example: wordindex build builtin club.txt --db club.db
    """
    from wordindex.ingest.build import build

    with ProgressBar(patience=0) as progress:
        built = build(lists or [], run.db, progress=progress, **run.options)
    is_dry = "dry_run" in run.options
    unchanged = ["Nothing has changed since the index was built. --force builds it anyway."]
    for text in [*built.notes, *["Nothing was written."] * is_dry] if built.changed or is_dry else unchanged:
        note(text)

    def lines() -> Iterator[Cells]:
        yield from (("read", line) for line in built.readings)
        yield "index", built.path
        yield "words", built.words
        yield "alphabet", built.alphabet
        yield from (("dictionary", name, count) for name, count in built.dictionaries.items())
        for reason, count in built.skipped.items():
            yield "skipped", count, reason, "such as " + ", ".join(built.examples[reason])

    run.show_one(built, lines(), lambda: run.views.facts(lines()))
    return FOUND


@command()
def info(run: Run) -> int:
    """Describe the index, and the engine that searches it.

    That is its dictionaries, counts, format, size and credits. --json also has the licence notices.

    Example: wordindex info
    """
    about = run.index.info()
    lines: list[Cells] = [("index", about.path), ("format", about.format), ("bytes", about.bytes)]
    lines += [("alphabet", about.alphabet), ("words", about.words), *(about.rows or {}).items()]
    lines += [("dictionary", each.name, each.words, each.path) for each in about.dictionaries]
    lines += [("engine", about.engine), *(("credit", each.name, each.credit) for each in about.credits)]
    run.show_one(about, lines, lambda: run.views.facts(lines))
    if about.engine == "python":
        note(SLOW_ENGINE)
    return FOUND


@command()
def verify(run: Run) -> int:
    """Check that the index is whole and agrees with itself. Exits 1 if not.

    Example: wordindex verify
    """
    verdict = run.index.verify()
    lines = [[problem] for problem in verdict.problems] or [["ok"]]
    run.show_one(verdict, lines, lambda: run.views.lines(lines))
    if not verdict.ok:
        note(f"The index is damaged. Rebuild it with {rebuilding(run.index.path)}.")
    return FOUND if verdict.ok else NO_ANSWER


@command()
def upgrade(run: Run) -> int:
    """Bring an index from an earlier release to the current format.

    Example: wordindex upgrade
    """
    from wordindex.ingest.upgrade import upgrade

    with ProgressBar(patience=0) as progress:
        done = upgrade(run.db, progress=progress)
    message = (
        f"Upgraded from format {done.was} to {done.format}."
        if done.was < done.format
        else f"Already in format {done.format}."
    )
    run.show_one(done, [[message]], lambda: run.views.say(message))
    return FOUND


@command(LimitOptions, csv=True)
def sql(run: Run, query: Annotated[str, Argument(metavar="QUERY")]) -> int:
    """Run read-only SQL on the index.

    Example: wordindex sql 'SELECT word, score FROM word_list ORDER BY score DESC LIMIT 5'
    """
    ask = cache(lambda: run.index.sql(query, **run.options))
    return run.show(
        ask,
        lambda row: list(row.values()),
        lambda rows: run.views.table(ask().columns, (list(row.values()) for row in rows)),
        header=lambda: ask().columns,
        none="No rows.",
    )


@command(json=False)
def serve(
    run: Run,
    host: Annotated[str, Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="P", min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
    workers: Annotated[int, Option(metavar="N", min=1, help="Processes to serve with.")] = 1,
    timeout: Annotated[float, Option(metavar="SECONDS", min=0.001, help="The longest that a request may search.")] = 10,
    allow_sql: Annotated[bool, Option("--allow-sql", help="Answer read-only SQL at /v1/sql.")] = False,
    cors: Annotated[
        list[str] | None, Option(metavar="ORIGIN", help="Let pages of this origin ask. Repeatable.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, Option(metavar="NAME", help="Also answer under this host name, or * for any. Repeatable.")
    ] = None,
) -> int:
    """Serve the web page, and every query as JSON under /v1/.

    Example: wordindex serve --port 8000
    """
    from wordindex.service.server import serve
    from wordindex.service.settings import Settings

    settings = Settings(
        str(run.index.path), timeout, allow_sql, tuple(cors or ()), tuple(allow_host) if allow_host else None
    )
    serve(
        settings,
        host,
        port,
        workers,
        announce=lambda address: print(f"Serving at {address} (Ctrl-C stops)", flush=True),
    )
    return FOUND
