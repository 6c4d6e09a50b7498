"""What a solver knows and a dictionary does not: abbreviations, everyday kinds, and what usual answers are clued by."""

import re
from collections import defaultdict
from functools import cache
from math import log

from wordindex.bundled import data_rows
from wordindex.games.words.clue import Clue

_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e|y|ies|ied)$")
_NOT_A_LETTER = re.compile("[^a-z]")
_LATER = 0.06  # by which each later answer of a row counts for less
_LEAST_SHARE = 0.55


def key_of(answer: str) -> str:
    return _NOT_A_LETTER.sub("", answer.lower())


def _stem(word: str) -> str:
    return _ENDING.sub("", word)


class _Associations:
    def __init__(self) -> None:
        self.by_key, self.spellings = dict[str, str](), dict[str, str]()
        self.answers = defaultdict[str, list[str]](list)  # by the stem of a word that clues them
        for answer, words in data_rows("associations.tsv"):
            self.by_key[key_of(answer)], self.spellings[key_of(answer)] = words, answer
        stems = {word: _stem(word) for word in {*" ".join(self.by_key.values()).split()}}
        for key, words in self.by_key.items():
            for stem in set(map(stems.__getitem__, words.split())):
                self.answers[stem].append(key)

    def weight(self, stem: str) -> float:
        """More for a word that clues fewer answers."""
        return log(len(self.by_key) / (len(self.answers.get(stem, ())) + 1))


@cache
def _associations() -> _Associations:
    return _Associations()


@cache
def _rows(name: str, separator: str) -> dict[str, list[str]]:
    return {clue: answers.split(separator) for clue, answers in data_rows(name)}


class Lore:
    """Each of these is by key. In another language than English, they are empty.

    `named` has the answers that the whole clue is known to stand for, and `of_the_head` those that its head is.
    `associated` has the weight of the clue's words that an answer is clued by, and `shares` what part of all that is.
    """

    def __init__(self, clue: Clue) -> None:
        self.named, self.of_the_head, self.spellings = dict[str, float](), dict[str, float](), dict[str, str]()
        self.associated, self.shares, self.usual = defaultdict[str, float](float), dict[str, float](), dict[str, str]()
        if not clue.is_english:
            return
        known = _associations()
        self.usual = known.by_key
        if not clue.is_opposite:
            self.named = self._standing_for(clue.core, clue) | self._standing_for(clue.whole, clue)
            self.of_the_head = self._standing_for(clue.head, clue) if clue.head != clue.core else {}
        stems = list(dict.fromkeys(map(_stem, clue.terms)))
        for stem in stems:
            for key in known.answers.get(stem, ()):
                self.associated[key] += known.weight(stem)
        total = sum(map(known.weight, stems))
        self.shares = {key: weight / total for key, weight in self.associated.items()}

    def forget_associations(self) -> None:
        self.associated.clear()
        self.shares.clear()

    def spelling_of(self, key: str) -> str | None:
        """As it was written for this clue, such as AB."""
        return self.spellings.get(key) or (_associations().spellings.get(key) if key in self.associated else None)

    def _standing_for(self, text: str, clue: Clue) -> dict[str, float]:
        found = {}
        for rows in (_rows("kinds.tsv", ","), _rows("abbreviations.tsv", " ")):
            for place, answer in enumerate(rows.get(text) or rows.get(clue.base(text) or "", ())):
                found[key_of(answer)] = max(1 - _LATER * place**0.7, _LEAST_SHARE)
                self.spellings[key_of(answer)] = answer
        return found
