"""Where the slices of a search run: on threads, or on a Dask cluster."""

import os
import warnings
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from wordindex import engine
from wordindex.errors import BadInput, WordIndexError
from wordindex.messages import Named

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Steps in a slice. Nothing can stop a slice, so it lasts milliseconds here; on a cluster, seconds
# make the cost of sending it negligible. Python takes about 200 times as long over a step.
THREAD_EFFORT, CLUSTER_EFFORT = (2_000_000, 200_000_000) if engine.COMPILED else (10_000, 1_000_000)
_CONNECT_SECONDS = 10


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


@contextmanager
def threads(search: Search, jobs: int | None) -> Iterator[Workers]:
    from concurrent.futures import ThreadPoolExecutor

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    slots = min(jobs or cores, 4 * cores)
    executor = ThreadPoolExecutor(slots)
    try:
        yield Workers(executor, search, slots, THREAD_EFFORT)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def cluster(problem: Problem, address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput(
            Named("scheduler"), ' needs Dask. In the project\'s folder, run: pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`.") from None
    with client:
        # As a task, rather than scattered data, the search can be made again if its worker dies.
        with warnings.catch_warnings(action="ignore"):  # that the problem is large
            search = client.submit(_prepared, problem, pure=False)
        slots = max(sum(client.nthreads().values()), 8)  # leave work for workers that join later
        executor = client.get_executor(pure=False)
        try:
            yield Workers(executor, search, slots, CLUSTER_EFFORT)
        except WordIndexError:
            raise
        except Exception as error:  # whatever a worker raised, or the loss of the scheduler
            raise BadInput(
                f"The cluster at {address} failed ({error!r}). "
                "Check that it is up, and that every worker has this release of wordindex."
            ) from None
        finally:
            executor.shutdown(wait=False)


def _prepared(problem: Problem) -> Search:
    return problem.prepared(False, lambda: None)
