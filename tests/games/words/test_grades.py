"""Offensive words and those not for a classroom: what is graded, and what each kind of index does with them."""

import pytest
from conftest import on_terminal, run, run_json

from wordindex import BadInput

OFFENSIVE = "nigger niggers kike spics wop faggot fuck fucking motherfuckers cunt shit shite bullshitting twat chink"
UNFIT = "gay stupid sex penis porn pornography ass cock tit damn crap rape queer prick"
INNOCENT = "class cocktail grass bass assassin title snigger spice spiked japan mishit therapist scunner raccoon"
EMPTY_BOARD = "15/" * 14 + "15"


@pytest.fixture(scope="module")
def own(index_of):
    return index_of("ginger nigger this hits shit sith gay day dam ham him his shot slot slit sit it spit spot")


@pytest.mark.parametrize(("words", "grade"), [(OFFENSIVE, "offensive"), (UNFIT, "unfit"), (INNOCENT, None)])
def test_the_grades(builtin, words, grade):
    cards = {word: builtin.word(word, offensive=True) for word in words.split()}
    assert {word: card.grade for word, card in cards.items() if not card.valid or card.grade != grade} == {}


def test_words_run_together_take_the_grade_of_their_parts(index_of):
    grades = {
        "pornsites": "unfit",
        "sexappeal": "unfit",
        "fuckedover": "offensive",
        "shitstorm": "offensive",
        "dagobah": None,
        "classact": None,
        "cocktailhour": None,
        "cashitin": None,
        "grassroots": None,
        "spicandspan": None,
        "sussexcounty": None,
    }
    index = index_of([f"{key.upper()};50" for key in grades], language="en")
    assert {key: index.word(key).grade for key in grades} == grades


def test_the_builtin_dictionary_keeps_offensive_words_until_they_are_asked_for(builtin):
    assert (
        "nigger" not in builtin.pattern("?igger").words and "nigger" in builtin.pattern("?igger", offensive=True).words
    )
    assert ("nigger",) not in [each.words for each in builtin.anagrams("ginger", limit=50)]
    assert builtin.word("shit").reason == "'shit' is offensive. Use offensive=True to allow it."
    assert builtin.word("gay").valid and "shit" not in builtin.word("shti", offensive=True).reason
    picture = builtin.picture(list(builtin.ladders("black", "white")))
    assert ">whine<" in picture and not any(f">{word}<" in picture for word in ("chink", "shite", "spick"))


def test_the_builtin_dictionary_plays_no_offensive_word_on_a_board(builtin):
    def played(**scope):
        return {play.word: play.offensive for play in builtin.board(EMPTY_BOARD, "shit", **scope)}

    assert "SHIT" not in played() and played(offensive=True) == played() | {"SHIT": True}


def test_in_a_list_of_the_users_every_word_counts_and_is_marked(own):
    assert [(m.word, m.offensive) for m in own.rack("shit", all_tiles=True)] == [
        ("hits", False),
        ("shit", True),
        ("sith", False),
        ("this", False),
    ]
    assert own.rack("shit", all_tiles=True).column("offensive") == [False, True, False, False]
    assert [(each.words, each.offensive) for each in own.anagrams("ginger")] == [
        (("ginger",), False),
        (("nigger",), True),
    ]
    assert [each.offensive for each in own.ladders("shot", "slit")] == [False, True]
    assert [play.word for play in own.board(EMPTY_BOARD, "sh?t") if play.offensive] == ["SHiT"] * 4
    assert "shit (offensive)" in on_terminal("rack", "shit", "--db", str(own.path))
    assert ">offensive<" in own.picture(list(own.ladders("shot", "slit")))


@pytest.mark.parametrize("order", [{"sort": "common"}, *({"sort": "random", "seed": seed} for seed in range(4))])
def test_they_come_last_where_the_order_is_ours(own, order):
    assert own.rack("shit", **order).words[-1] == "shit"


def test_clean_leaves_out_both_grades(own):
    assert own.pattern("?ay", clean=True).words == ["day"] and "shit" not in own.rack("shit", clean=True).words
    assert [each.words for each in own.ladders("shot", "slit", clean=True)] == [("shot", "slot", "slit")]
    assert {play.word for play in own.board(EMPTY_BOARD, "gayd", clean=True)} == {"DAY"}
    assert own.word("gay", clean=True).reason.endswith("not fit for a classroom.")
    with pytest.raises(BadInput, match="is offensive"):
        own.ladder("shit", "spot", clean=True, unlisted=True)


def test_a_match_has_its_frequency_or_null(own, index_of):
    import wordfreq

    (day,) = run_json("pattern", "day", db=own.path)["results"]
    assert day["frequency"] == pytest.approx(wordfreq.zipf_frequency("day", "en"), abs=0.011) and not day["offensive"]
    assert run_json("pattern", "*", db=index_of("zzqx").path)["results"][0]["frequency"] is None
    row = run("sql", "SELECT grade, frequency FROM word_list WHERE key = 'day' OR key = 'shit'", db=own.path).stdout
    assert row.startswith(f"\t{day['frequency']}\noffensive\t")


def test_a_checkpoint_that_was_begun_with_offensive_words_resumes_with_them(builtin, tmp_path):
    hunt = {"size": 3, "vocab": "familiar", "checkpoint": tmp_path / "hunt"}
    with_them = builtin.squares(offensive=True, **hunt).count()
    resumed = builtin.squares(**hunt)
    assert resumed.count() == with_them > builtin.squares(size=3, vocab="familiar").count()
    assert "begun with offensive words" in resumed.notes[0]


def test_an_innocent_word_is_never_defined_as_a_slur(builtin):
    query = """SELECT word FROM word_list WHERE grade IS NULL AND vocab <> 'full'
        AND definition REGEXP '(offensive|obscene|disparaging) (term|name)'"""
    assert list(builtin.sql(query)) == [] and "tortilla" in builtin.word("taco").definition

    def meanings(**scope):
        return " ".join(builtin.pattern("spade", means="black person", **scope).column("definition"))

    assert "offensive" in meanings(offensive=True) and "offensive" not in meanings()
    assert "prostitute" not in builtin.pattern("trick", means="customer", clean=True)[0].definition


def test_a_square_is_marked_for_a_word_that_was_typed(index_of):
    assert next(index_of("shit hare iron tend").squares("shit", all=False)).offensive
