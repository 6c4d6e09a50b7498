"""Words that are hidden in a text, across its word breaks, forwards or backwards."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Annotated, NamedTuple

from wordindex.engine.found import Found
from wordindex.engine.patterns import STAR, fits
from wordindex.errors import BadInput
from wordindex.games import SOLVING
from wordindex.games.words.breaks import shape_of
from wordindex.games.words.by_clue import as_clued, without_lengths
from wordindex.games.words.fitting import suits_shape
from wordindex.games.words.requests import Clued
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.phrasing import marked
from wordindex.query.declaration import Columns, query
from wordindex.query.fields import Argument, Option
from wordindex.query.request import Lengths, Paged
from wordindex.query.results import Listed
from wordindex.store.format import OFFENSIVE
from wordindex.terminal import draw

MOST_CHARACTERS = 10_000


class Hidden(NamedTuple):
    word: str
    reversed: bool
    where: str  # the words that hide it, with its letters in capitals
    offensive: bool = False
    definition: str | None = None
    fits_meaning: bool | None = None


class HiddenRequest(Clued, Lengths, Paged):
    text: Annotated[str, Argument("The words that hide the answer.", spread=True, long=True)]
    length: Annotated[int | None, Option("The number of letters.", minimum=1)] = None
    pattern: Annotated[str | None, Option("The crossing letters, as a pattern that each answer fits.", "PATTERN")] = (
        None
    )


class _Run(NamedTuple):
    word: int
    places: range  # among the text's letters
    is_reversed: bool


def _draw(_: Lexicon, request: HiddenRequest, found: Iterable[Hidden]) -> None:
    shown = 3 if request.means is None else 4
    rows = (
        (marked(each.word, each.offensive), each.where, "backwards" if each.reversed else "", each.definition)[:shown]
        for each in found
    )
    draw.table(("word", "in", "", "definition")[:shown], rows)


@query(
    group=SOLVING,
    example="hidden 'found in cheap artichokes' --length 4",
    columns=Columns(
        ("word", "reversed", "where", "definition"),
        lambda each: (each.word, str(each.reversed).lower(), each.where, each.definition),
    ),
    view=_draw,
    screenful=lambda _: 25,
    none="No such word is hidden there.",
    reads_lines=True,
)
def hidden(lexicon: Lexicon, request: HiddenRequest) -> Listed[Hidden]:
    """Find the words that run across a text's word breaks, forwards or backwards.

    The longest come first, or the best for a meaning. With a meaning, a word may also be inside one of the text's.
    """
    text, request = without_lengths(request.text, request)
    lexicon, request = as_clued(lexicon, request)
    shape = shape_of(request.pattern or STAR, request.lengths, lexicon.alphabet)
    lexicon = lexicon.rescoped(phrases=True) if shape.words > 1 else lexicon
    parts, check = _words_in(lexicon, text), request.budget.check
    if len(parts) < 2 and request.means is None:
        raise BadInput(
            "The text has no break for an answer to run across. Give two words or more, or ", Named("means"), "."
        )

    def suits(spelling: str) -> bool:
        return suits_shape(lexicon, shape, check, spelling)

    runs: dict[tuple[int, bool], _Run] = {}
    for run in _runs(lexicon, parts, request):
        if fits(shape.tokens, lexicon.words.key(run.word), check) and any(map(suits, lexicon.spellings(run.word))):
            runs.setdefault((run.word, run.is_reversed), run)
    found, words = Found(), lexicon.words
    for word in sorted({run.word for run in runs.values()}):
        found.add_word(word)
    found.sort(lambda word: (words.flags(word) & OFFENSIVE, -words.length(word), words.rarity(word)))
    meaning = None
    if request.means is not None:
        from wordindex.games.words.meaning import Meaning

        meaning = Meaning(lexicon, request.means, suits, request.budget)
        meaning.rank(found, only_matches=False)

    def record(run: _Run) -> Hidden:
        spelling = next(filter(suits, lexicon.spellings(run.word)))
        plain = Hidden(
            spelling, run.is_reversed, _where(lexicon, parts, run.places), bool(words.flags(run.word) & OFFENSIVE)
        )
        return plain._replace(**meaning.shown(run.word, spelling)) if meaning else plain

    ordered = (runs[word, way] for word in found.ids() for way in (False, True) if (word, way) in runs)
    listed = Listed(map(record, ordered)).cut_to(request.limit, request.offset)
    listed.notes = meaning.notes() if meaning and listed else []
    return listed


def _words_in(lexicon: Lexicon, text: str) -> list[str]:
    """The letters of each word of a text, as keys. Punctuation is passed over, and an apostrophe is no break."""
    if len(text) > MOST_CHARACTERS:
        raise BadInput(f"The text is over the limit of {MOST_CHARACTERS:,} characters. Give one clue at a time.")
    alphabet = lexicon.alphabet
    spaced = text.translate(dict.fromkeys(map(ord, ",.;:!?"), " "))
    parts = ["".join(filter(alphabet.is_key, alphabet.fold(word))) for word in alphabet.words_of(spaced)]
    return list(filter(None, parts))


def _runs(lexicon: Lexicon, parts: list[str], request: HiddenRequest) -> Iterator[_Run]:
    letters, breaks = "".join(parts), list(accumulate(map(len, parts)))
    lengths = lexicon.lengths(request.length or request.min_length, request.length or request.max_length)
    for first, stop in zip([0, *breaks], breaks, strict=False):
        request.budget.check()
        for start in range(first, stop):
            for end in range(
                max(stop + 1 if request.means is None else 0, start + lengths.start),
                min(start + lengths.stop, len(letters) + 1),
            ):
                key = letters[start:end]
                for way in dict.fromkeys((key, key[::-1])):
                    if (word := lexicon.find(way)) and (way, start, end) != (key, first, stop):
                        yield _Run(word, range(start, end), way != key)


def _where(lexicon: Lexicon, parts: list[str], places: range) -> str:
    alphabet, words, start = lexicon.alphabet, [], 0
    for part in parts:
        if start < places.stop and start + len(part) > places.start:
            letters = enumerate(alphabet.spell(part), start)
            words.append("".join(alphabet.upper(letter) if place in places else letter for place, letter in letters))
        start += len(part)
    return " ".join(words)
