"""The ways a request can fail. Every message names the cause and the remedy."""


class WordIndexError(Exception):
    """The base of every error that wordindex raises on purpose."""


class BadInput(WordIndexError):
    """A query, option or word list that cannot be used as given."""


class BadIndex(WordIndexError):
    """An index file that is missing, foreign, damaged, in another format or cannot be written."""


class TimedOut(WordIndexError):
    """The timeout passed. `count` is how far a count had got."""

    count = 0


class Cancelled(WordIndexError):
    """The caller set the cancel flag."""
