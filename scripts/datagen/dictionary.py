"""The rows of words.tsv: every word, name, phrase and abbreviation, with its level and its senses."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from datagen import lines, scowl
from datagen.clues import Clued, ClueWriter, form_of
from datagen.grades import OFFENSIVE, OFFENSIVE_LABELS, UNFIT, innocent_keys, inoffensive_keys
from datagen.senses import MOST_MAIN, Senses
from datagen.wordnet import Sense, WordNet

WORD, PHRASE, NAMED_PHRASE = "", "p", "n"  # a word with a capital is a name
UNLISTED = 0  # the level of a word that is here only to be defined, since users' lists go beyond this one
UNRANKED, COUNTED_PHRASE, WORDNET_NAME = 100, 35, 70
ADDED_LEVEL = 50
PHRASE_SPELLING = re.compile(r"[A-Za-z][A-Za-z '.-]*")
NOTHING = Clued([], "", "", "", "")


class Entry(NamedTuple):
    spelling: str
    level: int
    kind: str
    clued: Clued


def key_of(spelling: str) -> str:
    return re.sub(r"[ '.-]", "", spelling.lower())


class Dictionary:
    def __init__(self, wordnet: WordNet, writer: ClueWriter, senses: Senses, levels: dict[str, int]) -> None:
        self._wordnet, self._senses, self._levels = wordnet, senses, levels
        self._clued = dict(writer.clues())
        entries = (*self._words(), *self._abbreviations(), *self._phrases())
        by_spelling = {entry.spelling: entry for entry in entries}
        added = (entry for entry in _added() if not by_spelling.get(entry.spelling, entry._replace(level=0)).level)
        self._entries = list((by_spelling | {entry.spelling: entry for entry in added}).values())

    def rows(self) -> Iterator[tuple[object, ...]]:
        """Spelling, level, kind, main senses, other senses, base, form and clue."""
        for spelling, level, kind, (senses, correction, *rest) in self._entries:
            main = [self._senses.numbers[correction]] if correction else []
            main += self._numbers(self._senses.main(senses))[: MOST_MAIN - len(main)]
            others = [number for number in self._numbers(senses) if number not in main]
            if level or main:
                yield spelling, level or "", kind, ",".join(map(str, main)), ",".join(map(str, others)), *rest

    def phrase_grades(self, of_words: Mapping[str, str]) -> dict[str, str]:
        """By key, unless that is also a word's. A phrase has the worst grade of its words, or WordNet's label."""
        words = {key_of(entry.spelling) for entry in self._entries if entry.kind == WORD and entry.level}
        found, innocent, inoffensive = {}, innocent_keys() | words, inoffensive_keys()
        for spelling, _, kind, clued in (entry for entry in self._entries if entry.kind != WORD):
            grades = {of_words.get(part) for part in re.split("[ -]", spelling.lower().replace("'s", ""))} - {None}
            if clued.senses and self._wordnet.labels(clued.senses[0]) & OFFENSIVE_LABELS:
                grades.add(UNFIT)
            if grades and key_of(spelling) not in innocent:
                is_offensive = OFFENSIVE in grades and kind == PHRASE and key_of(spelling) not in inoffensive
                found[key_of(spelling)] = OFFENSIVE if is_offensive else UNFIT
        return found

    def _numbers(self, senses: list[Sense]) -> list[int]:
        return list(dict.fromkeys(self._senses.numbers[sense.synset.address] for sense in senses))

    def _clued_other(self, spelling: str) -> Clued:
        """A name or phrase with its senses. The plural of a name has those of the name."""
        others, singular = self._wordnet.others, spelling.removesuffix("s")
        if spelling not in others and singular in others and self._levels.get(spelling, UNRANKED) <= COUNTED_PHRASE:
            return Clued(others[singular], "", singular, "plural", "")
        return NOTHING._replace(senses=others.get(spelling, []))

    def _words(self) -> Iterator[Entry]:
        names = {name: WORDNET_NAME for name in self._wordnet.others if name.isalpha() and not _is_abbreviation(name)}
        for word, level in sorted((dict.fromkeys(self._clued, UNLISTED) | names | self._levels).items()):
            yield Entry(word, level, WORD, self._clued.get(word) or self._clued_other(word))

    def _phrases(self) -> Iterator[Entry]:
        """WordNet's, with the forms of its phrasal verbs: eats in, ate in and eating in."""
        forms = self._verb_forms()
        for phrase, senses in sorted(self._wordnet.others.items()):
            if phrase.isalpha() or not PHRASE_SPELLING.fullmatch(phrase):
                continue
            level = COUNTED_PHRASE if senses[0].uses else UNRANKED
            yield Entry(phrase, level, self._kind(phrase, senses[0]), self._clued_other(phrase))
            verb, _, rest = phrase.partition(" ")
            verbs = [sense for sense in senses if sense.part == "v"]
            for form in forms[verb] if verbs and rest else ():
                if f"{form} {rest}" not in self._wordnet.others:
                    clued = Clued(verbs, "", phrase, form_of(form, verbs[0]), "")
                    yield Entry(f"{form} {rest}", level, PHRASE, clued)

    def _verb_forms(self) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for word, clued in self._clued.items():
            for verb in {sense.lemma for sense in clued.senses if sense.part == "v"} - {word}:
                if self._levels.get(word, UNRANKED) <= max(self._levels.get(verb, 0), COUNTED_PHRASE):
                    forms[verb].append(word)
        return forms

    def _kind(self, phrase: str, sense: Sense) -> str:
        """New York, genus Rosa and Abies alba are names; French fries and vitamin C are not."""
        last = re.split("[ -]", phrase)[-1]
        is_english = len(last) == 1 or (last.islower() and last in self._levels)
        is_initials = " " not in phrase and phrase.endswith(".")
        is_named = sense.pointers("@i") or not (is_english or is_initials)
        return NAMED_PHRASE if is_named and not phrase.islower() else PHRASE

    def _abbreviations(self) -> Iterator[Entry]:
        """SCOWL's and WordNet's, with contractions such as can't."""
        found = {name: WORDNET_NAME for name in self._wordnet.others if name.isalpha() and _is_abbreviation(name)}
        found |= dict(sorted(scowl.entries("abbreviations", scowl.WORD_LEVEL), reverse=True))
        found |= dict(sorted(scowl.listed("contractions", scowl.WORD_LEVEL), reverse=True))
        for spelling, level in sorted(found.items()):
            if len(spelling) > 1 and PHRASE_SPELLING.fullmatch(spelling) and spelling not in self._levels:
                clued = self._clued.get(spelling) or self._clued_other(spelling)
                yield Entry(spelling, level, PHRASE, clued)


def _added() -> Iterator[Entry]:
    for kind, spellings in (line.split("\t") for line in lines("phrases.txt")):
        for spelling in spellings.split("|"):
            if kind == "phrase":
                yield Entry(spelling, ADDED_LEVEL, PHRASE, NOTHING)
            else:
                is_word = spelling.isalpha() and not spelling.islower()
                yield Entry(spelling, ADDED_LEVEL, WORD if is_word else NAMED_PHRASE, NOTHING)


def _is_abbreviation(word: str) -> bool:
    """NASA, PhD, Mg and X are; Paris and McCoy are not."""
    return len(word) < 3 or 2 * sum(map(str.isupper, word)) > len(word) or not word[0].isupper()
