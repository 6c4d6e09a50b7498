"""A challenge: one verdict on all of its words."""

from operator import attrgetter
from typing import Annotated, NamedTuple

from wordindex.errors import BadInput
from wordindex.games import TILE_GAMES
from wordindex.games.board.analyser import notes_on
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.declaration import Columns, query
from wordindex.query.fields import Argument
from wordindex.query.request import Scoped, split
from wordindex.terminal import draw


class Judgement(NamedTuple):
    valid: bool  # whether every word is. As at a tournament, nothing says which is not


class JudgeRequest(Scoped):
    words: Annotated[tuple[str, ...], Argument("The words that are challenged.", "WORD")]


def _draw(_: Lexicon, request: JudgeRequest, verdict: Judgement) -> None:
    said = ("The play is valid", draw.GOOD) if verdict.valid else ("The play is not valid", draw.BAD)
    draw.say(said, f": {', '.join(split(request.words)).upper()}")


@query(
    group=TILE_GAMES,
    example="judge quixote et",
    columns=Columns(["verdict"], lambda verdict: ["valid" if verdict.valid else "invalid"]),
    view=_draw,
    verdict=attrgetter("valid"),
    advice=lambda lexicon, *_: notes_on(lexicon),
    is_quick=True,
)
def judge(lexicon: Lexicon, request: JudgeRequest) -> Judgement:
    """Rule on a challenge: whether all of its words are valid, but not which is not."""
    keys = [lexicon.alphabet.key(word) for word in split(request.words)]
    if not keys:
        raise BadInput("There is no word to judge. Give each word that is challenged.")
    return Judgement(all(len(key) > 1 and lexicon.find(key) for key in keys))
