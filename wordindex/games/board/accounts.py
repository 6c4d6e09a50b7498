"""Checking a record's arithmetic: each total, and the points for a withdrawn play and for the last racks."""

from collections import Counter
from collections.abc import Iterator

from wordindex.games.board.gcg import OTHER_RACK, OWN_RACK, WITHDRAWN, Adjustment, Record, Recorded
from wordindex.games.board.tiles import TileSet
from wordindex.phrasing import listed


class Accounts:
    """Takes a game's moves in order. `totals` are the players' scores so far, as the record has them."""

    def __init__(self, record: Record, tiles: TileSet) -> None:
        self._tiles, self._sums = tiles, Counter[str]()
        self.totals = dict.fromkeys(record.totals, 0)

    def faults_in(self, move: Recorded) -> list[str]:
        faults = list(self._added(move.player, move.score, move.total, "The total"))
        for each in move.adjustments:
            faults += self._faults_of_points(each, move)
            faults += self._added(each.player, each.points, each.total, f"After ({each.reason}), {each.player}'s total")
        return faults

    def _added(self, player: str, points: int, total: int, name: str) -> Iterator[str]:
        """A total is right if it follows from the last, or from the scores. So one slip is noted once."""
        self._sums[player] += points
        if total not in (self.totals[player] + points, self._sums[player]):
            yield f"{name} should be {self.totals[player] + points}."
        self.totals[player] = total

    def _faults_of_points(self, adjustment: Adjustment, move: Recorded) -> Iterator[str]:
        if adjustment.reason == WITHDRAWN and adjustment.points != -move.score:
            yield f"Withdrawing it takes away {move.score}, not {-adjustment.points}."
        if adjustment.tiles:
            points = self._tiles.points_of(self._tiles.rack(adjustment.tiles))
            is_split = any(each.reason == OWN_RACK for each in move.adjustments)  # one gains it, and the other loses it
            right = -points if adjustment.reason == OWN_RACK else points if is_split else 2 * points
            if adjustment.points != right:
                yield f"The rack {adjustment.tiles} counts {right:+}, not {adjustment.points:+}."


def result_of(record: Record) -> str:
    """Who won, and by what scores; or who leads, if the record stops before the last racks are counted."""
    is_over = any(each.reason in (OTHER_RACK, OWN_RACK) for move in record.moves for each in move.adjustments)
    totals = sorted(record.totals.values(), reverse=True)
    leaders, scores = (
        [name for name, total in record.totals.items() if total == totals[0]],
        " to ".join(map(str, totals)),
    )
    if leaders[1:]:
        return f"{listed(leaders)} {'tied' if is_over else 'are level'}, {scores}."
    return f"{leaders[0]} {'won' if is_over else 'leads'}, {scores}."
