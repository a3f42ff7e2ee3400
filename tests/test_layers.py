"""The page's Python needs no server, and an option declared once reaches every front end."""

import io
import pickle
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.support import ROOT, served
from wordchains import BadOption, Lexicon, api, solve
from wordchains.cli.command import command
from wordchains.cli.output import with_flags
from wordchains.options import option
from wordchains.site.packages import PACKAGES
from wordchains.web.openapi import documented

IMPORT_THE_PAGE = """
import sys
before = set(sys.modules)
import wordchains.site.responder, wordchains.web.own_list
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""


def test_the_page_needs_only_what_a_site_carries():
    loaded = subprocess.check_output([sys.executable, "-c", IMPORT_THE_PAGE], text=True).split()
    others = {name for name in set(loaded) - sys.stdlib_module_names if "cython" not in name}
    assert "wordchains" in others and others <= set(PACKAGES)


def test_a_new_option_is_declared_once():
    class Solve(api.Solve):
        """With one more option."""

        max_rarity: int | None = option(int, "No rarer word.", remote=(0, 10))

    heard, ends = [], {"start": "cat", "goal": "dog"}

    @command(Solve)
    def solve(asked):
        heard.append(asked.max_rarity)

    CliRunner().invoke(solve, ["cat", "dog", "--max-rarity", "12"])
    heard.append(served().request(Solve, ends | {"max_rarity": "3"}).max_rarity)
    assert heard == [12, 3]
    with pytest.raises(BadOption, match="from 0 to 10"):
        served().request(Solve, ends | {"max_rarity": "12"})
    parameters = documented("solve", Solve)["openapi_extra"]["parameters"]
    assert [p["schema"]["maximum"] for p in parameters if p["name"] == "max_rarity"] == [10]


def test_errors_carry_the_names_of_options():
    with pytest.raises(BadOption) as caught:
        solve("cat", "dog", method="bfs", avoid=["cot"], add_drop=True)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.options == ("method", "avoid", "add_drop")
    assert str(error) == "method bfs cannot be combined with avoid or add_drop."
    assert (
        with_flags(error.message) == "--method bfs cannot be combined with --avoid or --add-drop."
    )


def test_a_word_that_is_also_an_option_stays_a_word():
    with pytest.raises(BadOption) as caught:
        solve("cat", "dog", ties="top")
    assert with_flags(caught.value.message).endswith('not "top".')


def test_the_library_names_no_flag():
    (note,) = Lexicon.read(io.BytesIO(b"b\xe4r\n")).notes
    assert "--" not in note and "--encoding" in with_flags(note)
    for layer in "words", "search", "puzzles":
        for path in (ROOT / "src/wordchains" / layer).rglob("*.py"):
            assert not re.search(r"(?<![-\w])--[a-z]", path.read_text("utf-8")), path
