"""The web page, in real Chromium."""

from xml.etree import ElementTree

import pytest
from browsing import PHONE, results
from conftest import serving
from playwright.sync_api import expect

VIEWS = ["wordle", "bee", "boxed", "boggle", "ladder", "pattern", "anagram", "hidden", "equation", "spiral"]
VIEWS += ["play", "rack", "board", "worksheet", "crossword", "square"]


def test_solving_a_ladder_and_sharing_it(page):
    page.goto("/")
    page.get_by_role("link", name="Ladder").click()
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


def test_a_rack_marks_blanks_and_opens_cards(page):
    page.goto("/")
    page.get_by_role("link", name="Rack").click()
    page.keyboard.type("piza?")
    pizza = page.get_by_role("button", name="pizza, with a blank for z 15 points")
    expect(pizza.locator(".blank")).to_have_text("Z")
    pizza.click()
    expect(page.get_by_role("dialog")).to_contain_text("Italian")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_rack_plays_through_the_board_and_draws_each_kind_of_letter(page):
    page.goto("/?view=rack&letters=RETAINS&pattern=G")
    expect(results(page).get_by_role("button", name="angriest").locator(".board")).to_have_text("G")
    page.goto("/?view=rack&letters=CAT?&pattern=*S")
    casts = results(page).get_by_role("button", name="casts")
    expect(casts.locator(".tile")).to_have_class(["tile", "tile", "tile blank", "tile", "tile board"])


def test_a_rack_keeps_the_order_asked_for(page):
    page.goto("/?view=rack&letters=QUIZARE")
    expect(results(page).get_by_role("button").first).to_have_accessible_name("quiz 22 points")
    page.goto("/?view=rack&letters=retain?")
    expect(results(page).get_by_role("button").first).to_contain_text("+50")
    page.goto("/?view=rack&letters=piza?&sort=length")
    expect(page.get_by_role("heading", level=2).first).to_have_text("5 letters")


@pytest.mark.parametrize("query", ["view=pattern&pattern=s???", "view=rack&letters=cat??"])
def test_a_long_list_has_its_true_total_and_grows_below_to_its_end(page, builtin, query):
    total = len(builtin.pattern("s???") if "pattern" in query else builtin.rack("cat??"))
    page.goto(f"/?{query}")
    expect(page.get_by_role("status")).to_contain_text(f"{total:,} words")
    items = results(page).get_by_role("listitem")
    first = items.all_text_contents()
    for count in range(300, total, 300):
        page.get_by_role("button", name="Show more").press("Enter")
        expect(items.nth(count).get_by_role("button")).to_be_focused()
    page.reload()
    expect(items).to_have_count(total)
    assert items.all_text_contents()[:300] == first


def test_a_pattern_takes_a_meaning_and_word_lengths(page):
    page.goto("/?view=pattern&pattern=c???a?")
    page.get_by_label("Meaning").fill("breakfast grain")
    expect(results(page).get_by_role("button").first).to_have_accessible_name("cereal")
    page.goto("/?view=pattern&pattern=c--&means=feline+(3)")
    expect(results(page).get_by_role("button").first).to_have_accessible_name("cat")
    expect(results(page).get_by_text("Fits only the letters").first).to_be_visible()
    page.goto("/?view=pattern&pattern=r?dt?p?")
    page.get_by_label("Word lengths").fill("3,4")
    expect(results(page).get_by_role("button")).to_have_accessible_name("red tape")


def test_a_card_has_the_views_scope_and_back_closes_it(page):
    page.goto("/?view=pattern&pattern=LONDON")
    page.get_by_role("button", name="Allow names").click()
    results(page).get_by_role("button", name="London").click()
    card = page.get_by_role("dialog")
    expect(card).to_contain_text("England")
    expect(card).not_to_contain_text("Not valid")
    page.go_back()
    expect(card).to_be_hidden()
    expect(results(page).get_by_role("button", name="London")).to_be_visible()


