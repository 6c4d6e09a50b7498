"""Definitions, clues, related pairs and offensive words, from WordNet and the model-labelled lists."""

import fnmatch
import re
from collections.abc import Iterator

from datagen import lines, scowl
from datagen.wordnet import Sense, WordNet

OFFENSIVE_LABELS = {"obscenity", "ethnic_slur", "disparagement"}
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|vulgar|obscene|pejorative) (terms?|names?|words?|slang)|ethnic slur|\bsexual(ly)?\b|\bgenital|\bprostitut|\bpenis|\bvagina"
)
# Subjects that a clue for a class should not raise, though the words themselves may be played.
AWKWARD = re.compile(
    r"\b(cocaine|heroin|marijuana|narcotic\w*|suicide|excrement|urin\w+|defecat\w+|stupid|ugly|unattractive|mistress|adulter\w+|Black|slaves?|testicles|flatulence|drunk\w*)\b"
)
LONGEST = 90  # characters in a definition
CLUED_LETTERS = 8  # no ladder of longer words needs a second clue
FAMILIAR = 35  # the level up to which related pairs are worth having


class ClueWriter:
    def __init__(self, wordnet: WordNet, levels: dict[str, int]) -> None:
        self._wordnet = wordnet
        self._levels = levels
        self._corrections = dict(line.split("\t") for line in lines("clue-corrections.tsv"))
        # Users' lists go beyond the built-in dictionary, so cover all that SCOWL and WordNet know.
        self._words = sorted(
            {w for w in scowl.levels(most=95) if w.isascii() and w.islower()} | set(wordnet.senses)
        )
        self._senses = {word: senses for word in self._words if (senses := self._ranked_senses(word))}
        self.offensive = self._offensive()

    def clues(self) -> Iterator[tuple[str, str, str, str]]:
        """Word, definition, base form, and a clue if the definition will not serve as one."""
        for word in self._words:
            senses = self._senses.get(word, [])
            base = senses[0].lemma if senses and senses[0].lemma != word else ""
            if word in self._corrections:
                yield word, self._corrections[word], "", ""
            elif senses:
                definition = self._text(word, senses[0], self._phrases(senses[0])[0])
                clue = self._clue(word, senses) if len(word) <= CLUED_LETTERS else None
                yield word, definition, base, clue if clue and clue != definition else ""

    def relations(self) -> Iterator[tuple[str, str, str]]:
        """Familiar words of one length that are opposites, or that share their most used sense."""
        pairs = {}
        for word, senses in self._wordnet.senses.items():
            for other in senses[0].synset.words:
                if (
                    senses[0].uses
                    and self._wordnet.senses.get(other, senses[:0])
                    and self._wordnet.senses[other][0].synset is senses[0].synset
                ):
                    pairs[word, other] = "synonym"
        for word, senses in self._wordnet.senses.items():
            for sense in senses[:3]:
                for pointer in sense.pointers("!"):
                    other = self._wordnet.synsets[pointer.target].words[pointer.target_word - 1]
                    pairs[word, other] = pairs[other, word] = "opposite"
        pairs |= {(word, other): "opposite" for word, other in self._indirect_opposites()}
        for (word, other), relation in pairs.items():
            familiar = all(self._levels.get(each, 100) <= FAMILIAR for each in (word, other))
            if (
                familiar
                and len(word) == len(other)
                and sum(a != b for a, b in zip(word, other, strict=True)) > 1
            ):
                yield word, other, relation

    @staticmethod
    def _indirect_opposites() -> Iterator[tuple[str, str]]:
        for pair in " ".join(lines("opposites.txt")).split():
            one, other = pair.split("/")
            yield from ((one, other), (other, one))

    def _ranked_senses(self, word: str) -> list[Sense]:
        """A word's own senses first, unless it is far more often a form of another word."""
        own, inflected = self._wordnet.senses.get(word, []), self._wordnet.inflected_senses(word)
        if own and inflected and word.endswith("s"):
            return inflected + own if inflected[0].uses > own[0].uses else own + inflected
        if own and inflected and not own[0].uses and inflected[0].uses and not word.endswith("er"):
            return inflected + own
        return own + inflected

    def _offensive(self) -> set[str]:
        patterns = " ".join(lines("unfit.txt")).split()
        wild = re.compile("|".join(fnmatch.translate(p) for p in patterns if "*" in p))
        words = {p for p in patterns if "*" not in p} | set(filter(wild.match, self._words))
        # A rude later sense does not spoil an everyday word, but it is often the only reason to know a rare one.
        for word, senses in self._wordnet.senses.items():
            labelled = [bool(self._wordnet.labels(sense) & OFFENSIVE_LABELS) for sense in senses]
            rude = labelled[0] or OFFENSIVE_GLOSS.search(senses[0].synset.gloss.split('"')[0])
            if (rude and word not in self._corrections) or (
                any(labelled) and self._levels.get(word, 100) > FAMILIAR
            ):
                words.add(word)
        known = set(self._words)
        forms = {form for word in words for form in _forms(word) if form in known}
        # "Spiced" and "cocker" look like forms of listed words, but are known for something else.
        innocent = {
            form
            for form in forms
            if form in self._senses and self._senses[form][0].lemma not in {form, *words}
        }
        return (
            words
            | forms - innocent
            | {
                word
                for word, senses in self._senses.items()
                if senses[0].lemma in words and word not in self._corrections
            }
        )

    def _phrases(self, sense: Sense) -> list[str]:
        """The parts of a gloss, less its examples and asides."""
        if (
            sense.lemma in self._corrections
            and sense is self._wordnet.senses[sense.lemma][0]
            and sense.part == "n"
        ):
            return [self._corrections[sense.lemma]]
        text = sense.synset.gloss.split('"')[0]
        while (plainer := re.sub(r"\s*\([^()]*\)", "", text)) != text:
            text = plainer
        phrases = [
            " ".join(phrase.replace("`", "'").split()).strip(" ,:-") for phrase in re.split(r"[;:]", text)
        ]
        return [_short(phrase) for phrase in phrases if len(phrase) > 2] or [_short(sense.synset.gloss)]

    def _clue(self, word: str, senses: list[Sense]) -> str | None:
        """The first well-used phrase that is fit for a class and does not give the word away."""
        fit = [
            (sense, phrase)
            for sense in senses
            if not self._wordnet.labels(sense) & OFFENSIVE_LABELS
            for phrase in self._phrases(sense)[:2]
            if not AWKWARD.search(phrase) and self.offensive.isdisjoint(re.findall("[a-z]+", phrase.lower()))
        ]
        for sense, phrase in fit:
            used = sense is fit[0][0] or sense.uses * 10 > senses[0].uses
            if used and word not in phrase.lower() and sense.lemma not in phrase.lower():
                return self._text(word, sense, phrase)
        return self._text(word, *fit[0]) if fit else "-"

    @staticmethod
    def _text(word: str, sense: Sense, phrase: str) -> str:
        if sense.lemma == word:
            return phrase
        if sense.part == "n":
            form = "plural"
        elif sense.part == "a":
            form = "-est form" if word.endswith("st") else "-er form"
        else:
            form = "-ing form" if word.endswith("ing") else "-s form" if word.endswith("s") else "past"
        return f"{phrase} ({form})"


def _forms(word: str) -> list[str]:
    stems = {word, word + word[-1], word.removesuffix("e"), word[:-1] + "i" if word.endswith("y") else word}
    return [word + "s", *(stem + ending for stem in stems for ending in ("es", "ed", "ing", "ier", "iest"))]


def _short(phrase: str) -> str:
    """The phrase, cut before a joining word if it is long."""
    if len(phrase) <= LONGEST:
        return phrase
    joints = re.finditer(
        r",| (?:that|which|who|with|and|or|especially|usually|typically|used|having|by|in|for|as|to) ", phrase
    )
    cuts = [joint.start() for joint in joints if 25 <= joint.start() <= LONGEST]
    strong = [
        cut
        for cut in cuts
        if not phrase.startswith((" and ", " or ", " to ", " as ", " in ", " by ", " for "), cut)
    ]
    cut = max(strong or cuts, default=None)
    text = phrase[:cut] if cut else phrase[:LONGEST].rsplit(" ", 1)[0] + "..."
    return re.sub(r"(,| and| or| but| that| which| is| are| usually| especially| often| used)+$", "", text)
