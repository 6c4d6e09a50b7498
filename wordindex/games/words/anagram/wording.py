"""A phrase's words in a natural order, judged by their parts of speech. Only English has those."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise, permutations

from wordindex.bundled import data_rows
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo

_EDGE = "edge"  # of the phrase
_MOST_TRIED = 6  # words, in every order; more are just sorted
_USUAL_ORDER = [
    "opener",
    "subject",
    "auxiliary",
    "adverb",
    "verb",
    "object",
    "preposition",
    "determiner",
    "adjective",
    "noun",
]

# How well one part follows another, from 0 for any pair not here. Model-labelled.
_FOLLOWS = {
    _EDGE: {
        "opener": 4,
        "subject": 4,
        "determiner": 3,
        "adjective": 2,
        "noun": 1,
        "verb": 1,
        "adverb": 1,
        "auxiliary": 1,
    },
    "opener": {"subject": 3, "determiner": 2, "adjective": 2, "noun": 2, "verb": 2, "auxiliary": 2, _EDGE: -3},
    "subject": {"auxiliary": 5, "verb": 5, "adverb": 2},
    "auxiliary": {"verb": 3, "determiner": 3, "adjective": 3, "adverb": 2, "auxiliary": 1, "noun": 1, _EDGE: -1},
    "adverb": {"adjective": 3, "verb": 2, _EDGE: 1},
    "verb": {"object": 5, "determiner": 3, "preposition": 3, "adjective": 2, "noun": 2, "adverb": 2, _EDGE: 1},
    "object": {"preposition": 2, "determiner": 2, _EDGE: 2},
    "preposition": {"determiner": 4, "object": 4, "noun": 3, "adjective": 3, "verb": 1, _EDGE: -3},
    "determiner": {"noun": 5, "adjective": 5, "verb": 1, "determiner": -3, _EDGE: -5},
    "adjective": {"noun": 4, "adjective": 1},
    "noun": {_EDGE: 3, "preposition": 3, "auxiliary": 3, "verb": 2, "noun": 1, "opener": 1},
}


class Wording:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._parts = _parts_of_speech() if lexicon.alphabet.rules.builtin else {}
        self._facts = Memo(self._facts_of)

    def arranged(self, words: Sequence[int]) -> tuple[str, ...]:
        """Among words of one part of speech, the better known comes first."""
        facts = sorted(map(self._facts.__getitem__, words))
        order = _best_order(tuple(_USUAL_ORDER[part] for part, _, _ in facts))
        return tuple(facts[place][2] for place in order)

    def _facts_of(self, word: int) -> tuple[int, float, str]:
        part = self._parts.get(self._lexicon.words.key(word), "noun")
        return _USUAL_ORDER.index(part), self._lexicon.words.rarity(word), self._lexicon.records.spelling(word)


@cache
def _parts_of_speech() -> dict[str, str]:
    return {word: part for part, words in data_rows("parts.tsv.xz") for word in words.split()}


@lru_cache(1 << 12)
def _best_order(parts: tuple[str, ...]) -> Sequence[int]:
    def fluency(order: Sequence[int]) -> int:
        return sum(_FOLLOWS[one].get(other, 0) for one, other in pairwise([_EDGE, *(parts[n] for n in order), _EDGE]))

    return max(permutations(range(len(parts))), key=fluency) if len(parts) <= _MOST_TRIED else range(len(parts))
