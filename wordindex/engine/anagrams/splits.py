"""The ways to share some letters among signatures, for anagrams.

A signature is packed into a number with a field of bits for each letter, so that taking its letters away is a
subtraction. Each field has a spare top bit, which a borrow would clear. The number is held in 64-bit limbs.

A split lists its signatures heaviest first. Weights add up as letters do, so the heaviest of n signatures weighs
at least an nth of the whole; weights are chosen so that few do.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace

LONG_TEXT = 22  # letters. A shorter text packs into one limb, and that number is its weight
_LIMB_BITS = 63
_MIXER, _ALL_BITS = 0x9E3779B97F4A7C15, 2**64 - 1  # Knuth's multiplicative hash


class Packing:
    """Where each letter's field is. The rarest takes the highest, and the lowest counts the letters."""

    def __init__(self, letters: Mapping[str, int], keys: Sequence[str]) -> None:
        text, total = "".join(keys), sum(letters.values())
        uses = Counter({letter: text.count(letter) for letter in letters})
        shift = total.bit_length() + 1
        self.size_field, self.spares = (1 << shift) - 1, 1 << shift - 1
        self.values = {}
        for letter in sorted(letters, key=lambda letter: (-uses[letter], letter)):
            width = letters[letter].bit_length() + 1
            if shift % 64 + width > _LIMB_BITS:
                shift += 64 - shift % 64
            self.values[letter] = (1 << shift) + 1
            shift += width
            self.spares |= 1 << shift - 1
        self.limbs = shift // 64 + 1
        self.weighted = total >= LONG_TEXT
        # In a long text, a letter weighs more the more of it there is beyond what words tend to use. Some word must
        # bear its share of that and few can. The power and scale were the quickest of those tried on pangrams.
        for letter, count in letters.items() if self.weighted else ():
            self.values[letter] += round((count * len(text) / (uses[letter] + 1)) ** 0.75 * 4) << 64 * self.limbs

    def pack(self, key: str) -> int:
        return sum(map(self.values.__getitem__, key))

    def weight(self, packed: int) -> int:
        return packed >> 64 * self.limbs if self.weighted else packed

    def limbs_of(self, numbers: Sequence[int]) -> "array[int]":
        shifts = [64 * limb for limb in range(self.limbs)]
        return array("Q", [number >> shift & _ALL_BITS for number in numbers for shift in shifts])


