"""Definitions, clues and related pairs, from WordNet and the model-labelled lists."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from datagen import lines, scowl
from datagen.grades import OFFENSIVE_LABELS, graded_words, is_rude
from datagen.wordnet import Sense, WordNet
from wordindex.inflection import regular_forms, with_ending, with_s

# Subjects that a clue for a class should not raise, though the words themselves may be played.
AWKWARD = re.compile(
    r"\b(cocaine|heroin|marijuana|narcotic\w*|suicide|excrement|urin\w+|defecat\w+|stupid|ugly|unattractive|mistress|adulter\w+|Black|slaves?|testicles|flatulence|drunk\w*)\b"
)
NOUN_OPENING = re.compile(r"(an?|the|some\w*|one|it|you|they|what|where|when)\b")
ASIDE = re.compile(
    r",? (?:especially|usually|typically|often|sometimes|such as|as in|e\.g\.|so that) |, (?:which|who|but) "
)
UNFINISHED = re.compile(
    r"\b(an?|the|and|or|but|is|are|be|been|was|were|that|which|who|of|with|having|by|in|to|for|as|not|most|more)$"
)
SHORTEST, LONGEST = 25, 90  # characters in a definition, if it can be cut to that
CLUED_LETTERS = 8  # no ladder of longer words needs a second clue
FAMILIAR = 35  # the level up to which related pairs are worth having


class Clued(NamedTuple):
    senses: list[Sense]  # most used first
    correction: str  # the word whose corrected definition comes before those, if any does
    base: str  # the word that it is a form of
    form: str  # which form
    clue: str  # where the definition will not serve as one


class ClueWriter:
    def __init__(self, wordnet: WordNet, levels: dict[str, int]) -> None:
        self._wordnet = wordnet
        self._levels = levels
        self._adjectives = frozenset(w for w, senses in wordnet.senses.items() if any(s.part == "a" for s in senses))
        self.corrections = dict(line.split("\t") for line in lines("clue-corrections.tsv"))
        # Users' lists go beyond the built-in dictionary, so cover all that SCOWL and WordNet know.
        self._words = sorted({w for w in scowl.levels(most=95) if w.isascii() and w.islower()} | set(wordnet.senses))
        self._senses = {word: senses for word in self._words if (senses := self._ranked_senses(word))}
        self.grades = graded_words(set(self._words), self._senses, wordnet, levels, self.corrections)
        for word, senses in self._senses.items():
            if len(senses) > 1 and word not in self.grades and is_rude(senses[0], wordnet):
                senses.sort(key=lambda sense: is_rude(sense, wordnet))  # an innocent word leads with an innocent sense
        self._added = self._added_senses()

    def clues(self) -> Iterator[tuple[str, Clued]]:
        """Every ordinary word that SCOWL or WordNet knows."""
        for word in self._words:
            senses = self._senses.get(word, [])
            if word in self.corrections:
                yield word, Clued(senses, word, "", "", "")
            elif not senses:
                yield word, self._added.get(word, Clued([], "", "", "", ""))
            else:
                lemma, phrase = senses[0].lemma, self._phrases(senses[0])[0]
                clue = self._clue(word, senses) if len(word) <= CLUED_LETTERS else ""
                yield (
                    word,
                    Clued(
                        senses,
                        correction=lemma if phrase == self.corrections.get(lemma) else "",
                        base=lemma if lemma != word else "",
                        form=form_of(word, senses[0]),
                        clue=clue if clue != self._text(word, senses[0], phrase) else "",
                    ),
                )

    def definition(self, gloss: str) -> str:
        return _gloss_phrases(gloss, self._adjectives)[0]

    def relations(self) -> Iterator[tuple[str, str, str]]:
        """Familiar words of one length that are opposites, or that share one of their two most used senses."""
        pairs = {}
        main = {word: [s.synset for s in senses[:2] if s.uses > 1] for word, senses in self._wordnet.senses.items()}
        for word, synsets in main.items():
            for synset in synsets:
                pairs |= {(word, other): "synonym" for other in synset.words if synset in main.get(other, ())}
        for word, senses in self._wordnet.senses.items():
            for sense in senses[:3]:
                for pointer in sense.pointers("!"):
                    other = self._wordnet.synsets[pointer.target].words[pointer.target_word - 1]
                    pairs[word, other] = pairs[other, word] = "opposite"
        pairs |= dict.fromkeys(self._indirect_opposites(), "opposite")
        for (word, other), relation in pairs.items():
            familiar = all(self._levels.get(each, 100) <= FAMILIAR for each in (word, other))
            if familiar and len(word) == len(other) and sum(a != b for a, b in zip(word, other, strict=True)) > 1:
                yield word, other, relation

    @staticmethod
    def _indirect_opposites() -> Iterator[tuple[str, str]]:
        for pair in " ".join(lines("opposites.txt")).split():
            one, other = pair.split("/")
            yield from ((one, other), (other, one))

    def _ranked_senses(self, word: str) -> list[Sense]:
        """A word's own senses first, unless it is far more often a form of another word."""
        own, inflected = self._wordnet.senses.get(word, []), self._wordnet.inflected_senses(word)
        if word.endswith("s"):  # a corrected definition says which part of speech a word is best known as
            inflected.sort(key=lambda sense: self._phrases(sense) != [self.corrections.get(sense.lemma)])
        if own and inflected and word.endswith("s"):
            return inflected + own if max(sense.uses for sense in inflected) > own[0].uses else own + inflected
        if own and inflected and not own[0].uses and inflected[0].uses and not word.endswith("er"):
            return inflected + own
        return own + inflected

    def _added_senses(self) -> dict[str, Clued]:
        """The words that only a model-labelled sense defines. Those senses join the corrected definitions."""
        added, texts = {}, dict(line.split("\t") for line in lines("more-senses.tsv"))
        forms = {word: _forms_as(word, is_verb=text.startswith("to ")) for word, text in texts.items()}
        for word, _, text, its_forms in scowl.new_words():
            texts[word], forms[word] = text, its_forms
        for word, text in texts.items():
            family = {word: "", **{form: which for form, which in forms[word].items() if form not in texts}}
            for each, which in family.items():
                if each not in self._senses and each not in self.corrections:
                    name = f"{word} (added)"
                    self.corrections[name] = text
                    added[each] = Clued([], name, word if which else "", which, "")
        return added

    def forms(self) -> Iterator[tuple[str, str, str]]:
        """Each form, base and part of speech that a word's own row and the regular endings do not reveal."""
        for word, senses in self._senses.items():
            first = word if word in self.corrections else senses[0].lemma
            for base, part in dict.fromkeys((sense.lemma, sense.part) for sense in senses if sense.lemma != word):
                if word in self._levels and (base != first or word not in regular_forms(base)):
                    yield word, base, part

    def _phrases(self, sense: Sense) -> list[str]:
        """The parts of a gloss, less its examples and asides."""
        correction = self.corrections.get(sense.lemma)
        if correction and sense.part == self.part_described(sense.lemma, correction):
            return [correction]
        return _gloss_phrases(sense.synset.gloss, self._adjectives)

    def part_described(self, lemma: str, correction: str) -> str:
        """Which part of speech a corrected definition is of: "healthy and strong" says nothing of fits."""
        if correction.startswith("to "):
            return "v"
        has_adjective = any(sense.part == "a" for sense in self._wordnet.senses.get(lemma, ()))
        return "a" if has_adjective and not NOUN_OPENING.match(correction) else "n"

    def _clue(self, word: str, senses: list[Sense]) -> str:
        """The first well-used phrase that is fit for a class and does not give the word away."""
        fit = [
            (sense, phrase)
            for sense in senses
            if not self._wordnet.labels(sense) & OFFENSIVE_LABELS
            for phrase in self._phrases(sense)[:2]
            if not AWKWARD.search(phrase) and self.grades.keys().isdisjoint(re.findall("[a-z]+", phrase.lower()))
        ]
        for sense, phrase in sorted(fit, key=lambda each: len(each[1]) > LONGEST):
            used = sense is fit[0][0] or sense.uses * 10 > senses[0].uses
            if used and word not in phrase.lower() and sense.lemma not in phrase.lower():
                return self._text(word, sense, phrase)
        return self._text(word, *fit[0]) if fit else "-"

    @staticmethod
    def _text(word: str, sense: Sense, phrase: str) -> str:
        return f"{phrase} ({form})" if (form := form_of(word, sense)) else phrase


