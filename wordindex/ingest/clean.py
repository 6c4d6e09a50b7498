"""From entries as written to words: keys, spellings, and what is a name or a phrase."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from wordindex.alphabet import JOINERS, Alphabet, is_mark
from wordindex.ingest import limits
from wordindex.ingest.capitals import has_a_capital
from wordindex.ingest.english import possessives
from wordindex.ingest.listing import Listing, Report
from wordindex.store.format import UNRANKED, WORD_LETTERS

DIGITS = "has digits"  # a reason for skipping an entry

_TOO_LONG = f"longer than {WORD_LETTERS} letters"
_LONGEST_ENTRY = 3 * WORD_LETTERS  # characters, with any spaces and combining marks


class Vocabulary:
    """One list's words by key. All but `spellings` hold only the keys they have something to say about."""

    def __init__(self, ranked: bool = False) -> None:
        self.ranked = ranked
        self.spellings: dict[str, str] = {}
        self.variants: dict[str, list[str]] = {}
        self.names: set[str] = set()  # keys that are proper nouns and nothing else
        self.rarities: dict[str, float] = {}
        self.definitions: dict[str, str] = {}
        self.ratings: dict[str, int] = {}
        self.frequencies: dict[str, int] = {}  # in hundredths of Zipf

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

    def define(self, key: str, text: str) -> bool:
        """Add to a word's definition, and say whether there was room."""
        if definition := " ".join(_visible(text).split()):
            held = self.definitions.setdefault(key, definition)
            if held != definition and len(held) >= limits.JOINED_DEFINITIONS:
                return False
            if definition not in held:
                self.definitions[key] = f"{held}; {definition}"
        return True

    def rank(self, key: str, rarity: float) -> None:
        if rarity < self.rarities.get(key, UNRANKED):
            self.rarities[key] = rarity


class Cleaned(NamedTuple):
    """A list's words, and apart from those, what only a scope with phrases has. A key may be in both."""

    words: Vocabulary
    phrases: Vocabulary


class Excluded:
    """The words to leave out. A phrase excludes only phrases, so that "he'll" does not take "hell" with it."""

    def __init__(self, entries: Iterable[str], alphabet: Alphabet) -> None:
        folded = {entry: alphabet.fold(entry.strip()) for entry in entries}
        self.words = {key for key in folded.values() if alphabet.is_key(key)}
        self._others = {JOINERS.sub("", key): entry for entry, key in folded.items() if key not in self.words}
        self._used: set[str] = set()

    def has_phrase(self, key: str) -> bool:
        if key in self._others:
            self._used.add(key)
        return key in self._others

    def doubtful(self) -> list[str]:
        """The entries that have left nothing out, and may be several words on one line."""
        return sorted(entry for key, entry in self._others.items() if key not in self._used and " " in entry)


class Choices(NamedTuple):
    capitals: str  # `proper`, `fold`, `keep`, or `spelling` where they are part of a word and say nothing else
    punctuation: str | None  # `skip`, `strip` or `phrases`. None keeps as phrases all but possessives and affixes
    excluded: Excluded


class _Unusable(Exception):
    """An entry makes no word. The argument is the reason."""


Word = tuple[str, str, bool, bool]  # its key, its spelling, whether it is a name, and whether a phrase


def clean(listing: Listing, alphabet: Alphabet, choices: Choices, report: Report) -> Cleaned:
    cleaned = Cleaned(*(Vocabulary(ranked=listing.rarities is not None) for _ in Cleaned._fields))
    word_of, figures = _Entries(listing, alphabet, choices).word_of, _Figures(listing, choices, report)
    for place, entry in enumerate(listing.words):
        if not entry:
            continue
        try:
            key, spelling, is_name, is_phrase = word_of(entry)
        except _Unusable as fault:
            report.skip(str(fault), entry)
            continue
        words = cleaned[is_phrase]
        if not words.add(key, spelling, is_name):
            report.skip("duplicate", entry)
        if figures.exist:
            figures.add(place, words, key, is_name)
    return cleaned


