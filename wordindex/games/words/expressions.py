"""A user's regular expression, which a whole word must match, and which cannot outlast a deadline."""

from collections.abc import Callable
from itertools import count
from math import prod

import regex

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput

MOST_REPEATS = 1_000_000  # its counts, such as {5}, multiplied together

_FIRST_SECONDS, _MOST_SECONDS = 0.002, 1.0  # for one word. It is tried again, for longer, after each check


def matcher(expression: str, alphabet: Alphabet, check: Callable[[], None]) -> Callable[[str], bool]:
    """A test of a key. The expression's letters are folded as words are, and their case means nothing."""
    if prod(max(int(each), 1) for each in regex.findall(r"\{(\d{1,9})", expression)) > MOST_REPEATS:
        raise BadInput(
            f"The expression's counts multiply to over the limit of {MOST_REPEATS:,}. Use + in place of some."
        )
    folded = "".join(char if char.isascii() else alphabet.fold_characters(char) for char in expression)
    try:
        pattern = regex.compile(folded, 0 if alphabet.rules.keep_capitals else regex.IGNORECASE)
    except (regex.error, ValueError, OverflowError, RecursionError) as error:
        raise BadInput(f"{expression[:60]!r} is no regular expression ({error}). Mend that.") from None

    def matches(key: str) -> bool:
        text = key if key.isascii() else "".join(alphabet.spell(key))
        for tries in count():
            check()
            try:
                seconds = min(_FIRST_SECONDS * 4**tries, _MOST_SECONDS + tries / 10)
                return pattern.fullmatch(text, timeout=seconds, concurrent=tries > 0) is not None
            except TimeoutError:
                continue
        return False

    return matches
