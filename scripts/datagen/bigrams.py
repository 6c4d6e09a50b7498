"""How English runs: how much likelier each word, and each kind of word, is after another than anywhere.

The text is WordNet's examples, definitions and phrases. A word's own pairs are discounted, and what that frees
is shared out by kinds (absolute discounting).
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

from datagen.wordnet import WordNet

EDGE = "."  # of a phrase
DISCOUNT = 0.8
FOR_AN_EXAMPLE = 3  # times a definition. People's phrases are more like the examples
MOST_RATIO = 500


def bigram_rows(wordnet: WordNet, kinds: Mapping[str, str], known: set[str]) -> Iterator[tuple[str, float, str]]:
    """A word or a <kind>; the share that it leaves to its kind; and what follows it, each with its ratio."""

    def kind_of(word: str) -> str:
        return EDGE if word == EDGE else kinds.get(word, "noun-s" if word.endswith("s") else "noun")

    pairs, seen, kind_pairs = Counter(), Counter(), Counter()
    for words, weight in _runs(wordnet):
        for one, other in pairwise(words):
            pairs[one, other] += weight
            seen[one, other] += 1
            if EDGE in words and weight > 1:
                kind_pairs[kind_of(one), kind_of(other)] += 1
    yield from _kind_rows(kind_pairs)

    firsts, seconds, kept, total = Counter(), Counter(), defaultdict(list), pairs.total()
    for (one, other), count in pairs.items():
        firsts[one] += count
        seconds[other] += count
    for (one, other), count in sorted(pairs.items()):
        if count > 1 and {one, other} <= known:
            kept[one].append((other, count * (1 - DISCOUNT / seen[one, other]) / firsts[one]))
    for one, shares in kept.items():
        ratios = ((other, min(share * total / seconds[other], MOST_RATIO)) for other, share in shares)
        text = " ".join(f"{other} {ratio:.2g}" for other, ratio in ratios if ratio >= 0.3)
        yield one, round(1 - sum(share for _, share in shares), 2), text


def _kind_rows(pairs: Counter) -> Iterator[tuple[str, float, str]]:
    kinds, total = sorted({kind for pair in pairs for kind in pair}), pairs.total()
    firsts = {kind: sum(pairs[kind, other] for other in kinds) for kind in kinds}
    seconds = {kind: sum(pairs[other, kind] for other in kinds) for kind in kinds}
    for one in kinds:
        expected = {other: firsts[one] * seconds[other] / total for other in kinds}
        ratios = ((other, (pairs[one, other] + 0.3) / (expected[other] + 1)) for other in kinds)
        yield f"<{one}>", 0, " ".join(f"{other} {ratio:.2g}" for other, ratio in ratios)


def _runs(wordnet: WordNet) -> Iterator[tuple[list[str], int]]:
    """Runs of words, each with its weight. Only an example has edges, since a definition begins as no phrase does."""
    for synset in wordnet.synsets.values():
        for example in re.findall(r'"([^"]+)"', synset.gloss):
            yield [EDGE, *re.findall(r"[a-z']+", example.lower()), EDGE], FOR_AN_EXAMPLE
        for clause in re.split(r"[;,:()]", synset.gloss.split('"')[0]):
            yield re.findall(r"[a-z']+", clause.lower()), 1
        for phrase in synset.words:
            if "_" in phrase and phrase.islower():
                yield phrase.split("_"), FOR_AN_EXAMPLE
