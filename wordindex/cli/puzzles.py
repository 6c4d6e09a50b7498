"""Commands that make, judge and play ladder puzzles."""

import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordindex.cli import FOUND, NO_ANSWER, note
from wordindex.cli.app import command
from wordindex.cli.output import Replace, require_replaceable, write_whole
from wordindex.cli.run import Run
from wordindex.errors import BadInput, TimedOut
from wordindex.messages import flag, with_flags
from wordindex.options import MoveOptions, PuzzleOptions, SheetOptions, WorksheetOptions, declared
from wordindex.puzzles.puzzle import Puzzle
from wordindex.results import Results, until


@command(WorksheetOptions, csv=True)
def puzzle(
    run: Run,
    output: Annotated[Path | None, Option(metavar="FILE", help="Write a worksheet to print, as .html.")] = None,
    replace: Replace = False,
) -> int:
    """Make ladder puzzles with clues, or a worksheet of them.

    Example: wordindex puzzle --difficulty easy --number 4 --output sheet.html
    """
    sheet = {name: run.options.pop(name) for name in declared(SheetOptions) if name in run.options}
    if sheet and not output:
        raise BadInput(f"{flag(next(iter(sheet)))} is for a worksheet. Add --output sheet.html.")
    if output and output.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"--output cannot be {output.name!r}. Name an .html file; a browser can print it or save a PDF.")
    if output and not replace:
        require_replaceable(output, run.index, run.options.get("featuring_list"))

    def ask() -> Results[Puzzle]:
        made = run.index.puzzles(**run.options)
        if not output:
            return made
        puzzles, stop = list[Puzzle](), None
        try:
            puzzles += made
        except TimedOut as error:
            stop = error
        write_whole(output, run.index.worksheet(puzzles, **sheet))
        return Results(until(puzzles, stop), notes=[*made.notes, f"Wrote {output}. Open it in a browser to print it."])

    return run.show(
        ask,
        lambda each: (each.start, each.end, each.steps, each.difficulty, " ".join(each.solution)),
        lambda found: run.views.puzzles(found),
        ("start", "end", "steps", "difficulty", "solution"),
    )


@command(MoveOptions)
def check(run: Run, words: Annotated[list[str], Argument(metavar="WORD...", help="Every rung, in order.")]) -> int:
    """Judge a ladder: its first wrong rung, or its steps against par.

    Example: wordindex check cat cot dot dog
    """
    verdict = run.index.check(words, **run.options)
    message = ("" if verdict.valid else f"Rung {verdict.rung}: ") + with_flags(verdict.message)
    run.show_one(
        verdict,
        [("valid" if verdict.valid else "invalid", verdict.steps, verdict.par, message)],
        lambda: run.views.say(message, run.views.GOOD if verdict.valid else run.views.BAD),
    )
    return FOUND if verdict.valid else NO_ANSWER


@command(PuzzleOptions, json=False, omit=("number", "clue"))
def play(run: Run) -> int:
    """Play a ladder puzzle in the terminal.

    Example: wordindex play --length 4 --difficulty easy
    """
    from wordindex.cli.play import play_game

    if "classic" in run.options:
        run.options.setdefault("seed", time.time_ns())
    puzzles = run.index.puzzles(**run.options)
    for text in puzzles.notes:
        note(text)
    return FOUND if play_game(run.index._game(next(puzzles)), run.alphabet) else NO_ANSWER
