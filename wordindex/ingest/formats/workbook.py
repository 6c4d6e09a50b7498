"""Word lists in .xlsx workbooks."""

import warnings
from io import BytesIO

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.heading import Row, role
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.formats.text import every_word
from wordindex.ingest.listing import Listing, Report, is_word, mostly
from wordindex.store.format import UNRANKED


def read_workbook(data: bytes, shape: str | None, column: str | None, report: Report) -> Listing:
    """The words of every visible sheet that has a column named for them or, if none has, is mostly words."""
    sheets = _sheets(data)

    def names_words(cell: str) -> bool:
        return cell.strip().casefold() == column.casefold() if column else role(cell) == "word"

    headed = [name for name, rows in sheets.items() if any(names_words(cell) for row in rows[:12] for cell in row)]
    listings = []
    for name, rows in sheets.items():
        notes = Report()
        if shape == "words":
            listing = Listing(every_word(" ".join(cell for row in rows for cell in row)))
        elif shape == "lines":
            listing = Listing([cell.strip() for row in rows for cell in row])
        else:
            listing = read_table(rows, column, notes) if name in headed or not headed else Listing([])
        if len(sheets) == 1 or name in headed or mostly(sum(map(is_word, listing.words)), len(listing.words)):
            report.absorb(notes, f"sheet {name}")
            report.note(f"read {len(listing.words):,} entries from sheet {name}.")
            listings.append(listing)
        else:
            report.note(f"passed over sheet {name}, which does not look like a word list. To read it, save it as CSV.")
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
                        rows = sheets.setdefault(sheet.title, [])
                        above = rows[-1] if rows else []
                        rows.append([_text(value, "".join(above[n : n + 1])) for n, value in enumerate(row)])
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets whatever its parsers raise through
        raise BadInput(f"it cannot be read as a workbook ({error}). Save it again, or as CSV.") from None
    return sheets


def _text(value: object, above: str) -> str:
    if isinstance(value, bool):  # a spreadsheet turns the words true and false into these, losing their case
        return str(value) if above[:1].isupper() else str(value).lower()
    return "" if value is None else str(value)
