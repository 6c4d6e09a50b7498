"""Queries and word functions in users' SQL."""

import json

import pytest
from conftest import on_terminal

import wordindex
from wordindex import BadInput, TimedOut, catalogue


@pytest.fixture(scope="module")
def index(index_of):
    return index_of("cat cot cog dog dot act are ten education stop pots café")


def value_of(index, expression, **options):
    (row,) = index.sql(f"SELECT {expression} AS value", **options)
    return row["value"]


EMPTY = "15/" * 14 + "15"
CALLS = {
    "wordle": ("""'dot=bbg', '{"remaining": true}'""", "word", ["act", "cat"]),
    "bee": ("'fabcdeg'", "word", ["café"]),
    "boxed": ("'c', 'a', 'f', 'e'", "words", [["café"]]),
    "boggle": ("'fa', 'ec'", "points", [1]),
    "word": ("'cat', 'emu'", "word", ["cat", "emu"]),
    "rack": ("'tac'", "word", ["act", "cat"]),
    "pattern": ("""'c?t', '{"contains": "o"}'""", "word", ["cot"]),
    "anagram": ("""'opts', json_object('sort', 'fewest', 'max-words', 1)""", "words", [["pots"], ["stop"]]),
    "hidden": ("'a cot end', '{\"length\": 3}'", "word", ["ten"]),
    "equation": ("'A;~A'", "words", [["stop", "pots"], ["pots", "stop"]]),
    "ladder": ("""'cat', 'dog', '{"all": true}'""", "steps", [3, 3]),
    "puzzle": ("""'{"words": "cat cot dot"}'""", "solution", [["cat", "cot", "dot"]]),
    "sheets": ("""'cat', 'dog', '{"kind": "search"}'""", "practised", [["cat", "dog"]]),
    "check": ("json_array('cat', 'cot', 'dog')", "rung", [3]),
    "hint": ("""'cat', '{"end": "dog", "level": 3}'""", "word", ["cot"]),
    "next": ("'cat'", "word", ["cot"]),
    "board": (f"""'{EMPTY}', 'cat', '{{"check": "8H CAT"}}'""", "score", [10]),
    "endgame": (f"'{EMPTY} CAT/Q'", "value", [30]),
    "simulate": (f"""'{EMPTY}', 'catqvvw', '{{"iterations": 2, "candidates": 1}}'""", "iterations", [2]),
    "judge": ("'cat', 'emu'", "valid", [False]),
    "study": ("4", "rack", ["ACEF", "OPST"]),
    "review": ("'>a: CAT 8H CAT +10 10'", "missed", [0]),
    "fill": ("""'do.', '{"slot": "1A", "avoid": ["dot"]}'""", "word", ["dog"]),
    "design": ("""'qqq', '{"size": 3}'""", "rows", []),
    "square": ("'cat'", "rows", [["cat", "are", "ten"]]),
    "census": ("""'{"size": 9}'""", "count", [0]),
    "spiral": ("'e?u', 'o?c', 'i?a'", "word", ["education"]),
    "graph_stats": ("""'{"length": 3}'""", "edges", [5]),
    "graph_aloof": ("""'{"length": 3}'""", "word", ["act", "are", "ten"]),
    "graph_longest": ("""'{"length": 3}'""", "steps", [3]),
    "export": ("""'{"min_length": 5}'""", "word", ["education"]),
    "info": ("", "words", [12]),
}


def test_every_query_is_tried():
    assert CALLS.keys() == {query.name.replace(" ", "_") for query in catalogue.queries("sql")}


@pytest.mark.parametrize("name", CALLS)
def test_a_query_gives_its_results_as_a_json_array(index, name):
    arguments, field, expected = CALLS[name]
    assert [result[field] for result in json.loads(value_of(index, f'"{name}"({arguments})'))] == expected


