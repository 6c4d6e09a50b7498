"""Reading and cleaning all of a recipe's lists, in one alphabet."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordindex.alphabet import Alphabet, Rules
from wordindex.errors import BadInput
from wordindex.ingest import language
from wordindex.ingest.builtin import Builtin
from wordindex.ingest.clean import Choices, Cleaned, clean
from wordindex.ingest.english import doubt_english, with_ordinary_words_lowered
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Listing, Reading, Report
from wordindex.ingest.recipe import Part, Recipe
from wordindex.ingest.source import BUILTIN, Source
from wordindex.messages import Message, Named, Remedy

_STRIP, _WORDS = Remedy("punctuation", "strip"), Remedy("format", "words")
_MUCH_SKIPPED, _FEWEST_SKIPPED = 0.25, 4


def gather(recipe: Recipe, builtin: Builtin, report: Report) -> tuple[Alphabet, list[Cleaned]]:
    named = _named_rules(recipe)
    possible = [Alphabet(each) for each in ([named] if named else map(language.named, language.languages()))]

    def listing_of(source: Source, reading: Reading) -> Listing:
        if source.given == BUILTIN:
            return builtin.listing()
        with _about(source, report) as notes:
            return read(source.data, source.label, reading, possible, notes, source.affixes)

    listings = [part.kept or listing_of(part.source, _reading_of(part)) for part in recipe.parts]
    rules = named or _guessed_rules(recipe, listings, builtin, report)
    if "keep" in _chosen(recipe, "capitals") and not rules.keep_capitals:
        rules = language.with_capitals(rules)
    alphabet = Alphabet(rules._replace(strip_punctuation="strip" in _chosen(recipe, "punctuation")))
    excluded: set[str] = set()
    for source in recipe.excludes:
        punctuated = any(_reading_of(part).phrases for part in recipe.parts)
        excluded |= _excluded(source, listing_of(source, Reading(phrases=punctuated)), alphabet, punctuated, report)
    lists = [_cleaned(part, listings.pop(0), alphabet, excluded, builtin, report) for part in recipe.parts]
    if report.skipped.keys() & {"phrase", "punctuation"}:
        phrases = Remedy("punctuation", "phrases")
        report.note(
            "To keep words with spaces, hyphens or apostrophes, pass ", _STRIP, "; or, as phrases, ", phrases, "."
        )
    return alphabet, lists


def _chosen(recipe: Recipe, option: str) -> list[str | None]:
    return [part.options.get(option) for part in recipe.parts]


def _reading_of(part: Part) -> Reading:
    given = {name: part.options[name] for name in Reading._fields if name in part.options}
    return Reading(**given, phrases=part.options.get("punctuation") in ("strip", "phrases"))


def _named_rules(recipe: Recipe) -> Rules | None:
    if recipe.language is None:
        return None
    is_gone = recipe.language not in language.languages() and not Path(recipe.language).exists()
    return recipe.earlier if recipe.keeps_alphabet and is_gone else language.named(recipe.language)


def _guessed_rules(recipe: Recipe, listings: list[Listing], builtin: Builtin, report: Report) -> Rules:
    words, earlier = [listing.words for listing in listings], recipe.earlier
    graphemes = not (earlier and earlier.open and not earlier.graphemes)
    if recipe.keeps_alphabet:
        return language.open_rules(words, graphemes)
    is_builtin = [part.source.given == BUILTIN for part in recipe.parts]
    stated = {listing.language for listing in listings} - {None}
    if len(stated) == 1 and not any(is_builtin) and (code := str(stated.pop())) in language.languages():
        report.note(
            f"The dictionary is named as {code}, so it has that alphabet. For another, pass ", Named("language"), "."
        )
        return language.named(code)
    rules = language.guessed(words, graphemes, report)
    for part, listing in zip(recipe.parts, listings, strict=True):
        if rules.builtin and part.source.given != BUILTIN:
            with _about(part.source, report) as notes:
                doubt_english(listing.words, builtin, notes)
    return rules


def _cleaned(
    part: Part, listing: Listing, alphabet: Alphabet, excluded: set[str], builtin: Builtin, report: Report
) -> Cleaned:
    punctuation, capitals = part.options.get("punctuation"), part.options.get("capitals")
    if part.source.given == BUILTIN:
        capitals = capitals or "proper"
    elif part.kept:
        capitals = "keep" if capitals == "keep" else "proper" if alphabet.rules.capitals_mark_names else "spelling"
    elif alphabet.rules.builtin and listing.rarities and not capitals:
        listing = with_ordinary_words_lowered(listing, builtin)
    own = Alphabet(
        alphabet.rules._replace(
            strip_punctuation=punctuation == "strip" or (bool(part.kept) and alphabet.rules.strip_punctuation)
        )
    )
    with _about(part.source, report) as notes:
        cleaned = clean(listing, own, Choices(capitals, punctuation == "phrases", excluded), notes)
        if not any(words.spellings for words in cleaned):
            raise BadInput(_why_no_words(notes))
        _warn_of_skipping(len(listing.words), notes)
    return cleaned


def _excluded(source: Source, listing: Listing, alphabet: Alphabet, phrases: bool, report: Report) -> set[str]:
    unused = Report()
    keys = {key for words in clean(listing, alphabet, Choices("fold", phrases), unused) for key in words.spellings}
    for reason in sorted(unused.skipped.keys() - {"duplicate"}):
        example = unused.examples[reason][0]
        report.note(f"{source.label}: {example!r} excludes nothing ({reason}). Put one word on each line.")
    return keys


@contextmanager
def _about(source: Source, report: Report) -> Iterator[Report]:
    """Put the list's name before whatever is noted or refused."""
    notes = Report()
    try:
        yield notes
    except BadInput as error:
        raise BadInput(f"{source.label}: ", error.message) from None
    report.absorb(notes, source.label)


def _warn_of_skipping(entries: int, notes: Report) -> None:
    for reason in ("not a word", "letter outside the alphabet"):
        if notes.skipped[reason] >= max(_FEWEST_SKIPPED, _MUCH_SKIPPED * entries):
            notes.note(f"it may have been misread: of {entries:,} entries ", _skipping(reason, notes))


def _why_no_words(notes: Report) -> Message:
    if not notes.skipped:
        return Message("it has no words. Give a list with one word on each line.")
    return Message("it has no words that can be used ", _skipping(notes.skipped.most_common(1)[0][0], notes))


def _skipping(reason: str, notes: Report) -> Message:
    elsewhere = Message("; or, for words elsewhere in the file, ", Named("column"), " or ", Named("extract"))
    remedy = {
        "phrase": Message("Pass ", _WORDS, " or definitions; or, if those are phrases, ", _STRIP),
        "punctuation": Message("To keep them, pass ", _STRIP, elsewhere),
        "letter outside the alphabet": Message("Check ", Named("language"), " and ", Named("encoding")),
        "excluded": Message("Check ", Named("exclude")),
    }.get(reason, Message("Pass ", _WORDS, elsewhere))
    return Message(
        f"({notes.skipped[reason]:,} skipped: {reason}, such as {notes.examples[reason][0]!r}). ", remedy, "."
    )
