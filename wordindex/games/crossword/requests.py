"""The options of a crossword's fill, and of its file."""

from typing import Annotated

from wordindex.query.fields import Argument, Option
from wordindex.query.request import Paged, Reporting, Request, Scoped

Rows = Annotated[
    tuple[str, ...],
    Argument("The grid's rows, with # for a block and . ? or _ if empty; or an .ipuz file's text.", "GRID", long=True),
]


class Choices(Scoped, Reporting):
    improve: Annotated[float, Option("Spend this much longer on bettering the worst entries.", "SECONDS")] = 0
    avoid: Annotated[tuple[str, ...], Option("Leave this entry out. Repeatable.", "WORD")] = ()
    seed: Annotated[str | int | None, Option("Search in another order, which mostly gives another fill.", "SEED")] = (
        None
    )


class FillRequest(Choices, Paged):
    rows: Rows


class DesignRequest(Choices, Paged):
    entries: Annotated[tuple[str, ...], Argument("The theme's entries. Quote one of several words.", "ENTRY")] = ()
    size: Annotated[int, Option("Squares along a side.")] = 15
    british: Annotated[bool, Option("Make a lattice, in which every other letter is checked.")] = False


class Printing(Request):
    title: Annotated[str | None, Option("The puzzle's title.", "TEXT")] = None
    author: Annotated[str | None, Option("Its author.", "TEXT")] = None
    copyright: Annotated[str | None, Option("Its copyright line.", "TEXT")] = None
    notes: Annotated[str | None, Option("A note for the solver.", "TEXT", long=True)] = None
    submission: Annotated[bool, Option("Print it for an editor: the filled grid, then each clue with its answer.")] = (
        False
    )
    replace: Annotated[bool, Option("Write the file even if it has no room for something, such as bars.")] = False
    clue: Annotated[
        tuple[str, ...], Option('Your own clue, such as "1A=a small bed". Repeatable.', "SLOT=CLUE", long=True)
    ] = ()
