"""The Worksheet view, and what it and the command line print."""

import io
import re

import pytest
from browsing import break_route
from playwright.sync_api import expect
from pypdf import PdfReader

CAT_TO_DOG = "/?view=worksheet&ladder=cat,cot,cog,log,dog"
NINETEEN = "cold cord card care bare bake lake like bike bite kite site side hide hire fire fine line lane"


def expect_rungs(page, *words):
    inputs = page.locator(".steps input.letters")
    expect(inputs).to_have_count(len(words))
    for place, word in enumerate(words):
        expect(inputs.nth(place)).to_have_value(word)


def rung(page, number):
    return page.get_by_label(f"Rung {number}", exact=True)


def preview(page):
    return page.get_by_role("region", name="Worksheet preview")


def headings(page):
    return preview(page).locator(".sheet h2")


def printed(page, paper="A4"):
    """Each printed page's text, without spaces."""
    return ["".join(each.extract_text().split()) for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def test_generating_adds_puzzles_that_can_be_moved_removed_and_shared(page):
    page.goto("/?view=worksheet")
    for _ in range(3):
        page.get_by_role("button", name="Generate").click()
    expect(headings(page)).to_have_count(3)
    first, second, third = (text[3:] for text in headings(page).all_text_contents())
    assert len({first, second, third}) == 3
    page.get_by_label("Move puzzle 3 up").click()
    page.get_by_label("Remove puzzle 1").click()
    expect(headings(page)).to_have_text([f"1. {third}", f"2. {second}"])
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("region", name="Puzzle 2").get_by_label("Clue for rung 2", exact=True).fill("<i>mine</i>")
    page.reload()
    expect(headings(page)).to_have_text([f"1. {first}", f"2. {third}", f"3. {second}"])
    expect(preview(page).locator(".sheet .ladder").nth(1)).to_contain_text("<i>mine</i>")


def test_pasted_spelling_words_and_classics_make_puzzles(page):
    page.goto("/?view=worksheet")
    page.get_by_label("Spelling words").fill("1. rain\n2. boat\n3. because")
    page.get_by_role("button", name="Make puzzles").click()
    expect(page.get_by_text("There is no ladder for because")).to_be_visible()
    for word in ("rain", "boat"):
        expect(preview(page).get_by_role("img", name=word, exact=True).first).to_be_visible()
    classic = page.locator("option", has_text="head to tail").get_attribute("value")
    page.get_by_label("Lewis Carroll").select_option(classic)
    expect(headings(page).last).to_contain_text("head to tail")


def test_no_edit_loses_rungs_clues_or_shown_letters(page):
    page.goto(CAT_TO_DOG)
    page.get_by_label("Clue for rung 3", exact=True).fill("a toothed wheel")
    boxes = [preview(page).get_by_role("switch", name=f"rung 3, letter {letter}") for letter in (1, 2)]
    for box in boxes:
        box.click()
    page.get_by_label("Pick a word for rung 2").click()
    page.get_by_role("button", name="cot 1 to go").click()
    expect_rungs(page, "cat", "cot", "cog", "log", "dog")
    page.get_by_role("button", name="Add a rung").click()
    expect_rungs(page, "cat", "cot", "cog", "log", "", "dog")
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("link", name="Rack").click()
    page.get_by_role("link", name="Worksheet").click()
    page.get_by_label("Help").select_option("Some letters")
    expect(preview(page).locator("[data-box^='1.2.']:not(:empty)")).to_have_count(1)
    expect_rungs(page, "cat", "cot", "cog", "log", "dog")
    expect(preview(page)).to_contain_text("a toothed wheel")
    assert [box.text_content() for box in boxes] == ["C", "O"]


def test_a_released_address_still_opens(page):
    page.goto("/?view=worksheet&word=cat&word=cot&word=dot&clue=cot=a+bed&toggle=1.2.2&title=Week+3")
    expect(preview(page).locator(".sheet .rung").nth(1)).to_have_text("O a bed")
    expect(preview(page).get_by_role("heading", name="Week 3")).to_be_visible()


def test_a_clue_outlives_the_typing_of_its_word(page):
    page.goto("/?view=worksheet&ladder=cat,,dot")
    clue = page.get_by_label("Clue for rung 2", exact=True)
    clue.fill("a baby's bed")
    rung(page, 2).fill("cxt")
    expect(rung(page, 2)).to_have_attribute("aria-invalid", "true")
    rung(page, 2).fill("cot")
    expect(preview(page)).to_contain_text("a baby's bed")
    expect(clue).to_have_value("a baby's bed")
    clue.press("!")
    page.get_by_label("Last word").fill("cup")
    rung(page, 2).fill("cut")
    expect(page.get_by_text("You wrote this clue for 'cot'")).to_be_visible()


def test_a_supplied_clue_can_be_amended_or_left_blank(page):
    page.goto("/?view=worksheet&ladder=cat,bat,bag")
    clue, shown = page.get_by_label("Clue for rung 2", exact=True), preview(page).locator(".clue")
    expect(clue).not_to_have_value("")
    supplied = clue.input_value()
    clue.press("End")
    clue.press_sequentially("!")
    expect(shown).to_have_text(f"{supplied}!")
    clue.fill("")
    page.reload()
    expect(shown).to_have_text("")
    page.get_by_label("Use the supplied clue for rung 2").click()
    expect(shown).to_have_text(supplied)


def test_printing_at_once_gives_the_current_sheet_and_no_editor(page):
    page.goto(CAT_TO_DOG)
    expect(headings(page)).to_have_count(1)
    page.get_by_label("Title").fill("Week three")
    sheet, key = printed(page)
    assert sheet.startswith("WeekthreeNameDate") and "COG" not in sheet and "Generate" not in sheet + key
    assert key.startswith("Answerkey") and "CATCOTCOGLOGDOG" in key
    page.evaluate("window.print = () => (document.title = document.querySelector('.preview').shadowRoot.textContent)")
    page.get_by_label("Help").select_option("Changing box")
    page.get_by_role("button", name="Print with answer key").click()
    expect(page).to_have_title(re.compile("The thick box"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_long_ladders_print_whole_with_the_key_apart(page, builtin, paper):
    ladders = [*builtin.puzzles(classic=True, start="rogue", vocab="common"), *builtin.puzzles(words=NINETEEN)]
    for puzzle in ladders:
        page.goto(f"/?view=worksheet&ladder={','.join(puzzle.solution)}")
        expect(headings(page)).to_have_count(1)
        from_the_view = printed(page, paper)
        page.set_content(builtin.worksheet([puzzle]))
        for sheet, key in (from_the_view, printed(page, paper)):
            assert puzzle.start.upper() in sheet and puzzle.end.upper() in sheet
            assert key.startswith("Answerkey") and "".join(puzzle.solution).upper() in key


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_ladder_longer_than_a_page_begins_on_the_first_and_no_row_is_cut(page, builtin, paper):
    words = f"{NINETEEN} land sand send mend mind wind wild mild mile pile pale tale tall"
    clues = [f"1.{n}=top{n}x {'a long clue ' * 6} foot{n}x" for n in range(2, 32)]
    page.set_content(builtin.worksheet(builtin.puzzles(words=words, clue=clues)))
    pages = [text.lower() for text in printed(page, paper)]
    assert "top2x" in pages[0] and "top31x" in pages[1] and pages[2].startswith("answerkey")
    assert all(re.findall(r"top(\d+)x", text) == re.findall(r"foot(\d+)x", text) for text in pages)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_four_puzzles_print_on_one_page_with_the_key_on_another(page, builtin, paper):
    page.set_content(builtin.worksheet(builtin.puzzles(number=4, steps=6, seed=1)))
    assert len(printed(page, paper)) == 2


def test_only_the_word_at_fault_is_red(page):
    page.goto("/?view=worksheet&ladder=,,,,")
    red = page.locator("[aria-invalid=true]")
    with page.expect_response(re.compile("draft.*words=cat")):
        page.get_by_label("First word").fill("cat")
    page.get_by_label("Last word").fill("dxg")
    expect(red).to_have_value("dxg")
    page.get_by_label("Last word").fill("dog")
    rung(page, 4).fill("dzt")
    expect(red).to_have_value("dzt")
    expect(page.get_by_role("alert")).to_contain_text("'dzt' is not in the dictionary")


def test_a_first_word_alone_is_no_error(page):
    page.goto("/?view=worksheet&ladder=cat,,")
    expect(page.get_by_text("The sheet appears here")).to_be_visible()
    expect(page.locator("[aria-invalid=true], .status.bad")).to_have_count(0)


def test_the_picker_follows_the_rung_above_and_closes(page):
    page.goto("/?view=worksheet&ladder=cat,,,dog")
    page.get_by_label("Pick a word for rung 2").click()
    expect(page.get_by_role("button", name="cot 2 to go")).to_be_visible()
    page.get_by_label("First word").fill("pig")
    expect(page.get_by_role("button", name="dig 1 to go")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_label("Words that can come next")).to_have_count(0)


def test_picking_on_the_last_row_keeps_the_goal(page):
    page.goto("/?view=worksheet&ladder=cat,cot,dog")
    page.get_by_label("Pick a word for rung 3").click()
    page.get_by_role("button", name="dot 1 to go").click()
    expect_rungs(page, "cat", "cot", "dot", "dog")


def test_a_ladder_with_no_goal_grows_down(page):
    page.goto("/?view=worksheet&ladder=cat,cot,")
    page.get_by_label("Pick a word for rung 3").click()
    page.get_by_role("button", name="dot", exact=True).click()
    page.get_by_role("button", name="Add a rung").click()
    page.keyboard.type("dog")
    expect_rungs(page, "cat", "cot", "dot", "dog")


def test_a_telling_clue_an_unfit_word_and_two_words_are_pointed_out(page):
    page.goto("/?view=worksheet&ladder=ask,ash,asp")
    page.get_by_label("Clue for rung 2", exact=True).fill("Ash is grey")
    expect(page.get_by_text("This clue contains its answer")).to_be_visible()
    rung(page, 2).fill("ass")
    expect(page.get_by_text("'ass' is not fit for a classroom")).to_be_visible()
    for two in ("ash ask", "ash,ask"):
        rung(page, 2).fill(two)
        page.reload()
        expect(page.get_by_role("alert")).to_have_text("Type one word in each box.")
        expect(page.get_by_role("button", name="Print with answer key")).to_be_disabled()


def make_puzzles(page, words):
    page.get_by_label("Spelling words").fill(words)
    page.get_by_role("button", name="Make puzzles").click()
    expect(preview(page).get_by_role("heading", name="Word search").first).to_be_visible()


def test_a_pasted_list_makes_the_whole_pack_and_making_it_again_adds_nothing(page):
    page.goto("/?view=worksheet")
    make_puzzles(page, "Week 7 spelling:\nrain\nhouse\nFebruary\ndon't")
    first = printed(page)
    assert [text[:10] for text in first[:5]] == ["Wordsearch", "Missinglet", "Scrambledw", "Criss-cros", "Wordladder"]
    page.reload()
    expect(page.get_by_text("There is no ladder for February and don't")).to_be_visible()
    with page.expect_response(re.compile("more-ladders")):
        page.get_by_role("button", name="Make puzzles").click()
    expect(page.get_by_role("region", name=re.compile(r"Puzzle \d"))).to_have_count(2)
    expect(page.locator(".preview:not(.behind)")).to_be_visible()
    assert printed(page) == first


def test_allowing_more_moves_adds_ladders_and_going_back_takes_none_away(page):
    page.goto("/?view=worksheet")
    make_puzzles(page, "rain\nlight")
    clue = page.get_by_role("region", name="Puzzle 1").get_by_label("Clue for rung 2", exact=True)
    clue.fill("my own clue")
    page.get_by_role("button", name="Allow adding and dropping letters").click()
    expect(preview(page).get_by_role("img", name="light", exact=True)).to_be_visible()
    expect(clue).to_have_value("my own clue")
    page.get_by_label("A step may").select_option("Change a letter")
    page.reload()
    expect(preview(page).locator(".sheet .ladder")).to_have_count(2)


def test_after_a_reload_a_clue_is_still_known_to_be_for_its_word(page):
    page.goto("/?view=worksheet&ladder=cat,bat,bag")
    page.get_by_label("Clue for rung 2", exact=True).fill("it flies at night")
    page.reload()
    rung(page, 2).fill("rat")
    for _ in range(2):
        expect(page.get_by_text("You wrote this clue for 'bat'")).to_be_visible()
        page.reload()


def test_a_sheet_that_is_behind_its_editor_is_not_printed(page):
    page.goto(CAT_TO_DOG)
    expect(headings(page)).to_have_count(1)
    mend = break_route(page, "worksheet")
    rung(page, 4).fill("fog")
    expect(page.get_by_role("button", name="Print with answer key")).to_be_disabled()
    assert printed(page)[0].startswith("Thesheetisnotuptodate")
    mend()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Print with answer key")).to_be_enabled()
    assert "FOG" in printed(page)[1]


def test_undo_takes_back_a_title_and_no_puzzle(page):
    page.goto("/?view=worksheet")
    page.get_by_role("button", name="Generate").click()
    expect(headings(page)).to_have_count(1)
    page.get_by_label("Title").press_sequentially("Week 3")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Title")).to_have_value("")
    expect(headings(page)).to_have_count(1)


def test_a_new_list_takes_off_the_last_ones_ladders(page):
    page.goto("/?view=worksheet")
    make_puzzles(page, "Look, say, cover, write, check\nrain\nbecause")
    expect(page.get_by_text("There is no ladder for because.")).to_be_visible()
    make_puzzles(page, "house\nbecause")
    expect(page.get_by_text("Took off 1 ladder")).to_be_visible()
    expect(preview(page).get_by_role("img", name="rain", exact=True)).to_have_count(0)
