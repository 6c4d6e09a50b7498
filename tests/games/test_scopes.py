"""Every query in every scope, against its brute-force twin on the words that the scope should hold."""

from itertools import product
from random import Random

import pytest
import twins
from conftest import ROOT, words_of

import wordindex

SCORES = {"basic": 60, "common": 50, "full": 10}
SCOPES = [
    {"vocab": vocab, "dictionary": dictionary, "proper": proper}
    for vocab, dictionary, proper in product(SCORES, (None, "one", "two"), (False, True))
]


@pytest.fixture(scope="module", params=[1, 2])
def world(request, tmp_path_factory):
    """An index of two overlapping lists, in which a word may be a name in either; and what they hold."""
    random, folder = Random(request.param), tmp_path_factory.mktemp("scopes")
    sizes = [(2, "abcd", 12), (3, "abcd", 36), (4, "abc", 30), (9, "ab", 40)]
    words = [w for n, letters, count in sizes for w in random.sample(twins.strings(n, letters), count)]
    scores = {word: random.choice([60, 60, 50, 10]) for word in words}
    lists = {name: {w: random.random() < 0.2 for w in words if random.random() < 0.7} for name in ("one", "two")}
    for name, entries in lists.items():
        (folder / name).write_text(
            "".join(f"{w.title() if named else w};{scores[w]}\n" for w, named in entries.items())
        )
    wordindex.build(
        [folder / name for name in lists], folder / "i.db", language=ROOT / "tests" / "toy.toml", capitals="proper"
    )
    return wordindex.Index(folder / "i.db"), lists, scores


@pytest.fixture(params=SCOPES, ids=lambda scope: "-".join(map(str, scope.values())))
def scoped(request, world):
    """The index, a scope, and the keys that should be in it."""
    (index, lists, scores), scope = world, request.param
    words = {
        word
        for name, entries in lists.items()
        for word, named in entries.items()
        if scope["dictionary"] in (None, name) and scope["proper"] >= named and scores[word] >= SCORES[scope["vocab"]]
    }
    return index, scope, words


def keys_of(matches):
    return sorted(match.key for match in matches)


def lowered(words):
    return tuple(word.lower() for word in words)


def test_racks(scoped):
    index, scope, words = scoped
    for tiles, pattern in [("abcdab", None), ("ab?", None), ("c??", None), ("ab?", "*c*"), ("aaaabbbb?", None)]:
        found = index.rack(tiles, pattern=pattern, **scope)
        assert {m.key: m[1:3] for m in found} == {w: p[:2] for w, p in twins.rack(words, tiles, pattern or "*").items()}


def test_boards_and_fills(scoped):
    index, scope, words = scoped
    plays = index.board("15/" * 14 + "15", "ab?", **scope)
    assert {play.word.lower() for play in plays} == set(twins.rack(words, "ab?"))
    found = index.fill(["a..", "#.."], all=True, **scope)
    assert sorted(each.rows for each in found) == sorted(twins.fills(words, ["a..", "#.."], "abcd"))


def test_patterns_and_conditions(scoped, world):
    index, scope, words = scoped
    for pattern in ("*", "a?[bc]", "1*1", "ab*"):
        assert keys_of(index.pattern(pattern, **scope)) == sorted(w for w in words if twins.fits(w, pattern))
    shared = sorted(w for w in words if twins.passes(w, 0, words, {"min_anagrams": 1}))
    assert keys_of(index.pattern("*", min_anagrams=1, **scope)) == shared
    others = {word for word, named in world[1]["two"].items() if scope["proper"] >= named}
    assert keys_of(index.pattern("*", not_in="two", **scope)) == sorted(words - others)


def test_cards(scoped, world):
    index, scope, words = scoped
    for word in sorted(world[1]["one"])[::5]:
        card = index.word(word, **scope)
        assert card.valid == (word in words)
        assert set(lowered(card.anagrams)) == {w for w in words if twins.is_step(word, w, ["anagram"])}
        assert set(lowered(card.neighbours)) == {w for w in words if twins.is_step(word, w, ["substitute"])}
        assert card.front_hooks == tuple(x for x in twins.LETTERS if x + word in words)
        assert card.back_hooks == tuple(x for x in twins.LETTERS if word + x in words)


def test_anagrams(scoped):
    index, scope, words = scoped
    for text, most in (("abc", 1), ("aabbccd", 3)):
        found = [tuple(sorted(lowered(each.words))) for each in index.anagrams(text, max_words=most, **scope)]
        assert sorted(found) == twins.anagrams(words, text, most)
        assert index.anagrams(text, max_words=most, **scope).count() == len(found)


@pytest.mark.parametrize("moves", [["substitute"], ["insert", "delete", "anagram"]])
def test_ladders(scoped, moves):
    index, scope, words = scoped
    ends = sorted(word for word in words if len(word) == 3)
    for start, end in zip(ends[:4], reversed(ends), strict=False):
        expected = twins.ladders(words, start, end, moves)
        assert {each.keys for each in index.ladders(start, end, moves=moves, **scope)} == expected
        for strategy in ("friendly", "depth-first"):
            ladder = index.ladder(start, end, moves=moves, strategy=strategy, **scope)
            assert set(ladder.keys) <= words if expected else ladder is None


def test_the_graph(scoped):
    index, scope, words = scoped
    words = {word for word in words if len(word) == 4}
    stats, aloof, farthest = twins.graph(words)
    assert list(index.graph_stats(length=4, **scope)) == [(4, *stats)]
    assert lowered(words_of(index.graph_aloof(length=4, **scope))) == tuple(aloof)
    assert [(each.keys[0], each.keys[-1], each.steps) for each in index.graph_longest(length=4, **scope)] == farthest


def test_squares_and_the_census(scoped):
    index, scope, words = scoped
    for height, width, double in [(3, 3, False), (2, 3, True)]:
        found = index.squares(size=f"{height}x{width}", double=double, **scope)
        assert sorted(square.keys for square in found) == twins.squares(words, height, width, double)
    assert next(index.census(size=2, **scope)).count == len({rows[0] for rows in twins.squares(words, 2, 2)})


def test_spirals(scoped):
    index, scope, words = scoped
    rows = ["a??", "?b?", "??a"]
    found = sorted((each.word.lower(), "".join(each.keys)) for each in index.spiral(rows, **scope))
    assert found == twins.spirals(words, rows)
