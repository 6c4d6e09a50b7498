import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
import twins
from conftest import run
from hypothesis import given
from hypothesis import strategies as st

from wordindex import BadInput

UNFIT = "ass cock cunt dick dyke fag fuck gook kike piss porn rape sex shit slut spic tits twat wank whore"


@pytest.fixture(scope="module")
def batch(builtin):
    return [puzzle for length in (3, 4, 5) for puzzle in builtin.puzzles(length=length, number=60, seed=7)]


@given(twins.dictionaries(3, 3, "abcd", fewest=15), st.integers(2, 4))
def test_every_fair_puzzle_can_be_had_and_no_other(toy_index, words, steps):
    index = toy_index(words)
    fair = {frozenset((a, b)) for a in words for b, distance in twins.distances(words, a).items() if distance == steps}
    if fair:
        made = list(index.puzzles(length=3, steps=steps, number=len(fair)))
        assert {frozenset((puzzle.start, puzzle.end)) for puzzle in made} == fair
        for puzzle in made:
            solutions = twins.ladders(words, puzzle.start, puzzle.end)
            points = steps - sum(map(str.__ne__, puzzle.start, puzzle.end)) + (len(solutions) == 1)
            assert puzzle.solution in solutions and puzzle.solutions == len(solutions)
            assert puzzle.difficulty == ["easy", "easy", "medium", "hard"][min(points, 3)]
    with pytest.raises(BadInput):
        index.puzzles(length=3, steps=steps, number=len(fair) + 1)


def test_puzzles_are_truly_shortest_yet_in_familiar_words(builtin, batch):
    for puzzle in batch:
        assert builtin.ladder(puzzle.start, puzzle.end).steps == puzzle.steps == len(puzzle.solution) - 1
        assert all(twins.is_step(a, b, ["substitute"]) for a, b in pairwise(puzzle.solution))
        assert {builtin.word(word).vocab for word in puzzle.solution} <= {"basic", "common"}
    assert len({frozenset((puzzle.start, puzzle.end)) for puzzle in batch}) == 180


def test_no_clue_gives_its_answer_away(builtin, batch):
    query = "SELECT key, base FROM definitions JOIN words ON id = word_id WHERE base NOT NULL AND length <= 5"
    bases = {row["key"]: row["base"] for row in builtin.sql(query)}
    for puzzle in batch:
        for word, clue in zip(puzzle.solution[1:-1], puzzle.clues, strict=True):
            assert clue and word not in clue.lower() and bases.get(word, word) not in clue.lower()


def test_puzzles_are_fit_for_a_classroom_and_lookups_are_not_censored(builtin, batch):
    printed = {word for puzzle in batch for word in re.findall("[a-z]+", " ".join(puzzle.solution + puzzle.clues))}
    assert not printed & set(UNFIT.split())
    for word in UNFIT.split():
        assert builtin.word(word, offensive=True).valid
        with pytest.raises(BadInput, match=r"not fit for a classroom|is offensive"):
            builtin.puzzles(start=word, vocab="full")


def test_a_rude_short_cut_spoils_a_puzzle_and_is_never_hinted(index_of):
    index = index_of("ship shit shot chip chop shop slit slot slip")
    assert index.hint(["slit"], "shot", 3).word == "slot"
    assert [each.word for each in index.next_words(["ship"], "shot")] == ["shop", "chip", "slip"]
    with pytest.raises(BadInput, match="No ladder"):
        index_of("ship shit shut slip slit slot shot").puzzles(start="ship", end="shut")


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_request_is_met_and_a_seed_repeats_it(builtin, difficulty):
    options = {"length": 4, "steps": 5, "difficulty": difficulty, "number": 5}
    made = list(builtin.puzzles(**options, seed=1))
    assert [(len(puzzle.start), puzzle.steps, puzzle.difficulty) for puzzle in made] == [(4, 5, difficulty)] * 5
    assert made != list(builtin.puzzles(**options, seed=2))
    again = run("puzzle", *(f"--{name}={value}" for name, value in options.items()), "--seed=1", db=builtin.path)
    assert [line.split("\t")[-1] for line in again.stdout.splitlines()] == [
        " ".join(puzzle.solution) for puzzle in made
    ]


def test_ends_can_be_chosen_related_or_classic(builtin):
    assert {puzzle.start for puzzle in builtin.puzzles(start="cold", number=3)} == {"cold"}
    assert run("puzzle", "--start", "lunch", db=builtin.path).stdout.startswith("lunch\t")
    assert {puzzle.end for puzzle in builtin.puzzles(end="warm", number=3)} == {"warm"}
    assert [(p.end, p.relation) for p in builtin.puzzles(start="cold", end="warm", related=True)] == [
        ("warm", "opposite")
    ]
    assert {puzzle.relation for puzzle in builtin.puzzles(related=True, number=10)} <= {"opposite", "pair"}
    classics = {(puzzle.start, puzzle.end): puzzle.steps for puzzle in builtin.puzzles(classic=True)}
    assert classics["head", "tail"] == 4 and ("buy", "ass") not in classics


def test_classics_can_keep_to_everyday_words(builtin):
    puzzle = next(builtin.puzzles(classic=True, start="head", vocab="common"))
    assert (puzzle.end, puzzle.steps, puzzle.par) == ("tail", 5, 4)  # Carroll's own took five


