"""The Typer application."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wordindex import catalogue
from wordindex.cli.queries import command_for
from wordindex.query.declaration import COMMAND, WORD_LISTS
from wordindex.version import __version__

Commands = dict[str, tuple[str, Callable[..., None]]]  # by name: each one's group in the help, and its function


def commands(first_word: str | None = None) -> Commands:
    """The commands whose names start with a word; or, if there are none, all of them."""
    queries = catalogue.queries(COMMAND, first_word)
    found: Commands = {query.name: (query.details["group"], command_for(query)) for query in queries}
    if first_word and found:
        return found
    from wordindex.cli import indexes

    if first_word in indexes.COMMANDS:
        return {first_word: (WORD_LISTS, indexes.COMMANDS[first_word])}
    own = {name: (WORD_LISTS, function) for name, function in indexes.COMMANDS.items()}
    return commands() if first_word else found | own


def make_app(first_argument: Sequence[str] = ()) -> typer.Typer:
    """The application. Typer prepares every command on every run, so it is told only of the one asked for."""
    wanted = commands(*first_argument)

    class ByPurpose(TyperGroup):
        def format_commands(self, ctx: Any, formatter: Any) -> None:
            for title in dict.fromkeys(group for group, _ in wanted.values()):
                helps = {name: str(function.__doc__) for name, (group, function) in wanted.items() if group == title}
                with formatter.section(title):
                    formatter.write_dl([(f"{name:13}", help.partition("\n")[0]) for name, help in helps.items()])

    # Rich markup would swallow the brackets of patterns in the help.
    settings: dict[str, Any] = {"rich_markup_mode": None, "no_args_is_help": True}
    help_names = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(
        cls=ByPurpose,
        add_completion=len(wanted) > 1,  # its options come before any command, and take time to prepare
        pretty_exceptions_enable=False,
        context_settings=help_names,
        **settings,
    )
    app.callback()(_top)
    families = {"": app}  # by the first word of a command that has two
    for name, (_, function) in wanted.items():
        family, _, last_word = name.rpartition(" ")
        if family not in families:
            families[family] = typer.Typer(**settings)
            app.add_typer(families[family], name=family)
        families[family].command(last_word)(function)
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
    """Answer word puzzles from one SQLite index. For a command's options and an example, add --help to it."""
