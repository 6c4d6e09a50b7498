"""Phrases in the order that a person would want them: of well-known words, that run as English does.

The engine gives sets of words by the product of their frequencies. A few hundred are held at a time, each in its best
order, and the one that reads best goes first.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from wordindex.engine.anagrams.likeliest import Costed, Likeliest
from wordindex.engine.anagrams.splits import Packing
from wordindex.frequency import zipf_of
from wordindex.games.words.anagram import Anagram
from wordindex.games.words.anagram.wording import Wording, Words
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
_UNFIT, _OFFENSIVE = 100_000, 2_000_000
_FOR_FLUENCY = 1000  # for each step of Zipf by which a phrase's order makes it likelier
_HELD, _MOST_AHEAD = 400, 5_000  # phrases; and sets of words, where few of those have the shape that is wanted
_LONG = 22  # letters. Each two more make a phrase much slower to find, so half as many are held


class Wanted(NamedTuple):
    """`orders` gives those orders of some words that have the answer's shape, if it has one."""

    text: str
    included: Sequence[int]
    orders: Callable[[Words], Iterable[Words]] | None


def likeliest(
    lexicon: Lexicon, letters: str, words: Sequence[int], most: int, wanted: Wanted, budget: Budget
) -> Iterator[Anagram]:
    """The phrases of up to so many of some words, each with those included.

    After the others come those that are mostly the text itself, but before any that are offensive.
    """
    wording, own = Wording(lexicon), _own_words(lexicon, wanted.text)
    held, later, ahead = list[tuple[float, int, Words]](), list[Words](), 0

    room = _HELD >> max(len(letters) - _LONG, 0) // 2 if wording.applies else 0

    def as_anagram(phrase: Words) -> Anagram:
        return Anagram(tuple(map(lexicon.records.spelling, phrase)))

    def emptied() -> Iterator[Anagram]:
        yield from (as_anagram(heappop(held)[2]) for _ in range(len(held)))
        yield from map(as_anagram, later)
        later.clear()

    is_offensive = False
    for number, (cost, chosen) in zip(count(), _by_cost(lexicon, letters, words, most, budget)):
        if cost >= _OFFENSIVE and not is_offensive:
            is_offensive = True
            yield from emptied()
        every = wording.by_rarity([*wanted.included, *chosen])
        phrase = (
            max(wanted.orders(every), key=wording.fluency, default=None) if wanted.orders else wording.best_order(every)
        )
        keys, ahead = [lexicon.words.key(word) for word in chosen], ahead + 1
        if phrase and 2 * sum(len(key) for key in keys if key in own) > len(letters):
            later.append(phrase)
        elif phrase:
            heappush(held, (cost - _FOR_FLUENCY * wording.fluency(phrase), number, phrase))
        if held and (len(held) > room or ahead > _MOST_AHEAD):
            ahead -= _MOST_AHEAD // _HELD if ahead > _MOST_AHEAD else 1
            yield as_anagram(heappop(held)[2])
    yield from emptied()


def _by_cost(
    lexicon: Lexicon, letters: str, words: Sequence[int], most: int, budget: Budget
) -> Iterator[tuple[int, list[int]]]:
    """Each set of words that has the letters, with its cost, the cheapest first."""
    keys = {word: lexicon.words.key(word) for word in budget.paced(words)}
    packing = Packing(Counter(letters), list(keys.values()))
    packed, whole = {word: packing.pack(keys[word]) for word in budget.paced(words)}, packing.pack(letters)
    if most <= 2:  # few words then have a partner, and looking for that is quicker than searching
        partners = {0, *packed.values()}
        words = [word for word in words if whole - packed[word] in partners]
    by_rarity = Memo(_cost_of_rarity)

    def cost(word: int) -> int:
        total = by_rarity[lexicon.words.rarity(word)]
        if lexicon.words.flags(word) & UNFIT:
            total += _OFFENSIVE if lexicon.words.flags(word) & OFFENSIVE else _UNFIT
        return total

    costs = list(map(cost, budget.paced(words)))
    costed = Costed([keys[word] for word in words], costs, Counter(letters))
    limbs = packing.limbs_of([*map(packed.__getitem__, words), whole, packing.spares])
    for band in iter(Likeliest(costed, limbs, most, budget.check).band, None):
        for _, places in band:
            budget.check()
            yield sum(costs[place] for place in places), [words[place] for place in places]


def _own_words(lexicon: Lexicon, text: str) -> set[str]:
    """The text's words, and their longer beginnings and ends: school and master are no anagram of schoolmaster."""
    words = re.findall(r"[^\s,.;:!?&/-]+", lexicon.alphabet.fold(text))
    cuts = ((word, size) for word in words for size in range(_SHORTEST_PIECE, len(word)))
    return {
        *words,
        *(word + "s" for word in words),
        "".join(words),
        *(piece for word, size in cuts for piece in (word[:size], word[-size:])),
    }


def _cost_of_rarity(rarity: float) -> int:
    zipf = zipf_of(rarity)
    return _ANY_WORD - round(1000 * (zipf - _GLUE_DISCOUNT * max(zipf - _GLUE, 0)))
