"""The sets of words that a fill is tried from in turn, the best first."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from wordindex.engine.arrays import Mask
from wordindex.games.crossword.costs import WORST
from wordindex.lexicon.classroom import CLASSROOM_LENGTHS, OLDER
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.store.format import VOCAB_RARITY

_PERCENTAGES = (0, 25, 50, 75, 90)  # of a crossword list's entries, which are rated higher than a tier's worst


class Tier(NamedTuple):
    """The words of some masks that cost no more than so much."""

    masks: Mapping[int, Mask]  # by length
    most_cost: float = WORST


def better_tiers(lexicon: Lexicon) -> Iterator[Tier]:
    """Those to try before the whole lexicon.

    Classroom words have written clues; but a crossword list's own ratings say more of what its setter likes.
    """
    if lexicon.rated:
        yield from (Tier(lexicon.allowed, percentage) for percentage in _PERCENTAGES)
    elif lexicon.ranked:
        if lexicon.library.classroom.applies:
            short, long = lexicon.rescoped(classroom=OLDER), lexicon.rescoped(vocab="basic")
            yield Tier(Memo(lambda length: (short if length in CLASSROOM_LENGTHS else long).allowed[length]))
        for vocab in takewhile(lexicon.scope.vocab.__ne__, VOCAB_RARITY):
            yield Tier(lexicon.rescoped(vocab=vocab).allowed)
