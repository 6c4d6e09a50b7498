"""The lists that an index was built from, taken from their files or, failing that, from the index itself."""

import json
from pathlib import Path

from wordindex.ingest.listing import Listing
from wordindex.ingest.recipe import Part, parts_of
from wordindex.ingest.source import BUILTIN, Source, affix_file, is_gone
from wordindex.store.reader import Reader
from wordindex.store.rows import Dictionary
from wordindex.store.tables import Tables


def recorded_parts(old: Reader) -> list[Part]:
    """Each dictionary's list as the index describes it, with nothing read yet."""
    recipe = old.settings["recipe"]
    return [
        Part(Source(given, b"", dictionary.stamp), dictionary.checksum, options, dictionary.name)
        for given, options, dictionary in zip(recipe["lists"], recipe["own"], old.lists, strict=True)
    ]


def from_its_file(part: Part) -> Part:
    """A recorded list as its file is now."""
    return parts_of([part.source.given], part.options)[0]._replace(name=part.name)


def from_the_index(old: Reader, part: Part) -> Part:
    """A recorded list as it was when the index was built."""
    if part.source.given == BUILTIN:
        return from_its_file(part)
    dictionary = next(each for each in old.dictionaries if each.name == part.name)
    with old.blamed():
        stored = Tables(old).listing(dictionary.id)
        return part._replace(kept=Listing.unpacked(stored) if stored else _pieced_together(old, dictionary))


def recorded_exclusions(old: Reader) -> list[Part]:
    """Each list of excluded words as its file is now, or as the index has it if the file has gone."""
    found = []
    for record in old.settings["recipe"]["exclusions"]:
        part = Part(Source(record["given"], b"", record["stamp"]), record["checksum"], {}, record["name"])
        if is_gone(record["given"]):
            found.append(part._replace(kept=Listing(Tables(old).excluded(part.name)), is_lost=record["lost"]))
        else:
            found.append(from_its_file(part))
    return found


def _pieced_together(old: Reader, dictionary: Dictionary) -> Listing:
    """A dictionary's entries, from an index of an earlier release, which stored only the blend of all its lists."""
    alphabet, tables = old.alphabet, Tables(old)
    marks_names = alphabet.rules.capitals_mark_names and not alphabet.rules.keep_capitals

    def spellings(spelling: str, variants: str | None, is_name: bool) -> list[str]:
        """Those with a capital for a name and none for any other word, where capitals mark names."""
        every = [spelling, *json.loads(variants or "[]")]
        agreeing = [each for each in every if not marks_names or (each != each.lower()) == is_name]
        return agreeing or [spelling.capitalize() if is_name else alphabet.lower(spelling)]

    words, phrases = tables.words_of(dictionary.id), tables.phrases_of(dictionary.id)
    rows = [(spelling, row) for row in words for spelling in spellings(row.spelling, row.variants, row.proper)]
    rows += [(row.spelling, row) for row in phrases]
    defines = dictionary.name in old.settings.get("defining", [dictionary.name])
    definitions = tables.own_definitions() if defines else {}
    return Listing(
        [spelling for spelling, _ in rows],
        [row.rarity for _, row in rows] if dictionary.ranked else None,
        [definitions.get(row.key, "") for _, row in rows],
        [row.rating or 0 for _, row in rows] if dictionary.id in old.rated else None,
        {row.spelling: bool(row.proper) for row in phrases},
        capitals="proper" if marks_names else "spelling",
        punctuation="strip" if alphabet.rules.strip_punctuation else "phrases",
    )


def recorded_files(old: Reader) -> list[str]:
    """The paths of an index's lists, their .aff files, its lists of excluded words and its alphabet file."""
    recipe = old.settings["recipe"]
    lists = [*recipe["lists"], *(record["given"] for record in recipe["exclusions"])]
    affixes = [affix_file(Path(given)) for given in lists]
    return [
        str(name) for name in (*lists, *affixes, recipe["options"].get("language")) if name and Path(name).is_absolute()
    ]
