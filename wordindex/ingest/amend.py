"""The recipe for an index with some lists added or removed, and the rest as they are."""

import json
from collections.abc import Sequence

from wordindex.errors import BadInput
from wordindex.ingest import language
from wordindex.ingest.builtin import Annotations, Builtin
from wordindex.ingest.listing import Listing
from wordindex.ingest.recipe import Options, Part, Recipe, is_gone, parts_of, recorded_lists
from wordindex.ingest.source import BUILTIN, STDIN, Source, load
from wordindex.ingest.upgrade import own_definitions
from wordindex.messages import Named
from wordindex.store.reader import Reader
from wordindex.store.rows import Dictionary
from wordindex.store.tables import Tables


def amended(old: Reader, added: Sequence[str], removed: Sequence[str], choices: Options) -> Recipe:
    """A list that is added again takes its own place. `choices` apply to the added lists."""
    recorded, rules = old.settings["recipe"]["options"], old.alphabet.rules
    own_language = recorded.get("language") or (rules.name if rules.name in language.languages() else None)
    _require_same_alphabet(old, own_language, choices)
    excludes = choices.get("exclude", recorded.get("exclude", ()))
    can_reread = "exclude" in choices or not any(map(is_gone, excludes))
    new = {
        part.source.given: part
        for part in parts_of(added, ({"capitals": "keep"} if rules.keep_capitals else {}) | choices)
    }
    dropped, parts = {old.dictionary_named(name).id for name in removed}, []
    for (given, options), dictionary in zip(recorded_lists(old), old.dictionaries, strict=True):
        if dictionary.id in dropped:
            continue
        if given in new and given != STDIN:
            parts.append(new.pop(given)._replace(name=dictionary.name))
        else:
            parts.append(_unchanged(old, dictionary, given, options, can_reread))
    if not (parts or new):
        raise BadInput(
            "That would leave the index with no dictionary, so it was left alone. Build it from other lists."
        )
    sources = [load(name) for name in excludes if "exclude" in choices or not is_gone(name)]
    return Recipe([*parts, *new.values()], sources, own_language, rules, keeps_alphabet=True)


def _require_same_alphabet(old: Reader, own_language: str | None, choices: Options) -> None:
    rules = old.alphabet.rules
    differs = {
        "language": choices.get("language", own_language) != own_language,
        "capitals": "capitals" in choices and (choices["capitals"] == "keep") != rules.keep_capitals,
    }
    for option in filter(differs.get, differs):
        raise BadInput(
            f"The index's lists all have the {rules.name} alphabet, which that ",
            Named(option),
            " would change. Drop it, or build the index afresh from all its lists.",
        )


def _unchanged(old: Reader, dictionary: Dictionary, given: str, options: Options, can_reread: bool) -> Part:
    """From its file if that is as it was, since the index blends what its lists say of a word."""
    if can_reread and not is_gone(given):
        source = load(given)
        if given == BUILTIN or source.checksum == dictionary.checksum:
            return Part(source, source.checksum, options, dictionary.name)
    source = Source(given, b"", dictionary.stamp)
    return Part(source, dictionary.checksum, options, dictionary.name, _listing_of(old, dictionary))


def _listing_of(old: Reader, dictionary: Dictionary) -> Listing:
    """With a capital for a name and for nothing else, where capitals mark names."""
    alphabet, tables = old.alphabet, Tables(old)
    marks_names = alphabet.rules.capitals_mark_names and not alphabet.rules.keep_capitals

    def spellings(spelling: str, variants: str | None, is_name: bool) -> list[str]:
        every = [spelling, *json.loads(variants or "[]")]
        agreeing = [each for each in every if not marks_names or (each != each.lower()) == is_name]
        return agreeing or [spelling.capitalize() if is_name else alphabet.lower(spelling)]

    words, phrases = tables.words_of(dictionary.id), tables.phrases_of(dictionary.id)
    rows = [(spelling, row) for row in words for spelling in spellings(row.spelling, row.variants, row.proper)]
    rows += [(row.spelling, row) for row in phrases]
    texts = {}
    if dictionary.name in old.settings.get("defining", [dictionary.name]):
        texts = own_definitions(old, Annotations(alphabet, Builtin() if old.is_english else None))
    return Listing(
        [spelling for spelling, _ in rows],
        [row.rarity for _, row in rows] if dictionary.ranked else None,
        [texts.get(row.key, "") for _, row in rows],
        [row.rating or 0 for _, row in rows] if dictionary.id in old.rated else None,
        {row.spelling: bool(row.proper) for row in phrases},
    )
