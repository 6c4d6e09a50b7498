"""Every sense, numbered from 1: WordNet's, and then the corrected definitions."""

import re
from collections.abc import Iterator

from datagen.clues import ClueWriter
from datagen.grades import OFFENSIVE_LABELS
from datagen.wordnet import Sense, Synset, WordNet

# What it is a kind, instance or part of; like, derived and pertaining words; its topic. The reverse of each follows.
RELATED = {"@", "@i", "#p", "#m", "#s", "&", "+", "\\", "=", "^", "$", "*", ">", ";c"}
# The letter of each kind of link that a clue is followed along. data/README.md says what they mean.
LINKS = {
    "@": "g",
    "@i": "g",
    "~": "k",
    "~i": "i",
    "&": "s",
    "^": "s",
    "$": "s",
    "!": "o",
    "+": "d",
    "\\": "d",
    "=": "d",
}
LINKS |= dict.fromkeys(["#p", "#m", "#s", "%p", "%m", "%s", ";c", "-c"], "p")
MOST_MAIN, MOST_UNCOUNTED = 5, 3  # senses on a card; and where the corpus has none of them
MAIN_SHARE = 0.04  # of the uses of a word's first sense


class Senses:
    def __init__(self, wordnet: WordNet, writer: ClueWriter) -> None:
        self._wordnet, self._writer = wordnet, writer
        self.numbers = {name: n for n, name in enumerate([*wordnet.synsets, *sorted(writer.corrections)], 1)}

    def rows(self) -> Iterator[tuple[str, str, str, str]]:
        """Part of speech, definition, the other words of the gloss, and how far off each related sense is."""
        for number, synset in enumerate(self._wordnet.synsets.values(), 1):
            definition = self._writer.definition(synset.gloss)
            said = set(re.findall(r"\w+", definition))
            rest = [word for word in re.findall(r"\w+", synset.gloss.split('"')[0]) if word not in said]
            steps = " ".join(str(other - number) for other in self._related(synset) if other != number)
            yield synset.address[0], definition, " ".join(rest), steps
        for word, definition in sorted(self._writer.corrections.items()):
            yield self._sure_part(word, definition), definition, "", ""

    def link_rows(self) -> Iterator[tuple[str]]:
        """For each of WordNet's senses, its links: a letter for the kind, and how far off the other sense is."""
        for number, synset in enumerate(self._wordnet.synsets.values(), 1):
            links = {(LINKS[p.symbol], self.numbers[p.target] - number) for p in synset.pointers if p.symbol in LINKS}
            yield (" ".join(f"{kind}{step}" for kind, step in sorted(links) if step),)

    def _sure_part(self, word: str, definition: str) -> str:
        """Or x, for an inflected form or a little word: "had a meal" is no noun."""
        part = self._writer.part_described(word, definition)
        own = {sense.part for sense in self._wordnet.senses.get(word, ()) if sense.uses}
        is_sure = part == "v" or (
            part in own and (len(own) == 1 or definition.startswith(("a ", "an ")) or part == "a")
        )
        return part if is_sure else "x"

    def main(self, senses: list[Sense]) -> list[Sense]:
        """Those for a card: the well used, and the first of each part of speech that is used at all."""
        if not senses:
            return []
        first, *others = senses
        others = [s for s in others if s.lemma == first.lemma and not self._wordnet.labels(s) & OFFENSIVE_LABELS]
        if not first.uses:
            return [first, *others][:MOST_UNCOUNTED]
        openers = {sense.part: sense for sense in reversed([first, *others]) if sense.uses}
        kept = [s for s in others if s is openers.get(s.part) or s.uses > MAIN_SHARE * first.uses]
        kept.sort(key=lambda sense: sense is not openers.get(sense.part))
        return [first, *sorted(kept[: MOST_MAIN - 1], key=lambda sense: -sense.uses)]

    def _related(self, synset: Synset) -> list[int]:
        """A link that WordNet has in both directions is kept in one."""
        number = self.numbers[synset.address]
        links = ((self.numbers[p.target], p.symbol) for p in synset.pointers if p.symbol in RELATED)
        return sorted({other for other, symbol in links if other < number or symbol not in "&+=$"})
