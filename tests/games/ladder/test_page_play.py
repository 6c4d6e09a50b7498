"""The Play view."""

import pytest
from browsing import PHONE, break_route, hold_route
from playwright.sync_api import expect

DAY, NEXT_DAY = "2030-01-02", "2030-01-03"


class Player:
    def __init__(self, page, index):
        self.page, self.index = page, index
        self.status, self.entry = page.locator(".controls .status"), page.get_by_label("Next word")
        self.rungs = page.locator(".rungs [role=img]")

    def begin(self, day, address="/?view=play"):
        self.page.clock.set_fixed_time(f"{day}T12:00:00")
        self.page.goto(address)
        self.solution = next(self.index.puzzles(date=day)).solution
        expect(self.status).to_have_text(f"Turn {self.solution[0]} into {self.solution[-1]}.")

    def enter(self, word, says=None):
        self.entry.fill(word)
        self.entry.press("Enter")
        if says:
            expect(self.status).to_contain_text(says)

    def climb(self, first=1, last=None):
        for steps, word in list(enumerate(self.solution))[first:last]:
            self.enter(word, f"{steps} step")

    def click(self, name, says=None):
        self.page.get_by_role("button", name=name, exact=True).click()
        if says:
            expect(self.status).to_contain_text(says)


@pytest.fixture
def player(page, builtin):
    player = Player(page, builtin)
    player.begin(DAY)
    return player


def test_a_game_survives_a_reload_and_a_won_one_stays_won(page, player):
    player.climb(1, 3)
    player.click("Hint", "Change letter")
    hint = player.status.text_content()
    player.entry.fill("ab")
    page.reload()
    expect(player.status).to_have_text(hint)
    expect(player.entry).to_have_value("ab")
    player.click("Undo", "1 step so far")
    player.enter(player.solution[2], hint)
    player.climb(3)
    page.reload()
    expect(page.get_by_label("2 of 3 stars")).to_be_visible()
    expect(page.get_by_text("1 hint used")).to_be_visible()


def test_a_bookmark_opens_the_new_day_and_wins_make_a_streak_to_share(page, player):
    player.climb()
    player.begin(NEXT_DAY, page.url)
    player.begin(NEXT_DAY, f"/?view=play&seed={DAY}")
    expect(page.get_by_role("heading", name="Today's puzzle")).to_be_visible()
    expect(page.get_by_text("Streak: 1 day.")).to_be_visible()
    player.climb()
    expect(page.get_by_text("Streak: 2 days. Solved: 2 of 2.")).to_be_visible()
    player.click("Share my result")
    shared = page.locator(".share").inner_text()
    assert NEXT_DAY in shared and "★★★" in shared and shared.count("🟩") == len(player.solution) - 1
    assert not set(player.solution[1:-1]) & set(shared.split())
    player.begin("2030-01-05")
    expect(page.get_by_text("Streak: 0 days.")).to_be_visible()


@pytest.mark.parametrize("typed", ["sail mail", ","])
def test_a_rung_is_one_word(player, typed):
    player.enter(typed, "one word at a time")
    expect(player.rungs).to_have_count(2)


def test_only_a_hint_that_told_something_new_is_counted(page, player):
    mend = break_route(page, "hint")
    player.click("Hint", "did not answer")
    mend()
    for says in ("steps away", ": ", "Try ", "Try "):
        player.click("Hint", says)
    player.climb()
    expect(page.get_by_text("3 hints used")).to_be_visible()
    expect(page.get_by_label("1 of 3 stars")).to_be_visible()


def test_a_late_hint_is_dropped(page, player):
    release = hold_route(page, "hint")
    player.click("Hint")
    player.climb(1, 2)
    release()
    assert player.status.text_content() == "1 step so far."


def test_a_failure_costs_no_word(page, player):
    mend = break_route(page, "check")
    player.enter(player.solution[1], "did not answer")
    expect(player.entry).to_have_value(player.solution[1])
    mend()
    player.click("Try again", "1 step so far")
    expect(player.entry).to_have_value("")


def test_letters_typed_while_a_move_is_checked_are_kept(page, player):
    release = hold_route(page, "check")
    player.enter(player.solution[1])
    page.keyboard.type("ab")
    release()
    expect(player.status).to_have_text("1 step so far.")
    expect(player.entry).to_have_value("ab")


def test_giving_up_asks_first(page, player):
    player.click("Random puzzle")
    expect(page.get_by_role("heading", name="A random puzzle")).to_be_visible()
    player.click("Give up")
    player.click("Keep playing", "Turn ")
    player.click("Give up")
    player.click("Yes, give up", "One way is")
    page.reload()
    expect(player.status).to_contain_text("One way is")


def test_a_phone_shows_the_hint_and_the_reason_for_a_wrong_move(page, player):
    page.set_viewport_size(PHONE)
    player.click("Hint", "Change letter")
    expect(player.status).to_be_in_viewport(ratio=1)
    player.enter("z" * len(player.solution[0]), "a step changes one")
    expect(player.status).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("hears_of_it", [True, False])
def test_an_older_tab_does_not_erase_a_win(browser, address, builtin, hears_of_it):
    with browser.new_context(base_url=address) as context:
        older, newer = (Player(context.new_page(), builtin) for _ in range(2))
        if not hears_of_it:
            older.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
        older.begin(DAY)
        newer.begin(DAY)
        newer.climb()
        if not hears_of_it:
            older.entry.press("x")
        newer.page.reload()
        for player in (older, newer):
            expect(player.status).to_contain_text("Solved in")
            expect(player.page.get_by_text("Streak: 1 day.")).to_be_visible()


def test_after_midnight_the_new_puzzle_is_offered_and_the_old_can_be_finished(page, player):
    player.climb()
    player.begin(NEXT_DAY)
    player.climb(last=2)
    page.clock.set_fixed_time("2030-01-04T00:01:00")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("heading", name="Yesterday's puzzle")).to_be_visible()
    page.reload()
    expect(player.status).to_have_text("1 step so far.")
    expect(page.get_by_text("Streak: 1 day.")).to_be_visible()
    player.click("Play today's puzzle", "Turn ")
    page.reload()
    player.click("Finish yesterday's puzzle", "1 step so far.")
    player.climb(first=2)
    expect(page.get_by_text("Streak: 2 days.")).to_be_visible()


def test_a_shared_result_opens_its_own_days_puzzle(page, player):
    player.climb()
    player.click("Share my result")
    link = page.locator(".share").inner_text().split()[-1]
    page.evaluate("localStorage.clear()")
    page.clock.set_fixed_time(f"{NEXT_DAY}T12:00:00")
    page.goto(link)
    expect(player.status).to_have_text(f"Turn {player.solution[0]} into {player.solution[-1]}.")


def test_the_goal_is_in_view_on_a_small_phone(page, builtin):
    page.set_viewport_size({"width": 375, "height": 553})
    player = Player(page, builtin)
    player.begin(DAY)
    for step in range(1, len(player.solution)):
        for rung in (player.rungs.nth(step - 1), page.get_by_label("the goal")):
            expect(rung).to_be_in_viewport(ratio=1)
            rung.click(trial=True, timeout=2000)  # nothing covers it
        player.climb(step, step + 1)
