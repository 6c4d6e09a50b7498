"""From the words that a rack or pattern found to its answer: sifted, sorted, cut to the limit, and with its columns."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from typing import Any

from wordindex.engine.found import Found
from wordindex.errors import BadInput
from wordindex.games.words.match import hooks
from wordindex.games.words.matches import Matches
from wordindex.games.words.requests import MatchRequest
from wordindex.lexicon.lexicon import EVERY_WORD, NEEDS_RANKS, Lexicon
from wordindex.lots import lots
from wordindex.messages import Message, Named, Remedy
from wordindex.store.format import OFFENSIVE

Shown = Callable[[int], dict[str, Any]]  # the fields of a word's match that are not its usual ones

# Words come shortest first, then by key. Each of these gives what to sort a word by, before the alphabet's order.
_ORDERS: dict[str, Callable[[Lexicon, int], Any]] = {
    "alpha": lambda lexicon, word: 0,
    "length": lambda lexicon, word: -lexicon.words.length(word),
    "probability": lambda lexicon, word: (-lexicon.words.length(word), -lexicon.odds.ways(lexicon.words.key(word))),
    "common": lambda lexicon, word: (lexicon.words.flags(word) & OFFENSIVE, lexicon.words.rarity(word)),
}


def listing(
    lexicon: Lexicon, found: Found, request: MatchRequest, bonus_length: int = 0, shown: Shown | None = None
) -> Matches:
    """The answer that some words make. One of `bonus_length` letters plays a full rack.

    Unless the request has a sort, the words stay in the order that they come in.
    """
    if request.seed is not None:
        require_random(request.sort)
    if is_sifted(request):
        _sift(lexicon, found, request)
    alphabet, sort, limit = lexicon.alphabet, request.sort, request.limit
    bonus = bonus_length, alphabet.bonus
    start, total = request.offset, len(found)
    stop = total if limit is None else min(start + limit, total)
    if sort == "score" and alphabet.scored:
        found.keep_best(stop)
        found.sort_by_id()
        found.load_pages(lexicon.words)  # as any other order does, so that the answer outlasts an open index
        found.sort_by_score()
    elif sort:
        _sort(lexicon, found, request, sort, bonus)
    if start > stop:
        start = stop
    matches = Matches(lexicon.records, found, start, stop, bonus)
    if stop < total:
        matches.complete = False
    if shown or lexicon.scope.phrases:
        matches.added = _as_columns(map(shown or partial(_as_a_phrase, lexicon), request.budget.paced(matches.ids())))
    if request.hooks or request.definitions or sort == "probability" or lexicon.has_ratings:
        matches.added = {**matches.added, **_study_columns(lexicon, matches, request)}
    if lexicon.rated and not matches and request.min_score is not None:
        remedy = Remedy("min_rating", request.min_score)
        matches.notes = [Message("A score is in tile points. For the list's own, use ", remedy, ".")]
    return matches


def best_wanted(request: MatchRequest) -> int:
    """How many of the highest scoring words decide the answer. One beyond the limit shows that there are more."""
    if request.limit is None or request.sort != "score" or is_sifted(request):
        return EVERY_WORD
    return request.offset + request.limit + 1


def _as_a_phrase(lexicon: Lexicon, word: int) -> dict[str, Any]:
    return {"word": lexicon.spellings(word)[0]}


def _as_columns(rows: Iterable[dict[str, Any]]) -> dict[str, list[Any]]:
    columns = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            columns[name].append(value)
    return dict(columns)


def is_sifted(request: MatchRequest) -> bool:
    """Whether there is a condition that only a word found can be tested for."""
    if request.min_anagrams or request.max_anagrams is not None:
        return True
    return request.min_score is not None or request.max_score is not None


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


def _sort(lexicon: Lexicon, found: Found, request: MatchRequest, sort: str, bonus: tuple[int, int]) -> None:
    if sort == "total" and lexicon.alphabet.scored:
        scores, (bonus_length, points) = found.scores_by_word(), bonus
        found.sort_by_id()
        found.sort_by_score()
        found.sort(lambda word: -scores[word] - (points if lexicon.words.length(word) == bonus_length else 0))
        return
    if sort == "probability":
        _require_tiles(lexicon, Named("sort", sort))
        if not any(lexicon.alphabet.counts.values()):
            cause = f" needs a bag of tiles, and the {lexicon.alphabet.rules.name} alphabet has only their points."
            raise BadInput(Named("sort", sort), cause, " Build the index with the game's own ", Named("language"), ".")
    if sort == "random":
        lot = lots(request.seed)
        found.sort(lambda word: (lexicon.words.flags(word) & OFFENSIVE, lot(lexicon.words.key(word))))
        return
    if sort == "common":
        require_ranks(lexicon)
    order = _ORDERS["length" if sort in ("score", "total") else sort]

    def rank(word: int) -> tuple[Any, str]:
        request.budget.check()
        return order(lexicon, word), lexicon.alphabet.collate(lexicon.words.key(word))

    found.sort(rank)


def require_ranks(lexicon: Lexicon) -> None:
    if not lexicon.ranked:
        raise BadInput(Named("sort", "common"), NEEDS_RANKS)


def require_random(sort: str | None) -> None:
    if sort != "random":
        raise BadInput(Named("seed"), " is for a random order. Drop it, or add ", Remedy("sort", "random"), ".")


def _require_tiles(lexicon: Lexicon, asked: Named) -> None:
    if not lexicon.alphabet.scored:
        raise BadInput(
            asked, " needs tiles, and this index's alphabet has none. Build it with a ", Named("language"), " that has."
        )


def _study_columns(lexicon: Lexicon, matches: Matches, request: MatchRequest) -> dict[str, list[Any]]:
    """The columns that the options ask for, and the rating if the index has any."""
    words, paced = matches.ids(), request.budget.paced
    columns: dict[str, list[Any]] = {}
    if request.sort == "probability":
        columns["ways"] = [lexicon.odds.ways(lexicon.words.key(word)) for word in paced(words)]
        columns["rank"] = [lexicon.odds.rank(lexicon.words.key(word)) for word in paced(words)]
    if lexicon.has_ratings:
        columns["rating"] = list(map(lexicon.rating, paced(words)))
    if request.hooks:
        both = [hooks(lexicon, word) for word in paced(words)]
        columns["front_hooks"], columns["back_hooks"] = [front for front, _ in both], [back for _, back in both]
    if request.definitions and "definition" not in matches.added:
        from wordindex.games.words.senses import definition

        spelt = zip(paced(words), matches.column("word"), strict=True)
        columns["definition"] = [definition(lexicon, word, spelling) or "" for word, spelling in spelt]
    return columns
