"""Which words are offensive, and which are not for a classroom: from WordNet and the model-labelled lists."""

import re
from collections.abc import Collection, Container, Iterable, Mapping

from datagen import lines
from datagen.wordnet import Sense, WordNet
from wordindex.inflection import regular_forms

OFFENSIVE, UNFIT, INNOCENT = "offensive", "unfit", "innocent"
OFFENSIVE_LABELS = {"obscenity", "ethnic_slur", "disparagement"}
UNFIT_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|vulgar|obscene|pejorative) (terms?|names?|words?|slang)"
    r"|ethnic slur|\bsexual(ly)?\b|\bgenital|\bprostitut|\bpenis|\bvagina"
)
COMMON = 35


class Labels:
    """One of the model-labelled lists."""

    def __init__(self, name: str) -> None:
        patterns = " ".join(lines(name)).split()
        self.innocent = {pattern[1:] for pattern in patterns if pattern[0] == "!"}
        self.stems = {pattern.strip("*") for pattern in patterns if pattern[0] != "!"}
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

    by_wordnet = {word for word in wordnet.senses if word not in corrected and _is_rude(word, wordnet, levels)}
    offensive = worst.named(words)
    unfit = with_forms(milder.named(words) | offensive | by_wordnet, milder)
    return dict.fromkeys(unfit, UNFIT) | dict.fromkeys(with_forms(offensive, worst), OFFENSIVE)


def stems(grades: Mapping[str, str]) -> list[str]:
    """The graded words that pass their grade to a compound: those that the lists name, from three letters on."""
    named = Labels("offensive.txt").stems | Labels("unfit.txt").stems
    return sorted(stem for stem in named if stem in grades and len(stem) > 2)


def innocent_keys() -> set[str]:
    return Labels("unfit.txt").innocent


def inoffensive_keys() -> set[str]:
    return Labels("offensive.txt").innocent


def _is_rude(word: str, wordnet: WordNet, levels: Mapping[str, int]) -> bool:
    """A rude later sense does not spoil an everyday word, but is often the only reason to know a rare one."""
    senses = wordnet.senses[word]
    labelled = [bool(wordnet.labels(sense) & OFFENSIVE_LABELS) for sense in senses]
    is_rare = levels.get(word, 100) > COMMON
    return labelled[0] or bool(UNFIT_GLOSS.search(senses[0].synset.gloss.split('"')[0])) or (any(labelled) and is_rare)


def _forms(word: str) -> list[str]:
    """A word with -er is usually another word, as "cocker" is; but not one with -ier."""
    return [form for form in regular_forms(word) if form.endswith(("s", "ed", "ing", "ier", "iest"))]


def _plurals(chosen: set[str], known: Container[str]) -> set[str]:
    """Of the words that no source has, so that no source can give their forms."""
    return {regular_forms(word)[0] for word in chosen if word not in known}
