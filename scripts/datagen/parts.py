"""The kind of each well-known word that is not usually a noun: its usual part of speech, with its ending.

A little word, such as the or of, is a kind of its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from datagen import lines
from datagen.wordnet import WordNet

WELL_KNOWN = 50  # the level up to which a word is likely to be among the first anagrams
_SHARED = ("adjective", "number", "and")  # the rows of function-words.tsv whose words are all of one kind
_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


def kinds_of(wordnet: WordNet, levels: dict[str, int]) -> dict[str, str]:
    kinds = {word: _usual_kind(wordnet, word) for word, level in levels.items() if level <= WELL_KNOWN}
    for part, words in (line.split("\t") for line in lines("function-words.tsv")):
        kinds |= {word: part if part in _SHARED else word for word in words.split()}
    return kinds


def rows(kinds: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A word that is not listed is a noun, which is plural if it ends in s."""
    grouped = defaultdict(list)
    for word, kind in sorted(kinds.items()):
        if kind != ("noun-s" if word.endswith("s") else "noun"):
            grouped[kind].append(word)
    return ((kind, " ".join(words)) for kind, words in grouped.items())


def _usual_kind(wordnet: WordNet, word: str) -> str:
    uses = Counter(noun=0)
    for sense in wordnet.senses.get(word, ()):
        uses[_NAMES[sense.part]] += sense.uses + 1
    ending = next((each for each in ("s", "ing") if word.endswith(each)), "ed")
    for sense in wordnet.inflected_senses(word):
        name = {"n": "noun-s", "v": f"verb-{ending}"}.get(sense.part, _NAMES[sense.part])
        uses[name] += (sense.uses + 1) / 3  # a form has only some of its word's uses
    return uses.most_common(1)[0][0]
