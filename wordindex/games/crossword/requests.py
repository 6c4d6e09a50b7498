"""The options of a crossword's fill, and of its file."""

from typing import Annotated

from wordindex.query.fields import Argument, Option
from wordindex.query.request import Paged, Request, Scoped

Rows = Annotated[
    tuple[str, ...], Argument("The grid's rows. # is a block, and . ? or _ an empty cell.", "GRID", long=True)
]


class FillRequest(Scoped, Paged):
    rows: Rows
    avoid: Annotated[tuple[str, ...], Option("Leave this entry out. Repeatable.", "WORD")] = ()
    seed: Annotated[str | int | None, Option("Search in another order, which mostly gives another fill.", "SEED")] = (
        None
    )


class Printing(Request):
    title: Annotated[str | None, Option("The puzzle's title.", "TEXT")] = None
    clue: Annotated[
        tuple[str, ...], Option('Your own clue, such as "1A=a small bed". Repeatable.', "SLOT=CLUE", long=True)
    ] = ()
