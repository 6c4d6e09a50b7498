"""Packs of sheets, each checked as a child would read it."""

import io
import json
import re
from collections import Counter
from itertools import groupby, pairwise, product

import openpyxl
import pytest
from conftest import run
from pypdf import PdfReader

from wordindex import BadInput
from wordindex.bundled import data_rows
from wordindex.games.sheets.spelling_list import SpellingList

TEXTS = {
    "mixed": "because friend people school February Mrs don't house rain boat beautiful said train Elmer ice_cream",
    "ight": "light night right might sight fight tight bright flight delight",
    "long": """accommodate necessary rhythm definite embarrass exaggerate conscience parliament pronunciation queue
        recommend secretary sufficient temperature thorough twelfth vegetable vehicle yacht opportunity""",
    "risky": "was saw class shut duck grass passes title shirt cook level dear read",
}
LISTS = {name: [word.replace("_", " ") for word in text.split()] for name, text in TEXTS.items()}
GRADES = dict(data_rows("grades.tsv.xz"))
UNFIT = {word for grade in ("offensive", "unfit") for word in GRADES[grade].split()}
STEPS = [step for step in product((0, 1, -1), repeat=2) if any(step)]


def key(word):
    return re.sub("[^a-z]", "", word.lower())


def made(index, words, kind, **options):
    return list(index.sheets(words, kind=kind, **{"seed": 1} | options))


def readings(rows):
    """Every run of cells in a straight line, with what it spells and its step."""
    size = range(len(rows))
    for row, column, (down, across) in product(size, size, STEPS):
        cells = [(row + n * down, column + n * across) for n in size]
        cells = [(r, c) for r, c in cells if r in size and c in size]
        for length in range(2, len(cells) + 1):
            yield "".join(rows[r][c] for r, c in cells[:length]), frozenset(cells[:length]), (down, across)


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize(("age", "allowed"), [(6, {(0, 1), (1, 0)}), (11, set(STEPS))])
def test_a_word_search_has_each_word_once_and_nothing_unfit(builtin, name, age, allowed):
    searches = made(builtin, LISTS[name], "search", age=age)
    assert sorted(word for search in searches for word in search.practised) == sorted(LISTS[name])
    for search in searches:
        read, hidden = list(readings(search.rows)), []
        for word in search.practised:
            (cells,) = {cells for text, cells, _ in read if text == key(word)}
            assert any(step in allowed for text, _, step in read if text == key(word))
            hidden.append(cells)
        assert all(any(cells <= own for own in hidden) for text, cells, _ in read if text in UNFIT)


@pytest.mark.parametrize("name", LISTS)
def test_a_criss_cross_is_connected_and_reads_as_her_words_alone(builtin, name):
    (puzzle,) = made(builtin, LISTS[name], "crisscross")
    lines = [*puzzle.rows, *map("".join, zip(*puzzle.rows, strict=True))]
    runs = [run for line in lines for run in line.split("#") if len(run) > 1]
    assert sorted(runs) == sorted(map(key, puzzle.practised)) and len(runs) >= 0.9 * len(LISTS[name])
    cells = {(r, c) for r, row in enumerate(puzzle.rows) for c, letter in enumerate(row) if letter != "#"}
    assert len(cells) > 0.25 * len(puzzle.rows) * len(puzzle.rows[0])
    reached = [cells.pop()]
    for r, c in reached:
        reached += (near := cells & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)})
        cells -= near
    assert cells == set()
    assert all(bool(item.clue) != (item.word in puzzle.bank) for item in puzzle.items)


def test_words_of_the_bank_that_could_change_places_get_a_letter(index_of):
    (puzzle,) = made(index_of("chat", language="fr"), ["zaxxxaz", "bab", "cac"], "crisscross")
    assert len(puzzle.practised) == 3 and sum(len(item.given) for item in puzzle.items) == 1


@pytest.mark.parametrize("name", LISTS)
def test_a_scramble_or_a_word_with_gaps_has_one_familiar_answer_or_else_help(builtin, name):
    familiar = {word.lower() for word in builtin.pattern("*", vocab="familiar").words} | set(map(key, LISTS[name]))
    by_length = {length: list(words) for length, words in groupby(sorted(familiar, key=len), len)}
    scrambles, gaps = made(builtin, LISTS[name], "scramble,gaps")
    assert sorted(scrambles.practised) == sorted(gaps.practised) == sorted(LISTS[name])
    for item in scrambles.items:
        assert sorted(item.shown) == sorted(key(item.word))
        assert not builtin.word("".join(item.shown), proper=True, offensive=True).valid
        answers = [word for word in by_length[len(item.shown)] if sorted(word) == sorted(item.shown)]
        assert len(answers) == 1 or item.clue or item.word in scrambles.bank
    for item in gaps.items:
        fits = re.compile("".join(item.shown).replace("_", ".")).fullmatch
        assert "_" in item.shown and fits(key(item.word)) and not any(map(fits, UNFIT))
        assert len(list(filter(fits, by_length[len(item.shown)]))) == 1 or item.clue or item.word in gaps.bank


