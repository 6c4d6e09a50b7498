"""Solving an endgame: its value and line of best play, or the value of each first play."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from wordindex.engine.boards.endgame import Endgame as Solver
from wordindex.errors import BadInput, TimedOut
from wordindex.games.board import Play
from wordindex.games.board.analyser import Analyser, require_rack
from wordindex.games.board.position import Position
from wordindex.games.board.records import PASS
from wordindex.query.budget import Budget
from wordindex.query.request import Progress
from wordindex.query.results import Listed

NOT_PROVEN = "The endgame is too deep to prove in passing, so some values are estimates. `endgame` looks further."

_GRACE = 2  # seconds for the first line, however short the deadline
_EFFORT = 500  # the checks that advice may take, which is about a second. Unlike a deadline, it always gives one answer


class EndgamePlay(NamedTuple):
    word: str  # empty for a pass
    square: str  # or "pass"
    score: int
    leave: str
    offensive: bool = False


class Endgame(NamedTuple):
    value: int  # what the player to move gains on the other, from here to the end
    exact: bool  # whether that is proven
    plays: tuple[EndgamePlay, ...]  # by each player in turn
    rack: str
    other_rack: str
    spread: int | None = None  # the mover's lead at the end, if the position has the scores


class _OutOfEffortError(Exception):
    pass


class _Effort:
    """A check that also stops a search after so much work, once it `has_an_answer`."""

    def __init__(self, check: Callable[[], None]) -> None:
        self._check, self._left, self.has_an_answer = check, _EFFORT, False

    def __call__(self) -> None:
        self._check()
        self._left -= 1
        if self._left < 0 and self.has_an_answer:
            raise _OutOfEffortError


def other_rack(analyser: Analyser, position: Position) -> str | None:
    """The other player's tiles if the bag is empty, and they can be told. They are the unseen ones, as a rule."""
    unseen, given = analyser.unseen(position), position.other_rack
    if len(position.rack) < position.held:
        return None
    if 0 < len(unseen) <= analyser.rack_size and not Counter(given) - Counter(unseen):
        return unseen
    is_composed = len(unseen) <= analyser.rack_size or len(position.rack) < analyser.rack_size
    return given if given and is_composed else None


def solved(analyser: Analyser, position: Position, budget: Budget, progress: Progress | None) -> Endgame:
    """Search until the value is proven; or, at the deadline or an interruption, give the best line so far."""
    lines: list[Endgame] = []
    grace, most = Budget(_GRACE), 2 * len(position.rack) + 2

    def check() -> None:
        if lines or grace.is_spent():
            budget.check()
        if lines and progress:
            progress(f"Best so far: {named(lines[-1].plays[0])}, {lines[-1].value:+}", min(len(lines), most - 1), most)

    try:
        for line in _lines(analyser, position, check):
            lines.append(line)
    except (TimedOut, KeyboardInterrupt):
        if not lines:
            raise
    return lines[-1]


def advised(analyser: Analyser, position: Position, check: Callable[[], None]) -> Endgame:
    """The best line that a moderate effort finds."""
    effort, lines = _Effort(check), []
    with suppress(_OutOfEffortError):
        for line in _lines(analyser, position, effort):
            lines.append(line)
            effort.has_an_answer = True
    return lines[-1]


def valued_plays(analyser: Analyser, position: Position, check: Callable[[], None]) -> Listed[Play]:
    """Every first play with its value as its equity, the best first. A pass is listed only if it beats some play."""
    best = advised(analyser, position, check)
    effort = _Effort(check)
    solver = _solver(analyser, position, effort)
    solver.solve(0)
    plays = [EndgamePlay(*analyser.records.turn(solver.plays, n, solver.mover)) for n in range(solver.plays.count)]
    values, unproven = {}, dict.fromkeys(range(len(plays)))
    with suppress(_OutOfEffortError):
        for depth in count(1):
            for number in list(unproven):
                values[number] = solver.value_of(number, depth)
                if solver.is_proven:
                    del unproven[number]
            effort.has_an_answer = True
            if not unproven:
                break
    values[plays.index(best.plays[0])] = best.value
    valued = [
        Play(*play[:4], float(min(values[n], best.value) if n in unproven else values[n]), play.offensive)
        for n, play in enumerate(plays)
    ]
    valued.sort(key=lambda play: (-play.equity, play[:2] != best.plays[0][:2], -play.score))
    listed = Listed(play for play in valued if play.square != PASS or (play is valued[0] and valued[1:]))
    listed.notes = [*analyser.notes, NOT_PROVEN] if unproven else analyser.notes
    return listed


def named(play: EndgamePlay | Play) -> str:
    return f"{play.square} {play.word}".strip()


def _lines(analyser: Analyser, position: Position, check: Callable[[], None]) -> Iterator[Endgame]:
    """A line to the end of the game for each depth of search, of which the last is proven."""
    solver, written = _solver(analyser, position, check), analyser.tiles.written
    racks = written(position.rack), written(other_rack(analyser, position) or "")
    for depth in count():
        solver.restart()
        solver.solve(depth)
        is_exact, plays, value = solver.is_proven, list[EndgamePlay](), 0
        while True:
            plays.append(EndgamePlay(*analyser.records.turn(solver.plays, solver.best, solver.mover)))
            value += solver.advance() * (1 if len(plays) % 2 else -1)
            if solver.has_ended:
                break
            for deeper in count(max(depth - len(plays), 0)):
                solver.solve(deeper)
                if solver.is_proven or not is_exact:
                    break
        yield Endgame(value, is_exact, tuple(plays), *racks, position.lead + value if position.scores else None)
        if is_exact:
            return


def _solver(analyser: Analyser, position: Position, check: Callable[[], None]) -> Solver:
    require_rack(position)
    if len(position.rack) < position.held:
        raise BadInput(f"The player holds {position.held} tiles, but the rack has {len(position.rack)}. Give them all.")
    if not (other := other_rack(analyser, position)):
        unseen = len(analyser.unseen(position))
        raise BadInput(
            f"{unseen} tiles are unseen, so the bag is not empty. Use `simulate`, or check that no tile is missing."
            if unseen
            else "No tile is unseen, so the game is over. Give an earlier position, or one with both racks."
        )
    hands = analyser.hand(position.rack, position), analyser.hand(other, position)
    is_last_pass = position.scoreless + 1 >= analyser.rules.most_scoreless
    return Solver(analyser.table, position.cells, hands, is_last_pass, check)
