"""The built-in senses, and what each is searched by."""

from collections.abc import Iterable, Sequence
from itertools import compress

from wordindex.memo import cached_property
from wordindex.store.format import UNKNOWN_PART

_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "x": UNKNOWN_PART, "": ""}
_MOST_RELATED = 12  # senses. "Person" has 400 kinds, which would drown its own gloss


class Senses:
    """Each list runs by a sense's number, from 1. `members` has every headword with the numbers of its senses."""

    def __init__(self, columns: Sequence[list[str]], members: Iterable[tuple[str, Sequence[str]]]) -> None:
        parts, self.texts, self._asides, self._steps = (["", *column] for column in columns)
        self.parts = list(map(_PARTS.__getitem__, parts))
        self._members = members

    def document(self, sense: int) -> tuple[int, str, str, str]:
        """A sense's number, gloss, synonyms and related words."""
        related = " ".join(map(self._synonyms.__getitem__, self._related[sense][:_MOST_RELATED]))
        return sense, f"{self.texts[sense]} {self._asides[sense]}", self._synonyms[sense], related

    @cached_property
    def _synonyms(self) -> list[str]:
        synonyms = [""] * len(self.texts)
        for word, senses in self._members:
            for sense in map(int, senses):
                synonyms[sense] += f" {word}"
        return synonyms

    @cached_property
    def _related(self) -> list[list[int]]:
        """A sense's own links, such as to what it is a kind of, come before those that others make to it."""
        own = [[sense + int(step) for step in steps.split()] for sense, steps in enumerate(self._steps)]
        related = list(map(list.copy, own))
        for sense in compress(range(len(own)), own):
            for other in own[sense]:
                related[other].append(sense)
        return related
