"""Reading and cleaning all of a recipe's lists, in one alphabet."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.ingest import language
from wordindex.ingest.builtin import Builtin
from wordindex.ingest.clean import Choices, Cleaned, clean
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Listing, Reading, Report
from wordindex.ingest.recipe import Recipe
from wordindex.ingest.source import BUILTIN, Source
from wordindex.messages import Message, Named, Remedy
from wordindex.requests import BuildRequest

_STRIP, _WORDS = Remedy("punctuation", "strip"), Remedy("format", "words")


def gather(recipe: Recipe, builtin: Builtin, report: Report) -> tuple[Alphabet, list[Cleaned]]:
    request = BuildRequest(recipe.options)
    strip, capitals = request.punctuation == "strip", request.capitals
    rules = None if request.language is None else language.named(str(request.language))
    possible = [Alphabet(each) for each in ([rules] if rules else map(language.named, language.languages()))]
    column, phrases = None if request.column is None else str(request.column), request.punctuation == "phrases"
    reading = Reading(request.format, column, request.encoding, strip or phrases)

    def listing_of(source: Source, reading: Reading) -> Listing:
        if source.given == BUILTIN:
            return builtin.listing()
        with _about(source, report) as notes:
            return read(source.data, source.label, reading, possible, notes)

    listings = [listing_of(source, reading) for source in recipe.lists]

    rules = rules or language.guessed([listing.words for listing in listings], report)
    rules = rules._replace(strip_punctuation=strip)
    alphabet = Alphabet(language.with_capitals(rules) if capitals == "keep" else rules)
    excluded: set[str] = set()
    for source in recipe.excludes:
        excluded |= _excluded(source, listing_of(source, Reading(phrases=reading.phrases)), alphabet, phrases, report)
    lists = []
    for source in recipe.lists:
        with _about(source, report) as notes:
            own = "proper" if source.given == BUILTIN else None
            lists.append(clean(listings.pop(0), alphabet, Choices(capitals or own, phrases, excluded), notes))
            if not any(words.spellings for words in lists[-1]):
                raise BadInput(_why_no_words(notes))
    if report.skipped.keys() & {"phrase", "punctuation"}:
        report.note("To keep words with spaces, hyphens or apostrophes, pass ", _STRIP, ".")
    return alphabet, lists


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


def _why_no_words(notes: Report) -> Message:
    if not notes.skipped:
        return Message("it has no words. Give a list with one word on each line.")
    reason, count = notes.skipped.most_common(1)[0]
    remedy = {
        "phrase": Message("Pass ", _WORDS, " or definitions; or, if those are phrases, ", _STRIP),
        "punctuation": Message("To keep them, pass ", _STRIP),
        "letter outside the alphabet": Message("Check ", Named("language"), " and ", Named("encoding")),
        "excluded": Message("Check ", Named("exclude")),
    }.get(reason, Message("If they are in a table, name theirs with ", Named("column"), "; or pass ", _WORDS))
    example = notes.examples[reason][0]
    return Message(
        f"it has no words that can be used ({count:,} skipped: {reason}, such as {example!r}). ", remedy, "."
    )
