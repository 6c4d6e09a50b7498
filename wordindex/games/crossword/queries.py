"""The queries about a crossword: its fills, one slot's entries, and its file."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Annotated

from wordindex.errors import BadInput
from wordindex.games import SETTING_GRIDS
from wordindex.games.crossword import Entry, Fill
from wordindex.games.crossword.reading import MOST_BYTES, Read, read_crossword
from wordindex.games.crossword.requests import FillRequest, Printing, Rows
from wordindex.games.crossword.search import Filling
from wordindex.games.crossword.writing import KINDS, crossword_file
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.query.declaration import HTTP, PYTHON, Columns, Input, Instead, Options, Output, query
from wordindex.query.fields import Argument, Option
from wordindex.query.request import Timed
from wordindex.query.results import Results
from wordindex.terminal import draw


class FillsRequest(FillRequest):
    all: Annotated[bool, Option("Every fill, rather than one good one.")] = False


class SavedFillRequest(FillsRequest, Printing):
    file: Annotated[Read, Option("What the grid's own file had.")] = Read([])


class CandidatesRequest(FillRequest):
    rows: Rows
    slot: Annotated[str, Argument("Such as 1A.")]


class CrosswordRequest(Printing, Timed):
    rows: Rows
    kind: Annotated[str, Argument("html to print with its key, ipuz, puz, or txt for the grid alone.")] = "html"


def _read(data: bytes, decode: Callable[[bytes], str], _: Options) -> Options:
    file = read_crossword(data, decode)
    return {"rows": file.rows, "file": file}


def _write(lexicon: Lexicon, request: SavedFillRequest, fills: list[Fill], kind: str) -> tuple[bytes, str]:
    """A fill as a file, with the title of the grid's own file, and its clues for the entries that it had whole."""
    kept = {entry.slot for entry in fills[0].entries if entry.typed}
    clues = [*(each for each in request.file.clues if each.partition("=")[0] in kept), *request.clue]
    data, unclued = crossword_file(lexicon, fills[0].rows, kind, request.title or request.file.title, clues)
    remark = "" if kind == "txt" else "Read its clues: some may be a dictionary's."
    return data, f"{remark} These have no clue: {', '.join(unclued)}. Give one with --clue." if unclued else remark


def _quality(found: Fill) -> str:
    facts = []
    if found.mean_rating is not None:
        facts.append(f"Mean rating {found.mean_rating}.")
    if found.mean_rarity is not None:
        facts.append(f"Mean rarity {found.mean_rarity} of 100.")
    if found.weakest:
        facts.append(f"Weakest: {', '.join(found.weakest)}.")
    return " ".join(facts) or "Filled."


def _draw(lexicon: Lexicon, request: FillsRequest, fills: Iterable[Fill]) -> None:
    for found in fills:
        for row in ("".join(map(lexicon.alphabet.upper, row)) for row in found.rows):
            draw.say((row if "[" in row else " ".join(row).replace("#", "■"), draw.BOLD))
        if request.all:
            draw.say((_quality(found), draw.QUIET))


@query(
    group=SETTING_GRIDS,
    example="fill mini.txt --phrases --proper --output mini.html",
    input=Input("Give a text, .ipuz or .puz file, or - for standard input.", MOST_BYTES, _read),
    output=Output(KINDS, SavedFillRequest, _write),
    columns=Columns(["grid"], attrgetter("rows")),
    view=_draw,
    advice=lambda _, request, first: [_quality(first)] if first and not request.all else [],
)
def fill(lexicon: Lexicon, request: FillsRequest) -> Results[Fill]:
    """Fill a crossword grid.

    As text, a grid has a row on each line: # is a block, and . ? or _ an empty cell.
    """
    if request.all and isinstance(request, SavedFillRequest):
        raise BadInput(Named("output"), " writes one fill. Drop it, or drop ", Named("all", True), ".")
    return Filling(lexicon, request).fills(request.all)


@query(
    instead_of=Instead(fill, "slot", flag="slot"),
    ways=[PYTHON],
    columns=Columns(("word", "rating", "vocab"), attrgetter("word", "rating", "vocab")),
    screenful=lambda _: 25,
    none="No entry fits there.",
)
def candidates(lexicon: Lexicon, request: CandidatesRequest) -> Results[Entry]:
    """List the entries for one slot, such as 1A, that leave every crossing fillable, the best first."""
    return Filling(lexicon, request).candidates(request.slot)


@query(ways=[PYTHON, HTTP], media_type="application/octet-stream")
def crossword(lexicon: Lexicon, request: CrosswordRequest) -> bytes:
    """Give a grid and its clues as a file."""
    return crossword_file(lexicon, request.rows, request.kind, request.title, request.clue).data
