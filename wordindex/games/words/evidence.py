"""What counts for a word as the answer to a clue, and how much."""

from operator import mul
from typing import NamedTuple


class OfASense(NamedTuple):
    matched: float = 0  # the BM25 of the clue against its definition, synonyms and related words, in sevens
    near_the_whole: float = 0  # by WordNet's links, from 0 to 1
    near_the_head: float = 0
    near_a_part: float = 0
    matched_and_near: float = 0  # a kind of what the clue's head is, whose definition has the clue's words
    lateness: float = 0  # the logarithm of its place among its word's senses
    other_part: float = 0  # of speech than the clue's
    is_a_namesake: float = 0  # a name that is spelt as an ordinary word is, whose frequency it borrows


class OfAWord(NamedTuple):
    frequency: float = 0  # on the Zipf scale, up to where words are mostly glue
    is_glue: float = 0
    is_usual: float = 0  # in crosswords
    associated: float = 0  # the weight of the clue's words that it is usually clued by, in sevens
    share_associated: float = 0
    named: float = 0  # as an abbreviation or an everyday kind of the whole clue
    named_by_the_head: float = 0
    mentioned: float = 0  # in the definition of one of the clue's best senses
    fills_the_gap: float = 0
    has_a_sense: float = 0  # with any evidence
    is_unfit: float = 0
    is_in_the_clue: float = 0


class OfALeader(NamedTuple):
    """This takes longer to find, so is found only for the best words."""

    agrees: float = 0  # in having the ending that the clue's head has
    disagrees: float = 0
    base_is_in_the_clue: float = 0
    is_shortened_too: float = 0  # an abbreviation, for a clue that asks for one
    is_shortened_alone: float = 0


class OfTheModel(NamedTuple):
    """How like the clue a sentence model finds these, from 0 to 1."""

    word: float = 0
    description: float = 0


# `scripts/learn-clues` fits these, and docs/performance.md says on what.
FOR_A_SENSE = OfASense(
    matched=1.61,
    near_the_whole=6.1,
    near_the_head=1.44,
    near_a_part=0.61,
    matched_and_near=0.61,
    lateness=-0.39,
    other_part=-0.76,
    is_a_namesake=-0.42,
)
FOR_A_WORD = OfAWord(
    frequency=0.49,
    is_glue=-1.41,
    is_usual=0.32,
    associated=3.18,
    share_associated=3.54,
    named=6.24,
    named_by_the_head=1.18,
    mentioned=0.94,
    fills_the_gap=2.57,
    has_a_sense=1.61,
    is_unfit=-1.54,
    is_in_the_clue=-8.0,
)
FOR_A_LEADER = OfALeader(
    agrees=0.66, disagrees=-1.0, base_is_in_the_clue=-6.0, is_shortened_too=1.43, is_shortened_alone=-0.81
)
FOR_THE_MODEL = OfTheModel(word=8.28, description=7.49)
BESIDE_THE_MODEL = 0.85  # times the rest of a word's merit


def merit(evidence: tuple[float, ...], weights: tuple[float, ...]) -> float:
    return float(sum(map(mul, evidence, weights)))
