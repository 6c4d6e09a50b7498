"""The words that racks and patterns find, and what a student wants to know about each."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from math import comb
from typing import NamedTuple

from wordindex.alphabet import Alphabet, signature
from wordindex.memo import Memo
from wordindex.queries.moves import graph
from wordindex.store.lexicon import Lexicon
from wordindex.store.reader import Word

_LENGTHEN = frozenset({"insert"})


class Match(NamedTuple):
    word: str
    score: int | None  # face value, with blanks worth nothing; None if the alphabet has no tiles
    blanks: tuple[str, ...]  # the letters that blanks stand for
    key: str
    bonus: int = 0  # for playing a full rack; not part of `score`
    variants: tuple[str, ...] | None = None  # other spellings of the same letters
    ways: int | None = None  # to draw it from the bag
    rank: int | None = None  # by `ways`, among words of its length
    front_hooks: tuple[str, ...] | None = None
    back_hooks: tuple[str, ...] | None = None
    definition: str | None = None

    @property
    def length(self) -> int:
        return len(self.key)


def plain_match(word: Word) -> Match:
    return Match(word.spelling, word.score, (), word.key, 0, word.variants)


def hooks(lexicon: Lexicon, key: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The letters that make another word when put before a key, and those when put after it."""
    longer, alphabet = graph(lexicon, _LENGTHEN)[key], lexicon.alphabet
    front = sorted((other[0] for other in longer if other[1:] == key), key=alphabet.collate)
    back = sorted((other[-1] for other in longer if other[:-1] == key), key=alphabet.collate)
    return alphabet.spell("".join(front)), alphabet.spell("".join(back))


def definition(lexicon: Lexicon, key: str) -> str | None:
    word = lexicon.library.find(key)
    found = word and lexicon.reader.definition(word)
    if not found:
        return None
    return f"from {found.base}: {found.text}" if found.base else found.text


def ways_to_draw(key: str, alphabet: Alphabet) -> int:
    """How many different handfuls from a full bag spell the key, blanks included."""
    blanks = alphabet.rules.blanks
    by_blanks = [1]  # the ways to draw the letters so far, by how many are left to blanks
    for letter, needed in Counter(key).items():
        extended = [0] * min(len(by_blanks) + needed, blanks + 1)
        for used, ways in enumerate(by_blanks):
            for short in range(min(needed, blanks - used) + 1):
                extended[used + short] += ways * comb(alphabet.counts[letter], needed - short)
        by_blanks = extended
    return sum(ways * comb(blanks, used) for used, ways in enumerate(by_blanks))


def odds(lexicon: Lexicon) -> Callable[[str], tuple[int, int]]:
    """Gives a key's ways to be drawn and its rank among words of its length; equals share a rank."""
    ways: Memo[str, int] = Memo(lambda letters: ways_to_draw(letters, lexicon.alphabet))
    ranked: Memo[int, list[int]] = Memo(
        lambda length: sorted(ways[signature(word.key)] for word in lexicon.words(length))
    )

    def odds_of(key: str) -> tuple[int, int]:
        own, rivals = ways[signature(key)], ranked[len(key)]
        return own, len(rivals) - bisect_right(rivals, own) + 1

    return odds_of


def anagram_counts(lexicon: Lexicon) -> Callable[[str], int]:
    """Gives how many other words have a key's letters."""
    sharing: Memo[int, Counter[str]] = Memo(
        lambda length: Counter(signature(word.key) for word in lexicon.words(length))
    )
    return lambda key: sharing[len(key)][signature(key)] - 1
