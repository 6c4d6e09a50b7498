"""A search split into independent parts, run side by side, with their finds given in order."""

from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from wordindex.hunts import workers
from wordindex.hunts.request import HuntRequest
from wordindex.hunts.workers import Problem, Slice, Workers

FINDS_A_SLICE = 20_000
# A search begins on the caller's thread, in short slices, since most end or are dropped before threads would pay.
OPENING_SLICES, _OPENING_SHARE = 64, 100  # each has this fraction of a thread's effort, and of its room
MOST_HELD = 100_000  # finds of parts that are not yet next in order
_POLL_SECONDS = 0.02


class _Part:
    def __init__(self, part: range) -> None:
        self.part = part
        self.rest: Any = None
        self.is_waiting = True  # for its next slice to be started
        self.done: deque[Slice] = deque()


class Hunt:
    def __init__(
        self, problem: Problem, parts: Sequence[range], listing: bool, label: str, request: HuntRequest
    ) -> None:
        self._problem, self._parts, self._label, self._request = problem, parts, label, request
        self._room = FINDS_A_SLICE if listing else 0

    def slices(self, finished: int = 0) -> Iterator[Slice]:
        """Every slice of each part in turn, after those that are finished already."""
        self._report(finished)
        for done in self._run(deque(map(_Part, self._parts[finished:]))):
            finished += done.rest is None
            self._report(finished)
            yield done

    def recorded_slices(
        self, path: Path, index: str, query: str, shape: tuple[int, int], notes: list[str]
    ) -> Iterator[Slice]:
        """What a checkpoint holds, and then the rest as it is found and added to that.

        `shape` is how many numbers make a find, and how many there are to choose from.
        """
        from wordindex.hunts import checkpoint

        def is_sound(part: int, count: int, finds: Sequence[int]) -> bool:
            is_listed = len(finds) == (count * shape[0] if self._room else 0)
            return part < len(self._parts) and count >= 0 and is_listed and all(0 <= find < shape[1] for find in finds)

        with checkpoint.opened(path, index, query, is_sound) as record:
            if record.parts:
                notes.append(f"Resumed after {record.parts:,} of {len(self._parts):,} parts.")
            yield from (Slice(count, finds, None) for count, finds in record.replay())
            for done in self.slices(record.parts):
                record.record(done.rest is None, done.found, done.finds)
                yield done

    def _report(self, finished: int) -> None:
        if self._request.progress:
            self._request.progress(self._label, finished, len(self._parts))

    def _run(self, parts: deque[_Part]) -> Iterator[Slice]:
        request = self._request
        if parts and request.scheduler:
            from wordindex.hunts.cluster import cluster

            with cluster(self._problem, request.scheduler) as pool:
                yield from self._side_by_side(pool, parts)
        elif parts:
            yield from self._opening(self._problem.prepared(True, request.budget.check), parts)
            if parts:
                jobs = 1 if request.is_remote else request.jobs
                with workers.threads(self._problem.prepared(False, request.budget.check), jobs) as pool:
                    yield from self._side_by_side(pool, parts)

    def _opening(self, search: workers.Search, parts: deque[_Part]) -> Iterator[Slice]:
        room, effort = -(-self._room // _OPENING_SHARE), workers.THREAD_EFFORT // _OPENING_SHARE + 1
        left = OPENING_SLICES
        while parts and left:
            self._request.budget.check()
            done = search.advance(parts[0].part, parts[0].rest, room, effort)
            parts[0].rest, left = done.rest, left - 1
            if done.rest is None:
                parts.popleft()
            yield done

    def _side_by_side(self, pool: Workers, unstarted: deque[_Part]) -> Iterator[Slice]:
        from concurrent.futures import FIRST_COMPLETED, Future, wait

        parts: deque[_Part] = deque()
        running: dict[Future[Slice], _Part] = {}
        held, listing = 0, self._room > 0

        def start(part: _Part) -> None:
            if part.is_waiting:
                future = pool.executor.submit(
                    workers.advance, pool.search, part.part, part.rest, self._room, pool.effort
                )
                running[future], part.is_waiting = part, False

        while parts or unstarted:
            # Later parts pause while much is held, so memory does not grow with what is found.
            for part in parts if held < MOST_HELD else list(parts)[:1]:
                start(part)
            while held < MOST_HELD and len(running) < 2 * pool.slots and unstarted:
                parts.append(unstarted.popleft())
                start(parts[-1])
            self._request.budget.check()
            for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                part, done = running.pop(future), future.result()
                part.done.append(done)
                part.rest, part.is_waiting = done.rest, done.rest is not None
                held += done.found if listing else 0
            while parts and parts[0].done:
                done = parts[0].done.popleft()
                held -= done.found if listing else 0
                if done.rest is None:
                    parts.popleft()
                yield done
