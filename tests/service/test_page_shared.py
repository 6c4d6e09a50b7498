"""What every view of the page shares: its messages, its requests and its state."""

import json
import re

import pytest
from browsing import break_route, hold_route, results
from playwright.sync_api import expect

JARGON = re.compile(r"--|aloof|component|vocab|\b1 steps|\b1 letters|undefined|\[object|[a-z]_[a-z]", re.IGNORECASE)
MESSAGES = {
    "start=cold&end=warmer": "differ in length (4 and 6).",
    "start=cxld&end=warm": "Did you mean cold",
    "start=london&end=market": "is a proper noun.",
    "start=ugh&end=cat&vocab=basic": "No ladder",
    "start=rhythm&end=market": "no word is one move from it.",
    "start=about&end=black&vocab=basic": "No ladder",
    "start=cold&end=warm&max_steps=1": "No ladder within 1 step: the shortest takes 4.",
    "start=cold&end=warm&avoid=cold": "is both on the ladder and in “Avoid”.",
    "start=cold&end=warm&via=cold": "each “Via” must differ",
    "start=hot+dog&end=hot+log": "is a phrase.",
    "view=rack&letters=cat&min_length=5&max_length=3": "“Shortest” is above “Longest”.",
    "view=pattern&pattern=n?w+y?rk": "A name fits.",
    "view=pattern&pattern=???&lengths=3,4": "the lengths (3,4)",
    "view=anagram&text=c[ao]t": "Ignored",
    "view=anagram&text=cat&include=dog": "lacks d, o and g for “Must include”.",
    "view=anagram&text=zzzzq&max_words=2": "No phrase",
    "start=cold&end=warm&max_steps=-1": "“Most steps”",
    "start=cold&end=warm&max_steps=1.5": "“Most steps”",
    "view=rack&letters=cat&min_length=0": "“Shortest”",
    "view=pattern&pattern=cat&max_length=2.5": "“Longest”",
    "view=boggle&rows=cat+dog&min_length=1": "“Shortest”",
    "view=wordle&length=99": "“Letters”",
    "view=square&rows=heart+abuse": "disagree",
    "view=square&rows=xqzzy": "is not in the dictionary.",
    "view=worksheet&ladder=cat,Sam,nasa": "Sam",
}


def test_no_message_names_a_flag_or_uses_jargon(page):
    for query, message in MESSAGES.items():
        page.goto(f"/?{query}")
        expect(page.locator("main")).to_contain_text(message)
        assert not JARGON.search(page.locator("main").inner_text()), query


@pytest.mark.parametrize(
    ("query", "remedy", "answer"),
    [
        ("start=cold&end=warmer", "Allow adding and dropping letters", "→ warmer."),
        ("start=cold&end=warm&max_steps=2", "Allow 4 steps", "→ warm."),
        ("start=cxld&end=warm", "Use it anyway", "cxld →"),
        ("view=pattern&pattern=irishs?a", "Allow phrases and names", "1 word."),
    ],
)
def test_a_remedy_is_a_button(page, query, remedy, answer):
    page.goto(f"/?{query}")
    page.get_by_role("button", name=remedy).click()
    expect(page.get_by_role("status")).to_contain_text(answer)


def test_a_remedy_that_would_not_help_is_not_offered(page):
    with page.expect_response(re.compile("unlisted=true")):
        page.goto("/?start=xqzj&end=warm")
    page.wait_for_timeout(200)
    expect(page.get_by_role("status")).to_have_text("'xqzj' is not in the dictionary.")


def test_a_half_typed_word_is_not_red_until_it_is_entered(page):
    page.goto("/?start=cold")
    page.get_by_label("To", exact=True).press_sequentially("war")
    status = page.get_by_role("status")
    expect(status).to_contain_text("(4 and 3)")
    expect(status).not_to_contain_class("bad")
    page.keyboard.press("Enter")
    expect(status).to_contain_class("bad")


