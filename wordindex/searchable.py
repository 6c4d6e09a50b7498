"""Text as the full-text index holds it. A definition and a query are both folded here, so they fold alike."""

import re
import unicodedata

from wordindex.memo import Memo

_WORD = re.compile(r"(?:[^\W_]|[\U000e0000-\U0010ffff])+")
_PRIVATE = 0x100000  # added to a mark's code. SQLite would part a word at the mark itself
# Accents, and the vowel points of Hebrew and Arabic, which writers mostly leave out.
_OPTIONAL = re.compile("[\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670]")


def _folded(code: int) -> str:
    parts = []
    for char in _OPTIONAL.sub("", unicodedata.normalize("NFKD", chr(code)).casefold()).replace("ı", "i"):
        kind = unicodedata.category(char)
        parts.append(chr(_PRIVATE + (ord(char) & 0x7FFF)) if kind[0] == "M" else "" if kind == "Cf" else char)
    return "".join(parts)


_FOLDED = Memo(_folded, most=1 << 16)


def searchable(text: str) -> str:
    """Without case or accents, but with the signs that make another word, as a vowel sign does in Hindi."""
    return text if text.isascii() else text.translate(_FOLDED)


def words_to_search(text: str) -> list[str]:
    return _WORD.findall(searchable(text).lower())
