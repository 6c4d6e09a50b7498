"""Commands about ladders and the word graph."""

import re
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordindex.cli import note
from wordindex.cli.app import command
from wordindex.cli.output import Replace, require_replaceable, write_whole
from wordindex.cli.run import STDIN, Run
from wordindex.errors import BadInput
from wordindex.options import GraphOptions, LadderOptions
from wordindex.queries.ladder import Ladder
from wordindex.results import Results


@command(LadderOptions, count=True, csv=True)
def ladder(
    run: Run,
    start: Annotated[str, Argument(metavar="FROM", help="Or -, for two words a line from standard input.")],
    end: Annotated[str | None, Argument(metavar="TO")] = None,
    all: Annotated[bool, Option("--all", help="Every shortest ladder.")] = False,
    output: Annotated[Path | None, Option(metavar="FILE", help="Also draw them, as .svg or Graphviz .dot.")] = None,
    replace: Replace = False,
) -> int:
    """Turn one word into another, a letter at a time.

    Example: wordindex ladder cold warm
    """

    def between(*ends: str) -> Results[Ladder]:
        if len(ends) != 2:
            raise BadInput("A ladder has two ends. Give both, as in: cold warm")
        return run.index.ladders(ends[0], ends[1], all=all or run.count, **run.options)

    if (start, end, output) == (STDIN, None, None):
        return run.show_each(lambda line: between(*_ends_in(line)), attrgetter("words"), ["ladder"])
    ask = partial(between, *(word for word in (start, end) if word is not None))
    if output:
        if output.suffix.lower() not in (".svg", ".dot"):
            raise BadInput(f"--output cannot be {output.name!r}. Name a .svg or .dot file.")
        if not replace:
            require_replaceable(output, run.index)
        if next(ask(), None):
            write_whole(output, run.index.picture(ask(), dot=output.suffix.lower() == ".dot"))
            note(f"Wrote {output}")
    return run.show(
        ask, attrgetter("words"), lambda found: run.views.ladders(found, run.alphabet, upright=not all), ["ladder"]
    )


def _ends_in(line: str) -> list[str]:
    """Phrases are parted by a tab or a comma."""
    return (
        [end.strip() for end in re.split(r"[\t,]", line) if end.strip()] if re.search(r"[\t,]", line) else line.split()
    )


@command(GraphOptions, csv=True)
def graph_stats(run: Run) -> int:
    """Count the words, edges, components and aloof words of each length.

    Example: wordindex graph stats --length 5
    """
    header = ("length", "words", "edges", "components", "largest", "aloof")
    return run.show(
        lambda: run.index.graph_stats(**run.options), tuple, lambda found: run.views.table(header, found), header
    )


@command(GraphOptions, count=True, csv=True)
def graph_aloof(run: Run) -> int:
    """List the words that have no neighbour.

    Example: wordindex graph aloof --length 4
    """
    from wordindex.queries.graph import Aloof

    return run.show(
        lambda: run.index.graph_aloof(**run.options),
        tuple,
        lambda found: run.views.lines(found),
        Aloof._fields,
        none="No word is aloof.",
    )


@command(GraphOptions, count=True, csv=True)
def graph_longest(run: Run) -> int:
    """Find the pairs of words whose shortest ladder is the longest.

    Example: wordindex graph longest --length 4
    """
    return run.show(
        lambda: run.index.graph_longest(**run.options),
        attrgetter("words"),
        lambda found: run.views.ladders(found, run.alphabet, upright=False),
        ["ladder"],
        none="No two of those words are one letter apart.",
    )
