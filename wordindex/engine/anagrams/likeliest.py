"""The cheapest ways to share some letters among words, in order, without listing the dearer ones.

Each letter gets a price such that no word costs less than its letters do. Every split has the same letters, so
splits rank by their words' *excess* over that, and a part of a split is never dearer than the whole. The best
prices solve a small linear programme, and leave most words with too much excess to be tried.

The search goes in bands: each finds every split whose excess is within a bound, a little above the last (IDA*).
It always places the rarest letter that is left, so that it meets each split once. A band that finds too many splits
to hold keeps only its cheapest, and the next begins after the last of those.
"""

from array import array
from collections.abc import Callable, Mapping, Sequence

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace

MOST_HELD = 100_000  # splits in a band, and as many again while it is being found
_FIRST_STEP = 300  # of excess between bands, where a word ten times as rare costs 1,000 more
_STAND_IN = 10_000_000  # the cost of a letter that no word places
_PIVOTS_A_LETTER = 20  # three is usual

Split = tuple[int, tuple[int, ...]]  # its excess, and its words


class Costed:
    """Words as runs of letters, each a number from 0 for the rarest; and what each word costs."""

    def __init__(self, keys: Sequence[str], costs: Sequence[int], letters: Mapping[str, int]) -> None:
        text = "".join(keys)
        ranked = sorted(letters, key=text.count)
        self.counts = Ints.of(array("i", [letters[letter] for letter in ranked]))
        ranks = text.translate({ord(letter): rank for rank, letter in enumerate(ranked)})
        self.letters = Ints.of(array("i", map(ord, ranks)))
        self.letters.require_within(0, self.counts.size)
        self.costs = Ints.of(array("i", costs))
        self.costs.require_size(len(keys))
        self.starts = Ints(1)
        for key in keys:
            self.starts.push(self.starts.at[self.starts.size - 1] + len(key))

    def excesses(self, check: Callable[[], None]) -> Ints:
        """Each word's cost less the prices of its letters."""
        prices = Ints.of(array("i", [max(min(int(price) - 1, _STAND_IN), -_STAND_IN) for price in self._prices(check)]))
        excesses, lowest = Ints(self.costs.size), 0
        for word in range(excesses.size):
            total = self.costs.at[word]
            for place in range(self.starts.at[word], self.starts.at[word + 1]):
                total -= prices.at[self.letters.at[place]]
            excesses.at[word] = min(total, 20 * _STAND_IN)
            lowest = min(lowest, total)
        return self.costs if lowest < 0 else excesses  # prices of nothing always serve, if slowly

    def _prices(self, check: Callable[[], None]) -> list[float]:
        """The revised simplex method, beginning from a stand-in for each letter."""
        size = self.counts.size
        inverse = [[float(row == column) for column in range(size)] for row in range(size)]
        amounts, prices = [float(count) for count in self.counts.tolist()], [float(_STAND_IN)] * size
        for _ in range(_PIVOTS_A_LETTER * size):
            check()
            word, gain = self._best_bargain(array("d", prices))
            if gain < 0.01:
                break
            letters = [self.letters.at[place] for place in range(self.starts.at[word], self.starts.at[word + 1])]
            column = [sum([row[letter] for letter in letters]) for row in inverse]
            ratio, leaving = min([(amounts[row] / column[row], row) for row in range(size) if column[row] > 1e-9])
            pivot = [value / column[leaving] for value in inverse[leaving]]
            inverse = [[a - column[row] * b for a, b in zip(inverse[row], pivot, strict=True)] for row in range(size)]
            amounts = [amounts[row] - column[row] * ratio for row in range(size)]
            inverse[leaving], amounts[leaving] = pivot, ratio
            prices = [price - gain * value for price, value in zip(prices, pivot, strict=True)]
        return prices

    def _best_bargain(self, held: "array[float]") -> tuple[int, float]:
        """The word whose letters' prices most exceed its cost, and by how much."""
        prices, best, most = native.floats(held), 0, 0.0
        for word in range(self.costs.size):
            gain = -1.0 * self.costs.at[word]
            for place in range(self.starts.at[word], self.starts.at[word + 1]):
                gain += prices[self.letters.at[place]]
            if gain > most:
                best, most = word, gain
        return best, most


