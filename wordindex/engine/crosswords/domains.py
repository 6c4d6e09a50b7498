"""The words that each slot of a crossword may still hold, kept arc consistent, with a trail to take changes back.

A slot's domain is a bitset over a stock of words, as in Demeulenaere and others' Compact-Table (2016). A cell's is a
set of letters, each by its place in the alphabet.
"""

from array import array

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Mask, Pace
from wordindex.engine.words import Words

_BLOCKS, _FLOATS = array("Q"), array("d")
_FEW_WORDS = 6  # in a block: for so few, reading their letters is quicker than trying every letter


def rarities_of(words: Words, first: int, stop: int) -> "array[float]":
    """Those of the words from one id to before another. They are rounded, as equal ratings differ a little by
    frequency.
    """
    values = array("d", [0.0]) * (stop - first + 1)
    rarities = native.floats(values)
    for word in range(first, stop):
        page = words.page(word)
        thousandths = int(1000 * page.rarities[word - page.first] + 0.5)
        rarities[word - first] = thousandths / 1000.0
    return values[:-1]


class Stock:
    """The words of one length that are in a mask and cost no more than `most`, numbered from 0.

    `costs` has one for each id of the mask, and `places` has each letter's, by the low 16 bits of its code.
    `sets` has, for each block of 64 words, each position and each letter, the words with that letter there.
    """

    def __init__(
        self, words: Words, among: Mask, costs: "array[float]", most: float, length: int, places: Ints, width: int
    ) -> None:
        self.length, self.width = length, width
        self._choose(among, costs, most)
        self._take_in(words, places)

    def _choose(self, among: Mask, costs: "array[float]", most: float) -> None:
        if len(costs) != among.stop - among.first:
            raise ValueError("the costs are not those of the mask's words")
        members, padded = among.ids(), array("d", costs) + array("d", [0.0])
        given = native.floats(padded)
        self._costs = native.zeros_like(_FLOATS, members.size + 1)
        self.ids, self.costs = Ints(), native.floats(self._costs)
        for place in range(members.size):
            if given[members.at[place] - among.first] <= most:
                self.costs[self.ids.size] = given[members.at[place] - among.first]
                self.ids.push(members.at[place])

    def _take_in(self, words: Words, places: Ints) -> None:
        places.require_size(1 << 16)
        self.blocks, self.letters = self.ids.size // 64 + 1, Ints(self.ids.size * self.length)
        self._sets = native.zeros_like(_BLOCKS, self.blocks * self.length * self.width)
        self.sets = native.blocks(self._sets)
        for word in range(self.ids.size):
            page = words.page(self.ids.at[word])
            keys, place = page.keys, self.ids.at[word] - page.first
            for position in range(self.length):
                letter = places.at[ord(keys[place * self.length + position]) & 0xFFFF]
                self.letters.at[word * self.length + position] = letter
                self.sets[((word >> 6) * self.length + position) * self.width + letter] |= native.bit(word & 63)

    def id_of(self, word: int) -> int:
        return self.ids.at[word]

    def size(self) -> int:
        return self.ids.size


