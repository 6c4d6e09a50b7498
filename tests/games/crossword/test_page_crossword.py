"""The Crossword view."""

import io
import json
import re
from urllib.parse import parse_qs, urlsplit

import puz
import pypdf
import pytest
import twins
from browsing import PHONE, break_route
from conftest import ROOT
from playwright.sync_api import expect

SAMPLES = ROOT / "tests" / "samples" / "crosswords"


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}", exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def letters(page):
    return page.locator(".crossword-squares input").evaluate_all("all => all.map(box => box.placeholder).join('')")


def test_every_starting_grid_fills(page):
    page.goto("/?view=crossword")
    expect(page.get_by_role("button", name="Mini, 5×5")).to_be_visible()
    names = page.get_by_role("button", name=re.compile(r"\d×\d")).all_inner_texts()
    for name in names:
        press(page, name)
        press(page, "Fill")
        expect(page.get_by_text("Filled.")).to_be_in_viewport()
        rows = parse_qs(urlsplit(page.url).query)["fill"][0].split("/")
        assert min(map(len, twins.entries_in(rows))) == 3 or name.startswith(("Mini", "British"))
        expect(page.get_by_label(re.compile(f"^1A {twins.entries_in(rows)[0]}$"))).to_be_visible()
        assert len(pypdf.PdfReader(io.BytesIO(page.pdf())).pages) == 2


def test_a_block_is_typed_in_a_row_and_undone_by_the_keyboard(page):
    page.goto("/?view=crossword&grid=......./......./.......")
    cell(page, 1, 1).click()
    page.keyboard.type("cat#dog")
    assert "grid=CAT%23DOG%2F.......%2F...%23..." in page.url
    for _ in range(2):
        page.keyboard.press("Control+z")
    assert "grid=CAT....%2F.......%2F......." in page.url


def test_a_change_disturbs_only_its_own_corner(page):
    page.goto("/?view=crossword&grid=...%23.../...%23.../...%23...")
    press(page, "Fill")
    expect(page.get_by_text("Filled.")).to_be_visible()
    far = [cell(page, 2, column).get_attribute("placeholder") for column in (5, 6, 7)]
    cell(page, 1, 1).click()
    page.keyboard.type("z")
    expect(cell(page, 1, 2)).to_have_attribute("placeholder", "")
    press(page, "Fill")
    expect(page.get_by_text("Filled.")).to_be_visible()
    assert [cell(page, 2, column).get_attribute("placeholder") for column in (5, 6, 7)] == far
    (avoiding := page.get_by_role("button", name="Avoid").first).wait_for()
    word = avoiding.inner_text().split()[0]
    avoiding.click()
    expect(page.get_by_role("textbox", name="Avoid")).to_have_value(word)
    expect(page.get_by_text("Filled.")).to_be_visible()
    expect(page.get_by_label(re.compile(f"^\\d+[AD] {word.upper()}$"))).to_have_count(0)


def test_blocks_are_placed_in_pairs_unless_told_otherwise(page):
    page.goto("/?view=crossword&grid=..../..../....")
    page.get_by_label("Place blocks").check()
    cell(page, 1, 1).click()
    expect(cell(page, 3, 4)).to_have_accessible_description("Block")
    page.get_by_label("No symmetry").check()
    cell(page, 3, 4).click()
    expect(page.locator(".crossword-squares .block")).to_have_count(1)
    press(page, "Undo")
    expect(page.locator(".crossword-squares .block")).to_have_count(2)


def test_typing_choosing_filling_and_refilling_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/?view=crossword")
    cell(page, 2, 1).click()
    page.keyboard.type("sha")
    press(page, "share")
    expect(cell(page, 2, 5)).to_have_value("E")
    press(page, "Fill")
    expect(page.get_by_text("Filled.")).to_be_in_viewport()
    first = letters(page)
    assert len(first) == 23 and first[4:9] == "SHARE"
    press(page, "Refill")
    expect(page.get_by_text("Filled.")).to_be_visible()
    page.wait_for_function("old => !location.search.includes(old)", arg=f"fill=%23{first[:4]}%2FSHARE%2F{first[9:14]}")
    press(page, "Undo")
    page.reload()
    expect(cell(page, 2, 5)).to_have_value("E")
    assert letters(page) == first


