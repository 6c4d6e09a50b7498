"""Simulation: each of the best plays is played out with many draws of the unseen tiles.

All of them meet the same draws, so that luck falls on them alike, and a difference shows sooner.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from math import fsum, sqrt
from operator import sub
from random import Random
from threading import Event
from typing import NamedTuple

from wordindex.engine.boards.game import Customs, Game, Made
from wordindex.errors import BadInput, Cancelled, TimedOut
from wordindex.games.board import Play
from wordindex.games.board.analyser import EVERY, Analyser
from wordindex.games.board.chances import chances_for
from wordindex.games.board.layout import Coordinate
from wordindex.games.board.placing import Placed
from wordindex.games.board.position import Position
from wordindex.games.board.records import EXCHANGE, PASS
from wordindex.games.board.requests import Simulating
from wordindex.games.board.tiles import EMPTY, places_of
from wordindex.hunts.workers import threads_for
from wordindex.query.request import Progress

_FIRST_ROUND, _LONGEST_ROUND, _IN_A_TASK = 25, 2000, 50  # draws
_FEWEST_TO_JUDGE = 100  # draws, before any play is dropped
_HOPELESS = 3  # standard errors behind the leader
_FOR_A_POINT = 0.02  # of equity, in chance of winning: enough to choose among plays that all win, or all lose
_MOST_PLIES = 1000  # which is longer than any game


class Simulated(NamedTuple):
    word: str
    square: str
    score: int
    leave: str
    win: float  # the chance of winning, from 0 to 100
    win_error: float  # its standard error
    equity: float  # the mean gain on the other player, with the worth of both last leaves
    equity_error: float
    iterations: int  # fewer, if it was dropped as hopeless
    offensive: bool = False


class Move(NamedTuple):
    """A play, an exchange or a pass, with its tiles as cells."""

    play: Play
    placed: Placed
    kept: str


class _Trial:
    """One play, and how each draw has turned out for it."""

    def __init__(self, move: Move) -> None:
        self.move, self.wins, self.equities = move, list[float](), list[float]()

    def merits(self) -> list[float]:
        return [win + _FOR_A_POINT * equity for win, equity in zip(self.wins, self.equities, strict=True)]


class Simulation:
    def __init__(self, analyser: Analyser, position: Position, request: Simulating) -> None:
        if analyser.in_bag(position) == EVERY:
            raise BadInput("This alphabet has no bag of tiles to draw from. Give its tiles their counts.")
        self._analyser, self._position, self._request = analyser, position, request
        self._chances, self._plies = chances_for(analyser.tiles.name), min(request.plies, _MOST_PLIES)
        self._customs = customs_of(analyser)
        hidden = "".join((Counter(analyser.unseen(position)) - Counter(position.other_rack)).elements())
        racks = places_of(position.rack), places_of(position.other_rack)
        self._start = position.cells, *racks, places_of(hidden), position.scoreless
        self.stop: BaseException | None = None  # what cut it short

    def candidates(self) -> list[Move]:
        """The best plays by equity; or a pass, if there is nothing else."""
        analyser, position, ranks = self._analyser, self._position, range(min(self._request.candidates, EVERY))
        plays, as_cells = (
            analyser.plays(position, True, ranks, self._request.budget.check, records)
            for records in (analyser.records, analyser.records_of_cells)
        )
        moves = [Move(play, _placed(own, position), own.leave) for play, own in zip(plays, as_cells, strict=True)]
        return moves or [Move(Play("", PASS, 0, analyser.tiles.written(position.rack), 0), {}, position.rack)]

    def ranked(self, moves: Sequence[Move], progress: Progress | None = None) -> list[Simulated]:
        """The best first. At the deadline or an interruption it gives what it has, and sets `stop`."""
        trials = [_Trial(move) for move in moves]
        try:
            with closing(self._rounds(trials)) as rounds:
                for done in rounds:
                    if progress:
                        progress("Simulating", done, self._request.iterations)
        except (TimedOut, KeyboardInterrupt) as stop:
            if not trials[0].wins:
                raise
            self.stop = stop
        best = max(trials, key=lambda trial: (len(trial.wins), fsum(trial.merits())))
        return sorted((_result(trial, best) for trial in trials), key=lambda each: (-each.win, -each.equity))

    def _rounds(self, trials: list[_Trial]) -> Generator[int, None, None]:
        """Give more draws to the plays that may yet be best, and say after each round how many they have had."""
        request, random, done, leaving = self._request, Random(str(self._request.seed)), 0, Event()

        def check() -> None:
            request.budget.check()
            if leaving.is_set():
                raise Cancelled("The simulation was left.")

        executor = ThreadPoolExecutor(threads_for(1 if request.is_remote else request.jobs))
        try:
            while done < request.iterations:
                size = min(max(done // 2, _FIRST_ROUND), _LONGEST_ROUND, request.iterations - done)
                seeds = array("Q", [random.getrandbits(64) for _ in range(size)])
                parts = [seeds[start : start + _IN_A_TASK] for start in range(0, size, _IN_A_TASK)]
                tasks = [
                    [executor.submit(self._played_out, each.move, part, check) for part in parts] for each in trials
                ]
                outcomes = [[outcome for task in its_tasks for outcome in task.result()] for its_tasks in tasks]
                for trial, its_outcomes in zip(trials, outcomes, strict=True):
                    self._note(trial, its_outcomes)
                done += size
                trials = _hopeful(trials) if done >= _FEWEST_TO_JUDGE else trials
                yield done
        finally:
            leaving.set()
            executor.shutdown(cancel_futures=True)

    def _played_out(self, move: Move, seeds: "array[int]", check: Callable[[], None]) -> list[tuple[int, int]]:
        check()
        game = Game(self._analyser.table, self._customs, self._start, check)
        return game.play_out(opening_of(self._analyser, self._position, move), self._plies, seeds)

    def _note(self, trial: _Trial, outcomes: list[tuple[int, int]]) -> None:
        lead, is_to_move, of_winning = self._position.lead, self._plies % 2 == 1, self._chances.of_winning
        trial.equities += [gain / 100 for gain, _ in outcomes]
        trial.wins += [of_winning(lead + gain / 100, in_bag, is_to_move) for gain, in_bag in outcomes]


def customs_of(analyser: Analyser) -> Customs:
    return Customs(analyser.worth, analyser.endgame_worth, analyser.for_an_exchange, analyser.rules.most_scoreless)


def opening_of(analyser: Analyser, position: Position, move: Move) -> Made:
    """A move as the engine takes it."""
    tiles = [(analyser.number_of(square), ord(cell)) for square, cell in move.placed.items()]
    return tiles, int(any(square.down for square in move.placed)), _used(position.rack, move.kept), move.play.score


def _placed(as_cells: Play, position: Position) -> Placed:
    if as_cells.square == EXCHANGE:
        return {}
    squares = map(Coordinate.named(as_cells.square).after, range(len(as_cells.word)))
    return {square: cell for square, cell in zip(squares, as_cells.word, strict=True) if position.at(square) == EMPTY}


def _used(rack: str, kept: str) -> int:
    """A bit for each of a sorted rack's tiles that is not kept."""
    return sum(1 << place for place, tile in enumerate(rack) if rack[place:].count(tile) > kept.count(tile))


