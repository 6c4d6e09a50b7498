"""Running a slice of one part of a search: as Python, or compiled on threads or a Dask cluster."""

import os
import sys
import warnings
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from wordindex.errors import BadInput, WordIndexError
from wordindex.queries.square import kernel
from wordindex.queries.square.kernel import Array
from wordindex.queries.square.tries import Problem, Tables

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Steps in a slice. Nothing can stop a slice, so it lasts milliseconds here; on a cluster, seconds
# make the cost of sending it negligible.
PYTHON_EFFORT, THREAD_EFFORT, CLUSTER_EFFORT = 300, 4_000_000, 200_000_000
SQUARES_A_SLICE = 20_000
_CONNECT_SECONDS = 10


class Task(NamedTuple):
    """A part, and how far into it the search has got."""

    words: range
    state: Array
    pending: Array


class Slice(NamedTuple):
    found: int
    finds: Array  # each square's words, line by line
    rest: Task | None  # None once the part is finished


class Workers(NamedTuple):
    """Somewhere to submit `run_compiled`."""

    executor: "Executor"
    tables: Any  # the sieved tables, or the cluster's future for them
    slots: int
    effort: int


def begin(problem: Problem, words: range) -> Task:
    lines = len(problem.roots)
    state = [0, *[kernel.ENTERING] * lines * kernel.FIELDS, *problem.roots, *[0] * lines * lines]
    return Task(words, array("q", state), array("Q", [0] * lines))


def run_python(tables: Tables, task: Task, listing: bool) -> Slice:
    return _run(kernel.search, lambda values: values, tables, task, PYTHON_EFFORT * listing, PYTHON_EFFORT)


def run_compiled(tables: Tables, task: Task, listing: bool, effort: int) -> Slice:
    from wordindex.queries.square import compiled

    return _run(compiled.search, compiled.as_numpy, tables, task, SQUARES_A_SLICE * listing, effort)


def _run(
    search: Callable[..., int],
    view: Callable[[Array], Array],
    tables: Tables,
    task: Task,
    room: int,
    effort: int,
) -> Slice:
    lines = len(task.pending)
    # The task is copied because a cluster runs it again if its worker dies.
    words, state, pending = task.words, task.state[:], task.pending[:]
    offsets, finds = array("q", [0]) * len(tables.crossings), array("i", [0]) * (room * lines)
    found = search(*tables, words.start, words.stop - 1, *map(view, (state, pending, offsets, finds)), effort)
    return Slice(found, finds[: found * lines], None if state[0] == kernel.FINISHED else Task(words, state, pending))


def is_compiled() -> bool:
    """Whether this process has already paid for importing Numba."""
    return f"{__package__}.compiled" in sys.modules


def _sieved(problem: Problem, spread: Callable[..., Iterable[None]] = map) -> Tables:
    from wordindex.queries.square import compiled

    return compiled.sieved(problem, spread)


@contextmanager
def threads(problem: Problem, jobs: int | None) -> Iterator[Workers]:
    from concurrent.futures import ThreadPoolExecutor

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    slots = min(jobs or cores, 4 * cores)
    executor = ThreadPoolExecutor(slots)
    try:
        yield Workers(executor, _sieved(problem, executor.map), slots, THREAD_EFFORT)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


@contextmanager
def cluster(problem: Problem, address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput('--scheduler needs Dask. In the project\'s folder, run: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`.") from None
    with client:
        # As a task, rather than scattered data, the tables can be made again if their worker dies.
        with warnings.catch_warnings(action="ignore"):  # that the problem is large
            tables = client.submit(_sieved, problem, pure=False)
        slots = max(sum(client.nthreads().values()), 8)  # leave work for workers that join later
        executor = client.get_executor(pure=False)
        try:
            yield Workers(executor, tables, slots, CLUSTER_EFFORT)
        except WordIndexError:
            raise
        except Exception as error:  # whatever a worker raised, or the loss of the scheduler
            raise BadInput(
                f"The cluster at {address} failed ({error!r}). "
                "Check that it is up, and that every worker has this release of wordindex."
            ) from None
        finally:
            executor.shutdown(wait=False)
