"""A request's fields: how they are declared, and how the values that callers give for them are checked."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from wordindex.errors import BadInput
from wordindex.messages import Named

REQUIRED: Any = object()  # in place of a default

# Larger numbers mean no more than these, and would overflow something.
_AS_GOOD_AS_ENDLESS, _BEYOND_ANY_WORD = sys.maxsize // 4, 1_000_000_000


class Option:
    """A field that is given by name. `metavar` stands for its value in the command's help.

    A `local` one names a file, an address or this machine's cores, so is not offered over HTTP or in SQL.
    A `long` one may be longer than the service's usual limit. `parse` turns a checked value into the field's own form.
    """

    def __init__(
        self,
        help: str,
        metavar: str = "N",
        *,
        minimum: int = 0,
        local: bool = False,
        long: bool = False,
        parse: Callable[[Any], object] | None = None,
    ) -> None:
        self.help, self.metavar, self.minimum = help, metavar, minimum
        self.local, self.long, self.parse = local, long, parse


class Argument(Option):
    """A field that may also be given by position.

    A `spread` one may be given as several arguments: text on the command line, and a sequence in Python.
    """

    def __init__(self, help: str, metavar: str = "", *, spread: bool = False, long: bool = False) -> None:
        super().__init__(help, metavar, long=long)
        self.spread = spread


class Field:
    """A declared field, as front ends see it.

    `kind` is bool, int, float, str, list for several strings, or object for what only Python can give.
    `hint` is the type that Python callers may pass. `checked` turns a caller's value into the field's own form, and
    refuses one of the wrong kind or out of range.
    """

    def __init__(self, name: str, hint: Any, option: Option, default: object) -> None:
        self.name, self.option, self.default = name, option, default
        self.kind, self.choices, self.hint = _understood(hint)
        text_hint = get_args(self.hint)[0] if self.kind is list else self.hint
        self._stand_ins = [get_origin(each) or each for each in get_args(text_hint)]
        self.checked = self._checker()

    @property
    def help(self) -> str:
        """The option's help, with its default if that is worth saying."""
        if self.default is REQUIRED or not self.default or self.kind is bool:
            return self.option.help
        default = ",".join(sorted(self.default)) if isinstance(self.default, frozenset) else self.default
        return f"{self.option.help.removesuffix('.')} (default: {default})."

    def _checker(self) -> Callable[[Any], object]:
        by_kind: dict[type, Callable[[Any], object]] = {
            str: self._choice if self.choices else self._text,
            list: self._texts,
            bool: self._switch,
            object: lambda value: value,
        }
        check, parse = by_kind.get(self.kind, self._number), self.option.parse
        return (lambda value: parse(check(value))) if parse else check

    def _refusal(self, value: object, advice: str) -> BadInput:
        if isinstance(self.option, Argument):  # which has no flag to name
            return BadInput(f"The {self.name} cannot be {value!r}. {advice}")
        return refusal(self.name, value, advice)

    def _choice(self, value: object) -> object:
        if value not in self.choices:
            raise self._refusal(value, f"Choose from {', '.join(self.choices)}.")
        return value

    def _text(self, value: object) -> object:
        """A string; or, where the declaration allows, a path or a number that stands for one."""
        if isinstance(value, str):
            if not value.isascii() and PathLike not in self._stand_ins and re.search("[\ud800-\udfff]", value):
                raise self._refusal(value, "It has a byte that is not UTF-8. Check your terminal's encoding.")
            return value
        is_number = not isinstance(value, bool) and hasattr(value, "__float__")
        if (PathLike in self._stand_ins and isinstance(value, PathLike)) or (int in self._stand_ins and is_number):
            return value
        raise self._refusal(value, "Give a string.")

    def _texts(self, value: Any) -> tuple[object, ...]:
        is_several = isinstance(value, Iterable) and not isinstance(value, str | bytes)
        return tuple(map(self._text, value if is_several else [value]))

    def _switch(self, value: object) -> bool:
        if value not in (True, False):
            raise self._refusal(value, "Give True or False.")
        return bool(value)

    def _number(self, value: Any) -> object:
        is_number = issubclass(type(value), (int, self.kind)) and not isinstance(value, bool)
        if not (is_number and value >= self.option.minimum):
            number = "whole number" if self.kind is int else "number"
            raise self._refusal(value, f"Give a {number}, {self.option.minimum} or more.")
        return min(value, _AS_GOOD_AS_ENDLESS if self.name in ("limit", "offset", "timeout") else _BEYOND_ANY_WORD)


def refusal(name: str, value: object, advice: str) -> BadInput:
    return BadInput(Named(name), f" cannot be {value!r}. {advice}")


def _understood(hint: Any) -> tuple[type, tuple[str, ...], Any]:
    """A field's kind, its choices, and the type that callers may pass."""
    members = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    first, *others = (member for member in members if member is not NoneType)
    if get_origin(first) is Literal:
        return str, get_args(first), first
    if get_origin(first) in (Sequence, tuple, frozenset):
        item = get_args(first)[0]
        return list, (), Sequence[str | int if item is int else item]  # type: ignore[misc]
    return first if first in (bool, int, float, str) else object, (), first | others[0] if others else first
