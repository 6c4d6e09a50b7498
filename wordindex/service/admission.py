"""Running a request's search so that heavy ones cannot starve cheap ones.

Nobody can tell in advance which is which, so a search earns its place. A usually cheap one first gets a few
milliseconds on the event loop. Any other gets a moment in a thread, and may go on only if one of the few
places for heavy searches is free.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from time import monotonic
from typing import Any, TypeVar

from fastapi import Request

from wordindex.errors import Cancelled, TimedOut
from wordindex.service.settings import HEAVY_SEARCHES

T = TypeVar("T")
# Given the budget's options, and whether this is its last try, so that a timeout should yield what it has.
Work = Callable[[dict[str, Any], bool], T]

_INLINE_SECONDS = 0.01
_TRIAL_SECONDS = 0.5
_TRIALS = 2  # at once
_QUEUE_SECONDS = 2.0  # waiting for a trial


class Busy(Exception):
    """There is no room for another heavy search."""


class Admission:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_TRIALS + HEAVY_SEARCHES)
        self._trials = asyncio.Semaphore(_TRIALS)
        self._heavy = 0

    async def run(self, request: Request, work: Work[T], timeout: float, is_quick: bool) -> T:
        deadline = monotonic() + timeout
        if is_quick:
            with suppress(TimedOut):
                return work({"timeout": min(timeout, _INLINE_SECONDS)}, False)
        cancel = Event()
        watcher = asyncio.create_task(_cancel_on_leaving(request, cancel))
        try:
            return await self._in_thread(
                lambda: work({"timeout": max(deadline - monotonic(), 0), "cancel": cancel}, True), cancel
            )
        finally:
            cancel.set()
            watcher.cancel()

    async def _in_thread(self, search: Callable[[], T], cancel: Event) -> T:
        try:
            await asyncio.wait_for(self._trials.acquire(), _QUEUE_SECONDS)
        except TimeoutError:
            raise Busy from None
        try:
            running = asyncio.get_running_loop().run_in_executor(self._threads, search)
            await asyncio.wait([running], timeout=_TRIAL_SECONDS)
            if not running.done() and self._heavy >= HEAVY_SEARCHES:
                cancel.set()
                with suppress(Cancelled):
                    return await running
                raise Busy
        finally:
            self._trials.release()
        self._heavy += 1
        try:
            return await running
        finally:
            self._heavy -= 1


async def _cancel_on_leaving(request: Request, cancel: Event) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    cancel.set()
