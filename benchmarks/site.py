"""Opening the daily of a published site in Chromium, on a slow line.

The player enters a word as soon as there is a board. Each visit starts the browser anew, and a
later one has the profile that the first left. It needs npm and Chromium.
"""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.cold import OURS
from benchmarks.measure import Row, require, time_ratio
from benchmarks.site_host import SlowHost, hosting
from wordchains import Lexicon

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FIRST_LINE, LATER_LINE = (1.6e6, 0.15), (10e6, 0.04)  # Bits a second, and seconds a round trip.
LATER_VISITS = 9
# It runs in the page, so that no driver's delay is measured. The marks are seconds from navigation.
PLAYER = """(word) => {
  localStorage.clear(); // As on a new day, the game has not begun.
  const marks = { began: performance.timeOrigin / 1000 };
  const mark = (name) => (marks[name] ??= performance.now() / 1000);
  window.visit = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => {
          if (data.answer && mark("answer")) resolve(marks);
        });
      }
    };
    new MutationObserver(() => {
      const input = document.querySelector(".draft input");
      if (input && !marks.board) {
        mark("board");
        input.value = word;
        input.form.requestSubmit();
      }
      if (document.querySelectorAll("#play-rungs li").length === 2) mark("move");
    }).observe(document, { subtree: true, childList: true });
  });
}"""


class Visit(NamedTuple):
    began: float
    board: float  # It takes typing.
    answer: float  # Python's first.
    move: float  # The word has been judged, and stands in the chain.


class Site(NamedTuple):
    folder: Path
    first_move: str  # Of today's daily.


def published(command: list[str], folder: Path) -> Site:
    def run(*args: str) -> str:
        return subprocess.check_output([*command, *args], text=True, stderr=subprocess.DEVNULL)

    run("site", str(folder))
    return Site(folder, json.loads(run("make", "--daily", "--json"))["puzzles"][0]["chain"][1])


def visit(site: Site, host: SlowHost) -> Visit:
    """The player stays a few seconds more, until the site has finished its background work."""
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    require(program is not None, "there is no Chromium")
    profile = site.folder.with_suffix(".profile")
    with (
        sync_playwright() as driver,
        driver.chromium.launch_persistent_context(profile, executable_path=program) as browser,
    ):
        page = browser.pages[0]
        page.add_init_script(f"({PLAYER})({json.dumps(site.first_move)})")
        time.sleep(1)  # The browser's own start is not the page's.
        page.goto(f"{host.address}#/play", wait_until="commit")
        marks = page.wait_for_function("() => window.visit", timeout=120_000).json_value()
        time.sleep(3)
        host.wait_until_quiet(2)
    return Visit(**marks)


def typical(visits: list[Visit]) -> Visit:
    return Visit(*map(median, zip(*visits, strict=True)))


def site(_: Lexicon) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        ours = published(OURS, Path(scratch, "ours"))
        with hosting(ours.folder, *FIRST_LINE) as host:
            first = visit(ours, host)
            host.bits_a_second, host.round_trip = LATER_LINE
            later = typical([visit(ours, host) for _ in range(LATER_VISITS)])
    work = "First visit: time until the first move is judged, over time until the board"
    yield time_ratio(work, first.move, first.board, 1.5)
    before_move = host.bytes_sent(first.began + first.move)
    yield Row("First visit: transferred before that move", before_move / 1e3, " KB", at_most=350)
    for name, each in ("First", first), ("Later", later):
        work = f"{name} visit: time until the player can type, over time until Python answers"
        yield time_ratio(work, each.board, each.answer, 0.2)
    before_answer = host.bytes_sent(first.began + first.answer)
    work = "First visit: transferred before Python can give a hint"
    yield Row(work, before_answer / 1e6, " MB")
