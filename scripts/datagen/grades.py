"""Which words are offensive, and which are not for a classroom: from WordNet and the model-labelled lists."""

import re
from collections.abc import Collection, Container, Iterable, Mapping

from datagen import lines
from datagen.wordnet import Sense, WordNet
from wordindex.glosses import is_unfit
from wordindex.inflection import regular_forms

OFFENSIVE, UNFIT, INNOCENT = "offensive", "unfit", "innocent"
OFFENSIVE_LABELS = {"obscenity", "ethnic_slur", "disparagement"}
COMMON = 35


class Labels:
    """One of the model-labelled lists."""

    def __init__(self, name: str) -> None:
        patterns = " ".join(lines(name)).split()
        self.innocent = {pattern[1:] for pattern in patterns if pattern[0] == "!"}
        self._wild = [pattern for pattern in patterns if "*" in pattern]
        self._plain = set(filter(str.isalpha, patterns))

    def named(self, among: Iterable[str]) -> set[str]:
        """The words that it names: outright, or among some by a pattern."""
        text, found = "\n".join(["", *among, ""]), set(self._plain)
        for pattern in self._wild:
            found.update(re.findall("\n(" + pattern.replace("*", ".*") + ")(?=\n)", text))
        return found - self.innocent


def graded_words(
    words: Collection[str],
    senses: Mapping[str, list[Sense]],
    wordnet: WordNet,
    levels: Mapping[str, int],
    corrected: Container[str],
) -> dict[str, str]:
    """The grade of each word that has one. `senses` has each word's own and its bases', most used first."""
    worst, milder = Labels("offensive.txt"), Labels("unfit.txt")
    bases = {word: its_senses[0].lemma for word, its_senses in senses.items() if word not in corrected}

    def with_forms(chosen: set[str], labels: Labels) -> set[str]:
        """Add their inflected forms. Where WordNet knows a word, it says what that is a form of."""
        chosen = chosen - labels.innocent
        regular = {form for word in chosen for form in _forms(word) if bases.get(form, form) == form}
        inflected = {word for word, base in bases.items() if base in chosen}
        return (
            chosen | inflected | {form for form in regular if form in words} | _plurals(chosen, words)
        ) - labels.innocent

    by_wordnet = {word for word in wordnet.senses if word not in corrected and _has_rude_senses(word, wordnet, levels)}
    offensive = worst.named(words)
    unfit = with_forms(milder.named(words) | offensive | by_wordnet, milder)
    return dict.fromkeys(unfit, UNFIT) | dict.fromkeys(with_forms(offensive, worst), OFFENSIVE)


def innocent_keys() -> set[str]:
    return Labels("unfit.txt").innocent


def inoffensive_keys() -> set[str]:
    return Labels("offensive.txt").innocent


def _has_rude_senses(word: str, wordnet: WordNet, levels: Mapping[str, int]) -> bool:
    """A rude later sense does not spoil an everyday word, but is often the only reason to know a rare one."""
    senses = wordnet.senses[word]
    is_rare = levels.get(word, 100) > COMMON
    return is_rude(senses[0], wordnet) or (
        is_rare and any(wordnet.labels(sense) & OFFENSIVE_LABELS for sense in senses)
    )


def is_rude(sense: Sense, wordnet: WordNet) -> bool:
    return bool(wordnet.labels(sense) & OFFENSIVE_LABELS) or is_unfit(sense.synset.gloss.split('"')[0])


def _forms(word: str) -> list[str]:
    """A word with -er is usually another word, as "cocker" is; but not one with -ier."""
    return [form for form in regular_forms(word) if form.endswith(("s", "ed", "ing", "ier", "iest"))]


def _plurals(chosen: set[str], known: Container[str]) -> set[str]:
    """Of the words that no source has, so that no source can give their forms."""
    return {regular_forms(word)[0] for word in chosen if word not in known}
