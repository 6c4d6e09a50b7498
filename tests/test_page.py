"""The web page and the printed worksheet, in real Chromium."""

import re
import shutil

import pytest
from conftest import serving
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
VIEWS = ["ladder", "worksheet", "play", "rack", "pattern", "anagram", "square", "spiral"]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        pytest.skip("the page's tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="module")
def address(browser, builtin):
    with serving(builtin.path) as address:
        yield address


@pytest.fixture
def page(browser, address):
    """A page that fails its test if a script throws, or if it asks for anything from another machine."""
    page, faults = browser.new_page(base_url=address), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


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


def test_making_a_worksheet_rung_by_rung(page):
    page.goto("/?view=worksheet")
    page.get_by_label("First word").fill("cat")
    page.get_by_label("Last word").fill("dog")
    page.get_by_label("Rung 2", exact=True).fill("cup")
    expect(page.get_by_label("Rung 2", exact=True)).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("alert")).to_contain_text("changes 2 letters")
    page.get_by_label("Pick a word for rung 2").click()
    page.get_by_role("button", name="cot 2 to go").click()
    page.get_by_label("Pick a word for rung 3").click()
    page.get_by_role("button", name="dot 1 to go").click()
    preview = page.frame_locator("iframe")
    page.get_by_label("Clue for rung 2").fill("<i>baby's</i> bed")
    expect(preview.get_by_text("<i>baby's</i> bed")).to_be_visible()
    box = preview.get_by_role("switch", name="rung 2, letter 2")
    box.click()
    expect(box).to_have_text("O")
    page.goto(page.url)
    expect(box).to_have_attribute("aria-checked", "true")
    page.evaluate("document.querySelector('iframe').contentWindow.print = () => (document.title = 'printed')")
    page.get_by_role("button", name="Print with answer key").click()
    expect(page).to_have_title("printed")


def test_generating_a_worksheet_or_loading_a_classic(page):
    page.goto("/?view=worksheet")
    page.get_by_role("combobox", name="Letters", exact=True).select_option("5")
    page.get_by_role("button", name="Generate").click()
    expect(page.get_by_label("First word")).to_have_value(re.compile("^[a-z]{5}$"))
    page.get_by_label("Lewis Carroll").select_option(
        page.locator("option", has_text="head to tail").get_attribute("value")
    )
    expect(page.frame_locator("iframe").get_by_role("heading", name="head to tail").first).to_be_visible()


def test_playing_todays_puzzle_by_keyboard(page, builtin):
    page.clock.set_fixed_time("2030-01-02T12:00:00")
    page.goto("/?view=play")
    puzzle, status = next(builtin.puzzles(seed="2030-01-02")), page.get_by_role("status")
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


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_prints_on_one_page_with_the_key_on_another(page, builtin, paper):
    page.set_content(builtin.worksheet(builtin.puzzles(number=4, steps=5, seed=1)))
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, prefer_css_page_size=False))) == 2
