"""Several lists as one set of words."""

from collections.abc import Sequence
from typing import TypeVar

from wordindex.ingest.clean import Cleaned, Vocabulary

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
        self.frequencies = words.frequencies  # a phrase's is only a guess
        self.definitions = self._joined(words.definitions, phrases.definitions)

    def _joined(self, of_words: dict[str, T], of_phrases: dict[str, T]) -> dict[str, T]:
        kept = {key: value for key, value in of_phrases.items() if key in self.only_phrases}
        return of_words | kept if kept else of_words


def _merge(lists: Sequence[Vocabulary]) -> Vocabulary:
    if len(lists) == 1:
        return lists[0]
    merged = Vocabulary()
    for words in lists:
        for key, spelling in words.spellings.items():
            merged.add(key, spelling, key in words.names)
        for key, variants in words.variants.items():
            for spelling in variants:
                merged.add(key, spelling, key in words.names)
        merged.frequencies |= words.frequencies
        merged.definitions = words.definitions | merged.definitions

    def is_only_a_name(key: str, words: Vocabulary) -> bool:
        """A famous name makes no word common."""
        return key in words.names and key not in merged.names

    last_to_rate = {key: words for words in lists for key in words.ratings if not is_only_a_name(key, words)}
    for words in lists:
        for key, rarity in words.rarities.items():
            if not is_only_a_name(key, words) and (key not in words.ratings or last_to_rate[key] is words):
                merged.rank(key, rarity)
    return merged