def form_of(word: str, sense: Sense) -> str:
    if sense.lemma == word:
        return ""
    ending = next((end for end in ("ing", "est", "er", "s") if word.endswith(end)), None)
    return "plural" if sense.part == "n" else f"with -{ending}" if ending else "past" if sense.part == "v" else ""


def _forms_as(word: str, is_verb: bool) -> dict[str, str]:
    """A word's regular forms, each with which form it is."""
    if not is_verb:
        return dict.fromkeys(with_s(word), "plural")
    spellings = {"with -s": with_s(word), "past": with_ending(word, "ed"), "with -ing": with_ending(word, "ing")}
    return {form: which for which, forms in spellings.items() for form in forms}


@cache
def _gloss_phrases(gloss: str, adjectives: frozenset[str]) -> list[str]:
    text = gloss.split('"')[0]
    while (plainer := re.sub(r"\s*\([^()]*\)", "", text)) != text:
        text = plainer
    phrases = [" ".join(phrase.replace("`", "'").split()).strip(" ,:-") for phrase in re.split(r"[;:]", text)]
    return [_short(phrase, adjectives) for phrase in phrases if len(phrase) > 2 and phrase != "e.g."] or [
        _short(gloss, adjectives)
    ]


def _short(phrase: str, adjectives: frozenset[str]) -> str:
    """The phrase, less a closing aside if it is long. Only what reads whole without it is cut."""
    cuts = [aside.start() for aside in ASIDE.finditer(phrase) if aside.start() >= SHORTEST]
    cuts = [cut for cut in cuts if not UNFINISHED.search(phrase[:cut])]
    # "Birds of cold southern especially Antarctic regions" has its aside inside a phrase.
    cuts = [
        cut for cut in cuts if (last := phrase[:cut].split()[-1]) not in adjectives and not last.endswith(("ed", "ly"))
    ]
    if len(phrase) <= LONGEST or not cuts:
        return phrase
    return phrase[: max((cut for cut in cuts if cut <= LONGEST), default=cuts[0])]
