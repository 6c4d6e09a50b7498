"""The Square and Spiral views."""

import re

import pytest
from browsing import PHONE
from conftest import serving
from playwright.sync_api import expect


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}")


def typed(page):
    return " ".join(page.locator(".grid input").evaluate_all("cells => cells.map(cell => cell.value || '?')")).lower()


def answers(page):
    return page.locator(".gallery .grid").evaluate_all("grids => grids.map(grid => grid.ariaLabel)")


def test_grids_fill_as_one_types(page):
    page.goto("/?view=square")
    cell(page, 1, 1).click()
    page.keyboard.type("heartember")
    expect(page.get_by_label("heart, ember, abuse, resin, trend")).to_be_visible()
    page.goto("/?view=spiral")
    cell(page, 1, 1).click()
    page.keyboard.type("e uo ci a")
    path = page.get_by_label("edu, onc, ita").locator("polyline")
    expect(path).to_have_attribute("points", re.compile(r"^0.5,0.5 1.5,0.5 .* 1.5,1.5$"))


@pytest.mark.parametrize(("view", "how"), [("spiral", "type"), ("spiral", "insert_text"), ("square", "insert_text")])
def test_a_whole_grid_can_be_typed_or_pasted(page, view, how):
    page.goto(f"/?view={view}")
    cell(page, 1, 1).click()
    getattr(page.keyboard, how)("E?U O?C I?A")
    assert typed(page) == "e ? u o ? c i ? a"


def test_a_pasted_grid_may_have_its_letters_spaced_out(page):
    page.goto("/?view=square")
    cell(page, 1, 1).click()
    page.keyboard.insert_text("C A T\nA R E\nT E N")
    assert typed(page) == "c a t a r e t e n"
    page.get_by_role("button", name="Clear").click()
    page.go_back()
    expect(cell(page, 3, 3)).to_have_value(re.compile("n", re.IGNORECASE))


def test_a_cell_can_be_typed_again(page):
    page.goto("/?view=spiral&rows=abc+def+ghi")
    cell(page, 3, 3).click()
    page.keyboard.type("xy")
    cell(page, 1, 1).click()
    cell(page, 1, 1).click()
    page.keyboard.type("z")
    page.keyboard.press("Backspace")
    assert typed(page) == "z ? c d e f g h y"


def test_a_smaller_size_forgets_no_letter(page):
    page.goto("/?view=square&rows=heart+ember")
    page.get_by_label("Size").select_option("3")
    cell(page, 3, 3).fill("u")
    page.reload()
    page.get_by_label("Size").select_option("5")
    assert typed(page).startswith("h e a r t e m b e r ? ? u ?")


def test_a_letter_of_two_characters_has_one_cell(page, index_of):
    with serving(index_of("chal ala las", language="es-tiles").path) as address:
        page.goto(f"{address}/?view=square&size=3")
        cell(page, 1, 1).click()
        page.keyboard.type("chal")
        expect(page.get_by_label("chal, ala, las")).to_be_visible()
        for column, letter in ((1, "c"), (2, "h")):
            cell(page, 2, column).click()
            page.keyboard.type(letter)
        page.reload()
        expect(cell(page, 1, 1)).to_be_visible()
        assert typed(page) == "ch a l c h ? ? ? ?"


def test_an_error_does_not_move_the_grid(page):
    page.set_viewport_size(PHONE)
    page.goto("/?view=square")
    cell(page, 1, 1).click()
    before = cell(page, 1, 1).bounding_box()
    page.keyboard.type("heartabuse")
    expect(page.get_by_role("status")).to_contain_text("disagree")
    assert cell(page, 1, 1).bounding_box() == before


@pytest.mark.parametrize("query", ["view=square&size=4&rows=s", "view=spiral&rows=s"])
def test_many_answers_are_varied_and_there_are_more_and_others(page, query):
    page.goto(f"/?{query}")
    expect(page.locator(".gallery .grid")).to_have_count(12)
    first = answers(page)
    assert len({answer.split(", ")[0] for answer in first}) >= 9
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".gallery .grid")).to_have_count(24)
    more = answers(page)
    assert more[:12] == first and len(set(more)) == 24
    page.get_by_role("button", name="Shuffle").click()
    expect(page.locator(".gallery .grid")).to_have_count(12)
    assert len(set(answers(page)) - set(first)) >= 6


def paste(page, text):
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        text,
    )


@pytest.mark.parametrize(
    ("view", "text", "ways", "letters"),
    [
        ("square", "heart, ember", "type paste", "heartember" + "?" * 15),
        ("square", "cat, are", "type", "cat??are" + "?" * 17),
        ("square", "cat, are", "paste", "catare???"),
        ("spiral", "E-U O-C I-A", "type paste", "e?uo?ci?a"),
        ("spiral", "E\t\tU\r\n\tN\tC\r\nI\t\t\r\n", "paste", "e?u?nci??"),
        ("spiral", "E,,U\n,N,C\nI,,", "paste", "e?u?nci??"),
        ("square", "H E A R T\nE M B E R", "paste", "heartember" + "?" * 15),
    ],
)
def test_each_letter_goes_in_its_place(page, view, text, ways, letters):
    for way in ways.split():
        page.goto(f"/?view={view}")
        cell(page, 1, 1).click()
        page.keyboard.type(text) if way == "type" else paste(page, text)
        page.reload()
        expect(cell(page, 1, 1)).to_be_visible()
        assert typed(page) == " ".join(letters)


def test_a_spiral_lists_each_word_once(page, builtin):
    words = builtin.pattern("????????z").words
    page.goto("/?view=spiral&rows=???+?z?+???")
    expect(page.get_by_role("status")).to_have_text(f"{len(words)} words.")
    assert sorted(page.locator(".gallery button.link").all_text_contents()) == sorted(words)


def test_cells_that_disagree_are_marked(page):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto("/?view=square")
    cell(page, 1, 1).click()
    page.keyboard.type("hearta")
    expect(page.locator("[aria-invalid=true]")).to_have_count(2)
    for marked in (cell(page, 1, 2), cell(page, 2, 1)):
        expect(marked).to_have_attribute("aria-invalid", "true")
    expect(page.get_by_role("status")).to_contain_class("bad")
    expect(page.get_by_role("status")).to_be_in_viewport()


@pytest.mark.parametrize("view", ["square", "spiral", "board", "crossword"])
@pytest.mark.parametrize(
    ("composed", "letters"), [("c ca cat", "cat"), ("c co cow co cot", "cot"), ("t o o", "too")], ids=str
)
def test_a_composing_keyboard_types_each_letter_once(page, view, composed, letters):
    page.goto(f"/?view={view}" + ("&grid=...../...../....." if view == "crossword" else ""))
    boxes = page.locator("main input:is([aria-label^=Row], [aria-label^=Square])")
    boxes.first.click()
    keyboard = page.context.new_cdp_session(page)
    for text in composed.split():
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
    if len(text) > 1:
        keyboard.send("Input.insertText", {"text": text})
    assert "".join(boxes.evaluate_all("boxes => boxes.map(box => box.value)")).lower() == letters
