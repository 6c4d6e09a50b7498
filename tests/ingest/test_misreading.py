"""Kinds of list that are easy to misread, and what is said when a reading may be wrong."""

import bz2
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from conftest import ROOT, run, words_of
from test_reading import FOUR, cleaned, entries

import wordindex
from wordindex import BadInput

MISREAD = ROOT / "tests" / "samples" / "misread"


@pytest.fixture
def built(tmp_path):
    def built(source, name="list.txt", **options):
        if not isinstance(source, Path):
            (tmp_path / name).write_bytes(source.encode() if isinstance(source, str) else source)
            source = tmp_path / name
        return wordindex.build([source], tmp_path / "i.db", **options), wordindex.Index(tmp_path / "i.db")

    return built


@pytest.mark.parametrize(
    ("name", "words"),
    {
        "keyboard.combined": "otter badger stoat vole",
        "indented-forms.txt": "hop hopped hopping hops jog jogged jogging jogs mug mugs nut oat oats peg pegs rug "
        "sad ten",
        "array.js": "cat dog fish mouse newt",
        "affixes.json": "un- re- -less -ful",
        "slash-spellings.csv": "harbor harbour boat sail rope",
        "percent-mark.txt": "mud muds sand sands soot soots",
        "homograph-numbers.txt": "tear tear wind cloud rain snow hail",
        "dice-rolls.txt": "acorn badge cabin daisy eagle fern grape honey igloo jelly kite lemon",
        "phonemes.dict": "cat cot dot dog",
    }.items(),
)
def test_the_words_of_each_sample(name, words):
    listing = entries((MISREAD / name).read_bytes(), name)
    assert listing.words == words.split()
    assert (listing.rarities is not None, listing.definitions is not None) == ("keyb" in name, "affix" in name)


KINDS = {
    "a keyboard's other lines": "dictionary=main:en,locale=en\n word=cat,f=9\n  bigram=nap,f=1\n word=cot,f=8\n"
    " word=teh,f=1,not_a_word=true\n  shortcut=the,f=whitelist\n word=cog,f=2\n word=dog,f=7",
    "fields between spaces": "".join(f"id={n} lemma={word} pos=n\n" for n, word in enumerate(FOUR)),
    "XML": "<wordlist>\n"
    + "".join(f' <w f="{n + 9}" flags="">{word}</w>\n' for n, word in enumerate(FOUR))
    + "</wordlist>",
    "HTML": "<html><title>Pets</title><ul>" + "".join(f"<li>{word}</li>" for word in FOUR) + "</ul></html>",
    "Python": "# mine\nWORDS = {'cat', 'cot',  # beds\n         'cog', 'dog',\n}\nprint(len(WORDS))",
    "Java": 'class A {\n  static String[] words = new String[] {"cat", "cot", "cog", "dog"};\n}',
    "two arrays": 'export const one: string[] = ["cat", "cot"];\nexport const two = ["cog", "dog"];',
    "objects in code": "module.exports = [" + "".join(f"{{word: '{word}', hint: 'a thing'}}," for word in FOUR) + "];",
    "a Python list": "['cat', 'cot', 'cog', 'dog']",
    "records in arrays": json.dumps(
        {n: [{"text": w, "meaning": "thing" + n} for w in FOUR[int(n) :: 2]] for n in "01"}
    ),
    "senses by word": json.dumps({word: [{"pos": "n", "definition": "a thing"}] for word in FOUR}),
    "ispell's flags": "cat/MS\ncot/S\ncog\ndog/DGS",
    "Moby's parts of speech": "cat×N\rcot×N\rcog×NV\rdog×Nt",
    "aligned columns": "".join(f"{n} {900 // n} {word} noun\n" for n, word in enumerate(FOUR, 1)),
    "long names over numbers": "Lemma,SFI Rank,Adjusted Frequency per Million (U)\ncat,1,9\ncot,2,8\ncog,3,7\ndog,4,1",
    "marks": "cat=\ncot^\ncog&#\ndog!",
    "numbered homographs": "cat¹\ncat²\ncot\ncog (1)\ndog",
    "pronunciations": ";;; a licence\nCAT  K AE1 T\nCOT  K AA1 T\nCOT(1)  K AO1 T\nCOG  K AA1 G\nDOG  D AO1 G",
    "levels": "cat n. A1\ncot n., adj. B2\ncog n. C1\ndog n. A1, v. C1",
    "identifiers in a header": "vocab_item,tag\ncat,pet\ncot,bed\ncog,part\ndog,pet",
    "a header over codes": "english,cefr\ncat,A1\ncot,B2\ncog,C1\ndog,A1",
    "a header over categories": "thing,kind\n" + "".join(f"{word},noun\n" for word in FOUR),
    "a header of one known name": "Begriff;Level\ncat;easy\ncot;hard\ncog;hard\ndog;easy",
}


