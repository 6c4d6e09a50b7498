"""The one way to stop a long search: a deadline and a cancel flag."""

from collections.abc import Iterator, Sequence
from functools import cache
from threading import Event
from time import monotonic
from typing import TypeVar

from wordindex import engine
from wordindex.errors import Cancelled, TimedOut
from wordindex.messages import Named

T = TypeVar("T")

SLOW_ENGINE = (
    "wordindex was installed without a C compiler, so its engine runs as Python. For long searches to be many times "
    "as fast, install a compiler and Python's headers, then install wordindex again (in a clone, delete .venv)."
)
_LONG_SECONDS = 2


class Budget:
    """Searches call `check` every few milliseconds, and stop by its exception."""

    __slots__ = ("_began", "_cancel", "_timeout")

    def __init__(self, timeout: float | None = None, cancel: Event | None = None) -> None:
        self._began = monotonic()
        self._timeout = timeout
        self._cancel = cancel

    def afresh(self) -> "Budget":
        """The same budget, counted from now."""
        return Budget(self._timeout, self._cancel)

    def check(self) -> None:
        if self._timeout is not None and monotonic() - self._began >= self._timeout:
            raise TimedOut(f"Stopped after {self._timeout:g} s. Narrow the query, or raise ", Named("timeout"), ".")
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled("The search was cancelled.")
        if not engine.COMPILED and monotonic() - self._began > _LONG_SECONDS:
            _advise_compiling()

    def require(self, seconds: float) -> None:
        """Stop now, if the deadline is too near for some work that cannot be stopped once it has begun."""
        if self._timeout is not None and monotonic() - self._began + seconds >= self._timeout:
            raise TimedOut(f"That takes more than {self._timeout:g} s. Raise ", Named("timeout"), ".")

    def is_bounded(self) -> bool:
        return self._timeout is not None or self._cancel is not None

    def is_spent(self) -> bool:
        is_late = self._timeout is not None and monotonic() - self._began >= self._timeout
        return is_late or (self._cancel is not None and self._cancel.is_set())

    def paced(self, items: Sequence[T]) -> Iterator[T]:
        """The items, with a check before every thousand."""
        for start in range(0, len(items), 1000):
            self.check()
            yield from items[start : start + 1000]


@cache  # once in a process
def _advise_compiling() -> None:
    import logging

    logging.getLogger("wordindex").warning(SLOW_ENGINE)
