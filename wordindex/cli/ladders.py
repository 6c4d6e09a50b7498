"""Commands about ladders and the word graph."""

from operator import attrgetter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordindex.cli import note
from wordindex.cli.app import command
from wordindex.cli.run import Run
from wordindex.errors import BadInput
from wordindex.options import GraphOptions, LadderOptions
from wordindex.queries.ladder import Ladder
from wordindex.results import Results


@command(LadderOptions, count=True)
def ladder(
    run: Run,
    start: Annotated[str, Argument(metavar="FROM")],
    end: Annotated[str, Argument(metavar="TO")],
    all: Annotated[bool, Option("--all", help="Every shortest ladder.")] = False,
    output: Annotated[Path | None, Option(metavar="FILE", help="Also draw them, as .svg or Graphviz .dot.")] = None,
) -> int:
    """Turn one word into another, a letter at a time.

    Example: wordindex ladder cold warm
    """

    def ask() -> Results[Ladder]:
        return run.index.ladders(start, end, all=all or run.count, **run.options)

    if output:
        if output.suffix.lower() not in (".svg", ".dot"):
            raise BadInput(f"--output cannot be {output.name!r}. Name a .svg or .dot file.")
        if next(ask(), None):
            output.write_text(run.index.picture(ask(), dot=output.suffix.lower() == ".dot"), "utf-8")
            note(f"Wrote {output}")
    return run.show(ask, attrgetter("words"), lambda found: run.views.ladders(found, run.alphabet, upright=not all))


@command(GraphOptions)
def graph_stats(run: Run) -> int:
    """Count the words, edges, components and aloof words of each length.

    Example: wordindex graph stats --length 5
    """
    header = ("length", "words", "edges", "components", "largest", "aloof")
    return run.show(lambda: run.index.graph_stats(**run.options), tuple, lambda found: run.views.table(header, found))


@command(GraphOptions, count=True)
def graph_aloof(run: Run) -> int:
    """List the words that have no neighbour.

    Example: wordindex graph aloof --length 4
    """
    return run.show(
        lambda: run.index.graph_aloof(**run.options),
        tuple,
        lambda found: run.views.lines(found),
        none="No word is aloof.",
    )


@command(GraphOptions, count=True)
def graph_longest(run: Run) -> int:
    """Find the pairs of words whose shortest ladder is the longest.

    Example: wordindex graph longest --length 4
    """
    return run.show(
        lambda: run.index.graph_longest(**run.options),
        attrgetter("words"),
        lambda found: run.views.ladders(found, run.alphabet, upright=False),
        none="No two of those words are one letter apart.",
    )
