"""A list's entries as they are written, for a query that takes some words from a file."""

import os

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput, about
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Reading, Report
from wordindex.ingest.source import load
from wordindex.store.format import PathArgument


def entries_of(path: PathArgument, alphabet: Alphabet) -> list[str]:
    """The file may be of any shape that `build` reads."""
    source = load(os.fspath(path))
    with about(source.label):
        listing = read(source.data, source.label, Reading(), alphabet, Report(), source.affixes)
    entries = [entry for entry in listing.words if entry]
    if not entries:
        raise BadInput(f"{source.label} has no words. Put one on each line.")
    return entries