@pytest.mark.parametrize("kind", KINDS)
def test_others_of_those_kinds(kind):
    assert sorted(cleaned(KINDS[kind]).spellings.values()) == FOUR


@pytest.mark.parametrize("text", ["mp3\ncat\nb2b", "km/h\ncat\ndog", "AC/DC\ncat\ndog"])
def test_digits_and_slashes_that_are_meant_stay(text):
    assert entries(text, phrases=True).words == text.split()


def test_optional_letters_give_both_spellings():
    assert entries("colo(u)r\ncat").words == ["color", "colour", "cat"]


def test_counts_are_known_by_their_spread_under_an_unknown_name():
    assert entries("Tier;Anzahl\ncat;40\ncot;3000\ncog;2\ndog;9").rarities[1] <= 20
    assert entries("Tier;Jahr\ncat;1940\ncot;2000\ncog;1802\ndog;1999").rarities is None


@pytest.mark.parametrize("values", ["1950 1975 2000 1950", "-2 3 1 -1"])
def test_years_and_signed_grades_are_not_counts(values):
    assert entries("\n".join(map("\t".join, zip(FOUR, values.split(), strict=True)))).rarities is None


def test_a_capital_in_subtitle_counts_is_no_name(built):
    index = built(MISREAD / "capitalised-counts.csv")[1]
    assert set(words_of(index.pattern("*", proper=True))) - set(words_of(index.pattern("*"))) == {"London"}


def test_clues_have_no_cross_references_and_fall_back_on_the_built_in_ones(built):
    assert next(built(MISREAD / "cross-references.txt")[1].puzzles(words="cat cot dot")).clues == ("a small bed",)
    index = built(MISREAD / "sparse-notes.csv")[1]
    assert [index.word(word).definition for word in ("cot", "bat")] == ["a small bed", "the animal and not the stick"]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("bad bed bel bal boom room rook kook", "nl"),
        ("casa cane gatto tavolo libro acqua", "it"),
        ("qat zax suq kex", None),
    ],
)
def test_a_list_that_is_not_english_is_noticed(built, words, code):
    notes = built("\n".join(words.split()))[0].notes
    assert [note.remedy for note in notes if "English was assumed" in note] == [("language", code)] * bool(code)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *(("θάλασσα βουνό ποτάμι δέντρο Άνοιξη", name) for name in ("cp1253", "iso8859-7")),
        ("שלום מלך ספר בית ילד", "cp1255"),
        ("كتاب مدرسة بيت قلم", "cp1256"),
        ("їжа сім'я місто країна", "koi8-u"),
        ("přítel člověk město řeka", "cp1250"),
    ],
)
def test_encodings_are_told_by_their_words(words, encoding):
    assert entries("\n".join(words.split()).encode(encoding)).words == words.split()


@pytest.mark.parametrize("level", [1, 5])
def test_bzip2_at_any_level(level):
    assert entries(bz2.compress(b"cat\ndog", level)).words == ["cat", "dog"]


