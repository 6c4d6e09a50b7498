"""Racks to study: the likeliest first, each with all of its words and their hooks."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from wordindex.alphabet import signature
from wordindex.errors import BadInput
from wordindex.games import TILE_GAMES
from wordindex.games.board.analyser import notes_on
from wordindex.games.words.match import hooks
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.phrasing import marked
from wordindex.query.declaration import Cells, Columns, query
from wordindex.query.fields import Argument
from wordindex.query.request import Paged, Scoped
from wordindex.query.results import Results
from wordindex.terminal import draw


class Answer(NamedTuple):
    word: str
    front_hooks: tuple[str, ...]
    back_hooks: tuple[str, ...]
    offensive: bool = False


class Flashcard(NamedTuple):
    rank: int  # of racks that are as likely as each other, the first in the alphabet is first
    rack: str  # its letters, in order
    ways: int  # to draw it from a full bag, with blanks
    answers: tuple[Answer, ...]


class StudyRequest(Scoped, Paged):
    length: Annotated[int, Argument("The number of letters.")]


def _cells(card: Flashcard) -> Cells:
    """The front of a card, its back, and its rank. Hooks are in lower case, as in `d ELATION s`."""
    hooked = (
        " ".join(filter(None, ("".join(each.front_hooks), marked(each.word, each.offensive), "".join(each.back_hooks))))
        for each in card.answers
    )
    return card.rack, " / ".join(hooked), card.rank


@query(
    group=TILE_GAMES,
    example="study 7 --limit 500 --csv",
    columns=Columns(("#rack", "answers", "rank"), _cells),  # Anki takes a line that starts with # for a comment
    view=lambda _lexicon, _request, cards: draw.table(("rack", "answers", "rank"), map(_cells, cards)),
    screenful=lambda _: 25,
    none="No word has that length.",
)
def study(lexicon: Lexicon, request: StudyRequest) -> Results[Flashcard]:
    """List the racks of one length by probability, each with all of its words and their hooks.

    Hooks are in lower case: `dgr ELATION s` takes D, G or R before it, and S after. For the next racks, use --offset.
    """
    alphabet = lexicon.alphabet
    if not any(alphabet.counts.values()):
        raise BadInput("This alphabet has no bag of tiles. Build the index with a ", Named("language"), " that has.")

    def answer(word: int) -> Answer:
        key = lexicon.words.key(word)
        return Answer(alphabet.in_capitals(key), *hooks(lexicon, word), key in lexicon.offensive)

    def cards() -> Iterator[Flashcard]:
        words = defaultdict(list)
        for word in request.budget.paced(lexicon.allowed[request.length].members()):
            words[signature(lexicon.words.key(word))].append(word)
        racks = {each: "".join(sorted(each, key=alphabet.collate)) for each in words}
        ways = {each: lexicon.odds.ways(each) for each in request.budget.paced(list(words))}
        ranked = sorted(filter(ways.get, words), key=lambda each: (-ways[each], alphabet.collate(racks[each])))
        for rank, each in enumerate(request.budget.paced(ranked), 1):
            yield Flashcard(rank, alphabet.in_capitals(racks[each]), ways[each], tuple(map(answer, words[each])))

    return Results(cards(), request.limit, request.offset, notes=notes_on(lexicon))
