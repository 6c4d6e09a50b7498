"""The views of today's puzzles, and the ways to them."""

from browsing import PHONE, results
from playwright.sync_api import expect


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_phone_finds_every_view_by_its_purpose(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Solve", "Play", "Make"])
    page.get_by_role("link", name="Boggle").click()
    expect(page.get_by_role("link", name="Crossword")).to_be_hidden()
    click(page, "Make")
    page.get_by_role("link", name="Square").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Word square")
    assert page.locator("header").bounding_box()["height"] < 100
    page.go_back()
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("What have you come to do?")


def test_a_wordle_is_coloured_by_tapping_and_gives_a_hint_first(page, builtin):
    page.goto("/?view=wordle")
    page.get_by_label("Your guess").fill("CRANE")
    page.keyboard.press("Enter")
    for name in ("2, grey", "5, grey", "5, yellow"):
        click(page, f"crane, letter {name}")
    left = builtin.wordle("crane=bybbg", remaining=True)
    expect(page.locator(".hints")).to_contain_text(f"{len(left)} words could be the answer.")
    expect(results(page)).to_be_empty()
    click(page, "Show the answers")
    expect(results(page)).to_contain_text("horse")
    page.reload()
    results(page).get_by_role("button", name="horse").click()
    click(page, "horse, letter 5, green")
    expect(page.get_by_role("status")).to_contain_text("crane=bybbg contradicts horse=bbybb")


def test_a_bee_gives_its_grid_of_hints_and_hides_the_next_days_answers(page):
    page.goto("/?view=bee")
    page.get_by_label("Centre").press_sequentially("e")
    page.keyboard.type("aclnow")
    click(page, "Another hint")
    click(page, "Another hint")
    expect(page.get_by_role("table")).to_be_visible()
    expect(page.get_by_text("allowance")).to_have_count(0)
    click(page, "Show the answers")
    expect(results(page).get_by_role("button").first).to_have_text("allowance 16")
    page.get_by_label("The other six").fill("aclnot")
    expect(page.get_by_role("button", name="Show the answers")).to_be_visible()
    expect(results(page)).to_be_empty()


def test_a_box_is_solved_in_two_words(page):
    page.goto("/?view=boxed&sides=rme+wcl+tgk+api")
    expect(page.locator(".hints")).to_contain_text("It can be done in 2 words")
    click(page, "Show the answers")
    expect(results(page).get_by_role("listitem").filter(has_text="cakewalk")).to_have_text("pragmatic→ cakewalk")


def test_a_boggle_word_shows_its_path(page):
    page.goto("/?view=boggle&rows=qi%23+zt%23&shown=true")
    results(page).get_by_role("listitem").get_by_role("button", name="quiz 1").click()
    expect(page.get_by_label("quiz: row 1 column 1, row 1 column 2, row 2 column 1")).to_contain_text("QU")


def test_what_is_pasted_is_read_as_it_was_meant(page):
    page.goto("/?view=wordle")
    for text in ("crane=bybbg", "worse 🟩🟩🟩🟩🟩"):
        page.get_by_label("Your guess").fill(text)
        page.keyboard.press("Enter")
    expect(page.locator(".hints")).to_contain_text("Solved in 2.")
    expect(page.get_by_label("crane, letter 2, yellow")).to_be_visible()
    page.get_by_role("link", name="Spelling Bee").click()
    page.keyboard.insert_text("aclEnow")
    expect(page.get_by_label("The other six")).to_have_value("aclnow")


def test_on_a_phone_the_answers_come_into_view(page):
    page.set_viewport_size({"width": 375, "height": 553})
    page.goto("/?view=boxed&sides=rme+wcl+tgk+api")
    click(page, "Show the answers")
    expect(results(page).get_by_role("listitem").first).to_be_in_viewport()
