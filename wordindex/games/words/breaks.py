"""Where a phrase breaks into words: as it is spelt, as a pattern or some lengths ask, and among arguments."""

import re
from collections.abc import Callable, Sequence

from wordindex.alphabet import Alphabet
from wordindex.engine.patterns import STAR, Pattern, Token, fits
from wordindex.errors import BadInput
from wordindex.games.words import notation
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import counted

_BREAK = " "


class Shape:
    """What an answer must look like."""

    def __init__(self, tokens: Pattern, parts: Sequence[Pattern] = (), lengths: tuple[int, ...] = ()) -> None:
        self.tokens = tokens  # for its letters, whatever words they are in
        self.parts = parts  # for each of its words, if the pattern has breaks
        self.lengths = lengths  # of its words, if those are fixed
        self.words = len(lengths or parts)  # how many it has, or 0 for any number

    def length_range(self) -> tuple[int, int | None]:
        return (sum(self.lengths), sum(self.lengths)) if self.lengths else notation.length_range(self.tokens)

    def breaks_like(self, keys: Sequence[str], check: Callable[[], None]) -> bool:
        """Whether some words, whose letters are known to fit, break in the right places."""
        if self.lengths and self.lengths != tuple(map(len, keys)):
            return False
        if not self.parts or STAR not in self.tokens:
            return True
        spaced: list[Token] = [token for part in self.parts for token in (_BREAK, *part)]
        return len(keys) == len(self.parts) and fits(spaced[1:], _BREAK.join(keys), check)


def shape_of(text: str, lengths: tuple[int, ...], alphabet: Alphabet) -> Shape:
    """A space in a pattern is a break, unless it only spaces out the letters, as in `c _ t`. Then a wider gap is."""
    text = _closed_up(text) if _BREAK in text else text
    tokens, parts = notation.parse(text, alphabet), _parts_of(text, alphabet) if _BREAK in text else ()
    if lengths:
        _require_room(text, parts or [tokens], lengths if parts else (sum(lengths),), lengths)
    elif parts and STAR not in tokens:
        lengths = tuple(map(len, parts))
    return Shape(tokens, parts, lengths)


def _parts_of(text: str, alphabet: Alphabet) -> list[Pattern]:
    """The pattern of each word, or none if the spaces are not breaks."""
    parts = [notation.parse(part, alphabet) for part in notation.parts(text)]
    is_spaced_out = all(len(part) == 1 for part in parts) and any(part[0] != STAR for part in parts)
    return [] if len(parts) < 2 or is_spaced_out else parts


def _closed_up(text: str) -> str:
    groups = [group.split(_BREAK) for group in re.split(" {2,}", text.strip())]
    is_spaced_out = len(groups) > 1 and all(len(part) == 1 for group in groups for part in group)
    return _BREAK.join(map("".join, groups)) if is_spaced_out else text


def _require_room(text: str, parts: Sequence[Pattern], sizes: Sequence[int], lengths: Sequence[int]) -> None:
    ranges = map(notation.length_range, parts)
    if len(parts) != len(sizes) or not all(
        a <= size <= (b or size) for (a, b), size in zip(ranges, sizes, strict=True)
    ):
        raise BadInput(
            f"The pattern {text!r} does not have the {counted(sum(lengths), 'letter')} and the breaks of "
            f"the lengths ({','.join(map(str, lengths))}). Change one, or put * for any letters."
        )


def words_in(lexicon: Lexicon, values: Sequence[str]) -> tuple[str, ...]:
    """The words in some arguments. One may hold several, between commas or spaces; but not if any is a phrase."""
    pieces = [
        piece.strip()
        for value in values
        for piece in ([value] if is_phrase(lexicon, value) else value.split(","))
        if piece.strip()
    ]
    if any(is_phrase(lexicon, piece) for piece in pieces):
        return tuple(pieces)
    return tuple(word for piece in pieces for word in piece.split())


def is_phrase(lexicon: Lexicon, typed: str) -> bool:
    """Whether the lexicon has an entry of several words that is typed so."""
    alphabet = lexicon.alphabet
    keys = alphabet.keys_of(typed) if alphabet.rules.strip_punctuation else ()
    if len(keys) < 2 or not (word := lexicon.find("".join(keys))):
        return False
    return any(alphabet.keys_of(spelling) == keys for spelling in lexicon.spellings(word))
