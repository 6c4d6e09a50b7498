"""A word's card: whether it is valid, and all that the index knows of it."""

from collections.abc import Container, Iterable, Iterator
from operator import attrgetter
from typing import Annotated, NamedTuple

from wordindex.games import SOLVING
from wordindex.games.words.lookup import why_missing, why_no_key
from wordindex.games.words.match import hooks
from wordindex.games.words.senses import Sense, definition, is_a_name, main_senses
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import with_flags
from wordindex.phrasing import marked
from wordindex.query.declaration import COMMAND, HTTP, PYTHON, SQL, Cells, Columns, query
from wordindex.query.fields import Argument
from wordindex.query.request import Scoped
from wordindex.query.results import Listed
from wordindex.store.format import OFFENSIVE, PROPER, grade_of, vocab_of
from wordindex.terminal import draw

_WARNINGS: dict[str | None, str] = {"offensive": "offensive: a slur or an obscenity", "unfit": "not for a classroom"}


class Card(NamedTuple):
    word: str
    valid: bool
    score: int | None
    reason: str | None = None  # why it is not valid
    spellings: tuple[str, ...] = ()
    dictionaries: tuple[str, ...] = ()
    length: int | None = None
    vocab: str | None = None
    proper: bool = False
    definition: str | None = None
    front_hooks: tuple[str, ...] = ()
    back_hooks: tuple[str, ...] = ()
    anagrams: tuple[str, ...] = ()
    neighbours: tuple[str, ...] = ()
    senses: tuple[Sense, ...] = ()  # the main ones, most used first
    rating: int | None = None  # a crossword list's own score, or the user's
    offensive: bool = False
    grade: str | None = None  # offensive, or unfit for a word that is only not for a classroom
    frequency: float | None = None  # on the Zipf scale


class WordRequest(Scoped):
    word: Annotated[str, Argument("The word.")]


class CardsRequest(Scoped):
    word: Annotated[tuple[str, ...], Argument("The words.")]


def _cells(card: Card) -> Cells:
    as_a_name = next((f"{sense.word}: {sense.definition}" for sense in card.senses), None)
    about = with_flags(card.reason or "") or card.definition or as_a_name
    return card.word, "valid" if card.valid else "invalid", card.score, about


def _draw(lexicon: Lexicon, _request: CardsRequest, found: Iterable[Card]) -> None:
    for number, card in enumerate(found):
        if number:
            draw.say()
        draw.say((card.word, draw.BOLD), " ", ("valid", draw.GOOD) if card.valid else ("not valid", draw.BAD))
        draw.facts((f"  {label}", value) for label, value in _facts(card, lexicon.offensive) if value not in (None, ""))


def _facts(card: Card, offensive: Container[str]) -> Iterator[tuple[str, object]]:
    yield "why", card.reason
    yield "take care", _WARNINGS.get(card.grade) if card.valid else None
    yield "spellings", ", ".join(card.spellings) if len(card.spellings) > 1 else None
    yield "meaning", card.definition
    for sense in card.senses[1:] if card.definition else card.senses:
        label = ", ".join(filter(None, [sense.word if sense.word != card.word else None, sense.part]))
        yield "", f"({label}) {sense.definition}" if label else sense.definition
    yield from (("score", card.score), ("rating", card.rating), ("vocab", card.vocab), ("frequency", card.frequency))
    yield "listed in", ", ".join(card.dictionaries)
    yield from (("front hooks", " ".join(card.front_hooks)), ("back hooks", " ".join(card.back_hooks)))
    for label, words in (("anagrams", card.anagrams), ("neighbours", card.neighbours)):
        yield label, " ".join(marked(word, word in offensive) for word in words)


@query(
    name="word",
    ways=[COMMAND, HTTP, SQL],
    group=SOLVING,
    example="word care",
    columns=Columns(("word", "verdict", "score", "about"), _cells),
    view=_draw,
    verdict=attrgetter("valid"),
    reads_lines=True,
    is_quick=True,
)
def cards(lexicon: Lexicon, request: CardsRequest) -> Listed[Card]:
    """Judge words, and show each one's definition, score, hooks, anagrams and neighbours."""
    found = []
    for typed in request.word:
        request.budget.check()
        found.append(_card(lexicon, typed))
    return Listed(found)


@query(ways=[PYTHON])
def word(lexicon: Lexicon, request: WordRequest) -> Card:
    """Judge a word, and give its definition, score, hooks, anagrams and neighbours."""
    return _card(lexicon, request.word)


def _card(lexicon: Lexicon, typed: str) -> Card:
    """The card of a word. Even one that is out of scope shows which dictionaries do have it."""
    alphabet, words, records = lexicon.alphabet, lexicon.words, lexicon.records
    typed = typed.strip()
    key, shown = alphabet.fold_word(typed), typed if alphabet.rules.keep_capitals else alphabet.lower(typed)
    if not alphabet.is_key(key):
        return Card(shown, False, None, why_no_key(lexicon, shown))
    if not (word := words.find(key)):
        return Card(shown, False, None, why_missing(lexicon, key, shown))
    valid, spellings = lexicon.admits(word), tuple(lexicon.spellings(word))
    spelling = min(
        spellings, key=lambda s: (alphabet.lower(s) != shown, alphabet.keys_of(s) != alphabet.keys_of(shown))
    )
    if lexicon.scope.proper and is_a_name(lexicon, word, typed):
        spelling = typed
    front, back = hooks(lexicon, word)
    return Card(
        word=spelling,
        valid=valid,
        score=words.score(word) if alphabet.scored else None,
        reason=None if valid else why_missing(lexicon, key, shown),
        spellings=spellings,
        dictionaries=_dictionaries_with(lexicon, word),
        length=len(key),
        vocab=vocab_of(words.rarity(word)) if lexicon.ranked else None,
        proper=bool(words.flags(word) & PROPER),
        definition=definition(lexicon, word, spelling),
        front_hooks=front,
        back_hooks=back,
        anagrams=_near(lexicon, word, "anagram"),
        neighbours=_near(lexicon, word, "substitute"),
        rating=lexicon.rating(word),
        senses=main_senses(lexicon, word, spelling),
        offensive=bool(words.flags(word) & OFFENSIVE),
        grade=grade_of(words.flags(word)),
        frequency=records.frequency(word),
    )


def _near(lexicon: Lexicon, word: int, move: str) -> tuple[str, ...]:
    """The words one move away, with any offensive ones last."""
    near = sorted(lexicon.neighbours(word, move), key=lambda other: lexicon.words.flags(other) & OFFENSIVE)
    return tuple(map(lexicon.records.spelling, near))


def _dictionaries_with(lexicon: Lexicon, word: int) -> tuple[str, ...]:
    """The dictionaries that have a word. One that has it only as a name counts if names are in scope,
    or if the word is nothing else."""
    names_count = lexicon.scope.proper or lexicon.words.flags(word) & PROPER
    entries = lexicon.reader.entries(word)
    if lexicon.scope.phrases or not entries:
        entries += [(number, as_name) for _, number, _, as_name in lexicon.reader.phrases(range(word, word + 1))]
    holders = {number for number, as_name in entries if names_count or not as_name}
    return tuple(each.name for each in lexicon.reader.dictionaries if each.id in holders)
