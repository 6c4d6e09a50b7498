"""Word lists in HTML and XML."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.heading import Row, role
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.listing import Listing, Report, is_phrase, is_word
from wordindex.messages import Named

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

Record = dict[str, str]

_INLINE = frozenset(["a", "abbr", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u"])
_NOT_CONTENT = ("script", "style", "title", "nav", "template")
_HEADINGS = re.compile("<(?:h[1-6]|th|caption|a|button|label)>")
_DECLARATION = re.compile(rb"""<\?xml [^>]{0,50}encoding=["']([\w-]{1,30})""")
_AFTER_A_DASH = re.compile(r"\s*+[-–—:]\s(.+)", re.DOTALL)
_HTML = re.compile(r"<(?:!doctype )?html", re.IGNORECASE)


def declared_encoding(data: bytes) -> str | None:
    """The encoding that an XML document declares, unless it is one of Unicode's, which show themselves."""
    found = _DECLARATION.match(data)
    return found[1].decode() if found and not found[1].lower().startswith(b"utf") else None


def read_markup(text: str, named_xml: bool, column: str | None, report: Report) -> tuple[Listing, str]:
    """The entries of a page or an XML document, and its text without the tags.

    The entries are in whichever element, or XML attribute, holds the most different words.
    """
    is_xml = (named_xml or text.lstrip().startswith("<?xml")) and not _HTML.search(text, 0, 2000)
    root = _parsed(text, is_xml)
    found: dict[str, list[tuple[Element, str]]] = defaultdict(list)
    for element in root.iter("*"):
        for place, entry in _entries_in(element, is_xml):
            found[place].append((element, entry))
    if not found:
        return Listing([]), ""
    place = max(found, key=lambda place: _promise(place, [entry for _, entry in found[place]]))
    report.note(f"read the text of each {place}.")
    first, _ = found[place][0]
    if not is_xml and (_name(first) == "td" or next(first.iterancestors("td"), None) is not None):
        rows = [[" ".join(_text(cell).split()) for cell in row.iterchildren("td", "th")] for row in root.iter("tr")]
        listing = read_table(rows, column, report)
    else:
        listing = _of_records([{**_facts(element, entry), "word": entry} for element, entry in found[place]], report)
    if not is_xml:
        _report_words_elsewhere(found, listing, report)
    texts = listing.words if "=" in place else map(str, root.itertext())
    return listing, "\n".join(texts).replace("\xa0", " ")


def _report_words_elsewhere(found: Mapping[str, list[tuple["Element", str]]], listing: Listing, report: Report) -> None:
    """Count as skipped each word that stands alone in some other kind of element than the one that was read."""
    taken = {word for entry in listing.words for word in entry.split()}
    for place, entries in found.items():
        for element, entry in entries:
            is_inside = _name(element) in (*_INLINE, "td", "dd")
            if entry.isalpha() and entry not in taken and not is_inside and not _HEADINGS.fullmatch(place):
                report.skip(f"in a {place}, unlike the rest", entry)


def _parsed(text: str, is_xml: bool) -> "Element":
    from lxml import etree  # slow to load, and few lists need it

    limits.require(text.count("<"), limits.ENTRIES, "tags")
    parser: etree.XMLParser | etree.HTMLParser
    if is_xml:
        parser = etree.XMLParser(encoding="utf-8", no_network=True)  # lxml loads no entity from a file either
    else:
        parser = etree.HTMLParser(encoding="utf-8", no_network=True)
    try:
        root = etree.fromstring(text.strip().encode(), parser)
        faults = [fault.message for fault in parser.error_log.filter_from_fatals()]  # such as too deep a nesting
    except etree.XMLSyntaxError as error:
        faults = [str(error)]
    if faults:
        kind = "XML" if is_xml else "HTML"
        raise BadInput(f"it cannot be read as {kind} ({faults[0].strip()}). Mend it, or pass ", Named("extract"), ".")
    if root is None:
        return etree.Element("html")
    if not is_xml:
        etree.strip_elements(root, *_NOT_CONTENT, with_tail=False)
    etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
    return root


def _entries_in(element: "Element", is_xml: bool) -> Iterator[tuple[str, str]]:
    """Each text of an element that could be an entry, after the name of its place: <li>, or <word text=>."""
    name = _name(element)
    pieces = [element.text or ""]
    for child in element:
        if _name(child) in _INLINE and not is_xml:
            pieces[-1] += _text(child) + (child.tail or "")
        else:
            pieces.append(child.tail or "")
    if is_xml or name in ("pre", "textarea"):
        pieces = [line for piece in pieces for line in piece.split("\n")]
    for piece in pieces:
        if entry := " ".join(piece.split()).lstrip("·• "):  # Word writes its bullets as text
            yield f"<{name}>", entry
    if not any(map(str.strip, pieces)) or is_xml:
        for attribute, value in element.items():
            if is_xml or role(str(attribute)) == "word":
                yield f"<{name} {attribute!s}=>", str(value)


def _promise(place: str, entries: list[str]) -> tuple[int, bool, int]:
    """How likely a place is to hold the list: the higher, the likelier. A word counts as two phrases."""
    is_named = role(place.split()[-1]) == "word"
    different = set(entries)
    return sum(map(is_phrase, different)) + sum(map(is_word, different)), is_named, len(entries)


def _facts(element: "Element", entry: str) -> Record:
    """What stands beside an entry: its numbers, and any neighbour that is named as its definition or score."""
    attributes = ((str(name), str(value)) for name, value in element.items() if value != entry)
    facts = {name: value for name, value in attributes if value.isdecimal() or role(name) == "definition"}
    if _name(element) in _INLINE and (dashed := _AFTER_A_DASH.fullmatch(element.tail or "")):
        facts["definition"] = " ".join(dashed[1].split())
    for other in element.itersiblings("*"):
        name = "definition" if _name(other) == "dd" else _name(other)
        if other.tag == element.tag:
            break
        if role(name) not in (None, "word"):
            facts.setdefault(name, " ".join(_text(other).split()))
    return facts


def _of_records(records: list[Record], report: Report) -> Listing:
    header: Row = list(dict.fromkeys(["word", *(name for record in records for name in record)]))
    limits.require(len(header) * len(records), limits.CELLS, "cells")
    return read_table([[record.get(name, "") for name in header] for record in records], "word", report, header=header)


def _name(element: "Element") -> str:
    """An element's name, without its namespace."""
    return str(element.tag).rpartition("}")[2]


def _text(element: "Element") -> str:
    return "".join(map(str, element.itertext()))