def test_a_slow_answer_shows_as_work_and_is_dropped_once_stale(page):
    page.goto("/?view=pattern&pattern=cat")
    expect(results(page)).to_contain_text("CAT")
    release = hold_route(page, "pattern")
    page.get_by_label("Pattern", exact=True).fill("dog")
    expect(page.get_by_role("status")).to_have_text("Working…")
    expect(results(page)).to_have_attribute("aria-busy", "true")
    page.get_by_label("Pattern", exact=True).fill("emu")
    expect(results(page)).to_contain_text("EMU")
    release()
    assert "DOG" not in results(page).inner_text() and results(page).get_attribute("aria-busy") is None


def test_a_failure_keeps_the_results_and_offers_a_retry(page):
    page.goto("/?view=pattern&pattern=s????")
    items = results(page).get_by_role("listitem")
    expect(items).to_have_count(300)
    mend = break_route(page, "pattern")
    page.get_by_role("button", name="Show more").click()
    expect(page.get_by_role("status")).to_contain_text("did not answer")
    expect(items).to_have_count(300)
    mend()
    page.get_by_role("button", name="Try again").click()
    expect(items).to_have_count(600)


@pytest.mark.parametrize(("route", "then"), [("word", "feline"), ("info", "1 word")])
def test_a_failure_condemns_no_word_and_leaves_no_blank_page(page, route, then):
    mend = break_route(page, route)
    page.goto("/?view=pattern&pattern=cat&card=cat")
    retry = page.get_by_role("button", name="Try again")
    expect(retry).to_be_visible()
    expect(page.get_by_text("Not valid")).to_have_count(0)
    mend()
    retry.click()
    expect(page.locator("body")).to_contain_text(then)


@pytest.mark.parametrize("query", ["view=anagram&text=cat", "start=cold&end=warm", "view=square&rows=heart"])
def test_running_out_of_time_is_not_taken_for_no_answer(page, query):
    body = json.dumps({"results": [], "complete": False})
    page.route(re.compile("/v1/(anagram|ladder|square)"), lambda asked: asked.fulfill(body=body))
    page.goto(f"/?{query}")
    expect(page.get_by_role("status")).to_contain_text("ran out of time")


def test_nothing_is_lost_to_a_reload_back_the_skip_link_or_another_view(page):
    page.goto("/?view=rack&proper=false")
    tiles = page.get_by_label("Tiles")
    expect(page.get_by_label("Proper nouns")).not_to_be_checked()
    tiles.fill("quiz")
    page.get_by_role("link", name="Ladder").click()
    page.get_by_label("From").fill("cold")
    page.go_back()
    expect(tiles).to_have_value("quiz")
    page.get_by_role("link", name="Skip").press("Enter")
    expect(tiles).to_be_focused()
    page.reload()
    expect(tiles).to_have_value("quiz")
    page.get_by_role("link", name="Ladder").click()
    expect(page.get_by_label("From")).to_have_value("cold")


def test_keeping_it_clean_is_one_setting_that_lasts(page):
    page.goto("/?view=pattern&pattern=?ay")
    gay = page.get_by_role("button", name="gay", exact=True)
    expect(gay).to_be_visible()
    page.get_by_label("Keep it clean").check()
    expect(page.get_by_role("button", name="day", exact=True)).to_be_visible()
    expect(gay).to_have_count(0)
    page.goto("/?start=day&end=gay")
    expect(page.get_by_label("Keep it clean")).to_be_checked()
    expect(page.get_by_role("status")).to_contain_text("not fit for a classroom")


def test_an_offensive_word_comes_only_on_request_and_is_marked(page):
    page.goto("/?start=shot&end=shit")
    page.get_by_role("button", name="Allow offensive words").click()
    expect(page.locator("small.offensive")).to_have_text("offensive")
    page.goto("/?view=rack&letters=shit&offensive=true")
    expect(page.locator("li:has(small.offensive)").get_by_role("img")).to_have_accessible_name("shit")


def test_a_gallery_is_clean_unless_asked(page):
    page.goto("/?view=square&size=3&rows=gay")
    expect(page.get_by_role("status")).to_contain_text("not fit for a classroom")
    page.get_by_label("Words not for a classroom").check()
    expect(page.locator(".gallery figure").first).to_be_visible()