def test_a_query_joins_with_the_tables(index):
    joined = """SELECT word, json_extract(value, '$.word') AS made FROM word_list, json_each(rack(word))
        WHERE length = 4 AND made <> word ORDER BY word"""
    assert list(index.sql(joined)) == [{"word": "pots", "made": "stop"}, {"word": "stop", "made": "pots"}]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("reverse('Stop')", "pots"),
        ("signature('Café')", "acef"),
        ("score('quiz')", 10 + 1 + 1 + 10),
        ("score('ice cream')", 14),
        ("score('R2D2')", None),
        ("reverse(NULL)", None),
        ("(SELECT group_concat(key) FROM word_list WHERE key REGEXP '^c.t$')", "cat,cot"),
        ("regexp('o', NULL)", None),
        ("(SELECT count(*) FROM words WHERE signature = signature(spelling) AND score = score(spelling))", 12),
    ],
)
def test_the_functions_of_a_word(index, expression, value):
    assert value_of(index, expression) == value


def test_a_letter_of_two_characters_stays_whole(index_of):
    index = index_of("ocho choo", language="es-tiles")
    assert value_of(index, "(SELECT word FROM word_list WHERE key = reverse('ocho'))") == "ocho"
    assert value_of(index, "score('ocho')") == 1 + 5 + 1


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("rack('4')", r"In rack\(\): '4'"),
        ("rack()", "letters is missing"),
        ("rack('a', 'b')", "'b' is one argument too many"),
        ("rack('a', '{bad')", "not a JSON object"),
        ("""square('{"size": 3, "checkpoint": "x"}')""", "no option 'checkpoint'"),
        ("regexp('(', 'a')", "not a regular expression"),
        ("score('a', 'b')", "wrong number of arguments"),
        ("sql('SELECT 1')", "no such function"),
    ],
)
def test_a_bad_call_names_its_cause(index, expression, cause):
    with pytest.raises(BadInput, match=cause):
        value_of(index, expression)


@pytest.mark.parametrize(
    "endless", ["""square('{"size": 9, "all": true, "double": true}')""", f"regexp('(a|aa)+$', '{'a' * 99}!')"]
)
def test_the_deadline_holds_inside_a_function(builtin, endless):
    with pytest.raises(TimedOut):
        value_of(builtin, endless, timeout=1)


def test_many_results_are_given_whole_and_endless_ones_refused(builtin):
    assert value_of(builtin, "json_array_length(pattern('?????'))") == len(builtin.pattern("?????")) > 10_000
    with pytest.raises(BadInput, match="over 50,000,000 bytes"):
        value_of(builtin, """square('{"size": 4, "all": true, "double": true}')""")


def test_a_function_reads_the_same_file_as_the_rest(tmp_path):
    (words := tmp_path / "words").write_text("cat")
    wordindex.build(words, db := tmp_path / "i.db")
    index = wordindex.Index(db)
    assert value_of(index, "1") == 1
    words.write_text("dog")
    wordindex.build(words, db)
    assert value_of(index, "json_extract(pattern('*'), '$[0].word')") == "cat"


def test_a_wide_result_is_shown_a_record_at_a_time(index):
    narrow, wide = (
        on_terminal("sql", f"SELECT {columns} FROM words", "--db", index.path, COLUMNS="60")
        for columns in ("id, key", "*")
    )
    assert (narrow.count("key"), wide.count("signature")) == (1, 12)


def test_a_result_joins_on_its_key_whatever_its_spelling(index):
    joined = """SELECT word FROM json_each(pattern('caf?'))
        JOIN word_list ON word_list.key = key(json_extract(value, '$.word'))"""
    assert list(index.sql(joined)) == [{"word": "café"}]


@pytest.mark.parametrize("call", ["rack(NULL)", "ladder('cat', NULL)", "word(NULL)"])
def test_a_null_argument_gives_null(index, call):
    assert value_of(index, call) is None


def test_a_function_that_runs_out_of_time_is_a_timeout(index):
    with pytest.raises(TimedOut):
        value_of(index, "rack('cat', json_object('timeout', 0))")


@pytest.mark.parametrize(
    ("query", "remedy"),
    [
        ("SELECT * FROM rack('cat')", "json_each"),
        ("SELECT racks('cat')", "the name of its command"),
        ("SELECT check('cat', 'cot')", "in quotes"),
        ("SELECT key FROM json_each('[]'), word_list", "word_list.key"),
        ("SELECT ladder('cat', 'xyz')", "json_object('unlisted', true)"),
    ],
)
def test_a_mistake_gets_its_own_remedy(index, query, remedy):
    with pytest.raises(BadInput) as refusal:
        list(index.sql(query))
    assert remedy in str(refusal.value)
