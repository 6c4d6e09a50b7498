"""The letters of a daily puzzle, and the words that are made of them alone."""

import re
from collections import Counter

from wordindex.errors import BadInput
from wordindex.games.words.fitting import fitting
from wordindex.games.words.requests import PatternRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.request import Timed
from wordindex.store.format import GRADED, OFFENSIVE


def letters_in(lexicon: Lexicon, text: str) -> str:
    """Spaces and punctuation between them mean nothing, but to end a letter."""
    letters = lexicon.alphabet.fold_tiles(re.sub(r"[\[\]()/|;-]", " ", text))
    lexicon.alphabet.require_letters(letters, text)
    return letters


def require_different(lexicon: Lexicon, letters: str, where: str) -> None:
    if twice := [letter for letter, count in Counter(letters).items() if count > 1]:
        raise BadInput(
            f"{lexicon.alphabet.written(twice[0])!r} is there twice, but {where} has each letter once. Check them."
        )


def words_from(lexicon: Lexicon, letters: str, shortest: int, request: Timed) -> list[int]:
    """The words of some letters, reused freely."""
    only = " ".join(lexicon.alphabet.spell(letters))
    asked = PatternRequest({"pattern": "*", "only": only, "min_length": shortest}).as_a(
        PatternRequest, budget=request.budget
    )
    return fitting(lexicon, asked).ids()


def by_fame(lexicon: Lexicon, words: list[int]) -> list[int]:
    """The best known first. Those that are not for a classroom come late, and offensive ones last."""
    return sorted(words, key=lambda word: (lexicon.words.flags(word) & GRADED, lexicon.words.rarity(word)))


def is_offensive(lexicon: Lexicon, word: int) -> bool:
    return bool(lexicon.words.flags(word) & OFFENSIVE)
