"""The words that racks and patterns find, and what a student wants to know about each."""

from typing import NamedTuple

from wordindex.lexicon.lexicon import Lexicon


class Match(NamedTuple):
    word: str
    score: int | None  # face value, with blanks worth nothing; None if the alphabet has no tiles
    blanks: tuple[str, ...]  # the letters that blanks stand for
    key: str
    offensive: bool  # a slur or an obscenity
    frequency: float | None  # on the Zipf scale, where 3 is once in a million words
    bonus: int = 0  # for playing a full rack; not part of `score`
    variants: tuple[str, ...] | None = None  # other spellings of the same letters
    ways: int | None = None  # to draw it from the bag
    rank: int | None = None  # by `ways`, among words of its length
    front_hooks: tuple[str, ...] | None = None
    back_hooks: tuple[str, ...] | None = None
    definition: str | None = None
    rating: int | None = None  # a crossword list's own score
    fits_meaning: bool | None = None  # false for one that is offered for its letters alone
    blank_places: tuple[int, ...] | None = None  # among its letters, from 0
    board_places: tuple[int, ...] | None = None  # of the letters that a rack is played through

    @property
    def length(self) -> int:
        return len(self.key)


def hooks(lexicon: Lexicon, word: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The letters that make another word when put before a word, and those when put after it."""
    key, alphabet = lexicon.words.key(word), lexicon.alphabet
    longer = list(map(lexicon.words.key, lexicon.neighbours(word, "insert")))
    front = sorted((other[0] for other in longer if other[1:] == key), key=alphabet.collate)
    back = sorted((other[-1] for other in longer if other[:-1] == key), key=alphabet.collate)
    return alphabet.spell("".join(front)), alphabet.spell("".join(back))
