"""What the tests of visits to the page, and above all to a published site, share."""

import datetime

import pytest

from tests.web.browsing import expect_chain
from wordchains import make

# The service worker's first line says what it means to keep.
IS_KEPT = """async ([language, but]) => {
  const { active, installing, waiting } = await navigator.serviceWorker.ready;
  window.plan ??= await fetch(active.scriptURL).then((response) => response.text());
  const { offline, files } = JSON.parse(plan.slice(plan.indexOf("{"), plan.indexOf(";\\n")));
  const addresses = language ? offline[language].map((path) => files[path].address) : [];
  const kept = await Promise.all(addresses.map((at) => but.includes(at) || caches.match(at)));
  return active.state === "activated" && !installing && !waiting && kept.every(Boolean);
}"""


def progress(page):
    """What the page has stored, whether it is served or published."""
    return page.evaluate("""() => JSON.parse(
      localStorage.getItem(`wordchains ${location.pathname}`) ?? localStorage.getItem("wordchains")
    )""")


def until(page, script, argument=None):
    for _ in range(300):
        if page.evaluate(script, argument):
            return
        page.wait_for_timeout(200)
    pytest.fail(f"Never true: {script}")


def wait_for_offline(page, everything=True, but=(), language="en"):
    """Until the page is kept, and perhaps all that is fetched in the background, `but` for some."""
    until(page, IS_KEPT, [everything and language, list(but)])


def expect_rungs(page, *words):
    expect_chain(page, "#play-rungs .ladder", *words)


def on_the_day(page, day, **choices):
    """Set the page's clock to that day, and give its puzzle."""
    page.clock.set_fixed_time(f"{day}T12:00:00")
    return make(date=datetime.date.fromisoformat(str(day)), **choices).puzzles[0]