def test_an_impossible_grid_names_its_slot_in_plain_words(page):
    page.goto("/?view=crossword&grid=qx./.../...")
    press(page, "Fill")
    expect(page.locator(".status.bad:visible")).to_contain_text("1A")
    assert "--" not in page.locator("main").inner_text()


def test_clues_are_edited_kept_printed_and_downloaded(page):
    page.goto("/?view=crossword&grid=cat/a%23o/bow")
    page.get_by_label("1A CAT").fill("<i>Tom</i>, for one")
    page.get_by_label("Title").fill("Pets")
    page.reload()
    expect(page.get_by_label("1A CAT")).to_have_value("<i>Tom</i>, for one")
    puzzle, key = (each.extract_text() for each in pypdf.PdfReader(io.BytesIO(page.pdf())).pages)
    assert "Pets" in puzzle and "<i>Tom</i>, for one" in puzzle and "Refill" not in puzzle and "Answer key" in key
    with page.expect_download() as download:
        press(page, "Download .puz")
    saved = puz.read(download.value.path())
    assert (download.value.suggested_filename, saved.clues[0]) == ("Pets.puz", "<i>Tom</i>, for one")


def test_a_crossword_outlives_its_tab_and_two_tabs_keep_both_versions(browser, address):
    with browser.new_context(base_url=address) as context:
        first = context.new_page()
        first.goto("/?view=crossword&grid=cat/a%23o/bow")
        first.get_by_label("Title").fill("Pets")
        first.close()
        tabs = [context.new_page(), context.new_page()]
        for tab in tabs:
            tab.goto("/?view=crossword")
            expect(tab.get_by_label("Title")).to_have_value("Pets")
        for tab, name in zip(tabs, ("Mine", "Yours"), strict=True):
            tab.get_by_label("Title").fill(name)
            tab.get_by_label("1A CAT").fill(f"{name} purrs")
        press(tabs[1], "Mine")
        expect(tabs[1].get_by_label("1A CAT")).to_have_value("Mine purrs")
        press(tabs[1], "Yours")
        expect(tabs[1].get_by_label("1A CAT")).to_have_value("Yours purrs")


def test_starting_again_leaves_the_old_crossword_in_the_list(page):
    page.goto("/?view=crossword")
    cell(page, 2, 1).click()
    page.keyboard.type("heart")
    press(page, "Small, 7×7")
    expect(cell(page, 7, 7)).to_be_visible()
    press(page, "HEART")
    expect(cell(page, 2, 5)).to_have_value("T")


def test_a_long_clue_for_every_entry_is_reloaded_and_downloaded(page):
    page.goto("/?view=crossword")
    press(page, "American, 15×15")
    press(page, "Fill")
    (clues := page.locator(".clue-list input")).first.wait_for()
    clue = "Here, a clue of eighty characters; “quoted”, with commas, spaces & so on. Ending"
    clues.evaluate_all(
        "(all, clue) => all.forEach(box => { box.value = clue; box.dispatchEvent(new Event('input')) })", clue
    )
    page.reload()
    expect(clues.last).to_have_value(clue)
    with page.expect_download() as download:
        press(page, "Download .puz")
    assert puz.read(download.value.path()).clues == [clue] * clues.count()


