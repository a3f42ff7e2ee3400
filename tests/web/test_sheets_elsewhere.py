"""Both kinds of sheet, as Firefox and WebKit print them."""

import base64
import json

import pytest

from tests.sheets import pack_of, pages_of, puzzle
from tests.web import webkit
from tests.web.test_firefox import downloads, find, firefox, visit  # noqa: F401

pytestmark = pytest.mark.slow

TITLE = (
    "Our words for the ninth week of the autumn term, to finish at home and bring back on Friday"
)
CHAIN = "cap cape tape tap map mat mate made mad"
PACK = pack_of(*[puzzle("head heal teal tell tall tail", "get well")] * 6)


@pytest.fixture(scope="module", params=["puzzles", "sounds"])
def sheet(request):
    """A sheet's storage, some texts of its pupil's page, and how often others are in its key."""
    if request.param == "sounds":
        kept = {"open": True, "chains": [CHAIN] * 4, "title": TITLE}
        return {"version": 1, "phonics": kept}, ["1.cap", "4.cap"], {"Whatistheword?": 4 * 9}
    kept = {"pack": PACK, "title": TITLE}
    return {"version": 1, "sheet": kept}, ["1.", "6.", "getwell"], {"HEAD→HEAL": 6}


def hold(pages, on_first_page, in_the_key):
    pupil, *key = pages
    assert pupil.text.startswith("NameDate" + TITLE.replace(" ", ""))
    assert all(text in pupil.text for text in on_first_page)
    assert key[0].text.startswith(("Answerkey", "Teacher’sscript"))
    for text, count in in_the_key.items():
        assert text not in pupil.text and sum(page.text.count(text) for page in key) == count
    assert not any(page.strays() + page.overlaps() for page in pages)


def test_firefox_prints_it(firefox, server, sheet):  # noqa: F811
    storage, *expected = sheet
    visit(firefox, server + "static/icon.svg")
    firefox.execute_script("localStorage.wordchains = arguments[0]", [json.dumps(storage)])
    visit(firefox, server + "#/print")
    find(firefox, ".preview.ready")
    options = {"page": {"width": 21.0, "height": 29.7}, "shrinkToFit": False}
    pdf = firefox._send_message("WebDriver:Print", options, key="value")  # It has no method for it.
    hold(pages_of(base64.b64decode(pdf)), *expected)


def test_webkit_prints_it(server, sheet, tmp_path):
    storage, *expected = sheet
    hold(webkit.printed(server, storage, tmp_path / "a.pdf"), *expected)
