"""Running the slices of a search on a Dask cluster."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordindex.errors import BadInput, WordIndexError
from wordindex.hunts.workers import CLUSTER_EFFORT, Problem, Search, Workers
from wordindex.messages import Named

_CONNECT_SECONDS = 10


@contextmanager
def cluster(problem: Problem, address: str) -> Iterator[Workers]:
    with _connected(address) as client:
        try:
            _require_same_dask(client, address)
            if not (threads := sum(client.nthreads().values())):
                logging.getLogger("wordindex").warning(
                    "The cluster at %s has no workers, so the search is waiting. Start one with `dask worker %s`.",
                    address,
                    address,
                )
            # As a task, rather than scattered data, the search can be made again if its worker dies.
            with warnings.catch_warnings(action="ignore"):  # that the problem is large
                search = client.submit(_prepared, problem, pure=False)
            executor = client.get_executor(pure=False)
            try:
                yield Workers(executor, search, max(threads, 8), CLUSTER_EFFORT)  # leave work for those that join later
            finally:
                executor.shutdown(wait=False)
        except WordIndexError:
            raise
        except Exception as error:  # whatever a worker raised, or the loss of the scheduler
            raise BadInput(
                f"The cluster at {address} failed ({error!r}). "
                "Check that it is up, and that every worker has this release of wordindex."
            ) from None


def _connected(address: str) -> Any:
    try:
        from distributed import Client, __version__
    except ImportError:
        raise BadInput(
            Named("scheduler"), ' needs Dask. In the project\'s folder, run: pip install ".[cluster]"'
        ) from None
    try:
        with warnings.catch_warnings(action="ignore"):  # of versions, which are checked next
            return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"No Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`.") from None
    except Exception as error:
        raise BadInput(
            f"The scheduler at {address} is not understood ({error!r}). Check that its Dask version is {__version__}."
        ) from None


def _require_same_dask(client: Any, address: str) -> None:
    """Dask's own messages change between its releases, so it supports no mixture."""
    versions = client.get_versions()
    ours, *others = (
        each["packages"]["distributed"]
        for each in (versions["client"], versions["scheduler"], *versions["workers"].values())
    )
    if theirs := sorted(set(others) - {ours}):
        raise BadInput(
            f"The cluster at {address} has Dask version {theirs[0]}, but this machine has {ours}. "
            f"Install the same on both, as in: pip install distributed=={theirs[0]}"
        )


def _prepared(problem: Problem) -> Search:
    return problem.prepared(False, lambda: None)
