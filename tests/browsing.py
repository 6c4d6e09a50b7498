"""Fixtures that drive the web page in a real browser."""

import shutil

import pytest
from conftest import serving
from playwright.sync_api import expect, sync_playwright

# The first has no window, and takes half as long over a page.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE = {"width": 390, "height": 720}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not program:
        pytest.skip("the page's tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="session")
def address(builtin):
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


def results(page):
    return page.locator(".results")


def break_route(page, route):
    """Answer a route as a proxy does when the service is down, until the function that this gives is called."""
    page.route(f"**/v1/{route}?*", lambda asked: asked.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    return lambda: page.unroute(f"**/v1/{route}?*")


def hold_route(page, route):
    """Hold back a route's next answer, until the function that this gives is called."""
    held = []
    page.route(f"**/v1/{route}?*", lambda asked: held.append(asked), times=1)

    def release():
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
        page.wait_for_timeout(300)  # for an answer that is to be dropped, there is nothing else to wait for

    return release
