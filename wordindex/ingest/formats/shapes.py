"""The shapes of a text file. Each rule reads the lines if they are in its shape, and the first that does so wins."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import groupby

from wordindex.ingest.builtin import Builtin
from wordindex.ingest.formats.delimited import cells, delimiter_of, is_shouted
from wordindex.ingest.formats.heading import Row, role, without_titles
from wordindex.ingest.formats.lines import Lines, every_word
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.listing import Listing, Report, is_phrase, is_word, mostly, nearly_all
from wordindex.ingest.rarity import is_number
from wordindex.messages import Remedy

Rule = Callable[[Lines], Listing | None]

_DASH = re.compile(r" [-–—=] |[:=]")  # as typed between a word and its meaning
_FIELD = re.compile(r"""\b([A-Za-z_]\w*+)=("[^"]*+"|[^,;\t=]*?)(?=[,;\t]|(?<! ) ++\w++=|$)""")
_POINTER = re.compile(r"(?<! ) *+-> *+\[[^\[\]]*+\]")  # from a form to another headword
_SOUNDS = re.compile(r"(\S+)\s+(?:(?:[A-Za-z]{1,2}[0-5]? ?\b){1,60}+\s*(?:#.*)?|/[^/]+/(?:, /[^/]+/)*|(?=\S*/\S*/)\S+)")
_CODED = re.compile(r"([^/\\×\t]+)(?:/(?=\S*[A-Z])|[\\×])[A-Za-z!]{1,12}")
_PART = r"(?:n|v|vt|vi|adj|adv|prep|pron|conj|det|exclam|interj|num|aux|abbr)\.|modal|auxiliary|(?:in)?definite article"
_TAGS = re.compile(
    rf"(?<![ ,/\t])(?= )(?:[ ,/]+(?:{_PART}|(?:number|noun|verb|adjective|adverb)(?= [ABC][12])|[ABC][12]))++$"
)
_LABELLED = re.compile(rf"([^\t,;|]{{1,60}}?) \((?:phr\. )?(?:{_PART}|noun|verb|adjective|adverb)\) ++(.+)")
_KNOWN_IDIOMS = 0.1  # of the lines. No line of loose words, or of a word and its definition, is a known phrase
_LONGEST_TAGGED = 200  # characters


def read_lines(lines: Lines) -> Listing:
    if not lines.entries:
        return Listing([])
    rules = _INSISTED.get(lines.reading.format or "", _GUESSED)
    return next(listing for rule in rules if (listing := rule(lines)) is not None)


def _as_they_stand(lines: Lines) -> Listing:
    return Listing(lines.entries)


def _all_words(lines: Lines) -> Listing:
    return Listing(every_word("\n".join(lines.entries)))


def _named_fields(lines: Lines) -> Listing | None:
    """word=otter,f=90, as keyboards have. Lines that lack the word's field are of other things."""
    records = [dict(_FIELD.findall(entry)) for entry in lines.longer if "=" in entry and len(entry) < 1000]
    names = Counter(name for record in records for name in record)
    own = next((name for name in names if name == lines.reading.column or role(name) == "word"), None)
    if not (own and names[own] > 1 and lines.mostly(len(records))):
        return None
    lines.report.explain(value for record in records if own not in record for value in record.values())
    words = [record for record in records if own in record and record.get("not_a_word") != "true"]
    header = list(dict.fromkeys(name for record in words for name in record))
    rows = [[record.get(name, "").strip('"') for name in header] for record in words]
    return read_table(rows, lines.reading.column, lines.report, header=header)


def _indented_forms(lines: Lines) -> Listing | None:
    """Headwords, each with its inflections on an indented line below."""
    indented = sum(line[:1].isspace() and bool(line.strip()) for line in lines.all) if lines.longer else 0
    if not 0 < indented < len(lines.entries):
        return None
    forms = [form.strip() for entry in lines.entries for form in _POINTER.sub("", entry).split(",")]
    heads = [_POINTER.sub("", line) for line in lines.all if line[:1].strip()]
    if not nearly_all(sum(map(is_word, forms)), len(forms)) or mostly(sum("," in head for head in heads), len(heads)):
        return None
    lines.report.note("read the headwords and the forms indented below them.")
    return Listing(forms)


