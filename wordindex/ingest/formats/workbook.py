"""Word lists in .xlsx workbooks."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.heading import Row, role
from wordindex.ingest.formats.lines import every_word
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.listing import Listing, Reading, Report, is_word, mostly
from wordindex.messages import Named, Remedy

# Excel's "Strict Open XML" differs, where cells are concerned, only in these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"http://purl.oclc.org/ooxml/officeDocument/": b"http://schemas.openxmlformats.org/officeDocument/2006/",
    b"http://purl.oclc.org/ooxml/drawingml/": b"http://schemas.openxmlformats.org/drawingml/2006/",
    b' conformance="strict"': b"",
}
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")  # how Excel writes a control character
_HEADER_ROWS = 12


def read_workbook(data: bytes, reading: Reading, report: Report) -> Listing:
    """The words of every visible sheet that has a column named for them or, if none has, is mostly words."""
    sheets = _sheets(data, reading.sheet)
    headed = [name for name, rows in sheets.items() if _names_words(rows, reading.column)]
    listings = []
    for name, rows in sheets.items():
        notes = Report()
        listing = _listing(rows, reading, notes) if name in headed or not headed or reading.format else Listing([])
        if len(sheets) == 1 or name in headed or mostly(sum(map(is_word, listing.words)), len(listing.words)):
            report.absorb(notes, f"sheet {name}")
            report.note(f"read {len(listing.words):,} entries from sheet {name}.")
            listings.append(listing)
        else:
            remedy = Remedy("sheet", name)
            report.note(
                f"passed over sheet {name}, which does not look like a word list. To read it, pass ", remedy, "."
            )
    return Listing.joined(listings)


def workbook_text(data: bytes, reading: Reading) -> str:
    """A row to a line, with tabs between the cells."""
    return "\n".join("\t".join(row) for rows in _sheets(data, reading.sheet).values() for row in rows)


def _names_words(rows: list[Row], column: str | None) -> bool:
    cells = [cell for row in rows[:_HEADER_ROWS] for cell in row]
    return column.casefold() in [cell.strip().casefold() for cell in cells] if column else "word" in map(role, cells)


def _listing(rows: list[Row], reading: Reading, report: Report) -> Listing:
    cells = (cell.strip() for row in rows for cell in row)
    if reading.format in ("words", "lines"):
        return Listing(every_word(" ".join(cells)) if reading.format == "words" else list(cells))
    return read_table(rows, reading.column, report)


def _sheets(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that do not matter here
            book = openpyxl.load_workbook(_transitional(data), read_only=True, data_only=True)
            sheets = {sheet.title: list(_rows(sheet)) for sheet in _chosen(book.worksheets, wanted)}
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets whatever its parsers raise through
        raise BadInput(f"it cannot be read as a workbook ({error}). Save it again, or as CSV.") from None
    return {name: rows for name, rows in sheets.items() if rows}


def _transitional(data: bytes) -> BytesIO:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if next(iter(_STRICT)) not in archive.read("xl/workbook.xml"):
            return BytesIO(data)
        with zipfile.ZipFile(copy := BytesIO(), "w") as writer:
            for name in archive.namelist():
                part = archive.read(name)
                for strict, usual in _STRICT.items():
                    part = part.replace(strict, usual)
                writer.writestr(name, part)
    return copy


def _chosen(sheets: list[Any], wanted: str | None) -> list[Any]:
    """By name, or else by number."""
    if wanted is None:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = {str(number): sheet for number, sheet in enumerate(sheets, 1)} | {s.title.casefold(): s for s in sheets}
    if wanted.casefold() not in named:
        titles = ", ".join(sheet.title for sheet in sheets)
        raise BadInput(f"it has no sheet {wanted!r}. For ", Named("sheet"), f", give a number or one of {titles}.")
    return [named[wanted.casefold()]]


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state a wrong size
    cells, above = 0, list[str]()
    for values in sheet.iter_rows(values_only=True):
        cells += len(values) + 1
        limits.require(cells, limits.CELLS, "cells")
        if any(value is not None for value in values):
            above = [_text(value, "".join(above[n : n + 1])) for n, value in enumerate(values)]
            yield above


def _text(value: object, above: str) -> str:
    if isinstance(value, bool):  # a spreadsheet turns the words true and false into these, losing their case
        return str(value) if above[:1].isupper() else str(value).lower()
    return "" if value is None else _ESCAPE.sub(" ", str(value))
