"""The built-in dictionary: SCOWL's words and names, with corrections."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from datagen import lines

FOLDER = Path("/usr/share/dict/scowl")
SPELLINGS = ("english", "american", "british", "variant_1", "variant_2", "british_variant_1")
# Each with the lowest level that it may give: they rank "advertizes" with "advertises", and local slang as everyday.
OTHER_SPELLINGS = {"variant_3": 40, "british_z": 40, "british_variant_2": 40, "canadian*": 40, "australian*": 80}
WORD_LEVEL, NAME_LEVEL = 80, 70
ADDED_LEVEL, RARE_LEVEL = 70, 50
LEVEL_BY_AGE = {"8": 20, "11": 35}  # what a child knows is basic, or at least common


def listed(kind: str, most: int) -> Iterator[tuple[str, int]]:
    """The entries in one kind of file, with their levels."""
    for spelling in (*SPELLINGS, *(OTHER_SPELLINGS if kind == "words" else ())):
        for path in FOLDER.glob(f"{spelling}-{kind}.*"):
            if (level := max(int(path.suffix[1:]), OTHER_SPELLINGS.get(spelling, 0))) <= most:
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
    for word, age, _ in (line.split("\t") for line in lines("classroom.tsv")):
        if age in LEVEL_BY_AGE:
            found[word] = min(found[word], LEVEL_BY_AGE[age])
    return found
