"""The ways a request can fail. Every message names the cause and the remedy."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordindex.messages import Message, Remedy


class WordIndexError(Exception):
    """The base of every error that wordindex raises on purpose. Its arguments are the parts of its message."""

    def __init__(self, *parts: object) -> None:
        self.message = Message(*parts)
        super().__init__(self.message)

    @property
    def remedy(self) -> Remedy | None:
        """An `option` and a `value` to ask again with, if the message offers one."""
        return self.message.remedy


class BadInput(WordIndexError):
    """A query, option or word list that cannot be used as given."""


class BadIndex(WordIndexError):
    """An index file that is missing, foreign, damaged, in another format or cannot be written."""


class TimedOut(WordIndexError):
    """The timeout passed. `count` is how far a count had got."""

    count = 0


class Cancelled(WordIndexError):
    """The caller set the cancel flag."""


@contextmanager
def about(name: object) -> Iterator[None]:
    """Put a file's name before any complaint about it, as in "words.txt: it is not a text file"."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{name}: ", error.message) from None
