"""Where the slices of a search run: on threads, or on a Dask cluster."""

import os
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from wordindex import engine

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Steps in a slice. Nothing can stop a slice, so it lasts milliseconds here; on a cluster, seconds
# make the cost of sending it negligible. Python takes about 200 times as long over a step.
THREAD_EFFORT, CLUSTER_EFFORT = (2_000_000, 200_000_000) if engine.COMPILED else (10_000, 1_000_000)


class Slice(NamedTuple):
    """What one stretch of one part found."""

    found: int
    finds: "array[int]"
    rest: Any  # where to go on from; None once the part is finished


class Search(Protocol):
    def advance(self, part: range, rest: Any, room: int, effort: int, /) -> Slice:
        """Begin a part, or go on with it. List up to `room` finds; with no room, count them.

        It must leave `rest` as it was, since a cluster runs a slice again if its worker dies.
        """


class Problem(Protocol):
    """A search before its large tables are made, and so cheap to send."""

    def prepared(self, brief: bool, check: Callable[[], None], /) -> Search:
        """For `brief` use it may have smaller tables, but must find the same, and take up where the other left off."""


class Workers(NamedTuple):
    """Somewhere to submit `advance`."""

    executor: "Executor"
    search: Any  # or the cluster's future for it
    slots: int
    effort: int


def advance(search: Search, part: range, rest: Any, room: int, effort: int) -> Slice:
    return search.advance(part, rest, room, effort)


def threads_for(jobs: int | None) -> int:
    """As many as were asked for, within reason; or else one for each core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(jobs or cores, 4 * cores)


@contextmanager
def threads(search: Search, jobs: int | None) -> Iterator[Workers]:
    from concurrent.futures import ThreadPoolExecutor

    slots = threads_for(jobs)
    executor = ThreadPoolExecutor(slots)
    try:
        yield Workers(executor, search, slots, THREAD_EFFORT)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