def test_an_impossible_request_says_what_is_possible(builtin):
    with pytest.raises(BadInput, match=r"you can have: easy in 1 to \d+ steps"):
        builtin.puzzles(length=3, steps=30)


def test_either_route_is_accepted(index_of):
    index = index_of("cat cot cog dot dog")
    assert len(next(index.puzzles(start="cat", end="dog")).clues) == 2
    assert [index.check(f"cat cot {middle} dog")[:3] for middle in ("cog", "dot")] == [(True, 3, 3)] * 2


@pytest.mark.parametrize(
    ("ladder", "rung", "message"),
    [
        ("cat cog dog", 2, "changes 2 letters"),
        ("cat cut cot", 2, "'cut' is not in the dictionary"),
        ("cat coat cot", 2, "would insert a letter"),
        ("cat cot cat", 3, "already on the ladder"),
        ("cat bat bot cot", None, "3 steps: 2 over par of 1."),
    ],
)
def test_check_names_the_first_wrong_rung(index_of, ladder, rung, message):
    verdict = index_of("cat cot cog dog coat bat bot").check(ladder.split())
    assert (verdict.valid, verdict.rung) == (rung is None, rung) and message in verdict.message


def test_hints_grow_and_start_from_where_the_player_is(index_of):
    index = index_of("cat bat bot cot dot dog cab")
    hints = [index.hint("cat bat bot", "dog", level).hint for level in (1, 2, 3)]
    assert hints == [
        "Change letter 1. The goal is 2 steps away.",
        "Change letter 1: a tiny round spot.",
        "Try dot.",
    ]
    assert index.hint("cat cab", "dog").steps_left is None


def test_the_terminal_game(index_of):
    db, puzzle = index_of("cat cot cog dot dog bat").path, ["play", "--start", "cat", "--end", "dog"]
    won = run(*puzzle, db=db, input="bat\n/undo\ndog\n?\ncot\ndot\ndog\n")
    assert won.returncode == 0
    assert all(text in won.stdout for text in ("changes 3 letters", "Change letter 2", "★★★"))
    lost = run(*puzzle, db=db, input="/quit\n")
    assert lost.returncode == 1 and "cat → cot → dot → dog" in lost.stdout


def boxes(html):
    """The letters in the boxes of the pupil's page, with . for an empty one."""
    return "".join(letter or "." for letter in re.findall(r'class="box[^>]*>(\w*)<', html.split('class="key"')[0]))


def test_a_worksheet_hides_the_answers_until_the_key(index_of):
    index = index_of("cat cot dot dog")
    puzzles = list(index.puzzles(words="cat cot dot dog", clue=["cot=<b>a bed</b>"]))
    html = index.worksheet(puzzles, title="Week <3")
    assert boxes(html) == "CAT......DOG" and 'aria-label="cot"' in html.split('class="key"')[1]
    assert "&lt;b&gt;a bed" in html and "Week &lt;3" in html and not re.search("src=|href=|<script", html)
    assert boxes(index.worksheet(puzzles, toggle=["1.2.2"])) == "CAT.O....DOG"
    assert re.fullmatch(r"CAT(C\.\.|\.\.T)(\.O\.|\.\.T)DOG", boxes(index.worksheet(puzzles, reveal="letters")))


def test_a_teachers_ladder_is_checked(index_of):
    with pytest.raises(BadInput, match="Rung 2 of words"):
        index_of("cat cot dog").puzzles(words="cat dog")


def test_a_lists_own_definition_is_masked_in_a_clue(index_of):
    index = index_of(["CAT\ta pet", "COT\ta bed; cots are narrow [n -S]", "DOT\ta mark"])
    assert next(index.puzzles(words="cat cot dot")).clues == ("a bed; ___ are narrow",)


def test_an_inflected_form_leads_to_its_base(builtin):
    assert [builtin.word(word).definition.split(":")[0] for word in ("geese", "walked", "cats")] == [
        "from goose",
        "from walk",
        "from cat",
    ]


def test_pictures_hold_every_ladder(index_of, tmp_path):
    db = index_of("cat cot cog dot dog").path
    for name in ("all.svg", "all.dot"):
        run("ladder", "cat", "dog", "--all", "--output", tmp_path / name, db=db)
    picture = ElementTree.parse(tmp_path / "all.svg")
    assert sorted(text.text for text in picture.findall("{*}text")) == ["cat", "cog", "cot", "dog", "dot"]
    assert len(picture.findall("{*}path")) == (tmp_path / "all.dot").read_text().count("->") == 5


@pytest.mark.parametrize(("steps", "stars"), [(1, 3), (2, 2), (3, 2), (4, 1)])
def test_stars_go_by_the_steps_over_par(index_of, steps, stars):
    words = ["bat", "cat", "fat", "hat", "mat"]
    assert index_of(words).check(words[: steps + 1]).stars == stars


def test_your_own_ladder_may_be_a_list_of_rungs(index_of):
    (puzzle,) = index_of("cat cot dot").puzzles(words=["cat", "cot", "dot"])
    assert puzzle.solution == ("cat", "cot", "dot")


def test_one_ladder_can_be_pictured(index_of):
    index = index_of("cat cot dot")
    assert "cot" in index.picture(index.ladder("cat", "dot"))
