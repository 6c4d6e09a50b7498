"""Checking a guessed reading against the whole of its text, so that a wrong guess is never quiet."""

import re
from collections.abc import Iterable

from wordindex.errors import BadInput
from wordindex.ingest.formats.lines import is_comment
from wordindex.ingest.listing import Listing, Reading, Report, shortened
from wordindex.messages import Message, Named
from wordindex.phrasing import counted

_TOKEN = re.compile(r"[^\W\d_]{2,}")
_UNUSABLE = re.compile(r"""[\d;:|=()\[\]{}<>"_\t]""")  # in an entry, which will be skipped as no word
_MUCH, _FEWEST_UNEXPLAINED = 0.25, 4  # of the text's different words
_MANY_LINES, _LINES_TO_A_WORD = 20, 10
_SHOWN = 4
_REMEDY = Message(
    " To settle it, pass ",
    Named("format"),
    ", ",
    Named("column"),
    " or ",
    Named("extract"),
    "; try each with ",
    Named("dry_run", True),
    ".",
)


def audit(text: str, listing: Listing, reading: Reading, report: Report) -> None:
    """Refuse a reading that is surely wrong, and warn of one that may be."""
    report.preview = _preview(text, listing)
    if reading.format or reading.column or reading.extract or _is_plain(text, listing):
        return
    lines = [line for line in text.split("\n") if line.strip() and not is_comment(line)]
    usable = {entry for entry in listing.words if not _UNUSABLE.search(entry)}
    every = _tokens(lines)
    are_few = len(lines) >= _MANY_LINES and len(usable) * _LINES_TO_A_WORD < len(lines)
    left = every - _tokens(usable) - _tokens(() if are_few else [*(listing.definitions or ()), *report.explained])
    is_much_left = len(left) >= _FEWEST_UNEXPLAINED and len(left) > _MUCH * len(every)
    causes = []
    if are_few:
        causes.append(f"its {len(lines):,} lines gave only {counted(len(usable), 'different word')}")
    if is_much_left:
        causes.append(f"{len(left):,} of its {len(every):,} different words were left out, such as {min(left)!r}")
    shown = Message(f"{', and '.join(causes)}. It was read so: {'; '.join(report.preview)}.", _REMEDY)
    if are_few and is_much_left:
        raise BadInput("it is in no shape that is known: ", shown)
    if causes:
        report.note("it may have been misread: ", shown)


def _is_plain(text: str, listing: Listing) -> bool:
    """Whether the text is little but a new word on each line, which is the quick thing to check."""
    letters = sum(map(len, filter(str.isalpha, listing.words)))
    sample = listing.words[:: len(listing.words) // 1000 + 1]
    return letters + text.count("\n") >= 0.9 * len(text) and len(set(sample)) * 2 > len(sample)


def _tokens(texts: Iterable[str]) -> set[str]:
    return set(_TOKEN.findall("\n".join(texts).lower()))


def _preview(text: str, listing: Listing) -> list[str]:
    """The first lines, each with the entries that came from it."""
    lines = [line.strip() for line in text[:20_000].split("\n") if any(map(str.isalpha, line)) and not is_comment(line)]
    place, shown = 0, []
    for line in lines[:_SHOWN]:
        start, place = place, _after_those_in(line, listing, place)
        made = ", ".join(map(listing.described, range(start, place)[:_SHOWN]))
        if place - start > _SHOWN:
            made += ", ..."
        shown.append(f"{shortened(line)!r} gave {made or 'nothing'}")
    return shown if place else listing.opening()


def _after_those_in(line: str, listing: Listing, place: int) -> int:
    """Where the entries that a line has, in order, come to an end. One with a definition or a number has it alone."""
    words, position = listing.words, 0
    stop = min(len(words), place + 1 if listing.rarities or any(listing.definitions or ()) else len(words))
    while place < stop and (position := line.find(words[place], position) + 1):
        place, position = place + 1, position + len(words[place]) - 1
    return place
