"""The published page in WebKit, which iPads and iPhones run. Debian's WebKitGTK stands in."""

import datetime
import os
import signal
import socket
import subprocess
import time
from contextlib import suppress

import httpx
import pytest

from tests.support import program
from wordchains import make

pytestmark = pytest.mark.slow

PATIENCE = 90  # Seconds.
ENTER = "\ue007"
TEXTS = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(httpx.ConnectError):
            if result := condition():
                return result
        time.sleep(0.2)
    pytest.fail("It never came true.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def webkit(tmp_path):
    """A function that sends one WebDriver command to a new session, and gives its value."""
    port = free_port()
    command = [
        program("xvfb-run"),
        "--auto-servernum",
        program("WebKitWebDriver"),
        f"--port={port}",
    ]
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA")}
    with (
        subprocess.Popen(command, env=os.environ | homes, start_new_session=True) as driver,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as http,
    ):

        def send(path, **body):
            response = http.post(path, json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        try:
            eventually(lambda: http.get("/status").is_success)
            session = f"/session/{send('/session', capabilities={})['sessionId']}"
            yield lambda path, **body: send(f"{session}/{path}", **body)
            http.delete(session)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)  # With the display that it started.


def test_a_daily_is_won_with_no_runtime_and_then_the_other_views_work(webkit, host):
    def texts(selector):
        return webkit("execute/sync", script=TEXTS, args=[selector])

    host.gate.clear()
    daily = make(date=datetime.date.today()).puzzles[0]
    webkit("url", url=host.site + "#/play")
    eventually(lambda: texts(".draft input"))
    (field,) = webkit("element", using="css selector", value=".draft input").values()
    for word in daily.chain[1:]:
        webkit(f"element/{field}/value", text=word + ENTER)
    eventually(lambda: texts(".result.won"))
    webkit("url", url="about:blank")
    webkit("window", handle=webkit("window/new", type="tab")["handle"])
    webkit("url", url=host.site)
    assert eventually(lambda: texts("#play-result")) == [f"Solved: {daily.par} moves"]
    assert "Streak: 1 day" in texts("#play-facts li")

    host.gate.set()
    webkit("url", url=host.site + "#/solve?start=lead&goal=gold")
    assert eventually(lambda: texts(".best-chain .tiles")) == ["LEAD", "LOAD", "GOAD", "GOLD"]

    webkit("url", url=host.site + "#/print")
    (paper,) = eventually(lambda: texts(".preview.ready"))
    assert texts(".puzzles .tiles")[0] in "".join(paper.split())
