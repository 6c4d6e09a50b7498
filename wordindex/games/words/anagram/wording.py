"""How well a phrase reads, and the order in which its words read best. Only English has the figures."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, permutations
from math import log10

from wordindex.bundled import data_lines
from wordindex.games.words.forms import usual_kind
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo

Words = tuple[int, ...]

_EDGE = "."  # of the phrase
_MOST_TRIED = 4  # words, in every order; more are put in one at a time
_WRONG_ARTICLE = -3
_LEAST_SHARE = 0.15  # that a word leaves to its kind, however well its own pairs are known


class _Bigrams:
    """`data/README.md` describes the file."""

    def __init__(self) -> None:
        self._lines = dict(line.split("\t", 1) for line in data_lines("bigrams.tsv.xz"))
        self._rows = Memo(self._row, most=1 << 14)

    def fluency(self, one: str, other: str) -> float:
        """How many steps of Zipf likelier a word is after another than anywhere."""
        if one in ("a", "an") and other != _EDGE and (one == "an") != (other[0] in "aeiou") and other[0] not in "hu":
            return _WRONG_ARTICLE
        share, own = self._rows[one]
        by_kind = self._rows[f"<{self._kind_of(one)}>"][1].get(self._kind_of(other), 1)
        return log10(own.get(other, 0) + max(share, _LEAST_SHARE) * by_kind)

    def _kind_of(self, word: str) -> str:
        return word if word == _EDGE else usual_kind(word)

    def _row(self, name: str) -> tuple[float, dict[str, float]]:
        share, _, text = self._lines.get(name, "1").partition("\t")
        cells = text.split()
        return float(share), dict(zip(cells[::2], map(float, cells[1::2]), strict=True))


@cache
def _bigrams() -> _Bigrams:
    return _Bigrams()


class Wording:
    """A phrase is its words' ids. Where orders read equally well, the better known word comes first."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._words, self.applies = lexicon.words, lexicon.alphabet.rules.builtin
        self._pairs: Memo[tuple[int, int], float] = Memo(self._fluency_of_pair, most=1 << 18)

    def fluency(self, phrase: Words) -> float:
        return sum(map(self._pairs.__getitem__, pairwise((0, *phrase, 0))))

    def by_rarity(self, words: Iterable[int]) -> Words:
        return tuple(sorted(words, key=lambda word: (self._words.rarity(word), word)))

    def best_order(self, words: Sequence[int]) -> Words:
        if not self.applies:
            return tuple(words)
        best = max(permutations(words[:_MOST_TRIED]), key=self.fluency)
        for word in words[_MOST_TRIED:]:
            best = max(((*best[:place], word, *best[place:]) for place in range(len(best), -1, -1)), key=self.fluency)
        return best

    def _fluency_of_pair(self, pair: tuple[int, int]) -> float:
        one, other = (self._words.key(word) if word else _EDGE for word in pair)
        return _bigrams().fluency(one, other) if self.applies else 0
