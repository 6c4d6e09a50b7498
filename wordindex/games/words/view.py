"""The columns of a list of matches, and how it is drawn."""

from collections.abc import Iterable, Sequence

from wordindex.games.words.match import Match
from wordindex.games.words.requests import MatchRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import counted, marked
from wordindex.query.declaration import Cells, Columns
from wordindex.query.results import Listed
from wordindex.terminal import draw

_OF_SEVERAL = frozenset(["blanks", "blank_places", "board_places", "front_hooks", "back_hooks"])
_SHORT, _MOST_IN_ONE_COLUMN = frozenset(["word", "score", "blanks", "bonus"]), 40


def match_columns(lexicon: Lexicon, request: MatchRequest, own: Sequence[str] = (), defined: bool = False) -> Columns:
    """The word and its score, then a query's `own` columns, then those that the options and the index add."""
    header = ["word", "score", *own]
    if request.sort == "probability":
        header += ["ways", "rank"]
    if request.hooks:
        header += ["front_hooks", "back_hooks"]
    if request.definitions or defined:
        header.append("definition")
    if lexicon.has_ratings:
        header.append("rating")

    def rows(matches: Listed[Match]) -> Iterable[Cells]:
        return zip(
            *[_as_text(matches.column(name)) if name in _OF_SEVERAL else matches.column(name) for name in header],
            strict=True,
        )

    return Columns(header, of_listing=rows)


def _as_text(column: list[tuple[object, ...]]) -> list[str]:
    return [" ".join(map(str, items)) if items else "" for items in column]


def draw_matches(columns: Columns, found: Listed[Match]) -> None:
    """Draw a table with every spelling of each word, and without a bonus of 0 or any column that is empty."""
    rows = []
    for match, cells in zip(found, columns.rows_of(found), strict=True):
        row = dict(zip(columns.header, cells, strict=True))
        spellings = " / ".join((match.word, *(match.variants or ())))
        rows.append(row | {"word": marked(spellings, match.offensive), "bonus": match.bonus or None})
    used = [name for name in columns.header if any(row[name] not in (None, "") for row in rows)]
    if len(rows) > _MOST_IN_ONE_COLUMN and _SHORT.issuperset(used):
        draw.across(_in_short(row) for row in rows)
    else:
        draw.table([name.replace("_", " ") for name in used], ([row[name] for name in used] for row in rows))
    draw.say((counted(len(rows), "word"), draw.QUIET))


def _in_short(row: dict[str, object]) -> str:
    """As in "retains 6 (s) +50", where s is a blank."""
    extras = (row.get("blanks") and f"({row['blanks']})", row.get("bonus") and f"+{row['bonus']}")
    return " ".join(str(part) for part in (row["word"], row["score"], *filter(None, extras)) if part is not None)
