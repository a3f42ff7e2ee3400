"""No redirection loses a file, and no closed stream gives a traceback."""

import shlex
import subprocess

import pytest

from tests.support import COMMAND, FIXTURES

PACK = (FIXTURES / "pack-1.json").read_bytes()


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "q.json").write_bytes(PACK)
    (tmp_path / "b.txt").write_text("lead gold\n")

    def run(line):
        command = f"{shlex.join(COMMAND)} {line}"
        done = subprocess.run(
            command, shell=True, cwd=tmp_path, capture_output=True, text=True, timeout=60
        )
        assert "Traceback" not in done.stderr and "Exception" not in done.stderr
        return done

    return run


@pytest.mark.parametrize("line", ["sheet - -o q.json < q.json", "sheet q.json -o ./q.json"])
def test_a_sheet_never_replaces_its_pack(shell, tmp_path, line):
    done = shell(line)
    assert done.returncode == 2 and "cannot be written as" in done.stderr
    assert (tmp_path / "q.json").read_bytes() == PACK


@pytest.mark.parametrize("line", ["batch b.txt >> b.txt", "batch - < b.txt >> b.txt"])
def test_batch_never_feeds_on_itself(shell, tmp_path, line):
    done = shell(line)
    assert done.returncode == 2 and "another file" in done.stderr
    assert (tmp_path / "b.txt").read_text() == "lead gold\n"


def test_a_replaced_file_keeps_its_mode(shell, tmp_path):
    (pdf := tmp_path / "sheet.pdf").touch(0o600)
    assert shell("sheet q.json -o sheet.pdf").returncode == 0
    assert (pdf.stat().st_mode & 0o777, pdf.read_bytes()[:4]) == (0o600, b"%PDF")


@pytest.mark.parametrize(
    "line", ["solve lead gold", "batch b.txt", "words", "--help", "solve a b --json"]
)
def test_a_closed_stdout(shell, line):
    done = shell(f"{line} >&-")
    assert (done.returncode, done.stderr) == (2, "Cannot go on: standard output is closed.\n")


def test_other_closed_streams(shell):
    assert shell("sheet q.json -o sheet.pdf >&-").returncode == 0
    quiet = shell("solve lead gold --avoid zzzz 2>&-")
    assert (quiet.returncode, quiet.stdout.split()) == (0, ["lead", "load", "goad", "gold"])
    assert shell("batch - <&-").stderr == "Standard input is closed.\n"


def test_an_empty_name_is_not_standard_input(shell):
    assert shell("make --pairs ''").stderr.startswith('Cannot read "": ')
