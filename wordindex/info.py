"""What an index holds."""

from typing import Literal, NamedTuple

from wordindex import engine
from wordindex.store.format import FORMAT
from wordindex.store.reader import Reader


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


def info_of(reader: Reader) -> Info:
    with reader.blamed():
        return _info_of(reader)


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
