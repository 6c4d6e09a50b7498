"""What every search is made of: lists of integers, masks of words, and a way to be stopped."""

import sys
from array import array
from collections.abc import Callable, Iterable, Mapping

from wordindex.engine import native

_INTS, _BLOCKS = array("i"), array("Q")
_ALL_BITS = 2**64 - 1
_BOTH, _EITHER, _FIRST_ONLY = 0, 1, 2
_LEAST_ROOM = 120  # as much as Python's quick allocator will hold
_STEPS_BETWEEN_CHECKS = 4096  # a few milliseconds as Python; compiled, enough that checking costs nothing


class Ints:
    """A list of integers, zero to begin with. `at` holds `size` of them, and moves when it grows."""

    def __init__(self, size: int = 0) -> None:
        self.size = size
        self._hold(native.zeros_like(_INTS, max(self.size, _LEAST_ROOM)))

    def __len__(self) -> int:
        return self.size

    @staticmethod
    def of(values: "array[int]") -> "Ints":
        """The same memory as an array of type i."""
        if values.typecode != "i":
            raise ValueError("an array is of the wrong type")
        ints = Ints()
        ints._hold(values)
        ints.size = len(values)
        return ints

    @staticmethod
    def upto(size: int) -> "Ints":
        ints = Ints(size)
        for number in range(ints.size):
            ints.at[number] = number
        return ints

    def push(self, value: int) -> None:
        if self.size == self.room:
            self.reserve(1)
        self.at[self.size] = value
        self.size += 1

    def reserve(self, more: int) -> None:
        """Make room for more to be written straight into `at`."""
        if self.size + more > self.room:
            larger = native.zeros_like(_INTS, self.room + max(more, 3 * self.room))
            native.copy(native.ints(larger), 0, self.at, 0, self.room)
            self._hold(larger)

    def toarray(self) -> "array[int]":
        return self._values[: self.size]

    def tolist(self) -> list[int]:
        return [self.at[place] for place in range(self.size)]

    def sort_run(self, start: int, stop: int) -> None:
        """Sort a short run in place, by insertion."""
        for place in range(start + 1, stop):
            value, hole = self.at[place], place
            while hole > start and self.at[hole - 1] > value:
                self.at[hole] = self.at[hole - 1]
                hole -= 1
            self.at[hole] = value

    def sorted_by(self, keys: "Ints") -> "Ints":
        """These places in `keys`, lowest key first and equals as they were. No key is negative."""
        ordered = Ints.of(self.toarray())
        ordered.sort_by(keys, 0)
        return ordered

    def sort_by(self, keys: "Ints", offset: int) -> None:
        """The same in place, with each key so far beyond its place: a radix sort.

        A short list takes fewer bits of the keys at a time, since each pass must go through every possible digit.
        """
        highest = 0
        for place in range(self.size):
            highest |= keys.at[self.at[place] + offset]
        bits = 6 if self.size < 128 else 8
        spare = Ints(self.size + (1 << bits) + 1)  # for the places as they are dealt, and then each digit's start
        shift = 0
        while shift < 32 and highest >> shift:
            self._deal(keys, offset, shift, (1 << bits) - 1, spare)
            shift += bits

    def _deal(self, keys: "Ints", offset: int, shift: int, last_digit: int, spare: "Ints") -> None:
        places, key_at, dealt, size = self.at, keys.at, spare.at, self.size
        for digit in range(last_digit + 2):
            dealt[size + digit] = 0
        for place in range(size):
            dealt[size + 1 + (key_at[places[place] + offset] >> shift & last_digit)] += 1
        for digit in range(last_digit):
            dealt[size + digit + 1] += dealt[size + digit]
        for place in range(size):
            start = size + (key_at[places[place] + offset] >> shift & last_digit)
            dealt[dealt[start]] = places[place]
            dealt[start] += 1
        for place in range(size):
            places[place] = dealt[place]

    def picked(self, places: "Ints") -> "Ints":
        picked = Ints(places.size)
        for number in range(places.size):
            picked.at[number] = self.at[places.at[number]]
        return picked

    def starts(self, groups: int) -> "Ints":
        """Where each value below `groups` would start if these were sorted, and where the last would end."""
        self.require_within(0, groups)
        starts = Ints(groups + 1)
        for place in range(self.size):
            starts.at[self.at[place] + 1] += 1
        for group in range(groups):
            starts.at[group + 1] += starts.at[group]
        return starts

    def require_size(self, size: int) -> None:
        if self.size != size:
            raise ValueError("an array is of the wrong size")

    def require_within(self, low: int, stop: int) -> None:
        for place in range(self.size):
            if not low <= self.at[place] < stop:
                raise ValueError("a number is out of range")

    def require_starts(self, groups: int, total: int) -> None:
        """Require that these divide so many items, in order, into so many groups."""
        self.require_size(groups + 1)
        self.require_within(0, total + 1)
        for group in range(groups):
            if self.at[group] > self.at[group + 1]:
                raise ValueError("offsets are out of order")

    def _hold(self, values: "array[int]") -> None:
        self._values = values
        self.room = len(values)
        self.at = native.ints(values)


