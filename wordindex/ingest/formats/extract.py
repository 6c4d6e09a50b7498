"""Taking entries from a text of any shape, by the user's regular expression."""

from math import prod

import regex

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.listing import Listing, Report, mostly
from wordindex.ingest.rarity import is_number
from wordindex.messages import Named

_GROUPS = ("word", "count", "rank", "rating", "definition")


def extracted(text: str, expression: str, report: Report) -> Listing:
    """Groups are known by name. Unnamed, the first is the word, and the others are judged by what they hold."""
    pattern = _compiled(expression)
    seconds = limits.EXTRACT_SECONDS * (1 + len(text) // 1_000_000)
    rows = []
    try:
        for found in pattern.finditer(text, timeout=seconds):
            rows.append([found[name] or "" for name in pattern.groupindex] or list(found.groups("")) or [found[0]])
            limits.require(len(rows), limits.ENTRIES, "entries")
    except TimeoutError:
        raise BadInput(
            "its ",
            Named("extract"),
            f" was still searching after {seconds} seconds. Simplify it: a repeat inside a repeat is the usual cause.",
        ) from None
    if not rows:
        raise BadInput(
            "it has nothing that ",
            Named("extract"),
            f" matches. Its first line is {text.lstrip()[:60].splitlines()[:1]}.",
        )
    header = list(pattern.groupindex) or ["word", *map(_name_for, list(zip(*rows, strict=True))[1:])]
    return read_table(rows, None, report, header=header)


def _name_for(cells: tuple[str, ...]) -> str:
    return "count" if mostly(sum(map(is_number, cells)), sum(map(bool, cells))) else "definition"


def _compiled(expression: str) -> "regex.Pattern[str]":
    if prod(map(int, regex.findall(r"\{(\d{1,9})", expression))) > limits.EXTRACT_REPEATS:
        raise BadInput(
            "its ",
            Named("extract"),
            f" has counts that multiply to over the limit of {limits.EXTRACT_REPEATS:,}. Use + in place of some.",
        )
    try:
        pattern = regex.compile(expression, regex.MULTILINE)
    except (regex.error, ValueError, OverflowError, RecursionError) as error:
        raise BadInput(
            "it cannot be read, since ", Named("extract"), f" is no regular expression ({error}). Mend that."
        ) from None
    if pattern.groupindex and ("word" not in pattern.groupindex or pattern.groupindex.keys() - set(_GROUPS)):
        names = ", ".join(_GROUPS[1:])
        raise BadInput(
            "it cannot be read by that ", Named("extract"), f". Name one group word, and any others {names}."
        )
    return pattern
