"""Reading a request's parameters, from its query string or its JSON body, and describing them for OpenAPI."""

import json
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl

from wordindex.errors import BadInput
from wordindex.query.fields import REQUIRED, Field, refusal
from wordindex.service.settings import LARGEST_BODY, LARGEST_NUMBER, LONGEST_QUERY_STRING, LONGEST_VALUE, MOST_VALUES

Fields = Mapping[str, Field]

_TRUTHS = dict.fromkeys(["", "true", "1", "yes", "on"], True) | dict.fromkeys(["false", "0", "no", "off"], False)
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array"}


def parse(query_string: bytes, body: bytes, known: Fields) -> dict[str, Any]:
    """The parameters by field. `max-steps` and `max_steps` are the same; a switch that is off is left out."""
    if len(query_string) > LONGEST_QUERY_STRING:
        raise BadInput(f"The query string is over {LONGEST_QUERY_STRING:,} bytes. Send it as a JSON body, by POST.")
    pairs = parse_qsl(query_string.decode(errors="replace"), keep_blank_values=True)
    given: dict[str, Any] = {}
    for spelt, text in [*pairs, *_pairs_in(body, known)] if body else pairs:
        field = _field(spelt, known)
        if len(text) > _longest(field):
            raise BadInput(f"{field.name} is over {_longest(field):,} characters. Send less.")
        if field.kind is list:
            given.setdefault(field.name, []).append(text)
            if len(given[field.name]) > MOST_VALUES:
                raise BadInput(f"{field.name} is given over {MOST_VALUES} times. Send less.")
        elif field.name in given:
            raise BadInput(f"{field.name} is given twice. Give it once.")
        else:
            given[field.name] = _value(field, text)
    return {name: value for name, value in given.items() if value is not False}


def _field(spelt: str, known: Fields) -> Field:
    if not (field := known.get(spelt.replace("-", "_"))):
        raise BadInput(f"There is no parameter {spelt[:50]!r} here. The parameters are: {', '.join(known) or 'none'}.")
    return field


def _pairs_in(body: bytes, known: Fields) -> Iterator[tuple[str, str]]:
    """A JSON object's names and values, as a query string would have them. A null is left out."""
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"The body is not JSON ({error}). Send the parameters as one JSON object.") from None
    if not isinstance(sent, dict):
        raise BadInput("The body is not a JSON object. Send the parameters by name, in braces.")
    for name, value in sent.items():
        kind = _field(name, known).kind
        for item in value if kind is list and isinstance(value, list) else [value]:
            if isinstance(item, list | dict) or (isinstance(item, bool) and kind is not bool):
                raise BadInput(f"{name} is of the wrong type. Give a JSON {_TYPES[kind]}.")
            if item is not None:
                yield name, str(item)


def _longest(field: Field) -> int:
    return LARGEST_BODY if field.option.long else LONGEST_VALUE


def _value(field: Field, text: str) -> object:
    if field.kind is str:
        return text
    if field.kind is bool:
        if text.lower() not in _TRUTHS:
            raise refusal(field.name, text, "Give true or false.")
        return _TRUTHS[text.lower()]
    try:
        number = field.kind(text)
    except ValueError:
        number = -1
    if not 0 <= number <= LARGEST_NUMBER:
        wanted = "whole number" if field.kind is int else "number"
        raise refusal(field.name, text, f"Give a {wanted} from 0 to {LARGEST_NUMBER:,}.")
    return number


def in_query_string(known: Fields) -> dict[str, Any]:
    """OpenAPI's description of a GET's parameters."""
    described = [
        {
            "name": name,
            "in": "query",
            "required": field.default is REQUIRED,
            "description": field.help,
            "schema": _schema(field),
        }
        for name, field in known.items()
    ]
    return {"parameters": described}


def in_body(known: Fields) -> dict[str, Any]:
    """OpenAPI's description of a POST's body."""
    schema = {
        "type": "object",
        "properties": {name: _schema(field) | {"description": field.help} for name, field in known.items()},
        "required": [name for name, field in known.items() if field.default is REQUIRED],
        "additionalProperties": False,
    }
    return {"requestBody": {"content": {"application/json": {"schema": schema}}}}


def _schema(field: Field) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": _TYPES[field.kind]}
    if field.choices:
        schema["enum"] = list(field.choices)
    elif field.kind is list:
        schema |= {"items": {"type": "string", "maxLength": _longest(field)}, "maxItems": MOST_VALUES}
    elif field.kind is str:
        schema["maxLength"] = _longest(field)
    elif field.kind is not bool:
        schema |= {"minimum": field.option.minimum, "maximum": LARGEST_NUMBER}
    return schema
