"""The pairs of words that make fair puzzles: a ladder of familiar words between them is as short as any."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordindex.engine.ladders.survey import STARTS, Survey
from wordindex.games.ladder.setting.puzzle import Maker, difficulty
from wordindex.games.ladder.setting.requests import Difficulty


class Pairing(NamedTuple):
    end: int
    steps: int
    only_one: bool  # whether one ladder alone is that short
    tier: int  # the first that has such a ladder

    def difficulty(self, start: str, end: str) -> Difficulty:
        return difficulty(start, end, self.steps, self.only_one, self.tier)


def survey(maker: Maker, starts: Sequence[int], steps: range) -> Iterator[tuple[int, list[Pairing]]]:
    """Each of some words of one length, in order, with the words that are so many steps on from it."""
    for place in range(0, len(starts), STARTS):
        some, length = starts[place : place + STARTS], maker.fit.words.length(starts[0])
        whole, *tiers = (maker.course(each, length, steps.stop).graph for each in (maker.whole, *maker.tiers))
        search = Survey(whole, tiers, [start - whole.first for start in some], maker.budget.check)
        found: dict[int, list[Pairing]] = {start: [] for start in some}
        for taken in range(1, steps.stop):
            if not search.step():
                break
            for start, end, only_one, tier in search.pairs() if taken in steps else ():
                found[whole.first + start].append(Pairing(whole.first + end, taken, only_one, tier))
        yield from found.items()
