"""The query that runs a user's SQL."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Annotated, Any

from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.declaration import COMMAND, HTTP, PYTHON, WORD_LISTS, Columns, query
from wordindex.query.fields import Argument
from wordindex.query.request import Paged
from wordindex.store.user_sql import Rows as Rows
from wordindex.store.user_sql import Runner
from wordindex.terminal import draw, text_of

MOST_REMOTE_CHARACTERS = 10_000_000  # in an answer over HTTP
_ROWS_MEASURED = 50
_NARROWEST_PROSE = 30  # characters, to which a column of text may be wrapped


class SqlRequest(Paged):
    query: Annotated[str, Argument("One SELECT statement.", long=True)]


def _draw(_lexicon: Lexicon, _request: SqlRequest, rows: Iterable[dict[str, Any]]) -> None:
    """Draw a table; or, if that would be too wide for the terminal, one record at a time."""
    first = list(islice(rest := iter(rows), _ROWS_MEASURED))
    widths = [max(len(name), *(_width_needed(row[name]) for row in first)) for name in first[0]]
    if len(widths) == 1 or sum(widths) + 3 * (len(widths) - 1) <= draw.width():
        draw.table(list(first[0]), (list(row.values()) for row in chain(first, rest)))
        return
    for number, row in enumerate(chain(first, rest), 1):
        draw.say((f"── {number} ──", draw.BOLD))
        draw.facts(row.items())


def _width_needed(value: object) -> int:
    text = text_of(value)
    return min(len(text), _NARROWEST_PROSE) if " " in text else len(text)


@query(
    ways=(PYTHON, COMMAND, HTTP),
    group=WORD_LISTS,
    example="sql 'SELECT word, score FROM word_list ORDER BY score DESC LIMIT 5'",
    columns=Columns((), lambda row: list(row.values())),
    view=_draw,
    none="No rows.",
)
def sql(lexicon: Lexicon, request: SqlRequest) -> Rows:
    """Run read-only SQL on the index.

    Every query is a function there, which gives a JSON array: SELECT value FROM json_each(rack('retain?')).
    So are key, regexp, reverse, signature and score.
    """
    runners, hides_paths = lexicon.library.sql_runners, request.is_remote
    runner = runners.setdefault(hides_paths, Runner(lexicon.reader, hides_paths, "wordindex.sql_functions"))
    rows = runner.run(request.query, request)
    return _affordable(rows) if request.is_remote else rows


def _affordable(rows: Rows) -> Rows:
    """The rows as far as the limit on an answer's size, with `complete` false if there are more."""

    def within_the_limit() -> Iterator[dict[str, Any]]:
        size = 0
        for row in rows:
            size += sum(len(str(value)) for value in row.values())
            if size > MOST_REMOTE_CHARACTERS:
                break
            yield row
        kept.complete = rows.complete and size <= MOST_REMOTE_CHARACTERS

    kept = Rows(within_the_limit())
    return kept
