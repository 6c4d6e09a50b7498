"""Word lists as people really save them."""

import bz2
import gzip
import io
import json
import lzma
import zipfile
from pathlib import Path

import openpyxl
import pytest
from conftest import ROOT, run, words_of
from hypothesis import given, settings
from hypothesis import strategies as st

import wordindex
from wordindex import BadInput
from wordindex.alphabet import Alphabet
from wordindex.ingest import language, limits
from wordindex.ingest.clean import Choices, Excluded, clean
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Reading, Report

SAMPLES = ROOT / "tests" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
ALPHABETS = {name: Alphabet(language.named(name)) for name in language.languages()}
FOUR = ["cat", "cog", "cot", "dog"]


def entries(data, name="list.txt", **reading):
    data = data.encode() if isinstance(data, str) else data
    return read(data, name, Reading(**reading), None, Report())


def cleaned(data, name="list.txt", **reading):
    return clean(
        entries(data, name, **reading),
        ALPHABETS["en"],
        Choices("fold", "skip", Excluded([], ALPHABETS["en"])),
        Report(),
    ).words


@pytest.fixture
def built(tmp_path):
    def built(source, **options):
        if not isinstance(source, Path):
            (tmp_path / "list.txt").write_text(source, "utf-8")
            source = tmp_path / "list.txt"
        return wordindex.build([source], tmp_path / "i.db", **options), wordindex.Index(tmp_path / "i.db")

    return built


@pytest.mark.parametrize("name", EXPECTED)
def test_samples_need_no_option(built, name):
    if "refused" in EXPECTED[name]:
        with pytest.raises(BadInput, match=EXPECTED[name]["refused"]):
            built(SAMPLES / name)
    else:
        assert sorted(words_of(built(SAMPLES / name)[1].pattern("*"))) == EXPECTED[name]["words"]


@pytest.mark.parametrize(
    ("name", "definition"),
    [
        ("tab-definitions.txt", "a narrow bed [n -S]"),
        ("space-definitions.txt", "a narrow bed [n -S]"),
        ("spreadsheet-semicolons.csv", "Small; for sleeping"),
        ("numbered.txt", "a small bed"),  # a list with none takes the built-in ones
    ],
)
def test_definitions_are_kept(built, name, definition):
    assert built(SAMPLES / name)[1].word("cot").definition == definition


@pytest.mark.parametrize(
    ("name", "basic", "common"),
    [
        ("crossword-scores.dict", "cat dog", "cat cot dog hotdog"),
        ("frequencies-bom.txt", "cat", "cat dog"),
        ("number-first.txt", "cat", "cat dog"),
        ("header.csv", "cat", "cat dog"),
    ],
)
def test_numbers_become_vocab(built, name, basic, common):
    _, index = built(SAMPLES / name)
    assert [words_of(index.pattern("*", vocab=vocab)) for vocab in ("basic", "common")] == [
        basic.split(),
        common.split(),
    ]


@pytest.mark.parametrize("name", ["numbered.txt", "object.json", "spreadsheet-semicolons.csv"])
def test_line_numbers_and_equal_numbers_are_not_counts(built, name):
    assert [each.ranked for each in built(SAMPLES / name)[1].info().dictionaries] == [False]


def test_the_report_says_what_was_decided_and_skipped(built):
    report, index = built(SAMPLES / "system-words.txt")
    assert (report.skipped, report.examples) == ({"possessive": 2}, {"possessive": ["Boston's", "cat's"]})
    assert set(words_of(index.pattern("*", proper=True))) - set(words_of(index.pattern("*"))) == {
        "Boston",
        "NASA",
    }
    assert "read as cp1252" in built(SAMPLES / "latin1.txt")[0].notes[0]
    assert ".aff" in built(SAMPLES / "hunspell.dic")[0].notes[0]
    assert "pass column" in built("cat,chat\ndog,chien\nhen,poule")[0].notes[0]


