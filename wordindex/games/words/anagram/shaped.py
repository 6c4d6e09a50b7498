"""Anagrams of a given shape: with crossing letters, or with the words' lengths, as in a Jumble's last answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, permutations

from wordindex.engine.patterns import STAR, fits, matching
from wordindex.games.words.anagram import Anagram
from wordindex.games.words.breaks import Shape
from wordindex.games.words.fitting import spelt_to_suit, suits_shape
from wordindex.games.words.playing import Rack
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.store.format import OFFENSIVE

_MOST_ORDERS = 24


class Shaped:
    def __init__(self, lexicon: Lexicon, shape: Shape, check: Callable[[], None]) -> None:
        self._lexicon, self._shape, self._check = lexicon, shape, check
        self._keys = Memo(lexicon.alphabet.keys_of)

    def listed(self, rack: Rack) -> list[Anagram]:
        """The lexicon's own phrases of the shape that play a whole rack, best known first."""
        lexicon, size = self._lexicon.rescoped(phrases=True), len(rack[0]) + rack[1]
        lengths = lexicon.lengths(size, size)
        among = lexicon.mask_of(lengths, lambda shelf, words: matching(self._shape.tokens, shelf, words, self._check))
        found = lexicon.made_from(*rack, lengths, among, self._check)
        spelt = spelt_to_suit(lexicon, found, partial(suits_shape, lexicon, self._shape, self._check))
        best_first = sorted(
            sorted(spelt), key=lambda word: (lexicon.words.flags(word) & OFFENSIVE, lexicon.words.rarity(word))
        )
        return [Anagram(lexicon.alphabet.words_of(spelt[word])) for word in best_first]

    def usable(self, words: Sequence[int]) -> list[int]:
        """Those of some words that could stand in one of the shape's places."""
        tokens, lengths, key = self._shape.tokens, self._shape.lengths, self._lexicon.words.key
        if not lengths:
            return list(words)
        ends = [sum(lengths[:count]) for count in range(1, len(lengths) + 1)]
        places = [
            (size, STAR if STAR in tokens else tokens[end - size : end])
            for size, end in zip(lengths, ends, strict=True)
        ]
        return [
            word
            for word in words
            if any(len(key(word)) == size and fits(part, key(word), self._check) for size, part in places)
        ]

    def arranged(self, phrases: Iterable[Anagram], listed: Iterable[Anagram]) -> Iterator[Anagram]:
        """Each phrase that is not among those listed, in the first order of its words that has the shape."""
        seen = {self._sorted_keys(phrase.words) for phrase in listed}
        for phrase in phrases:
            self._check()
            keys = self._sorted_keys(phrase.words)
            if keys not in seen and self._could_fit(keys):
                yield from map(Anagram, filter(None, [next(filter(self.fits, self._orders(phrase.words)), None)]))

    def orders_of(self, words: tuple[int, ...]) -> list[tuple[int, ...]]:
        """The first few orders of some words that have the shape."""
        ids = {self._lexicon.records.spelling(word): word for word in words}
        spellings = tuple(map(self._lexicon.records.spelling, words))
        fitting = filter(self.fits, self._orders(spellings)) if self._could_fit(self._sorted_keys(spellings)) else ()
        return [tuple(map(ids.__getitem__, order)) for order in islice(fitting, _MOST_ORDERS)]

    def _could_fit(self, keys: Sequence[str]) -> bool:
        shape = self._shape
        return shape.words in (0, len(keys)) and sorted(shape.lengths) in ([], sorted(map(len, keys)))

    def _orders(self, words: tuple[str, ...], place: int = 0) -> Iterator[tuple[str, ...]]:
        """Where the lengths are fixed, only the orders that keep to them."""
        lengths = self._shape.lengths
        if not lengths or not words:
            yield from permutations(words)
            return
        for n, word in enumerate(words):
            if place < len(lengths) and len("".join(self._keys[word])) == lengths[place]:
                yield from ((word, *rest) for rest in self._orders(words[:n] + words[n + 1 :], place + 1))

    def fits(self, words: Sequence[str]) -> bool:
        self._check()
        keys = [key for word in words for key in self._keys[word]]
        return fits(self._shape.tokens, "".join(keys), self._check) and self._shape.breaks_like(keys, self._check)

    def _sorted_keys(self, words: Sequence[str]) -> tuple[str, ...]:
        return tuple(sorted(key for word in words for key in self._keys[word]))
