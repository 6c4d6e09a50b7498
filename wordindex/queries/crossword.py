"""The words that fit a pattern."""

from wordindex.options import MatchOptions
from wordindex.queries import pattern
from wordindex.queries.conditions import Conditions
from wordindex.queries.match import Match, plain_match
from wordindex.results import Listed
from wordindex.store.lexicon import Lexicon


def fitting(lexicon: Lexicon, text: str, options: MatchOptions) -> Listed[Match]:
    tokens = pattern.parse(text, lexicon.alphabet)
    conditions = Conditions(lexicon, options)
    batches = (
        shelf.pick(pattern.matching(tokens, shelf, bits, conditions.budget), plain_match)
        for shelf, bits in conditions.shelves(conditions.lengths(*pattern.length_range(tokens)))
    )
    return conditions.finish(batches, usual_sort=None)
