"""The Crossword view."""

import io
import re
from urllib.parse import parse_qs, urlsplit

import puz
import pypdf
import twins
from browsing import PHONE
from playwright.sync_api import expect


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
    expect(page.locator(".status.bad")).to_contain_text("1A")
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
