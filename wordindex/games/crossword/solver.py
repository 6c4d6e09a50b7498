"""From a grid and a tier of words to the engine's search."""

from array import array
from collections.abc import Collection, Mapping
from random import Random

from wordindex.engine.arrays import Ints
from wordindex.engine.crosswords.domains import Domain, Stock
from wordindex.engine.crosswords.filler import Filler
from wordindex.games.crossword.grid import BLOCK, EMPTY, Grid, Slot
from wordindex.games.crossword.requests import FillRequest
from wordindex.games.crossword.tiers import Tier
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo


class Solver:
    """Sets up searches that use the words of a tier, but for those that are `taken`."""

    def __init__(self, lexicon: Lexicon, tier: Tier, taken: Collection[int], request: FillRequest) -> None:
        self._lexicon, self._tier, self._taken = lexicon, tier, taken
        self._check, self._random = request.budget.check, Random(str(request.seed))
        self._places = array("i", [0]) * (1 << 16)
        for letter, place in lexicon.library.tile_values.places.items():
            self._places[ord(letter) & 0xFFFF] = place
        self.stocks = Memo(self._stock)

    def filler(self, grid: Grid, rarest: Mapping[Slot, float]) -> Filler:
        """A search for some of the grid's slots, each with the rarity that its word may have at most."""
        places = self._lexicon.library.tile_values.places
        every = (1 << len(places)) - 1
        letters = [
            1 << places[cell] if cell in places else every if cell in (EMPTY, BLOCK) else 0 for cell in grid.cells
        ]
        domains = [
            Domain(n, list(slot.cells), self.stocks[len(slot.cells)], rarest[slot]) for n, slot in enumerate(rarest)
        ]
        return Filler(domains, array("Q", letters), self._random.getrandbits(30), self._check)

    def _stock(self, length: int) -> Stock:
        self._check()
        lexicon = self._lexicon
        words = self._tier[length].changed({word: False for word in self._taken if word in lexicon.shelves[length].ids})
        return Stock(lexicon.words, words, length, Ints.of(self._places), len(lexicon.alphabet.letters))
