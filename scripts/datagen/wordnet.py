"""Reading WordNet's database files, as wndb(5), senseidx(5) and morphy(7) describe them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_OF_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_ENDINGS = {
    "n": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "v": "s: ies:y ied:y es: ed:e ed: ing:e ing:",
    "a": "er:e est:e er: est: ier:y iest:y",
}
_SPELLINGS = [
    pair.split(":")
    for pair in ["our:or", "is:iz", "ys:yz", "ence:ense", "ae:e", "oe:e", "ll:l", "ogue:og", "grey:gray"]
]
_CHANGES = {part: [ending.split(":") for ending in endings.split()] for part, endings in _ENDINGS.items()}

Address = tuple[str, str]  # part of speech, offset


class Pointer(NamedTuple):
    symbol: str
    target: Address
    source_word: int  # from 1; 0 for all the words
    target_word: int


class Synset(NamedTuple):
    words: list[str]
    pointers: list[Pointer]
    gloss: str
    address: Address


class Sense(NamedTuple):
    lemma: str
    part: str
    uses: int  # how often the tagged corpus has it
    synset: Synset

    def pointers(self, symbol: str) -> list[Pointer]:
        place = self.synset.words.index(self.lemma) + 1
        return [p for p in self.synset.pointers if p.symbol == symbol and p.source_word in (0, place)]


def _records(name: str) -> Iterator[str]:
    return (line for line in (FOLDER / name).read_text("utf-8").splitlines() if not line.startswith(" "))


def _synset(part: str, line: str) -> Synset:
    head, gloss = line.split("|", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [re.sub(r"\(.*", "", word) for word in fields[4:end:2]]
    pointers = [
        Pointer(fields[n], (fields[n + 2], fields[n + 1]), int(fields[n + 3][:2], 16), int(fields[n + 3][2:], 16))
        for n in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    ]
    return Synset(words, pointers, gloss.strip(), (part, line[:8]))


def _uses() -> dict[tuple[str, str, str], int]:
    """How often the tagged corpus has each lemma, in a part of speech and at an offset.

    cntlist.rev has stale sense numbers, so the counts are those of index.sense. That lost the counts of senses whose
    keys had changed; what cntlist.rev has beyond it for a lemma and part goes to the first sense.
    """
    uses, firsts, kept, totals = {}, {}, Counter(), Counter()
    for key, offset, number, count in map(str.split, _records("index.sense")):
        word = _lemma_and_part(key)
        uses[*word, offset] = int(count)
        kept[word] += int(count)
        if number == "1":
            firsts[word] = offset
    for key, _, count in map(str.split, _records("cntlist.rev")):
        totals[_lemma_and_part(key)] += int(count)
    for word, lost in (totals - kept).items():
        if word in firsts:
            uses[*word, firsts[word]] += lost
    return uses


def _lemma_and_part(sense_key: str) -> tuple[str, str]:
    lemma, rest = sense_key.split("%")
    return lemma, _PART_OF_KEY[rest[0]]


def _american(word: str) -> str:
    """Enough of the American spelling to tell that two words of one synset are the same word."""
    for british, american in _SPELLINGS:
        word = word.replace(british, american)
    return word[:-2] + "er" if word.endswith("re") else word


class WordNet:
    def __init__(self) -> None:
        synsets = (_synset(part, line) for part, name in PARTS.items() for line in _records(f"data.{name}"))
        self.synsets = {synset.address: synset for synset in synsets}
        uses = _uses()
        # Each lower-case word's senses, most used first. A sense that is spelt with a capital is a name's.
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.others: dict[str, list[Sense]] = defaultdict(list)  # those of names and phrases, by their spelling
        self._irregular: dict[tuple[str, str], list[str]] = {}
        for part, name in PARTS.items():
            for lemma, _, count, *rest in map(str.split, _records(f"index.{name}")):
                for offset in rest[-int(count) :]:
                    synset = self.synsets[part, offset]
                    for word in synset.words:
                        if word.lower() == lemma and not (word.isalpha() and word.islower()):
                            sense = Sense(word, part, uses.get((lemma, part, offset), 0), synset)
                            self.others[word.replace("_", " ")].append(sense)
                    if lemma.isalpha() and lemma in synset.words:
                        # The tagged corpus is American, so it counts color and hardly knows colour.
                        spellings = [word for word in synset.words if _american(word) == _american(lemma)]
                        used = sum(uses.get((word, part, offset), 0) for word in spellings)
                        self.senses[lemma].append(Sense(lemma, part, used, synset))
            self._irregular |= {(form, part): bases for form, *bases in map(str.split, _records(f"{name}.exc"))}
        self.senses, self.others = (
            {lemma: sorted(senses, key=lambda s: -s.uses) for lemma, senses in kind.items()}
            for kind in (self.senses, self.others)
        )

    def inflected_senses(self, word: str) -> list[Sense]:
        """The senses of every word that this one is a form of, most used first."""
        found = []
        for part, endings in _CHANGES.items():
            regular = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
            if not (regular or (word, part) in self._irregular):
                continue
            regular = [
                base
                for base in regular
                if (len(base) > 2 and not word.endswith("ss")) or base in ("go", "do", "ax", "ox")
            ]
            # "Caned" is from cane: can would double its n.
            doubling = r"[^aeiou]*[aeiou][^aeiouwxy]"
            regular = [
                b
                for b in regular
                if not (
                    re.fullmatch(doubling, b)
                    and word[len(b) :] in ("ed", "ing", "er", "est", "es")
                    and b[-1] not in "sz"
                )
            ]
            for base in self._irregular.get((word, part), regular):
                found += [sense for sense in self.senses.get(base, []) if sense.part == part and base != word]
        return sorted(found, key=lambda sense: -sense.uses)

    def labels(self, sense: Sense) -> set[str]:
        """The usage labels of a sense, such as obscenity."""
        return {self.synsets[pointer.target].words[0] for pointer in sense.pointers(";u")}
