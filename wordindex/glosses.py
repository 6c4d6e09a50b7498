"""Telling from an English definition that its sense is a slur or an obscenity, or is not for a classroom."""

import re

_OFFENSIVE = r"\b(offensive|derogatory|disparaging|vulgar|obscene|pejorative) (terms?|names?|words?|slang)|ethnic slur"
_SEXUAL = r"\bsexual(ly)?\b|\boral sex|\bgenital|\bprostitut|\bpenis|\bvagina|\bmasturbat|\bcopulat|\bhave sex\b"


def is_offensive(definition: str) -> bool:
    return re.search(_OFFENSIVE, definition) is not None


def is_unfit(definition: str) -> bool:
    return re.search(f"{_OFFENSIVE}|{_SEXUAL}", definition) is not None
