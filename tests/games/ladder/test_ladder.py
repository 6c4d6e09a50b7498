import sys
from itertools import pairwise, product

import pytest
import twins
from hypothesis import given
from hypothesis import strategies as st

from wordindex import BadInput

MOVES = st.sets(st.sampled_from(["substitute", "insert", "delete", "anagram"]), min_size=1).map(sorted)


def is_ladder(words, moves=("substitute",)):
    return len(set(words)) == len(words) and all(twins.is_step(a, b, moves) for a, b in pairwise(words))


@given(twins.dictionaries(2, 4, "abc"), MOVES, st.data())
def test_every_strategy_agrees_with_brute_force(toy_index, words, moves, data):
    index, word = toy_index(words), st.sampled_from(sorted(words))
    for _ in range(6):
        start, end, avoid = data.draw(st.tuples(word, word, word))
        if len(start) != len(end) and ("insert" if len(end) > len(start) else "delete") not in moves:
            continue
        options = {"moves": moves, "avoid": [] if avoid in (start, end) else [avoid]}
        expected = twins.ladders(words - set(options["avoid"]), start, end, moves)
        found = [each.words for each in index.ladders(start, end, **options)]
        assert sorted(found) == sorted(expected)
        assert index.ladders(start, end, **options).count() == len(expected)
        for strategy, max_steps in product(("shortest", "friendly", "depth-first"), (None, 2, 3)):
            ladder = index.ladder(start, end, strategy=strategy, max_steps=max_steps, **options)
            assert bool(ladder) == bool(found and len(found[0]) - 1 <= (max_steps or 99))
            if ladder:
                assert is_ladder(ladder.words, moves) and ladder.steps <= (max_steps or 99)
                assert (ladder.words[0], ladder.words[-1]) == (start, end)
                assert strategy != "shortest" or ladder.words == found[0]


@given(twins.dictionaries(3, 3, "abc", fewest=9, most=13), st.data())
def test_via_agrees_with_brute_force(toy_index, words, data):
    index = toy_index(words)
    for count in (3, 3, 4):
        start, *via, end = data.draw(st.permutations(sorted(words)))[:count]
        expected = twins.ladders(words, start, end, via=via)
        assert sorted(each.words for each in index.ladders(start, end, via=via)) == sorted(expected)
        ladder = index.ladder(start, end, via=via)
        assert ladder.words in expected if expected else ladder is None


@given(twins.dictionaries(3, 3, "abc"), twins.texts(3, 3, "abcd"), twins.texts(3, 3, "abcd"))
def test_unlisted_ends_agree_with_brute_force(toy_index, words, start, end):
    found = {each.words for each in toy_index(words).ladders(start, end, unlisted=True)}
    assert found == twins.ladders(words | {start, end}, start, end)


@given(twins.dictionaries(3, 3, "abcd"))
def test_the_graph_agrees_with_brute_force(toy_index, words):
    index, (stats, aloof, farthest) = toy_index(words), twins.graph(words)
    assert list(index.graph_stats()) == [(3, *stats)]
    assert [each.word for each in index.graph_aloof()] == aloof
    assert [(each.words[0], each.words[-1], each.steps) for each in index.graph_longest()] == farthest


@given(twins.dictionaries(5, 5, "abc", fewest=45, most=60))
def test_long_ladders_agree_with_brute_force(toy_index, words):
    index = toy_index(words)
    for start in sorted(words)[::9]:
        for end, steps in twins.distances(words, start).items():
            if steps > 5:
                found = [each.words for each in index.ladders(start, end)]
                assert found == sorted(twins.ladders(words, start, end))
                assert index.ladder(start, end, max_steps=steps).words == found[0]
                assert index.ladder(start, end, max_steps=steps - 1) is None


def test_small_ladders(index_of):
    assert index_of("dog cot cog fog dot").ladder("fog", "cot").words == ("fog", "cog", "cot")
    assert index_of("cat cot").ladder("cat", "CAT").steps == 0
    found = index_of("hot dot dog lot log lob cob").ladders("hit", "cog", unlisted=True)
    assert [" ".join(each.words) for each in found] == ["hit hot lot log cog", "hit hot dot dog cog"]


def test_the_changed_letter_is_known(index_of):
    ladder = index_of("cat coat boat bot").ladder("cat", "bot", moves="substitute,insert,delete")
    assert (ladder.words, ladder.changes) == (("cat", "coat", "boat", "bot"), ((), (1,), (0,), ()))


def test_familiar_words_win_ties(index_of):
    for common, rare in (("cog", "dot"), ("dot", "cog")):
        index = index_of(["cot;60", "dog;60", f"{common};60", f"{rare};10"])
        assert index.ladder("cot", "dog").words[1] == common


def test_a_friendly_ladder_goes_round_a_rare_word(index_of):
    index = index_of(["aaa;60", "aab;1", "abb;60", "aca;60", "acb;60"])
    assert index.ladder("aaa", "abb").words == ("aaa", "aab", "abb")
    assert index.ladder("aaa", "abb", strategy="friendly").words == ("aaa", "aca", "acb", "abb")
    assert index.ladder("aaa", "abb", vocab="common").steps == 3


def test_depth_first_outgrows_the_recursion_limit(index_of):
    # Each word differs from the one before in one letter, and from every other in more.
    chain = ["a" * 60]
    for letter in "bcdefghijklmnopqrstuvwxyz":
        for place in range(60):
            chain.append(chain[-1][:place] + letter + chain[-1][place + 1 :])
    found = index_of(chain).ladders(chain[0], chain[-1], strategy="depth-first", all=False)
    assert next(found).steps > sys.getrecursionlimit()
    assert "may not be the shortest" in found.notes[0]


@pytest.mark.parametrize(
    ("end", "options", "why"),
    [
        ("emu", {}, "'emu' is aloof"),
        ("pin", {}, "separate components"),
        ("dog", {"max_steps": 2}, "within 2 steps: the shortest takes 3"),
        ("cot", {"via": ["dog"]}, "without using a word twice"),
    ],
)
def test_no_ladder_says_why(index_of, end, options, why):
    found = index_of("cat cot cog dog emu pin pen").ladders("cat", end, **options)
    assert list(found) == []
    assert why in found.notes[0]


@pytest.mark.parametrize(
    ("start", "end", "options", "message"),
    [
        ("clod", "warm", {}, "Did you mean cold"),
        ("cold", "warmer", {}, r"differ in length \(4 and 6\)"),
        ("cold", "warm", {"moves": "jump"}, "Choose from substitute"),
        ("cold", "warm", {"avoid": "warm"}, "both on the ladder"),
        ("cold", "warm", {"vocab": "common"}, "no list in this index says"),
        ("cold", "warm", {"max_step": 3}, "no option 'max_step'"),
        ("c0ld", "warm", {}, "'0' in 'c0ld'"),
    ],
)
def test_bad_requests_are_explained(index_of, start, end, options, message):
    with pytest.raises(BadInput, match=message):
        index_of("cold warm warmer", language="af").ladder(start, end, **options)
