"""What follows from the sorted keys of one length: their edges, components, prefixes and sets of letters.

A word here is its place among those keys.
"""

import sys
from array import array
from collections.abc import Iterable, Mapping
from random import Random

from wordindex.engine import native
from wordindex.engine.arrays import Ints

_UTF32 = f"utf-32-{sys.byteorder[0]}e"
_FACTOR_BITS = 32  # so that a sum of a thousand code points, each times its factor, fits in 63 bits


class TooManyEdges(Exception):
    pass


class Pairs:
    def __init__(self) -> None:
        self.ones = Ints()
        self.others = Ints()

    def add(self, one: int, other: int) -> None:
        self.ones.push(one)
        self.others.push(other)


class Keys:
    def __init__(self, keys: list[str]) -> None:
        self._keys = keys
        self.count = len(keys)
        self.length = len(keys[0])
        self.letters = Ints.of(array("i", "".join(keys).encode(_UTF32)))
        self.letters.require_size(self.count * self.length)

    def signatures(self) -> list[str]:
        letters = self.letters.picked(Ints.upto(self.letters.size))
        for word in range(self.count):
            letters.sort_run(word * self.length, (word + 1) * self.length)
        text = letters.toarray().tobytes().decode(_UTF32)
        return [text[word * self.length : (word + 1) * self.length] for word in range(self.count)]

    def sums(self, points: Mapping[str, int]) -> list[int]:
        """What each word's letters are worth."""
        worth = Ints(ord(max(points)) + 1)
        for letter, each in points.items():
            worth.at[ord(letter)] = each
        self.letters.require_within(0, worth.size)
        sums = Ints(self.count)
        for word in range(self.count):
            for position in range(self.length):
                sums.at[word] += worth.at[self._letter(word, position)]
        return sums.tolist()

    def edges(self, shorter: "Keys | None", most: int) -> tuple[Pairs, Pairs]:
        """The substitutions, each once, and the deletions that lead to the keys one letter shorter."""
        substitutions, deletions = Pairs(), Pairs()
        stems = _Stems(self, shorter)
        for position in range(self.length):
            stems.leave_out(position)
            for word in range(self.count):
                other = stems.enter(word)
                while other >= 0:
                    if other < self.count:
                        substitutions.add(word, other)
                    elif position == 0 or self._letter(word, position) != self._letter(word, position - 1):
                        deletions.add(word, other - self.count)  # dropping either o of "good" is one edge
                    other = stems.earlier.at[other]
                if 2 * substitutions.ones.size > most:
                    raise TooManyEdges
        return substitutions, deletions

    def components(self, substitutions: Pairs, first: int) -> "array[int]":
        """For each word, the lowest id that substitutions can reach from it: by union and find."""
        lowest = Ints.upto(self.count)
        for pair in range(substitutions.ones.size):
            one, other = _root(lowest, substitutions.ones.at[pair]), _root(lowest, substitutions.others.at[pair])
            lowest.at[max(one, other)] = min(one, other)
        return array("i", [first + _root(lowest, word) for word in range(self.count)])

    def prefixes(self, first: int) -> tuple[list[str], list[int], list[int], list[str]]:
        """In order, the empty prefix and each that two or more words share; their first and last ids; what follows."""
        columns: tuple[list[str], list[int], list[int], list[str]] = [], [], [], []
        self._add_prefixes(0, self.count, 0, first, columns)
        return columns

    def _add_prefixes(
        self, start: int, stop: int, depth: int, first: int, columns: tuple[list[str], list[int], list[int], list[str]]
    ) -> None:
        prefixes, first_ids, last_ids, next_letters = columns
        key, row, following = self._keys[start], len(prefixes), ""
        prefixes.append(key[:depth])
        first_ids.append(first + start)
        last_ids.append(first + stop - 1)
        next_letters.append("")
        while start < stop:
            end = start + 1
            while end < stop and self._letter(end, depth) == self._letter(start, depth):
                end += 1
            following += chr(self._letter(start, depth))
            if end - start > 1 and depth + 1 < self.length:
                self._add_prefixes(start, end, depth + 1, first, columns)
            start = end
        next_letters[row] = following

    def letter_sets(self) -> tuple[dict[tuple[int, str], bytearray], dict[tuple[int, str], bytearray]]:
        """Bitsets of the words with a letter at a position, and of those with at least so many of a letter."""
        used = sorted(set("".join(self._keys)))
        codes, counts = Ints(ord(used[len(used) - 1]) + 1), Ints(len(used))
        for code, each in enumerate(used):
            codes.at[ord(each)] = code
        at, having = _Bitsets(used, self.length, self.count), _Bitsets(used, self.length + 1, self.count)
        for word in range(self.count):
            for position in range(self.length):
                code = codes.at[self._letter(word, position)]
                counts.at[code] += 1
                at.add(position, code, word)
                having.add(counts.at[code], code, word)
            for position in range(self.length):
                counts.at[codes.at[self._letter(word, position)]] = 0
        return at.named(), having.named()

    def _letter(self, word: int, position: int) -> int:
        return self.letters.at[word * self.length + position]


