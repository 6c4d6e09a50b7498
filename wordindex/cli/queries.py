"""The command that a query becomes: its arguments, flags and help."""

from collections.abc import Callable, Iterator
from inspect import Parameter, cleandoc

from wordindex.cli import flags
from wordindex.cli.run import Run, positional_fields
from wordindex.phrasing import listed
from wordindex.query.declaration import Query, text_fields
from wordindex.query.fields import REQUIRED, Argument


def command_for(query: Query) -> Callable[..., None]:
    arguments = list(_arguments(query))
    named = {each.name for each in arguments}
    options = [flags.option_for(field) for name, field in query.fields.items() if name not in named]
    parameters = [*arguments, *_file_flags(query), *options, *_printing_flags(query), flags.DB]
    return flags.command(lambda given: Run(query, given).status(), parameters, _help(query))


def _arguments(query: Query) -> Iterator[Parameter]:
    reads_lines, input = query.details.get("reads_lines"), query.details.get("input")
    for place, field in enumerate(positional_fields(query)):
        metavar, help = field.option.metavar or field.name.upper(), field.help
        is_several = field.kind is list or (isinstance(field.option, Argument) and field.option.spread)
        if place == 0 and input:
            is_several, help = False, input.help
        if place == 0 and reads_lines:
            help += " Or -, for one query a line from standard input."
        if is_several:
            metavar += "..."
        is_required = field.default is REQUIRED and not (reads_lines and place > 0)
        metavar = f"[{metavar}]" if field.default is not REQUIRED else metavar
        yield flags.argument(
            field.name, list[str] if is_several else str if input else field.kind, help, metavar, is_required
        )


def _file_flags(query: Query) -> Iterator[Parameter]:
    if "input" in query.details:
        yield flags.option("encoding", str, "The file's encoding (default: judged from it).", "NAME")
    if output := query.details.get("output"):
        endings = listed([f".{ending}" for ending in output.endings], "or")
        yield flags.option("output", str, f"Also write the answer to a file, as {endings}.", "FILE")
        yield flags.option("replace", bool, "Write --output even if that loses something, such as the input or a list.")
        for name, field in text_fields(output.request).items():
            if name not in query.fields and name != "replace":
                yield flags.option_for(field)


def _printing_flags(query: Query) -> Iterator[Parameter]:
    if query.is_listing:
        yield flags.option("count", bool, "Say how many there are, without listing them.")
        yield flags.option("csv", bool, "Print CSV for a spreadsheet.")
    if query.returns is not bool:
        yield flags.JSON


def _help(query: Query) -> str:
    paragraphs = [cleandoc(query.function.__doc__ or "")]
    if "verdict" in query.details:
        paragraphs.append("It exits with 1 if anything is found not to be valid.")
    if "screenful" in query.details:
        paragraphs.append("A terminal may get only the first screenful, unless you give --limit.")
    return "\n\n".join([*paragraphs, f"Example: wordindex {query.details['example']}"])