def test_refill_asks_before_clues_go_and_undo_outlasts_a_visit_elsewhere(page):
    page.goto("/?view=crossword&grid=.....&fill=xqzzy&clue=XQZZY%3Dmine")
    asked, answers = [], ["dismiss", "accept"]
    page.on("dialog", lambda dialog: [asked.append(dialog.message), getattr(dialog, answers.pop(0))()])
    press(page, "Refill")
    expect(page.get_by_text("The fill is as it was.")).to_be_visible()
    assert "1 clue of yours" in asked[0] and letters(page) == "XQZZY"
    press(page, "Refill")
    expect(page.get_by_text("Filled.")).to_be_visible()
    for view in ("Pattern", "Crossword"):
        page.get_by_role("link", name=view, exact=True).click()
    press(page, "Undo")
    expect(page.get_by_label("1A XQZZY")).to_have_value("mine")


def test_a_phrase_is_typed_without_its_space_and_a_block_asks_before_it_covers_a_letter(page):
    page.goto("/?view=crossword&grid=......./......./.......")
    cell(page, 1, 1).click()
    page.keyboard.type("red wine")
    assert letters(page) == "REDWINE"
    cell(page, 3, 7).click()
    page.keyboard.type("#")  # with no handler, the question is dismissed
    assert letters(page) == "REDWINE"
    page.once("dialog", lambda dialog: dialog.accept())
    page.keyboard.type("#")
    assert letters(page) == "EDWINE"


@pytest.mark.parametrize(("name", "theme_length"), [("Midi, 11×11", 9), ("American, 15×15", 11)])
def test_a_starter_checks_every_letter_and_has_room_for_a_theme(page, name, theme_length):
    page.goto("/?view=crossword")
    press(page, name)
    rows = parse_qs(urlsplit(page.url).query)["grid"][0].split("/")
    runs = [run for line in (*rows, *zip(*rows, strict=True)) for run in "".join(line).split("#") if run]
    assert min(map(len, runs)) == 3 and len(runs) <= 78
    assert sum(len(run) == theme_length for row in rows for run in row.split("#")) >= 2


def test_a_theme_is_designed_round_or_told_why_not(page):
    page.goto("/?view=crossword")
    page.get_by_label("A theme").fill("red wine, tea")
    page.get_by_label("Size").fill("7")
    press(page, "Design")
    expect(page.locator(".status.bad:visible")).to_contain_text("cannot pair up")
    page.get_by_label("A theme").fill("red wine")
    press(page, "Design")
    expect(cell(page, 4, 4)).to_have_value("W")
    expect(page.get_by_role("listitem").filter(has_text="REDWINE")).to_be_visible()


def test_an_old_puzzle_is_not_printed_after_a_failed_request(page):
    page.goto("/?view=crossword&grid=cat/a%23o/bow")
    page.get_by_label("1A CAT").wait_for()
    mend = break_route(page, "crossword")
    page.get_by_label("Author").fill("A. Setter")
    page.get_by_role("button", name="Try again").wait_for()
    assert "Answer key" not in "".join(each.extract_text() for each in pypdf.PdfReader(io.BytesIO(page.pdf())).pages)
    mend()
    press(page, "Try again")
    expect(page.get_by_role("region", name="Crossword preview").get_by_text("A. Setter").first).to_be_visible()


def open_file(page, name):
    page.goto("/?view=crossword")
    with page.expect_response("**/crossword-opening*"):
        page.get_by_label("A .puz or .ipuz file").set_input_files(SAMPLES / name)
    page.wait_for_url(re.compile("&id="))


def downloaded(page, kind):
    with page.expect_download() as download:
        press(page, f"Download .{kind}")
    return download.value.path()


@pytest.mark.parametrize(
    "name", ["italic.ipuz", "numbers.ipuz", "renum.ipuz", "rebus.ipuz", "overwrite.puz", "digit.puz"]
)
def test_a_file_that_is_opened_and_saved_is_as_the_library_would_write_it(page, builtin, name):
    open_file(page, name)
    page.reload()
    text = builtin.open_crossword((SAMPLES / name).read_bytes())
    assert json.loads(downloaded(page, "ipuz").read_bytes()) == json.loads(builtin.crossword([text], kind="ipuz"))


