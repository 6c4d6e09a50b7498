"""The Typer application, and the way a function becomes one of its commands."""

import inspect
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperGroup

from wordindex import __version__
from wordindex.cli import status_of
from wordindex.cli.run import Run
from wordindex.messages import flag
from wordindex.options import Declared, declared

# What people come to do, and the commands for it. Each is the function of that name in a module of this package.
_GROUPS = {
    "Solve a crossword or an anagram": {"pattern": "words", "anagram": "words", "word": "words", "spiral": "grids"},
    "Play a tile game": {"rack": "words", "board": "board"},
    "Solve, set and play word ladders": {"ladder": "ladders", **dict.fromkeys(("puzzle", "play", "check"), "puzzles")},
    "Set a grid": {"fill": "fill", "square": "grids"},
    "Hunt for records": {
        "census": "grids",
        **dict.fromkeys(("graph stats", "graph aloof", "graph longest"), "ladders"),
    },
    "Load and share word lists": dict.fromkeys(("build", "info", "verify", "upgrade", "sql", "serve"), "indexes"),
}
COMMANDS = {name: module for group in _GROUPS.values() for name, module in group.items()}


class _Grouped(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, group in _GROUPS.items():
            names = dict.fromkeys(name.split()[0] for name in group if name.split()[0] in self.commands)
            with formatter.section(title):
                formatter.write_dl([(f"{name:8}", self.commands[name].get_short_help_str(100)) for name in names])


Command = Callable[..., int]


def make_app(first_argument: Sequence[str] = ()) -> typer.Typer:
    """The application. Typer prepares every command on every run, so it is told only of the one asked for."""
    # Rich markup would swallow the brackets of patterns in the help.
    app = typer.Typer(
        cls=_Grouped,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_top)
    graph = typer.Typer(
        rich_markup_mode=None,
        no_args_is_help=True,
        help="Study the graph of words that are one letter apart.\n\nExample: wordindex graph stats --length 5",
    )
    wanted = [name for name in COMMANDS if name.split()[0] in first_argument] or list(COMMANDS)
    for name in wanted:
        function = getattr(import_module(f"wordindex.cli.{COMMANDS[name]}"), name.replace(" ", "_"))
        (graph if " " in name else app).command(name.split()[-1])(function())
    if graph.registered_commands:
        app.add_typer(graph, name="graph")
    return app


def _print_version(asked: bool) -> None:
    if asked:
        print(f"wordindex {__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Word ladders, squares, racks, boards, crosswords, anagrams, patterns and spirals, from one SQLite index.

    Example: wordindex ladder cold warm
    """


def command(
    options: type | None = None,
    *,
    json: bool = True,
    count: bool = False,
    csv: bool = False,
    omit: Sequence[str] = (),
) -> Callable[[Command], Callable[[], Callable[..., None]]]:
    """Make a command of a function that takes a Run, then its own arguments, and returns the exit status.

    It gains a flag for each of the declared `options`, which reach it as `run.options`.
    """

    def decorate(function: Command) -> Callable[[], Callable[..., None]]:
        def for_typer() -> Callable[..., None]:
            own = list(inspect.signature(function).parameters.values())[1:]
            flags = {name: each for name, each in declared(options).items() if name not in omit} if options else {}
            shared = [
                *[_switch("count", "Say how many there are, without listing them.")] * count,
                *[_switch("csv", "Print CSV for a spreadsheet.")] * csv,
                *[_switch("json", "Print JSON.")] * json,
                _parameter(
                    "db",
                    str | None,
                    None,
                    help="The index (default: WORDINDEX_DB, or one in your data folder).",
                    metavar="PATH",
                ),
            ]

            def invoke(**given: Any) -> None:
                arguments = {parameter.name: given.pop(parameter.name) for parameter in own}
                choices = {
                    name: value
                    for name in flags
                    if (value := given.pop(name)) is not None and value is not False and value != []
                }
                raise typer.Exit(status_of(lambda: function(Run(choices, **given), **arguments)))

            parameters = [*own, *(_flag(name, each) for name, each in flags.items()), *shared]
            invoke.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
            invoke.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
            invoke.__doc__ = function.__doc__
            return invoke

        return for_typer

    return decorate


def _flag(name: str, declaration: Declared) -> inspect.Parameter:
    kind, choices, option, _ = declaration
    if kind is bool:
        return _switch(name, option.help)
    if choices:
        return _parameter(name, Literal[choices], None, help=option.help)
    return _parameter(name, list[str] if kind is list else kind, None, help=option.help, metavar=option.metavar)


def _switch(name: str, help: str) -> inspect.Parameter:
    return _parameter(name, bool, False, help=help)


def _parameter(name: str, kind: Any, default: object, **details: Any) -> inspect.Parameter:
    option = typer.Option(default, flag(name), show_default=False, **details)
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=option, annotation=kind)
