"""Rating a guess at a hidden word, by how its colours would part the words that are left.

A part costs the guesses that it will still take: one for its likeliest word, two for each other, and a little more the
more words it has.
"""

from array import array
from collections.abc import Sequence

from wordindex.engine import native
from wordindex.engine.arrays import Ints

LONGEST = 30  # letters, which are a bit each of an integer

_FOR_MORE_WORDS = 0.03  # guesses, times the square of the logarithm of a part's effective size
_FLOATS = array("d")


class Answers:
    """The words that may be the answer, all of one length, and how likely each is."""

    def __init__(self, keys: Sequence[str], weights: Sequence[float]) -> None:
        self._count, self._length = len(keys), len(keys[0])
        if self._length > LONGEST or len(weights) != len(keys) or set(map(len, keys)) != {self._length}:
            raise ValueError("the answers are not all alike")
        self._rows = {letter: row for row, letter in enumerate(dict.fromkeys("".join(keys)))}
        self._places = Ints(len(self._rows) * self._count)  # for a letter and an answer, a bit for each place of it
        places = self._places.at
        for answer, key in enumerate(keys):
            for place, letter in enumerate(key):
                at = self._rows[letter] * self._count + answer
                places[at] |= 1 << place
        size = 1 << native.bit_length(2 * self._count)
        self._arrays = [array("d", weights), native.zeros_like(_FLOATS, size), native.zeros_like(_FLOATS, size)]
        self._weights, self._totals = native.floats(self._arrays[0]), native.floats(self._arrays[1])
        self._heaviest, self._total = native.floats(self._arrays[2]), sum(weights)
        self._greens, self._yellows, self._taken = Ints(self._count), Ints(self._count), Ints(self._count)
        self._firsts = Ints(size)  # of each part, its first answer plus one

    def cost(self, guess: str) -> float:
        """About how many guesses it would take in all, starting with this one."""
        if len(guess) != self._length:
            raise ValueError("a guess is of the wrong length")
        for answer in range(self._count):
            self._greens.at[answer] = self._yellows.at[answer] = 0
        for first in range(self._length):
            letter = guess[first]
            if guess.find(letter) == first and letter in self._rows:
                own = 0
                for place in range(first, self._length):
                    own |= 1 << place if guess[place] == letter else 0
                self._colour(self._rows[letter] * self._count, own)
        return 1 + self._cost_of_parts(self._part()) / self._total

    def _colour(self, row: int, own: int) -> None:
        """Colour one letter of the guess, at its own places, against every answer. Yellows go from the left."""
        greens, yellows, places = self._greens.at, self._yellows.at, self._places.at
        for answer in range(self._count):
            there = places[row + answer]
            greens[answer] |= there & own
            spare, open_places = there & ~own, own & ~there
            yellows[answer] |= open_places & -open_places if spare else 0
            spare, open_places = spare & (spare - 1), open_places & (open_places - 1)
            while open_places and spare:
                yellows[answer] |= open_places & -open_places
                spare, open_places = spare & (spare - 1), open_places & (open_places - 1)

    def _part(self) -> int:
        """Put the answers with the same colours together, in a hash table. Gives how many parts there are."""
        greens, yellows, firsts, last, parts = (
            self._greens.at,
            self._yellows.at,
            self._firsts.at,
            self._firsts.size - 1,
            0,
        )
        for answer in range(self._count):
            slot = ((greens[answer] & 0xFFFFF) * 41 + (yellows[answer] & 0xFFFFF)) & last
            while firsts[slot] and (
                greens[firsts[slot] - 1] != greens[answer] or yellows[firsts[slot] - 1] != yellows[answer]
            ):
                slot = (slot + 1) & last
            if not firsts[slot]:
                firsts[slot], self._totals[slot], self._heaviest[slot] = answer + 1, 0, 0
                self._taken.at[parts], parts = slot, parts + 1
            self._totals[slot] = self._totals[slot] + self._weights[answer]
            self._heaviest[slot] = max(self._heaviest[slot], self._weights[answer])
        return parts

    def _cost_of_parts(self, parts: int) -> float:
        cost = 0.0
        for part in range(parts):
            slot = self._taken.at[part]
            if self._greens.at[self._firsts.at[slot] - 1] != (1 << self._length) - 1:
                total, heaviest = self._totals[slot], self._heaviest[slot]
                spread = native.log(total / heaviest) if total > heaviest else 0.0
                cost += 2 * total - heaviest + _FOR_MORE_WORDS * total * spread * spread
            self._firsts.at[slot] = 0
        return cost
