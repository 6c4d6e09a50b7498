"""Word lists in source code."""

import json
import re
from typing import Any

from wordindex.ingest import limits
from wordindex.ingest.formats.json_lists import parse_json
from wordindex.ingest.listing import mostly

_DECLARATION = re.compile(
    r"""^[ \t]*+(?:[\w$][\w$ \t:<>\[\],.*&;]{0,100}=|export default|return)"""
    r"""[\w \t.<>\[\]!&]{0,40}\s*+[\[{(]\s*+(?:(?:#|//).*+\n\s*+)*+["'`\[{\w]""",
    re.MULTILINE,
)
# A string or a comment that is never closed runs to its line's or the file's end, so that no text is scanned twice.
_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`[^`]*+`?"""
_COMMENT = r"(?://|#).*|/\*(?s:.*?)(?:\*/|\Z)"
_TOKEN = re.compile(
    rf"(?P<string>{_STRING})|(?P<comment>{_COMMENT})|(?P<name>[A-Za-z_$][\w$]*)|(?P<number>-?\d+(?:\.\d+)?)|\S"
)
_OPENING = 5_000  # characters, in which a declaration must begin


def literal_in(text: str) -> Any | None:
    """The array or object that some code declares, as JSON would give it; failing that, the strings in its brackets."""
    if not (found := _DECLARATION.search(text, 0, _OPENING)):
        return None
    limits.require(text.count(","), limits.CELLS, "values")
    start = max(text.find("=", found.start(), found.end()) + 1, found.start())
    tokens = [token for token in _TOKEN.finditer(text, start) if token.lastgroup != "comment"]
    strings = [_unquoted(token[0]) for token in tokens if token.lastgroup == "string"]
    if (
        not mostly(2 * len(strings), len(strings) + sum(token.lastgroup == "name" for token in tokens) - 10)
        or not strings
    ):
        return None
    try:
        return parse_json(_as_json(tokens))
    except ValueError:
        return [word for each in strings for word in (each.split("\n") if "\n" in each else [each])]


def _as_json(tokens: list[re.Match[str]]) -> str:
    places = [place for place, token in enumerate(tokens) if token[0] in "[]{}"]
    pieces = list[str]()
    for token in tokens[places[0] : places[-1] + 1] if places else ():
        if token[0] in "]}" and pieces[-1:] == [","]:
            pieces.pop()
        is_text = token.lastgroup in ("string", "name")
        pieces.append(json.dumps(_unquoted(token[0])) if is_text else {"(": "[", ")": "]"}.get(token[0], token[0]))
    return "".join(pieces)


def _unquoted(token: str) -> str:
    def unescaped(escape: re.Match[str]) -> str:
        return chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else {"n": "\n", "t": " "}.get(escape[1], escape[1])

    return re.sub(r"\\(u[0-9a-fA-F]{4}|.)", unescaped, token[1:-1]) if token[0] in "\"'`" else token
