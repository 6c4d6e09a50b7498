"""Phrases in the order that a person would want them: the product of their words' frequencies, highest first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from wordindex.engine.anagrams.likeliest import Costed, Likeliest
from wordindex.engine.anagrams.splits import Packing
from wordindex.frequency import zipf_of
from wordindex.games.words.anagram import Anagram
from wordindex.games.words.anagram.wording import Wording
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.query.budget import Budget
from wordindex.store.format import OFFENSIVE, UNFIT

# In thousandths of a step of Zipf. A word as frequent as can be would cost _ANY_WORD less 9,000.
_ANY_WORD = 9_000
# Words more frequent than this are mostly glue, such as "to", and seldom make a phrase of their own accord.
_GLUE, _GLUE_DISCOUNT = 5.5, 0.5
_SHORTEST_PIECE = 4
# Each of these is more than parts any two phrases of a name, or than those before it add up to.
_UNFIT, _TEXTS_OWN, _OFFENSIVE = 100_000, 400_000, 2_000_000


def likeliest(
    lexicon: Lexicon, letters: str, words: Sequence[int], most: int, included: Sequence[int], text: str, budget: Budget
) -> Iterator[Anagram]:
    """The phrases of up to so many of some words, each with those included. The text's own words come last."""
    keys = {word: lexicon.words.key(word) for word in budget.paced(words)}
    packing = Packing(Counter(letters), list(keys.values()))
    packed, whole = {word: packing.pack(keys[word]) for word in budget.paced(words)}, packing.pack(letters)
    if most <= 2:  # few words then have a partner, and looking for that is quicker than searching
        partners = {0, *packed.values()}
        words = [word for word in words if whole - packed[word] in partners]
    by_rarity, own = Memo(_cost_of_rarity), _own_words(lexicon, text)

    def cost(word: int) -> int:
        total = by_rarity[lexicon.words.rarity(word)]
        if lexicon.words.flags(word) & UNFIT:
            total += _OFFENSIVE if lexicon.words.flags(word) & OFFENSIVE else _UNFIT
        return total + _TEXTS_OWN if keys[word] in own else total

    costed = Costed([keys[word] for word in words], list(map(cost, budget.paced(words))), Counter(letters))
    limbs = packing.limbs_of([*map(packed.__getitem__, words), whole, packing.spares])
    search, wording = Likeliest(costed, limbs, most, budget.check), Wording(lexicon)
    for band in iter(search.band, None):
        for _, places in band:
            budget.check()
            yield Anagram(wording.arranged([*included, *(words[place] for place in places)]))


def _own_words(lexicon: Lexicon, text: str) -> set[str]:
    """The text's words, and their longer beginnings and ends: school and master are no anagram of schoolmaster."""
    words = re.findall(r"[^\s,.;:!?&/-]+", lexicon.alphabet.fold(text))
    cuts = ((word, size) for word in words for size in range(_SHORTEST_PIECE, len(word)))
    return {*words, "".join(words), *(piece for word, size in cuts for piece in (word[:size], word[-size:]))}


def _cost_of_rarity(rarity: float) -> int:
    zipf = zipf_of(rarity)
    return _ANY_WORD - round(1000 * (zipf - _GLUE_DISCOUNT * max(zipf - _GLUE, 0)))
