import itertools
import unicodedata

import pytest
from conftest import ROOT, words_of

from wordindex import BadInput
from wordindex.ingest import language

MISREAD = ROOT / "tests" / "samples" / "misread"


@pytest.mark.parametrize(
    ("name", "total"),
    sorted(
        {"en": 100, "de": 102, "fr": 102, "es-tiles": 100, "pl": 100, "tr": 100, "af": 102}.items()
        | {"ca": 100, "nl": 102, "el": 104, "it": 120, "pt": 120, "sv": 100}.items()
    ),
)
def test_tile_sets_add_up(name, total):
    rules = language.named(name)
    assert sum(count for _, count in rules.tiles.values()) + rules.blanks == total


def test_spanish_n_with_tilde_is_a_letter(index_of):
    index = index_of("año ano aún ola", language="es")
    assert words_of(index.rack("ano")) == ["ano"]
    assert words_of(index.pattern("*", sort="alpha")) == ["ano", "año", "aún", "ola"]
    assert words_of(index.pattern("a[n-o]?")) == ["ano", "año"]


@pytest.mark.parametrize("typed", ["mere", "MÈRE", unicodedata.normalize("NFD", "mère")])
def test_french_accents_fold_away(index_of, typed):
    card = index_of("mère cœur", language="fr").word(typed)
    assert (card.valid, card.word) == (True, "mère")


def test_german_has_one_key_for_two_spellings(index_of):
    index = index_of("Maße Masse Kasse Bär bar", language="de")
    card = index.word("masse")
    assert (card.valid, card.length, card.spellings, card.neighbours) == (
        True,
        5,
        ("Maße", "Masse"),
        ("Kasse",),
    )
    assert index.ladder("bär", "bar").words == ("Bär", "bar")


def test_turkish_has_two_kinds_of_i(index_of):
    index = index_of("kır kir", language="tr")
    assert [index.word(typed).word for typed in ("KIR", "KİR")] == ["kır", "kir"]
    assert index.ladder("KIR", "KİR").steps == 1


def test_spanish_tiles_have_two_letters(index_of):
    index = index_of("chocho", language="es-tiles")
    assert [(m.word, m.length, m.score) for m in index.rack("ch ch o o")] == [("chocho", 4, 12)]
    assert index.rack("ch o o c h") == []
    assert index.rack("ch,o,o,?")[0].blanks == ("ch",)


def test_russian_folds_and_has_no_scores(index_of):
    index = index_of("ёж мой мои", language="ru")
    assert [match[:2] for match in index.rack("же")] == [("ёж", None)]
    assert words_of(index.pattern("мо#")) == ["мой"]
    with pytest.raises(BadInput, match="needs tiles"):
        index.rack("же", min_score=1)


@pytest.mark.parametrize(("accented", "alphabet"), [(2, "en"), (3, "list's own")])
def test_a_list_is_english_if_98_in_100_words_are_plain(index_of, accented, alphabet):
    words = [
        a + b + ("é" if n < accented else "e")
        for n, (a, b) in enumerate((a, b) for a in "abcdefghij" for b in "abcdefghij")
    ]
    assert index_of(words).info().alphabet == alphabet


def test_an_unnamed_language_keeps_letters_apart(index_of):
    index = index_of("båt bät bit öl")
    assert (index.word("bat").valid, index.word("BÅT").valid, index.word("båt").score) == (False, True, None)
    assert words_of(index.rack("tåbzq")) == ["båt"]
    assert words_of(index.pattern("b@t", sort="alpha")) == ["bät", "båt", "bit"]


def test_a_letter_keeps_its_combining_marks(index_of):
    index = index_of("काम नाम कम किताब मका")
    assert index.ladder("काम", "नाम").steps == 1
    assert words_of(index.pattern("???")) == ["किताब"]
    assert sorted(words_of(index.rack("म का"))) == ["काम", "मका"]
    assert index.rack("कु म") == []


def test_an_alphabet_of_hundreds(index_of):
    letters = [chr(0x4E00 + n) for n in range(300)]
    words = [a + b for a, b in itertools.pairwise(letters)]
    index = index_of(words)
    assert sorted(words_of(index.rack(letters[200] + "?"))) == words[199:201]
    assert next(index.anagrams(words[7] + words[290], max_words=2)).words in {
        (words[7], words[290]),
        (words[290], words[7]),
    }


def test_the_index_keeps_a_users_alphabet(index_of, tmp_path):
    (tmp_path / "game.toml").write_text('letters = "a c t qu"\n[tiles]\na = [7, 1]\nqu = [20, 1]')
    index = index_of("cat quat", language=tmp_path / "game.toml")
    (tmp_path / "game.toml").unlink()
    assert [(m.word, m.score) for m in index.pattern("???")] == [("cat", 7), ("quat", 27)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("letters = ", "not a usable alphabet"),
        ('letters = "a a"', "each letter once"),
        ('letters = "a b"\nvowel = "a"', "'vowel' is not one of"),
        ('letters = "a b"\n[tiles]\nz = [1, 1]', "'z' is not among"),
        ('letters = "a b"\n[tiles]\na = 1', "points, count"),
    ],
)
def test_a_bad_alphabet_file_is_explained(index_of, tmp_path, text, message):
    (tmp_path / "game.toml").write_text(text)
    with pytest.raises(BadInput, match=message):
        index_of("ab", language=tmp_path / "game.toml")


@pytest.mark.parametrize("alphabet", ["ca", MISREAD / "catalan.toml"])
def test_a_tile_may_have_punctuation(index_of, alphabet):
    index = index_of("cel·la vil·la canya caça", language=alphabet)
    assert [(m.word, m.length) for m in index.rack("c e L·L a")] == [("cel·la", 4)] and len(index.pattern("????")) == 4


@pytest.mark.parametrize("words", ["1ico ca2e pe3o ni4o casa", "[CH]ICO CA2E PE[RR]O NI4O CASA"])
def test_spanish_tiles_may_be_written_as_digits(index_of, words):
    assert set(words_of(index_of(words, language="es-tiles").pattern("*"))) == {
        "chico",
        "calle",
        "perro",
        "niño",
        "casa",
    }


def test_a_spanish_blank_is_never_k_or_w(index_of):
    index = index_of("kilo hilo", language="es-tiles")
    assert words_of(index.rack("ilo?")) == ["hilo"] and words_of(index.rack("kil?")) == ["kilo"]
    assert "a blank may not" in index.why("ilo?", "kilo").reason
    assert [match.ways for match in index.pattern("k*", sort="probability")] == [0]


def test_everyday_spanish_has_points_but_no_bag(index_of):
    index = index_of("chico", language="es")
    assert index.word("chico").score == 12
    with pytest.raises(BadInput, match="needs a bag"):
        index.pattern("*", sort="probability")


def test_greek_hebrew_and_dutch_fold(index_of):
    assert words_of(index_of("νερό ψωμί λόγος", language="el").rack("ΝΕΡΟ ΛΟΓΟΣ")) == ["λόγος", "νερό"]
    hebrew = index_of("מלך כלם מים", language="he")
    assert ("כלם",) in [each.words for each in hebrew.anagrams("מלך")] and words_of(hebrew.pattern("121")) == ["מים"]
    assert index_of("wĳn", language="nl").word("wijn").length == 4


def test_with_no_alphabet_a_letter_is_a_grapheme(index_of):
    index = index_of("बच्चा मित्र ทำงาน")
    assert [index.word(word).length for word in ("बच्चा", "मित्र", "ทำงาน")] == [2, 2, 4]
