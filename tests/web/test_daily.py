"""`serve --pack`, the page's daily, `--allow-origin`, and a setter's requests over HTTP."""

import datetime
import json

import httpx
import pytest

from tests.support import cli_process
from tests.web.conftest import serving
from wordchains import make

GAME = "https://game.example"
LONG_WAY = ["cat", "cot", "dot", "dog", "cog"]  # `cat cot cog` is shorter.


def get(address, path, headers=None, **params):
    return httpx.get(address + path, params=params, headers=headers, trust_env=False, timeout=60)


@pytest.fixture(scope="module")
def pack_server(tmp_path_factory):
    """Its list has lost `dot` since the pack was made."""
    folder = tmp_path_factory.mktemp("pack")
    pack = make(LONG_WAY, words=LONG_WAY, add_drop=True).to_dict()
    pack["puzzles"][0] |= {"date": "2027-01-01", "theme": "Pets"}
    (folder / "pack.json").write_text(json.dumps(pack))
    (folder / "list.txt").write_text("cat\ncot\ncog\ndog\nlame\nlime\nline\nmine\nmint\n")
    options = ["--pack", folder / "pack.json", "--words", folder / "list.txt"]
    with serving(*options, "--allow-origin", GAME.upper() + "/") as address:
        yield address


def daily_of(address, date):
    return httpx.post(address + "ui/daily", json={"date": date}, trust_env=False).json()


def test_the_default_daily(server):
    (puzzle,) = make(date=datetime.date(2027, 1, 3)).puzzles
    assert daily_of(server, "2027-01-03") == {
        "start": puzzle.start,
        "goal": puzzle.goal,
        "pars": {
            "par": puzzle.par,
            "fewest": puzzle.fewest,
            "setters_par": False,
            "widened": False,
        },
        "theme": puzzle.theme,
        "difficulty": "hard",
        "rules": {"add_drop": False, "anagram": False},
    }


def test_a_served_pack_is_the_daily_and_keeps_its_par(pack_server):
    daily = daily_of(pack_server, "2027-01-01")
    assert [daily[key] for key in ("start", "goal", "theme")] == ["cat", "cog", "Pets"]
    assert daily["pars"] == {"par": 4, "fewest": 2, "setters_par": True, "widened": False}
    turn = {"chain": LONG_WAY, "goal": "cog", **daily["rules"]}
    view = httpx.post(pack_server + "ui/game", json=turn, trust_env=False).json()
    assert (view["won"], view["par"], view["fewest"]) == (True, 4, 2) and view["setters_par"]


def test_a_day_that_the_pack_lacks_gets_a_made_puzzle(pack_server):
    daily = daily_of(pack_server, "2027-01-02")
    assert {daily["start"], daily["goal"]} == {"lame", "mint"} and not daily["rules"]["add_drop"]


def test_only_a_named_site_may_call_and_only_the_api(server, pack_server):
    def allowed(address, path, origin, **params):
        answer = get(address, path, {"Origin": origin}, **params)
        return answer.headers.get("access-control-allow-origin")

    assert allowed(pack_server, "api/v1/solve", GAME, start="cat", goal="dog") == GAME
    assert allowed(pack_server, "api/v1/solve", GAME) == GAME  # It may read a refusal too.
    assert allowed(pack_server, "api/v1/solve", "https://other.example") is None
    assert allowed(pack_server, "ui/daily", GAME) is None
    assert allowed(server, "api/v1/solve", GAME, start="cat", goal="dog") is None


def test_an_origin_has_no_path():
    done = cli_process("serve", "--port", 0, "--allow-origin", f"{GAME}/play")
    assert done.returncode == 2 and "--allow-origin must be a site" in done.stderr


def test_a_setter_over_http(pack_server):
    def chains(**params):
        pack = get(pack_server, "api/v1/make", **params).json()
        return [" ".join(puzzle["chain"]) for puzzle in pack["puzzles"]]

    assert chains(chain="cat,cog") == ["cat cot cog"]
    assert chains(pairs=["cat cog", "lame,lime,line"]) == ["cat cot cog", "lame lime line"]
    assert chains(goal="mine", moves=1, exclude="mine line") == ["mint mine"]
    refusal = get(pack_server, "api/v1/make", length=3).json()["error"]
    assert refusal["remedies"][0] == {"moves": "3-7"}
    for remedy in refusal["remedies"]:
        assert chains(**{"length": 3} | remedy)


@pytest.mark.parametrize("option", ["pairs", "exclude", "ends"])
def test_http_names_no_file(server, tmp_path, option):
    (path := tmp_path / "file").write_text("lead gold\n")
    answer = get(server, "api/v1/make", **{option: str(path)})
    assert answer.status_code == 422 and "lead" not in answer.text