def test_a_file_that_is_no_crossword_is_refused_and_the_old_one_stays(page):
    page.goto("/?view=crossword&grid=cat/a%23o/bow")
    page.get_by_label("A .puz or .ipuz file").set_input_files({"name": "a.ipuz", "mimeType": "", "buffer": b"{oops"})
    expect(page.locator(".status.bad:visible")).to_contain_text("not an .ipuz crossword")
    assert letters(page) == "CATAOBOW"


def test_an_unfinished_grid_is_saved_with_its_rebus_circle_and_clue(page):
    page.goto("/?view=crossword&grid=.en/.../...")
    cell(page, 1, 1).click()
    page.once("dialog", lambda dialog: dialog.accept("heart"))
    press(page, "Rebus")
    press(page, "Circle")
    page.get_by_label("1A HEARTEN").fill("Cheer")
    saved = puz.read(downloaded(page, "puz"))
    assert (saved.solution, saved.clues[0]) == ("HEN------", "Cheer")
    assert saved.rebus().get_rebus_solution(0) == "HEART" and saved.markup().get_markup_squares() == [0]


def test_bars_come_in_pairs_and_are_filled_round_and_a_puz_is_refused_by_name(page):
    page.goto("/?view=crossword&grid=....../....../......&vocab=basic")
    for row in (1, 2):
        cell(page, row, 3).click()
        press(page, "Bar right")
    expect(cell(page, 3, 3)).to_have_accessible_description("bar right")
    press(page, "Fill")
    expect(page.locator(".crossword-squares .weak").first).to_be_visible()
    expect(page.get_by_label(re.compile(r"^\d+A [A-Z]{3}$"))).to_have_count(6)
    assert [row[3]["style"] for row in json.loads(downloaded(page, "ipuz").read_bytes())["puzzle"]] == [
        {"barred": "L"}
    ] * 3
    press(page, "Download .puz")
    expect(page.get_by_text("no room for its bars")).to_be_visible()
    with page.expect_download():
        press(page, "Go without")


def test_the_form_for_an_editor_has_the_filled_grid_and_then_each_clue_with_its_answer(page):
    page.goto("/?view=crossword&grid=cat/a%23o/bow&clue=CAT%3DPurrer")
    page.get_by_label("As an editor wants it").check()
    expect(page.get_by_text("3 by 3, 4 words")).to_be_visible()
    grid, clues = (each.extract_text() for each in pypdf.PdfReader(io.BytesIO(page.pdf())).pages)
    assert "Purrer" not in grid and re.search(r"1\s*Purrer\s*CAT", clues)


def test_the_candidates_are_in_sight_at_the_foot_of_a_large_grid_on_a_phone(page):
    page.set_viewport_size(PHONE | {"height": 400})  # what a keyboard leaves
    page.goto("/?view=crossword")
    press(page, "American, 15×15")
    cell(page, 15, 1).click()
    expect(page.locator(".entries .candidates button").first).to_be_in_viewport(ratio=1)


def test_she_is_told_if_the_browser_cannot_keep_her_work(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full') }")
    page.goto("/?view=crossword")
    expect(page.get_by_text("no room to keep")).to_be_hidden()
    cell(page, 2, 1).click()
    page.keyboard.type("a")
    expect(page.get_by_text("no room to keep")).to_be_visible()


def test_a_clue_outlasts_a_deleted_letter_and_she_is_told_of_one_whose_word_is_gone(page):
    page.goto("/?view=crossword&grid=cat/a%23o/bow&clue=CAT%3DPurrer&clue=BOW%3DBend")
    cell(page, 1, 2).click()
    page.keyboard.press("Delete")
    cell(page, 3, 2).click()
    page.keyboard.type("e")
    expect(page.get_by_text("Files go without your clues for BOW,")).to_be_visible()
    assert puz.read(downloaded(page, "puz")).clues[0] == "Purrer"
