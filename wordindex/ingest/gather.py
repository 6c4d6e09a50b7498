"""Reading and cleaning all of a recipe's lists, in one alphabet."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordindex.alphabet import JOINERS, Alphabet, Rules
from wordindex.errors import BadInput, about
from wordindex.ingest import language
from wordindex.ingest.builtin import Builtin
from wordindex.ingest.capitals import judge_capitals
from wordindex.ingest.clean import DIGITS, Choices, Cleaned, Excluded, clean
from wordindex.ingest.english import doubt_english, is_english_with_accents
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Listing, Reading, Report
from wordindex.ingest.recipe import Part, Recipe
from wordindex.ingest.source import BUILTIN, EDITS, Source
from wordindex.messages import Message, Named, Remedy

_PHRASES, _WORDS = Remedy("punctuation", "phrases"), Remedy("format", "words")
_MUCH_SKIPPED, _FEWEST_SKIPPED = 0.25, 4


class Gathered(NamedTuple):
    alphabet: Alphabet
    lists: list[Cleaned]
    listings: dict[int, bytes]  # what each of the user's lists said, packed, by its dictionary's id
    excluded: list[tuple[str, str]]  # each excluded word, after the name of its list


def gather(recipe: Recipe, builtin: Builtin, report: Report) -> Gathered:
    named = _named_rules(recipe)

    def listing_of(part: Part) -> Listing:
        if part.kept:
            return part.kept
        if (source := part.source).given == BUILTIN:
            return builtin.listing()
        with _about(source, report) as notes:
            return read(source.data, source.label, _reading_of(part), named and Alphabet(named), notes, source.affixes)

    listings = list(map(listing_of, recipe.parts))
    numbered = enumerate(zip(recipe.parts, listings, strict=True), 1)
    packed = {number: listing.packed() for number, (part, listing) in numbered if part.source.given != BUILTIN}
    rules = named or _guessed_rules(recipe, listings, builtin, report)
    if any(part.options.get("capitals") == "keep" for part in recipe.parts) and not rules.keep_capitals:
        rules = language.with_capitals(rules)
    strips = "strip" in map(_punctuation_of, recipe.parts, listings)
    alphabet = Alphabet(rules._replace(strip_punctuation=strips))
    words = {(part.name, word) for part in recipe.exclusions for word in listing_of(part).words if word}
    excluded = Excluded((word for _, word in words), alphabet)
    lists = [_cleaned(part, listings.pop(0), alphabet, excluded, builtin, report) for part in recipe.parts]
    if recipe.added:
        lists.append(_added(recipe.added, alphabet, report))
    for word in excluded.doubtful()[:1]:
        report.note(f"{word!r} excludes nothing. Put one word or phrase on each line of the words to exclude.")
    return Gathered(alphabet, lists, packed, sorted(words))


def _reading_of(part: Part) -> Reading:
    given = {name: part.options[name] for name in Reading._fields if name in part.options}
    return Reading(**given, phrases=part.options.get("punctuation") in ("strip", "phrases"))


def _punctuation_of(part: Part, listing: Listing) -> str | None:
    """What to do with a list's spaces, hyphens and apostrophes. In a crossword list, those entries are ordinary."""
    if chosen := part.options.get("punctuation") or listing.punctuation:
        return str(chosen)
    return "strip" if listing.ratings and any(map(JOINERS.search, listing.words)) else None


def _named_rules(recipe: Recipe) -> Rules | None:
    if recipe.language is None:
        return None
    return recipe.earlier if recipe.earlier and language.is_gone(recipe.language) else language.named(recipe.language)


