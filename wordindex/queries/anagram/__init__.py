"""Anagrams: words, or sets of words, that use exactly the letters of a text.

search     the query, and its phrases fewest words first
likeliest  its phrases likeliest first
wording    a phrase's words in a natural order
"""

from typing import NamedTuple

MOST_LETTERS = 200


class Anagram(NamedTuple):
    words: tuple[str, ...]
