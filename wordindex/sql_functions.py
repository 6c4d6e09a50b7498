"""The functions that users' SQL may call: one for each query, and five for single words.

They run in the same process as the SQL, so its caps on time and memory hold for them too.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import regex

from wordindex import catalogue
from wordindex.alphabet import Alphabet, signature
from wordindex.errors import BadInput, WordIndexError
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.library import Library
from wordindex.messages import for_sql
from wordindex.query.declaration import SQL, Options, Query, request_for
from wordindex.query.form import form_of
from wordindex.query.results import as_json
from wordindex.store.reader import Reader
from wordindex.store.user_sql.child import LONGEST_VALUE

_BATCH = 1_000  # results, between looks at the size


def functions(path: str) -> dict[tuple[str, int], Callable[..., object]]:
    """The functions for the index in a file, each by its name and its number of arguments, or -1 for any."""
    library = Library(Reader(Path(path)), Lexicon)
    alphabet = library.phrase_alphabet
    found: dict[tuple[str, int], Callable[..., object]] = {("regexp", 2): _regexp}
    for name, function in (("key", _key), ("reverse", _reverse), ("signature", _signature), ("score", _score)):
        found[name, 1] = partial(_of_a_word, function, alphabet)
    for query in catalogue.queries(SQL):
        found[query.name.replace(" ", "_"), -1] = partial(_answer, query, library)
    return found


def _answer(query: Query, library: Library[Lexicon], *values: Any) -> str | None:
    """A query's results, as a JSON array. If an argument that it needs is null, so is the answer."""
    chosen, given = query.chosen(_options(query, values))
    if None in values and not given.keys() >= set(form_of(chosen.request).required):
        return None
    try:
        request = request_for(chosen.request, given, counting=False, is_remote=True)
        answer = chosen.function(library.lexicons[request.scope], request)
        return f"[{','.join(_in_batches(iter(answer if chosen.is_listing else [answer])))}]"
    except WordIndexError as error:
        raise type(error)(for_sql(error.message)) from None


def _in_batches(results: Iterator[Any]) -> Iterator[str]:
    size = 0
    while batch := list(islice(results, _BATCH)):
        text = json.dumps(as_json(batch), ensure_ascii=False, separators=(",", ":"))[1:-1]
        if (size := size + len(text.encode()) + 1) >= LONGEST_VALUE:
            raise BadInput(
                f"""Its results are over {LONGEST_VALUE:,} bytes. Give it a limit, as in '{{"limit": 9}}'."""
            )
        yield text


def _options(query: Query, values: Sequence[Any]) -> Options:
    """A call's values by field. They are the command's arguments, and then perhaps a JSON object of options."""
    named: Options = {}
    if values and str(values[-1]).lstrip().startswith("{"):
        *values, last = values
        try:
            named = {name.replace("-", "_"): value for name, value in json.loads(last).items()}
        except (ValueError, RecursionError) as error:
            raise BadInput(f"Its options are not a JSON object ({error}). Make them with json_object().") from None
    if unknown := named.keys() - query.remote_fields.keys():
        raise BadInput(f"There is no option {min(unknown)!r} here. The options are {', '.join(query.remote_fields)}.")
    given, left = {}, list(values)
    for field in form_of(query.request).arguments:
        if left and field.kind is list:
            given[field.name], left = (
                [item for value in left for item in _items_in(value) if item is not None] or None,
                [],
            )
        elif left:
            given[field.name] = left.pop(0)
    if left:
        raise BadInput(f"{left[0]!r} is one argument too many. Give options last, as in json_object('limit', 9).")
    return {name: value for name, value in (given | named).items() if value is not None}


def _items_in(value: Any) -> list[Any]:
    """The items of a JSON array, such as another query gave; or else the value alone."""
    with suppress(ValueError, TypeError, RecursionError):
        if isinstance(items := json.loads(value), list):
            return items
    return [value]


def _regexp(expression: object, text: object) -> bool | None:
    """Whether a regular expression matches anywhere in a text. SQLite calls it for `text REGEXP expression`."""
    if expression is None or text is None:
        return None
    try:
        return regex.search(str(expression), str(text), concurrent=True) is not None
    except regex.error as error:
        raise BadInput(f"{expression!r} is not a regular expression ({error}). Mend it.") from None


def _of_a_word(function: Callable[[Alphabet, str], object], alphabet: Alphabet, word: object) -> object:
    """Apply a function to a word's key. Anything that is not a word in the index's alphabet gives null."""
    key = "" if word is None else alphabet.fold_word(str(word))
    return function(alphabet, key) if key and alphabet.is_key(key) else None


def _key(_: Alphabet, key: str) -> str:
    return key


def _reverse(_: Alphabet, key: str) -> str:
    return key[::-1]


def _signature(_: Alphabet, key: str) -> str:
    return signature(key)


def _score(alphabet: Alphabet, key: str) -> int | None:
    return sum(map(alphabet.points.__getitem__, key)) if alphabet.scored else None