class Mask:
    """A set of the words whose ids run from `first` to before `stop`, one bit each. Once made, it never changes."""

    def __init__(self, first: int, stop: int) -> None:
        self.first = first
        self.stop = max(first, stop)
        self.size = (self.stop - self.first) // 64 + 1
        self._values = native.zeros_like(_BLOCKS, self.size)
        self.blocks = native.blocks(self._values)

    @staticmethod
    def of(ids: range, bits: bytes) -> "Mask":
        """From a bit for each id, the lowest first. Any that are left out are not members."""
        mask = Mask(ids.start, ids.stop)
        values = array("Q", bits[: mask.size * 8].ljust(mask.size * 8, b"\0"))
        if sys.byteorder == "big":
            values.byteswap()
        mask._values, mask.blocks = values, native.blocks(values)
        mask.blocks[mask.size - 1] &= native.bit((mask.stop - mask.first) % 64) - 1
        return mask

    @staticmethod
    def joined(ids: range, parts: "Iterable[Mask]") -> "Mask":
        """The members of some masks whose ids are all among these."""
        joined = Mask(ids.start, ids.stop)
        for part in parts:
            joined._take_in(part)
        return joined

    def __bool__(self) -> bool:
        block = 0
        while block < self.size and not self.blocks[block]:
            block += 1
        return block < self.size

    def __and__(self, other: "Mask") -> "Mask":
        return self._combined(other, _BOTH)

    def __or__(self, other: "Mask") -> "Mask":
        return self._combined(other, _EITHER)

    def __sub__(self, other: "Mask") -> "Mask":
        return self._combined(other, _FIRST_ONLY)

    def within(self, others: "list[Mask]") -> "Mask":
        """The members that are also in all of some other masks."""
        if not others:
            return self
        common = self._combined(others[0], _BOTH)
        for number in range(1, len(others)):
            other = others[number]
            self._require_same_words(other)
            into, blocks = common.blocks, other.blocks
            for n in range(self.size):
                into[n] &= blocks[n]
        return common

    def has(self, word: int) -> bool:
        place = word - self.first
        return self.first <= word < self.stop and self.blocks[place >> 6] >> (place & 63) & 1 == 1

    def changed(self, words: "Mapping[int, bool]") -> "Mask":
        """The mask with some words let in, and some kept out."""
        changed = self._combined(self, _BOTH)
        for word, wanted in words.items():
            changed._set(word, wanted)
        return changed

    def members(self) -> list[int]:
        return self.ids().tolist()

    def ids(self) -> Ints:
        ids = Ints()
        for number in range(self.size):
            block = self.blocks[number]
            while block:
                ids.push(self.first + number * 64 + native.lowest_bit(block))
                block &= block - 1
        return ids

    def _require_same_words(self, other: "Mask") -> None:
        if other is None or other.first != self.first or other.stop != self.stop:
            raise ValueError("two masks are of different words")

    def _combined(self, other: "Mask", how: int) -> "Mask":
        self._require_same_words(other)
        combined = Mask(self.first, self.stop)
        ones, others, into = self.blocks, other.blocks, combined.blocks
        for n in range(self.size if how == _BOTH else 0):
            into[n] = ones[n] & others[n]
        for n in range(self.size if how == _EITHER else 0):
            into[n] = ones[n] | others[n]
        for n in range(self.size if how == _FIRST_ONLY else 0):
            into[n] = ones[n] & ~others[n]
        return combined

    def _take_in(self, part: "Mask") -> None:
        if not self.first <= part.first <= part.stop <= self.stop:
            raise ValueError("a mask is out of range")
        first, shift = (part.first - self.first) >> 6, (part.first - self.first) & 63
        for number in range(part.size):
            self.blocks[first + number] |= part.blocks[number] << shift & _ALL_BITS
            if shift and part.blocks[number] >> 64 - shift:
                self.blocks[first + number + 1] |= part.blocks[number] >> 64 - shift

    def _set(self, word: int, wanted: bool) -> None:
        if not self.first <= word < self.stop:
            raise IndexError(word)
        if self.has(word) != wanted:
            self.blocks[(word - self.first) >> 6] ^= native.bit((word - self.first) & 63)


class Pace:
    """Calls `check` at once and then every so many steps. That stops a search by raising an exception."""

    def __init__(self, check: Callable[[], None]) -> None:
        self._check = check
        self._left = _STEPS_BETWEEN_CHECKS
        check()

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            self._left = _STEPS_BETWEEN_CHECKS
            self._check()