SHAPES = {
    "old Mac line ends": "cat\rcot\rcog\rdog\r",
    "spaces on one line": "cat cot cog dog",
    "rows of words": "cat, cot, cog,\ndog",
    "bullets": "My words:\n- cat\n- cot\n- cog\n- dog",
    "a title word": "Animals\n\ncat\ncot\ncog\ndog",
    "quotes": '"cat"\n"cot"\n"cog"\n"dog"',
    "dashes": "cat - a pet\ncot - a bed\ncog - a tooth\ndog - another pet",
    "colons": "cat: a pet, furry\ncot: a bed\ncog: a tooth\ndog: a pet, loud",
    "bare definitions": "cat a small pet\ncot a small bed\ncog a gear tooth\ndog a loud pet",
    "clue first": "Clue,Answer\nIt purrs,cat\nA bed,cot\nA tooth,cog\nIt barks,dog",
    "clue first, no header": "It purrs,cat\nA bed,cot\nA tooth,cog\nIt barks,dog",
    "an unknown header": "Tier;Anzahl\ncat;4\ncot;300\ncog;2\ndog;9",
    "two header rows": "Details,\nword,count\ncat,9\ncot,5\ncog,2\ndog,8",
    "a total": "word,count\ncat,9\ncot,5\ncog,2\ndog,8\nTotal,24",
    "Excel's hint": "sep=;\nword;n\ncat;1\ncot;1\ncog;1\ndog;1",
    "rank, word, count": "1 cat 900\n2 dog 80\n3 cot 7\n4 cog 1",
    "thousands": "cat 1,900\ndog 1,080\ncot 7\ncog 1",
    "a stray quote": 'cat\t"a pet\ncot\ta bed\ncog\ta tooth\ndog\ta pet',
    "a phrase among words": "cat\ncot\nice cream\ncog\ndog",
    "colours": "\x1b[32mcat\x1b[0m\ncot\ncog\ndog",
    "a clue like a header": "CAT\tFeline pet\nCOT\tLast word\nCOG\tTooth\nDOG\tPal",
    "commas in meanings": "cat - furry, small\ncot - bed, crib\ncog - tooth, gear\ndog - pet, loud",
    "clue, dash, answer": "Feline pet - CAT\nA small bed - COT\nGear part - COG\nIt barks - DOG",
    "labelled rows": "Week 1: cat, cot\nWeek 2: cog, dog, cat",
    "weeks": "Week 1\ncat, cot, cog\nWeek 2\ndog, cat, cot",
    "numbered columns": "1. cat   3. cog\n2. cot   4. dog",
    "lettered": "a) cat\nb) cot\nc) cog\nd) dog",
    "parts of speech": "1. cat (n.) - a pet\n2. cot (n.) - a bed\n3. cog (n.) - a tooth\n4. dog (v.) - to follow",
    "tournament marks": "CAT\nCOT#\nCOG$\nDOG+",
    "two word headers": "Word List,Word\nDolch,cat\nDolch,cot\nFry,cog\nFry,dog",
    "a cell of words": 'Week,Words\n1,"cat, cot"\n2,"cog, dog"',
    "Markdown": "| Word | Clue |\n|---|---|\n" + "".join(f"| **{word}** | a thing |\n" for word in FOUR),
    "JavaScript": 'const WORDS = [\n  "cat",\n  "cot",\n  "cog",\n  "dog"\n];',
    "JSON weeks": '[{"week": 1, "words": ["cat", "cot"]}, {"week": 2, "words": ["cog", "dog"]}]',
    "JSON numbered": '{"0": "cat", "1": "cot", "2": "cog", "3": "dog"}',
    "records": json.dumps([{"id": n, "word": word} for n, word in enumerate(FOUR)]),
    "JSON lines": "\n".join(json.dumps({"word": word}) for word in FOUR),
    "JSON groups": '{"c": ["cat", "cot", "cog"], "d": ["dog"]}',
    "JSON in Markdown": '```json\n// mine\n["cat", "cot", "cog", "dog"]\n```',
}


@pytest.mark.parametrize("shape", SHAPES)
def test_other_shapes(shape):
    assert sorted(cleaned(SHAPES[shape]).spellings.values()) == FOUR


