"""Requests: a query's arguments and options, each declared once with its type, help and default.

A query's own request class inherits the shared fields that it needs from the classes here.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from threading import Event
from typing import Annotated, Any, Literal, TypeVar

from wordindex.engine import COMPILED
from wordindex.errors import BadInput
from wordindex.query.budget import Budget
from wordindex.query.fields import Argument, Option, refusal
from wordindex.query.form import FORMS

R = TypeVar("R", bound="Request")

Vocab = Literal["basic", "common", "familiar", "full"]
Clean = Annotated[bool, Option("Leave out words that are offensive, or not for a classroom.")]
Progress = Callable[[str, int, int], None]

MIN_LENGTH = 2


class Request:
    """What a caller asked for, checked and frozen. A field that was not given reads as its class's default.

    A request `is_remote` if it came over HTTP or from SQL. It then gets one core, and learns no file's path.
    """

    timeout: float | None = None
    cancel: Event | None = None
    is_remote = False
    budget = Budget()  # one with a timeout runs from when the request is made

    def __init__(self, given: Mapping[str, object], is_remote: bool = False) -> None:
        values = self.__dict__
        FORMS[type(self)].fill(values, given)
        if is_remote:
            values["is_remote"] = True
        if "timeout" in values or "cancel" in values or not COMPILED:  # an engine in Python remarks on long searches
            values["budget"] = Budget(self.timeout, self.cancel)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A request is frozen")

    @property
    def scope(self) -> tuple[Any, ...]:
        """Which words count, as the first fields of a `lexicon.Scope`. With none, the usual words do."""
        return ()

    def as_a(self, kind: type[R], /, **changes: object) -> R:
        """A request for a part of the same work, with the same budget."""
        request = object.__new__(kind)
        request.__dict__.update(self.__dict__, **changes)
        return request


def split(values: Sequence[str]) -> tuple[str, ...]:
    """The items of a repeatable option, where one value may also hold several."""
    return tuple(word for text in values for word in text.replace(",", " ").split())


def _flag(value: object) -> object:
    if not hasattr(value, "is_set"):
        raise refusal("cancel", value, "Give a threading.Event.")
    return value


def _function(value: object) -> object:
    if not callable(value):
        raise refusal("progress", value, "Give a function of what is being done, how much is done, and the total.")
    return value


class Timed(Request):
    timeout: Annotated[float | None, Option("Stop after this long.", "SECONDS")] = None
    cancel: Annotated[Event | None, Option("Stop when this is set.", parse=_flag)] = None


class Reporting(Request):
    progress: Annotated[
        Progress | None, Option("Called with what is being done, how much is done, and the total.", parse=_function)
    ] = None


class Paged(Timed):
    limit: Annotated[int | None, Option("Give at most this many results.")] = None
    offset: Annotated[int, Option("Pass over this many results first.")] = 0


class Scoped(Timed):
    vocab: Annotated[Vocab, Option("Use only words this well known.")] = "full"
    dictionary: Annotated[str | None, Option("Use only this dictionary of the index.", "NAME")] = None
    proper: Annotated[bool, Option("Include proper nouns.")] = False
    phrases: Annotated[bool, Option("Include entries of several words, and abbreviations.")] = False
    min_rating: Annotated[int | None, Option("Use only entries that a crossword list rates at least this.")] = None
    clean: Clean = False
    offensive: Annotated[bool, Option("Include the built-in dictionary's slurs and obscenities.")] = False

    scope = property(attrgetter("vocab", "dictionary", "proper", "phrases", "min_rating", "clean", "offensive"))


class Lengths(Request):
    min_length: Annotated[int, Option("The fewest letters in a word.", minimum=1)] = MIN_LENGTH
    max_length: Annotated[int | None, Option("The most letters in a word.", minimum=1)] = None


class Uploading(Request):
    """A file that the page sends."""

    data: Annotated[str, Argument("A file's bytes, in base 64.", long=True)]

    @property
    def content(self) -> bytes:
        from base64 import b64decode

        try:
            return b64decode(self.data, validate=True)
        except ValueError:
            raise BadInput("The file did not arrive whole. Open it again.") from None
