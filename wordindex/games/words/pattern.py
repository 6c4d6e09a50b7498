"""The words and phrases that fit a pattern."""

from collections.abc import Iterator

from wordindex.games import SOLVING
from wordindex.games.words.fitting import fitting
from wordindex.games.words.match import Match
from wordindex.games.words.requests import PatternRequest
from wordindex.games.words.view import draw_matches, match_columns
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Remedy
from wordindex.query.declaration import Columns, query
from wordindex.query.results import Listed

_WIDER = {
    "A name": ("proper",),
    "A phrase or abbreviation": ("phrases",),
    "A name of several words": ("phrases", "proper"),
}


def _columns(lexicon: Lexicon, request: PatternRequest) -> Columns:
    return match_columns(lexicon, request, defined=request.means is not None)


def _draw(lexicon: Lexicon, request: PatternRequest, found: Listed[Match]) -> None:
    draw_matches(_columns(lexicon, request), found)


def _advice(_: Lexicon, request: PatternRequest, first: Match | None) -> Iterator[str]:
    if not first:
        has_breaks = (" " in request.pattern.strip() and not request.regex) or request.lengths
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
    matches = fitting(lexicon, request)
    if not matches and matches.complete and request.means is None and not request.offset:
        matches.notes = matches.notes or _wider(lexicon, request)
    return matches


def _wider(lexicon: Lexicon, request: PatternRequest) -> list[str]:
    """A note that offers the narrowest scope in which something does fit."""
    just_one = request.as_a(PatternRequest, limit=1)
    for kind, options in _WIDER.items():
        wider = lexicon.rescoped(**dict.fromkeys(options, True))
        if wider is not lexicon and fitting(wider, just_one):
            first, *others = (Remedy(option, True) for option in options if not getattr(lexicon.scope, option))
            return [Message(f"{kind} fits. Use ", first, *(Message(" and ", other) for other in others), " to see it.")]
    return []