class Likeliest:
    """`limbs` has each word packed as for `Splits`, then all the letters, then the spare bits."""

    def __init__(self, words: Costed, limbs: "array[int]", most: int, check: Callable[[], None]) -> None:
        self._words = words
        self._pace = Pace(check)
        self._most = most
        self._excesses = self._words.excesses(check)
        self._limbs = len(limbs) // (self._excesses.size + 2)
        self._arrays = [limbs, limbs[len(limbs) - 2 * self._limbs : len(limbs) - self._limbs] * (most + 1)]
        self._packed = native.blocks(self._arrays[0])
        self._rests = native.blocks(self._arrays[1])  # at each depth
        self._left = self._words.counts.picked(Ints.upto(self._words.counts.size))
        self._rarest = Ints(self._excesses.size)  # each word's rarest letter
        for word in range(self._excesses.size):
            self._measure(word)
        # The candidates of each depth fit its rest, and follow those of the depth before, least excess first.
        self._candidates = Ints.upto(self._excesses.size).sorted_by(self._excesses)
        self._chosen = Ints(most)
        self._done, self._step, self._effort = -1, _FIRST_STEP, 0  # every split of up to `_done` has been given
        self._last: Split = (-1, ())  # and those of more, as far as this one
        self._next = 0  # the least excess beyond the bands so far; -1 if there is none

    def band(self) -> list[Split] | None:
        """The excess and words of each split of the next band, in order; None when there are no more."""
        if self._next < 0:
            return None
        self._bound, self._next = max(self._done + self._step, self._next), -1
        self._found: list[Split] = []
        self._cut: Split | None = None  # the dearest split that may be kept, once there have been too many
        before, self._effort = self._effort, 0
        self._extend(0, 0, self._excesses.size, 0, sum(self._left.tolist()))
        if self._cut is not None:
            self._step = max(self._bound - self._done, 1)
            self._done, self._next, self._last = self._bound - 1, self._bound, self._cut
            return sorted(self._found)
        # A band that takes about three times the effort of the last wastes little on repeats or on going too far.
        if 1000 < self._effort < before + before // 4:
            self._step = min(8 * self._step, _STAND_IN)
        elif self._effort < 2 * before or self._effort <= 1000:
            self._step += self._step // 2
        elif self._effort > 5 * before:
            self._step = self._step // 2 + 1
        self._done = self._bound
        return sorted(self._found)

    def _extend(self, depth: int, first: int, stop: int, spent: int, letters: int) -> None:
        """Try each candidate that has the rarest letter left."""
        rarest = longest = 0
        for place in range(first, stop):
            longest = max(longest, self._length(self._candidates.at[place]))
        while not self._left.at[rarest]:
            rarest += 1
        for place in range(first, stop):
            word = self._candidates.at[place]
            if self._is_beyond(spent + self._excesses.at[word]):
                break
            if self._rarest.at[word] == rarest:
                self._chosen.at[depth] = word
                left = letters - self._length(word)
                if left == 0 and spent + self._excesses.at[word] > self._done:
                    self._keep(depth + 1, spent + self._excesses.at[word])
                elif 0 < left <= (self._most - depth - 1) * longest:
                    self._follow(depth, first, place, stop, spent + self._excesses.at[word], left)

    def _follow(self, depth: int, first: int, chosen: int, stop: int, spent: int, letters: int) -> None:
        """Go on from a choice, with the candidates that still fit, less those tried before it for the same letter."""
        word = self._candidates.at[chosen]
        for limb in range(self._limbs):
            rest = self._rests[depth * self._limbs + limb] - self._packed[word * self._limbs + limb]
            self._rests[(depth + 1) * self._limbs + limb] = rest
        self._candidates.size = stop
        self._candidates.reserve(stop - first)
        candidates, size, place = self._candidates.at, stop, first
        while place < stop and not self._is_beyond(spent + self._excesses.at[candidates[place]]):
            other = candidates[size] = candidates[place]
            size += self._fits(other, depth + 1) and (
                place >= chosen or self._rarest.at[other] != self._rarest.at[word]
            )
            place += 1
        self._effort += place - first + 1
        self._pace.spend(1 + ((place - first) >> 3))
        self._take(word, -1)
        self._extend(depth + 1, stop, size, spent, letters)
        self._take(word, 1)

    def _is_beyond(self, excess: int) -> bool:
        if excess > self._bound and (self._next < 0 or excess < self._next):
            self._next = excess
        return excess > self._bound

    def _fits(self, word: int, depth: int) -> bool:
        borrowed, spares = 0, (self._excesses.size + 1) * self._limbs
        for limb in range(self._limbs):
            guarded = self._rests[depth * self._limbs + limb] | self._packed[spares + limb]
            borrowed |= self._packed[spares + limb] & ~(guarded - self._packed[word * self._limbs + limb])
        return borrowed == 0

    def _length(self, word: int) -> int:
        return self._words.starts.at[word + 1] - self._words.starts.at[word]

    def _take(self, word: int, sign: int) -> None:
        for place in range(self._words.starts.at[word], self._words.starts.at[word + 1]):
            self._left.at[self._words.letters.at[place]] += sign

    def _keep(self, count: int, excess: int) -> None:
        self._effort += 100
        split = (excess, tuple([self._chosen.at[depth] for depth in range(count)]))
        if split > self._last and (self._cut is None or split < self._cut):
            self._found.append(split)
        if len(self._found) >= 2 * MOST_HELD:
            self._found = sorted(self._found)[:MOST_HELD]
            self._cut = self._found[MOST_HELD - 1]
            self._bound = self._cut[0]

    def _measure(self, word: int) -> None:
        first, stop = self._words.starts.at[word], self._words.starts.at[word + 1]
        self._rarest.at[word] = self._left.size
        for place in range(first, stop):
            self._rarest.at[word] = min(self._rarest.at[word], self._words.letters.at[place])
