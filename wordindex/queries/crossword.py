"""The words that fit a pattern."""

from wordindex.engine.found import Found
from wordindex.engine.patterns import matching
from wordindex.lexicon.lexicon import Lexicon
from wordindex.queries import pattern
from wordindex.queries.conditions import conditions_of, lengths_of, meeting
from wordindex.queries.listing import is_sifted, listing
from wordindex.queries.match import Match
from wordindex.requests import MatchRequest
from wordindex.results import Listed


def fitting(lexicon: Lexicon, text: str, request: MatchRequest) -> Listed[Match]:
    """Shortest first; so where nothing will sift or sort them, the search stops once it is past the limit."""
    tokens, conditions = pattern.parse(text, lexicon.alphabet), conditions_of(lexicon, request)
    most = None if request.limit is None or request.sort or is_sifted(request) else request.limit + 1
    found, check = Found(), request.budget.check
    for length in lengths_of(lexicon, request, *pattern.length_range(tokens)):
        check()
        shelf = lexicon.shelves[length]
        words = meeting(conditions, shelf, matching(tokens, shelf, lexicon.allowed[length], check))
        found.add_all(words, lexicon.words, most)
        if len(found) == most:
            break
    return listing(lexicon, found, request)
