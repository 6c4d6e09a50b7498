"""A search split into independent parts, run side by side, with their finds given in order."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from time import perf_counter

from wordindex.budget import Budget
from wordindex.options import SquareOptions
from wordindex.queries.square import workers
from wordindex.queries.square.tries import Problem
from wordindex.queries.square.workers import Slice, Task, Workers

# Loading the compiled kernel takes about half a second, so a search first gets this long as Python.
_PYTHON_SECONDS = 0.2
_PYTHON_SECONDS_ONCE_LOADED = 0.003
_MOST_HELD = 100_000  # squares found by parts that are not yet next in order
_POLL_SECONDS = 0.02


def slices(
    problem: Problem,
    parts: Sequence[range],
    listing: bool,
    large: bool,
    options: SquareOptions,
    budget: Budget,
) -> Iterator[Slice]:
    """Every slice of each part in turn. A search known to be `large` is compiled from the start."""
    tasks = (workers.begin(problem, part) for part in parts)
    task = next(tasks, None)
    address = options.get("scheduler")
    allowance = 0 if large or address else _PYTHON_SECONDS_ONCE_LOADED if workers.is_compiled() else _PYTHON_SECONDS
    while task and allowance > 0:
        budget.check()
        began = perf_counter()
        done = workers.run_python(problem.tables, task, listing)
        allowance -= perf_counter() - began
        yield done
        task = done.rest or next(tasks, None)
    if task:
        budget.check()
        with workers.cluster(problem, address) if address else workers.threads(problem, options.get("jobs")) as pool:
            yield from _side_by_side(pool, chain([task], tasks), listing, budget)


class _Part:
    def __init__(self, task: Task) -> None:
        self.waiting: Task | None = task  # its next slice, unless that is running or there is none
        self.done: deque[Slice] = deque()


def _side_by_side(pool: Workers, tasks: Iterator[Task], listing: bool, budget: Budget) -> Iterator[Slice]:
    from concurrent.futures import FIRST_COMPLETED, Future, wait

    parts: deque[_Part] = deque()
    running: dict[Future[Slice], _Part] = {}
    held = 0

    def start(part: _Part) -> None:
        if part.waiting:
            running[pool.executor.submit(workers.run_compiled, pool.tables, part.waiting, listing, pool.effort)] = part
            part.waiting = None

    while True:
        # Later parts pause while much is held, so memory does not grow with what is found.
        for part in parts if held < _MOST_HELD else list(parts)[:1]:
            start(part)
        while held < _MOST_HELD and len(running) < 2 * pool.slots and (task := next(tasks, None)):
            parts.append(_Part(task))
            start(parts[-1])
        if not parts:
            return
        budget.check()
        for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
            part, done = running.pop(future), future.result()
            part.done.append(done)
            part.waiting = done.rest
            held += done.found * listing
        while parts and parts[0].done:
            done = parts[0].done.popleft()
            held -= done.found * listing
            if done.rest is None:
                parts.popleft()
            yield done
