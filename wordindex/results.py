"""Results, listed and lazy, and the JSON form that every front end gives them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Any, Self, TypeVar

from wordindex.errors import TimedOut

T = TypeVar("T")


class Listed(list[T]):
    """Results that are all found at once: a list that also says, in `complete`, whether a limit cut it short."""

    complete = True

    def cut_to(self, limit: int | None) -> Self:
        if limit is not None and len(self) > limit:
            del self[limit:]
            self.complete = False
        return self


class Results(Iterator[T]):
    """Results that are searched for as they are read.

    Once they are all read, `complete` says whether the limit cut them short, and `notes` holds
    anything the reader should know, such as why there were none.
    """

    def __init__(
        self,
        found: Iterable[T],
        limit: int | None = None,
        *,
        tally: Callable[[], Iterable[int]] | None = None,
        notes: list[str] | None = None,
    ) -> None:
        self.complete = True
        self.notes = [] if notes is None else notes
        self._limit = limit
        self._tally = tally
        self._found = iter(found)
        self._shown = self._found
        if limit is not None:
            self._shown = chain(islice(self._found, min(limit, sys.maxsize)), self._look_beyond())

    def __iter__(self) -> Iterator[T]:
        return self._shown

    def __next__(self) -> T:
        return next(self._shown)

    def count(self) -> int:
        """How many results there are, up to the limit, without listing them. Call it before reading any."""
        total = 0
        try:
            for some in self._tally() if self._tally else (1 for _ in self._found):
                total += some
                if self._limit is not None and total > self._limit:
                    self.complete = False
                    return self._limit
        except TimedOut as stop:
            self.complete = False
            stop.count = total
            raise
        return total

    def _look_beyond(self) -> Iterator[T]:
        self.complete = not any(True for _ in self._found)
        yield from ()


@cache
def json_fields(record: type) -> tuple[tuple[str, bool], ...]:
    """A record's fields and properties, each with whether JSON leaves it out when it is None.

    Keys stay out: they may hold private-use code points.
    """
    defaults = record._field_defaults  # type: ignore[attr-defined]
    fields = [name for name in record._fields if name not in ("key", "keys")]  # type: ignore[attr-defined]
    fields += [name for name, value in vars(record).items() if isinstance(value, property)]
    return tuple((name, defaults.get(name, ...) is None) for name in fields)


_PLAIN = frozenset({str, int, float, bool, type(None)})


def as_json(value: Any) -> Any:
    """A result as plain dictionaries and lists."""
    if hasattr(value, "_fields"):
        record = {}
        for name, optional in json_fields(value.__class__):
            item = getattr(value, name)
            if item is not None or not optional:
                record[name] = item if type(item) in _PLAIN or not item else as_json(item)
        return record
    if isinstance(value, tuple | list):
        return [item if type(item) in _PLAIN else as_json(item) for item in value]
    return value
