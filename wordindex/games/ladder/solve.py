"""The queries that solve a ladder, and draw its solutions."""

from collections.abc import Iterable
from itertools import chain
from typing import Annotated

from wordindex.games import LADDERS
from wordindex.games.ladder import Ladder as Ladder
from wordindex.games.ladder.requests import LadderRequest
from wordindex.games.ladder.search import LadderSearch
from wordindex.games.ladder.view import COLUMNS, draw_in_lines, draw_upright
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.declaration import HTTP, PYTHON, Output, query
from wordindex.query.fields import Argument, Option
from wordindex.query.request import Request
from wordindex.query.results import Results


class LaddersRequest(LadderRequest):
    all: Annotated[bool, Option("Every shortest ladder, the best first, rather than just one.")] = False


class PictureRequest(Request):
    ladders: Annotated[Iterable[Ladder] | Ladder, Argument("A ladder, or several between the same two words.")]
    dot: Annotated[bool, Option("Give Graphviz source.")] = False


@query(ways=[PYTHON])
def ladder(lexicon: Lexicon, request: LadderRequest) -> Ladder | None:
    """Find a shortest ladder in the best-known words, or None. `ladders` can say why there is none."""
    return LadderSearch(lexicon, request.start, request.end, request).first()


def _draw(lexicon: Lexicon, request: LaddersRequest, found: Iterable[Ladder]) -> None:
    (draw_in_lines if request.all else draw_upright)(found, lexicon.alphabet)


def _write(lexicon: Lexicon, _: LaddersRequest, found: list[Ladder], ending: str) -> tuple[str, str]:
    return picture(lexicon, PictureRequest({"ladders": found, "dot": ending == "dot"})), ""


@query(
    name="ladder",
    python_defaults={"all": True},
    group=LADDERS,
    example="ladder cold warm",
    columns=COLUMNS,
    view=_draw,
    output=Output(("svg", "dot"), LaddersRequest, _write),
    reads_lines=True,
    is_quick=True,
)
def ladders(lexicon: Lexicon, request: LaddersRequest) -> Results[Ladder]:
    """Turn one word into another, a letter at a time."""
    return LadderSearch(lexicon, request.start, request.end, request).results(every=request.all)


@query(ways=[PYTHON])
def picture(lexicon: Lexicon, request: PictureRequest) -> str:
    """Draw ladders between the same ends as one graph, in SVG."""
    from wordindex.games.ladder.picture import dot, svg

    found = [request.ladders] if isinstance(request.ladders, Ladder) else request.ladders
    return (dot if request.dot else svg)(found, lexicon.library.offensive)


@query(name="ladder.svg", ways=[HTTP], media_type="image/svg+xml", is_quick=True)
def solutions_picture(lexicon: Lexicon, request: LadderRequest) -> str:
    """Draw every shortest ladder as one graph, with the strategy's own ladder picked out."""
    chosen = () if request.strategy == "shortest" else ladders(lexicon, request.as_a(LaddersRequest))
    shortest = ladders(lexicon, request.as_a(LaddersRequest, all=True, strategy="shortest"))
    return picture(lexicon, PictureRequest({"ladders": chain(chosen, shortest)}))