def bitset(ids: Iterable[int], shelf: range) -> bytearray:
    bits, first, size = bytearray(len(shelf) // 8 + 1), shelf.start, len(shelf)
    for word in ids:
        if not first <= word < first + size:
            raise ValueError("a word is not on its shelf")
        bits[(word - first) >> 3] |= 1 << ((word - first) & 7)
    return bits


def _root(parents: Ints, word: int) -> int:
    while parents.at[word] != word:
        parents.at[word] = parents.at[parents.at[word]]
        word = parents.at[word]
    return word


class _Bitsets:
    """A bitset for each number and letter, made when it gets its first word."""

    def __init__(self, letters: list[str], numbers: int, words: int) -> None:
        self._letters = letters
        self._bytes = words // 8 + 1
        self._sets: list[bytearray | None] = [None] * (numbers * len(letters))

    def add(self, number: int, code: int, word: int) -> None:
        bits = self._sets[number * len(self._letters) + code]
        if bits is None:
            bits = self._sets[number * len(self._letters) + code] = bytearray(self._bytes)
        bits[word >> 3] |= 1 << (word & 7)

    def named(self) -> dict[tuple[int, str], bytearray]:
        size = len(self._letters)
        return {(place // size, self._letters[place % size]): bits for place, bits in enumerate(self._sets) if bits}


class _Stems:
    """A hash table of stems: keys less the letter at one position. Words with one stem are a substitution apart.

    The shorter keys are entered first, as stems of their own, and numbered after the others.
    """

    def __init__(self, keys: Keys, shorter: Keys | None) -> None:
        self._keys = keys
        self._shorter = shorter
        total = self._keys.count + (0 if self._shorter is None else self._shorter.count)
        random = Random(0)
        self._arrays = [array("q", [random.getrandbits(_FACTOR_BITS) for _ in range(self._keys.length)])]
        self._arrays.append(array("q", [0]) * total)
        self._factors = native.longs(self._arrays[0])
        self._hashes = native.longs(self._arrays[1])
        self.earlier = Ints(total)  # the word entered before with the same stem, or -1
        self._table = Ints(1 << (2 * total).bit_length())
        self._begin(total)

    def _begin(self, total: int) -> None:
        self._position = 0
        for word in range(total):
            for place in range(self._keys.length - 1):
                self._hashes[word] += self._letter(word, place) * self._factors[place]
        for word in range(self._keys.count, total):
            self.enter(word)
        self._shorter_alone = self._table.toarray()

    def leave_out(self, position: int) -> None:
        """Empty the table but for the shorter keys, and go on to a position; they must come in order."""
        for word in range(self._keys.count if position else 0):
            change = self._keys._letter(word, position - 1) - self._keys._letter(word, position)
            self._hashes[word] += change * self._factors[position - 1]
        self._position = position
        self._table = Ints.of(self._shorter_alone[:])

    def enter(self, word: int) -> int:
        """Enter a word, and give the last one entered with its stem, or -1."""
        slots, last = self._table.at, self._table.size - 1
        slot = (self._hashes[word] ^ self._hashes[word] >> 19) & last
        while slots[slot] and not self._same(word, slots[slot] - 1):
            slot = (slot + 1) & last
        self.earlier.at[word] = slots[slot] - 1
        slots[slot] = word + 1
        return self.earlier.at[word]

    def _same(self, word: int, other: int) -> bool:
        if self._hashes[word] != self._hashes[other]:
            return False
        place = 0
        while place < self._keys.length - 1 and self._letter(word, place) == self._letter(other, place):
            place += 1
        return place == self._keys.length - 1

    def _letter(self, word: int, place: int) -> int:
        """A letter of a word's stem."""
        if word < self._keys.count or self._shorter is None:
            return self._keys._letter(word, place + (place >= self._position))
        return self._shorter._letter(word - self._keys.count, place)


class EdgeRows:
    """The rows of `edges` for one length, gathered in any order."""

    def __init__(self) -> None:
        self._words, self._moves, self._neighbours = Ints(), Ints(), Ints()

    def add(self, move: int, pairs: Pairs, first_one: int, first_other: int, back: bool) -> None:
        """Add an edge from the one of each pair to the other, or back, given the first id on each side."""
        for pair in range(pairs.ones.size):
            one, other = first_one + pairs.ones.at[pair], first_other + pairs.others.at[pair]
            self._words.push(other if back else one)
            self._moves.push(move)
            self._neighbours.push(one if back else other)

    def columns(self) -> list["array[int]"]:
        """In the table's own order."""
        order = Ints.upto(self._words.size).sorted_by(self._neighbours).sorted_by(self._moves).sorted_by(self._words)
        return [column.picked(order).toarray() for column in (self._words, self._moves, self._neighbours)]
