"""The Stanford GraphBase's words.dat."""

import re

from wordindex.ingest.listing import Listing
from wordindex.store.format import VOCAB_RARITY

_LINE = re.compile(r"([a-z]+)([*+ ]?)([\d,]{0,60})")
_BASIC = 30  # sightings in its seven corpora that make a common word basic


def is_graphbase(text: str) -> bool:
    return text.startswith("* ") and "GraphBase" in text[:200]


def read_graphbase(lines: list[str]) -> Listing:
    """A word, then * if it is common or + if advanced, then how often each corpus has it."""
    words, rarities = [], []
    for line in lines:
        if line.strip() and not line.startswith("*"):
            found = _LINE.fullmatch(line.rstrip())
            word, mark, counts = found.groups() if found else (line, "", "")
            often = sum(int(count) for count in counts.split(",") if count) >= _BASIC
            words.append(word)
            rarities.append(float({"*": VOCAB_RARITY["basic" if often else "common"], "+": 50}.get(mark, 80)))
    return Listing(words, rarities)
