"""The sets of words that a fill is tried from in turn, the best first."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise, takewhile

from wordindex.engine.arrays import Mask
from wordindex.lexicon.classroom import CLASSROOM_LENGTHS, OLDER
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import VOCAB_RARITY

Tier = Mapping[int, Mask]  # by length


def better_tiers(lexicon: Lexicon, lengths: Collection[int]) -> list[Tier]:
    """Those to try before the whole lexicon. One that lacks no word of the next is left out."""
    found = [*_better(lexicon, lengths), lexicon.allowed]
    return [one for one, wider in pairwise(found) if any(wider[n] - one[n] for n in lengths)]


def _better(lexicon: Lexicon, lengths: Collection[int]) -> Iterator[Tier]:
    """Classroom words have written clues; but a crossword list's own ratings say more of what its setter likes."""
    if not lexicon.ranked:
        return
    if lexicon.library.classroom.applies and not lexicon.rated:
        short, long = lexicon.rescoped(classroom=OLDER), lexicon.rescoped(vocab="basic")
        yield {length: (short if length in CLASSROOM_LENGTHS else long).allowed[length] for length in lengths}
    for vocab in takewhile(lexicon.scope.vocab.__ne__, VOCAB_RARITY):
        yield lexicon.rescoped(vocab=vocab).allowed
