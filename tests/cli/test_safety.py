"""With default settings, no file is lost, and no user's text gives orders to a terminal."""

import json
import socket
import subprocess

import pytest

from tests.cli.test_terminal import terminal
from tests.support import COMMAND, cli
from wordchains import make

PACK = json.dumps(make(seed=1).to_dict())


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


WRITERS = [["sheet", "-"], ["make", "--seed", "1"], ["phonics", "mat", "map", "mop"]]


@pytest.mark.parametrize("command", WRITERS, ids=lambda command: command[0])
def test_a_later_page_never_replaces_a_file_that_we_did_not_write(folder, command):
    (folder / "pic-2.svg").write_text("mine")
    done = cli(*command, "-o", "pic.svg", stdin=PACK)
    assert done.returncode == 2 and "pic-2.svg" in done.stderr
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


@pytest.mark.parametrize("name", ["pic.svg", "pic.png"])
def test_the_same_command_works_twice_but_not_over_an_edited_page(folder, name):
    for _ in range(2):
        assert cli("sheet", "-", "-o", name, stdin=PACK).returncode == 0
    (second,) = folder.glob("pic-2.*")
    second.write_bytes(edited := second.read_bytes().replace(b"I", b"J", 1) + b" ")
    assert cli("sheet", "-", "-o", name, stdin=PACK).returncode == 2
    assert second.read_bytes() == edited


@pytest.mark.parametrize("name", ["lesson.docx", "week.txt", "week"])
@pytest.mark.parametrize("command", WRITERS, ids=lambda command: command[0])
def test_a_file_is_replaced_only_by_what_its_name_says(folder, command, name):
    (folder / name).write_text("mine")
    assert cli(*command, "-o", name, stdin=PACK).returncode == 2
    assert (folder / name).read_text() == "mine"


def test_a_read_only_file_and_a_folder_are_left_alone(folder):
    (path := folder / "kept.pdf").write_text("mine")
    path.chmod(0o444)
    assert "read-only" in cli("sheet", "-", "-o", "kept.pdf", stdin=PACK).stderr
    assert "folder" in cli("sheet", "-", "-o", "new/", stdin=PACK).stderr
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


def test_a_dash_is_standard_output(folder):
    done = subprocess.run([*COMMAND, "make", "-o", "-"], capture_output=True, check=True)
    assert done.stdout.startswith(b"%PDF-") and done.stdout.rstrip().endswith(b"%%EOF")
    assert not list(folder.iterdir())


def test_make_writes_a_weeks_sheet_in_one_command(folder):
    done = cli("make", "--week", "-", "-o", "a.pdf", "--title", "Rainy", stdin="rain\ntail\nsnail")
    assert done.returncode == 0 and "Wrote a.pdf" in done.stderr
    text = subprocess.check_output(["pdftotext", "a.pdf", "-"], text=True)
    assert "Rainy" in text and "letter." in text
    assert "Name its file with -o" in cli("make", "--title", "Rainy").stderr


def test_too_much_is_refused_before_the_work():
    done = cli("make", "--number", "1000000000")
    assert done.returncode == 3 and "at most 1,000,000" in done.stderr
    pack = make(moves=6, seed=1).to_dict()
    done = cli(
        "sheet", "-", "-o", "a.pdf", stdin=json.dumps(pack | {"puzzles": pack["puzzles"] * 501})
    )
    assert done.returncode == 3 and "at most 3,500 rows" in done.stderr


@pytest.mark.parametrize("control", ["\x1b", "\x9b", "\x07"], ids=ascii)
def test_no_control_character_is_passed_on(folder, control):
    word = f"c{control}t"
    (folder / f"{word}.txt").write_text("cat\ncot\nx-ray\n")
    pair = ["batch", "-", "--any-ends", "--encoding", "utf-8"]
    lines = [pair, [*pair, "--json"], ["solve", word, "cot", "--any-ends"], ["check", word, "cat"]]
    lines += [["solve", "cat", "dog", "--words", f"{word}.txt", "--avoid", word], ["word", word]]
    for line in [*lines, ["words", "--report", "--words", f"{word}.txt"]]:
        done = cli(*line, stdin=f"{word} cot\n")
        assert done.stdout + done.stderr and control not in done.stdout + done.stderr, line


@pytest.mark.parametrize("line", [["batch", "pairs.txt"], ["export", "--format", "csv"]])
def test_csv_in_a_file_has_a_byte_order_mark_and_in_a_pipe_has_none(folder, line):
    (folder / "pairs.txt").write_text("fête tête\n", "utf-8")
    command = [*COMMAND, *line, "--words", "pairs.txt", "--encoding", "utf-8"]
    piped = subprocess.check_output(command)
    for _ in range(2):
        with open("out.csv", "ab") as file:
            subprocess.run(command, stdout=file, check=True)
    assert (folder / "out.csv").read_bytes() == b"\xef\xbb\xbf" + 2 * piped


def test_play_has_line_editing():
    game = terminal("play lead gold", NO_COLOR="1")
    game.expect_exact("> ")
    game.sendline("lod\x1b[Da")
    game.expect_exact("lOad")
    game.close()


def test_a_port_in_use_is_explained_by_the_socket(monkeypatch):
    monkeypatch.setattr("os.strerror", lambda number: "Unknown error")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("serve", "--port", str(taken.getsockname()[1]))
    assert done.stderr.endswith("already in use.\n")