class Domain:
    """`state` has the letters that its words have at each position, and then its domain, which is empty outside
    the blocks from `low` to before `high`. It begins with the words that cost no more than `most`.
    """

    def __init__(self, number: int, cells: list[int], stock: Stock, most: float) -> None:
        self.number, self.stock, self.cells = number, stock, Ints.of(array("i", cells))
        self.cells.require_size(self.stock.length)
        self.length, self.count, self.low, self.high = self.cells.size, self.stock.ids.size, 0, self.stock.blocks
        self._state = native.zeros_like(_BLOCKS, self.length + self.high)
        self.state, self.saved_in, self.is_stale = native.blocks(self._state), -1, True
        self._admit(most)

    def _admit(self, most: float) -> None:
        for word in range(self.count):
            if self.stock.costs[word] <= most:
                self.state[self.length + (word >> 6)] |= native.bit(word & 63)
        for position in range(self.length):
            self.state[position] = native.bit(self.stock.width) - 1

    def first_word(self) -> int:
        return 64 * self.low + native.lowest_bit(self.state[self.length + self.low])

    def has(self, word: int) -> bool:
        return self.state[self.length + (word >> 6)] & native.bit(word & 63) != 0

    def keep_letters(self, position: int, allowed: int) -> None:
        """By way of the letters that go, or of those that stay, whichever are fewer."""
        going, staying = self.state[position] & ~allowed, self.state[position] & allowed
        by_going = native.popcount(going) <= native.popcount(staying)
        for block in range(self.low, self.high):
            if self.state[self.length + block]:
                letters, first = going if by_going else staying, (block * self.length + position) * self.stock.width
                words = 0
                while letters:
                    words |= self.stock.sets[first + native.lowest_bit(letters)]
                    letters &= letters - 1
                self.state[self.length + block] &= ~words if by_going else words
        self.state[position] = staying

    def recount(self, missing: "array[int]") -> None:
        """Bring the count, the bounds and the letters into line with the domain. `missing` is scratch."""
        while self.low < self.high and not self.state[self.length + self.low]:
            self.low += 1
        while self.low < self.high and not self.state[self.length + self.high - 1]:
            self.high -= 1
        for position in range(self.length):
            missing[position] = self.state[position]
        self.count = 0
        for block in range(self.low, self.high):
            words = self.state[self.length + block]
            self.count += native.popcount(words)
            if native.popcount(words) > _FEW_WORDS:
                self._try_letters(block, words, missing)
            while words and native.popcount(words) <= _FEW_WORDS:
                first = (64 * block + native.lowest_bit(words)) * self.length
                for position in range(self.length):
                    missing[position] &= ~native.bit(self.stock.letters.at[first + position])
                words &= words - 1
        for position in range(self.length):
            self.state[position] &= ~missing[position]

    def _try_letters(self, block: int, words: int, missing: "array[int]") -> None:
        for position in range(self.length):
            letters, first = missing[position], (block * self.length + position) * self.stock.width
            while letters:
                letter = native.lowest_bit(letters)
                if self.stock.sets[first + letter] & words:
                    missing[position] ^= native.bit(letter)
                letters &= letters - 1

    def having(self, position: int, letter: int) -> int:
        """How many of its words have a letter at a position."""
        count = 0
        for block in range(self.low, self.high):
            words = self.stock.sets[(block * self.length + position) * self.stock.width + letter]
            count += native.popcount(words & self.state[self.length + block])
        return count


