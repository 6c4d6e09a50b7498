"""A dictionary that fills itself."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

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


if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property:
        """Before Python 3.12 the usual one takes a lock, which a forked child may inherit held, and then wait on."""

        def __init__(self, compute: Callable[[Any], Any]) -> None:
            self._compute, self.__doc__ = compute, compute.__doc__

        def __get__(self, owner: Any, _: type | None = None) -> Any:
            return self if owner is None else vars(owner).setdefault(self._compute.__name__, self._compute(owner))
