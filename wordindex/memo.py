"""A dictionary that fills itself."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Computes a missing value on first use. A hit runs no Python code, so `map` and `translate` stay fast.

    Give `most` where callers choose the keys: the memo starts afresh when it holds that many.
    """

    def __init__(self, compute: Callable[[K], V], most: int | None = None) -> None:
        super().__init__()
        self._compute = compute
        self._most = most

    def __missing__(self, key: K) -> V:
        if self._most is not None and len(self) >= self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value