def test_the_word_word_is_a_word():
    assert sorted(cleaned("word\nward\ncard").spellings) == ["card", "ward", "word"]
    assert sorted(cleaned("word\nward\ncard", "list.csv").spellings) == ["card", "ward"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("brave,not afraid\nhuge,very big\nanswer,a reply\ntiny,very small", "brave|huge|answer|tiny"),
        ("answer,a reply\nnoun,a naming word\ndog,a pet", "answer|noun|dog"),
        ("A BIT;50\nA LOT;60\nABACUS;50\nERA;30", "A BIT|A LOT|ABACUS|ERA"),
        ("the a and to\nsaid in he I\nof it was you", "the|a|and|to|said|in|he|I|of|it|was|you"),
        ('{"word": {"pos": "n"}, "dog": {"pos": "n"}}', "word|dog"),
        ('{"animals": ["cat"], "food": ["ice cream", "hot dog", "pie"]}', "cat|ice cream|hot dog|pie"),
    ],
)
def test_entries_are_not_mistaken_for_headings(text, words):
    assert entries(text).words == words.split("|")


def test_json_numbers_may_be_text():
    listing = entries('{"cat": "90", "dog": "8", "emu": "7", "gnu": "1"}')
    assert listing.definitions is None and listing.rarities[0] < listing.rarities[-1]


def test_ranks_and_other_numbers_are_not_counts():
    for text in (
        "1\tthe\n2\tof\n2\tand\n4\temu",
        "Word,Letter Count,Frequency\nthe,3,900\nof,2,80\nand,3,70\nemus,4,1",
    ):
        rarities = entries(text).rarities
        assert rarities[0] <= 20 and rarities[-1] > 35


def test_options_settle_what_is_ambiguous():
    table = "English,French\ncat,chat\ndog,chien"
    assert entries(table, column="french").words == entries(table, column="2").words == ["chat", "chien"]
    assert entries("cat feline\ndog canine", format="definitions").definitions == ["feline", "canine"]
    assert entries("cat feline\ndog canine", format="words").words == ["cat", "feline", "dog", "canine"]
    assert entries("ąb".encode("cp1257"), encoding="cp1257").words == ["ąb"]
    with pytest.raises(BadInput, match="one of English, French"):
        entries(table, column="German")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *(("mère été cat", name) for name in ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        *(("кот дом мир слово язык", name) for name in ("cp1251", "koi8-r", "cp866", "utf-16-le")),
        ("кот СОК", "utf-16-be"),  # its last byte is DOS's mark for the end of a file
        ("mère été élève forêt", "mac-roman"),
        *(("żółć łąka gęś kot źle śnieg", name) for name in ("cp1250", "iso8859-2")),
    ],
)
def test_encodings(words, encoding):
    assert entries("\n".join(words.split()).encode(encoding)).words == words.split()


def zipped(data):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as writer:
        writer.writestr("words.txt", data)
    return archive.getvalue()


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress, zipped])
def test_packed_lists(pack):
    assert entries(pack(b"cat\ndog")).words == ["cat", "dog"]
    with pytest.raises(BadInput, match="cannot be unpacked"):
        entries(pack(b"cat\ndog")[:-9])


def test_a_teachers_workbook(built, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Week 3 spellings"],
        [],
        ["No.", "Word", "Clue"],
        [1, "Cat", "It purrs"],
        [2, "Dog", "It barks"],
        [3, True, "Not false"],
    ):
        book.active.append(row)
    book.create_sheet("Notes").append(["Hand in by Friday, please."])
    book.save(tmp_path / "week3.xlsx")
    _, index = built(tmp_path / "week3.xlsx")
    assert (words_of(index.pattern("*")), index.word("dog").definition) == (
        ["cat", "dog", "true"],
        "It barks",
    )


def test_standard_input(tmp_path):
    assert json.loads(run("build", "-", "--json", db=tmp_path / "i.db", input="cat\ndog\n").stdout)["words"] == 2
    assert "standard input" in run("build", db=tmp_path / "i.db").stderr


