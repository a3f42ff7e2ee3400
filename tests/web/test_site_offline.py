"""A published site in a real Chromium, with its host stopped."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import expect_chain, play, press
from tests.web.hosting import ask, index_of
from tests.web.visits import expect_rungs, on_the_day, wait_for_offline
from wordchains import make

pytestmark = pytest.mark.slow

NEW_YEAR = datetime.date(2027, 1, 1)


def a_day_for_each_length():
    days = {}
    for day in (NEW_YEAR + datetime.timedelta(n) for n in range(371)):
        days.setdefault(len(make(date=day).puzzles[0].start), day)
    return days


def test_after_one_visit_to_the_landing_page_every_view_works(page, host):
    on_the_day(page, "2026-12-31")
    page.goto(host.site)
    wait_for_offline(page)
    unneeded = "chardet|-data-(fr|de|es)-(?!mild|offensive)|packed/(fr|de|es)-"
    assert [path for path in host.asked if re.search(unneeded, path)] == []
    host.stop()
    page.goto("about:blank")
    days = a_day_for_each_length()
    assert NEW_YEAR in days.values() and days.keys() >= {3, 4, 5}
    for day in days.values():
        chain = on_the_day(page, day).chain
        page.goto(f"{host.site}#/play?date={day}")
        expect_rungs(page, chain[0])
        play(page, chain[1])
        press(page, "Hint")
        expect(page.locator("#play-message")).to_contain_text("Moves to go")
        play(page, *chain[2:])
        expect(page.locator("#play-result")).to_contain_text("1 hint")
        assert ask(page, "ui/meanings", word=chain[0])["senses"]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy to share")
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert f"{host.site}#/play?v=1" in page.evaluate("navigator.clipboard.readText()")
    assert ask(page, "ui/solve", start="cold", goal="wram")["error"]["code"] == "unknown_word"
    assert ask(page, "ui/list", text="bär\nbar\nкот")["size"] == 3  # Text needs no chardet.
    page.get_by_role("link", name="Print").click()
    expect(page.locator(".preview.ready")).to_be_attached()
    expect(page.get_by_role("button", name="Download PDF")).to_have_count(0)
    page.goto(host.site + "#/solve?start=painting&goal=printing")
    expect_chain(page, ".best-chain", "painting", "printing")  # It lacks only their meanings.


def test_a_visit_that_ends_before_python_has_come_keeps_the_page_and_its_daily(page, host):
    host.gate.clear()
    chain = on_the_day(page, NEW_YEAR).chain
    page.goto(host.site + "#/play")
    wait_for_offline(page, everything=False)
    host.stop()
    page.reload()
    play(page, chain[1])
    expect_rungs(page, *chain[:2])
    press(page, "Hint")
    expect(page.locator("#play-message")).to_contain_text("not on this device yet")


def test_a_missing_length_costs_only_the_suggestion_or_offer_that_wanted_it(page, host):
    """As for one who left before the rest was fetched, only some lengths are on the device."""
    lacking = [f"words/{n}.txt" for n in (2, 6, 7, 8)] + ["definitions/5.tsv.gz"]
    data = index_of(host.folder)["data"]
    addresses = [data[f"wordchains/words/data/{path}"]["address"] for path in lacking]
    for address in addresses:
        (host.folder / address).unlink()
    page.goto(host.site)
    wait_for_offline(page, but=addresses)
    host.stop()
    outcome = page.locator(".outcome")
    for start, goal, reason, offer in [
        ("envy", "love", "There is no chain from envy to love", ""),
        ("cat", "gold", "a move keeps the length", ""),
        ("blakc", "white", '"blakc" is not in our word list', ""),
        ("cold", "wram", "Did you mean", "Use warm"),
    ]:
        page.goto(f"{host.site}#/solve?start={start}&goal={goal}")
        expect(outcome).to_contain_text(reason)
        expect(outcome.get_by_role("button", name=offer).first).to_be_visible()
        expect(page.locator(".working")).to_have_count(0)
        assert "Connect" not in outcome.text_content()
    page.goto(host.site + "#/solve?start=black&goal=blank")
    expect_chain(page, ".best-chain", "black", "blank")
    page.goto(host.site + "#/play?v=1&start=black&goal=white&words=common")
    play(page, "blxck")
    expect(page.locator("#play-message")).to_contain_text('"blxck" is not in our word list')
    page.goto(host.site + "#/solve?start=painting&goal=printing")
    expect(outcome).to_contain_text("not on this device yet")
