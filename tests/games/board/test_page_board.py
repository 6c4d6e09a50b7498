"""The Board view."""

from browsing import PHONE
from playwright.sync_api import expect

CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"


def square(page, name):
    return page.get_by_label(f"Square {name}", exact=True)


def test_typing_a_position_previewing_a_play_and_going_on(page):
    page.set_viewport_size(PHONE)
    page.goto("/?view=board")
    square(page, "8G").click()
    page.keyboard.type("ca?t")
    page.get_by_label("Rack").fill("sq")
    page.get_by_role("button", name="8G CaTS 5").click()
    expect(square(page, "8J")).to_have_attribute("placeholder", "S")
    expect(square(page, "8J")).to_be_in_viewport()
    page.get_by_role("button", name="Play it").click()
    expect(page.get_by_label("Rack")).to_have_value("Q")
    page.reload()
    expect(square(page, "8J")).to_have_value("S")
    page.go_back()
    expect(square(page, "8J")).to_have_value("")
    expect(square(page, "8H")).to_have_value("a")


def test_pasting_a_position_and_typing_downwards(page):
    page.goto("/?view=board")
    page.get_by_text("Paste a position").click()
    for text, said in (
        (CAT.replace("T6", "T7"), "Row 8 of the position has 16 squares"),
        (f"{CAT} DOG/ 0/0 0", "plays"),
    ):
        page.get_by_label("A CGP string").fill(text)
        page.get_by_role("button", name="Load").click()
        expect(page.get_by_role("status").filter(has_text=said)).to_be_in_viewport()
    square(page, "9G").click()
    square(page, "9G").click()
    page.keyboard.type("ow")
    expect(square(page, "10G")).to_have_value("W")
