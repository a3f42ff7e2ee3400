"""The page's main jobs in the system's own Firefox, which Playwright cannot drive."""

import datetime
import json
import subprocess

import pytest
from marionette_driver import By, Keys, Wait
from marionette_driver.errors import NoSuchElementException
from marionette_driver.marionette import Marionette
from pypdf import PdfReader

from tests.support import program
from tests.web.browsing import GAME
from wordchains import make

pytestmark = pytest.mark.slow

PATIENCE = 60  # Seconds.


def eventually(condition):
    waiting = Wait(None, PATIENCE, ignored_exceptions=(NoSuchElementException, FileNotFoundError))
    return waiting.until(lambda _: condition())


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory, downloads):
    profile = tmp_path_factory.mktemp("firefox")
    preferences = {
        "marionette.port": 0,  # Any free one, which it writes down in the profile.
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    flags = ["--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen([program("firefox-esr", "firefox"), *flags]) as process:
        try:
            port = eventually((profile / "MarionetteActivePort").read_text)
            driver = Marionette("127.0.0.1", int(port))
            driver.start_session()
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def visit(firefox, address):
    """Marionette does not wait for a page whose address has the same fragment as the last."""
    firefox.navigate("about:blank")
    firefox.navigate(address)


def find(firefox, selector):
    return eventually(lambda: firefox.find_element(By.CSS_SELECTOR, selector))


def click(firefox, name):
    path = f"//button[@aria-label='{name}' or normalize-space()='{name}']"
    eventually(lambda: firefox.find_element(By.XPATH, path)).click()


def words_in(firefox, selector):
    rows = firefox.find_elements(By.CSS_SELECTOR, f"{selector} .ladder .tiles")
    return [row.get_property("textContent").lower() for row in rows]


def test_it_solves(firefox, own_site):
    visit(firefox, own_site + "#/solve")
    find(firefox, ".word input").send_keys("cat")
    find(firefox, ".word + .word input").send_keys("dog")
    click(firefox, "Solve")
    find(firefox, ".picture .node")
    assert words_in(firefox, "main") == ["cat", "cot", "cog", "dog"]


def test_a_published_daily_is_won_with_no_runtime_and_reviewed_once_it_comes(firefox, host):
    host.gate.clear()
    daily = make(date=datetime.date.today()).puzzles[0]
    first_tab = firefox.current_window_handle
    firefox.switch_to_window(firefox.open("tab")["handle"])
    visit(firefox, host.site + "#/play")
    for word in daily.chain[1:]:
        find(firefox, ".draft input").send_keys(word, Keys.ENTER)
    find(firefox, ".result.won")
    firefox.close()
    firefox.switch_to_window(first_tab)
    visit(firefox, host.site)
    assert find(firefox, "#play-result").text == f"Solved: {daily.par} moves"
    assert "Streak: 1 day" in find(firefox, "#play-facts").text
    host.gate.set()
    find(firefox, ".squares")


def test_it_plays_by_both_keyboards_and_keeps_the_game(firefox, site):
    visit(firefox, site + GAME)
    find(firefox, ".draft input").send_keys("cord", Keys.ENTER)
    for key in [*"card", "Enter"]:
        click(firefox, key)
    find(firefox, "#play-rungs li:nth-child(3)")
    firefox.refresh()
    goal, keys = find(firefox, ".goal").rect, find(firefox, ".keys").rect
    assert words_in(firefox, "#play-rungs") == ["cold", "cord", "card"]
    assert goal["y"] < keys["y"] <= firefox.execute_script("return innerHeight") - keys["height"]


def test_it_downloads_a_sheet(firefox, server, downloads):
    visit(firefox, server + "#/print")
    find(firefox, ".puzzles .tiles")
    start = words_in(firefox, ".puzzles")[0]
    click(firefox, "Download PDF")
    (sheet,) = eventually(
        lambda: [f for f in downloads.glob("*.pdf") if b"%%EOF" in f.read_bytes()]
    )
    assert start in "".join(PdfReader(sheet).pages[0].extract_text().lower().split())
