"""The built-in dictionary's bands and definitions, and random orders."""

import pytest

from wordindex import BadInput


def test_second_spellings_and_strained_forms_are_not_common(builtin):
    words = "alining altho hided tieing clipt connexion ikon abruptest automobiled"
    assert [word for word in words.split() if builtin.word(word, vocab="common").valid] == []


def test_current_words_are_common(builtin):
    words = "ninja ninjas nanny nannies wacky latte inbox selfie emoji app apps donut"
    assert [word for word in words.split() if not builtin.word(word, vocab="common").valid] == []
    assert all(
        builtin.word(word, vocab="familiar").definition for word in ("umami", "vlog", "vlogging", "noob", "cyber")
    )


def test_each_band_is_within_the_next(builtin):
    bands = [set(builtin.pattern("?????", vocab=vocab).words) for vocab in ("basic", "common", "familiar", "full")]
    assert bands[0] < bands[1] < bands[2] < bands[3]
    assert [builtin.word(word).vocab for word in ("house", "sloth", "ennui", "zoeae")] == [
        "basic",
        "common",
        "familiar",
        "full",
    ]


def test_every_common_word_has_a_definition(builtin):
    query = "SELECT word FROM word_list WHERE vocab IN ('basic', 'common') AND NOT proper AND definition IS NULL"
    assert list(builtin.sql(query)) == []
    assert builtin.word("because").definition == "for the reason that"


@pytest.mark.parametrize(("word", "of"), [("saw", {"saw", "see"}), ("left", {"left", "leave"}), ("paris", {"Paris"})])
def test_a_card_has_the_senses_of_each_word_that_it_is_a_form_of_and_of_a_name(builtin, word, of):
    assert {sense.word for sense in builtin.word(word).senses} >= of


def test_a_name_that_matched_has_its_capital(builtin):
    assert builtin.pattern("??????", means="river in South Africa", proper=True)[0].word == "Orange"
    assert builtin.pattern("o?????", means="citrus fruit", proper=True)[0].word == "orange"
    assert [builtin.word(typed, proper=True).word for typed in ("Orange", "orange", "ORANGE")] == [
        "Orange",
        "orange",
        "orange",
    ]


def test_a_seed_gives_one_random_order_whatever_else_is_in_scope(builtin):
    one, again, other = (builtin.pattern("c??t", sort="random", seed=seed).words for seed in (1, "1", 2))
    assert one == again != other and sorted(one) == sorted(other) == builtin.pattern("c??t").words
    common = builtin.pattern("c??t", sort="random", seed=1, vocab="common").words
    assert common == [word for word in one if word in common]
    assert builtin.pattern("c??t", sort="random", seed=1, limit=3, offset=2).words == one[2:5]
    assert builtin.pattern("?????", sort="random").words != builtin.pattern("?????", sort="random").words


def test_anagrams_can_be_shuffled(builtin):
    plain, shuffled = (
        list(builtin.anagrams("hard stone", max_words=2, **how))
        for how in ({"sort": "fewest"}, {"sort": "random", "seed": 1})
    )
    assert shuffled != plain and sorted(shuffled) == sorted(plain)


def test_a_seed_without_a_random_order_is_refused(builtin):
    with pytest.raises(BadInput, match='add sort="random"'):
        builtin.rack("cat", seed=1)
