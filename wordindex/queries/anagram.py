"""Anagrams: words, or sets of words, that use exactly the letters of a text.

The search is over signatures, each packed into an integer with a field of bits for each letter, so that
taking a word's letters away is a subtraction. Signatures become words only at the end.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations_with_replacement, groupby, product, repeat
from math import comb, prod
from typing import NamedTuple, cast

from wordindex.alphabet import signature
from wordindex.budget import Budget
from wordindex.errors import BadInput
from wordindex.options import MIN_LENGTH, AnagramOptions, RackOptions, budget_of, split
from wordindex.phrasing import listed
from wordindex.queries.lookup import require
from wordindex.queries.rack import Rack, playable
from wordindex.results import Results
from wordindex.store.lexicon import Lexicon

MOST_LETTERS = 200
_LONG_TEXT = 22  # letters; below this, weights only slow the listing of every phrase
_BLANKS = "?_"  # a full stop in a text is only a full stop

Split = tuple[int, ...]  # packed signatures, the greatest first


class Anagram(NamedTuple):
    words: tuple[str, ...]


def anagrams(lexicon: Lexicon, text: str, options: AnagramOptions) -> Results[Anagram]:
    alphabet = lexicon.alphabet
    folded = alphabet.fold(text)
    letters = "".join(char for char in folded if char.isalnum() or alphabet.is_key(char))
    alphabet.require_letters(letters, text, "Spell numbers out, or leave it out.")
    blanks = sum(map(folded.count, _BLANKS))
    if not 0 < len(letters) + blanks <= MOST_LETTERS:
        raise BadInput(f"The text has {len(letters) + blanks} letters. Give from 1 to {MOST_LETTERS}.")
    included = [require(lexicon.but(vocab="full"), word) for word in split(options.get("include", ()))]
    left = Counter(letters)
    for word in included:
        if short := Counter(word.key) - left:
            lacking = listed(alphabet.spell("".join(short.elements())))
            raise BadInput(f"The text lacks {lacking} for --include {word.spelling}. Choose another word.")
        left -= Counter(word.key)
    most = options.get("max_words", len(included) + 1)
    if most < len(included):
        raise BadInput(f"--include names {len(included)} words, but --max-words is {most}. Raise it.")

    if most == 1 and not included:
        shared = {name: value for name, value in options.items() if name != "limit"}
        whole_rack = cast(RackOptions, {**shared, "all_tiles": True, "sort": "alpha"})
        matches = playable(lexicon, Rack(signature(letters), blanks), whole_rack)
        alone = all(match.key == letters for match in matches)
        notes = ["No other single word has those letters. For phrases, pass --max-words 2 or more."] * alone
        return Results((Anagram((match.word,)) for match in matches), options.get("limit"), notes=notes)
    phrases = _Phrases(lexicon, left, most - len(included), options)
    return Results(
        chain.from_iterable(phrases.batches(tuple(word.spelling for word in included))),
        options.get("limit"),
        tally=phrases.tally,
        notes=["Blanks work for one word only; in a phrase, ? and _ are punctuation."] if blanks else [],
    )


class _Phrases:
    def __init__(self, lexicon: Lexicon, letters: Counter[str], most_words: int, options: AnagramOptions) -> None:
        self._budget: Budget = budget_of(options)
        self._lexicon = lexicon
        self._letters = letters
        self._lengths = lexicon.lengths(
            options.get("min_length", MIN_LENGTH),
            min(letters.total(), options.get("max_length", MOST_LETTERS)),
        )
        self._most_words = min(most_words, letters.total())
        self._words: dict[int, list[str]] = {}  # by packed signature

    def batches(self, included: tuple[str, ...]) -> Iterator[Iterable[Anagram]]:
        """The phrases of each split in turn. `zip` and `map` make them without a line of Python for each."""
        words, fixed = self._words.__getitem__, [(word,) for word in included]
        for split_ in self._splits():
            if len(set(split_)) == len(split_):
                phrases: Iterable[tuple[str, ...]] = product(*fixed, *map(words, split_))
            else:
                runs = [combinations_with_replacement(words(same), len(list(run))) for same, run in groupby(split_)]
                phrases = (sum(parts, included) for parts in product(*runs))
            yield map(tuple.__new__, repeat(Anagram), zip(phrases))

    def tally(self) -> Iterator[int]:
        for split_ in self._splits():
            if len(set(split_)) == len(split_):
                yield prod(map(len, map(self._words.__getitem__, split_)))
            else:
                yield prod(comb(len(self._words[same]) + times - 1, times) for same, times in Counter(split_).items())

    def _splits(self) -> Iterator[Split]:
        """Each way to share the letters among signatures, fewest first."""
        if not self._letters:
            yield ()
            return
        whole = self._load()
        candidates = sorted(self._words)
        for count in range(1, self._most_words + 1):
            for split_ in self._search(whole, count, candidates):
                self._budget.check()
                yield split_

    def _load(self) -> int:
        """Find the words within the letters, and give the letters packed."""
        lexicon, total = self._lexicon, self._letters.total()
        words = []
        for length in self._lengths:
            self._budget.check()
            words += lexicon.pick(length, lexicon.shelves[length].made_from(self._letters, 0, lexicon.allowed[length]))
        # The rarest letter takes the highest field: the greatest signature of a split must have it, and few do.
        # The lowest field counts the letters. Each field has a spare top bit, which a borrow would clear.
        uses = Counter(chain.from_iterable(word.key for word in words))
        value, shift = {}, total.bit_length() + 1
        self._size, self._spares = (1 << shift) - 1, 1 << shift - 1
        for letter in sorted(self._letters, key=lambda letter: (-uses[letter], letter)):
            value[letter] = (1 << shift) + 1
            shift += self._letters[letter].bit_length() + 1
            self._spares |= 1 << shift - 1
        # Above those, a long text gets a weight: how much more of each letter it has than its words tend to use.
        # Some word must bear its share of that and few can, which soon rules out the splits into too few words.
        for letter, count in self._letters.items() if total >= _LONG_TEXT else ():
            value[letter] += round((count * uses.total() / (uses[letter] + 1)) ** 0.75 * 4) << shift
        self._longest = len(words[-1].key) if words else 0
        for word in sorted(words, key=lambda word: word.rarity):
            self._words.setdefault(sum(map(value.__getitem__, word.key)), []).append(word.spelling)
        return sum(value[letter] * count for letter, count in self._letters.items())

    def _search(self, letters: int, count: int, candidates: list[int]) -> Iterator[Split]:
        """The splits of some letters into so many of the candidates, which are sorted and all within them."""
        if count == 1:
            yield from [(letters,)] * (letters in self._words)
            return
        if count == 2:
            yield from self._pairs(letters, candidates, len(candidates))
            return
        spares, size = self._spares, self._size
        fewest, most = (count - 1) * self._lengths.start, (count - 1) * self._longest
        # The greatest of several numbers is at least their mean.
        for place in range(len(candidates) - 1, bisect_left(candidates, letters // count) - 1, -1):
            first = candidates[place]
            rest = letters - first
            if not fewest <= rest & size <= most:
                continue
            self._budget.check()
            stop, guarded = bisect_right(candidates, rest, 0, place + 1), rest | spares
            if count == 3:
                tails: Iterable[Split] = self._pairs(rest, candidates, stop)
            elif bisect_left(candidates, rest // (count - 1)) < stop:
                # The least part is looked up, not chosen, so only candidates for the others need be kept.
                start = bisect_left(candidates, (rest - (count - 3) * first) // 2)
                within = [other for other in candidates[start:stop] if (guarded - other) & spares == spares]
                tails = self._search(rest, count - 1, within)
            else:
                continue
            for tail in tails:
                yield first, *tail

    def _pairs(self, letters: int, candidates: list[int], stop: int) -> list[Split]:
        """The splits in two whose greater part is among the first so many candidates."""
        greater = candidates[bisect_left(candidates, (letters + 1) // 2) : stop]
        lesser = self._words.keys() & map(letters.__sub__, greater)
        return [(letters - other, other) for other in sorted(lesser)]
