"""A published site in a real Chromium: its start, its hosts, and publishing again."""

import re
import shutil
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from tests.support import ROOT, program
from tests.web.browsing import GAME, expect_chain, play, press
from tests.web.conftest import WHOLE_CHROMIUM, launching
from tests.web.hosting import ask, index_of, publish
from tests.web.visits import expect_rungs, until, wait_for_offline

pytestmark = pytest.mark.slow

DOCS = (ROOT / "docs/site.md").read_text("utf-8")


@pytest.fixture(scope="module")
def browser():
    """Installing a site is a job of the whole browser, and not of its headless shell."""
    with launching(*WHOLE_CHROMIUM) as browser:
        yield browser


def test_a_first_visit_takes_typing_at_once_and_stays_within_7_mb(page, host):
    origins = set()
    page.context.on("request", lambda request: origins.add(urlsplit(request.url)[:2]))
    host.gate.clear()
    page.goto(host.site)
    page.get_by_label("Start", exact=True).fill("painting")  # No length has more data than eight.
    page.get_by_label("Goal", exact=True).fill("printing")
    press(page, "Solve")
    expect(page.locator(".working")).to_contain_text("Getting ready")
    page.evaluate("""() => {
      window.said = [];
      const note = () => said.push(document.querySelector(".working")?.textContent ?? "");
      new MutationObserver(note).observe(document.body, { subtree: true, characterData: true });
    }""")
    host.gate.set()
    expect_chain(page, ".best-chain", "painting", "printing")
    said = " ".join(page.evaluate("said"))
    assert "% of" in said and "Starting up" in said
    paths = [path for path, _ in host.sent]
    last = next(at for at, path in enumerate(paths) if "definitions-8" in path)
    assert not [path for path in paths[:last] if "words-4" in path or "words-12" in path]
    assert sum(size for _, size in host.sent[: last + 1]) <= 7_000_000
    assert origins - {("blob", "")} == {urlsplit(host.address)[:2]}
    browser = page.context.new_cdp_session(page)
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert browser.send("Page.getAppManifest")["manifest"]["startUrl"] == host.site + "index.html"


def test_a_new_publication_replaces_the_old_and_spares_a_neighbour(page, host, tmp_path):
    shutil.copytree(host.folder, host.folder / "inner")
    host.gate.clear()
    (neighbour := page.context.new_page()).goto(host.site + "inner/")
    wait_for_offline(neighbour, everything=False)
    neighbour.close()
    host.gate.set()
    page.goto(host.site + GAME)
    play(page, "cord")
    wait_for_offline(page)
    before = set(page.evaluate("caches.keys()"))

    words = ["lame", "lime", "line", "mine", "mint"]
    (path := tmp_path / "words.txt").write_text("\n".join(words))
    publish(host.folder, "--words", path)
    page.goto("about:blank")
    page.goto(host.site + GAME)
    (gone,) = (name for name in before if "inner" not in name)
    until(page, "async (name) => !(await caches.has(name))", gone)
    after = set(page.evaluate("caches.keys()"))
    assert len(after) == 2 and after & before == before - {gone}

    host.is_reachable = False
    page.reload()
    expect_rungs(page, "cold", "cord")
    page.goto(host.site + "#/play")  # Python makes this daily, from the site's own list.
    expect(page.locator("#play")).to_contain_text(re.compile("MINT|LAME"))
    goal = page.locator(".goal .tiles").text_content()
    chain = words if goal == "MINT" else words[::-1]
    play(page, chain[1])
    expect_rungs(page, *chain[:2])
    page.goto(host.site + "inner/")
    expect(page.get_by_label("Start", exact=True)).to_be_visible()
    assert "served" not in ask(page, "ui/settings")["lists"]


def test_neither_a_failed_start_nor_a_slow_question_leaves_the_page_dead(page, host):
    page.clock.install()
    wasm = host.folder / index_of(host.folder)["runtime"]["pyodide.asm.wasm"]["address"]
    whole = wasm.read_bytes()
    wasm.write_text("<p>Sign in to this network.")
    page.goto(host.site + "#/solve?start=cold&goal=cord")
    expect(page.locator(".outcome")).to_contain_text("Connect to the internet")
    wasm.unlink()
    press(page, "Try again")
    expect(page.locator(".outcome")).to_contain_text("published anew")
    wasm.write_bytes(whole)
    assert ask(page, "api/v1/solve", start="cold", goal="cord")["moves"] == 1

    begin = """async () => {
      const main = document.querySelector("script[type=module]").src;
      const { send } = await import(new URL("core/transport.js", main));
      window.wanted = new AbortController();
      const wait = { signal: wanted.signal, onProgress() {} };
      window.code = null;
      send("api/v1/stats", { words: "full", add_drop: true }, wait).catch((e) => (code = e.code));
    }"""
    for ending, seconds in ("wanted.abort()", 4), ("null", 61):
        page.evaluate(begin)
        page.evaluate(ending)
        page.clock.fast_forward(seconds * 1000)
        until(page, "code === 'timeout'")
        assert ask(page, "api/v1/solve", start="cold", goal="cord")["moves"] == 1


def test_a_host_that_forbids_a_folder_can_be_reloaded_and_installed_from(page, host):
    host.habit = "forbids"
    host.gate.clear()
    page.goto(host.site + "index.html" + GAME)
    wait_for_offline(page, everything=False)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    assert httpx.get(manifest["startUrl"], trust_env=False).status_code == 200
    assert httpx.get(host.site, trust_env=False).status_code == 403
    assert page.reload().status == 200
    expect_rungs(page, "cold")
    assert page.goto(host.site).status == 200


def test_a_missing_file_is_tried_again_or_asks_for_a_reload_on_any_host(page, host):
    host.front_page, front = "/games/chains/index.html", host.folder / "index.html"
    page.goto(host.site + "index.html")
    assert ask(page, "api/v1/solve", start="cold", goal="cord")["moves"] == 1
    host.is_reachable = False
    assert ask(page, "ui/meanings", word="painting")["error"]["code"] == "offline"
    host.is_reachable = True
    assert ask(page, "ui/meanings", word="painting")["senses"]

    data, published = index_of(host.folder)["data"], front.read_text()
    (host.folder / data["wordchains/words/data/definitions/9.tsv.gz"]["address"]).unlink()
    for habit in "gives its front page", "forbids":
        host.habit = habit
        front.write_text(published)
        assert ask(page, "ui/meanings", word="chocolate")["error"]["code"] == "offline"
        front.write_text(re.sub(r"static-\w+", "static-0123456789ab", published))
        assert "Reload it" in ask(page, "ui/meanings", word="chocolate")["error"]["message"]


def test_webassembly_that_cannot_start_gets_a_message(browser, host):
    flags = ["--js-flags=--wasm-max-mem-pages=200"]
    with browser.browser_type.launch(executable_path=program(*WHOLE_CHROMIUM), args=flags) as small:
        (page := small.new_page()).goto(host.site + "#/solve?start=cold&goal=cord")
        expect(page.locator(".outcome")).to_contain_text("could not start WebAssembly")


def test_a_strict_host_is_named_and_the_policy_in_the_docs_is_enough(browser, host):
    (policy,) = re.findall(r"^Content-Security-Policy: (.*)$", DOCS, re.MULTILINE)
    for header, outcome in ("default-src 'self'", "Content-Security-Policy"), (policy, "1 move"):
        host.headers = {"Content-Security-Policy": header}
        with browser.new_context() as context:
            (page := context.new_page()).goto(host.site + "#/solve?start=cold&goal=cord")
            expect(page.locator(".outcome")).to_contain_text(outcome)