def test_a_name_gives_its_best_phrases_and_a_word_can_be_kept(page):
    page.goto("/?view=anagram")
    page.get_by_label("Letters", exact=True).fill("dormitory")
    expect(results(page).get_by_role("listitem").first).to_have_text("dirty room")
    page.get_by_label("Letters", exact=True).fill("Clint Eastwood")
    results(page).get_by_role("button", name="action", exact=True).first.click()
    expect(page.get_by_label("Let go of action")).to_be_visible()
    expect(results(page).get_by_role("listitem").filter(has_not_text="action")).to_have_count(0)
    expect(results(page).get_by_role("listitem").first).to_contain_text("west")
    page.goto("/?view=anagram&text=William+Shakespeare&max_words=1")
    page.get_by_role("button", name="Allow more words").click()
    expect(results(page).get_by_role("listitem")).to_have_count(100)


def test_the_credits_are_shown(page):
    page.goto("/")
    page.get_by_text("WordNet: ").click()
    expect(page.get_by_text("Princeton University. The definitions")).to_be_visible()


@pytest.mark.parametrize("strategy", ["", "friendly"])
def test_the_graph_picks_out_the_listed_ladder_in_view(page, strategy):
    page.set_viewport_size(PHONE)
    page.goto(f"/?start=black&end=white&strategy={strategy}")
    picture = page.locator(".picture img")
    expect(picture).to_be_visible()
    listed = [tiles.get_attribute("aria-label") for tiles in page.locator(".rungs .tiles").all()]
    drawn = ElementTree.fromstring(page.request.get(picture.get_attribute("src")).text())
    picked = sorted((float(t.get("y")), float(t.get("x")), t.text) for t in drawn if t.get("fill") == "#ffffff")
    assert [word for *_, word in picked] == listed
    assert all(0 < picture.bounding_box()["x"] + x < PHONE["width"] for _, x, _ in picked)


def test_a_long_word_keeps_to_one_line_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/?start=singing&end=sinking")
    expect(page.locator(".rungs .tile")).to_have_count(14)
    boxes = [tile.bounding_box() for tile in page.locator(".rungs .tile").all()]
    assert len({box["y"] for box in boxes}) == 2 and all(box["x"] + box["width"] < PHONE["width"] for box in boxes)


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


@pytest.mark.parametrize(
    ("ends", "why"),
    [
        ("start=envy&end=love", "no word is one move from it"),
        ("start=dog&end=elephant", "differ in length"),
        ("start=monday&end=friday", "proper noun"),
        ("start=rhythm&end=market", "no word is one move from it"),
    ],
)
def test_an_impossible_ladder_says_why_and_what_to_try(page, ends, why):
    page.goto(f"/?{ends}")
    advice = page.locator(".status button, .advice button").first
    expect(advice).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text(why)
    advice.click()
    expect(page.locator(".rungs")).to_be_visible()


@pytest.mark.parametrize("key", ["Enter", "Tab"])
def test_back_returns_to_the_ladder_before(page, key):
    page.goto("/?view=ladder")
    for start, end in (("cold", "warm"), ("head", "tail")):
        page.get_by_label("From").fill(start)
        page.wait_for_timeout(300)  # for the half-typed ladder to be solved
        page.get_by_label("To", exact=True).fill(end)
        page.keyboard.press(key)
        expect(page.get_by_role("status")).to_contain_text(f"→ {end}.")
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("cold → cord → word → ward → warm.")


def test_use_it_anyway_applies_once(page):
    page.goto("/?start=cxld&end=warm")
    page.get_by_role("button", name="Use it anyway").click()
    expect(page.get_by_role("status")).to_contain_text("cxld →")
    page.reload()
    page.get_by_label("To", exact=True).fill("wxrm")
    page.get_by_label("From").fill("cold")
    expect(page.get_by_role("status")).to_contain_text("'wxrm' is not in the dictionary")


def test_board_letters_may_be_spaced_out(page):
    page.goto("/?view=rack&letters=rat&pattern=i+n+g")
    expect(results(page).get_by_role("button", name="rating").first).to_be_visible()


def test_a_long_answer_can_be_read_on_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto("/?view=pattern&pattern=congratulations&card=congratulations")
    expect(page.locator(".tile")).to_have_count(30)
    sizes = page.locator(".tile").evaluate_all(
        "tiles => tiles.map(tile => parseFloat(getComputedStyle(tile).fontSize))"
    )
    assert min(sizes) >= 13 and page.evaluate("document.documentElement.scrollWidth") <= 375