def test_a_reading_that_explains_little_is_refused_with_what_was_made(built, tmp_path):
    text = "".join(f"entry <<{a}{b}>> ok\n" for a in "bcdfg" for b in ("at", "ot", "ub", "ig", "en"))
    with pytest.raises(BadInput, match=r"25 lines gave only 1 different word.*'entry <<bat>> ok' gave entry.*extract"):
        built(text)
    assert not (tmp_path / "i.db").exists()


def test_a_reading_that_leaves_much_out_is_a_warning(built):
    report, _ = built("cat,chat\ndog,chien\nhen,poule\npig,cochon\ncow,vache")
    assert "5 of its 10 different words were left out" in report.notes[-1] and "'cat,chat' gave cat" in report.notes[-1]
    assert not any(
        "misread" in note for note in built("word,french\ncat,chat\ndog,chien\nhen,poule\npig,cochon")[0].notes
    )


@pytest.mark.parametrize("extract", [r"<<(\w+)>> (\d+) (.*)", r"<<(?P<word>\w+)>> (?P<count>\d+) (?P<definition>.*)"])
def test_extract_takes_words_counts_and_definitions(extract):
    listing = entries("x <<cat>> 90 a pet\njunk\ny <<emu>> 2 a bird", extract=extract)
    assert (listing.words, listing.definitions) == (["cat", "emu"], ["a pet", "a bird"])
    assert listing.rarities[0] < listing.rarities[1]


@pytest.mark.parametrize("extract", ["(", "(?P<term>a)", "zzz"])
def test_a_useless_extract_is_explained(extract):
    with pytest.raises(BadInput, match="extract"):
        entries("cat", extract=extract)


def test_a_dry_run_shows_the_reading_and_writes_nothing(tmp_path):
    done = run("build", MISREAD / "keyboard.combined", "--dry-run", db=tmp_path / "new" / "i.db")
    assert "'word=otter,f=90,flags=' gave otter (basic)" in done.stdout and "words\t4" in done.stdout
    assert list(tmp_path.iterdir()) == []


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["cat_x000D_"])
    book.active.append(["dog"])
    book.create_sheet("Birds").append(["emu"])
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_sheet_is_chosen_by_name_or_number():
    assert [entries(workbook(), sheet=sheet).words for sheet in ("birds", "1")] == [["emu"], ["cat", "dog"]]
    with pytest.raises(BadInput, match="one of Sheet, Birds"):
        entries(workbook(), sheet="Fish")


def test_a_strict_workbook():
    with zipfile.ZipFile(io.BytesIO(workbook())) as usual, zipfile.ZipFile(data := io.BytesIO(), "w") as strict:
        for name in usual.namelist():
            part = usual.read(name).decode()
            for kind in ("spreadsheetml/", "officeDocument/"):
                part = part.replace(f"schemas.openxmlformats.org/{kind}2006/", f"purl.oclc.org/ooxml/{kind}")
            strict.writestr(name, part)
    assert entries(data.getvalue()).words == ["cat", "dog", "emu"]


def test_a_crossword_lists_scores_are_ratings(built):
    index = built("CAT;60\nCOT;25\nCOG;50\nDOG;50\nDOT;50")[1]
    assert [(match.word, match.rating) for match in index.pattern("c*", min_rating=50)] == [("cat", 60), ("cog", 50)]
    assert index.word("cot").rating == 25 and "rated 25" in index.word("cot", min_rating=30).reason
    assert index.ladder("cat", "dog", min_rating=50) is None
    assert index.pattern("*", min_score=50).notes[0].remedy == ("min_rating", 50)
    assert [row["word"] for row in index.sql("SELECT word FROM word_list WHERE rating < 50")] == ["cot"]
    with pytest.raises(BadInput, match="needs a crossword list's scores"):
        built("cat\ndog")[1].pattern("*", min_rating=50)
