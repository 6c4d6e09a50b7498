"""Each way that a rack can begin a word. They are listed once for a turn, not again at every anchor."""

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards.hand import Hand
from wordindex.engine.boards.watch import Watch
from wordindex.engine.boards.wordgraph import WordGraph

_BLANK = 63


class Beginnings:
    """Side by side for each: its link in the word graph, the tiles used, its last letter, and the one that it extends.

    Number 0 is the empty one. `sizes` has, for a letter, a bit for each size of beginning that ends with it. Those of
    one last letter and size are a chain: `first` gives its head, and `following` the rest, down to 0.
    """

    def __init__(self, graph: WordGraph, watch: Watch) -> None:
        self._graph, self._watch = graph, watch
        self.links, self.used, self.lasts, self.parents, self.following = Ints(), Ints(), Ints(), Ints(), Ints()
        self.sizes, self._heads = Ints(64), Ints(64 * 16)

    def first(self, letter: int, size: int) -> int:
        return self._heads.at[letter * 16 + size]

    def list_for(self, hand: Hand, spent: int) -> None:
        """List those of a hand's tiles, but for some that are spent. A blank is used only if need be."""
        own = hand.of_letter.at
        self.links.at[0], self.used.at[0], parent, count = self._graph.start, spent, 0, 1
        while parent < count and (count + 64 <= self.following.room or self._grow(count + 64)):
            link, used = self.links.at[parent], self.used.at[parent]
            letters = self._graph.letters_after(link) & hand.left[used]
            while letters:
                letter = native.lowest_bit(letters)
                free = own[letter] & ~used if own[letter] & ~used else own[_BLANK] & ~used
                self.links.at[count], self.used.at[count] = self._graph.follow(link, letter), used | free & -free
                self.lasts.at[count], self.parents.at[count] = letter, parent
                letters, count = letters & (letters - 1), count + 1
            parent += 1
        self.count = count
        self._chain(spent)
        self._watch.spend(count)

    def _chain(self, spent: int) -> None:
        sizes = self.sizes.at
        for letter in range(64):
            sizes[letter] = 0
        for beginning in range(self.count - 1, 0, -1):
            letter, size = self.lasts.at[beginning], native.popcount(self.used.at[beginning] ^ spent)
            self.following.at[beginning] = self.first(letter, size) if sizes[letter] >> size & 1 else 0
            self._heads.at[letter * 16 + size] = beginning
            sizes[letter] |= 1 << size

    def _grow(self, size: int) -> bool:
        return (
            self._watch.has_room(self.links, size)
            and self._watch.has_room(self.used, size)
            and self._watch.has_room(self.lasts, size)
            and self._watch.has_room(self.parents, size)
            and self._watch.has_room(self.following, size)
        )
