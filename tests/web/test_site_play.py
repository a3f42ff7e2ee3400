"""A published site is played before Python has started, and keeps apart from its neighbours."""

import datetime
import json
import random
import shutil

import httpx
import pytest
from playwright.sync_api import expect

from tests.sheets import pack_of, puzzle
from tests.support import FIXTURES
from tests.web.browsing import GAME, paste, play, press
from tests.web.conftest import serving
from tests.web.hosting import ask, hosting, publish
from tests.web.visits import expect_rungs, on_the_day, progress
from wordchains import make

pytestmark = pytest.mark.slow

DAY = "2027-01-03"
NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} }"
VERSION_1 = (FIXTURES / "storage-1.json").read_text()  # Its daily of that day is cold to warm.


def message(page):
    return page.locator("#play-message")


def facts(page):
    return page.locator("#play-facts")


def test_a_daily_is_won_with_no_runtime_and_the_win_outlasts_the_tab(phone, host):
    phone.add_init_script("""window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.hadBoard ??= Boolean(document.querySelector(".keys"));
      }
    }""")
    host.gate.clear()
    daily = on_the_day(phone, DAY)
    phone.goto(host.site + "#/play")
    expect(phone.locator("#play-facts li")).to_have_text(
        [f"Par {daily.par}", daily.difficulty.title(), f"Theme: {daily.theme}"]
    )
    for key in [*daily.chain[1], "Enter"]:
        press(phone, key)
    expect_rungs(phone, *daily.chain[:2])
    assert phone.evaluate("hadBoard")
    play(phone, *daily.chain[2:])
    expect(phone.locator("#play-result")).to_have_text(f"Solved: {daily.par} moves")
    later = phone.context.new_page()
    phone.close()
    later.goto(host.site)  # As its icon does.
    expect(later.locator("#play-result")).to_have_text(f"Solved: {daily.par} moves")
    expect(facts(later)).to_contain_text("Streak: 1 day")


def test_a_link_is_played_at_once_and_a_waiting_hint_counts_once(page, host):
    host.gate.clear()
    page.goto(host.site + "#/play?v=1&start=creak&goal=click&words=standard")
    for word, reason in ("crxak", "is not in our word list"), ("clock", "changes three letters"):
        play(page, word)
        expect(message(page)).to_contain_text(reason)
        page.get_by_label("Next word").clear()
    play(page, "cream")
    press(page, "Undo")
    play(page, "croak")
    page.reload()
    expect_rungs(page, "creak", "croak")
    hint = page.locator(".turns button").last
    for _ in range(3):
        hint.click(force=True)
    expect(hint).to_have_text("Waiting…")
    expect(page.locator(".working")).to_contain_text("Getting ready")
    host.gate.set()
    expect(message(page)).to_contain_text("Moves to go: 3")
    expect(facts(page)).to_contain_text("Par 4")
    play(page, "crock", "clock", "click")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 4, 1 hint")


def test_a_connection_that_is_lost_early_is_named_and_play_goes_on(browser, static_site):
    with browser.new_context(service_workers="block") as context:
        context.route("**/site/worker.js", lambda route: route.abort())
        (page := context.new_page()).goto(static_site + GAME)
        press(page, "Hint")
        press(page, "Try again")
        expect(message(page)).to_contain_text("Connect to the internet")
        play(page, "cord", "card", "ward", "warm")
        expect(page.locator("#play-result")).to_have_text("Solved: 4 moves")


def test_another_languages_daily_needs_no_python(page, static_site):
    page.add_init_script(NO_PYTHON)
    daily = on_the_day(page, datetime.date.today(), language="de")
    page.goto(static_site + "#/play?language=de")
    play(page, *daily.chain[1:])
    expect(facts(page)).to_contain_text("Streak: 1 day")


