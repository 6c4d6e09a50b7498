"""From entries as written to words: keys, spellings, and what is a name."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

from wordindex.alphabet import JOINERS, Alphabet, is_mark
from wordindex.ingest.listing import Listing, Report
from wordindex.messages import Named, Remedy
from wordindex.store.format import UNRANKED, WORD_LETTERS

_CAPITALISED = 0.95  # of a list's entries, for its capitals to be a habit of typing rather than marks of names
_LONGEST_JOINED = 1000  # characters of a definition, beyond which no more are added
_NO_WORD = re.compile(r"[\d=:]")


class Words:
    """One list's words by key. All but `spellings` hold only the keys they have something to say about."""

    def __init__(self, ranked: bool = False) -> None:
        self.ranked = ranked
        self.spellings: dict[str, str] = {}
        self.variants: dict[str, list[str]] = {}
        self.names: set[str] = set()  # keys that are proper nouns and nothing else
        self.rarities: dict[str, float] = {}
        self.definitions: dict[str, str] = {}
        self.ratings: dict[str, int] = {}

    def all_spellings(self, key: str) -> list[str]:
        return [self.spellings[key], *self.variants.get(key, ())]

    def add(self, key: str, spelling: str, name: bool) -> bool:
        """Whether the word is new, in this spelling at least. Ordinary and plain spellings come first."""
        held = self.spellings.get(key)
        if held is None:
            self.spellings[key] = spelling
            if name:
                self.names.add(key)
            return True
        others = self.variants.get(key, [])
        new = spelling != held and spelling not in others
        if (name, spelling != key) < (key in self.names, held != key):
            self.spellings[key], spelling = spelling, held
            if not name and key in self.names:  # what was said of the name is not true of the word
                self.names.remove(key)
                self.rarities.pop(key, None)
        if spelling.lower() not in {each.lower() for each in (self.spellings[key], *others)}:
            self.variants[key] = [*others, spelling]
        return new

    def define(self, key: str, text: str) -> None:
        if definition := " ".join(_visible(text).split()):
            held = self.definitions.setdefault(key, definition)
            if definition not in held and len(held) < _LONGEST_JOINED:
                self.definitions[key] = f"{held}; {definition}"

    def rank(self, key: str, rarity: float) -> None:
        if rarity < self.rarities.get(key, UNRANKED):
            self.rarities[key] = rarity


class Cleaned(NamedTuple):
    """A list's words, and apart from those, what only a scope with phrases has. A key may be in both."""

    words: Words
    phrases: Words


class Choices(NamedTuple):
    capitals: str | None = None  # judged from the list, unless the user says
    keep_phrases: bool = False
    excluded: Container[str] = ()


def clean(listing: Listing, alphabet: Alphabet, choices: Choices, report: Report) -> Cleaned:
    capitals = choices.capitals or _judge_capitals(listing.words, alphabet, report)
    cleaned = Cleaned(*(Words(ranked=listing.rarities is not None) for _ in Cleaned._fields))
    simple = "".join(x for x in alphabet.rules.letters if x not in alphabet.rules.fold)
    is_own_key = frozenset(simple if len(simple) == len(alphabet.letters) else "").issuperset
    entries, rarities, definitions, ratings, phrases = *listing[:4], listing.phrases or {}
    for place, entry in enumerate(entries):
        if not entry:
            continue
        key, spelling, name, is_phrase = entry, entry, False, entry in phrases
        if len(entry) > WORD_LETTERS:
            report.skip(f"longer than {WORD_LETTERS} letters", entry)
            continue
        if not is_own_key(entry):
            spelling = " ".join(_visible(entry).split())
            key = alphabet.fold_word(spelling)
            if (is_phrase or choices.keep_phrases) and (joined := JOINERS.sub("", key)) != key:
                key, is_phrase = joined, True
            if reason := _fault(key, alphabet):
                report.skip(reason, entry)
                continue
            name = capitals == "proper" and phrases.get(entry, spelling != spelling.lower())
            if capitals == "fold":
                spelling = alphabet.lower(spelling)
            spelling = key if spelling == key else spelling
        if key in choices.excluded:
            report.skip("excluded", entry)
            continue
        words = cleaned[is_phrase]
        if not words.add(key, spelling, name):
            report.skip("duplicate", entry)
        if rarities and (not name or key in words.names):
            words.rank(key, rarities[place])
        if definitions:
            words.define(key, definitions[place])
        if ratings:
            words.ratings[key] = max(ratings[place], words.ratings.get(key, 0))
    return cleaned


def _visible(text: str) -> str:
    """The text composed, with spaces for its control characters."""
    text = unicodedata.normalize("NFC", text)
    return text if text.isprintable() else re.sub("[\u200b\xad]", "", re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text))


def _judge_capitals(entries: list[str], alphabet: Alphabet, report: Report) -> str:
    """`proper`, `fold`, or `spelling` where capitals are part of a word and say nothing else."""
    cased = [entry for entry in entries if entry != entry.lower() and not _NO_WORD.search(entry)]
    if not cased:
        return "fold"
    total = len(cased) + sum(map(str.islower, entries))
    if not alphabet.rules.capitals_mark_names:
        return "fold" if sum(map(str.isupper, cased)) >= _CAPITALISED * total else "spelling"
    if len(cased) >= _CAPITALISED * total:
        return "fold"
    report.note(
        f"{len(cased):,} entries with a capital, such as {cased[len(cased) // 2][:40]!r}, are proper nouns, "
        "shown only with ",
        Named("proper", True),
        ". If they are ordinary words, pass ",
        Remedy("capitals", "fold"),
        ".",
    )
    return "proper"


def _fault(key: str, alphabet: Alphabet) -> str | None:
    if alphabet.is_key(key):
        return f"longer than {WORD_LETTERS} letters" if len(key) > WORD_LETTERS else None
    if alphabet.is_key(JOINERS.sub("", key)):
        return "phrase" if " " in key else "punctuation"
    if key and all(char.isalpha() or is_mark(char) or alphabet.is_key(char) for char in key):
        return "letter outside the alphabet"
    return "not a word"
