"""Reading a crossword pattern."""

import re

from wordindex.alphabet import UNKNOWNS, Alphabet
from wordindex.engine.patterns import ANY, STAR, VARIABLES, Pattern, Token
from wordindex.errors import BadInput

# A variable can be tried in every place that the stars leave open, which grows as a power of their number.
MOST_STARS_WITH_VARIABLES = 6

_OTHER_UNKNOWNS = tuple(UNKNOWNS.replace(ANY, ""))
_SIGNS = ANY + STAR + VARIABLES
_PIECE = re.compile(r"\[[^\[\]]*\]|\*+|.", re.DOTALL)
_PART = re.compile(r"(?:\[[^\[\]]*\]|[^ ])+")
_SYNTAX = (
    "Write ? for an unknown letter. A pattern may also have * @ # digits, spaces, and sets like [aeiou] or [!l-p]."
)


def parse(text: str, alphabet: Alphabet) -> Pattern:
    """The tokens of a pattern; a plain one is just a string of them."""
    folded = alphabet.fold(text).replace(" ", "")
    for unknown in _OTHER_UNKNOWNS:
        folded = folded.replace(unknown, ANY)
    if not folded:
        raise BadInput(f"The pattern is empty. {_SYNTAX}")
    if not folded.strip(ANY + VARIABLES + alphabet.letters):
        return folded
    tokens = [_token(piece, text, alphabet) for piece in _PIECE.findall(folded)]
    if tokens.count(STAR) > MOST_STARS_WITH_VARIABLES and any(map(is_variable, tokens)):
        raise BadInput(f"A pattern with digits may have at most {MOST_STARS_WITH_VARIABLES} stars. Use fewer.")
    return tokens


def parts(text: str) -> list[str]:
    """A pattern's text, cut at the spaces that are not within a set."""
    return _PART.findall(text)


def _token(piece: str, text: str, alphabet: Alphabet) -> Token:
    if piece[0] in _SIGNS:
        return piece[0]
    if piece in ("@", "#"):
        return alphabet.vowels if piece == "@" else frozenset(alphabet.letters) - alphabet.vowels
    if piece in ("[", "]"):
        raise BadInput(f"A {piece} in {text!r} has no partner. Write a set of letters as [aeiou].")
    if piece[0] != "[":
        alphabet.require_letters(piece, text, _SYNTAX)
        return piece
    negated = piece[1] in "!^"
    letters: set[str] = set()
    for first, last in re.findall(r"([^,])(?:-(.))?", piece[1 + negated : -1], re.DOTALL):
        if last:
            alphabet.require_letters(first + last, text, _SYNTAX)
            letters.update(_between(first, last, alphabet))
        elif first in "@#":
            letters.update(_token(first, text, alphabet))
        else:
            alphabet.require_letters(first, text, _SYNTAX)
            letters.add(first)
    if not letters:
        raise BadInput(f"A set in {text!r} is empty. Put letters in it, as in [aeiou].")
    return frozenset(set(alphabet.letters) - letters if negated else letters)


def _between(first: str, last: str, alphabet: Alphabet) -> str:
    """The letters of a range, in the alphabet's order; by code point if no word has one of its ends."""
    letters = alphabet.letters
    listed = first in letters and last in letters
    if (letters.index(first) > letters.index(last)) if listed else first > last:
        first, last = alphabet.written(first), alphabet.written(last)
        raise BadInput(f"The range {first}-{last} runs backwards. Write it as [{last}-{first}].")
    if listed:
        return letters[letters.index(first) : letters.index(last) + 1]
    return first + last + "".join(letter for letter in letters if first <= letter <= last)


def is_letter(token: Token) -> bool:
    return isinstance(token, str) and token not in _SIGNS


def is_variable(token: Token) -> bool:
    return isinstance(token, str) and token in VARIABLES


def length_range(pattern: Pattern) -> tuple[int, int | None]:
    """The fewest and most letters in a word that fits; None for no most."""
    stars = pattern.count(STAR)
    return len(pattern) - stars, None if stars else len(pattern)