@pytest.mark.parametrize(
    ("capitals", "ordinary"),
    [(None, "cat polish"), ("fold", "cat boston polish"), ("keep", "cat Boston Polish polish")],
)
def test_capitals(built, capitals, ordinary):
    assert words_of(built("Boston\nPolish\npolish\ncat", capitals=capitals)[1].pattern("*")) == ordinary.split()


@pytest.mark.parametrize("lines", ["John;90\njohn;10\ncat;60", "john;10\nJohn;90\ncat;60"])
def test_a_famous_name_does_not_make_a_word_common(built, lines):
    assert built(lines, capitals="proper")[1].word("john").vocab == "full"


def test_punctuation_can_be_stripped(built):
    report, _ = built("ice cream\no'clock\nx-ray\ncat\ncat\ndog", punctuation="skip")
    assert report.skipped == {"phrase": 1, "punctuation": 2, "duplicate": 1}
    _, index = built("ice cream\no'clock\nx-ray\ncat\ndog", punctuation="strip")
    assert words_of(index.pattern("????*")) == ["x-ray", "o'clock", "ice cream"]
    assert index.word("icecream").valid and index.word("X-ray").valid


def test_words_can_be_excluded(built, tmp_path):
    (tmp_path / "no.txt").write_text("DOG\nemu\ncat flap")
    report, index = built("cat\ndog", exclude=[tmp_path / "no.txt"])
    assert (words_of(index.pattern("*")), report.skipped) == (["cat"], {"excluded": 1})
    assert "'cat flap' excludes nothing" in report.notes[0]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (
            lambda: gzip.compress(b"a" * 1_000_000, 1) * (limits.UNPACKED_BYTES // 1_000_000 + 1),
            "bytes",
        ),
        (lambda: b"a" * (limits.LINE_CHARACTERS + 1), "characters in a line"),
        (lambda: b"a\n" * (limits.ENTRIES + 1), "lines"),
        (lambda: b"[" * 60 + b"]" * 60, "levels of nesting"),
        (lambda: b"[" * 200_000, "levels of nesting"),
    ],
)
def test_limits_refuse(make, limit):
    with pytest.raises(BadInput, match=f"limit of .* {limit}"):
        entries(make())


def test_an_overlong_word_is_skipped(built):
    assert built("cat\n" + "a" * 101)[0].skipped == {"longer than 100 letters": 1}


PIECES = [
    *"ab Z\n\n\r\t,;|:\"'#/-=.[]{}019",
    "word",
    "cat",
    "Dog",
    "é",
    "\0",
    "\ufeff",
    "\u0301",
    "1e999",
    "sep=",
    "clue",
    "\\ud800",
]
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(PIECES),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["word", "words", "a", "count", ""]), inner)
    ),
)
OPENINGS = st.sampled_from(
    [b"", b"\x1f\x8b", b"PK\x03\x04", b"\xff\xfe", b"\xfd7zXZ\x00", b"[", b"3\n", b"* GraphBase\n"]
)
ANY_FILE = (
    st.builds(bytes.__add__, OPENINGS, st.binary())
    | st.lists(st.sampled_from(PIECES), max_size=40).map(lambda pieces: "".join(pieces).encode())
    | JSON.map(lambda value: json.dumps(value).encode())
)
FORMATS = st.sampled_from(
    [None] * 7 + ["lines", "words", "definitions", "csv", "tsv", "json", "hunspell", "hunspell-stems"]
)


@settings(max_examples=1500)
@given(
    ANY_FILE,
    st.sampled_from(["a.txt", "a.csv", "a.dic"]),
    FORMATS,
    st.sampled_from([None, None, "2", "word"]),
)
def test_any_bytes_give_words_or_a_clear_error(data, name, shape, column):
    try:
        words = cleaned(data, name, format=shape, column=column)
    except BadInput as error:
        assert str(error).startswith("it")
    else:
        assert all(key.isascii() and key.islower() and key.isalpha() for key in words.spellings)
