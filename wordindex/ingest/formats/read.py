"""From a file's bytes to its entries: choosing the format, and the two that have rules of their own."""

import re
from collections.abc import Sequence

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.decode import decode
from wordindex.ingest.formats.json_lists import parse_json, read_json
from wordindex.ingest.formats.text import lines_of, read_text
from wordindex.ingest.formats.unpack import ZIP, unpacked
from wordindex.ingest.formats.workbook import read_workbook
from wordindex.ingest.listing import Listing, Reading, Report, bare, is_word
from wordindex.messages import Remedy
from wordindex.store.format import VOCAB_RARITY

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # round a list pasted from Markdown
_BEFORE_JSON = re.compile(r"(?:\s|(?:#|//).*\n)*+(?=[\[{])")
_GRAPHBASE_LINE = re.compile(r"([a-z]+)([*+ ]?)([\d,]{0,60})")
_GRAPHBASE_BASIC = 30  # sightings in its seven corpora that make a common word basic


def read(data: bytes, name: str, reading: Reading, alphabets: Sequence[Alphabet], report: Report) -> Listing:
    """The entries of a file. Errors read on from its name: "it is not a text file"."""
    listing = _read_format(data, name, reading, alphabets, report)
    limits.require(len(listing.words), limits.ENTRIES, "entries")
    words = [entry if entry.isalpha() else bare(entry) for entry in listing.words]
    if not (listing.rarities or any(listing.definitions or ())) and any("," in entry for entry in words):
        return Listing([word for entry in words for word in _listed_in(entry)])
    return listing._replace(words=words)


def _listed_in(entry: str) -> list[str]:
    """The words of a cell such as "cat, dog, hen"."""
    parts = [part.strip() for part in entry.split(",")]
    return parts if all(map(is_word, parts)) else [entry]


def _read_format(data: bytes, name: str, reading: Reading, alphabets: Sequence[Alphabet], report: Report) -> Listing:
    shape, column, encoding, _ = reading
    data = unpacked(data)
    if data.startswith(ZIP):
        return read_workbook(data, shape, column, report)
    text = decode(data, encoding, alphabets, report)
    text = _FENCE.sub("", text) if "```" in text else text
    suffixes = name.lower().split(".")[1:]
    opening = _BEFORE_JSON.match(text)
    if shape == "json" or (shape is None and opening):
        text = text[opening.end() if opening else 0 :]
        try:
            return read_json(parse_json(text), column, report)
        except ValueError as error:
            if shape or "json" in suffixes or re.match(r'\s*[\[{]\s*["\[{]', text):
                raise BadInput(
                    f"it is not valid JSON ({error}). Mend it, or pass ", Remedy("format", "words"), "."
                ) from None
    if shape == "hunspell" or (shape is None and _is_hunspell(text, suffixes)):
        return _read_hunspell(lines_of(text), report)
    if shape is None and text.startswith("* ") and "GraphBase" in text[:200]:
        return _read_graphbase(lines_of(text))
    return read_text(text, reading, report, spreadsheet="csv" in suffixes or "tsv" in suffixes)


def _is_hunspell(text: str, suffixes: list[str]) -> bool:
    """A count on the first line, then stems with /FLAGS."""
    return bool(re.match(r"\s*\d+[ \t]*(#.*)?\n", text) and ("dic" in suffixes or re.search(r"\w/\w", text)))


def _read_hunspell(lines: list[str], report: Report) -> Listing:
    report.note(
        "a Hunspell dictionary holds stems, so inflected forms (cats, walked) are missing. "
        "To expand them, run `unmunch NAME.dic NAME.aff > words.txt` (from hunspell-tools) and build from that."
    )
    stems = [re.split(r"/|\t| \w\w:", line)[0].strip() for line in lines if not line.startswith(("#", "\t"))]
    stems = [stem for stem in stems if stem]
    return Listing(stems[1:] if stems and stems[0].split()[0].isdecimal() else stems)


def _read_graphbase(lines: list[str]) -> Listing:
    """A word, then * if it is common or + if advanced, then how often each corpus has it."""
    words, rarities = [], []
    for line in lines:
        if line.strip() and not line.startswith("*"):
            found = _GRAPHBASE_LINE.fullmatch(line.rstrip())
            word, mark, counts = found.groups() if found else (line, "", "")
            often = sum(int(count) for count in counts.split(",") if count) >= _GRAPHBASE_BASIC
            words.append(word)
            rarities.append(float({"*": VOCAB_RARITY["basic" if often else "common"], "+": 50}.get(mark, 80)))
    return Listing(words, rarities)
