"""A list's entries as they are written, for a query that takes some words from a file."""

import os

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Reading, Report
from wordindex.ingest.source import load
from wordindex.store.format import PathArgument


def entries_of(path: PathArgument, alphabet: Alphabet) -> list[str]:
    """The file may be of any shape that `build` reads."""
    source = load(os.fspath(path))
    try:
        entries = list(
            filter(None, read(source.data, source.label, Reading(), [alphabet], Report(), source.affixes).words)
        )
    except BadInput as error:
        raise BadInput(f"{source.label}: ", error.message) from None
    if not entries:
        raise BadInput(f"{source.label} has no words. Put one on each line.")
    return entries
