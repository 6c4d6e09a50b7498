"""The built-in dictionary: SCOWL's words and names, with corrections."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from datagen import lines
from wordindex.inflection import with_ending, with_s

FOLDER = Path("/usr/share/dict/scowl")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2", "british_variant_1")
# Each with the lowest level that it may give: they rank "advertizes" with "advertises", and local slang as everyday.
OTHER_SPELLINGS = {"variant_3": 40, "british_z": 40, "british_variant_2": 40, "canadian*": 40, "australian*": 80}
WORD_LEVEL, NAME_LEVEL = 80, 70
BASIC, COMMON, RARE_LEVEL, STRAINED_LEVEL, ADDED_LEVEL = 20, 35, 50, 60, 70
# SCOWL ranks "altho" with "although". bands.tsv brings back the second spellings that are in wide use.
SECOND_SPELLINGS = dict.fromkeys(("variant_1", "variant_2", "british_variant_1"), 55)
LEVEL_BY_AGE = {"8": 20, "11": 35}  # what a child knows is basic, or at least common


def listed(kind: str, most: int) -> Iterator[tuple[str, int]]:
    """The entries in one kind of file, with their levels."""
    lowest = SECOND_SPELLINGS | OTHER_SPELLINGS if kind == "words" else {}
    for spelling in dict.fromkeys([*SPELLINGS, *lowest]):
        for path in FOLDER.glob(f"{spelling}-{kind}.*"):
            if (level := max(int(path.suffix[1:]), lowest.get(spelling, 0))) <= most:
                yield from ((word, level) for word in path.read_text("utf-8").split())


def entries(kind: str, most: int) -> Iterator[tuple[str, int]]:
    """Those of letters alone."""
    return ((word, level) for word, level in listed(kind, most) if word.isalpha())


def _unaccented(word: str) -> str | None:
    if word.isascii():
        return word
    plain = "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))
    return plain if plain.isascii() else None


def levels(most: int = WORD_LEVEL) -> dict[str, int]:
    """Each word and name with the lowest level that has it."""
    words = [(word, level) for word, level in entries("words", most) if word.islower()]
    # English games spell café as cafe, so that comes first, with the accented spelling as its variant.
    words += [(plain, level) for word, level in words if (plain := _unaccented(word)) != word and plain]
    names = [
        (name, level)
        for kind in ("upper", "proper-names")
        for name, level in entries(kind, NAME_LEVEL)
        if len(name) > 1 and not name.islower()
    ]
    found = dict(sorted(words + names, reverse=True))
    found["i"] = found["a"]  # SCOWL ranks the letter, and keeps the pronoun among its names
    for line in lines("corrections.tsv"):
        action, listed = line.split("\t")
        for word in listed.split():
            if action == "drop":
                del found[word]
            elif action == "add":
                found.setdefault(word, ADDED_LEVEL)
            elif action == "known":
                found.setdefault(word, RARE_LEVEL)
            else:
                found[word] = max(found[word], RARE_LEVEL)
    _mend_bands(found)
    for word, level, _, forms in new_words():
        found |= {each: min(level, found.get(each, level)) for each in (word, *forms)}
    for word, age, _ in (line.split("\t") for line in lines("classroom.tsv")):
        if age in LEVEL_BY_AGE:
            found[word] = min(found[word], LEVEL_BY_AGE[age])
    return found


def _mend_bands(found: dict[str, int]) -> None:
    """Apply bands.tsv. A word takes with it those of its regular forms that SCOWL ranks as it ranks the word."""
    before = dict(found)
    for action, words in (line.split("\t") for line in lines("bands.tsv")):
        for word in words.split():
            forms = [*with_s(word), *with_ending(word, "ed"), *with_ending(word, "ing")]
            family = [word, *(form for form in forms if form in before and before[form] <= before[word])]
            if action == "strained":
                found[word] = max(found[word], STRAINED_LEVEL)
            elif action == "not basic":
                found |= {each: max(found[each], COMMON) for each in family}
            else:
                level = BASIC if action == "basic" else COMMON
                found |= {each: min(found[each], level) for each in family}


def new_words() -> Iterator[tuple[str, int, str, dict[str, str]]]:
    """Each word of new-words.tsv with its level, its definition, and its forms, each with which form it is."""
    for word, level, parts, definition in (line.split("\t") for line in lines("new-words.tsv")):
        forms = {with_s(word)[0]: "plural" if "n" in parts else "with -s"} if parts else {}
        if "v" in parts:
            forms |= {with_ending(word, "ed")[0]: "past", with_ending(word, "ing")[0]: "with -ing"}
        yield word, int(level), definition, forms
