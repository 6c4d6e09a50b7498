"""Stopping a search that runs without Python's global lock, and so cannot raise an exception."""

from collections.abc import Callable

from wordindex import engine
from wordindex.engine.arrays import Ints

_STEPS_BETWEEN_CHECKS = 100_000 if engine.COMPILED else 2_000  # a few milliseconds


class Watch:
    """Calls `check` every so many steps. If that raises, the search sees `is_stopped`, and `finish` raises it."""

    def __init__(self, check: Callable[[], None]) -> None:
        self._check, self._left = check, _STEPS_BETWEEN_CHECKS
        self.is_stopped = False
        self._reason: BaseException | None = None

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            self._look()

    def has_room(self, ints: Ints, size: int) -> bool:
        """Make room for so many integers in all. If memory runs out, that stops the search."""
        if size > ints.room:
            self._grow(ints, size)
        return size <= ints.room

    def finish(self) -> None:
        """Raise whatever stopped the search."""
        if self._reason is not None:
            raise self._reason

    def _look(self) -> None:
        self._left = _STEPS_BETWEEN_CHECKS
        try:
            self._check()
        except BaseException as reason:
            self.is_stopped, self._reason = True, reason

    def _grow(self, ints: Ints, size: int) -> None:
        try:
            ints.reserve(size - ints.size)
        except MemoryError as reason:
            self.is_stopped, self._reason = True, reason