@pytest.mark.parametrize("name", LISTS)
def test_every_word_is_practised_twice_and_no_ladder_gives_away_another(builtin, name):
    pack = list(builtin.sheets(LISTS[name], seed=2))
    times = Counter(word for exercise in pack for word in exercise.practised)
    assert all(times[word] >= 2 for word in LISTS[name])
    ladders = [exercise.ladder for exercise in pack if exercise.kind == "ladders"]
    answers = [word for ladder in ladders for word in ladder.solution[1:-1]]
    printed = re.findall(r"\w+", " ".join(text for each in ladders for text in (each.start, each.end, *each.clues)))
    assert len(answers) == len(set(answers)) and set(answers).isdisjoint(printed)
    assert all(set(each.practised) & set(each.ladder.solution[1:-1]) for each in pack if each.ladder)


def test_her_word_is_a_rung_and_one_that_is_only_printed_is_reported(builtin):
    assert "house" in next(builtin.puzzles(featuring="house", seed=1)).solution[1:-1]
    puzzles = builtin.puzzles(featuring=["sight", "light", "night", "might", "right"], seed=1)
    assert [word for puzzle in puzzles for word in puzzle.solution[1:-1]].count("sight") == 1
    assert puzzles.notes[0].startswith("Only printed as an end, so not practised")


def test_easy_ladders_are_not_padded_and_no_ladder_is_better_than_a_hard_one(builtin):
    forms = {(form, base) for form, base, _ in data_rows("forms.tsv.xz")}
    plurals = {word + "s" for word in builtin.pattern("*", max_length=4, vocab="basic").words}
    for length, seed in product((3, 4, 5), range(3)):
        for puzzle in builtin.puzzles(difficulty="easy", length=length, number=10, seed=seed):
            assert sum(word in plurals and len(word) > 3 for word in puzzle.solution) <= 1
            assert not any((a, b) in forms or (b, a) in forms for a, b in pairwise(puzzle.solution))
    with pytest.raises(BadInput, match="words that children know"):
        builtin.puzzles(difficulty="easy", length=7)


def test_a_classic_takes_the_everyday_route_or_is_marked(builtin):
    everyday = {word for word, age, _ in data_rows("classroom.tsv") if age != "0"}
    everyday |= set(builtin.pattern("*", vocab="basic").words)
    for puzzle in builtin.puzzles(classic=True, vocab="common"):
        assert set(puzzle.solution) - set(puzzle.rare or ()) <= everyday | {puzzle.start, puzzle.end}
    assert next(builtin.puzzles(classic=True, vocab="common", start="head")).rare is None


@pytest.mark.parametrize(
    "text",
    [
        "Week 7 spelling:\n1. February\n2. don't\n3. ice cream\n",
        "Year 3 Spellings\r\n\r\n• February\r\n• don't\r\n• ice cream\r\nLearn these for Friday.\r\n",
        "Week 7: February, don't, ice cream",
        "February;don't;ice cream",
        "1. February\t2. don't\n3. ice cream",
        "Name: ________\nSpellings\nFebruary\ndon't\nice cream\nfebruary",
        "Word,Sentence\nFebruary,\ndon't,\nice cream,",
    ],
)
def test_a_list_as_teachers_write_it(builtin, text):
    assert made(builtin, text, "search")[0].practised == ("February", "don't", "ice cream")


@pytest.mark.parametrize(
    "line",
    [
        "zebra\tA zebra is striped, like a crossing",
        'zebra,"A zebra is striped, like a crossing"',
        "zebra, A zebra is striped, like a crossing",
        "zebra - A zebra is striped, like a crossing",
        "zebra: A Zebra is striped, like a crossing",
        "zebra A zebra is striped, like a crossing",
    ],
)
def test_her_own_sentence_is_the_clue_with_her_word_left_out(builtin, line):
    items = made(builtin, f"{line}\nbread", "crisscross")[0].items
    assert {item.word: item.clue for item in items}["zebra"] == "A ___ is striped, like a crossing"


def test_a_clue_goes_by_the_spelling_and_is_never_a_dictionarys(builtin):
    (puzzle,) = made(builtin, ["we’re", "hegemony", "Wednesday"], "crisscross")
    clues, written = {item.word: item.clue for item in puzzle.items}, dict(data_rows("spelling.tsv"))
    assert clues == {"we’re": written["we're"], "hegemony": None, "Wednesday": written["Wednesday"]}
    assert puzzle.bank == ("hegemony",)