class Splits:
    """Each split of `whole` into at most `most` of the signatures, which are sorted: fewest first, then heaviest.

    After `advance`, the first `count` of `chosen` are a split, as places among the signatures.
    """

    def __init__(
        self, packing: Packing, signatures: Sequence[int], whole: int, most: int, check: Callable[[], None]
    ) -> None:
        self.pace = Pace(check)
        self._most = most
        self._limbs = packing.limbs
        self._size_field = packing.size_field
        self._arrays = arrays = [
            packing.limbs_of(signatures),
            packing.limbs_of([whole] * (most + 1)),
            packing.limbs_of([packing.spares]),
            array("q", map(packing.weight, signatures)),
            array("q", [packing.weight(whole)] * (most + 1)),
        ]
        self._signatures = native.blocks(arrays[0])
        self._rests = native.blocks(arrays[1])  # at each depth, the letters still to be shared
        self._spares = native.blocks(arrays[2])
        self._weights = native.longs(arrays[3])
        self._rest_weights = native.longs(arrays[4])
        sizes = [signature & packing.size_field for signature in signatures]
        self._shortest, self._longest = min(sizes, default=0), max(sizes, default=0)
        # Each depth has a run of `_candidates` that fit its rest, and tries them from the last to the first.
        self._candidates = Ints.upto(len(signatures))
        self._starts, self._tried = Ints(most + 2), Ints(most + 1)
        self._starts.at[1] = len(signatures)
        self._index(len(signatures))
        self.chosen = Ints(most + 1)
        self.count = 0
        self._depth = -1

    def advance(self) -> bool:
        """Find the next split, if there is one."""
        while self._depth >= 0 or self.count < self._most:
            if self._depth < 0:
                self.count += 1
                if self.count > 1:
                    self._depth, self._tried.at[0] = 0, self._starts.at[1]
                elif self._finishes(0, self._starts.at[1]):
                    return True
            elif not self._choose(self._depth):
                self._depth -= 1
            elif self._depth + 2 < self.count:
                self._descend(self._depth)
            elif self._finishes(self._depth + 1, self.chosen.at[self._depth]):
                return True
        return False

    def _choose(self, depth: int) -> bool:
        """Take from a depth's rest its next candidate that is heavy enough, and leaves a possible number of letters."""
        others = self.count - depth - 1
        for place in range(self._tried.at[depth] - 1, self._starts.at[depth] - 1, -1):
            self.pace.spend(1)
            signature = self._candidates.at[place]
            if self._weights[signature] * (others + 1) < self._rest_weights[depth]:
                break
            left = (self._rests[depth * self._limbs] - self._signatures[signature * self._limbs]) & self._size_field
            if others * self._shortest <= left <= others * self._longest:
                self._tried.at[depth], self.chosen.at[depth] = place, signature
                self._rest_weights[depth + 1] = self._rest_weights[depth] - self._weights[signature]
                for limb in range(self._limbs):
                    rest = self._rests[depth * self._limbs + limb] - self._signatures[signature * self._limbs + limb]
                    self._rests[(depth + 1) * self._limbs + limb] = rest
                return True
        return False

    def _descend(self, depth: int) -> None:
        """List the next depth's candidates. The lightest of a split is looked up, so only the others need be listed."""
        rest, heaviest = self._rest_weights[depth + 1], self._weights[self.chosen.at[depth]]
        first = self._first_weighing((rest - (self.count - depth - 3) * heaviest) // 2, depth)
        stop = min(self._first_weighing(rest + 1, depth), self._tried.at[depth] + 1)
        self._candidates.size = self._starts.at[depth + 1]
        self._candidates.reserve(stop - first)
        self.pace.spend(max(stop - first, 0) >> 3)
        candidates, size = self._candidates.at, self._candidates.size
        for place in range(first, stop):
            candidates[size] = candidates[place]
            size += self._fits(candidates[place], depth + 1)
        self._candidates.size = self._starts.at[depth + 2] = self._tried.at[depth + 1] = size
        self._depth = depth + 1

    def _first_weighing(self, weight: int, depth: int) -> int:
        low, stop = self._starts.at[depth], self._starts.at[depth + 1]
        while low < stop:
            middle = (low + stop) >> 1
            if self._weights[self._candidates.at[middle]] < weight:
                low = middle + 1
            else:
                stop = middle
        return low

    def _fits(self, signature: int, depth: int) -> bool:
        borrowed = 0
        for limb in range(self._limbs):
            guarded = self._rests[depth * self._limbs + limb] | self._spares[limb]
            borrowed |= self._spares[limb] & ~(guarded - self._signatures[signature * self._limbs + limb])
        return borrowed == 0

    def _finishes(self, depth: int, last: int) -> bool:
        """Whether a depth's rest is itself a signature, no later than `last`; if so, choose it."""
        slot = self._slot(self._rests, depth)
        while self._table.at[slot]:
            signature = self._table.at[slot] - 1
            if self._weights[signature] == self._rest_weights[depth] and self._is_rest(signature, depth):
                self.chosen.at[depth] = signature
                return signature <= last
            slot = (slot + 1) & (self._table.size - 1)
        return False

    def _is_rest(self, signature: int, depth: int) -> bool:
        differences = 0
        for limb in range(self._limbs):
            differences |= self._signatures[signature * self._limbs + limb] ^ self._rests[depth * self._limbs + limb]
        return differences == 0

    def _index(self, count: int) -> None:
        self._table_bits = 2
        while 1 << self._table_bits < 4 * count:
            self._table_bits += 1
        self._table = Ints(1 << self._table_bits)
        for signature in range(count):
            slot = self._slot(self._signatures, signature)
            while self._table.at[slot]:
                slot = (slot + 1) & (self._table.size - 1)
            self._table.at[slot] = signature + 1

    def _slot(self, numbers: "array[int]", place: int) -> int:
        mixed = 0
        for limb in range(self._limbs):
            mixed = (mixed + numbers[place * self._limbs + limb]) * _MIXER & _ALL_BITS
        return mixed >> 64 - self._table_bits
