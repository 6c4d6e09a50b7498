"""The words and phrases that fit a pattern."""

from collections.abc import Callable
from functools import partial

from wordindex.engine.found import Found
from wordindex.engine.patterns import matching
from wordindex.errors import TimedOut
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Remedy
from wordindex.queries.breaks import Shape, shape_of
from wordindex.queries.conditions import conditions_of, lengths_of, meeting
from wordindex.queries.listing import is_sifted, listing
from wordindex.queries.match import Match
from wordindex.requests import PatternRequest
from wordindex.results import Listed

_WIDER = {
    "A name": ("proper",),
    "A phrase or abbreviation": ("phrases",),
    "A name of several words": ("phrases", "proper"),
}


def fitting(lexicon: Lexicon, text: str, request: PatternRequest) -> Listed[Match]:
    """Shortest first, or by how well they fit a meaning. Asking for word breaks brings phrases into scope."""
    matches = _fitting(lexicon, text, request)
    if not matches and matches.complete and request.means is None and not request.offset:
        matches.notes = matches.notes or _wider(lexicon, text, request)
    return matches


def _wider(lexicon: Lexicon, text: str, request: PatternRequest) -> list[str]:
    """The narrowest scope in which something does fit."""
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
    from wordindex.queries.meaning import Meaning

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
    """Where nothing will sift or sort them, the search stops once it is past the limit."""
    conditions = conditions_of(lexicon, request)
    most = (
        None
        if whole or request.limit is None or request.sort or is_sifted(request)
        else request.offset + request.limit + 1
    )
    found, check = Found(), request.budget.check
    try:
        for length in lengths_of(lexicon, request, *shape.length_range()):
            check()
            shelf, among = (
                lexicon.shelves[length],
                (lexicon.with_breaks if shape.words > 1 else lexicon.allowed)[length],
            )
            found.add_all(meeting(conditions, shelf, matching(shape.tokens, shelf, among, check)), lexicon.words, most)
            if len(found) == most:
                break
    except TimedOut as stop:
        stop.count = 0 if whole or is_sifted(request) else max(len(found) - request.offset, 0)
        raise
    return found
