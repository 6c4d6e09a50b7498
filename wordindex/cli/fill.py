"""The command that fills crosswords."""

from collections.abc import Iterable
from operator import attrgetter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordindex.cli import note
from wordindex.cli.app import command
from wordindex.cli.output import Replace, require_replaceable, write_whole
from wordindex.cli.run import Run, bytes_of
from wordindex.errors import BadInput, about
from wordindex.options import CrosswordOptions, FillOptions, declared
from wordindex.puzzles.crossword import KINDS, MOST_BYTES, Read, read_crossword
from wordindex.queries.fill import Entry, Fill
from wordindex.results import Results

_A_SCREENFUL = 25


class _Options(FillOptions, CrosswordOptions, total=False):
    pass


@command(_Options, count=True, csv=True)
def fill(
    run: Run,
    grid: Annotated[str, Argument(metavar="GRID", help="A file or -: text, .ipuz or .puz.")],
    all: Annotated[bool, Option("--all", help="Every fill.")] = False,
    slot: Annotated[
        str | None, Option("--slot", metavar="SLOT", help="List the entries for one slot, such as 1A.")
    ] = None,
    output: Annotated[Path | None, Option(metavar="FILE", help="Also write it, as .html, .ipuz, .puz or .txt.")] = None,
    replace: Replace = False,
    encoding: Annotated[str | None, Option(metavar="NAME", help="The file's encoding (default: judged).")] = None,
) -> int:
    """Fill a crossword grid.

    A grid has a row on each line: # is a block, and . ? or _ an empty cell.

    Example: wordindex fill mini.txt --phrases --proper --output mini.html
    """
    printing = {name: run.options.pop(name) for name in declared(CrosswordOptions) if name in run.options}
    if output and (slot or all or run.count):
        raise BadInput("--output writes one fill. Drop it, or drop --slot, --all and --count.")
    kind = output.suffix.lower()[1:] if output else ""
    if (printing or output) and kind not in KINDS:
        raise BadInput("Give --output an .html, .ipuz, .puz or .txt file, for the fill and any --title and --clue.")
    if output and not replace:
        require_replaceable(output, run.index, grid)
    given = _read(grid, encoding, run)
    if {".", "_"} <= (signs := set("".join(given.rows))) and "#" not in signs:
        note("Both . and _ are empty cells. Write # for a block.")
    if slot is not None:
        return _candidates(run, given.rows, slot)

    def ask() -> Results[Fill]:
        fills = run.index.fill(given.rows, all=all or run.count, **run.options)
        if not output or not (found := next(fills, None)):
            return fills
        kept = {entry.slot for entry in found.entries if entry.typed}
        clues = [*(each for each in given.clues if each.partition("=")[0] in kept), *printing.get("clue", ())]
        title = printing.get("title") or given.title
        data, blank = run.index._crossword(found.rows, kind, {"title": title, "clue": clues})
        write_whole(output, data)
        notes = [*fills.notes, f"Wrote {output}."]
        if kind != "txt":
            notes[-1] += " Read its clues: some may be a dictionary's."
        notes += [f"These have no clue: {', '.join(blank)}. Give one with --clue."] * bool(blank)
        return Results([found], notes=notes)

    def cells(found: Fill) -> tuple[str, ...]:
        if not (all or run.csv):
            note(_quality(found))
        return found.rows

    def view(fills: Iterable[Fill]) -> None:
        for found in fills:
            for row in ("".join(map(run.alphabet.upper, row)) for row in found.rows):
                run.views.say(row if "[" in row else " ".join(row).replace("#", "■"), "bold")
            run.views.say(_quality(found), run.views.QUIET)

    return run.show(ask, cells, view, ["grid"])


def _read(name: str, encoding: str | None, run: Run) -> Read:
    try:
        data = bytes_of(name, MOST_BYTES)
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}. Give a grid's file, or - for standard input.") from None
    with about(name):
        return read_crossword(data, encoding, run.alphabet.rules.encodings)


def _candidates(run: Run, rows: list[str], slot: str) -> int:
    if run.on_terminal and not run.count:
        run.options.setdefault("limit", _A_SCREENFUL)
    header = ("word", "rating", "vocab")
    cells = attrgetter(*header)

    def view(found: Iterable[Entry]) -> None:
        run.views.table(header, map(cells, found))

    return run.show(
        lambda: run.index.candidates(rows, slot, **run.options), cells, view, header, "No entry fits there."
    )


def _quality(found: Fill) -> str:
    means = [f"Mean rating {found.mean_rating}."] * (found.mean_rating is not None)
    means += [f"Mean rarity {found.mean_rarity} of 100."] * (found.mean_rarity is not None)
    return " ".join([*means, *[f"Weakest: {', '.join(found.weakest)}."] * bool(found.weakest)]) or "Filled."