def _guessed_rules(recipe: Recipe, listings: list[Listing], builtin: Builtin, report: Report) -> Rules:
    words = [listing.words for listing in listings]
    if recipe.keeps_alphabet:
        return language.open_rules([*words, recipe.added])
    own = [(part, each) for part, each in zip(recipe.parts, listings, strict=True) if part.source.given != BUILTIN]
    stated = {listing.language for listing in listings} - {None}
    if len(stated) == 1 and len(own) == len(listings) and (code := str(stated.pop())) in language.languages():
        report.note(
            f"The dictionary is named as {code}, so it has that alphabet. For another, pass ", Named("language"), "."
        )
        return language.named(code)
    english = language.builtin_rules()
    if not language.fits(english, words) and not is_english_with_accents(words, Alphabet(english), builtin):
        report.note(
            f"The words do not fit the {english.name} alphabet, so each letter is kept distinct and scores are null. "
            "For a language's own rules and points, pass ",
            Named("language"),
            f" ({', '.join(language.languages())}, or a file).",
        )
        return language.open_rules([*words, recipe.added])
    for part, listing in own:
        with _about(part.source, report) as notes:
            doubt_english(listing.words, builtin, notes)
    return english


def _cleaned(
    part: Part, listing: Listing, alphabet: Alphabet, excluded: Excluded, builtin: Builtin, report: Report
) -> Cleaned:
    with _about(part.source, report) as notes:
        if not (capitals := part.options.get("capitals") or listing.capitals):
            capitals, listing = judge_capitals(listing, alphabet, builtin, notes)
        punctuation = _punctuation_of(part, listing)
        cleaned = clean(listing, alphabet, Choices(capitals, punctuation, excluded), notes)
        if not any(words.spellings for words in cleaned):
            raise BadInput(_why_no_words(notes))
        if punctuation is None and not listing.phrases:
            _note_phrases(cleaned, notes)
        _warn_of_skipping(len(listing.words), notes)
    return cleaned


def _added(words: list[str], alphabet: Alphabet, report: Report) -> Cleaned:
    """The user's added words, which no exclusion leaves out."""
    capitals = "proper" if alphabet.rules.capitals_mark_names and not alphabet.rules.keep_capitals else "spelling"
    punctuation = "strip" if alphabet.rules.strip_punctuation else "phrases"
    with _about(Source(EDITS, b"", None), report) as notes:
        return clean(Listing(words), alphabet, Choices(capitals, punctuation, Excluded((), alphabet)), notes)


@contextmanager
def _about(source: Source, report: Report) -> Iterator[Report]:
    """Put the list's name before whatever is noted or refused."""
    notes = Report()
    with about(source.label):
        yield notes
    report.absorb(notes, source.label)


def _note_phrases(cleaned: Cleaned, notes: Report) -> None:
    if phrases := cleaned.phrases.spellings:
        notes.note(
            f"entries with a space, hyphen or apostrophe ({len(phrases):,}, such as {next(iter(phrases.values()))!r}) "
            "are kept as phrases, which queries show with ",
            Named("phrases", True),
            ". To make them ordinary words, pass ",
            Remedy("punctuation", "strip"),
            ".",
        )


def _warn_of_skipping(entries: int, notes: Report) -> None:
    for reason in ("not a word", DIGITS, "letter outside the alphabet"):
        if notes.skipped[reason] >= max(_FEWEST_SKIPPED, _MUCH_SKIPPED * entries):
            notes.note(f"it may have been misread: of {entries:,} entries ", _skipping(reason, notes))


def _why_no_words(notes: Report) -> Message:
    if not notes.skipped:
        return Message("it has no words. Give a list with one word on each line.")
    return Message("it has no words that can be used ", _skipping(notes.skipped.most_common(1)[0][0], notes))


def _skipping(reason: str, notes: Report) -> Message:
    elsewhere = Message("; or, for words elsewhere in the file, ", Named("column"), " or ", Named("extract"))
    remedy = {
        "phrase": Message("Pass ", _WORDS, " or definitions; or, if those are phrases, ", _PHRASES),
        "punctuation": Message("To keep them, pass ", _PHRASES, elsewhere),
        "letter outside the alphabet": Message("Check ", Named("language"), " and ", Named("encoding")),
        "excluded": Message("Check ", Named("exclude")),
    }.get(reason, Message("Pass ", _WORDS, elsewhere))
    return Message(
        f"({notes.skipped[reason]:,} skipped: {reason}, such as {notes.examples[reason][0]!r}). ", remedy, "."
    )
