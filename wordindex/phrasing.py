"""Numbers and lists as they read in a message."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """Join some items as in "a, b and c"."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def marked(text: str, is_offensive: bool) -> str:
    """A word or an answer as people are shown it."""
    return f"{text} (offensive)" if is_offensive else text
