"""The columns of a list of matches, and how it is drawn."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from wordindex.games.words.match import Match
from wordindex.games.words.requests import MatchRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import counted
from wordindex.query.declaration import Cells, Columns
from wordindex.terminal import draw


def match_columns(lexicon: Lexicon, request: MatchRequest, own: Sequence[str] = (), defined: bool = False) -> Columns:
    """The word and its score, then a query's `own` columns, then those that the options and the index add."""
    header = ["word", "score", *own]
    if request.sort == "probability":
        header += ["ways", "rank"]
    if request.hooks:
        header += ["front_hooks", "back_hooks"]
    if request.definitions or defined:
        header.append("definition")
    if lexicon.rated:
        header.append("rating")
    values = attrgetter(*header)

    def cells(match: Match) -> Cells:
        return [" ".join(map(str, value)) if type(value) is tuple else value for value in values(match)]

    return Columns(header, cells)


def draw_matches(columns: Columns, found: Iterable[Match]) -> None:
    """Draw a table with every spelling of each word, and without a bonus of 0 or any column that is empty."""
    rows = []
    for match in found:
        row = dict(zip(columns.header, columns.cells(match), strict=True))
        rows.append(row | {"word": " / ".join((match.word, *(match.variants or ()))), "bonus": match.bonus or None})
    used = [name for name in columns.header if any(row[name] not in (None, "") for row in rows)]
    draw.table([name.replace("_", " ") for name in used], ([row[name] for name in used] for row in rows))
    draw.say((counted(len(rows), "word"), draw.QUIET))
