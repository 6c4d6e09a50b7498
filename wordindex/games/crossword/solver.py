"""From a grid and a tier of words to the engine's search."""

from array import array
from collections.abc import Collection, Mapping
from random import Random

from wordindex.engine.arrays import Ints
from wordindex.engine.crosswords.domains import Domain, Stock
from wordindex.engine.crosswords.filler import Filler
from wordindex.games.crossword.costs import Costs
from wordindex.games.crossword.grid import BLOCK, EMPTY, Grid, Slot
from wordindex.games.crossword.requests import Choices
from wordindex.games.crossword.tiers import Tier
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo

Chosen = dict[Slot, int]  # each open slot's word

ENDLESS = 1 << 62  # as a number of dead ends


class Solver:
    """Sets up searches that use the words of a tier, but for those that are `taken`."""

    def __init__(self, lexicon: Lexicon, tier: Tier, taken: Collection[int], request: Choices) -> None:
        self._lexicon, self._tier, self._taken = lexicon, tier, taken
        self._request, self._random = request, Random(str(request.seed))
        self._places = array("i", [0]) * (1 << 16)
        for letter, place in lexicon.library.tile_values.places.items():
            self._places[ord(letter) & 0xFFFF] = place
        self.stocks = Memo(self._stock)

    def filler(self, grid: Grid, most_costs: Mapping[Slot, float]) -> Filler:
        """A search for some of the grid's slots, each with the most that its word may cost."""
        self._check()
        places = self._lexicon.library.tile_values.places
        every = (1 << len(places)) - 1
        letters = [
            1 << places[cell] if cell in places else every if cell in (EMPTY, BLOCK) else 0 for cell in grid.cells
        ]
        domains = [
            Domain(n, list(slot.cells), self.stocks[len(slot.cells)], most_costs[slot])
            for n, slot in enumerate(most_costs)
        ]
        dull = places.get("s", -1) if self._lexicon.reader.is_english else -1
        return Filler(domains, array("Q", letters), dull, self._random.getrandbits(30), self._check)

    def _check(self) -> None:
        self._request.budget.check()
        if self._request.progress:
            self._request.progress("Filling. Ctrl-C stops, with the best so far", 0, 0)

    def _stock(self, length: int) -> Stock:
        self._check()
        lexicon, (masks, most_cost) = self._lexicon, self._tier
        words = masks[length].changed({word: False for word in self._taken if word in lexicon.shelves[length].ids})
        costs, width = Costs.of(lexicon).by_length[length], len(lexicon.alphabet.letters)
        return Stock(lexicon.words, words, costs, most_cost, length, Ints.of(self._places), width)
