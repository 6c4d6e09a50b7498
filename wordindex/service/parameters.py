"""Reading a query string by the declared options, and describing them for OpenAPI."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import parse_qsl

from wordindex.errors import BadInput
from wordindex.options import Declared, Option
from wordindex.service.settings import LARGEST_NUMBER, LONGEST_QUERY_STRING, LONGEST_VALUE, MOST_VALUES

_TRUTHS = {
    "": True,
    "true": True,
    "1": True,
    "yes": True,
    "on": True,
    "false": False,
    "0": False,
    "no": False,
    "off": False,
}
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array"}


def parse(query_string: bytes, known: Mapping[str, Declared], required: Sequence[str]) -> dict[str, Any]:
    """The parameters by option name. `max-steps` and `max_steps` are the same; a switch that is off is left out."""
    if len(query_string) > LONGEST_QUERY_STRING:
        raise BadInput(f"The query string is over {LONGEST_QUERY_STRING:,} bytes. Send less.")
    given: dict[str, Any] = {}
    for spelt, text in parse_qsl(query_string.decode(errors="replace"), keep_blank_values=True):
        name = spelt.replace("-", "_")
        if name not in known:
            raise BadInput(
                f"There is no parameter {spelt[:50]!r} here. The parameters are: {', '.join(known) or 'none'}."
            )
        if len(text) > _longest(known[name].option):
            raise BadInput(f"{name} is over {LONGEST_VALUE} characters. Send less.")
        if known[name].kind is list:
            given.setdefault(name, []).append(text)
            if len(given[name]) > MOST_VALUES:
                raise BadInput(f"{name} is given over {MOST_VALUES} times. Send less.")
        elif name in given:
            raise BadInput(f"{name} is given twice. Give it once.")
        else:
            given[name] = _value(name, text, known[name].kind)
    for name in required:
        if name not in given:
            raise BadInput(f"The parameter {name} is missing. Add {name}=... to the query string.")
    return {name: value for name, value in given.items() if value is not False}


def _longest(option: Option) -> int:
    return LONGEST_QUERY_STRING if option.is_long else LONGEST_VALUE


def _value(name: str, text: str, kind: type) -> object:
    if kind is str:
        return text
    if kind is bool:
        if text.lower() not in _TRUTHS:
            raise BadInput(f"{name} cannot be {text!r}. Give true or false.")
        return _TRUTHS[text.lower()]
    try:
        number = kind(text)
    except ValueError:
        number = -1
    if not 0 <= number <= LARGEST_NUMBER:
        raise BadInput(
            f"{name} cannot be {text!r}. Give a {'whole ' * (kind is int)}number from 0 to {LARGEST_NUMBER:,}."
        )
    return number


def describe(known: Mapping[str, Declared], required: Sequence[str]) -> list[dict[str, Any]]:
    described = []
    for name, (kind, choices, option, _) in known.items():
        schema: dict[str, Any] = {"type": _TYPES[kind]}
        if choices:
            schema["enum"] = list(choices)
        elif kind is list:
            schema |= {"items": {"type": "string", "maxLength": _longest(option)}, "maxItems": MOST_VALUES}
        elif kind is str:
            schema["maxLength"] = _longest(option)
        elif kind is not bool:
            schema |= {"minimum": option.minimum, "maximum": LARGEST_NUMBER}
        described.append(
            {
                "name": name,
                "in": "query",
                "required": name in required,
                "description": option.help,
                "schema": schema,
            }
        )
    return described
