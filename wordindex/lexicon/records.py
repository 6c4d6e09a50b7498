"""From ids to spellings and records. A record costs more than finding its word, so all are made here, compiled."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate, chain
from typing import Any, TypeAlias, TypeVar

from wordindex.engine import native
from wordindex.engine.anagrams.splits import Splits
from wordindex.engine.arrays import Ints
from wordindex.engine.found import Found
from wordindex.engine.ladders.graph import Graph
from wordindex.engine.words import WordPage, Words
from wordindex.store.format import OFFENSIVE

T = TypeVar("T", bound=tuple[Any, ...])

Spelt: TypeAlias = "tuple[str, tuple[str, ...] | None]"

_OFFENSIVE = OFFENSIVE
_ZIPFS = [None, *[hundredths / 100 for hundredths in range(1, 901)]]
_RUN = 8  # code points, which is more than most words of a phrase have
_NEWLINE = ord("\n")
_PAIRS_HELD = 1024  # all those of 32 letters


class SpeltPage(WordPage):
    """A page that also knows, of each word not spelt just as its key is, its spelling and any others."""

    def spell(self, spellings: str, starts: "array[int]") -> None:
        """Each word has a stretch of the text: empty, or its spellings with tabs between."""
        self._spellings, self._starts = spellings, Ints.of(starts)
        self._starts.require_starts(self.scores.size, len(spellings))

    def set_frequencies(self, frequencies: "array[int]") -> None:
        """Each is in hundredths of Zipf, or 0 if it is not known."""
        self.frequencies = Ints.of(frequencies)
        self.frequencies.require_size(self.scores.size)
        self.frequencies.require_within(0, len(_ZIPFS))

    def is_offensive(self, word: int) -> bool:
        return self.flags.at[word - self.first] & _OFFENSIVE != 0

    def frequency(self, word: int) -> float | None:
        return _ZIPFS[self.frequencies.at[word - self.first]]

    def spelt(self, word: int) -> "Spelt | None":
        place = word - self.first
        if not len(self._spellings) or self._starts.at[place] == self._starts.at[place + 1]:
            return None
        spelling, *variants = self._spellings[self._starts.at[place] : self._starts.at[place + 1]].split("\t")
        return spelling, tuple(variants) or None


class Records:
    """`letters` are the alphabet's, as people write them."""

    def __init__(self, words: Words, letters: Sequence[str], scored: bool) -> None:
        self._pages = words.pages
        self._letters = [(letter,) for letter in letters]
        self._written = list(letters)
        self._pairs = [("", "")] * _PAIRS_HELD
        self._scored = scored

    def spelling(self, word: int) -> str:
        page = self._page(word)
        spelt = page.spelt(word)
        return page.key(word) if spelt is None else spelt[0]

    def variants(self, word: int) -> tuple[str, ...]:
        """The other spellings of a word's key."""
        page = self._page(word)
        spelt = page.spelt(word)
        return (spelt and spelt[1]) or ()

    def frequency(self, word: int) -> float | None:
        return self._page(word).frequency(word)

    def spellings(self, found: Found, start: int, stop: int) -> list[str]:
        """The usual spelling of each word that was found, from one place to before another."""
        spellings, words = [""] * (stop - start), found.words()
        for place in range(start, stop):
            word = words.at[place]
            page = self._page(word)
            spelt = page.spelt(word)
            if spelt is None:
                first = (word - page.first) * page.length
                spellings[place - start] = native.substring(page.keys, first, first + page.length)
            else:
                spellings[place - start] = spelt[0]
        return spellings

    def variants_of(self, found: Found, start: int, stop: int) -> list[tuple[str, ...] | None]:
        return [self.variants(found.word_at(place)) or None for place in range(start, stop)]

    def offensive(self, found: Found, start: int, stop: int) -> list[bool]:
        return [self._page(found.word_at(place)).is_offensive(found.word_at(place)) for place in range(start, stop)]

    def frequencies(self, found: Found, start: int, stop: int) -> list[float | None]:
        return [self.frequency(found.word_at(place)) for place in range(start, stop)]

    def lengths(self, found: Found, start: int, stop: int) -> list[int]:
        return [self._page(found.word_at(place)).length for place in range(start, stop)]

    def bonuses(self, found: Found, start: int, stop: int, bonus_length: int, bonus: int) -> list[int]:
        return [bonus if length == bonus_length else 0 for length in self.lengths(found, start, stop)]

    def scores(self, found: Found, start: int, stop: int) -> list[int | None]:
        return [found.score_at(place) if self._scored else None for place in range(start, stop)]

    def blanks(self, found: Found, start: int, stop: int) -> list[tuple[str, ...]]:
        return [self._blanks(found.blanks, found.blanks_at(place)) for place in range(start, stop)]

    def matches(self, kind: type[T], found: Found, start: int, stop: int, bonus_length: int, bonus: int) -> list[T]:
        """The same as records. A word of `bonus_length` letters earns the bonus."""
        matches, size = [], len(kind._fields)  # type: ignore[attr-defined]
        for place in range(start, stop):
            word = found.word_at(place)
            page = self._page(word)
            key, spelt = page.key(word), page.spelt(word)
            match = native.padded_record(
                kind,
                size,
                key if spelt is None else spelt[0],
                found.score_at(place) if self._scored else None,
                self._blanks(found.blanks, found.blanks_at(place)),
                key,
                page.is_offensive(word),
                page.frequency(word),
                bonus if page.length == bonus_length else 0,
                None if spelt is None else spelt[1],
            )
            matches.append(match)
        return matches

    def ladder(self, kind: type[T], graph: Graph, route: tuple[int, ...], unlisted: Mapping[str, str]) -> T:
        """The spellings and the keys along a route, given the spelling of each key that is in no list."""
        spellings, is_as_keys, is_offensive = [""] * len(route), True, False
        page: SpeltPage | None = None
        for place in range(len(route)):
            node = route[place]
            graph.require(node)
            word = graph.first + node
            if node >= graph.listed:
                spellings[place], is_as_keys = unlisted[graph.key(node)], False
                continue
            if page is None or not 0 <= word - page.first < page.scores.size:
                page = self._page(word)
            spelt = page.spelt(word)
            spellings[place] = page.key(word) if spelt is None else spelt[0]
            is_as_keys = is_as_keys and spelt is None
            is_offensive = is_offensive or page.is_offensive(word)
        words = tuple(spellings)
        keys = words if is_as_keys else tuple([graph.key(each) for each in route])
        return native.record(kind, (words, keys, is_offensive))

    def _blanks(self, blanks: Ints, start: int) -> tuple[str, ...]:
        stop = start + 1 + blanks.at[start]
        letters: tuple[str, ...] = self._letters[blanks.at[start + 1]] if blanks.at[start] & 1 else ()
        for place in range(start + 1 + (blanks.at[start] & 1), stop, 2):
            pair = self._pair(blanks.at[place], blanks.at[place + 1])
            letters = letters + pair if letters else pair
        return letters

    def _pair(self, one: int, other: int) -> tuple[str, ...]:
        """Two blanks make thousands of words from a few hundred pairs of letters, so the pairs are shared."""
        slot = (one * 32 + other) % _PAIRS_HELD
        pair = self._pairs[slot]
        if pair[0] is not self._written[one] or pair[1] is not self._written[other]:
            pair = self._pairs[slot] = self._written[one], self._written[other]
        return pair

    def _page(self, word: int) -> SpeltPage:
        page: Any = self._pages.page(word)
        return page  # type: ignore[no-any-return]


