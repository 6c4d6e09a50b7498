"""Word lists in .xlsx workbooks."""

import warnings
from io import BytesIO

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.listing import Listing, Report, is_word, mostly
from wordindex.ingest.table import Row, read_table
from wordindex.store.format import UNRANKED


def read_workbook(data: bytes, shape: str | None, column: str | None, report: Report) -> Listing:
    """The words of every visible sheet that is mostly words."""
    sheets = _sheets(data)
    listings = []
    for name, rows in sheets.items():
        notes = Report()
        if shape == "words":
            listing = Listing([word for row in rows for cell in row for word in cell.split()])
        else:
            listing = read_table(rows, column, notes)
        if len(sheets) == 1 or mostly(sum(map(is_word, listing.words)), len(listing.words)):
            report.absorb(notes, f"sheet {name}")
            report.note(f"read {len(listing.words):,} entries from sheet {name}.")
            listings.append(listing)
        else:
            report.note(f"passed over sheet {name}, which is not mostly words.")
    rarities = [r for each in listings for r in each.rarities or [UNRANKED] * len(each.words)]
    return Listing(
        [word for each in listings for word in each.words],
        rarities if any(each.rarities for each in listings) else None,
        [text for each in listings for text in each.definitions or [""] * len(each.words)],
    )


def _sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    sheets: dict[str, list[Row]] = {}
    cells = 0
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that do not matter here
            for sheet in openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
                if sheet.sheet_state != "visible":
                    continue
                sheet.reset_dimensions()  # some programs state a wrong size
                for row in sheet.iter_rows(values_only=True):
                    cells += len(row) + 1
                    limits.require(cells, limits.CELLS, "cells")
                    if any(value is not None for value in row):
                        sheets.setdefault(sheet.title, []).append(list(map(_text, row)))
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets whatever its parsers raise through
        raise BadInput(f"it cannot be read as a workbook ({error}). Save it again, or as CSV.") from None
    return sheets


def _text(value: object) -> str:
    if isinstance(value, bool):  # a spreadsheet turns the words true and false into these
        return str(value).lower()
    return "" if value is None else str(value)
