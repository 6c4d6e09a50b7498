"""Results, listed and lazy, and the JSON form that every front end gives them."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from operator import attrgetter
from typing import Any, TypeVar, overload

from wordindex.errors import TimedOut
from wordindex.messages import Message, with_flags

T = TypeVar("T")
Wording = Callable[[str], object]  # a front end's, of a message


class Listed(Sequence[T]):
    """Results that are all found at once. They can be indexed, sliced and compared as a list can.

    `complete` says whether a limit cut them short, and `notes` holds anything that the reader should know.
    """

    complete = True
    notes: Sequence[str] = ()

    def __init__(self, records: Iterable[T] = ()) -> None:
        self._records = list(records)

    @property
    def words(self) -> list[Any]:
        """The `word` of each result."""
        return self.column("word")

    def column(self, name: str) -> list[Any]:
        """One field of every result."""
        return list(map(attrgetter(name), self._records))

    def part(self, start: int, stop: int) -> "Listed[T]":
        return Listed(self._records[start:stop])

    def cut_to(self, limit: int | None, offset: int) -> "Listed[T]":
        stop = len(self) if limit is None else offset + limit
        kept = self.part(offset, stop)
        kept.complete = stop >= len(self)
        return kept

    def __len__(self) -> int:
        return len(self._records)

    def __iter__(self) -> Iterator[T]:
        return iter(self._records)

    @overload
    def __getitem__(self, place: int) -> T: ...

    @overload
    def __getitem__(self, place: slice) -> list[T]: ...

    def __getitem__(self, place: int | slice) -> T | list[T]:
        return self._records[place]

    def __eq__(self, other: object) -> bool:
        return self._records == list(other) if isinstance(other, list | Listed) else NotImplemented

    def __add__(self, other: Iterable[T]) -> list[T]:
        return [*self, *other]

    def __radd__(self, other: Iterable[T]) -> list[T]:
        return [*other, *self]

    def __repr__(self) -> str:
        return repr(self._records)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the records, without whatever they are made from."""
        return Listed, (self._records,), {"complete": self.complete, "notes": self.notes}


class Results(Iterator[T]):
    """Results that are searched for as they are read.

    Once they are all read, `complete` says whether the limit cut them short, and `notes` holds
    anything the reader should know, such as why there were none.

    A search that can count its results, or write them as lines of text, without making a record for each
    offers that as `tally` or `as_text`.
    """

    def __init__(
        self,
        found: Iterable[T],
        limit: int | None = None,
        offset: int = 0,
        *,
        tally: Callable[[], Iterable[int]] | None = None,
        as_text: Callable[[], Iterable[str]] | None = None,
        notes: list[str] | None = None,
    ) -> None:
        self.complete = True
        self.notes = [] if notes is None else notes
        self._limit, self._offset = limit, offset
        self._tally = tally
        self.as_text = as_text if limit is None and not offset else None
        self._found = iter(found)
        self._shown = islice(self._found, offset, None) if offset else self._found
        if limit is not None:
            self._shown = chain(islice(self._shown, limit), self._look_beyond())

    def __iter__(self) -> Iterator[T]:
        return self._shown

    def __next__(self) -> T:
        return next(self._shown)

    def count(self) -> int:
        """How many results there are, up to the limit, without listing them. Call it before reading any."""
        total = -self._offset
        try:
            for some in self._tally() if self._tally else (1 for _ in self._found):
                total += some
                if self._limit is not None and total > self._limit:
                    self.complete = False
                    return self._limit
        except (TimedOut, KeyboardInterrupt) as stop:
            self.complete = False
            stop.count = max(total, 0)  # type: ignore[union-attr]
            raise
        return max(total, 0)

    def _look_beyond(self) -> Iterator[T]:
        self.complete = not any(True for _ in self._found)
        yield from ()


def count_of(results: Results[T] | Listed[T]) -> int:
    return results.count() if isinstance(results, Results) else len(results)


def to_json(answer: object) -> Any:
    """Any answer as the command line's `--json` gives it, ready for `json.dumps`. Lazy results are read out."""
    if isinstance(answer, Results | Listed):
        results = as_json(answer if isinstance(answer, Listed) else list(answer))
        return json.loads(json.dumps({"results": results, "complete": answer.complete}))
    return json.loads(json.dumps(as_json(answer)))


def until(found: Iterable[T], stop: TimedOut | None) -> Iterator[T]:
    """What was found, and then the timeout that cut it short, if one did."""
    yield from found
    if stop:
        raise stop


@cache
def json_fields(record: type) -> tuple[tuple[str, bool], ...]:
    """A record's fields and properties, each with whether JSON leaves it out when it is None.

    Keys stay out: they may hold private-use code points.
    """
    defaults = record._field_defaults  # type: ignore[attr-defined]
    fields = [name for name in record._fields if name not in ("key", "keys")]  # type: ignore[attr-defined]
    fields += [name for name, value in vars(record).items() if isinstance(value, property)]
    return tuple((name, defaults.get(name, ...) is None) for name in fields)


def as_json(value: Any, worded: Wording = with_flags) -> Any:
    """A record, or a sequence of records of one kind, as dictionaries; messages worded; the rest as it is."""
    if hasattr(value, "_fields"):
        return _dictionaries(Listed([value]), worded)[0]
    if isinstance(value, Listed):
        return _dictionaries(value, worded) if value else []
    if _holds_messages(value):
        return list(map(worded, value)) if isinstance(value, list) else worded(value)
    return _dictionaries(Listed(value), worded) if _holds_records(value) else value


def _holds_records(value: object) -> bool:
    return isinstance(value, tuple | list) and bool(value) and hasattr(value[0], "_fields")


def _holds_messages(value: object) -> bool:
    return isinstance(value[0] if isinstance(value, list) and value else value, Message)


def _dictionaries(records: Listed[Any], worded: Wording) -> list[dict[str, Any]]:
    # A column at a time, so that no Python runs for each value.
    columns, sparse = {}, []
    for name, optional in json_fields(records[0].__class__):
        column = records.column(name)
        missing = column.count(None) if optional else 0
        if missing < len(records):
            sample = next(filter(None, column), None)
            is_nested = hasattr(sample, "_fields") or _holds_records(sample) or _holds_messages(sample)
            columns[name] = [as_json(value, worded) for value in column] if is_nested else column
            if missing:
                sparse.append(name)
    rows = [dict(zip(columns, values)) for values in zip(*columns.values(), strict=True)]  # noqa: B905
    for name in sparse:
        for row in rows:
            if row[name] is None:
                del row[name]
    return rows
