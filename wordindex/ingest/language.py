"""Alphabet files, and choosing an alphabet for lists that come with none."""

import codecs
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordindex.alphabet import Alphabet, Rules, clusters, is_mark, may_cluster
from wordindex.bundled import DATA
from wordindex.decoding import UTF8, decode, read_file
from wordindex.errors import BadInput
from wordindex.messages import Named

_FOLDER = DATA / "alphabets"
_OPEN = "any"
_PATTERN_SIGNS = "?._*@#[],"
_FITTING = 0.98  # of the words, for lists to be taken for the built-in dictionary's language
_DOTLESS = 0.05  # signs for each word
MOST_BYTES = 1_000_000  # in an alphabet file
_SETTINGS = {
    "blanks": int,
    "rack_size": int,
    "bonus": int,
    "fold_accents": bool,
    "capitals_mark_names": bool,
    "builtin": bool,
    "frequencies": str,
}
_FIELDS = {
    "letters": str,
    "vowels": str,
    "not_for_blanks": str,
    "fold": dict,
    "digits": dict,
    "tiles": dict,
    "encodings": list,
    **_SETTINGS,
}


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml") if path.stem != _OPEN)


def alphabet_file(language: str) -> Path:
    if language.lower() in languages():
        return _FOLDER / f"{language.lower()}.toml"
    if not Path(language).expanduser().is_file():
        raise BadInput(
            f"There is no language or alphabet file {language!r}. For ",
            Named("language"),
            f", give one of {', '.join(languages())}, or the path of a TOML file.",
        )
    return Path(language).expanduser().absolute()


def is_gone(language: str) -> bool:
    """Whether a language that an index recorded is a file that is no longer there."""
    return language not in languages() and not Path(language).exists()


def named(language: str) -> Rules:
    path = alphabet_file(language)
    try:
        text = decode(read_file(path, MOST_BYTES), UTF8 if path.parent == _FOLDER else None).text
        return _rules(path.stem, tomllib.loads(unicodedata.normalize("NFC", text)))
    except BadInput as error:
        raise BadInput(f"{language}: ", error.message) from None
    except (OSError, ValueError, LookupError, RecursionError) as error:
        raise BadInput(
            f"{language} is not a usable alphabet file: {error}. "
            'Write letters in lower case, and quote any beyond a-z, as in "å" = [4, 2].'
        ) from None


def _rules(name: str, table: dict[str, Any]) -> Rules:
    for field, value in table.items():
        if field not in _FIELDS:
            raise ValueError(f"{field!r} is not one of {', '.join(_FIELDS)}")
        if not isinstance(value, _FIELDS[field]):
            raise ValueError(f"{field} must be a {_FIELDS[field].__name__}")
    letters, vowels, barred = (table.get(field, "").split() for field in ("letters", "vowels", "not_for_blanks"))
    fold, digits, tiles = (table.get(field, {}) for field in ("fold", "digits", "tiles"))
    strays = [letter for letter in (*vowels, *barred, *tiles, *digits.values()) if letter not in letters]
    faults = {
        'letters must list each letter once, in lower case, with spaces: "a b c"': not _are_letters(letters),
        f"{next(iter(strays), '')!r} is not among its letters": bool(strays),
        'each line of [fold] must turn one character into letters: "ß" = "ss"': not all(map(_is_fold, fold.items())),
        'each line of [digits] must turn one digit into a letter: 1 = "ch"': not digits.keys() <= set("0123456789"),
        "each line of [tiles] must be letter = [points, count]": not all(map(_is_tile, tiles.values())),
    }
    if fault := next(filter(faults.get, faults), None):
        raise ValueError(fault)
    encodings = [codecs.lookup(str(encoding)).name for encoding in table.get("encodings", [])]
    settings = {field: table[field] for field in _SETTINGS if field in table}
    return Rules(name, letters, vowels, fold, tiles, encodings, digits=digits, not_for_blanks=barred, **settings)


def _are_letters(letters: list[str]) -> bool:
    """One of several characters may have punctuation, as l·l and c'h do; but none that means something in a pattern."""

    def is_spelt(letter: str) -> bool:
        signs = {char for char in letter if not (char.isalpha() or is_mark(char))}
        return len(signs) < len(set(letter)) and not any(sign.isdigit() or sign in _PATTERN_SIGNS for sign in signs)

    return 2 <= len(letters) == len(set(letters)) and all(is_spelt(x) and x == x.lower() for x in letters)


def _is_fold(line: tuple[str, object]) -> bool:
    return len(line[0]) == 1 and isinstance(line[1], str)


def _is_tile(tile: Any) -> bool:
    return isinstance(tile, list) and list(map(type, tile)) == [int, int] and 0 <= min(tile) <= max(tile) < 10_000


def builtin_rules() -> Rules:
    """The alphabet of the built-in dictionary."""
    return next(rules for rules in map(named, languages()) if rules.builtin)


def fits(rules: Rules, words: Sequence[list[str]]) -> bool:
    """Whether nearly all the words of some lists are written in an alphabet's own letters."""
    own = set("".join(rules.letters) + "".join(rules.letters).upper())
    foreign = sum(
        any((char.isalpha() or is_mark(char)) and char not in own for char in word)
        for some in words
        for word in some
        if not word.isascii()
    )
    return foreign <= round((1 - _FITTING) * sum(map(len, words)), 6)


def open_rules(words: Sequence[list[str]]) -> Rules:
    """An alphabet of just the letters that some lists use."""
    table = tomllib.loads((_FOLDER / f"{_OPEN}.toml").read_text("utf-8"))
    folding = table["fold"] | (table["dotless"]["fold"] if _has_dotless_i(words, table["dotless"]["signs"]) else {})
    rules = Rules("list's own", [], [], folding, {}, [], fold_accents=False, open=True, graphemes=True)
    fold = Alphabet(rules).fold_characters
    seen: set[str] = set()
    for some in words:
        text = fold("\n".join(some))
        characters = set(text)
        seen |= set(clusters(text, graphemes=True)) if may_cluster(characters) else characters
    # Accented letters sort after their plain ones, rather than after z.
    letters = sorted((x for x in seen if x[0].isalpha()), key=lambda x: unicodedata.normalize("NFD", x))
    vowels = [
        x
        for x in letters
        if unicodedata.normalize("NFD", x)[0] in table["vowels"].split() and x not in table["consonants"].split()
    ]
    return rules._replace(letters=letters, vowels=vowels)


def _has_dotless_i(words: Sequence[list[str]], signs: str) -> bool:
    """Whether some lists are in a language where the small form of I is ı, going by the letters that show it."""
    shown = sum("".join(some).count(sign) for some in words for sign in signs)
    return shown > _DOTLESS * sum(map(len, words))


def with_capitals(rules: Rules) -> Rules:
    """The alphabet with each capital a letter of its own, worth the same as its small letter."""
    special = {small: capital for capital, small in rules.fold.items() if capital.isupper()}
    capitals = {x: special.get(x, x.upper()) for x in rules.letters}
    capitals = {x: big for x, big in capitals.items() if big != x and len(big) == len(x)}
    return rules._replace(
        letters=list(dict.fromkeys([*rules.letters, *capitals.values()])),
        vowels=rules.vowels + [capitals[x] for x in rules.vowels if x in capitals],
        tiles=rules.tiles | {capitals[x]: [tile[0], 0] for x, tile in rules.tiles.items() if x in capitals},
        keep_capitals=True,
    )
