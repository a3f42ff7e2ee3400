"""What `wordchains site` writes, and what it refuses to. No browser is needed."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import openpyxl
import pytest

import wordchains
from tests.support import FIXTURES, ROOT, cli, cli_process
from tests.web.conftest import serving
from tests.web.hosting import (
    NO_PROGRAMS,
    answer_without_browser,
    index_of,
    publish_without_pyodide,
    pyodide,
    site_command,
    unpacked,
)
from wordchains import BadOption
from wordchains.site import folder as writing
from wordchains.web.credits import ADDRESS
from wordchains.web.guard import HEADERS

PACKAGE = Path(wordchains.__file__).parent


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def refusal(done):
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.slow
def test_it_is_the_served_page_with_another_transport(published):
    (static,) = published.glob("static-*")
    served, ours = contents(PACKAGE / "web/static"), contents(static)
    linked = r'stylesheet" href="static[^/]*/([^"]+)'
    sheets = re.findall(linked, served["index.html"].decode())
    served["base.css"] = b"".join([served.pop(path) for path in sheets])
    assert re.findall(linked, (published / "index.html").read_text()) == ["base.css"]
    changed = {path for path in served if ours.get(path) != served[path]}
    assert changed == {"index.html", "core/transport.js"}
    policy = dict(HEADERS)[b"content-security-policy"].removesuffix(b"; frame-ancestors 'none'")
    assert b'content="%s"' % policy in (published / "index.html").read_bytes()


@pytest.mark.slow
def test_it_ships_every_module_and_licence_and_nothing_of_this_machine(published):
    files = unpacked(published)
    shipped = {path.removesuffix("c") for path in files}
    with zipfile.ZipFile(Path(pyodide().name, "python_stdlib.zip")) as library:
        assert {path for path in library.namelist() if path.endswith(".py")} <= shipped
    assert {"wordchains/search/kernel/pair.pyc", "chardet/__init__.py"} <= files.keys()
    assert [name for name in files if name.endswith((".so", ".pyd"))] == []
    assert not any(bytes(PACKAGE) in file for file in (files | contents(published)).values())
    assert ADDRESS in next(published.glob("static-*/main.js")).read_text("utf-8")
    _, *parts = re.split("======== (.*) ========", (published / ADDRESS).read_text("utf-8"))
    licences = dict(zip(parts[::2], parts[1::2], strict=True))
    assert licences["wordchains"].strip() == (ROOT / "LICENSE").read_text("utf-8").strip()
    assert "Mozilla Public License" in licences["pyodide"]
    assert {"python", "preact", "SCOWL", "attrs", "words-fr"} <= licences.keys()
    for name in "bzip2", "chardet", "expat", "libffi", "mpdecimal", "zlib", "zstd":
        assert "copyright" in licences[name].lower()


def test_it_needs_no_extra():
    script = "import sys, wordchains.cli.hosting, wordchains.site.publication; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"fastapi", "starlette", "uvicorn", "typst", "openpyxl"}.isdisjoint(loaded)


ROWS = [
    ["word", "count", "definition"],
    ["IJs", 90, "frozen water"],
    ["als", 70, ""],
    ["as", 50, "ash"],
    ["is", 1, ""],
    ["ál", 20, "all"],
    ["il", 2, ""],
]
QUESTIONS = [
    ("ui/solve", {"start": "ijs", "goal": "AL"}),
    ("ui/solve", {"start": "as", "goal": "il"}),
    ("ui/solve", {"start": "as", "goal": "zz"}),
    ("ui/game", {"chain": ["ijs"], "goal": "al"}),
]


@pytest.mark.slow
@pytest.mark.parametrize("options", ["", "--top 2", "--words common --rarity-from full"])
def test_an_own_list_answers_as_when_served_and_hides_its_path(tmp_path, options):
    book, path = openpyxl.Workbook(), tmp_path / "secret-name.xlsx"
    for row in ROWS:
        book.active.append(row)
    book.save(path)
    args = ["--words", path, "--letters", "ij", "--fold-accents", *options.split()]
    site = publish_without_pyodide(tmp_path / "site", *args)
    with serving(*args) as address, httpx.Client(timeout=60, trust_env=False) as client:
        served = [client.post(address + route, json=asked).json() for route, asked in QUESTIONS]
    assert [answer_without_browser(site, *question) for question in QUESTIONS] == served
    assert served[0]["meanings"][0] == "frozen water" and served[-1]["par"] > 0
    assert not any(b"secret-name" in file for file in (unpacked(site) | contents(site)).values())


@pytest.mark.slow
def test_a_pack_gives_the_dailies(tmp_path):
    pack = json.loads((FIXTURES / "pack-1.json").read_text("utf-8"))
    first, second = pack["puzzles"]
    first["date"], second["date"] = "2020-01-01", "2020-01-02"
    (path := tmp_path / "season.json").write_text(json.dumps(pack))
    site = tmp_path / "site"
    assert "no puzzle for today" in site_command(site, "--pack", path).stderr
    daily = answer_without_browser(site, "ui/daily", {"date": "2020-01-02"})
    assert (daily["start"], daily["goal"]) == (second["start"], second["goal"])
    assert index_of(site, "answers")["settings"]["has_pack"]


@pytest.mark.slow
def test_a_list_that_needs_regex_is_refused(tmp_path):
    (path := tmp_path / "hindi.txt").write_text("किताब\n", "utf-8")
    assert "cannot tell those letters" in refusal(site_command(tmp_path / "site", "--words", path))
    assert not (tmp_path / "site").exists()


def test_with_no_runtime_one_line_says_what_to_do(tmp_path):
    line = refusal(cli_process("site", tmp_path / "site", env=NO_PROGRAMS))
    assert "Install npm" in line and "--pyodide" in line
    assert "pyodide.mjs" in refusal(cli("site", tmp_path / "site", "--pyodide", tmp_path))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("script", "said"),
    [("echo npm error code E404 >&2; exit 1", "(npm error code E404)"), ("", "no whole package")],
)
def test_a_failure_of_npm_is_one_line(tmp_path, script, said):
    (npm := tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)
    assert said in refusal(cli_process("site", tmp_path / "site", env={"PATH": str(tmp_path)}))


@pytest.mark.slow
def test_another_runtime_is_refused(tmp_path):
    other = shutil.copytree(pyodide().name, tmp_path / "other")
    with open(other / "pyodide.asm.wasm", "ab") as file:
        file.write(b"\0")
    assert "hash differs" in refusal(cli("site", tmp_path / "site", "--pyodide", other))


@pytest.mark.slow
@pytest.mark.parametrize("name", [".", "index.html", "index.html/below"])
def test_what_we_did_not_make_is_never_overwritten(tmp_path, name):
    (tmp_path / "index.html").write_text("mine")
    assert str(tmp_path) in refusal(site_command(tmp_path / name))
    assert contents(tmp_path) == {"index.html": b"mine"}


OLD = {"static-1/main.js": b"old", "packed/same": b"same", "index.html": b"static-1/main.js"}
NEW = {"static-2/main.js": b"new", "packed/same": b"same", "index.html": b"static-2/main.js"}


def test_a_new_publication_replaces_our_files_and_no_others(tmp_path):
    (site := tmp_path / "site").mkdir()
    writing.write(site, OLD)
    for path in site / "CNAME", tmp_path / "outside":
        path.write_text("mine")
    with open(site / writing.RECORD, "a") as record:
        record.write("../outside\n")
    writing.write(site, NEW)
    assert sorted(os.listdir(site)) == [writing.RECORD, "CNAME", "index.html", "packed", "static-2"]
    assert contents(site).items() >= NEW.items() and (tmp_path / "outside").exists()


def failing_at(call, function):
    calls = iter(range(100))

    def failing(*args):
        if next(calls) == call:
            raise OSError(28, "No space left on device")
        return function(*args)

    return failing


@pytest.mark.parametrize("call", range(5))
@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_site_is_whole_wherever_writing_stops(tmp_path, step, call):
    writing.write(tmp_path, OLD)
    with pytest.MonkeyPatch.context() as patch, pytest.raises(BadOption, match="no space left"):
        patch.setattr(os, step, failing_at(call, getattr(os, step)))
        writing.write(tmp_path, NEW)
    left = contents(tmp_path).items()
    assert left >= OLD.items() or left >= NEW.items()
    writing.write(tmp_path, NEW)
    assert contents(tmp_path).keys() == {*NEW, writing.RECORD}


def test_a_new_folder_appears_whole_or_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing_at(2, os.fsync))
    with pytest.raises(BadOption, match="no space left"):
        writing.write(tmp_path / "site", NEW)
    assert list(tmp_path.iterdir()) == []
