"""The words in scope, for use elsewhere: as a listing, and as a file with its credits."""

import json
from collections.abc import Iterator
from io import StringIO
from typing import Annotated, Literal, NamedTuple

from wordindex.games.words.fitting import fitting
from wordindex.games.words.requests import PatternRequest, Seed
from wordindex.games.words.senses import may_show, worded
from wordindex.ingest.rarity import score_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import counted, listed
from wordindex.query.declaration import PYTHON, WORD_LISTS, Columns, Output, query
from wordindex.query.fields import Option
from wordindex.query.request import Paged, Scoped
from wordindex.query.results import Results, as_json
from wordindex.spreadsheet import BYTE_ORDER_MARK, write_csv
from wordindex.store.format import USUAL_RATING, grade_of, vocab_of
from wordindex.store.meanings import Meanings

Kind = Literal["txt", "csv", "json", "dict"]


class Exported(NamedTuple):
    word: str
    frequency: float | None  # on the Zipf scale
    vocab: str | None
    grade: str | None  # offensive, or unfit for a word that is only not for a classroom
    rating: int | None
    definition: str | None
    key: str

    @property
    def offensive(self) -> bool:
        return self.grade == "offensive"


_HEADER = Exported._fields[:-1]


class ExportRequest(Scoped, Paged):
    min_length: Annotated[int, Option("The fewest letters in a word.", minimum=1)] = 1
    max_length: Annotated[int | None, Option("The most letters in a word.", minimum=1)] = None
    sort: Annotated[Literal["alpha", "length", "common", "random"], Option("The order.")] = "alpha"
    seed: Seed = None


class FileRequest(ExportRequest):
    kind: Annotated[Kind, Option("A word a line; a table; records; or a crossword list, as WORD;50.")] = "txt"


def credits_text(lexicon: Lexicon) -> str:
    """What must go with the words, wherever they go."""
    credits, reader = lexicon.reader.settings.get("credits", ()), lexicon.reader
    own = [
        each.name
        for each in reader.lists
        if each.id != reader.builtin_id and lexicon.scope.dictionary in (None, each.name)
    ]
    parts = [f"{credit['name']}: {credit['credit']}\n\n{credit['notice'].strip()}\n" for credit in credits]
    return "\n\n".join(
        [*([f"Words from {listed(own)} are under the terms of their own lists.\n"] if own else []), *parts]
    )


def _write(lexicon: Lexicon, _: ExportRequest, found: list[Exported], ending: str) -> tuple[str, str]:
    names = [credit["name"] for credit in lexicon.reader.settings.get("credits", ())]
    credited = f" Credit {listed(names)} wherever you use it." if names else ""
    return _file_of(lexicon, found, ending), f"It has {counted(len(found), 'word')}.{credited}"


@query(
    group=WORD_LISTS,
    example="export --vocab common --clean --min-length 5 --max-length 5 --output words.csv",
    columns=Columns(_HEADER, lambda row: row[:-1]),
    output=Output(("txt", "csv", "json", "dict"), ExportRequest, _write, credits=credits_text),
    none="No word is in that scope.",
)
def export(lexicon: Lexicon, request: ExportRequest) -> Results[Exported]:
    """List the words in scope, or write them to a file with their credits.

    The file's ending says its form: .txt has a word a line; .csv and .json add frequency, vocab, grade, rating and
    definition; and .dict is a crossword list, as in WORD;50.
    """
    return Results(_rows(lexicon, request), request.limit, request.offset)


@query(ways=[PYTHON])
def export_file(lexicon: Lexicon, request: FileRequest) -> str:
    """Give the text of a file of the words in scope. `info().credits` has the credits that must go with it."""
    return _file_of(lexicon, list(export(lexicon, request)), request.kind)


def _rows(lexicon: Lexicon, request: ExportRequest) -> Iterator[Exported]:
    words, meanings = lexicon.words, Meanings(lexicon.reader)
    every = request.as_a(
        PatternRequest, pattern="*", min_length=request.min_length, sort=request.sort, limit=None, offset=0
    )
    matches = fitting(lexicon, every)
    defined = {word: worded(found) for word, found in lexicon.reader.definitions().items()}
    named = meanings.first_senses() if lexicon.scope.phrases or lexicon.scope.proper else {}
    for word, spelling in zip(request.budget.paced(matches.ids()), matches.words, strict=True):
        text = defined.get(word) or named.get((word, spelling)) or named.get((word, ""))
        text = text if text and may_show(lexicon, word, text) else None
        vocab = vocab_of(words.rarity(word)) if lexicon.ranked else None
        frequency, grade = lexicon.records.frequency(word), grade_of(words.flags(word))
        yield Exported(spelling, frequency, vocab, grade, lexicon.rating(word), text, words.key(word))


def _file_of(lexicon: Lexicon, found: list[Exported], kind: str) -> str:
    if kind == "json":
        records = ",\n".join(json.dumps(record, ensure_ascii=False) for record in as_json(found))
        credits = json.dumps(lexicon.reader.settings.get("credits", []), ensure_ascii=False)
        return f'{{"words": [\n{records}\n], "credits": {credits}}}\n'
    if kind == "csv":
        write_csv(file := StringIO(), [_HEADER, *(row[:-1] for row in found)])
        return file.getvalue() if file.getvalue().isascii() else BYTE_ORDER_MARK + file.getvalue()
    return "".join(f"{_as_an_entry(lexicon, row) if kind == 'dict' else row.word}\n" for row in found)


def _as_an_entry(lexicon: Lexicon, row: Exported) -> str:
    """A line of a crossword list. A word with no rating gets the one that stands for how well known it is."""
    alphabet, rating = lexicon.alphabet, row.rating
    if rating is None:
        rating = score_of(lexicon.words.rarity(lexicon.words.find(row.key))) if lexicon.ranked else USUAL_RATING
    return f"{''.join(map(alphabet.upper, alphabet.spell(row.key)))};{rating}"
