"""Writing a request's fields into a function's signature and docstring, for `help`, editors and type checkers."""

import inspect
import textwrap
from collections.abc import Mapping, Sequence
from inspect import Parameter
from typing import Any

from wordindex.query.fields import REQUIRED, Argument, Field


def spell_out(function: Any, fields: Sequence[Field], returns: object, defaults: Mapping[str, object]) -> None:
    """Show some fields in place of a function's `*arguments` and `**options`. It stays as quick as it was."""
    own = [each for each in inspect.signature(function).parameters.values() if each.kind is each.POSITIONAL_OR_KEYWORD]
    own = [each.replace(annotation=each.empty) if each.name == "self" else each for each in own]
    added = [_parameter(field, defaults.get(field.name, field.default)) for field in fields]
    parameters = sorted([*own, *added], key=lambda each: each.kind)
    function.__signature__ = inspect.Signature(parameters, return_annotation=returns)
    hints = {each.name: each.annotation for each in parameters if each.annotation is not each.empty}
    function.__annotations__ = hints | {"return": returns}
    lines = [textwrap.fill(f"{field.name}: {field.option.help}", 104, subsequent_indent="    ") for field in fields]
    function.__doc__ = f"{inspect.getdoc(function)}\n\nArgs:\n" + textwrap.indent("\n".join(lines), "    ")


def _parameter(field: Field, default: object) -> Parameter:
    if is_spread_in_python(field):
        return Parameter(field.name, Parameter.VAR_POSITIONAL, annotation=str | field.hint)
    kind = Parameter.POSITIONAL_OR_KEYWORD if isinstance(field.option, Argument) else Parameter.KEYWORD_ONLY
    shown = Parameter.empty if default is REQUIRED else tuple(default) if isinstance(default, frozenset) else default
    return Parameter(field.name, kind, default=shown, annotation=field.hint | None if default is None else field.hint)


def is_spread_in_python(field: Field) -> bool:
    return isinstance(field.option, Argument) and field.option.spread and field.kind is list
