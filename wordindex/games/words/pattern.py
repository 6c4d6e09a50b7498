"""The words and phrases that fit a pattern."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from wordindex.engine.found import Found
from wordindex.engine.patterns import matching
from wordindex.errors import TimedOut
from wordindex.games import SOLVING
from wordindex.games.words.breaks import Shape, shape_of
from wordindex.games.words.conditions import conditions_of, lengths_of, meeting
from wordindex.games.words.listing import is_sifted, listing
from wordindex.games.words.match import Match
from wordindex.games.words.requests import Enumerated, MatchRequest
from wordindex.games.words.view import draw_matches, match_columns
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Remedy
from wordindex.query.declaration import Columns, query
from wordindex.query.fields import Argument, Option
from wordindex.query.results import Listed
from wordindex.terminal import draw

_WIDER = {
    "A name": ("proper",),
    "A phrase or abbreviation": ("phrases",),
    "A name of several words": ("phrases", "proper"),
}


class PatternRequest(Enumerated, MatchRequest):
    pattern: Annotated[str, Argument("Such as c[aeiou]t*.")]
    means: Annotated[str | None, Option("Put first the words that best fit this meaning or clue.", "TEXT")] = None


def _columns(lexicon: Lexicon, request: PatternRequest) -> Columns:
    return match_columns(lexicon, request, defined=request.means is not None)


def _draw(lexicon: Lexicon, request: PatternRequest, found: Listed[Match]) -> None:
    draw_matches(_columns(lexicon, request), found)
    if request.means is not None and not (request.proper or request.phrases):
        draw.say(("For a crossword's names and phrases too, add --proper --phrases.", draw.QUIET))


def _advice(_: Lexicon, request: PatternRequest, first: Match | None) -> Iterator[str]:
    if not first:
        has_breaks = " " in request.pattern.strip() or request.lengths
        yield "No phrase fits. A space in a pattern is a break between words." if has_breaks else "No word fits."


@query(
    group=SOLVING,
    example="pattern 'c[aeiou]t'",
    columns=_columns,
    view=_draw,
    screenful=lambda request: None if request.means is None else 20,
    advice=_advice,
    reads_lines=True,
    is_quick=True,
)
def pattern(lexicon: Lexicon, request: PatternRequest) -> Listed[Match]:
    """Find the words that fit a crossword pattern: the shortest first, or the best for a meaning.

    ? . or _ is one letter, * any number, @ a vowel and # a consonant. [aeiou] is one of those letters,
    [!st] any but those, and [l-p] a range. Equal digits are equal letters, and different digits different ones.
    A space is a break between words, as in 'r?d t?p?', and brings in phrases.
    """
    text = request.pattern
    matches = _fitting(lexicon, text, request)
    if not matches and matches.complete and request.means is None and not request.offset:
        matches.notes = matches.notes or _wider(lexicon, text, request)
    return matches


def _wider(lexicon: Lexicon, text: str, request: PatternRequest) -> list[str]:
    """A note that offers the narrowest scope in which something does fit."""
    just_one = request.as_a(PatternRequest, limit=1)
    for kind, options in _WIDER.items():
        wider = lexicon.rescoped(**dict.fromkeys(options, True))
        if wider is not lexicon and _fitting(wider, text, just_one):
            first, *others = (Remedy(option, True) for option in options if not getattr(lexicon.scope, option))
            return [Message(f"{kind} fits. Use ", first, *(Message(" and ", other) for other in others), " to see it.")]
    return []


def _fitting(lexicon: Lexicon, text: str, request: PatternRequest) -> Listed[Match]:
    shape = shape_of(text, request.lengths, lexicon.alphabet)
    if not shape.words and request.means is None:
        return listing(lexicon, _found(lexicon, shape, request, whole=False), request)
    lexicon = lexicon.rescoped(phrases=True) if shape.words else lexicon
    found = _found(lexicon, shape, request, whole=True)
    suits = partial(suits_shape, lexicon, shape, request.budget.check)
    spelt = spelt_to_suit(lexicon, found, suits) if shape.words else {}
    if request.means is None:
        return listing(lexicon, found, request, shown=lambda word: {"word": spelt[word], "variants": None})
    from wordindex.games.words.meaning import Meaning

    meaning = Meaning(lexicon, request.means, suits, request.budget)
    meaning.rank(found, only_matches=request.sort is not None)
    matches = listing(lexicon, found, request, shown=lambda word: meaning.shown(word, spelt.get(word)))
    if matches and not meaning.has_matched():
        matches.notes = ["Nothing is known to have that meaning, so these are just the commonest that fit."]
    return matches


def suits_shape(lexicon: Lexicon, shape: Shape, check: Callable[[], None], spelling: str) -> bool:
    check()
    return not shape.words or shape.breaks_like(lexicon.alphabet.keys_of(spelling), check)


def spelt_to_suit(lexicon: Lexicon, found: Found, suits: Callable[[str], bool]) -> dict[int, str]:
    """Keep the words that have a spelling that suits, and give that for each."""
    spelt = {word: spelling for word in found.ids() if (spelling := next(filter(suits, lexicon.spellings(word)), ""))}
    found.keep(lambda word, _: word in spelt)
    return spelt


def _found(lexicon: Lexicon, shape: Shape, request: PatternRequest, whole: bool) -> Found:
    """The words whose letters fit. If nothing will sift or sort them, the search stops once it is past the limit."""
    conditions = conditions_of(lexicon, request)
    most = None
    if request.limit is not None and not (whole or request.sort or is_sifted(request)):
        most = request.offset + request.limit + 1
    found, check, (shortest, longest) = Found(), request.budget.check, shape.length_range()
    try:
        for length in lengths_of(lexicon, request, shortest, longest):
            check()
            shelf = lexicon.shelves[length]
            among = lexicon.with_breaks[length] if shape.words > 1 else lexicon.allowed[length]
            found.add_all(meeting(conditions, shelf, matching(shape.tokens, shelf, among, check)), lexicon.words, most)
            if len(found) == most:
                break
    except TimedOut as stop:
        stop.count = 0 if whole or is_sifted(request) else max(len(found) - request.offset, 0)
        raise
    return found