def assert_same_answers(page, site, server, days):
    """With no Python in the browser, so only what was worked out beforehand can answer."""
    page.add_init_script(NO_PYTHON)
    page.goto(site)
    questions = [("ui/daily", {"date": str(day)}) for day in days]
    questions += [("ui/words", {"words": name, "length": 3}) for name in ("age7", "common")]
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        for route, options in questions:
            assert ask(page, route, **options) == client.post(route, json=options).json()


def test_the_calendars_dailies_are_the_servers(page, static_site, server):
    first, draw = datetime.date(1990, 1, 1), random.Random(25)
    days = [first + datetime.timedelta(draw.randrange(30_000)) for _ in range(60)]
    assert_same_answers(page, static_site, server, days)


@pytest.mark.parametrize("is_dated", [True, False])
def test_a_packs_dailies_are_the_servers(page, tmp_path, is_dated):
    pack = pack_of(*map(puzzle, ["cat cot dot dog cog", "lead load goad gold", "pig big bag"]))
    days = [datetime.date(2027, 1, n) for n in range(1, 8)]
    for each, day in zip(pack["puzzles"], days[1::2] if is_dated else [], strict=False):
        each["date"] = str(day)
    (path := tmp_path / "pack.json").write_text(json.dumps(pack))
    with hosting(publish(tmp_path / "site", "--pack", path)) as host, serving("--pack", path) as at:
        assert_same_answers(page, host.address, at, days)


def test_two_sites_on_one_origin_keep_apart(page, host, tmp_path):
    (pack := tmp_path / "pack.json").write_text(json.dumps(pack_of(puzzle("pig big bag"))))
    publish(host.folder.parent / "pigs", "--pack", pack)
    page.add_init_script(NO_PYTHON)
    page.clock.set_fixed_time(f"{DAY}T12:00:00")
    page.goto(f"{host.address}games/pigs/#/play")
    play(page, "big", "bag")
    expect(facts(page)).to_contain_text("Streak: 1 day")
    page.goto(host.site + "#/play")
    expect_rungs(page, make(date=datetime.date.fromisoformat(DAY)).puzzles[0].start)
    expect(facts(page)).not_to_contain_text("Streak")


def test_what_sites_once_shared_opens_whole_in_each_and_then_keeps_apart(page, host, server):
    """The served page still stores under the shared names, so it writes the old list here."""
    shutil.copytree(host.folder, host.folder.parent / "other")
    page.goto(server)
    paste(page, "xab xob xoz")
    shared = json.loads(VERSION_1) | {"lists": progress(page)["lists"]}
    name = shared["lists"]["solve"]["name"]

    page.clock.set_fixed_time(f"{DAY}T12:00:00")
    page.goto(host.address)
    page.evaluate(
        """([text, name]) => new Promise((done) => {
          localStorage.setItem("wordchains", text);
          const opening = indexedDB.open("wordchains", 1);
          opening.onupgradeneeded = () =>
            opening.result.createObjectStore("files").put({ text: "xab xob xoz", edits: {} }, name);
          opening.onsuccess = () => done(opening.result.close());
        })""",
        [json.dumps(shared), name],
    )
    host.gate.clear()
    page.goto(host.site + "#/play")
    expect_rungs(page, "cold", "cord")
    play(page, "card", "ward", "warm")
    expect(facts(page)).to_contain_text("Streak: 3 days")
    assert progress(page)["sheet"] == shared["sheet"]
    page.get_by_role("link", name="Solve").click()
    page.get_by_label("Word list").select_option(label="Change your list…")
    expect(page.get_by_label("Your words")).to_have_value("xab xob xoz")
    press(page, "Remove it")

    page.goto(f"{host.address}games/other/#/play")
    expect_rungs(page, "cold", "cord")
    expect(facts(page)).to_contain_text("Streak: 2 days")
    page.get_by_role("link", name="Solve").click()
    page.get_by_label("Word list").select_option(label="Change your list…")
    expect(page.get_by_label("Your words")).to_have_value("xab xob xoz")
