"""The Print view, in a real Chromium."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support import FIXTURES
from tests.web.browsing import SCREENS, audit, press, store
from tests.web.conftest import MARKUP


def test_reroll_edit_and_download_a_sheet(page, site):
    page.goto(site + "#/print")
    headings = page.locator("#print-puzzles h2")
    expect(headings).to_have_count(6)
    before = headings.first.text_content()
    press(page, "Reroll puzzle 1")
    expect(headings.first).not_to_have_text(before)
    page.locator("#print-puzzles textarea").first.fill(MARKUP)
    page.reload()
    with page.expect_download() as download:
        press(page, "Download PDF")
    text = PdfReader(download.value.path()).pages[0].extract_text()
    assert "".join(MARKUP.split()) in "".join(text.split())
    assert page.locator("main img").count() == 0


def test_a_stored_sheet_of_version_1_opens_whole(page, site):
    store(page, site, (FIXTURES / "storage-1.json").read_text())
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_label("Clue for cot")).to_have_value("my own clue")
    expect(page.get_by_label("Title")).to_have_value("Week 3")


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_accessible_and_fits(page, site, screen):
    page.goto(site + "#/print")
    audit(page, "#print textarea", screen)
