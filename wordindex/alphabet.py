"""Alphabets, and the one place where text is folded into keys."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.messages import Jargon

UNKNOWNS = "?._"  # one unknown letter in a pattern or grid; a blank in a rack

# A letter written with several code points (Spanish ch, a consonant with its vowel sign) takes a
# private-use code point in keys. The last of them stands for any such letter that no word has.
_FIRST_PRIVATE = 0xF0000
_UNSEEN = "\U000ffffd"

JOINERS = re.compile(r"[\s'’‘`´.,!&/‐‑–-]+")  # what phrases and compounds have besides letters
# Old Hangul, and signs of Malayalam, Thai, Lao and half-width kana, that Unicode counts as letters yet joins to others.
_JOINING_LETTERS = "[\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\u0d4e\u0e33\u0eb3\uff9e\uff9f]"
_BREAKS = r"[\s/‐‑–-]+"  # those of them that end a word, as a crossword counts: (1-3) for x-ray


class Rules(NamedTuple):
    """An alphabet as data: what its TOML file says, and what an index stores."""

    name: str
    letters: list[str]
    vowels: list[str]
    fold: dict[str, str]
    tiles: dict[str, list[int]]  # letter -> [points, count]; empty when there is no game set
    encodings: list[str]
    blanks: int = 2
    rack_size: int = 7
    bonus: int = 50
    fold_accents: bool = True
    capitals_mark_names: bool = True
    builtin: bool = False  # the built-in dictionary and clues are in this language
    open: bool = False  # any letter of any script is welcome; `letters` are those the lists used
    keep_capitals: bool = False
    strip_punctuation: bool = False
    frequencies: str | None = None  # the language whose word frequencies apply
    graphemes: bool = False  # in an open alphabet, a letter is a grapheme cluster, not just a character with its marks
    digits: Mapping[str, str] = {}  # the letters that lists may write as digits
    not_for_blanks: Sequence[str] = ()


def is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M"


def may_cluster(characters: Iterable[str]) -> bool:
    return any(is_mark(char) or re.match(_JOINING_LETTERS, char) for char in characters)


def clusters(text: str, graphemes: bool) -> list[str]:
    """The letters of a text, and its other characters one by one."""
    found: list[str] = []
    if graphemes:
        import regex

        return regex.findall(r"(?s)(?=\p{L})\X|.", text)
    for char in text:
        if found and is_mark(char) and found[-1][0].isalpha():
            found[-1] += char
        else:
            found.append(char)
    return found


def signature(key: str) -> str:
    return "".join(sorted(key))


class Alphabet:
    """Turns spellings into keys, one code point a letter, and knows what each letter is worth."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        long = [letter for letter in rules.letters if len(letter) > 1]
        self._codes = {letter: chr(_FIRST_PRIVATE + n) for n, letter in enumerate(long)}
        self._written = {code: letter for letter, code in self._codes.items()}
        self._long = re.compile("|".join(sorted(map(re.escape, long), key=len, reverse=True)))
        self._characters = frozenset("".join(rules.letters))
        self._lowered = Memo(self._lower_char, most=1 << 16)
        self._folded = Memo(self._fold_char, most=1 << 16)

        self.letters = self._encode(rules.letters)
        self.vowels = frozenset(self._encode(rules.vowels))
        self._letter_set = frozenset(self.letters)
        self._order = {ord(letter): place for place, letter in enumerate(self.letters, 1)}
        # Text of these alone, as nearly all is, folds to itself.
        plain = [char for char in self.letters + UNKNOWNS if self._folded[ord(char)] == char and not is_mark(char)]
        self._plain = "" if long or rules.open else "".join(plain)
        self.folds_to_itself = frozenset(self._plain).issuperset
        self.not_for_blanks = frozenset(self._encode(rules.not_for_blanks))
        self.scored = bool(rules.tiles)
        self.bonus = rules.bonus if self.scored else 0
        tiles = {letter: rules.tiles.get(self.written(letter), [0, 0]) for letter in self.letters}
        self.points = {letter: points for letter, (points, _) in tiles.items()}
        self.counts = {letter: count for letter, (_, count) in tiles.items()}

    def fold(self, text: str) -> str:
        """The text with its letters as in a key, and everything else left standing."""
        if not text.strip(self._plain):
            return text
        text = self.fold_characters(text)
        if self.rules.open:
            if (text.isalpha() and not re.search(_JOINING_LETTERS, text)) or not may_cluster(text):
                return text
            return "".join(map(self._code_of_cluster, clusters(text, self.rules.graphemes)))
        return self._long.sub(lambda found: self._codes[found[0]], text) if self._codes else text

    def fold_word(self, text: str) -> str:
        """What would be the key of a whole word, less its punctuation if the index was built that way."""
        return JOINERS.sub("", self.fold(text)) if self.rules.strip_punctuation else self.fold(text)

    def words_of(self, spelling: str) -> tuple[str, ...]:
        """A phrase's words, as they are spelt."""
        return tuple(word for word in re.split(_BREAKS, spelling) if JOINERS.sub("", word))

    def keys_of(self, spelling: str) -> tuple[str, ...]:
        """The same, each as a key."""
        return tuple(JOINERS.sub("", self.fold(word)) for word in self.words_of(spelling))

    def fold_tiles(self, text: str) -> str:
        """Loose letters, folded. Spaces and commas end a tile, so `c h` is two even where ch is one."""
        if not text.strip(self._plain):
            return text
        return "".join(map(self.fold, text.replace(",", " ").split()))

    def fold_characters(self, text: str) -> str:
        """Case and accents folded, but letters of several code points not yet joined."""
        return unicodedata.normalize("NFC", text).translate(self._folded)

    def is_key(self, folded: str) -> bool:
        """Whether folded text is letters and nothing else."""
        if self._letter_set.issuperset(folded):
            return bool(folded)
        return self.rules.open and all(c.isalpha() or c in self._written or c == _UNSEEN for c in folded)

    def key(self, text: str) -> str:
        """The key of a word that a user typed."""
        if text.isalpha() and not text.strip(self._plain):
            return text
        folded = self.fold_word(text.strip())
        if not folded:
            raise BadInput("A word is empty. Give at least one letter.")
        self.require_letters(folded, text)
        return folded

    def require_letters(self, folded: str, typed: str, remedy: str = "Use letters only.") -> None:
        if folded.strip(self.letters) and not self.is_key(folded):
            stray = next(char for char in folded if not self.is_key(char))
            if is_mark(stray):
                remedy = "A letter and the signs on it count as one, so write them together or as one ?."
            raise BadInput(
                f"{stray!r} in {typed!r} is not a letter",
                Jargon(f" of the {self.rules.name} alphabet", " here"),
                f". {remedy}",
            )

    def lower(self, text: str) -> str:
        """Lower case by this alphabet's rules, accents kept."""
        return text.translate(self._lowered).lower()

    def in_capitals(self, key: str) -> str:
        """A key as it is written, in capitals."""
        return "".join(map(self.upper, "".join(self.spell(key))))

    def upper(self, letter: str) -> str:
        """A letter as it would stand on a tile."""
        if self.rules.keep_capitals:
            return letter
        special = (big for big, small in self.rules.fold.items() if small == letter and big.isupper())
        return next(special, letter.upper() if len(letter.upper()) == len(letter) else letter)

    def written(self, letter: str) -> str:
        """One letter of a key, as people write it."""
        return self._written.get(letter, letter)

    def spell(self, key: str) -> tuple[str, ...]:
        return tuple(map(self.written, key))

    def collate(self, key: str) -> str:
        """A string that sorts as the key does in this alphabet's order."""
        return key.translate(self._order)

    def _encode(self, letters: Iterable[str]) -> str:
        return "".join(self._codes.get(letter, letter) for letter in letters)

    def _code_of_cluster(self, cluster: str) -> str:
        return cluster if len(cluster) == 1 else self._codes.get(cluster, _UNSEEN)

    def _lower_char(self, code: int) -> str:
        char = chr(code)
        return self.rules.fold.get(char, char) if char.isupper() else char

    def _fold_char(self, code: int) -> str:
        char = chr(code)
        if unicodedata.category(char) == "Cf":  # soft hyphens, joiners and direction marks
            return ""
        if code >= _FIRST_PRIVATE:
            return "\ufffd"
        if self.rules.keep_capitals and char in self._characters:
            return char
        small = self.lower(char)
        folded = "".join(map(self._fold_small, small))
        return folded.upper() if self.rules.keep_capitals and small != char else folded

    def _fold_small(self, char: str) -> str:
        if char in self.rules.fold:
            return self.rules.fold[char]
        if char in self._characters or not self.rules.fold_accents:
            return char
        bare = "".join(part for part in unicodedata.normalize("NFKD", char) if not is_mark(part))
        return bare if self._characters.issuperset(bare) and (char.isalpha() or not bare) else char
