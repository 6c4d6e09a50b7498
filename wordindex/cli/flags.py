"""A request's fields as Typer's arguments and flags."""

from collections.abc import Callable, Sequence
from inspect import Parameter, Signature
from typing import Any, Literal

import typer

from wordindex.cli.status import status_of
from wordindex.messages import flag
from wordindex.query.declaration import Options
from wordindex.query.fields import Field


def parameter(name: str, kind: Any, default: object) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def argument(name: str, kind: Any, help: str, metavar: str, is_required: bool = True) -> Parameter:
    return parameter(name, kind, typer.Argument(... if is_required else None, help=help, metavar=metavar))


def option(name: str, kind: Any, help: str, metavar: str | None = None) -> Parameter:
    default = False if kind is bool else None
    return parameter(name, kind, typer.Option(default, flag(name), help=help, metavar=metavar, show_default=False))


def option_for(field: Field) -> Parameter:
    if field.kind is bool or field.choices:
        return option(field.name, Literal[field.choices] if field.choices else bool, field.help)
    metavar = field.option.metavar or field.name.upper()
    return option(field.name, list[str] if field.kind is list else field.kind, field.help, metavar)


JSON = option("json", bool, "Print JSON.")
DB = option("db", str, "The index (default: WORDINDEX_DB, or one in your data folder).", "PATH")


def command(run: Callable[[Options], int], parameters: Sequence[Parameter], help: str) -> Callable[..., None]:
    """A function for Typer. `run` gets those of the parameters that the user gave, and returns the exit status."""

    def invoke(**every: Any) -> None:
        given = {
            name: value for name, value in every.items() if value is not None and value is not False and value != []
        }
        raise typer.Exit(status_of(lambda: run(given)))

    invoke.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    invoke.__annotations__ = {each.name: each.annotation for each in parameters}
    invoke.__doc__ = help
    return invoke
