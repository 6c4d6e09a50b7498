"""Word lists in JSON: arrays, objects keyed by word, records, and any of those inside a wrapper."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.heading import role
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.listing import Listing, Report, is_word, mostly
from wordindex.ingest.rarity import is_number
from wordindex.messages import Message, Named

Object = dict[str, Any]
Rule = Callable[[Any, str | None, Report], Listing | None]

_MOST_FIELDS = 50
_MOST_WRAPPED = 5  # arrays and objects beside each other; more are keyed by word


def parse_json(text: str) -> Any:
    """One document, or one to a line."""
    limits.require(sum(map(text.count, ",[{\n")), limits.CELLS, "values")
    try:
        try:
            value = json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            value = json.loads("[" + ",".join(filter(str.strip, text.split("\n"))) + "]")
    except RecursionError:
        limits.require(limits.JSON_DEPTH + 1, limits.JSON_DEPTH, "levels of nesting")
    level, depth = [value], 0
    while level := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        limits.require(depth, limits.JSON_DEPTH, "levels of nesting")
        level = [item for holder in level for item in (holder.values() if isinstance(holder, dict) else holder)]
    return value


def read_json(value: Any, column: str | None, report: Report) -> Listing:
    """The first rule for the value's shape reads it."""
    if not isinstance(value, list | dict):
        raise BadInput("its JSON holds no words. Give an array of words, or an object keyed by word.")
    rules: Sequence[Rule] = _FOR_ARRAYS if isinstance(value, list) else _FOR_OBJECTS
    return next(listing for rule in rules if (listing := rule(value, column, report)) is not None)


def _groups_in_records(array: list[Any], column: str | None, report: Report) -> Listing | None:
    """Each record has a list of words, such as one week's."""
    fields = [field for record in _mostly_of(dict, array) for field in record.items()]
    groups = [item for name, item in fields if isinstance(item, list) and role(name) == "word"]
    return read_json([word for group in groups for word in group], column, report) if groups else None


def _records(array: list[Any], column: str | None, report: Report) -> Listing | None:
    records = _mostly_of(dict, array)
    names = list(dict.fromkeys(name for record in records for name in record))[:_MOST_FIELDS]
    rows = [[_cell(record.get(name)) for name in names] for record in records]
    return read_table(rows, column, report, header=list(map(_cell, names))) if records else None


def _rows(array: list[Any], column: str | None, report: Report) -> Listing | None:
    if not _mostly_of(list, array):
        return None
    return read_table([list(map(_cell, item if isinstance(item, list) else [item])) for item in array], column, report)


def _words(array: list[Any], column: str | None, report: Report) -> Listing:
    return Listing([_cell(item).strip() for item in array])


def _part_asked_for(value: Object, column: str | None, report: Report) -> Listing | None:
    return read_json(value[str(column)], None, report) if column in _holders(value) else None


def _wrapped(value: Object, column: str | None, report: Report) -> Listing | None:
    """{"words": [...], "version": 2}"""
    holders = _holders(value)
    shapes = {frozenset(item) if isinstance(item, dict) else None for item in value.values()}
    are_records = len(value) > 1 and len(shapes) == 1 and None not in shapes
    named = [name for name in holders if role(name) == "word" or name in ("data", "items", "list")]
    named = named or [name for name in holders if len(holders) == 1 and _holds_words(holders[name])]
    if are_records or len(holders) > _MOST_WRAPPED or not named:
        return None
    advice = Message("; for another part, pass ", Named("column")) if len(holders) > 1 else ""
    report.note(f"words from {named[0]!r}", advice, ".")
    report.explain(_cell(item) for name, item in value.items() if name not in holders)
    return read_json(holders[named[0]], column, report)


def _several_arrays(value: Object, column: str | None, report: Report) -> Listing | None:
    """Of words or of records. But records that have no word of their own are the senses of their key."""
    arrays = list(_holders(value).values())
    if not (arrays and all(isinstance(array, list) and _holds_words(array) for array in arrays)):
        return None
    items = [item for array in arrays for item in array]
    names = {role(name) for record in _mostly_of(dict, items) for name in record}
    if names and "word" not in names and (len(arrays) > _MOST_WRAPPED or None not in names):
        return None
    report.note("read the words of every array; for one, pass its name as ", Named("column"), ".")
    report.explain(value)
    return read_json(items, column, report) if names else _words(items, column, report)


def _records_by_word(value: Object, column: str | None, report: Report) -> Listing | None:
    if not _mostly_of(dict, list(value.values())):
        return None
    return read_json([{"word": word, **item} for word, item in value.items() if isinstance(item, dict)], column, report)


def _numbered(value: Object, column: str | None, report: Report) -> Listing | None:
    return read_json(list(value.values()), column, report) if all(map(str.isdecimal, value)) else None


def _values_by_word(value: Object, column: str | None, report: Report) -> Listing:
    rows = [[_cell(word), _cell(item)] for word, item in value.items()]
    texts = mostly(sum(bool(cell) and not is_number(cell) for _, cell in rows), len(rows))
    return read_table(rows, None, report, header=["word", "definition" if texts else "count"])


_FOR_ARRAYS: list[Rule] = [_groups_in_records, _records, _rows, _words]
_FOR_OBJECTS: list[Rule] = [_part_asked_for, _wrapped, _several_arrays, _records_by_word, _numbered, _values_by_word]


def _mostly_of(kind: type, array: list[Any]) -> list[Any]:
    """The items of a kind, if most are."""
    items = [item for item in array if isinstance(item, kind)]
    return items if mostly(len(items), len(array)) else []


def _holders(value: Object) -> Object:
    return {name: item for name, item in value.items() if isinstance(item, list | dict) and item}


def _holds_words(holder: list[Any] | dict[str, Any]) -> bool:
    """Whether its items are words and short phrases rather than definitions."""
    texts = [item for item in holder if isinstance(item, str)]
    return not texts or (any(map(is_word, texts)) and mostly(sum(len(text.split()) <= 2 for text in texts), len(texts)))


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_cell, value))
    if isinstance(value, dict):
        return _cell([item for name, item in value.items() if role(name) == "definition"])
    if value is None or isinstance(value, bool):
        return ""
    return str(value).encode(errors="replace").decode()  # JSON can spell half a character
