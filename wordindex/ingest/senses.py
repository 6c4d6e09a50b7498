"""The built-in senses, and what each is searched by."""

from collections.abc import Iterable, Sequence

from wordindex.store.format import PARTS

Sense = tuple[str, str, str, str, str]  # its part of speech and definition; then its aside, synonyms and related words

_PARTS = PARTS | {"": ""}
_MOST_RELATED = 12  # senses. "Person" has 400 kinds, which would drown its own gloss


def described(columns: Sequence[list[str]], headwords: Iterable[tuple[str, Sequence[str]]]) -> list[Sense]:
    """Every sense of senses.tsv, by its number from 1. Each headword comes with the numbers of its senses."""
    parts, texts, asides, steps = (["", *column] for column in columns)
    synonyms = [""] * len(texts)
    for word, senses in headwords:
        for sense in map(int, senses):
            synonyms[sense] += f" {word}"
    related = [" ".join(map(synonyms.__getitem__, others[:_MOST_RELATED])) for others in _links(steps)]
    return list(zip(map(_PARTS.__getitem__, parts), texts, asides, synonyms, related, strict=True))


def _links(steps: list[str]) -> list[list[int]]:
    """A sense's own links, such as to what it is a kind of, come before those that others make to it."""
    own = [[sense + int(step) for step in text.split()] for sense, text in enumerate(steps)]
    links = list(map(list.copy, own))
    for sense, others in enumerate(own):
        for other in others:
            links[other].append(sense)
    return links
