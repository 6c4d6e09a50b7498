"""The one way to stop a long search: a deadline and a cancel flag."""

from threading import Event
from time import monotonic

from wordindex.errors import Cancelled, TimedOut


class Budget:
    """Searches call `check` every few milliseconds, and stop by its exception."""

    __slots__ = ("_cancel", "_deadline", "_timeout")

    def __init__(self, timeout: float | None = None, cancel: Event | None = None) -> None:
        self._timeout = timeout
        self._deadline = None if timeout is None else monotonic() + timeout
        self._cancel = cancel

    def check(self) -> None:
        if self._deadline is not None and monotonic() >= self._deadline:
            raise TimedOut(f"Stopped after {self._timeout:g} s. Narrow the query, or raise --timeout.")
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled("The search was cancelled.")