class _Entries:
    """Makes words of one list's entries."""

    def __init__(self, listing: Listing, alphabet: Alphabet, choices: Choices) -> None:
        self._alphabet = alphabet
        self._capitals, self._punctuation, self._excluded = choices
        self._known_phrases = listing.phrases or {}
        simple = "".join(letter for letter in alphabet.rules.letters if letter not in alphabet.rules.fold)
        self._is_own_key = frozenset(simple if len(simple) == len(alphabet.letters) else "").issuperset
        drops_possessives = choices.punctuation is None and alphabet.rules.builtin and not listing.phrases
        self._possessives = possessives(listing.words) if drops_possessives else set()

    def word_of(self, entry: str) -> Word:
        word = (entry, entry, False, entry in self._known_phrases) if self._is_own_key(entry) else self._folded(entry)
        key, _, _, is_phrase = word
        if len(key) > WORD_LETTERS:
            raise _Unusable(_TOO_LONG)
        may_be_a_phrase = is_phrase or self._punctuation == "strip"
        if key in self._excluded.words or (may_be_a_phrase and self._excluded.has_phrase(key)):
            raise _Unusable("excluded")
        return word

    def _folded(self, entry: str) -> Word:
        if len(entry) > _LONGEST_ENTRY:
            raise _Unusable(_TOO_LONG)
        spelling = " ".join(_visible(entry).split())
        folded = self._alphabet.fold(spelling)
        key, is_phrase = JOINERS.sub("", folded), entry in self._known_phrases
        if not self._alphabet.is_key(key):
            raise _Unusable(_fault(key, self._alphabet))
        if key != folded and not is_phrase:
            self._require_wanted(entry, spelling)
            is_phrase = self._punctuation != "strip"
        is_name = self._capitals == "proper" and self._known_phrases.get(entry, has_a_capital(spelling))
        if self._capitals == "fold":
            spelling = self._alphabet.lower(spelling)
        return key, key if spelling == key else spelling, is_name, is_phrase

    def _require_wanted(self, entry: str, spelling: str) -> None:
        """Require that an entry with spaces or punctuation is one to keep."""
        if self._punctuation == "skip":
            raise _Unusable("phrase" if " " in spelling else "punctuation")
        if entry in self._possessives:
            raise _Unusable("possessive")
        if self._punctuation is None and "-" in (spelling[0], spelling[-1]):
            raise _Unusable("prefix or suffix")


class _Figures:
    """What a list says beside its entries: rarities, definitions and ratings."""

    def __init__(self, listing: Listing, choices: Choices, report: Report) -> None:
        self._listing, self._report = listing, report
        self.exist = bool(listing.rarities or listing.definitions or listing.ratings)
        # Where a list rates an entry twice, the later line wins, as a later list does.
        self._same: Callable[[str], str] = str.lower if choices.capitals == "fold" else str
        self._last = {self._same(entry): place for place, entry in enumerate(listing.words)} if listing.ratings else {}

    def add(self, place: int, words: Vocabulary, key: str, is_name: bool) -> None:
        entries, rarities, definitions, ratings = self._listing[:4]
        if definitions and not words.define(key, definitions[place]):
            self._report.skip("one definition too many", f"{entries[place]}: {definitions[place]}")
        if ratings:
            if self._last[self._same(entries[place])] != place:
                return
            words.ratings[key] = max(ratings[place], words.ratings.get(key, ratings[place]))
        if rarities and (not is_name or key in words.names):
            words.rank(key, rarities[place])


def _visible(text: str) -> str:
    """The text composed, with spaces for its control characters."""
    text = unicodedata.normalize("NFC", text)
    return text if text.isprintable() else re.sub("[\u200b\xad]", "", re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text))


def _fault(key: str, alphabet: Alphabet) -> str:
    """Why something that is not all letters of the alphabet is skipped."""
    letters = [char for char in key if char.isalpha() or is_mark(char) or alphabet.is_key(char)]
    digits = [char for char in key if char.isdecimal()]
    if not letters or len(letters) + len(digits) < len(key):
        return "not a word"
    return DIGITS if digits else "letter outside the alphabet"
