"""Options are checked at the door, and a message words them as its reader would write them."""

import pickle

import pytest
from conftest import run

from wordindex import BadInput
from wordindex.query.request import Paged


@pytest.fixture(scope="module")
def index(index_of):
    return index_of("cold cord card ward warm warmer cat cot act London")


def test_a_request_is_frozen():
    with pytest.raises(AttributeError):
        Paged({"limit": 3}).limit = 4


@pytest.mark.parametrize(
    ("query", "options", "advice"),
    [
        ("pattern", {"contains": ["a"]}, "Give a string"),
        ("pattern", {"dictionary": 1}, "Give a string"),
        ("pattern", {"proper": "false"}, "Give True or False"),
        ("pattern", {"hooks": 2}, "Give True or False"),
        ("pattern", {"limit": "3"}, "Give a whole number"),
        ("pattern", {"limit": 2.5}, "Give a whole number"),
        ("pattern", {"limit": True}, "Give a whole number"),
        ("pattern", {"timeout": float("nan")}, "Give a number"),
        ("pattern", {"vocab": ["full"]}, "Choose from basic"),
        ("pattern", {"cancel": True}, "Give a threading.Event"),
        ("rack", {"pattern": b"c*"}, "Give a string"),
        ("anagrams", {"include": [1]}, "Give a string"),
        ("anagrams", {"include": 1}, "Give a string"),
        ("squares", {"progress": "yes"}, "Give a function"),
        ("squares", {"checkpoint": 3}, "Give a string"),
        ("squares", {"all": "no"}, "Give True or False"),
    ],
)
def test_an_option_of_the_wrong_kind_is_refused(index, query, options, advice):
    with pytest.raises(BadInput, match=f"^{next(iter(options))} cannot be .*{advice}"):
        getattr(index, query)("cat", **options)


def test_loose_but_clear_values_are_taken(index):
    assert [match.word for match in index.pattern("l*", proper=1, limit=None)] == ["London"]
    assert index.ladder("cold", "warm", avoid=iter(["cat"]), moves={"SUBSTITUTE"}).steps == 4
    assert list(index.squares(size=3, seed=1.5)) == []


@pytest.mark.parametrize("moves", [None, "substitute", "substitute,anagram"])
def test_limits_on_length_bind_only_moves_that_change_it(index, moves):
    assert index.ladder("cold", "warm", max_length=3, moves=moves).steps == 4


def test_limits_on_length_spare_the_ends(index_of):
    index, moves = index_of("at cat coat boat bat"), "substitute,insert,delete"
    assert index.ladder("coat", "at", moves=moves, min_length=3, max_length=3).words == ("coat", "cat", "at")
    assert index.ladder("coat", "at", moves=moves, min_length=4) is None


@pytest.mark.parametrize(
    ("end", "keyword", "flag", "remedy"),
    [
        ("warmer", 'moves="substitute,insert,delete"', "--moves substitute,insert,delete", "substitute,insert,delete"),
        ("worm", "unlisted=True", "--unlisted.", True),
    ],
)
def test_a_remedy_is_worded_for_its_reader_and_is_data(index, end, keyword, flag, remedy):
    with pytest.raises(BadInput) as caught:
        index.ladder("cold", end)
    error = pickle.loads(pickle.dumps(caught.value))
    assert keyword in str(error) and "--" not in str(error)
    assert error.remedy == (keyword.split("=")[0], remedy)
    assert flag in run("ladder", "cold", end, db=index.path).stderr


def test_notes_and_reasons_are_worded_for_their_reader(index):
    found = index.ladders("cold", "warm", max_steps=2)
    assert list(found) == [] and found.notes[0].endswith("Raise max_steps.")
    assert index.ladder("cold", "warm", **dict([found.notes[0].remedy])).steps == 4
    assert "Use proper=True" in index.word("london").reason
    for command in ("word london", "word london --json", "rack london --why london", "check london london"):
        assert "Use --proper" in run(*command.split(), db=index.path).stdout


def test_a_users_own_text_is_never_reworded(index):
    with pytest.raises(BadInput, match="'--proper'"):
        index.pattern("c?t", dictionary="--proper")


@pytest.mark.parametrize(
    ("query", "arguments"),
    [
        ("rack", [["a"]]),
        ("ladder", [None, "warm"]),
        ("check", [[1, 2]]),
        ("squares", [3]),
        ("hint", [["cat"], "cot", "1"]),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused(index, query, arguments):
    with pytest.raises(BadInput):
        getattr(index, query)(*arguments)


def test_an_argument_is_given_once_by_position_or_by_name(index):
    assert index.ladder(end="warm", start="cold") == index.ladder("cold", end="warm") == index.ladder("cold", "warm")
    with pytest.raises(BadInput, match="end is missing"):
        index.ladder("cold")
    for arguments, options in ((["cat", "cot"], {}), (["cat"], {"letters": "cot"})):
        with pytest.raises(TypeError, match="letters"):
            index.rack(*arguments, **options)


@pytest.mark.parametrize("options", [{"start": "London"}, {"words": "London cat"}])
def test_puzzles_offer_no_option_that_they_lack(index, options):
    with pytest.raises(BadInput, match=r"is a proper noun\.$") as caught:
        index.puzzles(**options)
    assert caught.value.remedy is None


def test_no_answer_names_its_true_cause(index):
    for found, note in [
        (index.ladders("cold", "warm", moves="substitute,insert", max_length=3), "Try without max_length."),
        (
            index.anagrams("zzzq", max_words=2),
            "No phrase of up to 2 words has those letters. Raise max_words for more words.",
        ),
    ]:
        assert list(found) == [] and found.notes[0].endswith(note)