def test_the_spelling_clues_are_many_short_and_fit():
    rows = data_rows("spelling.tsv")
    assert sum(len(word) > 6 for word, _ in rows) >= 1000
    assert [word for word, clue in rows if len(clue) > 60 or (len(word) > 3 and word.lower() in clue.lower())] == []
    assert {token for row in rows for token in re.findall("[a-z]+", " ".join(row).lower())} & UNFIT == set()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "has no words"),
        ("Week 1:\ncat", "only one word, 'cat'"),
        ("cat\n" + "long" * 6, "too long for the grid"),
        ("cat\nr2d2", "'2' in 'r2d2'"),
        (" ".join(a + b for a, b in product("abcdefghijk", repeat=2)), "limit of 100 words"),
    ],
)
def test_a_list_that_will_not_do_gets_a_plain_message(builtin, text, said):
    with pytest.raises(BadInput, match=said):
        builtin.sheets(text)


def test_a_seed_repeats_a_pack_and_versions_differ(builtin, tmp_path):
    book = openpyxl.Workbook()
    for word in LISTS["mixed"]:
        book.active.append([word])
    book.save(tmp_path / "week.xlsx")
    line = ["sheets", tmp_path / "week.xlsx", "--seed", 5, "--versions", 2, "--json"]
    first, again = (json.loads(run(*line, db=builtin.path).stdout)["results"] for _ in range(2))
    one, other = (each["rows"] for each in first if each["kind"] == "search")
    assert first == again and one != other


def test_her_text_stays_text_and_lower_case_is_offered(builtin):
    html = builtin.pack(["zebra\t<b>striped</b> horse of Africa", "bread"], lower=True, title="<i>", seed=1)
    assert "<b>striped" not in html and "&lt;b&gt;striped" in html and "<title>&lt;i&gt;" in html
    assert ">z<" in html and ">Z<" not in html


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", ["mixed", "long"])
def test_each_kind_prints_on_one_page_with_the_keys_at_the_back(page, builtin, name, paper):
    page.set_content(builtin.pack(LISTS[name], seed=1))
    pages = ["".join(each.extract_text().split()) for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
    headings = ["Wordsearch", "Missingletters", "Scrambledwords", "Criss-cross", *["Wordladders"][: name == "mixed"]]
    assert all(text.startswith(heading) and "NameDate" in text for text, heading in zip(pages, headings, strict=False))
    assert pages[len(headings)].startswith("Answerkey")


def test_one_long_word_does_not_put_every_ladder_in_one_column(page, builtin):
    short = [" ".join(puzzle.solution) for puzzle in builtin.puzzles(number=4, steps=3, seed=1)]
    page.set_content(
        builtin.worksheet(builtin.puzzles(words=[*short, "stumbled tumbled rumbled"], moves="substitute,delete"))
    )
    assert page.locator(".sheet .abreast .ladder").count() == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("This week: ai and ay\nrain\nplay\n\nChallenge words\nafraid", "rain play afraid"),
        ("Red group\tBlue group\nrain\tplay\nLook, say, cover, write, check", "rain play"),
        (
            "hop - hopping\nmake -> making\nbaby/babies\nride + ing = riding",
            "hop hopping make making baby babies riding",
        ),
        ("practise (verb)\npractice (noun)", "practise practice"),
    ],
)
def test_subheadings_instructions_and_pairs_of_forms(builtin, text, words):
    assert sorted(word for each in made(builtin, text, "search") for word in each.practised) == sorted(words.split())


def test_the_gaps_are_mostly_in_the_pattern_that_the_list_is_for(builtin):
    (gaps,) = made(builtin, "badge bridge hedge judge fridge lodge sledge", "gaps")
    missing = [place - len(item.shown) for item in gaps.items for place, shown in enumerate(item.shown) if shown == "_"]
    assert sum(place >= -3 for place in missing) > 0.6 * len(missing)


@pytest.mark.parametrize(
    "text",
    [
        "Clue,Word\na pal,friend\nsea land,island",
        'sep=;\nOur words;;\nNo.;Word;Note;Clue\n1;friend;easy;"a\npal"\n2;island;hard;sea land',
        "friend\xa0-\xa0a pal\nisland\xa0-\xa0sea land",
    ],
)
def test_a_tables_header_says_which_column_is_which(builtin, text):
    entries = SpellingList(builtin.lexicon(), [text]).entries
    assert [(each.spelling, each.clue) for each in entries] == [("friend", "a pal"), ("island", "sea land")]
