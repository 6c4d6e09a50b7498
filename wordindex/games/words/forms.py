"""From a form of an English word back to the word."""

from collections import defaultdict
from functools import cache

from wordindex.bundled import data_columns, data_rows
from wordindex.inflection import with_ending, with_s
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import PARTS

_SHORTEST_BASE = 3  # letters. Else BED would be a form of BE


def regular_bases(form: str) -> list[str]:
    """The spellings that would have this form with -s, -ed, -ing, -er or -est. Most of them are not words."""
    ending = next((each for each in ("s", "ed", "ing", "er", "est") if form.endswith(each)), None)
    if not ending:
        return []
    stem = form.removesuffix(ending)
    guesses = dict.fromkeys([stem, stem + "e", stem[:-1], stem[:-1] + "y", stem[:-2], stem[:-2] + "y"])
    return [
        base
        for base in guesses
        if len(base) >= _SHORTEST_BASE and form in (with_s(base) if ending == "s" else with_ending(base, ending))
    ]


@cache
def irregular_forms() -> dict[str, list[tuple[str, str]]]:
    """By form: the words that it is a form of, each with its part of speech."""
    bases = defaultdict(list)
    for form, base, part in zip(*data_columns("forms.tsv.xz"), strict=True):
        bases[form].append((base, PARTS[part]))
    return bases


def bases_of(lexicon: Lexicon, key: str) -> set[str]:
    """A word itself, and the words that it is a form of."""
    if not lexicon.reader.is_english:
        return {key}
    return {key, *filter(lexicon.words.find, regular_bases(key)), *(base for base, _ in irregular_forms().get(key, ()))}


def usual_kind(word: str) -> str:
    """A word's usual part of speech, with any ending, as in verb-ed. A little word is a kind of its own."""
    return _kinds().get(word, "noun-s" if word.endswith("s") else "noun")


@cache
def _kinds() -> dict[str, str]:
    return {word: kind for kind, words in data_rows("parts.tsv.xz") for word in words.split()}
