"""What an index holds."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wordindex import engine, sentences
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.budget import SLOW_ENGINE
from wordindex.query.declaration import WORD_LISTS, Cells, Columns, query
from wordindex.query.request import Request
from wordindex.store.format import FORMAT
from wordindex.store.reader import Reader
from wordindex.terminal import draw


class DictionaryInfo(NamedTuple):
    name: str
    words: int
    ranked: bool  # whether it says how well known its words are
    path: str | None = None


class Credit(NamedTuple):
    name: str
    credit: str
    notice: str  # its licence, or the terms that must travel with it


class Info(NamedTuple):
    words: int
    alphabet: str
    letters: tuple[str, ...]
    fold: dict[str, str]
    dictionaries: tuple[DictionaryInfo, ...]
    format: int
    bytes: int
    rows: dict[str, int] | None = None  # in each table
    path: str | None = None
    engine: Literal["compiled", "python"] = "compiled" if engine.COMPILED else "python"
    ranked: bool = False  # whether it knows how well known words are, from its lists or their language
    credits: tuple[Credit, ...] = ()
    model: str | None = None  # the sentence model that clues are reranked by, if one is in use


def _rows(about: Info) -> Iterator[Cells]:
    yield from (("index", about.path), ("format", about.format), ("bytes", about.bytes))
    yield from (("alphabet", about.alphabet), ("words", about.words), *(about.rows or {}).items())
    yield from (("dictionary", each.name, each.words, each.path) for each in about.dictionaries)
    yield "engine", about.engine
    yield "model", about.model or "not in use"
    yield from (("credit", each.name, each.credit) for each in about.credits)


@query(
    group=WORD_LISTS,
    example="info",
    columns=Columns((), rows=_rows),
    view=lambda _lexicon, _request, about: draw.facts(_rows(about)),
    advice=lambda *_: [] if engine.COMPILED else [SLOW_ENGINE],
)
def info(lexicon: Lexicon, request: Request) -> Info:
    """Describe the index, and the engine that searches it.

    That is its dictionaries, counts, format, size and credits. As JSON it also has the licence notices.
    """
    with lexicon.reader.blamed():
        about = _info_of(lexicon.reader)._replace(model=sentences.source() and sentences.NAME)
    if request.is_remote:
        return about._replace(path=None, dictionaries=tuple(each._replace(path=None) for each in about.dictionaries))
    return about


def _info_of(reader: Reader) -> Info:
    rules = reader.alphabet.rules
    return Info(
        words=reader.settings["report"]["words"],
        alphabet=rules.name,
        letters=tuple(rules.letters),
        fold=rules.fold,
        dictionaries=tuple(DictionaryInfo(d.name, d.words, bool(d.ranked), d.path) for d in reader.dictionaries),
        format=FORMAT,
        bytes=reader.size(),
        rows={table: reader.row_count(table) for table in ("signatures", "prefixes", "edges", "definitions")},
        path=str(reader.path),
        ranked=reader.ranked,
        credits=tuple(Credit(**credit) for credit in reader.settings.get("credits", ())),
    )
