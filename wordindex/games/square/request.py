"""What a square must be like."""

from os import PathLike
from typing import Annotated

from wordindex.hunts.request import HuntRequest
from wordindex.query.fields import Argument, Option


class SquareRequest(HuntRequest):
    rows: Annotated[tuple[str, ...], Argument("The first rows: words or patterns.", "WORD", spread=True)] = ()
    all: Annotated[bool, Option("Every square, rather than just one.")] = False
    size: Annotated[str | int | None, Option("Rows and columns: 5, or 4x5 for a rectangle.", "N|RxC")] = None
    double: Annotated[bool, Option("Let the words down differ from the words across: a mini crossword.")] = False
    distinct: Annotated[bool, Option("No word twice.")] = False
    unlisted: Annotated[bool, Option("Let a given row be a word that is not in the dictionary.")] = False
    seed: Annotated[str | int | None, Option("Search in the random order that this seed gives.", "SEED")] = None
    checkpoint: Annotated[
        str | PathLike[str] | None, Option("Record finished parts here, and resume from them.", "FILE", local=True)
    ] = None
    scheduler: Annotated[str | None, Option("Run the parts on this Dask cluster.", "ADDRESS", local=True)] = None
