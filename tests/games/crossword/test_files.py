"""A crossword's file loses nothing. What is written is read back by puzpy and ipuz."""

import json

import ipuz
import puz
import pytest
import twins
from conftest import ROOT, run, words_of

from wordindex import BadInput

SAMPLES = ROOT / "tests" / "samples" / "crosswords"


@pytest.fixture
def opened(builtin):
    return lambda name: builtin.open_crossword((SAMPLES / name).read_bytes())


@pytest.fixture
def finished(builtin, opened):
    """Fill a sample, and write it as some kind of file."""

    def write(name, kind, **options):
        document = opened(name)
        return builtin.crossword(document, kind, filled=next(builtin.fill(document)).rows, **options)

    return write


@pytest.mark.parametrize("name", ["rebus.puz", "rebus.ipuz"])
def test_a_rebus_is_kept_whole_and_read_through(builtin, opened, finished, name):
    assert next(builtin.fill(opened(name))).entries[0].word == "hearten"
    assert json.loads(finished(name, "ipuz"))["solution"][0] == ["HEART", "E", "N"]
    assert puz.load(finished(name, "puz")).rebus().get_rebus_solution(0) == "HEART"
    assert "HEART<" in finished(name, "html").decode()


def test_entries_are_filled_through_a_rebus(index_of):
    (found,) = index_of("hearten hen hearths hhs").fill(["[heart]..", ".##", ".##"])
    assert sorted(words_of(found.entries)) == ["hearten", "hearths"]


def test_a_digit_stays_a_digit(finished):
    assert puz.load(finished("digit.puz", "puz")).solution.startswith("R2D")


def test_entries_stop_at_bars(builtin, opened, finished):
    (found,) = builtin.fill(opened("barred.ipuz"))
    across = [entry.word for entry in found.entries if entry.slot.endswith("A")]
    assert across == [half for row in found.rows for half in (row[:3], row[3:])]
    assert json.loads(finished("barred.ipuz", "ipuz"))["puzzle"][0][2] == {"cell": 3, "style": {"barred": "R"}}


@pytest.mark.parametrize(
    ("name", "kind", "lost"),
    [("barred.ipuz", "puz", "its bars"), ("italic.ipuz", "puz", "its italics"), ("draft.ipuz", "txt", "its author")],
)
def test_what_a_kind_of_file_has_no_room_for_is_refused_by_name(builtin, tmp_path, name, kind, lost):
    output = tmp_path / f"out.{kind}"
    refused = run("fill", SAMPLES / name, "--output", output, db=builtin.path)
    assert refused.returncode == 2 and lost in refused.stderr and not output.exists()
    allowed = run("fill", SAMPLES / name, "--output", output, "--replace", db=builtin.path)
    assert allowed.returncode == 0 and lost in allowed.stderr and output.exists()


def test_a_draft_keeps_its_credits_circles_and_clues(finished):
    before, after = json.loads((SAMPLES / "draft.ipuz").read_text()), ipuz.read(finished("draft.ipuz", "ipuz").decode())
    assert {name for name in before | after if before.get(name) != after.get(name)} == {"solution"}
    across_lite = puz.load(finished("draft.ipuz", "puz"))
    assert (across_lite.author, across_lite.copyright, across_lite.notes) == (
        before["author"],
        "2026 Ann",
        "theme notes",
    )
    assert across_lite.clues == ["My pet clue", "d1", "d2", "d3", "my draft clue", "another draft"]
    assert across_lite.markup().get_markup_squares() == [0]


@pytest.mark.parametrize("name", ["overwrite.puz", "cp1252.puz", "rebus.puz", "digit.puz"])
def test_a_puz_file_comes_back_whole_by_way_of_ipuz(builtin, finished, name):
    def contents(file):
        marks = file.markup().get_markup_squares()
        return file.title, file.author, file.copyright, file.notes, file.clues, file.solution, marks

    written = builtin.crossword(finished(name, "ipuz").decode(), "puz")
    assert contents(puz.load(written)) == contents(puz.read(SAMPLES / name))


def test_windows_dashes_and_quotes_are_read_as_such(finished):
    text = finished("cp1252.puz", "ipuz").decode()
    assert "“" in text and not any("\x80" <= sign <= "\x9f" for sign in text)


def test_a_puz_file_holds_any_letters_and_quotes(index_of):
    index = index_of("öl", language="de")
    written = index.crossword(["öl"], "puz", clue=["1A=„Fett“"])
    assert puz.load(written).clues == ["„Fett“"]
    assert json.loads(index.open_crossword(written))["solution"] == [["Ö", "L"]]


def test_styles_of_type_are_printed_and_other_markup_is_text(builtin, finished):
    assert "<i>Chicken Run</i> star (3)" in finished("italic.ipuz", "html").decode()
    assert "Fe<sub>2</sub>O<sub>3</sub>" in finished("html-clues.ipuz", "html").decode()
    assert puz.load(finished("html-clues.ipuz", "puz", replace=True)).clues[0] == "Tom of Tom & Jerry"
    fields = json.loads((SAMPLES / "italic.ipuz").read_text())
    fields["clues"]["Down"][0][1] = '<script>go()</script><i onclick="go()">'
    page = builtin.crossword(json.dumps(fields), "html").decode()
    assert "&lt;script&gt;" in page and "<script>go" not in page and "<i onclick" not in page


def test_a_file_with_no_solution_is_filled(builtin, opened):
    assert not any(entry.typed for entry in next(builtin.fill(opened("nosol.puz"))).entries)


@pytest.mark.parametrize("name", ["numbers.ipuz", "label.ipuz", "renum.ipuz", "italic.ipuz"])
def test_clues_keep_their_own_numbers_and_links(finished, name):
    assert json.loads(finished(name, "ipuz")) == json.loads((SAMPLES / name).read_text())


def test_clues_follow_their_entries_into_a_puz_file(finished):
    assert puz.load(finished("renum.ipuz", "puz")).clues == ["purrs", "barks", "clucks"]
    assert puz.load(finished("numbers.ipuz", "puz")).clues[0] == "(With 4A) Pet"


def test_a_files_own_mark_for_empty_and_its_given_letters_are_obeyed(builtin, opened):
    (found,) = builtin.fill(opened("empty.ipuz"))
    assert [entry.slot for entry in found.entries if entry.typed] == ["1A"]
    assert "xxx" not in twins.entries_in(found.rows)
    assert next(builtin.fill(opened("given.ipuz"))).rows[0][0] == "z"


def test_fields_that_are_not_understood_pass_through(builtin):
    fields = json.loads((SAMPLES / "italic.ipuz").read_text()) | {"org.example:grade": {"stars": [3]}}
    assert json.loads(builtin.crossword(json.dumps(fields), "ipuz")) == fields
    with pytest.raises(BadInput, match=r"its field org\.example:grade"):
        builtin.crossword(json.dumps(fields), "puz")


def test_a_grid_that_breaks_the_rules_is_noted_with_its_counts(builtin):
    said = run("fill", SAMPLES / "lopsided.txt", db=builtin.path).stderr
    assert "11 words and 4 blocks" in said and "not symmetric" in said and "2 two-letter entries" in said
    assert next(builtin.fill(["#....", *["....."] * 3, "....#"])).faults == ()