class Domains:
    """`letters` has each cell's letters to begin with. A cell's weight counts the failures that it has caused."""

    def __init__(self, slots: list[Domain], letters: "array[int]", pace: Pace) -> None:
        self.slots, self._pace, self._letters = slots, pace, array("Q", letters)
        self.letters, self.weights, self.owners = (
            native.blocks(self._letters),
            Ints(len(letters)),
            Ints(2 * len(letters)),
        )
        self._scratch = native.zeros_like(_BLOCKS, 128)
        self._trail_values, self._top = native.zeros_like(_BLOCKS, 1 << 14), 0
        self._trail, self._marks, self._stale, self._epoch = native.blocks(self._trail_values), Ints(), Ints(), 0
        self.rivals = Ints()  # pairs of words that may not both be used, each as 128 times its number + its length
        self.failed = -1  # the slot that last had no word
        self._link()

    def _link(self) -> None:
        """A cell's owners are up to two of: 1 + 128 times a slot's number + its position there."""
        for slot in self.slots:
            slot.cells.require_within(0, self.weights.size)
            self._stale.push(slot.number)
            for position in range(slot.length):
                cell = slot.cells.at[position]
                self.owners.at[2 * cell + (1 if self.owners.at[2 * cell] else 0)] = 1 + 128 * slot.number + position
                self.weights.at[cell] = 1

    def crossing(self, slot: Domain, position: int) -> int:
        """128 times the number of the other slot there, plus the position in that; or -1."""
        first = 2 * slot.cells.at[position]
        return self.owners.at[first] + self.owners.at[first + 1] - 2 - 128 * slot.number - position

    def assume(self, slot: Domain, word: int) -> bool:
        """Put a word in a slot, until `retract`. Says whether every slot still has one."""
        self._marks.push(self._top)
        self._epoch += 1
        self._save(slot)
        for block in range(slot.low, slot.high):
            slot.state[slot.length + block] = native.bit(word & 63) if block == word >> 6 else 0
        self._mark_stale(slot)
        return self.settle()

    def exclude(self, slot: Domain, word: int) -> None:
        self._save(slot)
        slot.state[slot.length + (word >> 6)] &= ~native.bit(word & 63)
        self._mark_stale(slot)

    def retract(self) -> None:
        self._marks.size -= 1
        self._epoch += 1
        trail, top = self._trail, self._top
        while top > self._marks.at[self._marks.size]:
            top -= 2
            if trail[top + 1] & 1:
                self.letters[trail[top + 1] >> 1] = trail[top]
                continue
            slot = self.slots[trail[top + 1] >> 1]
            top -= 2
            slot.count, slot.low, slot.high = trail[top + 2], trail[top], trail[top + 1]
            top -= slot.length + slot.high - slot.low
            for position in range(slot.length):
                slot.state[position] = trail[top + position]
            for block in range(slot.low, slot.high):
                slot.state[slot.length + block] = trail[top + slot.length + block - slot.low]
        self._top = top

    def settle(self) -> bool:
        """Revise the stale slots, the smallest first. Says whether every slot still has a word."""
        is_sound = True
        while self._stale.size:
            best, least = 0, 1 << 30
            for place in range(self._stale.size if is_sound else 0):
                slot = self.slots[self._stale.at[place]]
                if slot.count < least:
                    best, least = place, slot.count
            slot = self.slots[self._stale.at[best]]
            self._stale.size -= 1
            self._stale.at[best], slot.is_stale = self._stale.at[self._stale.size], False
            is_sound = is_sound and self._revise(slot)
        return is_sound

    def _revise(self, slot: Domain) -> bool:
        self._pace.spend(8 + slot.high - slot.low)
        self._save(slot)
        narrowed = 0
        for position in range(slot.length):
            if slot.state[position] & ~self.letters[slot.cells.at[position]]:
                slot.keep_letters(position, self.letters[slot.cells.at[position]])
                narrowed |= 1 << position
        slot.recount(native.blocks(self._scratch))
        for position in range(slot.length):
            if not slot.count:
                self.weights.at[slot.cells.at[position]] += narrowed >> position & 1
            elif self.letters[slot.cells.at[position]] != slot.state[position]:
                self._narrow(slot, position)
        if slot.count == 1:
            self._keep_from_others(slot)
        elif not slot.count:
            self.failed = slot.number
        return slot.count > 0

    def _narrow(self, slot: Domain, position: int) -> None:
        cell, other = slot.cells.at[position], self.crossing(slot, position)
        self._reserve(2)
        self._trail[self._top], self._trail[self._top + 1] = self.letters[cell], 2 * cell + 1
        self._top += 2
        self.letters[cell] = slot.state[position]
        if other >= 0:
            self._mark_stale(self.slots[other >> 7])

    def _keep_from_others(self, slot: Domain) -> None:
        word = slot.first_word()
        for other in self.slots:
            if other.stock is slot.stock and other is not slot and other.has(word):
                self.exclude(other, word)
        for place in range(self.rivals.size):
            if self.rivals.at[place] == 128 * word + slot.length:
                rival = self.rivals.at[place ^ 1]
                for other in self.slots:
                    if other.length == rival & 127 and other.has(rival >> 7):
                        self.exclude(other, rival >> 7)

    def _mark_stale(self, slot: Domain) -> None:
        if not slot.is_stale:
            slot.is_stale = True
            self._stale.push(slot.number)

    def _save(self, slot: Domain) -> None:
        """Once between one assumption or retraction and the next."""
        if slot.saved_in != self._epoch:
            self._reserve(slot.length + slot.high - slot.low + 4)
            trail, top, slot.saved_in = self._trail, self._top, self._epoch
            for position in range(slot.length):
                trail[top + position] = slot.state[position]
            for block in range(slot.low, slot.high):
                trail[top + slot.length + block - slot.low] = slot.state[slot.length + block]
            top += slot.length + slot.high - slot.low
            trail[top], trail[top + 1], trail[top + 2], trail[top + 3] = (
                slot.low,
                slot.high,
                slot.count,
                2 * slot.number,
            )
            self._top = top + 4

    def _reserve(self, more: int) -> None:
        if self._top + more > len(self._trail_values):
            self._trail_values = self._trail_values + native.zeros_like(_BLOCKS, self._top + more)
            self._trail = native.blocks(self._trail_values)
