"""What the Play view keeps: games, dailies and the streak, across tabs, days and releases."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.web.browsing import GAME, expect_chain, play, press, store, stored
from tests.web.conftest import serving
from tests.web.visits import expect_rungs, on_the_day
from wordchains import Lexicon, WordGraph, make

pytestmark = pytest.mark.slow

KEY = GAME.removeprefix("#/play?")
VERSION_1 = (FIXTURES / "storage-1.json").read_text()  # Its daily of 3 January is cold to warm.
NOON = "2027-01-03T12:00:00"


def heading(page):
    return page.get_by_role("heading", level=1)


def test_stored_version_1_opens_whole_and_the_streak_grows(page, site):
    page.clock.set_fixed_time(NOON)
    store(page, site, VERSION_1)
    page.get_by_role("link", name="Play").click()
    expect_rungs(page, "cold", "cord")
    expect(page.locator("#play-facts")).to_contain_text("Streak: 2 days")
    play(page, "card", "ward", "warm")
    expect(page.locator("#play-result")).to_contain_text("2 hints")
    page.reload()
    expect(page.locator("#play-facts")).to_contain_text("Streak: 3 days")
    assert stored(page)["sheet"] == json.loads(VERSION_1)["sheet"]


def test_link_version_1_opens_whole(page, site):
    page.goto(site + (FIXTURES / "link-1.txt").read_text().strip() + "&utm_source=x")
    play(page, "act")
    expect_rungs(page, "cat", "act")
    play(page, "acts")
    expect(page.locator("#play-result")).to_have_text("Solved: 2 moves, par 2")


@pytest.mark.parametrize(
    ("chain", "goal"),
    [("shot shit ship", "shop"), ("shit shot", "shop"), ("cold cxld cild", "wild")],
    ids=["a flagged step", "a flagged start", "steps that no list has"],
)
def test_a_stored_game_keeps_words_that_are_no_longer_accepted(page, site, chain, goal):
    chain = chain.split()
    assert not all(word in Lexicon.builtin("full") for word in chain)
    key = f"v=1&start={chain[0]}&goal={goal}&words=common"
    game = {"chain": chain, "hints": 1, "hint_level": 1, "gave_up": False}
    store(page, site, json.dumps({"version": 1, "games": {key: game}}))
    page.goto(f"{site}#/play?{key}")
    expect_rungs(page, *chain)
    play(page, goal)
    expect_chain(page, ".own", *chain, goal)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("v=1&start=cold&go", "cut short"),
        ("v=1&start=cold&goal=warm&words=com", "cut short"),
        ("v=1&start=cold&goal=wxyz", '"wxyz" is not in our word list'),
        ("v=2&start=cold&goal=warm", "a later release"),
        ("date=2027-02-30", "does not name a day"),
        ("date=2999-01-01", "not out yet"),
    ],
)
def test_a_bad_link_gets_plain_words_and_a_way_on(page, site, query, words):
    page.goto(f"{site}#/play?{query}")
    expect(page.locator("#play-message")).to_contain_text(words)
    press(page, "Today’s puzzle")
    expect(page.get_by_label("Next word")).to_be_focused()


DAMAGED = {"version": 1, "games": {KEY: {"chain": ["cold", "zzzz"]}}, "won": 7}


@pytest.mark.parametrize(
    "script",
    [
        "localStorage.setItem('wordchains', '{broken')",
        f"localStorage.setItem('wordchains', '{json.dumps(DAMAGED)}')",
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["not JSON", "wrong inside", "unavailable", "full"],
)
def test_bad_storage_does_not_break_play(page, site, script):
    page.add_init_script(script)
    page.goto(site + GAME)
    play(page, "cord", "card", "ward", "warm")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 4")


def test_a_later_releases_storage_is_left_alone(page, site):
    later = {"version": 99, "games": "elsewhere"}
    store(page, site, json.dumps(later))
    page.goto(site + GAME)
    play(page, "cord")
    expect_rungs(page, "cold", "cord")
    assert stored(page) == later


def test_tabs_follow_each_other(page, site):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(site + GAME)
    play(other, "cord")
    expect_rungs(page, "cold", "cord")
    play(page, "card")
    expect_rungs(other, "cold", "cord", "card")


def test_a_tab_that_is_behind_cannot_erase_a_win(page, site):
    page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    page.goto(site + GAME)
    expect_rungs(page, "cold")
    (newer := page.context.new_page()).goto(site + GAME)
    play(newer, "cord", "card", "ward", "warm")
    expect(newer.locator("#play-result")).to_be_visible()
    press(page, "Hint")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 4")
    newer.reload()
    expect(newer.locator("#play-result")).to_have_text("Solved: 4 moves, par 4")


def test_todays_daily_is_named_and_counts_when_it_came_by_a_friends_link(page, site):
    page.clock.set_fixed_time(NOON)
    page.goto(site + "#/play")
    expect(page.get_by_label("Next word")).to_be_attached()
    (daily,) = stored(page)["dailies"].values()
    expect(page.locator("#play-facts")).to_contain_text(daily["level"].title())
    expect(page.locator("#play-facts")).to_contain_text(f"Theme: {daily['theme']}")
    store(page, site, '{"version": 1}')
    page.goto(f"{site}#/play?v=1&start={daily['start']}&goal={daily['goal']}&words=common")
    expect(heading(page)).to_have_text("Today’s puzzle")
    expect(page.locator("#play-facts")).to_contain_text(daily["level"].title())
    expect(page.locator("#play-facts")).to_contain_text(f"Theme: {daily['theme']}")
    play(page, *WordGraph(Lexicon.builtin("common")).solve(daily["start"], daily["goal"])[1:])
    expect(page.locator("#play-facts")).to_contain_text("Streak: 1 day")
    assert stored(page)["won"] == ["2027-01-03"]


@pytest.mark.parametrize(("day", "more"), [("2026-12-31", ""), ("2026-11-05", "&date=2026-11-05")])
def test_an_earlier_daily_counts_when_it_came_by_a_friends_link(page, site, day, more):
    daily = on_the_day(page, day)
    page.clock.set_fixed_time(NOON)
    page.goto(f"{site}#/play?v=1&start={daily.start}&goal={daily.goal}&words=common{more}")
    play(page, *daily.chain[1:])
    expect(page.locator("#play-share")).to_have_value(re.compile(f"&date={day}$"))
    assert stored(page)["won"] == [day]


def test_giving_up_todays_daily_ends_the_streak(page, site):
    page.clock.set_fixed_time(NOON)
    store(page, site, VERSION_1)
    page.goto(site + "#/play")
    expect(page.locator("#play-facts")).to_contain_text("Streak: 2 days")
    press(page, "Give up")
    press(page, "Show the answer")
    expect(page.locator("#play-result")).to_contain_text("You gave up")
    expect(page.locator("#play-facts")).not_to_contain_text("Streak")


def test_the_browser_is_asked_to_keep_a_streak_and_the_help_warns(page, site):
    page.add_init_script("window.asks = 0; navigator.storage.persist = async () => !++asks")
    page.clock.set_fixed_time(NOON)
    store(page, site, VERSION_1)
    page.goto(site + "#/play")
    play(page, "card", "ward")
    expect_rungs(page, "cold", "cord", "card", "ward")
    assert page.evaluate("asks") == 0
    play(page, "warm")
    expect(page.locator("#play-facts")).to_contain_text("Streak: 3 days")
    assert page.evaluate("asks") == 1
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("Safari may clear them")


def test_across_midnight_the_heading_is_true_and_the_game_can_be_finished(page, site):
    page.clock.install(time=NOON)
    store(page, site, VERSION_1)
    page.goto(site + "#/play")
    expect_rungs(page, "cold", "cord")
    expect(heading(page)).to_have_text("Today’s puzzle")
    page.clock.fast_forward("13:00:00")
    expect(heading(page)).to_have_text("Yesterday’s puzzle")
    page.reload()
    expect(heading(page)).to_have_text("Today’s puzzle")
    press(page, "Finish yesterday’s puzzle")
    expect_rungs(page, "cold", "cord")
    play(page, "card", "ward", "warm")
    expect(page.locator("#play-facts")).to_contain_text("Streak: 3 days")
    press(page, "Play today’s puzzle")
    expect(heading(page)).to_have_text("Today’s puzzle")


def test_earlier_dailies_can_be_opened(page, site):
    page.clock.set_fixed_time("2027-01-06T12:00:00")
    store(page, site, VERSION_1)
    page.goto(site + "#/play")
    expect(page.get_by_label("Next word")).to_be_attached()
    press(page, "More puzzles")
    expect(page.get_by_role("button", name="Sat 2 Jan solved")).to_be_visible()
    press(page, "Sun 3 Jan unfinished")
    expect_rungs(page, "cold", "cord")
    press(page, "More puzzles")
    page.get_by_label("An earlier day").fill("2026-11-05")
    press(page, "Open")
    expect(heading(page)).to_contain_text("5 Nov 2026")


def test_a_served_packs_puzzle_is_the_daily_with_its_own_rules_and_par(page, tmp_path):
    long_way = ["cat", "coat", "cot", "cog"]
    pack = make(long_way, words=long_way, add_drop=True).to_dict()
    pack["puzzles"][0] |= {"date": "2027-01-03", "theme": "<b>Pets</b>"}
    (path := tmp_path / "pack.json").write_text(json.dumps(pack))
    page.clock.set_fixed_time(NOON)
    with serving("--pack", path) as address:
        store(page, address, json.dumps(json.loads(VERSION_1) | {"won": [], "games": {}}))
        page.goto(address + "#/play")
        expect(page.locator("#play-facts")).to_contain_text("Theme: <b>Pets</b>")
        expect(page.locator("#play-message")).to_contain_text(
            "whoever set this puzzle took 3 moves. You can beat par: 2 moves will do."
        )
        for moves, word in enumerate(long_way[1:], 1):
            expect_rungs(page, *long_way[:moves])
            play(page, word)
        expect(page.locator("#play-result")).to_have_text("Solved: 3 moves, par 3")
        expect(page.locator("#play-facts")).to_contain_text("Streak: 1 day")


def test_a_word_that_only_the_pack_has_is_allowed_in_its_puzzle_alone(page, tmp_path):
    chain = ["cat", "cxt", "cxg", "cog"]
    (path := tmp_path / "pack.json").write_text(json.dumps(make(chain, words=chain).to_dict()))
    with serving("--pack", path) as address:
        page.goto(address + "#/play")
        play(page, "cxt")
        expect_rungs(page, "cat", "cxt")
        page.goto(address + "#/play?v=1&start=cat&goal=dog&words=common")
        expect_rungs(page, "cat")
        play(page, "cxt")
        expect(page.locator("#play-message")).to_contain_text('"cxt" is not in our word list')
