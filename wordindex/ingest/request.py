"""The options of a build, and of an edit."""

from os import PathLike
from typing import Annotated, Literal

from wordindex.query.fields import Option
from wordindex.query.request import Reporting

Shape = Literal["lines", "words", "definitions", "csv", "tsv", "json", "hunspell", "hunspell-stems"]


class BuildRequest(Reporting):
    language: Annotated[
        str | PathLike[str] | None, Option("A language, such as de or es-tiles, or an alphabet file.", "CODE|FILE")
    ] = None
    capitals: Annotated[
        Literal["proper", "fold", "keep"] | None,
        Option(
            "Capitals mark proper nouns, mean nothing, or are letters of their own (default: judged from the list)."
        ),
    ] = None
    punctuation: Annotated[
        Literal["skip", "strip", "phrases"] | None,
        Option("Skip entries with apostrophes, hyphens or spaces, or keep them as words or (the default) as phrases."),
    ] = None
    exclude: Annotated[
        tuple[str | PathLike[str], ...] | None,
        Option("A list of words to leave out, which the index then keeps. Repeatable.", "FILE"),
    ] = None
    format: Annotated[Shape | None, Option("The lists' shape (default: judged from each).")] = None
    column: Annotated[str | int | None, Option("The column with the words: its header, or its number.", "NAME|N")] = (
        None
    )
    encoding: Annotated[str | None, Option("The lists' encoding (default: judged from each).", "NAME")] = None
    sheet: Annotated[str | int | None, Option("A workbook's sheet (default: those with words).", "NAME|N")] = None
    extract: Annotated[
        str | None,
        Option("Take each match as a word; or its groups word, count, rank, rating and definition.", "REGEX"),
    ] = None
    add: Annotated[bool, Option("Add the lists to those that the index has.")] = False
    remove: Annotated[
        tuple[str, ...], Option("Take out a dictionary, or a list of excluded words. Repeatable.", "NAME")
    ] = ()
    dry_run: Annotated[bool, Option("Show how the lists would be read, and write nothing.")] = False
    replace: Annotated[
        bool, Option("Build even if that drops something for good, such as a list whose file is gone.")
    ] = False
    force: Annotated[bool, Option("Build even if nothing has changed.")] = False


class EditRequest(Reporting):
    add: Annotated[tuple[str, ...], Option("A word to add. With a capital it is a name. Repeatable.", "WORD")] = ()
    ban: Annotated[tuple[str, ...], Option("A word to leave out, with its forms. Repeatable.", "WORD")] = ()
    rate: Annotated[
        tuple[str, ...], Option("A word's rating, as a crossword list scores it: 50 is ordinary. Repeatable.", "WORD=N")
    ] = ()
    forget: Annotated[tuple[str, ...], Option("A word whose edits are to be undone. Repeatable.", "WORD")] = ()
