"""How likely a word is to be drawn from the bag."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import comb

from wordindex.alphabet import Alphabet, signature
from wordindex.memo import Memo


class Odds:
    """`ways` has the number of ways to draw each signature."""

    def __init__(self, ways: Mapping[str, int], keys_of_length: Callable[[int], Iterable[str]]) -> None:
        self._ways = ways
        self._rivals: Memo[int, list[int]] = Memo(lambda length: sorted(map(self.ways, keys_of_length(length))))

    def ways(self, key: str) -> int:
        return self._ways[signature(key)]

    def rank(self, key: str) -> int:
        """Among the words of its length; equals share a rank."""
        rivals = self._rivals[len(key)]
        return len(rivals) - bisect_right(rivals, self.ways(key)) + 1


def ways_to_draw(key: str, alphabet: Alphabet) -> int:
    """How many different handfuls from a full bag spell the key, blanks included."""
    blanks = alphabet.rules.blanks
    by_blanks = [1]  # the ways to draw the letters so far, by how many are left to blanks
    for letter, needed in Counter(key).items():
        extended = [0] * min(len(by_blanks) + needed, blanks + 1)
        for used, ways in enumerate(by_blanks):
            for short in range(1 if letter in alphabet.not_for_blanks else min(needed, blanks - used) + 1):
                extended[used + short] += ways * comb(alphabet.counts[letter], needed - short)
        by_blanks = extended
    return sum(ways * comb(blanks, used) for used, ways in enumerate(by_blanks))
