"""What reading a file yields, and the report of what was decided and skipped on the way."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from wordindex.ingest.rarity import COMMON_SCORE
from wordindex.messages import Message, Remedy
from wordindex.store.format import UNRANKED, vocab_of

_EXAMPLES, _OPENING = 3, 8
_EXAMPLE_LENGTH = 50
_PHRASE_WORDS = 8
_DRESSED = re.compile(r"""("|'|\*\*|)([^\s"*#$+(%=^<~]{2,100}?)\1(?:[$+*]|[#%=^&<~]{1,3}| ?\([^()]{1,20}\))?""")
_NOT_IN_A_WORD = re.compile(r"[\s\d,;:|=()\[\]]")


class Reading(NamedTuple):
    """What the user said about how to read the lists."""

    format: str | None = None
    column: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    extract: str | None = None
    phrases: bool = False  # that a line of several words may be one entry


class Listing(NamedTuple):
    """A file's entries as written. The other lists, where the file has them, run beside `words`."""

    words: list[str]
    rarities: list[float] | None = None
    definitions: list[str] | None = None
    ratings: list[int] | None = None
    phrases: dict[str, bool] | None = None  # the entries known to be phrases or abbreviations, and which are names
    language: str | None = None  # that the file says it is in
    capitals: str | None = None  # what its capitals mean, where that need not be judged
    punctuation: str | None = None  # and likewise what to do with its spaces, hyphens and apostrophes

    def packed(self) -> bytes:
        """The listing as the index stores it: its fields as a JSON object, compressed."""
        return zlib.compress(json.dumps(self._asdict(), ensure_ascii=False).encode(), level=1)

    @classmethod
    def unpacked(cls, data: bytes) -> "Listing":
        return cls(**json.loads(zlib.decompress(data)))

    @classmethod
    def joined(cls, parts: Sequence["Listing"]) -> "Listing":
        def column(field: str, missing: object) -> list[Any] | None:
            filled = (getattr(part, field) or [missing] * len(part.words) for part in parts)
            return list(chain.from_iterable(filled)) if any(getattr(part, field) for part in parts) else None

        beside = column("rarities", UNRANKED), column("definitions", ""), column("ratings", COMMON_SCORE)
        return cls(column("words", "") or [], *beside)

    def respelt(self, spellings: Callable[[str], list[str]], sign: str) -> "Listing":
        """With each entry that has a sign replaced by its spellings, which share what is beside it."""
        if not any(sign in entry for entry in self.words):
            return self
        made = [
            (n, word) for n, entry in enumerate(self.words) for word in (spellings(entry) if sign in entry else [entry])
        ]
        beside: list[Any] = [column and [column[n] for n, _ in made] for column in self[1:4]]
        return Listing([word for _, word in made], *beside)

    def described(self, place: int) -> str:
        facts = [
            f"rating {self.ratings[place]}" if self.ratings else self.rarities and vocab_of(self.rarities[place]),
            self.definitions and self.definitions[place] and repr(shortened(self.definitions[place])),
        ]
        said = ", ".join(str(fact) for fact in facts if fact)
        return shortened(self.words[place]) + (f" ({said})" if said else "")

    def opening(self) -> list[str]:
        return [f"it begins {', '.join(map(self.described, range(len(self.words))[:_OPENING]))}"]


class Report:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self.skipped: Counter[str] = Counter()
        self.examples: dict[str, list[str]] = {}
        self.preview: list[str] = []  # what was made of the first lines
        self._explained: list[Iterable[str]] = []

    def explain(self, texts: Iterable[str]) -> None:
        """Note some text that was passed over with good reason."""
        self._explained.append(texts)

    @property
    def explained(self) -> Iterable[str]:
        return chain.from_iterable(self._explained)

    def note(self, *parts: object) -> None:
        self.notes.append(Message(*parts))

    def skip(self, reason: str, entry: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _EXAMPLES:
            self.examples.setdefault(reason, []).append(shortened(entry))

    def heading(self, kind: str, text: str) -> None:
        advice = Message("; if it is one of the words, pass ", Remedy("format", "lines")) if is_word(text) else ""
        self.explain([text])
        self.note(f"passed over the {kind} {shortened(text)!r}", advice, ".")

    def absorb(self, other: "Report", source: str = "") -> None:
        """Take in the report on one list."""
        prefix = f"{source}: " if source else ""
        self.notes += [Message(prefix, note) for note in other.notes]
        self.preview += [prefix + line for line in other.preview]
        if not source:
            self._explained += other._explained
        self.skipped += other.skipped
        for reason, examples in other.examples.items():
            self.examples[reason] = [*self.examples.get(reason, []), *examples][:_EXAMPLES]


def shortened(text: str) -> str:
    return text if len(text) <= _EXAMPLE_LENGTH else text[: _EXAMPLE_LENGTH - 3] + "..."


def bare(text: str) -> str:
    """An entry without its dressing: "cat", **cat**, cat (n.), or a list's own mark, as in CAT# and cats%."""
    dressed = None if text.isalpha() else _DRESSED.fullmatch(text)
    return dressed[2] if dressed else text


def is_word(text: str) -> bool:
    """Whether text looks like one word, in any script. Apostrophes and hyphens are judged later."""
    return text.isalpha() or (not _NOT_IN_A_WORD.search(text := bare(text)) and any(map(str.isalpha, text)))


def is_phrase(text: str) -> bool:
    """Whether text looks like a word or a few words, with no number or delimiter among them."""
    words = text.split()
    return 0 < len(words) <= _PHRASE_WORDS and all(map(is_word, words))


def mostly(some: int, of: int) -> bool:
    return some * 2 > of


def nearly_all(some: int, of: int) -> bool:
    return some > 0 and some * 10 >= of * 9
