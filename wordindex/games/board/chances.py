"""The chance of winning from a lead, as `scripts/learn-game` has learnt it from self-play."""

from functools import cache
from math import tanh

from wordindex.bundled import DATA, data_rows


class Chances:
    """For each number of tiles in the bag from one up: what having the turn is worth, and a logistic curve's scale."""

    def __init__(self, rows: list[tuple[float, float]]) -> None:
        self._rows = rows

    def of_winning(self, lead: float, in_bag: int, is_to_move: bool) -> float:
        """From 0 to 100, where a tie is half a win. A lead includes both leaves. With an empty bag, it is final."""
        if not in_bag:
            return as_a_chance(lead)
        turn, scale = self._rows[min(in_bag, len(self._rows)) - 1]
        return 50 + 50 * tanh((lead + (turn if is_to_move else -turn)) / scale / 2)


def as_a_chance(last_lead: float) -> float:
    return 100.0 if last_lead > 0 else 0.0 if last_lead < 0 else 50.0


@cache
def chances_for(tiles: str) -> Chances:
    """Those of a set of tiles. One that has none of its own takes the English ones."""
    name = f"chances/{tiles}.tsv"
    rows = data_rows(name if (DATA / name).is_file() else "chances/en.tsv")
    return Chances([(float(turn), float(scale)) for _, turn, scale in rows])