def _pronounced(lines: Lines) -> Listing | None:
    """cat K AE1 T, or cat /kæt/. Sounds make no clue."""
    found = list(filter(None, map(_SOUNDS.fullmatch, lines.longer)))
    if not (lines.mostly(len(found)) and nearly_all(len(found), len(lines.longer))) or lines.reading.phrases:
        return None
    lines.report.note("took each line's first word, and passed over its pronunciation or code.")
    lines.report.explain(each[0] for each in found)
    return Listing([entry.split()[0] for entry in lines.entries])


def _coded(lines: Lines) -> Listing | None:
    """ispell's abandon/DGS, or Moby's abandon\\N: a sign, and then flags or parts of speech."""
    coded = {entry: found[1] for entry in lines.entries if not entry.isalpha() and (found := _CODED.fullmatch(entry))}
    if sum(not stem.isupper() for stem in coded.values()) < max(2, len(lines.entries) / 5):
        return None
    lines.report.note("passed over the codes after its words. If those are affix flags, inflected forms are missing.")
    lines.report.explain(coded)
    return Listing([coded.get(entry, entry) for entry in lines.entries])


def _tagged(lines: Lines) -> Listing | None:
    """tear v. B1: a word or phrase, its parts of speech and its level, as learners' lists have."""
    tagged = [entry for entry in lines.longer if len(entry) < _LONGEST_TAGGED and _TAGS.search(entry)]
    heads = [_TAGS.sub("", entry) for entry in tagged]
    if not lines.mostly(sum(len(head.split()) <= 2 and not re.search("[,;|\t]", head) for head in heads)):
        return None
    lines.report.note("passed over the parts of speech and levels.")
    lines.report.explain(tagged)
    body = without_titles(lines.all, lines.report, set(tagged).__contains__)
    return Listing([_TAGS.sub("", entry) if len(entry) < _LONGEST_TAGGED else entry for entry in body])


def _dashed(lines: Lines) -> Listing | None:
    """cat - a pet"""
    dashed = list(filter(_is_dashed, lines.longer))
    if not lines.usually(len(dashed)):
        return None
    halves = [[half.strip() for half in _DASH.split(line, 1)] for line in dashed]
    words_lead = sum(is_word(first) for first, _ in halves)
    words_trail = sum(is_word(rest) for _, rest in halves)
    are_clues = words_trail > words_lead and mostly(words_trail, len(halves))
    are_defined = nearly_all(sum(is_phrase(first) and not is_number(rest) for first, rest in halves), len(halves))
    rows = [_DASH.split(entry, 1) for entry in without_titles(lines.all, lines.report, _is_dashed)]
    header = ["", "definition"] if are_defined and not are_clues else []
    return read_table(rows, lines.reading.column, lines.report, header=header)


def _is_dashed(line: str) -> bool:
    """Whether a line is an entry, a dash or colon and its meaning; or a clue, a dash and its answer."""
    first, *rest = (part.strip() for part in _DASH.split(line, 1))
    if not (first and any(rest)) or "\t" in first:
        return False
    is_entry = is_word(first) or (is_phrase(first) and not is_shouted(first))
    return is_entry or (is_word(rest[0]) and not re.search("[,;|]", line))


def _labelled(lines: Lines) -> Listing | None:
    """ice cream (n.) a frozen dessert"""
    if not lines.mostly(sum(map(bool, map(_LABELLED.fullmatch, lines.longer)))):
        return None
    lines.report.note("read as entries with parts of speech and definitions.")
    body = without_titles(lines.all, lines.report, lambda line: bool(_LABELLED.fullmatch(line)))
    rows = [found.groups() if (found := _LABELLED.fullmatch(line)) else (line, "") for line in body]
    return Listing([entry for entry, _ in rows], None, [definition for _, definition in rows])


def _delimited(lines: Lines) -> Listing | None:
    shape = lines.reading.format
    delimiter = "\t" if shape == "tsv" else delimiter_of(lines)
    if not (delimiter or shape == "csv" or (lines.spreadsheet and not lines.mostly(len(lines.longer)))):
        return None
    return read_table(cells(lines.all, delimiter or ","), lines.reading.column, lines.report, delimiter=delimiter)


