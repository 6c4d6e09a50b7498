"""Reading a teacher's list: her words as she spelt them, any clues of hers, and its heading."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.sheets.table import CLUES, WORDS, table_in
from wordindex.games.words.breaks import is_phrase
from wordindex.games.words.clueing import GAP, written_clue
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import listed

MOST_WORDS, MOST_BYTES, LONGEST_CLUE = 100, 100_000, 300

_BULLET = re.compile(r"^\s*+(?:\(?\d{1,3}[.):]?(?=[\s,;]|(?<=[.)]))|[-–—*•·◦▪▫■□☐✓➢>\uf000-\uf8ff])[\s,;]*+")
_NUMBER_WITHIN = re.compile(r"(?<=\s)\d{1,3}[.)]\s*+")
_BEFORE_A_CLUE = re.compile(r" [-–—] |[–—]|[:=]|\((?=[^()]*+\)$)")
_OF_A_HEADING = re.compile(
    r"(?i)\b(week|spellings?|words|list|year|grade|term|unit|lesson|homework|class|test|group|challenge|pattern|rule|focus|sound)\b"
)
_OF_A_HEADER = re.compile(r"(?i)no\.?|#|")
_THE_ROUTINE = re.compile(r"(?i)look\W+(say\W+)?cover\W+write\b")
_PART_OF_SPEECH = re.compile(r"(?i)\s*\((noun|verb|adjective|adverb|adj|adv|[nv])\.?\)")
_AND_ITS_FORM = re.compile(r"\s*(?:-+>|=>|[→>/])\s*")  # as in make -> making
_A_SUM = re.compile(r"(\w+ ?(?:\+ ?-?\w+-? ?)+)= ?(\w+)")  # as in ride + ing = riding
_A_BLANK_TO_FILL = re.compile(r"(?i)(name|date)\W*+_{2,}")
_LONGEST_PHRASE, _LONGEST_TITLE = 4, 6  # words


class Entry(NamedTuple):
    spelling: str
    key: str
    clue: str | None = None  # hers, or else one written for children
    is_own_clue: bool = False


class SpellingList:
    """`entries` are her words. `passed_over` has the headings and other lines that are not."""

    def __init__(self, lexicon: Lexicon, texts: Sequence[str]) -> None:
        self._lexicon = lexicon.rescoped(phrases=True, proper=True)
        self.passed_over: list[str] = []
        if sum(map(len, texts)) > MOST_BYTES:
            raise BadInput(f"The list is over the limit of {MOST_BYTES:,} characters. Give one week's words.")
        lines = [
            unicodedata.normalize("NFC", line).replace("\xa0", " ") for text in texts for line in text.splitlines()
        ]
        lines = [line for line in lines if any(map(str.isalpha, line))]
        self._require_few(len(lines) // 3)
        found: dict[str, Entry] = {}
        for word, clue in self._pairs_of(lines):
            for entry in self._entries_for(word, clue):
                if (name := entry.spelling.casefold()) not in found or entry.is_own_clue > found[name].is_own_clue:
                    found[name] = entry
            self._require_few(len(found))
        self.entries = list(found.values())

    @property
    def title(self) -> str | None:
        return next((line.rstrip(": ").lstrip("# ") for line in self.passed_over if _OF_A_HEADING.search(line)), None)

    def notes(self) -> Iterator[str]:
        if others := [repr(line[:50]) for line in self.passed_over if line.rstrip(": ").lstrip("# ") != self.title]:
            yield f"Taken for headings or instructions, and not for words: {listed(others)}."
        own = [each for each in self.entries if each.is_own_clue and len(each.key) > 3 and "+" not in (each.clue or "")]
        if telling := [each.spelling for each in own if each.spelling.casefold()[:-1] in (each.clue or "").casefold()]:
            yield f"Your clue may give its word away, for {listed(telling)}."

    def _require_few(self, count: int) -> None:
        if count > MOST_WORDS:
            raise BadInput(f"The list is over the limit of {MOST_WORDS} words. Give one week's at a time.")

    def _pairs_of(self, lines: list[str]) -> Iterator[tuple[str, str]]:
        if not (table := table_in(lines)):
            yield from self._pairs(list(map(_cells_of, self._without_headings([line.strip() for line in lines]))))
            return
        self.passed_over += table.above
        for cell, clue in table.pairs:
            word = _PART_OF_SPEECH.sub("", _BULLET.sub("", cell))
            if word and not clue and (_is_a_title(word, False) or _THE_ROUTINE.search(word)):
                self.passed_over.append(word)
            elif word and not (WORDS.fullmatch(word) and CLUES.fullmatch(clue)):
                yield from [(word, clue)] if clue else self._pairs_in(word, False)

    def _without_headings(self, lines: list[str]) -> Iterator[str]:
        is_at_the_top = True
        for number, whole in enumerate(lines, 1):
            line = _PART_OF_SPEECH.sub("", _BULLET.sub("", whole))
            before, colon, after = line.partition(":")
            if _is_a_header(line):
                continue
            if colon and _names_a_list(before, is_at_the_top) and not re.search("[\t,;]", before):
                has_words = number == len(lines) or self._are_words(after)
                self.passed_over.append(before if has_words else line.rstrip(":"))
                yield from [after.strip()] if has_words and after.strip() else []
            elif (
                line.endswith(":")
                or _A_BLANK_TO_FILL.match(line)
                or _THE_ROUTINE.search(line)
                or _is_a_title(line, is_at_the_top)
            ):
                self.passed_over.append(line.rstrip("\t,;"))
            else:
                is_at_the_top = False
                yield line

    def _are_words(self, text: str) -> bool:
        """Tell the words after a heading from more about them, as in "This week: ai and ay"."""
        keys = self._lexicon.alphabet.keys_of(text)
        is_about_them = "and" in keys or _OF_A_HEADING.search(text) or not all(map(self._lexicon.words.find, keys))
        return bool(re.search("[\t,;]", text)) or not is_about_them

    def _pairs(self, rows: list[list[str]]) -> Iterator[tuple[str, str]]:
        """Each word with her clue. A second column holds clues if they are longer than words; otherwise more words."""
        seconds = [len(row[1].split()) for row in rows if row[1:]]
        has_clues = bool(seconds) and (max(seconds) > 2 or 2 * sum(size > 1 for size in seconds) > len(seconds))
        cells = [cell for row in rows for cell in row[: 1 if has_clues else None]]
        is_spaced = 2 * sum(len(cell.split()) > 2 for cell in cells) > len(cells) or len(cells) == 1
        for row in rows:
            if has_clues and row[1:]:
                yield row[0], ", ".join(row[1:])
            else:
                yield from (pair for cell in row for pair in self._pairs_in(cell, is_spaced))

    def _pairs_in(self, cell: str, is_spaced: bool) -> Iterator[tuple[str, str]]:
        _, *rest = words = cell.split()
        forms = _AND_ITS_FORM.split(cell)
        if a_sum := _A_SUM.fullmatch(cell):
            yield a_sum[2], a_sum[1]
        elif forms[1:] and all(len(form.split()) == 1 for form in forms):
            yield from ((form, "") for form in forms)
        elif (sign := _BEFORE_A_CLUE.search(cell)) and sign.start():
            yield cell[: sign.start()], cell[sign.end() :].removesuffix(")" if sign[0] == "(" else "")
        elif _has_its_sentence(cell):
            yield words[0], " ".join(rest)
        elif not rest or is_phrase(self._lexicon, cell):
            yield cell, ""
        elif rest[1:] and cell[-1] in ".!?":
            self.passed_over.append(cell)
        elif is_spaced or len(words) > _LONGEST_PHRASE:
            yield from ((word, "") for word in words)
        else:
            yield cell, ""

    def _entries_for(self, word: str, clue: str) -> list[Entry]:
        """What looks like a clue may be another form of the word, as in hop - hopping. She wants both."""
        word, clue = word.strip(), clue.strip()
        is_a_form = clue.isalpha() and word.casefold()[: max(len(word) - 1, 2)] in clue.casefold()
        return [self._entry(word, ""), self._entry(clue, "")] if is_a_form else [self._entry(word, clue)]

    def _entry(self, word: str, clue: str) -> Entry:
        spelling = " ".join(word.strip('"“”*.!?_ ').split())
        key, clue = self._lexicon.alphabet.key(spelling), " ".join(clue.split())
        if len(clue) > LONGEST_CLUE:
            raise BadInput(f"The clue for {spelling!r} is over the limit of {LONGEST_CLUE} characters. Shorten it.")
        if not clue:
            return Entry(spelling, key, self._written_clue(spelling))
        telling = re.escape(spelling).replace("'", "’").replace("’", "['’]")
        return Entry(spelling, key, re.sub(rf"(?i)(?<![\w'’]){telling}(?!\w)", GAP, clue), True)

    def _written_clue(self, spelling: str) -> str | None:
        """By the spelling, since we're is not were. A capital may be a name's, or only the start of a line."""
        classroom, fold = self._lexicon.library.classroom, self._lexicon.alphabet.fold
        return classroom.clue_as_spelt(spelling) or written_clue(self._lexicon, fold(spelling))


def _is_a_header(line: str) -> bool:
    """Whether a line names a table's columns, as Word,Sentence does."""
    cells = [cell.strip(' "') for cell in re.split("[\t,;]", line)]
    return len(cells) > 1 and all(any(kind.fullmatch(cell) for kind in (WORDS, CLUES, _OF_A_HEADER)) for cell in cells)


