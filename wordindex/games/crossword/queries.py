"""The queries about a crossword: its fills, one slot's entries, and its file."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Annotated

from wordindex.decoding import decode
from wordindex.errors import BadInput
from wordindex.games import SETTING_GRIDS
from wordindex.games.crossword import Entry, Fill
from wordindex.games.crossword.reading import MOST_BYTES, read_crossword
from wordindex.games.crossword.requests import DesignRequest, FillRequest, Printing, Rows
from wordindex.games.crossword.search import Filling
from wordindex.games.crossword.writing import KINDS, crossword_file
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.phrasing import counted, listed
from wordindex.query.declaration import HTTP, PYTHON, Columns, Input, Instead, Options, Output, query
from wordindex.query.fields import Argument, Option
from wordindex.query.request import Request, Timed
from wordindex.query.results import Results
from wordindex.terminal import draw


class FillsRequest(FillRequest):
    all: Annotated[bool, Option("Every fill, rather than one good one.")] = False


class SavedFillRequest(FillsRequest, Printing):
    pass


class SavedDesignRequest(DesignRequest, Printing):
    pass


class CandidatesRequest(FillRequest):
    rows: Rows
    slot: Annotated[str, Argument("Such as 1A.")]


class CrosswordRequest(Printing, Timed):
    rows: Rows
    kind: Annotated[str, Argument("html to print with its key, ipuz, puz, or txt for the grid alone.")] = "html"
    filled: Annotated[tuple[str, ...], Option("A fill's rows, for its empty squares.", "ROW", long=True)] = ()


class OpenRequest(Request):
    data: Annotated[bytes, Argument("The bytes of a .puz, .ipuz or text file.")]


def _read(data: bytes, as_text: Callable[[bytes], str], _: Options) -> Options:
    return {"rows": [read_crossword(data, as_text)]}


def _write(lexicon: Lexicon, request: Printing, fills: list[Fill], kind: str) -> tuple[bytes, str]:
    rows = request.rows if isinstance(request, FillRequest) else fills[0].rows
    theme = request.entries if isinstance(request, DesignRequest) else ()
    written = crossword_file(lexicon, rows, fills[0].rows, kind, request, theme)
    remarks = {
        "Read its clues: some may be a dictionary's.": written.supplied,
        f"These have no clue: {', '.join(written.unclued)}. Give one with --clue.": written.unclued,
        f"Check the clues that you wrote before these were filled: {', '.join(written.drafted)}.": written.drafted,
        f"It goes without {', '.join(written.dropped)}.": written.dropped,
    }
    return written.data, " ".join(remark for remark, applies in remarks.items() if applies)


def _quality(found: Fill) -> str:
    facts = []
    if found.mean_rating is not None:
        facts.append(f"Mean rating {found.mean_rating}.")
    if found.mean_rarity is not None:
        facts.append(f"Mean rarity {found.mean_rarity} of 100.")
    if found.weakest:
        facts.append(f"Weakest: {', '.join(found.weakest)}.")
    return " ".join(facts) or "Filled."


def _advice(_: Lexicon, request: FillsRequest, first: Fill | None) -> Iterator[str]:
    if first and not request.all:
        yield _quality(first)
    if first and first.faults:
        yield f"{_counts(first)} An editor would object that {listed(first.faults)}."


def _design_advice(_: Lexicon, __: DesignRequest, found: Fill | None) -> Iterator[str]:
    if found:
        yield f"{_counts(found)} {_quality(found)}"


def _counts(found: Fill) -> str:
    return f"The grid has {counted(found.words, 'word')} and {counted(found.blocks, 'block')}."


def _draw(lexicon: Lexicon, request: Request, fills: Iterable[Fill]) -> None:
    for found in fills:
        for row in ("".join(map(lexicon.alphabet.upper, row)) for row in found.rows):
            draw.say((row if "[" in row else " ".join(row).replace("#", "■"), draw.BOLD))
        if isinstance(request, FillsRequest) and request.all:
            draw.say((_quality(found), draw.QUIET))


@query(
    group=SETTING_GRIDS,
    example="fill mini.txt --phrases --proper --output mini.html",
    input=Input("Give a text, .ipuz or .puz file, or - for standard input.", MOST_BYTES, _read),
    output=Output(KINDS, SavedFillRequest, _write),
    columns=Columns(["grid"], attrgetter("rows")),
    view=_draw,
    advice=_advice,
)
def fill(lexicon: Lexicon, request: FillsRequest) -> Results[Fill]:
    """Fill a crossword grid.

    As text, a grid has a row on each line: # is a block, and . ? or _ an empty cell.
    """
    if request.all and isinstance(request, SavedFillRequest):
        raise BadInput(Named("output"), " writes one fill. Drop it, or drop ", Named("all", True), ".")
    return Filling(lexicon, request).fills(request.all)


@query(
    group=SETTING_GRIDS,
    example='design "spring fever" "autumn leaves" "winter sports" "summer house" --output seasons.puz',
    output=Output(KINDS, SavedDesignRequest, _write),
    columns=Columns(["grid"], attrgetter("rows")),
    view=_draw,
    advice=_design_advice,
)
def design(lexicon: Lexicon, request: DesignRequest) -> Results[Fill]:
    """Design a crossword round a theme, and fill it. With no entries, it is a themeless."""
    from wordindex.games.crossword.design import designs

    return designs(lexicon, request)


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
    """Give a crossword as a file, with a clue for each entry that lacks one."""
    return crossword_file(lexicon, request.rows, request.filled, request.kind, request).data


@query(ways=[PYTHON])
def open_crossword(lexicon: Lexicon, request: OpenRequest) -> str:
    """Read a crossword's file, as the text that `fill`, `candidates` and `crossword` take in place of rows."""
    if not isinstance(request.data, bytes) or len(request.data) > MOST_BYTES:
        raise BadInput(f"That is not a crossword's file. Give its bytes, of which there may be {MOST_BYTES:,}.")
    return read_crossword(request.data, lambda data: decode(data, None, lexicon.alphabet.rules.encodings).text)