def _spaced_columns(lines: Lines) -> Listing | None:
    if lines.reading.column is None or not lines.mostly(len(lines.longer)):
        return None
    return read_table([entry.split() for entry in lines.entries], lines.reading.column, lines.report)


def _counted(lines: Lines) -> Listing | None:
    """cat 9120, either way round."""
    rows = (entry.split() for entry in lines.longer)
    if not lines.mostly(sum(sum(map(is_word, row)) == 1 and any(map(is_number, row)) for row in rows)):
        return None
    body = without_titles(lines.all, lines.report, lambda line: sum(map(is_word, line.split())) <= 2)
    return read_table([_word_and_numbers(entry.split()) for entry in body], None, lines.report)


def _aligned(lines: Lines) -> Listing | None:
    """1 6187267 the det: as many fields on nearly every line, with numbers among them."""
    rows = [entry.split() for entry in lines.longer]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    if not nearly_all(sum(len(row) == width and any(map(is_number, row)) for row in rows), len(lines.entries)):
        return None
    return read_table(rows, None, lines.report)


def _word_and_numbers(tokens: list[str]) -> Row:
    """The tokens, with those of a phrase joined again so that the columns stay in line."""
    if not any(map(is_number, tokens)):
        return tokens
    row: Row = []
    for are_numbers, run in groupby(tokens, is_number):
        cells = list(run)
        row += cells if are_numbers else [" ".join(cells)]
    return row


def _shouted(lines: Lines) -> Listing | None:
    """CAT a pet"""
    return _defined(lines) if lines.usually(sum(map(is_shouted, lines.longer))) else None


def _defined(lines: Lines) -> Listing:
    lines.report.note("read as words with definitions.")
    parts = [entry.split(maxsplit=1) for entry in without_titles(lines.all, lines.report, is_shouted)]
    return Listing([part[0] for part in parts], None, ["".join(part[1:]) for part in parts])


def _one_a_line(lines: Lines) -> Listing | None:
    are_long = lines.mostly(sum(len(entry.split()) > 2 for entry in lines.longer))
    if are_long and not lines.reading.phrases and not _are_idioms(lines.longer):
        return None
    return Listing(without_titles(lines.all, lines.report, lambda line: False))


def _are_idioms(entries: list[str]) -> bool:
    """Whether many lines of several words are phrases that the built-in dictionary knows."""
    known = Builtin()
    return sum(entry.lower() in known for entry in entries) >= _KNOWN_IDIOMS * len(entries)


def _several_a_line(lines: Lines) -> Listing | None:
    """Definitions repeat their little words, and mostly begin with one."""
    body = without_titles(lines.all, notes := Report(), lambda line: False)
    tokens, rows = every_word(" ".join(body)), [entry.split() for entry in body]
    defined = mostly(sum(row[1].lower() in ("a", "an", "the", "to") for row in rows if row[1:]), len(rows))
    if not nearly_all(len(set(filter(is_word, tokens))), len(tokens)) or (defined and len(body) > 1):
        return None
    lines.report.absorb(notes)
    lines.report.note(
        "read every word of each line; if that is wrong, pass ", Remedy("format", "lines"), " or definitions."
    )
    return Listing(tokens)


def _first_words(lines: Lines) -> Listing:
    lines.report.note(
        "took each line's first word as the entry; if that is wrong, pass ", Remedy("format", "words"), " or lines."
    )
    return _defined(lines)


_GUESSED: list[Rule] = [
    _named_fields,
    _indented_forms,
    _pronounced,
    _coded,
    _tagged,
    _dashed,
    _labelled,
    _delimited,
    _spaced_columns,
    _counted,
    _aligned,
    _shouted,
    _one_a_line,
    _several_a_line,
    _first_words,
]
_INSISTED: dict[str, list[Rule]] = {
    "lines": [_as_they_stand],
    "words": [_all_words],
    "definitions": [_dashed, _defined],
    "csv": [_delimited],
    "tsv": [_delimited],
}
