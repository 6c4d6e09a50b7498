"""Commands that fill grids."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordindex.cli.app import command
from wordindex.cli.run import Run
from wordindex.options import CensusOptions, SpiralOptions, SquareOptions
from wordindex.results import Results

if TYPE_CHECKING:
    from wordindex.queries.square.search import Census, Square


@command(SquareOptions, count=True, csv=True)
def square(
    run: Run,
    rows: Annotated[list[str] | None, Argument(metavar="[WORD...]", help="The first rows: words or patterns.")] = None,
    all: Annotated[bool, Option("--all", help="Every square.")] = False,
) -> int:
    """Complete a square that reads the same across and down.

    Example: wordindex square heart --vocab common
    """
    return run.show(
        lambda: run.index.squares(rows or [], all=all or run.count, progress=run.progress, **run.options),
        attrgetter("rows"),
        lambda found: run.views.squares(found, run.alphabet, boxed=not all),
        ["square"],
    )


@command(CensusOptions, csv=True)
def census(run: Run) -> int:
    """Count, for each size, the words that start a square.

    Example: wordindex census --vocab basic
    """

    def ask() -> "Results[Census]":
        return run.index.census(progress=run.progress, **run.options)

    def firsts() -> "Results[Square]":
        return Results(first for size in ask() for first in size.squares or ())

    def view(found: "Iterable[Census]") -> None:
        sizes = [size[:2] for size in found]
        run.progress.close()
        run.views.table(("size", "words that start a square"), [*sizes, ("all", sum(count for _, count in sizes))])

    none = "No word starts a square."
    if "list" in run.options and not run.json:
        return run.show(
            firsts, attrgetter("rows"), lambda found: run.views.lines(each.rows for each in found), ["square"], none
        )
    return run.show(ask, lambda size: size[:2], view, ("size", "count"), none)


@command(SpiralOptions, count=True, csv=True)
def spiral(
    run: Run, rows: Annotated[list[str], Argument(metavar="ROW...", help="The grid; ? is an empty cell.")]
) -> int:
    """Find the words that wind from a corner of a grid to its middle.

    Example: wordindex spiral 'e?u' 'o?c' 'i?a'
    """
    return run.show(
        lambda: run.index.spiral(rows, **run.options),
        lambda each: (each.word, each.corner, each.direction, " ".join(each.rows)),
        lambda found: run.views.spirals(found, run.alphabet),
        ("word", "corner", "direction", "grid"),
        none="No word winds through that grid.",
    )
