"""Games' records and their reviews, and the rules that files and options set."""

import pytest
from conftest import ROOT, on_terminal, run
from test_board import CAT, EMPTY

from wordindex import BadInput
from wordindex.games.board.analyser import analyser_for
from wordindex.games.board.requests import RulesRequest

GAMES = ROOT / "tests" / "samples" / "games"
WHOLE = """#player1 ann Ann
#player2 bob Bob
>ann: ACTRSEI 8G CAT +10 10
>ann: RSEI (challenge) +5 15
>bob: DGNOSEE 8G ...SO +7 7
>bob: DGNOSEE -- -7 0
>ann: EIRSXYZ J8 SIX +32 47
>ann: (DOG) +10 57
>bob: DOG (time) -10 -10
"""


def sample(name):
    return (GAMES / name).read_text()


def test_a_review_has_the_running_scores_adjustments_and_result(enable):
    review = enable.review(WHOLE)
    turns = list(review)
    assert [turn.scores for turn in turns] == [{"ann": 15, "bob": 0}, {"ann": 15, "bob": 0}, {"ann": 57, "bob": -10}]
    assert [each[:3] for turn in turns for each in turn.adjustments] == [
        ("ann", "challenge", 5),
        ("bob", "withdrawn", -7),
        ("ann", "other rack", 10),
        ("bob", "time", -10),
    ]
    assert [turn.note for turn in turns] == [None, "withdrawn", None]
    assert turns[-1].result == review.notes[0] == "ann won, 57 to -10."
    assert review.notes[1].startswith(f"ann missed {turns[0].missed + turns[2].missed} points in all")


@pytest.mark.parametrize(
    ("right", "wrong", "note"),
    [
        ("+5 15", "+5 16", "After (challenge), ann's total should be 15."),
        ("-- -7 0", "-- -6 1", "takes away 7, not 6"),
        ("(DOG) +10 57", "(DOG) +12 59", "The rack DGO counts +10, not +12."),
        ("...SO +7 7", "...SO +9 9", "It scores 7."),
    ],
)
def test_a_review_checks_every_score_and_total(enable, right, wrong, note):
    assert any(note in (turn.note or "") for turn in enable.review(WHOLE.replace(right, wrong)))


def test_a_review_on_a_terminal_shows_adjustments_and_the_result(enable, tmp_path):
    (tmp_path / "a.gcg").write_text(WHOLE)
    shown = on_terminal("review", tmp_path / "a.gcg", "--db", enable.path)
    assert all(text in shown for text in ("(challenge)", "(time)", "ann won", "bob missed"))


def test_a_review_simulates_on_request(enable):
    turn = next(enable.review(WHOLE, simulate=True, iterations=50, candidates=2, turn=1))
    assert turn.method == "simulation" and turn.best.score > 70 and turn.missed_win > 10  # she had a bingo


def test_a_review_solves_the_endgame(index_of, tmp_path):
    rules = 'letters = "a b c"\nrack_size = 2\nbonus = 0\nblanks = 0\n[tiles]\na = [1, 3]\nb = [3, 2]\nc = [5, 1]'
    (tmp_path / "six.toml").write_text(rules)
    (tmp_path / "plain").write_text("+....\n.....")
    index = index_of("ab aba abab", language=tmp_path / "six.toml")
    game = ">a: AB 1A AB +4 4\n>b: C - +0 0\n>a: AB 1A ..AB +8 12\n>a: (AC) +12 24"
    first, partial, last = index.review(game, layout=tmp_path / "plain")
    # With A and C, b can reply to ABA by AB down, from its last A; but cannot go out. The record lacks b's A.
    assert (first.method, partial.method, last.method) == ("score", None, "endgame")
    assert last.missed == last.best.equity - (8 + 12)


