"""Several lists as one set of words."""

from collections.abc import Sequence
from typing import TypeVar

from wordindex.ingest.clean import Cleaned, Words

T = TypeVar("T")


class Merged:
    """A phrase says nothing of a word with the same letters, so it counts only where there is no such word."""

    def __init__(self, lists: Sequence[Cleaned]) -> None:
        words, phrases = (_merge(each) for each in zip(*lists, strict=True))
        self.only_phrases = {key for key in phrases.spellings if key not in words.spellings}
        self.names = words.names | (phrases.names & self.only_phrases)
        self.spellings = self._joined(words.spellings, phrases.spellings)
        self.variants = self._joined(words.variants, phrases.variants)
        self.rarities = self._joined(words.rarities, phrases.rarities)
        self.definitions = self._joined(words.definitions, phrases.definitions)

    def _joined(self, of_words: dict[str, T], of_phrases: dict[str, T]) -> dict[str, T]:
        kept = {key: value for key, value in of_phrases.items() if key in self.only_phrases}
        return of_words | kept if kept else of_words


def _merge(lists: Sequence[Words]) -> Words:
    if len(lists) == 1:
        return lists[0]
    merged = Words()
    for words in lists:
        for key, spelling in words.spellings.items():
            merged.add(key, spelling, key in words.names)
        for key, variants in words.variants.items():
            for spelling in variants:
                merged.add(key, spelling, key in words.names)
        merged.definitions = words.definitions | merged.definitions
    last_to_rate = {key: words for words in lists for key in words.ratings}
    for words in lists:
        for key, rarity in words.rarities.items():
            is_overruled = key in words.ratings and last_to_rate[key] is not words
            is_only_a_name = key in words.names and key not in merged.names  # a famous name makes no word common
            if not (is_overruled or is_only_a_name):
                merged.rank(key, rarity)
    return merged
