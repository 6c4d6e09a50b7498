"""Word lists in JSON: arrays, objects keyed by word, records, and any of those inside a wrapper."""

import json
from typing import Any

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.heading import role
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.listing import Listing, Report, is_word, mostly
from wordindex.ingest.rarity import is_number
from wordindex.messages import Message, Named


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
    if isinstance(value, dict):
        return _read_object(value, column, report)
    if not isinstance(value, list):
        raise BadInput("its JSON holds no words. Give an array of words, or an object keyed by word.")
    if mostly(sum(isinstance(item, dict) for item in value), len(value)):
        records = [item for item in value if isinstance(item, dict)]
        groups = [
            item
            for record in records
            for name, item in record.items()
            if role(name) == "word" and isinstance(item, list)
        ]
        if groups:  # each record has a list of words, such as one week's
            return read_json([word for group in groups for word in group], column, report)
        names = list(dict.fromkeys(name for record in records for name in record))[:50]
        rows = [[_cell(record.get(name)) for name in names] for record in records]
        return read_table(rows, column, report, header=list(map(_cell, names)))
    if mostly(sum(isinstance(item, list) for item in value), len(value)):
        rows = [list(map(_cell, item if isinstance(item, list) else [item])) for item in value]
        return read_table(rows, column, report)
    return Listing([_cell(item).strip() for item in value])


def _read_object(value: dict[str, Any], column: str | None, report: Report) -> Listing:
    holders = {name: item for name, item in value.items() if isinstance(item, list | dict) and item}
    if column in holders:
        return read_json(holders[str(column)], None, report)
    records = len(value) > 1 and all(isinstance(item, dict) for item in value.values())
    uniform = records and len({frozenset(item) for item in value.values()}) == 1
    named = [name for name in holders if role(name) == "word" or name in ("data", "items", "list")]
    if len(holders) <= 5 and not uniform and (named or (len(holders) == 1 and _holds_words(*holders.values()))):
        name = (named or list(holders))[0]
        advice = Message("; for another part, pass ", Named("column")) if len(holders) > 1 else ""
        report.note(f"words from {name!r}", advice, ".")
        return read_json(holders[name], column, report)
    if holders and all(isinstance(item, list) and _holds_words(item) for item in holders.values()):
        report.note("read the words of every array; for one, pass its name as ", Named("column"), ".")
        return Listing([_cell(word) for item in holders.values() for word in item])
    if mostly(sum(isinstance(item, dict) for item in value.values()), len(value)):
        return read_json(
            [{"word": word, **item} for word, item in value.items() if isinstance(item, dict)], column, report
        )
    if all(map(str.isdecimal, value)):
        return read_json(list(value.values()), column, report)
    rows = [[_cell(word), _cell(item)] for word, item in value.items()]
    texts = mostly(sum(bool(cell) and not is_number(cell) for _, cell in rows), len(rows))
    return read_table(rows, None, report, header=["word", "definition" if texts else "count"])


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
