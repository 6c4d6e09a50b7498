"""The Board view."""

import pytest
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


GAME = """#player1 ann Ann
#player2 bob Bob
>ann: ACTRSEI 8G CAT +10 10
>bob: J8 SO +8 8
>ann: EIRSXYZ 7I EX +21 31
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_game_is_opened_and_stepped_through_and_a_turn_with_no_rack_shows_none(page, tmp_path):
    (tmp_path / "a.gcg").write_text(GAME, "utf-16")
    page.goto("/?view=board")
    page.get_by_label("Open a .gcg game").set_input_files(tmp_path / "a.gcg")
    expect(page.get_by_text("ann: 8G CAT for 10.")).to_be_visible()
    expect(page.get_by_label("Rack")).to_have_value("ACEIRST")
    press(page, "Next turn")
    expect(page.get_by_text("The record has no rack for this turn")).to_be_visible()
    expect(page.get_by_label("Rack")).to_have_value("")
    expect(page.locator(".plays")).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Turn 2 of 3")).to_be_visible()
    expect(square(page, "8H")).to_have_value("A")
    press(page, "Turn 3")
    expect(page.get_by_text("ann leads, 31 to 8.").first).to_be_visible()
    expect(page.get_by_label("Theirs")).to_have_value("8")


def test_a_double_click_makes_one_play(page):
    page.goto(f"/?view=board&position={CAT}&rack=sso")
    page.get_by_role("button", name="8G CATS 6").click()
    page.get_by_role("button", name="Play it").hover()
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        expect(page.get_by_label("Rack")).to_have_value("OS")
        page.get_by_role("button", name="Play it").hover()
    page.wait_for_timeout(300)  # for a play that is not to be made, there is nothing else to wait for
    expect(page.get_by_label("Rack")).to_have_value("OS")


@pytest.mark.parametrize("size", [(740, 360), (320, 568), (375, 553)])
def test_the_plays_can_be_reached_on_a_small_screen(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto(f"/?view=board&position={CAT}&rack=retains")
    play = page.locator(".plays button").nth(8)
    play.evaluate("play => play.scrollIntoView({ block: 'center' })")
    box = play.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(play).to_have_attribute("aria-pressed", "true")


def test_undo_brings_a_tile_back_and_loading_nothing_does_nothing(page):
    page.goto(f"/?view=board&position={CAT}")
    square(page, "8G").click()
    page.keyboard.type("bu")
    expect(square(page, "8H")).to_have_value("U")
    for _ in range(2):
        page.keyboard.press("Control+z")
    expect(square(page, "8G")).to_have_value("C")
    page.get_by_text("Paste a position").click()
    press(page, "Load")
    page.wait_for_timeout(300)
    expect(square(page, "8H")).to_have_value("A")


def test_an_endgame_is_solved_and_a_simulation_can_be_stopped(page):
    page.goto(f"/?view=board&position={CAT} S/Q 10/30 0")
    press(page, "Solve")
    expect(page.get_by_text("you gain 26. You win by 6.")).to_be_visible()
    page.goto(f"/?view=board&position={CAT}&rack=retain?")
    page.route("**/v1/simulate?*iterations=250*", lambda _: None)
    press(page, "Simulate")
    expect(page.get_by_text("after 50 draws")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.locator(".plays button").first).to_contain_text("%")


def test_another_game_has_its_own_board(page):
    page.goto(f"/?view=board&position={CAT}&rack=s")
    page.get_by_text("Options").click()
    page.get_by_role("combobox", name="Game").select_option("friends")
    expect(page.get_by_role("button", name="8G CATS 7")).to_be_visible()
    page.get_by_role("combobox", name="Game").select_option("super")
    expect(square(page, "21U")).to_have_attribute("placeholder", "4W")