def _names_a_list(text: str, is_at_the_top: bool) -> bool:
    """Whether some text is like Week 7, or Our spellings. One such word alone may as well be on the list."""
    if len(text.split()) == 1:
        return is_at_the_top and text in ("Spelling", "Spellings", "Words", "Word", "SPELLINGS")
    return bool(_OF_A_HEADING.search(text)) or any(map(str.isdecimal, text))


def _is_a_title(line: str, is_at_the_top: bool) -> bool:
    first, *others = _cells_of(line)
    first = _BEFORE_A_CLUE.split(first)[0].strip() or first
    if any(map(str.isdecimal, first)):
        return len(first.split()) > 1 and (is_at_the_top or bool(_OF_A_HEADING.search(first)))
    return line.startswith("#") or all(
        len(cell.split()) <= _LONGEST_TITLE and not cell[0].islower() and _names_a_list(cell, is_at_the_top)
        for cell in (first, *others)
    )


def _has_its_sentence(text: str) -> bool:
    """Whether some text is a word, and then a sentence that has it."""
    first, *rest = re.findall(r"[\w'’-]+", text.casefold()) or [""]
    return len(rest) > 1 and first in rest and text.split()[0].casefold() == first


def _cells_of(line: str) -> list[str]:
    """A line's columns. A clue after a dash or a colon keeps its commas, and so does one after a tab."""
    line = _NUMBER_WITHIN.sub("\t", line)
    sign, delimiter = _BEFORE_A_CLUE.search(line), re.search("[,;]", line)
    if "\t" in line:
        cells = line.split("\t")
    elif not delimiter or (sign and sign.start() < delimiter.start()) or _has_its_sentence(line):
        cells = [line]
    else:
        cells = next(csv.reader([line], delimiter=delimiter[0], skipinitialspace=True))
    return [cell.strip() for cell in cells if any(map(str.isalpha, cell))] or [line]
