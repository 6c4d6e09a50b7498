"""The search for a crossword's fill: arc consistency, the slot with the fewest words for its weight first
(Boussemart and others' dom/wdeg, 2004), and restarts that keep the weights.

A slot's words are tried by how much room they leave their crossings, less their cost, plus some seeded noise.
"""

from array import array
from collections.abc import Callable

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace
from wordindex.engine.crosswords.domains import Domain, Domains

_FIRST_FAILURES, _GROWTH = 30, 1.15  # before a restart
# In units of the log of the words left to the crossings.
_A_STEP_OF_COST, _NOISE = 0.06, 1.5
_FIRST_NOISE = 4.0  # more for the first word, so that seeds differ
_A_DULL_ENDING = 1.2
_FLOATS = array("d")


class Filler:
    """`dull` is the place of a letter that too many entries would end with, as S in English; or -1."""

    def __init__(
        self, slots: list[Domain], letters: "array[int]", dull: int, seed: int, check: Callable[[], None]
    ) -> None:
        self._dull = dull
        self._domains, self._random = Domains(slots, letters, Pace(check)), seed % 2_147_483_646 + 1
        self._slots, self._words = Ints(), Ints()  # the assumptions, in order
        self._room_values = native.zeros_like(_FLOATS, 128 * 64)
        self._room = native.floats(self._room_values)
        self._has_filled = False
        self.is_possible = self._is_sound = self._domains.settle()

    def search(self, most_failures: int) -> bool:
        """Go on to the next fill, and say whether one was found.

        After the first there are no restarts, so that each comes once.
        """
        failures, restart_at, interval = 0, _FIRST_FAILURES, 1.0 * _FIRST_FAILURES
        while self._is_sound or self._slots.size:
            if not self._is_sound:
                failures += 1
                self._refute()
            elif failures >= most_failures:
                return False
            elif failures >= restart_at and not self._has_filled:
                interval *= _GROWTH
                restart_at = failures + int(interval)
                self._restart()
            elif not self._assume_next():
                self._is_sound, self._has_filled = False, True
                return True
        return False

    def filled(self) -> list[int]:
        """Each slot's word's id, just after a fill."""
        ids = []
        for slot in self._domains.slots:
            ids.append(slot.stock.ids.at[slot.first_word()])
        return ids

    def forbid(self, number: int, other_number: int) -> None:
        """Just after a fill, rule out the words of two slots together, or of one if they are the same slot.

        The search goes back only as far as it must.
        """
        one, other = self._domains.slots[number], self._domains.slots[other_number]
        self._domains.rivals.push(128 * one.first_word() + one.length)
        self._domains.rivals.push(128 * other.first_word() + other.length)
        while self._slots.size and one.count == 1 and other.count == 1:
            self._domains.retract()
            self._slots.size -= 1
            self._words.size -= 1
        self._is_sound, self._has_filled = one.count > 1 or other.count > 1, False

    def trouble(self) -> int:
        """The slot that has no word, or else the one whose cells have failed most."""
        best, most = self._domains.failed, 0
        for slot in self._domains.slots if self.is_possible else []:
            weight = 0
            for position in range(slot.length):
                weight += self._domains.weights.at[slot.cells.at[position]] - 1
            if weight > most:
                best, most = slot.number, weight
        return best

    def count(self, number: int) -> int:
        """Of the words that a slot may still hold."""
        slot = self._domains.slots[number]
        return slot.count

    def ranked(self, number: int, alike: float, step: float) -> list[int]:
        """A slot's words, by their numbers in its stock: the cheapest first, and then by merit.

        All that cost no more than `alike` count as equally cheap, and the rest are told apart by `step`.
        """
        slot, scored = self._domains.slots[number], []
        self._weigh_letters(slot)
        for word in range(slot.stock.ids.size):
            if slot.has(word):
                scored.append((int(max(slot.stock.costs[word], alike) / step + 0.999), -self._merit(slot, word), word))
        return [each[2] for each in sorted(scored)]

    def allows(self, number: int, word: int) -> bool:
        """Whether every slot still has a word once one has this."""
        is_sound = self._domains.assume(self._domains.slots[number], word)
        self._domains.retract()
        return is_sound

    def _refute(self) -> None:
        self._domains.retract()
        self._slots.size -= 1
        self._words.size -= 1
        self._domains.exclude(self._domains.slots[self._slots.at[self._slots.size]], self._words.at[self._words.size])
        self._is_sound = self._domains.settle()

    def _restart(self) -> None:
        for _ in range(self._slots.size):
            self._domains.retract()
        self._slots.size = self._words.size = 0

    def _assume_next(self) -> bool:
        """Says whether any slot had a choice."""
        number = self._most_constrained()
        if number >= 0:
            slot = self._domains.slots[number]
            word = self._best_word(slot)
            self._slots.push(number)
            self._words.push(word)
            self._is_sound = self._domains.assume(slot, word)
        return number >= 0

    def _most_constrained(self) -> int:
        best, least = -1, 1e30
        for slot in self._domains.slots:
            if slot.count > 1:
                weight = 0.01
                for position in range(slot.length):
                    if (
                        slot.state[position] & (slot.state[position] - 1)
                        and self._domains.crossing(slot, position) >= 0
                    ):
                        weight += self._domains.weights.at[slot.cells.at[position]]
                if slot.count / weight < least:
                    best, least = slot.number, slot.count / weight
        return best

    def _best_word(self, slot: Domain) -> int:
        self._weigh_letters(slot)
        best, most, noise = 0, -1e30, _NOISE if self._slots.size else _FIRST_NOISE
        for block in range(slot.low, slot.high):
            words = slot.state[slot.length + block]
            while words:
                word = 64 * block + native.lowest_bit(words)
                self._random = self._random * 48_271 % 2_147_483_647
                merit = self._merit(slot, word) + noise * self._random / 2_147_483_647.0
                if merit > most:
                    best, most = word, merit
                words &= words - 1
        return best

    def _weigh_letters(self, slot: Domain) -> None:
        for position in range(slot.length):
            letters, other = slot.state[position], self._domains.crossing(slot, position)
            is_open = other >= 0 and letters & (letters - 1) != 0
            crossing = self._domains.slots[other >> 7] if is_open else slot
            while letters:
                letter = native.lowest_bit(letters)
                room = native.log(crossing.having(other & 127, letter)) if is_open else 0.0
                if is_open and letter == self._dull and other & 127 == crossing.length - 1:
                    room -= _A_DULL_ENDING
                self._room[64 * position + letter] = room
                letters &= letters - 1

    def _merit(self, slot: Domain, word: int) -> float:
        merit = -_A_STEP_OF_COST * slot.stock.costs[word]
        for position in range(slot.length):
            merit += self._room[64 * position + slot.stock.letters.at[word * slot.length + position]]
        if slot.stock.letters.at[(word + 1) * slot.length - 1] == self._dull:
            merit -= _A_DULL_ENDING
        return merit
