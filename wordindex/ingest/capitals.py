"""Judging what a list's capitals mean, where the user has not said."""

import re

from wordindex.alphabet import Alphabet
from wordindex.ingest.builtin import Builtin
from wordindex.ingest.listing import Listing, Report, mostly
from wordindex.messages import Named, Remedy
from wordindex.store.format import UNRANKED, VOCAB_RARITY

_CAPITALISED = 0.95  # of a list's entries, for its capitals to be a habit of typing rather than marks of names
_NO_WORD = re.compile(r"[\d=:]")
_PRONOUN = re.compile(r"\bI(?=['’ ])")


def has_a_capital(entry: str) -> bool:
    """Whether an entry has a capital that could mark a name. The I of "I'm" does not."""
    return entry != entry.lower() and (entry.isalpha() or not _PRONOUN.sub("i", entry).islower())


def judge_capitals(listing: Listing, alphabet: Alphabet, builtin: Builtin, report: Report) -> tuple[str, Listing]:
    """What the capitals mean, and the listing without any that were put there by accident.

    They mean `proper`, `fold`, or `spelling` where they are part of a word and say nothing else.
    """
    cased = _with_capitals(listing.words)
    if not cased or listing.ratings:  # case means nothing in a crossword list
        return "fold", listing
    total = len(cased) + sum(map(str.islower, listing.words))
    if not alphabet.rules.capitals_mark_names:
        return "fold" if sum(map(str.isupper, cased)) >= _CAPITALISED * total else "spelling", listing
    if len(cased) >= _CAPITALISED * total:
        return "fold", listing
    if alphabet.rules.builtin and (ordinary := _capitalised_by_accident(listing, cased, builtin)):
        listing = listing._replace(words=[entry.lower() if entry in ordinary else entry for entry in listing.words])
        cased = [entry for entry in cased if entry not in ordinary]
    if cased:
        report.note(
            f"entries with a capital ({len(cased):,}, such as {cased[len(cased) // 2][:40]!r}) are proper nouns, "
            "which queries show with ",
            Named("proper", True),
            ". If they are ordinary words, pass ",
            Remedy("capitals", "fold"),
            ".",
        )
    return "proper", listing


def _with_capitals(entries: list[str]) -> list[str]:
    return [entry for entry in entries if not entry.islower() and has_a_capital(entry) and not _NO_WORD.search(entry)]


def _capitalised_by_accident(listing: Listing, cased: list[str], builtin: Builtin) -> set[str]:
    """The ordinary words that have a capital, if the list shows that those mean nothing.

    A word processor capitalises each line, and counts from subtitles give a word its commonest case: Why, Hello.
    Such a list has, with a capital and never without, words that are not names.
    """
    listed = set(listing.words)
    small = {entry: entry.lower().replace("’", "'") for entry in cased if entry == entry.capitalize()}
    ordinary = {entry for entry, word in small.items() if word in builtin and entry.lower() not in listed}
    never_names = {entry for entry in ordinary if entry not in builtin}
    common = {entry for entry in ordinary if (builtin.level(small[entry]) or UNRANKED) <= VOCAB_RARITY["common"]}
    if mostly(len(never_names), len(cased)):
        return never_names | common
    if len(never_names) > max(1, len(cased) / 3):  # so May and Mark are perhaps meant as names
        return never_names
    return common if listing.rarities and never_names & common else set()