class Phrases:
    """Every way to choose a spelling for each signature of each split, after some words that all phrases have.

    Where a signature comes twice, the choices come in one order only.
    """

    def __init__(self, kind: type[Any], splits: Splits, spellings: list[list[str]], included: Sequence[str]) -> None:
        self._kind = kind
        self._splits = splits
        self._spellings = [*included, *chain.from_iterable(spellings)]
        self._firsts = Ints.of(array("i", accumulate(map(len, spellings), initial=len(included))))  # by signature
        self._included = len(included)
        self._phrase = Ints.upto(len(included) + self._splits.chosen.size)  # as places among the spellings
        self._phrase.size = 0
        self._codes = Ints.of(array("i", map(ord, "\t".join([*self._spellings, " " * _RUN]))))
        self._starts = Ints.of(array("i", accumulate([len(each) + 1 for each in self._spellings], initial=0)))

    def __iter__(self) -> "Phrases":
        return self

    def __next__(self) -> Any:
        if not (self._turn() or self._next_split()):
            raise StopIteration
        words = [self._spellings[self._phrase.at[place]] for place in range(self._phrase.size)]
        return native.record(self._kind, (tuple(words), False))

    def lines(self, count: int) -> str:
        """The next so many phrases, each on a line with tabs between its words. Empty if none is left."""
        text = Ints()
        while count and (self._turn() or self._next_split()):
            count -= 1
            for place in range(self._phrase.size):
                self._write(self._phrase.at[place], text)
            text.at[text.size - 1] = _NEWLINE
        return native.text(text.at, text.size)

    def tally(self, splits: int) -> int:
        """Pass over so many splits, and count their phrases without making them. 0 means that none was left."""
        total: Any = 0
        chosen = self._splits.chosen.at
        while splits and self._splits.advance():
            splits -= 1
            ways: Any = 1
            run = 0
            for place in range(self._splits.count):
                run = run + 1 if place and chosen[place] == chosen[place - 1] else 1
                choices = self._firsts.at[chosen[place] + 1] - self._firsts.at[chosen[place]]
                ways = ways * (choices + run - 1) // run
            total += ways
        return int(total)

    def _write(self, spelling: int, text: Ints) -> None:
        """Add a spelling and the tab after it to some code points. Copying a whole run is quicker than counting."""
        start, size = self._starts.at[spelling], self._starts.at[spelling + 1] - self._starts.at[spelling]
        if text.size + size + _RUN > text.room:
            text.reserve(size + _RUN)
        native.copy(text.at, text.size, self._codes.at, start, 8)  # _RUN, for the compiler to see
        if size > _RUN:
            native.copy(text.at, text.size, self._codes.at, start, size)
        text.size += size

    def _turn(self) -> bool:
        """Go on to the split's next phrase, like an odometer."""
        for place in range(self._phrase.size - self._included - 1, -1, -1):
            if self._phrase.at[self._included + place] + 1 < self._firsts.at[self._splits.chosen.at[place] + 1]:
                self._phrase.at[self._included + place] += 1
                self._start_again_from(place + 1)
                return True
        return False

    def _next_split(self) -> bool:
        self._phrase.size = 0
        if not self._splits.advance():
            return False
        self._phrase.size = self._included + self._splits.count
        self._start_again_from(0)
        return True

    def _start_again_from(self, first: int) -> None:
        """Give each signature from some place on its first spelling, or the one before it if that is its twin."""
        chosen, phrase = self._splits.chosen.at, self._phrase.at
        self._splits.pace.spend(1)
        for place in range(first, self._splits.count):
            if place and chosen[place] == chosen[place - 1]:
                phrase[self._included + place] = phrase[self._included + place - 1]
            else:
                phrase[self._included + place] = self._firsts.at[chosen[place]]
