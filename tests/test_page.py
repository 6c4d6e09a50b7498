"""The web page, in real Chromium."""

import re

import pytest
from conftest import serving
from playwright.sync_api import expect

VIEWS = ["ladder", "worksheet", "play", "rack", "pattern", "anagram", "square", "spiral"]


def test_solving_a_ladder_and_sharing_it(page):
    page.goto("/")
    page.get_by_label("From").fill("cold")
    page.get_by_label("To", exact=True).fill("warm")
    expect(page.get_by_role("status")).to_contain_text("cold → cord → word → ward → warm")
    expect(page.get_by_alt_text("All 7 shortest ladders")).not_to_have_js_property("naturalWidth", 0)
    page.get_by_text("Options").click()
    page.get_by_label("Avoid").fill("cord")
    expect(page.get_by_role("status")).to_contain_text("wold")
    page.goto(page.url)
    expect(page.get_by_alt_text("All 3 shortest ladders")).to_be_visible()
    page.get_by_label("From").fill("cxld")
    expect(page.get_by_role("status")).to_contain_text("Did you mean cold")


def test_playing_todays_puzzle_by_keyboard(page, builtin):
    page.clock.set_fixed_time("2030-01-02T12:00:00")
    page.goto("/?view=play")
    puzzle, status = next(builtin.puzzles(date="2030-01-02")), page.get_by_role("status")
    expect(status).to_have_text(f"Turn {puzzle.start} into {puzzle.end}.")
    page.get_by_role("button", name="Hint").press("Enter")
    expect(status).to_contain_text(f"{puzzle.steps} steps away")

    def enter(word, says):
        page.get_by_label("Next word").fill(word)
        page.keyboard.press("Enter")
        expect(status).to_contain_text(says)

    enter("zzzz", "a step changes one")
    enter(puzzle.solution[1], "1 step so far")
    page.get_by_role("button", name="Undo").click()
    expect(status).to_contain_text("0 steps")
    for steps, word in enumerate(puzzle.solution[1:], 1):
        enter(word, f"{steps} step")
    expect(page.get_by_label("3 of 3 stars")).to_be_visible()
    page.get_by_role("button", name="Random puzzle").click()
    expect(page.get_by_role("heading", name="A random puzzle")).to_be_visible()
    page.get_by_role("button", name="Give up").click()
    expect(status).to_contain_text("One way is")


def test_a_rack_marks_blanks_and_opens_cards(page):
    page.goto("/")
    page.get_by_role("link", name="Rack").click()
    page.keyboard.type("piza?")
    pizza = page.get_by_role("button", name="pizza, with a blank for z 15 points")
    expect(pizza.locator(".blank")).to_have_text("Z")
    expect(page.get_by_role("heading", level=2).first).to_have_text("5 letters")
    pizza.click()
    expect(page.get_by_role("dialog")).to_contain_text("Italian")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_patterns_page_and_anagrams_find_phrases(page):
    page.goto("/?view=pattern&pattern=s???")
    expect(page.get_by_role("status")).to_contain_text("The first 300 words")
    page.get_by_role("button", name="Show more").click()
    expect(page.get_by_role("button", name="swim")).to_be_visible()
    page.goto("/?view=anagram")
    page.get_by_label("Letters").fill("dormitory")
    expect(page.get_by_role("listitem").first).to_have_text("dirtyroom")
    page.get_by_text("WordNet: ").click()
    expect(page.get_by_text("Princeton University. The definitions")).to_be_visible()


def test_grids_fill_as_one_types(page):
    page.goto("/?view=square")
    page.get_by_label("Row 1, column 1").click()
    page.keyboard.type("heartember")
    expect(page.get_by_label("heart, ember, abuse, resin, trend")).to_be_visible()
    page.goto("/?view=spiral")
    page.get_by_label("Row 1, column 1").click()
    page.keyboard.type("e uo ci a")
    expect(page.get_by_label("edu, onc, ita").locator("polyline")).to_have_attribute(
        "points", re.compile(r"^0.5,0.5 1.5,0.5 .* 1.5,1.5$")
    )


def test_a_definition_is_only_text(page, index_of):
    script = "<script>document.title = 'run'</script><img src=x onerror=alert(1)>"
    with serving(index_of([f"cat\t{script}", "dog\ta pet"]).path) as address:
        page.goto(f"{address}/?view=pattern&pattern=cat")
        page.get_by_role("button", name="cat").click()
        expect(page.get_by_role("dialog")).to_contain_text(script)


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_fits_a_phone_and_labels_its_fields(page, view):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(
        f"/?view={view}&start=black&end=white&letters=strainer&pattern=*gry&text=dormitory",
        wait_until="networkidle",
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    fields = "[...document.querySelectorAll('input:not([type=hidden]), select')]"
    unlabelled = f"{fields}.filter(field => !field.labels.length && !field.ariaLabel).length"
    assert page.evaluate(unlabelled) == 0
