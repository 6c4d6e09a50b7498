"""What reading a file yields, and the report of what was decided and skipped on the way."""

import re
from collections import Counter
from typing import NamedTuple

from wordindex.messages import Message, Remedy

_EXAMPLES = 3
_EXAMPLE_LENGTH = 50
_DRESSED = re.compile(r"""("|'|\*\*|)([^\s"*#$+(]{2,100})\1(?:[#$+*]| ?\([^()]{1,20}\))?""")
_NOT_IN_A_WORD = re.compile(r"[\s\d,;:|=()\[\]]")


class Reading(NamedTuple):
    """What the user said about how to read the lists."""

    format: str | None = None
    column: str | None = None
    encoding: str | None = None
    phrases: bool = False  # that a line of several words may be one entry


class Listing(NamedTuple):
    """A file's entries as written. The other lists, where the file has them, run beside `words`."""

    words: list[str]
    rarities: list[float] | None = None
    definitions: list[str] | None = None
    phrases: dict[str, bool] | None = None  # the entries known to be phrases or abbreviations, and which are names


class Report:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self.skipped: Counter[str] = Counter()
        self.examples: dict[str, list[str]] = {}

    def note(self, *parts: object) -> None:
        self.notes.append(Message(*parts))

    def skip(self, reason: str, entry: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _EXAMPLES:
            self.examples.setdefault(reason, []).append(shortened(entry))

    def heading(self, kind: str, text: str) -> None:
        advice = Message("; if it is one of the words, pass ", Remedy("format", "lines")) if is_word(text) else ""
        self.note(f"passed over the {kind} {shortened(text)!r}", advice, ".")

    def absorb(self, other: "Report", source: str) -> None:
        """Take in the report on one list."""
        self.notes += [Message(f"{source}: ", note) for note in other.notes]
        self.skipped += other.skipped
        for reason, examples in other.examples.items():
            self.examples[reason] = [*self.examples.get(reason, []), *examples][:_EXAMPLES]


def shortened(text: str) -> str:
    return text if len(text) <= _EXAMPLE_LENGTH else text[: _EXAMPLE_LENGTH - 3] + "..."


def bare(text: str) -> str:
    """An entry without its dressing: "cat", **cat**, cat (n.), or a tournament list's CAT#."""
    dressed = None if text.isalpha() else _DRESSED.fullmatch(text)
    return dressed[2] if dressed else text


def is_word(text: str) -> bool:
    """Whether text looks like one word, in any script. Apostrophes and hyphens are judged later."""
    return text.isalpha() or (not _NOT_IN_A_WORD.search(text := bare(text)) and any(map(str.isalpha, text)))


def mostly(some: int, of: int) -> bool:
    return some * 2 > of


def nearly_all(some: int, of: int) -> bool:
    return some > 0 and some * 10 >= of * 9
