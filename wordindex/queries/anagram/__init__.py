"""Anagrams: words, or sets of words, that use exactly the letters of a text.

text       the letters of a text
search     the query, and single words
phrases    several words, fewest first
likeliest  the same, likeliest first
wording    a phrase's words in a natural order
shaped     those with given crossing letters or lengths
"""

from typing import NamedTuple

MOST_LETTERS = 200


class Anagram(NamedTuple):
    words: tuple[str, ...]
