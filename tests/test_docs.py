"""The examples in the docs run, and their links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys

import pytest

from tests.support import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("tools/*.md")]


def examples(language):
    found = {
        page.name: "".join(re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.S))
        for page in sorted(PAGES)
    }
    return [pytest.param(text, id=name) for name, text in found.items() if text]


@pytest.mark.parametrize("session", examples("console"))
@pytest.mark.slow
def test_commands(session, tmp_path):
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    for example in re.split(r"(?m)^\$ ", session)[1:]:
        command, _, expected = example.partition("\n")
        done = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert done.stdout == expected, command


@pytest.mark.parametrize("session", examples("pycon"))
def test_python(session):
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(session, {}, "", "", 0)
    )
    assert results.attempted and not results.failed


def test_links():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
