"""Anagrams: words, or sets of words, that use exactly the letters of a text."""

from typing import NamedTuple

MOST_LETTERS = 200


class Anagram(NamedTuple):
    words: tuple[str, ...]
    offensive: bool = False  # whether any of them is