def _hopeful(trials: list[_Trial]) -> list[_Trial]:
    merits = [trial.merits() for trial in trials]
    leader = max(merits, key=fsum)
    behind = [_mean_and_error(list(map(sub, leader, own))) for own in merits]
    return [trial for trial, (mean, error) in zip(trials, behind, strict=True) if mean <= _HOPELESS * error]


def _result(trial: _Trial, best: _Trial) -> Simulated:
    win, win_error = _estimate(trial.wins, best.wins)
    if len(trial.wins) < len(best.wins):  # it was shown to be worse, by more draws than it has had
        win = min(win, _mean_and_error(best.wins)[0])
    equity, equity_error = _estimate(trial.equities, best.equities)
    play, win = trial.move.play, min(max(win, 0.0), 100.0)
    figures = round(win, 1), round(win_error, 1), round(equity, 1), round(equity_error, 1)
    return Simulated(*play[:4], *figures, len(trial.wins), play.offensive)


def _estimate(own: list[float], best: list[float]) -> tuple[float, float]:
    """A mean and its error. One that was dropped is set against the best, on the draws that both met."""
    if len(own) == len(best):
        return _mean_and_error(own)
    (mean, error), (gap, gap_error) = _mean_and_error(best), _mean_and_error(list(map(sub, own, best)))
    return mean + gap, sqrt(error**2 + gap_error**2)


def _mean_and_error(values: list[float]) -> tuple[float, float]:
    mean = fsum(values) / len(values)
    return mean, sqrt(fsum((value - mean) ** 2 for value in values) / max(len(values) - 1, 1) / len(values))
