"""Finding the words and phrases that have a shape."""

from collections.abc import Callable
from functools import partial

from wordindex.engine.found import Found
from wordindex.engine.patterns import STAR, matching
from wordindex.errors import TimedOut
from wordindex.games.words.breaks import Shape, shape_of
from wordindex.games.words.by_clue import as_clued
from wordindex.games.words.conditions import conditions_of, lengths_of, meeting
from wordindex.games.words.listing import is_sifted, listing
from wordindex.games.words.matches import Matches
from wordindex.games.words.requests import PatternRequest
from wordindex.lexicon.lexicon import Lexicon


def fitting(lexicon: Lexicon, request: PatternRequest) -> Matches:
    """The answer to a pattern."""
    if request.means is not None:
        lexicon, request = as_clued(lexicon, request)
    shape = shape_of(STAR if request.regex else request.pattern, request.lengths, lexicon.alphabet)
    if shape.words or request.means is not None or request.regex:
        has_breaks = shape.words > 1 or (shape.words and not request.no_phrases)
        return _by_spelling(lexicon.rescoped(phrases=True) if has_breaks else lexicon, shape, request)
    return listing(lexicon, _found(lexicon, shape, request, False), request)


def _by_spelling(lexicon: Lexicon, shape: Shape, request: PatternRequest) -> Matches:
    """The answer where each word must be looked at: for its breaks, its meaning, or a regular expression."""
    found = _found(lexicon, shape, request, True)
    if request.regex:
        from wordindex.games.words.expressions import matcher

        matches_it = matcher(request.pattern, lexicon.alphabet, request.budget.check)
        found.keep(lambda word, _: matches_it(lexicon.words.key(word)))
        if not shape.words and request.means is None:
            return listing(lexicon, found, request)
    suits = partial(suits_shape, lexicon, shape, request.budget.check)
    spelt = spelt_to_suit(lexicon, found, suits) if shape.words else {}
    if request.means is None:
        return listing(lexicon, found, request, shown=lambda word: {"word": spelt[word], "variants": None})
    from wordindex.games.words.meaning import Meaning

    meaning = Meaning(lexicon, request.means, suits, request.budget)
    meaning.rank(found, only_matches=request.sort is not None)
    matches = listing(lexicon, found, request, shown=lambda word: meaning.shown(word, spelt.get(word)))
    matches.notes = meaning.notes() if matches else matches.notes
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
            words = matching(shape.tokens, shelf, among, check)
            found.add_all(meeting(conditions, shelf, words) if conditions else words, lexicon.words, most)
            if most is not None and len(found) == most:
                break
    except TimedOut as stop:
        stop.count = 0 if whole or is_sifted(request) else max(len(found) - request.offset, 0)
        raise
    return found
