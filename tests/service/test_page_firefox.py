"""The main flows in Firefox. Playwright drives only its own build of that, so these use Mozilla's Marionette."""

import shutil
import socket

import pytest
from conftest import wait_until
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("these tests need Firefox on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = tmp_path_factory.mktemp("firefox") / "gecko.log"
    browser = Marionette(bin=program, port=port, headless=True, gecko_log=str(log))
    browser.start_session()
    browser.timeout.implicit = 30
    yield browser
    browser.quit(in_app=False, clean=True)


def find(firefox, selector):
    return firefox.find_element("css selector", selector)


def press(firefox, label):
    firefox.find_element("xpath", f"//button[normalize-space()='{label}']").click()


def wait_for(firefox, text, where="document.body"):
    wait_until(lambda: text in (firefox.execute_script(f"return {where}?.textContent") or ""), 30)


def test_the_main_flows(firefox, address, builtin):
    firefox.navigate(f"{address}/?start=cold")
    find(firefox, "[name=end]").send_keys("warmer")
    press(firefox, "Allow adding and dropping letters")
    wait_for(firefox, "→ warmer.")

    firefox.navigate(f"{address}/?view=rack")
    find(firefox, "[name=letters]").send_keys("piza?")
    find(firefox, "[aria-label^=pizza]").click()
    wait_for(firefox, "Italian")
    firefox.go_back()
    wait_until(lambda: not firefox.execute_script("return document.querySelector('dialog').open"), 30)

    firefox.navigate(f"{address}/?view=spiral")
    find(firefox, ".grid input").send_keys("E?U O?C I?A")
    wait_for(firefox, "education")

    firefox.navigate(f"{address}/?view=worksheet")
    press(firefox, "Generate")
    wait_for(firefox, "Answer key", "document.querySelector('.preview').shadowRoot")

    firefox.navigate(f"{address}/?view=play&seed=one")
    for word in next(builtin.puzzles(seed="one", length=4)).solution[1:]:
        find(firefox, "[aria-label='Next word']").send_keys(word + Keys.ENTER)
    wait_for(firefox, "that is par!")
    firefox.refresh()
    wait_for(firefox, "Well done!")