def test_the_records_that_were_misread(enable, index_of):
    def notes(name, index=enable):
        return [turn.note for turn in index.review(sample(name))]

    assert len(notes("crosswords-after-total.gcg")) == len(notes("note.gcg")) == 2
    assert notes("wrong-total.gcg") == ["The total should be 10.", "TX is not in the dictionary. It scores 36."]
    assert notes("super.gcg") == notes("es.gcg", index_of("raro", language="es-tiles")) == [None]
    assert enable.board(sample("start.gcg")) == enable.board(EMPTY, "actrsei")
    assert enable.board(sample("incomplete.gcg")) == enable.board(CAT, "dogseen")
    assert run("board", GAMES / "start.gcg", db=enable.path).returncode == 0
    with pytest.raises(BadInput, match="no rack"):
        enable.board(sample("stale.gcg"), turn=4)
    with pytest.raises(BadInput, match="Line 1 of the game"):
        notes("spaces.gcg")


@pytest.mark.parametrize(
    "changed",
    [
        lambda text: text,
        lambda text: text.replace(",", "\t"),
        lambda text: text.replace(",", ";").replace("\n", "\r\n"),
        lambda text: "\n".join(line[:14] for line in text.splitlines()[:8]),
        lambda text: "TW" + text,
        lambda text: (
            f",{','.join('ABCDEFGHIJKLMNO')}\n"
            + "".join(f"{n},{line}\n" for n, line in enumerate(text.splitlines(), 1))
        ),
    ],
)
def test_a_board_as_a_spreadsheet_saves_it(enable, changed):
    assert enable.board(changed(sample("board.csv")), "s") == enable.board(CAT.replace("6CAT6", "5HORSE5"), "s")


def test_opcodes_that_change_the_rules_are_obeyed(enable):
    def best(ending, **options):
        return enable.board(f"{EMPTY} AEINRST/ 0/0 0 {ending}", **options)[0].score

    assert [best(""), best("bb 35;"), best("lex NWL23; ld english; var classic; bdn CrosswordGame;")] == [66, 51, 66]
    assert "exchange" not in {play.square for play in enable.board(f"{CAT} QUV/ 0/0 0 etl 90;", sort="equity")}
    assert enable.check_play(f"{CAT} S/QU 10/20 1 bb 35;", "8G CATS").position.endswith(" /QU 16/20 0 bb 35;")


@pytest.mark.parametrize(
    ("ending", "options", "said"),
    [
        ("var wordsmog;", {}, "only the classic game"),
        ("ld german;", {}, 'language="de"'),
        ("ld klingon;", {}, "alphabet's file"),
        ("bdn Gmo;", {}, "no board that is known"),
        ("bdn SuperCrosswordGame;", {}, "the board has 21"),
        ("bb many;", {}, "whole number"),
        ("bb 50;", {"rules": "friends"}, "Drop one or the other"),
        ("zz 1;", {}, "no CGP opcode"),
    ],
)
def test_opcodes_that_cannot_be_obeyed_are_refused(enable, ending, options, said):
    with pytest.raises(BadInput, match=said):
        enable.board(f"{CAT} S/ 0/0 0 {ending}", **options)


@pytest.mark.parametrize(
    ("rules", "side", "tiles", "play", "score"),
    [
        ("standard", 15, 100, "8B QUICKLY", (10 + 1 + 2 * 1 + 3 + 5 + 1 + 4) * 2 + 50),
        ("super", 21, 200, "11E QUICKLY", (10 + 1 + 2 * 1 + 3 + 5 + 1 + 4) * 2 + 50),
        ("friends", 15, 104, "8B QUICKLY", (10 + 2 + 1 + 4 + 5 + 2 + 3) * 2 + 35),
        ("wordfeud", 15, 104, "8B QUICKLY", (10 + 2 + 1 + 4 + 5 + 1 + 4) * 2 + 40),
    ],
)
def test_each_game_has_its_board_tiles_and_bonus(enable, rules, side, tiles, play, score):
    empty = "/".join([str(side)] * side)
    assert enable.check_play(empty, play, rules=rules)[:2] == (True, score)
    assert (*play.split(), score) in [(p.square, p.word, p.score) for p in enable.board(empty, "quickly", rules=rules)]
    assert analyser_for(enable.lexicon(), RulesRequest({"rules": rules}), "").tiles.bag.total() == tiles


def test_another_games_tiles_need_an_english_index(index_of):
    with pytest.raises(BadInput, match="has English tiles"):
        index_of("chat", language="fr").board(EMPTY, "chat", rules="wordfeud")
