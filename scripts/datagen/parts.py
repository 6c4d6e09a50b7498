"""The usual part of speech of each well-known word that is not usually a noun."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from datagen import lines
from datagen.wordnet import WordNet

WELL_KNOWN = 50  # the level up to which a word is likely to be among the first anagrams
_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


def words_by_part(wordnet: WordNet, levels: dict[str, int]) -> Iterator[tuple[str, str]]:
    parts = {word: _usual_part(wordnet, word) for word, level in levels.items() if level <= WELL_KNOWN}
    parts |= {
        word: part
        for part, words in (line.split("\t") for line in lines("function-words.tsv"))
        for word in words.split()
    }
    grouped = defaultdict(list)
    for word, part in sorted(parts.items()):
        grouped[part].append(word)
    return ((part, " ".join(words)) for part, words in grouped.items() if part != "noun")


def _usual_part(wordnet: WordNet, word: str) -> str:
    uses = Counter(n=0)
    for sense in wordnet.senses.get(word) or wordnet.inflected_senses(word):
        uses[sense.part] += sense.uses + 1
    return _NAMES[uses.most_common(1)[0][0]]
