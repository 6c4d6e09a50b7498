"""Writing out each public function's options, from their declarations, for `help`, editors and type checkers."""

import inspect
import re
import textwrap
from collections.abc import Iterator
from typing import Any, get_args, get_type_hints

from wordindex import options, requests
from wordindex.options import Option


def spell_out(function: Any) -> None:
    """Give it a keyword for each of its `**options`, in its signature, annotations and docstring. It stays as quick."""
    hint = function.__annotations__.get("options") if inspect.isfunction(function) else None
    if not (unpacked := re.search(r"(\w+Options)\b", str(hint))) or function.__name__.startswith("_"):
        return
    signature = inspect.signature(function)
    own = [parameter for parameter in signature.parameters.values() if parameter.name != "options"]
    keywords = dict(_keywords(getattr(options, unpacked[1])))
    spelt = function.__signature__ = signature.replace(parameters=[*own, *keywords])
    hints = {name: each.annotation for name, each in spelt.parameters.items() if each.annotation is not each.empty}
    function.__annotations__ = hints | {"return": spelt.return_annotation}
    lines = [textwrap.fill(f"{each.name}: {text}", 104, subsequent_indent="    ") for each, text in keywords.items()]
    function.__doc__ = "\n\n".join(
        [inspect.cleandoc(function.__doc__ or ""), "Args:\n" + textwrap.indent("\n".join(lines), "    ")]
    )


def _keywords(declaration: type) -> Iterator[tuple[inspect.Parameter, str]]:
    request = _request_for(declaration)
    hints = get_type_hints(declaration, include_extras=True)
    for name in dict.fromkeys([*options.declared(declaration), *hints]):
        kind, about = get_args(hints[name])
        default = getattr(request, name)
        default = tuple(default) if isinstance(default, frozenset) else default
        annotation = kind | None if default is None else kind
        parameter = inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        yield parameter, about.help if isinstance(about, Option) else about


def _request_for(declaration: type) -> type:
    classes = (each for each in vars(requests).values() if isinstance(each, type))
    return next(each for each in classes if vars(each).get("declaration") is declaration)
