"""The `query` decorator, and what front ends learn from it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack, get_args, get_origin

from wordindex.memo import cached_property
from wordindex.query.fields import Field, Option
from wordindex.query.form import form_of
from wordindex.query.request import Request
from wordindex.query.results import Listed, Results

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)
Options = dict[str, Any]
Cells = Sequence[object]

# The ways in. PAGE is a route that only the web page asks, which no promise covers.
PYTHON, COMMAND, HTTP, SQL, PAGE = "python", "command", "http", "sql", "page"
WORD_LISTS = "Load and share word lists"  # the help's heading for the commands about the index itself


class Columns(NamedTuple):
    """An answer as rows, for a pipe, CSV or a table.

    `cells` makes one row. `rows` first splits a result that makes several. `of_listing` does the work of both, for a
    listing that has its own columns.
    """

    header: Sequence[str]
    cells: Callable[[Any], Cells] = tuple
    rows: Callable[[Any], Iterable[Any]] | None = None
    of_listing: Callable[[Any], Iterable[Cells]] | None = None

    def rows_of(self, results: Iterable[Any]) -> Iterable[Cells]:
        if self.of_listing:
            return self.of_listing(results)
        return map(self.cells, chain.from_iterable(map(self.rows, results)) if self.rows else results)


class Instead(NamedTuple):
    """Another query answers in this one's place when its `field` is given, as `rack --why WORD` does.

    Front ends offer that field as `flag`. With no flag, only the first query's `Input` can give it.
    """

    function: Function
    field: str
    flag: str | None = None


class Input(NamedTuple):
    """On the command line, the first argument names a file, or is - for standard input.

    `read` turns the file's bytes into fields, given a function that decodes them and the other options.
    `is_text` tells an argument that is itself the text from the name of a file that is missing.
    """

    help: str
    most_bytes: int
    read: Callable[[bytes, Callable[[bytes], str], Options], Options]
    is_text: Callable[[str], bool] = lambda _: False


class Output(NamedTuple):
    """The command's --output, which then takes a request of another class.

    `write` is given the lexicon, that request, the results and the file's ending. It gives the content, and a remark.
    A file with `credits` is the results themselves, so they are not printed too; its credits are written beside it.
    """

    endings: Sequence[str]
    request: type[Request]
    write: Callable[[Any, Any, list[Any], str], tuple[str | bytes, str]]
    credits: Callable[[Any], str] | None = None


class Details(TypedDict, total=False):
    """What a declaration may say. docs/architecture.md describes each."""

    name: str
    ways: Collection[str]
    instead_of: Instead
    python_defaults: Options
    media_type: str
    is_quick: bool
    group: str
    example: str
    columns: Columns | Callable[[Any, Any], Columns]
    view: Callable[[Any, Any, Any], None]
    screenful: Callable[[Any], int | None]
    verdict: Callable[[Any], bool]
    none: str
    advice: Callable[[Any, Any, Any], Iterable[str]]
    reads_lines: bool
    input: Input
    output: Output


class Query:
    """A declared function of a lexicon and a request."""

    def __init__(self, function: Function, details: Details) -> None:
        self.function, self.details = function, details
        self.name = details.get("name", function.__name__)  # of its command, route and SQL function
        self.ways = details.get("ways", (PYTHON, COMMAND, HTTP, SQL))
        self.request: type[Request] = function.__annotations__["request"]
        self.returns: Any = function.__annotations__["return"]
        self.others: list[tuple[Instead, Query]] = []  # that may answer in its place

    @cached_property
    def is_listing(self) -> bool:
        """Whether it gives many results, rather than one object or a document."""
        kind = get_origin(self.returns) or self.returns
        return isinstance(kind, type) and issubclass(kind, Listed | Results)

    @property
    def result(self) -> Any:
        """The type of one result."""
        return next(iter(get_args(self.returns)), dict[str, Any]) if self.is_listing else self.returns

    @property
    def summary(self) -> str:
        return (self.function.__doc__ or "").partition("\n")[0]

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The fields that can be given as text, with those that choose another query."""
        fields = text_fields(self.request)
        for instead, other in self.others:
            if instead.flag:
                own = form_of(other.request).fields[instead.field]
                option = Option(other.summary, own.option.metavar or instead.field.upper())
                fields[instead.flag] = (
                    Field(instead.flag, bool, option, False)
                    if own.kind is bool
                    else Field(instead.flag, str, option, None)
                )
        return fields

    @cached_property
    def remote_fields(self) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if not field.option.local}

    def chosen(self, given: Options) -> tuple["Query", Options]:
        """The query that some options ask for, and those options under its own names."""
        for instead, other in self.others:
            if given.get(name := instead.flag or instead.field, False) is not False:
                return other, given | {instead.field: given[name]}
        return self, given


def text_fields(kind: type[Request]) -> dict[str, Field]:
    return {name: field for name, field in form_of(kind).fields.items() if field.kind is not object}


def request_for(kind: type[Request], given: Mapping[str, Any], counting: bool, is_remote: bool = False) -> Request:
    """A request with those of a front end's options that it has. A count is of all the results, not just the best."""
    fields = form_of(kind).fields
    every = {**given, "all": True} if counting else given
    return kind({name: value for name, value in every.items() if name in fields}, is_remote)


DECLARED: dict[Function, Query] = {}  # by the modules that have been loaded so far


def query(**details: Unpack[Details]) -> Callable[[F], F]:
    """Declare a function of a `lexicon` and a `request` as a query. The function itself is unchanged."""

    def declare(function: F) -> F:
        declared = DECLARED[function] = Query(function, details)
        if instead := details.get("instead_of"):
            DECLARED[instead.function].others.append((instead, declared))
        return function

    return declare
