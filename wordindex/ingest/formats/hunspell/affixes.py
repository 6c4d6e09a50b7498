"""Reading an .aff file, as hunspell(5) describes it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wordindex.alphabet import is_mark
from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.messages import Remedy

Flags = frozenset[str]

_CONDITION = re.compile(r"\[(\^?)([^\[\]]*+)\]|.")


class Affix(NamedTuple):
    strip: str
    add: str
    flags: Flags  # that the word has once this is added
    condition: re.Pattern[str]  # on as many letters as `reach`, at the stem's own end
    reach: int
    crosses: bool  # whether it may go with an affix at the other end


class Affixes:
    """An affix with more than letters is left out, unless `punctuated`; a prefix with an apostrophe always is."""

    def __init__(self, text: str, punctuated: bool) -> None:
        self._lines: dict[str, list[list[str]]] = defaultdict(list)
        for keyword, *values in filter(None, map(_fields, re.split("[\r\n]", text))):
            self._lines[keyword].append(values)
        self._punctuated, self._kind = punctuated, self._setting("FLAG")
        self._aliases = [values[0] for values in self._lines["AF"][1:] if values]
        self._ignored = dict.fromkeys(map(ord, self._setting("IGNORE")))
        self._conditions = Memo(_condition)
        self.flags = Memo(self._flags)
        self.language = self._setting("LANG")[:2] or None
        self.strips_all, self.stacks_prefixes = ("FULLSTRIP" in self._lines, "COMPLEXPREFIXES" in self._lines)
        self.compound_only, self.circumfix = self._mark("ONLYINCOMPOUND"), self._mark("CIRCUMFIX")
        self.forbidden = {self._mark("FORBIDDENWORD")}
        if "FORBIDWARN" in self._lines:  # so the words that Hunspell would only warn of are forbidden too
            self.forbidden.add(self._mark("WARN"))
        self.needs_affix = self._mark("NEEDAFFIX") or self._mark("PSEUDOROOT")
        self.prefixes, self.suffixes = self._affixes("PFX"), self._affixes("SFX")

    def plain(self, text: str) -> str:
        return text.translate(self._ignored) if self._ignored else text

    def as_typed(self, words: list[str]) -> list[str]:
        """The words as people write them, where the dictionary has a sign of its own for some letters.

        One that has the letters where it should have the sign could never be matched, so is no word.
        """
        inputs = [values[:2] for values in self._lines["ICONV"] if len(values) > 1]
        outputs = {values[0]: values[1] for values in self._lines["OCONV"] if len(values) > 1}
        for typed, sign in inputs:
            if (
                typed.isalpha()
                and len(sign) == 1
                and (outputs.get(sign) == typed or (typed.isascii() and len(typed) > 1))
            ):
                words = [word.replace(sign, typed) for word in words if typed not in word]
        return words

    def _setting(self, keyword: str) -> str:
        return next((values[0] for values in self._lines.get(keyword, ()) if values), "")

    def _mark(self, keyword: str) -> str:
        return next(iter(self._split(self._setting(keyword))), "")

    def _flags(self, text: str) -> Flags:
        is_alias = self._aliases and text.isdecimal() and len(text) < 9 and 0 < int(text) <= len(self._aliases)
        return frozenset(self._split(self._aliases[int(text) - 1] if is_alias else text))

    def _split(self, text: str) -> list[str]:
        if self._kind == "num":
            return [number.lstrip("0") or number for number in re.findall(r"\d+", text)]
        return re.findall(".." if self._kind == "long" else ".", text)

    def _affixes(self, keyword: str) -> dict[str, list[Affix]]:
        found = defaultdict(list)
        for flag, crosses, (strip, addition, *rest) in self._rules(keyword):
            add, _, flags = addition.partition("/")
            strip, add = ("" if text == "0" else self.plain(text) for text in (strip, add))
            affix = Affix(strip, add, self.flags[flags], *self._conditions[(*rest, ".")[0]], crosses)
            if self._is_wanted(affix, keyword):
                found[flag].append(affix)
        return found

    def _rules(self, keyword: str) -> Iterator[tuple[str, bool, list[str]]]:
        """A class of affixes has a header with their number, and then a line for each."""
        left, crosses = 0, False
        for values in self._lines[keyword]:
            if len(values) < 3:
                raise BadInput(
                    f"its .aff file has a broken line, {' '.join([keyword, *values])!r}. Mend that, or pass ",
                    Remedy("format", "lines"),
                    ".",
                )
            if values[1] in ("Y", "N") and values[2].isdecimal() and (not left or not values[3:]):
                left, crosses = int(values[2][:9]), values[1] == "Y"
            else:
                left = max(left - 1, 0)
                yield next(iter(self._split(values[0])), ""), crosses, values[1:]

    def _is_wanted(self, affix: Affix, keyword: str) -> bool:
        signs = {char for char in affix.add if not (char.isalpha() or is_mark(char) or char == "·")}
        is_elision = keyword == "PFX" and not signs.isdisjoint("'’")
        return self.compound_only not in affix.flags and not is_elision and (self._punctuated or not signs)


def _fields(line: str) -> list[str]:
    return [] if line.startswith("#") else re.findall(r"[^ \t]+", line)


def _condition(text: str) -> tuple[re.Pattern[str], int]:
    """Only brackets and the dot are special, and a hyphen in brackets is itself."""

    def piece(found: re.Match[str]) -> str:
        if found[2] is None:
            return "." if found[0] == "." else re.escape(found[0])
        return f"[{found[1]}{re.escape(found[2])}]" if found[2] else "."

    pieces = list(map(piece, _CONDITION.finditer(text)))
    return re.compile("".join(pieces)), len(pieces)
