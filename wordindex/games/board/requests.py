"""The options of a board."""

from os import PathLike
from typing import Annotated, Literal

from wordindex.query.fields import Option
from wordindex.query.request import Paged, Scoped


class BoardRequest(Scoped, Paged):
    sort: Annotated[
        Literal["score", "equity"],
        Option("By score; or by equity, which counts the tiles kept too, and adds exchanges."),
    ] = "score"
    turn: Annotated[int | None, Option("In a game's record, the position before this turn.", minimum=1)] = None
    layout: Annotated[
        str | PathLike[str] | None, Option("Another board's size and premium squares.", "FILE", local=True)
    ] = None
