"""The queries for a pack of sheets: its exercises, and the page that they print as."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games import TEACHING
from wordindex.games.ladder.setting.puzzle import Puzzle
from wordindex.games.sheets import Exercise
from wordindex.games.sheets.ladders import new_ladders
from wordindex.games.sheets.making import Pack, report_on_ladders
from wordindex.games.sheets.printing import as_html
from wordindex.games.sheets.requests import PackRequest, SheetsRequest
from wordindex.games.sheets.spelling_list import MOST_BYTES, SpellingList
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.query.declaration import HTTP, PAGE, PYTHON, Cells, Columns, Input, Options, Output, query
from wordindex.query.results import Results
from wordindex.terminal import draw


class Preview(NamedTuple):
    html: str
    report: list[str]


def _read(data: bytes, decode: Callable[[bytes], str], _: Options) -> Options:
    if not data.startswith(b"PK\x03\x04"):
        return {"words": [decode(data)]}
    if b"word/document.xml" in data:
        raise BadInput("it is a Word document. Save it as plain text, or paste it into the page's Worksheet view.")
    from wordindex.ingest.formats.workbook import workbook_text  # slow to load
    from wordindex.ingest.listing import Reading

    return {"words": [workbook_text(data, Reading())]}


def _write(lexicon: Lexicon, request: PackRequest, found: list[Exercise], _: str) -> tuple[str, str]:
    title = SpellingList(lexicon, request.words).title
    return as_html(lexicon, found, request, title), "Open it in a browser to print it, or to save a PDF."


def _cells(exercise: Exercise) -> Cells:
    shown = [" ".join(exercise.ladder.solution)] if exercise.ladder else exercise.rows
    puzzle = shown or ["".join(item.shown or ()) for item in exercise.items]
    return exercise.version, exercise.kind, ", ".join(exercise.practised), " ".join(puzzle)


def _draw(_: Lexicon, request: SheetsRequest, found: Iterable[Exercise]) -> None:
    rows = ((each.version, each.kind, _cells(each)[3 if each.ladder else 2]) for each in found)
    draw.table(("version", "kind", "words"), rows)
    if not isinstance(request, PackRequest):
        draw.say(("To print it, add --output and a file's name, such as pack.html.", draw.QUIET))


@query(
    group=TEACHING,
    example="sheets week3.txt --age 7 --lower --output week3.html",
    input=Input("Give a text, CSV or .xlsx file of words, or - for standard input.", MOST_BYTES, _read),
    output=Output(("html", "htm"), PackRequest, _write),
    columns=Columns(("version", "kind", "practised", "puzzle"), _cells),
    view=_draw,
    none="These words make no exercise of that kind.",
)
def sheets(lexicon: Lexicon, request: SheetsRequest) -> Results[Exercise]:
    """Make a week's worksheets from a spelling list: a word search, missing letters, scrambles, a criss-cross, ladders.

    Put a word on each line. Your own clue or sentence may follow it, after a tab, a comma or a dash.
    """
    made = Pack(lexicon, request)
    return Results(made.exercises(), request.limit, request.offset, notes=made.notes)


@query(ways=[PYTHON, HTTP], media_type="text/html")
def pack(lexicon: Lexicon, request: PackRequest) -> str:
    """Make a week's worksheets from a spelling list, as one page to print."""
    made = Pack(lexicon, request)
    return as_html(lexicon, list(made.exercises()), request, made.list.title)


@query(name="pack-preview", ways=[PAGE])
def preview(lexicon: Lexicon, request: PackRequest) -> Preview:
    """Give a pack with just the ladders that are given, and the report on its words."""
    kinds = tuple(kind for kind in request.kind if kind != "ladders" or request.ladder)
    made = Pack(lexicon, request.as_a(PackRequest, kind=kinds))
    exercises = list(made.exercises()) if kinds else []
    lacking = [] if request.ladder else list(report_on_ladders(made.list.entries, [], request))
    html = as_html(lexicon, exercises, request, made.list.title) if exercises else ""
    return Preview(html, list(map(Message, made.notes + (lacking if "ladders" in request.kind else []))))


@query(name="more-ladders", ways=[PAGE])
def more_ladders(lexicon: Lexicon, request: SheetsRequest) -> Results[Puzzle]:
    """Give ladders for those of a list's words that the ladders which are given lack."""
    earlier = [tuple(map(lexicon.alphabet.fold_word, ladder.split())) for ladder in request.ladder if ladder.split()]
    entries = Pack(lexicon, request).list.entries
    return Results(new_ladders(lexicon, entries, request, str(request.seed), earlier))
