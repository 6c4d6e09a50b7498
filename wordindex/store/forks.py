"""Letting a forked child use the indexes that are open, whatever other threads were doing with them."""

import os
import sys
from importlib import import_module
from threading import Lock
from weakref import WeakSet


class ForkSafeLock:
    """No other thread holds one of these as the process forks, so what it guards is whole in the child."""

    def __init__(self) -> None:
        self.lock = Lock()
        with _making:
            _every.add(self)


_every: WeakSet[ForkSafeLock] = WeakSet()
_making = Lock()
_held: list[Lock] = []


def _before() -> None:
    _making.acquire()
    for lock in [each.lock for each in _every]:
        lock.acquire()
        _held.append(lock)
    # A module that another thread is half way through importing would stay locked in the child. This waits for it.
    for name in [name for name in sys.modules.copy() if name.startswith("wordindex.")]:
        import_module(name)


def _after() -> None:
    while _held:
        _held.pop().release()
    _making.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before, after_in_parent=_after, after_in_child=_after)
