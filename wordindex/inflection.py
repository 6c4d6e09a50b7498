"""The spelling of English words' regular endings."""

import re

_ONE_SHORT_VOWEL = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")  # as in stop, which doubles its last letter
_MAY_DOUBLE = re.compile(r".*[^aeiou][aeiou][^aeiouwxy]")  # as in refer or travel; but not in offer


def with_s(word: str) -> list[str]:
    """The ways that a plural, or a verb with -s, may be spelt. The usual one is first."""
    if re.search("[^aeiou]y$", word):
        return [word[:-1] + "ies"]
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return [word + "es", word + word[-1] + "es"]
    return [word + "s", word + "es"] if word.endswith("o") else [word + "s"]


def with_ending(word: str, ending: str) -> list[str]:
    """The same for -ed, -ing, -er or -est."""
    if word.endswith("e"):
        keeps_e = ending == "ing" and word.endswith(("ee", "oe", "ye"))
        return [word + ending] if keeps_e else [word[:-1] + ending]
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return [word[:-1] + "i" + ending]
    doubled = word + word[-1] + ending
    if _ONE_SHORT_VOWEL.fullmatch(word):
        return [doubled]
    return [word + ending, doubled] if _MAY_DOUBLE.fullmatch(word) else [word + ending]


def regular_forms(word: str) -> list[str]:
    """Every form that a word would have as a regular noun, verb or adjective. Most words have only some of them."""
    return [*with_s(word), *(form for ending in ("ed", "ing", "er", "est") for form in with_ending(word, ending))]
