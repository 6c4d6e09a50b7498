"""What each entry costs a fill: from 0 for the best, to 100 for the worst."""

import sys
from array import array
from collections import Counter
from itertools import accumulate

from wordindex.engine.crosswords.domains import rarities_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo

WORST = 100
JUNK = WORST + 1  # the cost of one letter over and over, as in SSSS, however a list rates it

_RARITY_TELLS_APART = range(101)  # of ratings. Any beyond have the rarity of the nearer end


class Costs:
    """With a crossword list, an entry's cost is the percentage of entries that are rated higher, so that the list's
    own scale does not matter. Without one, it is the entry's rarity.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.by_length = Memo(self._of_length)  # in the order of that shelf's ids
        self._rarities = Memo(self._rarities_of_length)
        self._beyond = lexicon.reader.ratings_beyond(_RARITY_TELLS_APART, lexicon.rated) if lexicon.rated else {}
        self._percentages = self._percentages_rated_higher() if lexicon.rated else {}

    @classmethod
    def of(cls, lexicon: Lexicon) -> "Costs":
        if cls not in lexicon.prepared:
            lexicon.prepared[cls] = cls(lexicon)
        costs: Costs = lexicon.prepared[cls]
        return costs

    def of_word(self, word: int) -> float:
        length = self._lexicon.words.length(word)
        return self.by_length[length][word - self._lexicon.shelves[length].ids.start]

    def _of_length(self, length: int) -> "array[float]":
        lexicon, rarities = self._lexicon, self._rarities[length]
        costs = array("d", map(self._percentages.__getitem__, rarities) if self._percentages else rarities)
        for letter in lexicon.library.tile_values.places if length > 2 else ():
            if word := lexicon.words.find(letter * length):
                costs[word - lexicon.shelves[length].ids.start] = JUNK
        lexicon.library.charge(sys.getsizeof(costs))
        return costs

    def _rarities_of_length(self, length: int) -> "array[float]":
        """Stretched at each end, so that all ratings that differ have rarities that do."""
        ids = self._lexicon.shelves[length].ids
        rarities = rarities_of(self._lexicon.words, ids.start, ids.stop)
        for word, rating in self._beyond.items():
            if word in ids and word not in self._lexicon.edited.ratings:
                rarities[word - ids.start] -= rating - _RARITY_TELLS_APART[-1 if rating > 0 else 0]
        self._lexicon.library.charge(sys.getsizeof(rarities))
        return rarities

    def _percentages_rated_higher(self) -> dict[float, float]:
        counts = Counter[float]()
        for length in self._lexicon.lengths(1):
            counts.update(self._rarities[length])
        best_first, total = sorted(counts), counts.total()
        higher = accumulate(map(counts.__getitem__, best_first), initial=0)
        return {rarity: WORST * count / total for rarity, count in zip(best_first, higher, strict=False)}
