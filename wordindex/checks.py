"""Checking the options that a caller gave against their declarations."""

import re
import sys
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, get_args, get_origin

from wordindex.errors import BadInput
from wordindex.messages import Named
from wordindex.options import Declared, declared

_SURROGATE = re.compile("[\ud800-\udfff]")
# Larger numbers mean no more than these, and would overflow something.
_AS_GOOD_AS_ENDLESS, _BEYOND_ANY_WORD = sys.maxsize // 4, 1_000_000_000


def checked(options: type, given: Mapping[str, object]) -> dict[str, Any]:
    """The given options less those that are None, each of the right kind and within its range."""
    known = declared(options)
    kept: dict[str, Any] = {}
    for name, value in given.items():
        if name not in options.__annotations__:
            raise BadInput(f"There is no option {name!r} here. The options are {', '.join(known)}.")
        if value is not None:
            kept[name] = _checked(name, value, known[name]) if name in known else _checked_hook(name, value)
    for name, low in kept.items():
        if name.startswith("min_") and low > kept.get(upper := "max" + name[3:], low):
            raise BadInput(Named(name, low), " is above ", Named(upper, kept[upper]), ". Swap or drop one.")
    return kept


def switch(name: str, value: object) -> bool:
    if value not in (True, False, None):
        raise refusal(name, value, "Give True or False.")
    return bool(value)


def string(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise refusal(name, value, "Give a string.")
    return value


def strings(name: str, values: str | Iterable[str]) -> list[str]:
    return [string(name, each) for each in _one_or_several(values)]


def refusal(name: str, value: object, advice: str) -> BadInput:
    return BadInput(Named(name), f" cannot be {value!r}. {advice}")


def _one_or_several(value: object) -> Iterable[object]:
    return value if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]


def _checked(name: str, value: Any, declaration: Declared) -> object:
    kind, choices, option, hint = declaration
    if kind is bool:
        return switch(name, value)
    if kind is list:
        return tuple(_textual(name, each, get_args(hint)[0]) for each in _one_or_several(value))
    if choices and value not in choices:
        raise refusal(name, value, f"Choose from {', '.join(choices)}.")
    if kind is str:
        return value if choices else _textual(name, value, hint)
    if isinstance(value, bool) or not (issubclass(type(value), int | kind) and value >= option.minimum):
        raise refusal(name, value, f"Give a {'whole ' * (kind is int)}number, {option.minimum} or more.")
    return min(value, _AS_GOOD_AS_ENDLESS if name in ("limit", "offset", "timeout") else _BEYOND_ANY_WORD)


def _textual(name: str, value: object, hint: object) -> object:
    """A string; or, where the declaration allows, a path or a number that stands for one."""
    others = [get_origin(each) or each for each in get_args(hint)]
    if isinstance(value, str) and PathLike not in others and not value.isascii() and _SURROGATE.search(value):
        raise refusal(name, value, "It has a byte that is not UTF-8. Check your terminal's encoding.")
    is_number = not isinstance(value, bool) and hasattr(value, "__float__")
    if isinstance(value, str) or (PathLike in others and isinstance(value, PathLike)) or (int in others and is_number):
        return value
    raise refusal(name, value, "Give a string.")


def _checked_hook(name: str, value: object) -> object:
    """One of the two options that no text can give."""
    if name == "cancel" and not hasattr(value, "is_set"):
        raise refusal(name, value, "Give a threading.Event.")
    if name == "progress" and not callable(value):
        raise refusal(name, value, "Give a function of what is being done, how much is done, and the total.")
    return value
