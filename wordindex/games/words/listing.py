"""From the words that a rack or pattern found to its answer: sifted, sorted, cut to the limit, and with its columns."""

from collections.abc import Callable
from math import inf
from typing import Any

from wordindex.engine.found import Found
from wordindex.errors import BadInput
from wordindex.games.words.match import Match, hooks
from wordindex.games.words.requests import MatchRequest
from wordindex.lexicon.lexicon import NEEDS_RANKS, Lexicon
from wordindex.messages import Message, Named, Remedy
from wordindex.query.results import Listed

Shown = Callable[[int], dict[str, Any]]  # the fields of a word's match that are not its usual ones

# Words come shortest first, then by key. Each of these gives what to sort a word by, before the alphabet's order.
_ORDERS: dict[str, Callable[[Lexicon, int], Any]] = {
    "alpha": lambda lexicon, word: 0,
    "length": lambda lexicon, word: -lexicon.words.length(word),
    "probability": lambda lexicon, word: (-lexicon.words.length(word), -lexicon.odds.ways(lexicon.words.key(word))),
    "common": lambda lexicon, word: lexicon.words.rarity(word),
}


def listing(
    lexicon: Lexicon, found: Found, request: MatchRequest, bonus_length: int = 0, shown: Shown | None = None
) -> Listed[Match]:
    """A word of `bonus_length` letters plays a full rack."""
    if is_sifted(request):
        _sift(lexicon, found, request)
    bonus = lexicon.alphabet.rules.bonus if lexicon.alphabet.scored else 0
    if request.sort:
        _sort(lexicon, found, request, "score" if request.sort == "total" else request.sort)
    if request.sort == "total":
        scores = found.scores_by_word()
        found.sort(lambda word: -scores[word] - bonus * (lexicon.words.length(word) == bonus_length))
    if request.offset:
        found.drop_first(request.offset)
    count = len(found) if request.limit is None else min(request.limit, len(found))
    matches = Listed(lexicon.records.matches(Match, found, count, bonus_length, bonus))
    if count < len(found):
        matches.complete = False
    if shown or lexicon.scope.phrases:
        shown = shown or (lambda word: {"word": lexicon.spellings(word)[0]})
        words = request.budget.paced(found.ids())
        matches[:] = [match._replace(**shown(word)) for match, word in zip(matches, words, strict=False)]
    if not matches and lexicon.rated and request.min_score is not None:
        matches.notes = [
            Message("A score is in tile points. For the list's own, use ", Remedy("min_rating", request.min_score), ".")
        ]
    if request.hooks or request.definitions or request.sort == "probability" or lexicon.rated:
        matches[:] = [_with_columns(lexicon, *each, request) for each in zip(matches, found.ids(), strict=False)]
    return matches


def is_sifted(request: MatchRequest) -> bool:
    """Whether there is a condition that only a word found can be tested for."""
    bounds = request.min_score, request.max_score, request.max_anagrams
    return request.min_anagrams > 0 or bounds != (None, None, None)


def _sift(lexicon: Lexicon, found: Found, request: MatchRequest) -> None:
    if request.min_score is not None or request.max_score is not None:
        _require_tiles(lexicon, Named("max_score" if request.min_score is None else "min_score"))
        found.keep(lambda _, score: _within(request.min_score, score, request.max_score))

    def has_anagrams_enough(word: int, _: int) -> bool:
        request.budget.check()
        return _within(request.min_anagrams, len(lexicon.neighbours(word, "anagram")), request.max_anagrams)

    if request.min_anagrams or request.max_anagrams is not None:
        found.keep(has_anagrams_enough)


def _within(least: int | None, value: int, most: int | None) -> bool:
    return (least or 0) <= value <= (inf if most is None else most)


def _sort(lexicon: Lexicon, found: Found, request: MatchRequest, sort: str) -> None:
    if sort == "score" and lexicon.alphabet.scored:
        found.sort_by_score()
        return
    if sort == "probability":
        _require_tiles(lexicon, Named("sort", sort))
        if not any(lexicon.alphabet.counts.values()):
            cause = f" needs a bag of tiles, and the {lexicon.alphabet.rules.name} alphabet has only their points."
            raise BadInput(Named("sort", sort), cause, " Build the index with the game's own ", Named("language"), ".")
    if sort == "common":
        require_ranks(lexicon)
    order = _ORDERS["length" if sort == "score" else sort]

    def rank(word: int) -> tuple[Any, str]:
        request.budget.check()
        return order(lexicon, word), lexicon.alphabet.collate(lexicon.words.key(word))

    found.sort(rank)


def require_ranks(lexicon: Lexicon) -> None:
    if not lexicon.ranked:
        raise BadInput(Named("sort", "common"), NEEDS_RANKS)


def _require_tiles(lexicon: Lexicon, asked: Named) -> None:
    if not lexicon.alphabet.scored:
        raise BadInput(
            asked, " needs tiles, and this index's alphabet has none. Build it with a ", Named("language"), " that has."
        )


def _with_columns(lexicon: Lexicon, match: Match, word: int, request: MatchRequest) -> Match:
    request.budget.check()
    if request.sort == "probability":
        match = match._replace(ways=lexicon.odds.ways(match.key), rank=lexicon.odds.rank(match.key))
    if lexicon.rated:
        match = match._replace(rating=lexicon.rating(word))
    if request.hooks:
        front, back = hooks(lexicon, word)
        match = match._replace(front_hooks=front, back_hooks=back)
    if request.definitions and match.definition is None:
        from wordindex.games.words.senses import definition

        match = match._replace(definition=definition(lexicon, word, match.word) or "")
    return match
