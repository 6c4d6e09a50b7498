"""Scrambles, and words with letters missing. Each has one familiar answer, or else a clue or a bank that settles it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import eq
from random import Random

from wordindex.alphabet import signature
from wordindex.games.sheets.spelling_list import Entry
from wordindex.games.sheets.unfit import unfit_in
from wordindex.games.words.fitting import fitting
from wordindex.games.words.requests import PatternRequest
from wordindex.lexicon.lexicon import Lexicon

_SHUFFLES, _CHOICES_OF_GAPS = 40, 12
_SHARES_MISSING = {0: 0.25, 7: 0.35, 10: 0.45}  # of a word's letters, from each age
_VOWEL, _DOUBLED, _FIRST = 3.0, 2.0, 0.3  # how much likelier a letter is to be left out: the hard ones, mostly
_THE_POINT = 12.0  # and a letter of the pattern that the list is for, such as dge


class Riddler:
    """The rivals of a word are the familiar ones and the list's others."""

    def __init__(self, lexicon: Lexicon, entries: Sequence[Entry], age: int, random: Random) -> None:
        self._familiar = lexicon.rescoped(vocab="familiar" if lexicon.ranked else "full")
        self._keys, self._unfit, self._random = {entry.key for entry in entries}, unfit_in(lexicon), random
        self._share = _SHARES_MISSING[max(least for least in _SHARES_MISSING if age >= least)]
        runs = Counter(run for key in self._keys for run in {key[n : n + 2] for n in range(len(key) - 1)})
        self._pattern = {run for run, words in runs.items() if words >= max(3, len(self._keys) * 0.35)}

    def scramble(self, key: str) -> str | None:
        """Its letters in an order that is no word at all, with few left in place. Some short words have none."""
        orders = dict.fromkeys("".join(self._random.sample(key, len(key))) for _ in range(_SHUFFLES))
        for order in sorted(orders, key=lambda order: sum(map(eq, order, key))):
            if not (order in self._keys or self._familiar.words.find(order) or any(self._unfit.spans_in(order))):
                return order
        return None

    def anagrams_of(self, key: str) -> set[str]:
        """The rivals that a scramble of it could also be."""
        found = self._matching(key, range(len(key)), letters=key)
        return {other for other in found | self._keys if signature(other) == signature(key)} - {key}

    def gaps(self, key: str) -> tuple[list[int], set[str]] | None:
        """The places of the letters to leave out, and the rivals that would fit: none, if that can be."""
        tried = []
        for missing in self._choices_of_gaps(key):
            if not self._unfit.fit_the_gaps(key, missing):
                own = {other for other in self._keys if _agree(key, other, missing)}
                if not (rivals := (self._matching(key, missing) | own) - {key}):
                    return missing, rivals
                tried.append((missing, rivals))
        return min(tried, key=lambda each: len(each[1] & self._keys), default=None)

    def _choices_of_gaps(self, key: str) -> Iterator[list[int]]:
        """With the number of gaps that suits the age, and then with one fewer; but the list's pattern comes first."""
        vowels, wanted = self._familiar.alphabet.vowels, max(round(self._share * len(key)), 1)
        weights = [
            _THE_POINT
            if not self._pattern.isdisjoint((key[max(place - 1, 0) : place + 1], key[place : place + 2]))
            else (_VOWEL if letter in vowels else _DOUBLED if letter * 2 in key else 1) * (1 if place else _FIRST)
            for place, letter in enumerate(key)
        ]
        is_patterned = _THE_POINT in weights
        for size in filter(None, (max(wanted, min(2, len(key) - 2)),) if is_patterned else (wanted, wanted - 1)):
            for _ in range(_CHOICES_OF_GAPS // 4 if is_patterned else _CHOICES_OF_GAPS):
                drawn = sorted(range(len(key)), key=lambda place: self._random.expovariate(weights[place]))
                yield sorted(islice(drawn, size))

    def _matching(self, key: str, missing: Sequence[int], letters: str | None = None) -> set[str]:
        written = self._familiar.alphabet.written
        pattern = "".join("?" if place in missing else f"[{written(letter)}]" for place, letter in enumerate(key))
        options = {"contains": " ".join(map(written, letters))} if letters else {}
        return set(fitting(self._familiar, PatternRequest({"pattern": pattern, **options})).column("key"))


def _agree(key: str, other: str, missing: Sequence[int]) -> bool:
    return len(other) == len(key) and all(place in missing or other[place] == key[place] for place in range(len(key)))
