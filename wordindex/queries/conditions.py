"""The conditions that racks and patterns share, and the order and extra columns of what passes them.

A condition on letters narrows a shelf's bits before any word is read; the others test each match.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import Any

from wordindex.bits import in_at_least, union
from wordindex.budget import Budget
from wordindex.errors import BadInput
from wordindex.options import MIN_LENGTH, MatchOptions, budget_of, flag
from wordindex.queries.match import Match, anagram_counts, definition, hooks, odds
from wordindex.results import Listed
from wordindex.store.lexicon import Lexicon
from wordindex.store.shelf import Shelf

Sieve = Callable[[Shelf], int]  # the words of a shelf that pass
Test = Callable[[Match], bool]


def _letters(lexicon: Lexicon, text: str) -> Counter[str]:
    letters = lexicon.alphabet.fold_tiles(text)
    lexicon.alphabet.require_letters(letters, text)
    return Counter(letters)


def _contains(lexicon: Lexicon, text: str) -> Sieve:
    counts = _letters(lexicon, text).items()
    return lambda shelf: ~union(~shelf.having(count, letter) for letter, count in counts)


def _without(lexicon: Lexicon, text: str) -> Sieve:
    counts = _letters(lexicon, text).items()
    return lambda shelf: ~union(shelf.having(count, letter) for letter, count in counts)


def _only(lexicon: Lexicon, text: str) -> Sieve:
    others = set(lexicon.alphabet.letters) - _letters(lexicon, text).keys()
    return lambda shelf: ~union(shelf.having(1, letter) for letter in others)


def _min_vowels(lexicon: Lexicon, least: int) -> Sieve:
    def sieve(shelf: Shelf) -> int:
        places = [union(shelf.at(n, vowel) for vowel in lexicon.alphabet.vowels) for n in range(shelf.length)]
        return in_at_least(least, places, shelf.everything)

    return sieve


def _max_vowels(lexicon: Lexicon, most: int) -> Sieve:
    too_many = _min_vowels(lexicon, most + 1)
    return lambda shelf: ~too_many(shelf)


def _not_in(lexicon: Lexicon, name: str) -> Sieve:
    other = lexicon.but(vocab="full", dictionary=name)
    return lambda shelf: ~other.allowed[shelf.length]


def _min_score(_: Lexicon, least: int) -> Test:
    return lambda match: (match.score or 0) >= least


def _max_score(_: Lexicon, most: int) -> Test:
    return lambda match: (match.score or 0) <= most


def _min_anagrams(lexicon: Lexicon, least: int) -> Test:
    anagrams = lexicon.kept(anagram_counts)
    return lambda match: anagrams(match.key) >= least


def _max_anagrams(lexicon: Lexicon, most: int) -> Test:
    anagrams = lexicon.kept(anagram_counts)
    return lambda match: anagrams(match.key) <= most


SIEVES: dict[str, Callable[[Lexicon, Any], Sieve]] = {
    "contains": _contains,
    "without": _without,
    "only": _only,
    "min_vowels": _min_vowels,
    "max_vowels": _max_vowels,
    "not_in": _not_in,
}
TESTS: dict[str, Callable[[Lexicon, Any], Test]] = {
    "min_score": _min_score,
    "max_score": _max_score,
    "min_anagrams": _min_anagrams,
    "max_anagrams": _max_anagrams,
}


class Conditions:
    def __init__(self, lexicon: Lexicon, options: MatchOptions) -> None:
        self.lexicon = lexicon
        self.budget: Budget = budget_of(options)
        self.sieves: list[Sieve] = []
        self._tests: list[Test] = []
        self._options = options
        for name, value in options.items():
            if name in SIEVES:
                self.sieves.append(SIEVES[name](lexicon, value))
            elif name in TESTS:
                self._tests.append(TESTS[name](lexicon, value))
            self._require_data(name, value)

    def lengths(self, shortest: int, longest: int | None) -> range:
        """The lengths that both the query and the options allow."""
        most = self._options.get("max_length", sys.maxsize)
        least = self._options.get("min_length", MIN_LENGTH)
        return self.lexicon.lengths(max(shortest, least), most if longest is None else min(longest, most))

    def shelves(self, lengths: range) -> Iterator[tuple[Shelf, int]]:
        """Each shelf with its words that are in scope and pass the sieves."""
        for length in lengths:
            self.budget.check()
            shelf, bits = self.lexicon.shelves[length], self.lexicon.allowed[length]
            for sieve in self.sieves:
                bits = bits and bits & sieve(shelf)
            if bits:
                yield shelf, bits

    def finish(self, batches: Iterable[list[Match]], usual_sort: str | None) -> Listed[Match]:
        """The matches that pass the tests, sorted, cut to the limit and with the columns asked for.

        They come shortest first, then by key, and sorting keeps that order among equals.
        """
        options = self._options
        sort, limit = options.get("sort", usual_sort), options.get("limit")
        matches: Listed[Match] = Listed()
        for batch in batches:
            for test in self._tests:
                batch = list(filter(test, batch))
            matches += batch
            if sort is None and limit is not None and len(matches) > limit:
                break
        if sort:
            self._sort(matches, sort)
        matches.cut_to(limit)
        if sort == "probability" or options.get("hooks") or options.get("definitions"):
            matches[:] = map(self._with_columns, matches)
        return matches

    def _require_data(self, name: str, value: object) -> None:
        asked = f"--sort {value}" if name == "sort" else flag(name)
        if asked in ("--min-score", "--max-score", "--sort probability") and not self.lexicon.alphabet.scored:
            raise BadInput(
                f"{asked} needs tiles, and this index's alphabet has none. Build it with a --language that has."
            )
        if asked == "--sort common" and not self.lexicon.library.ranked:
            raise BadInput(
                f"{asked} needs a list with counts or scores. Build from one, or with `builtin` beside yours."
            )

    def _sort(self, matches: list[Match], sort: str) -> None:
        lexicon = self.lexicon
        if sort == "score" and lexicon.alphabet.scored:
            matches.sort(key=itemgetter(1), reverse=True)
            return
        matches.sort(key=lambda match: lexicon.alphabet.collate(match.key))
        if sort in ("score", "length"):
            matches.sort(key=lambda match: -len(match.key))
        elif sort == "probability":
            odds_of = lexicon.kept(odds)
            matches.sort(key=self._checking(lambda match: (-len(match.key), odds_of(match.key)[1])))
        elif sort == "common":
            find = lexicon.library.find
            matches.sort(key=self._checking(lambda match: word.rarity if (word := find(match.key)) else 0))

    def _checking(self, slow_key: Callable[[Match], Any]) -> Callable[[Match], Any]:
        def key(match: Match) -> Any:
            self.budget.check()
            return slow_key(match)

        return key

    def _with_columns(self, match: Match) -> Match:
        self.budget.check()
        if self._options.get("sort") == "probability":
            ways, rank = self.lexicon.kept(odds)(match.key)
            match = match._replace(ways=ways, rank=rank)
        if self._options.get("hooks"):
            front, back = hooks(self.lexicon, match.key)
            match = match._replace(front_hooks=front, back_hooks=back)
        if self._options.get("definitions"):
            match = match._replace(definition=definition(self.lexicon, match.key) or "")
        return match
