import json
import subprocess
import sys

import pytest

from tests.sheets import pages_of
from tests.support import cli


def phonics(line):
    return cli("phonics", *line.split())


def test_a_chain_on_each_line_and_the_same_as_json():
    line = "--taught s,a,t,p,i,n,m,d --focus d --number 2 --moves 5 --seed 1"
    chains = json.loads(phonics(f"{line} --json").stdout)["chains"]
    assert phonics(line).stdout.splitlines() == [" ".join(chain["words"]) for chain in chains]
    assert [len(chain["steps"]) for chain in chains] == [5, 5]


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("mat map mop", 0, "Valid: 2 moves, one sound at a time."),
        ("like lick", 0, 'Note: From "like" to "lick"'),
        ("hat eat", 1, 'Move 1, "hat" to "eat", is not one sound'),
        ("sip ship --stage letters", 1, '"ship" has sh, not yet taught.'),
        ("sip ship --taught s,i,p,sh", 0, "Valid"),
        ("mat rat rabbit", 0, "No fault found, but we could judge only 1 of 2 moves."),
        ("ship --stage letters", 1, 'ship: sh, i, p\n"ship" has sh, not yet taught.'),
        ("--focus ow", 2, "Say which you mean: ow:snow or ow:cow."),
        ("--language de", 2, "in English only"),
        ("--focus shh", 2, "Did you mean sh"),
        (
            "--change middle --moves 8",
            1,
            "works: use --moves 4, leave out --change",
        ),
        ("--taught s,a", 1, "These choices leave no word.\nThis works: use --stage first."),
        ("--sounds 2 --focus x", 1, "leave out --sounds"),
        ("--large", 2, "Name its file with -o."),
    ],
)
def test_what_it_says(line, status, said):
    done = phonics(line)
    assert done.returncode == status and said in done.stdout + done.stderr


def test_the_sheet_has_the_first_word_for_the_pupil_and_a_script_for_the_teacher(tmp_path):
    path = tmp_path / "today.pdf"
    assert phonics(f"cap cape tape --title Monday --paper letter -o {path}").returncode == 0
    pupil, teacher = (page.text for page in pages_of(path.read_bytes()))
    assert "Monday" in pupil and "Name" in pupil and "tape" not in pupil
    assert "cap" in pupil and "a_e" not in pupil
    assert "Change/a/to/ai/.Whatistheword?capeChange/k/to/t/." in teacher


def test_a_split_digraph_is_written_as_it_is_spelled(tmp_path):
    assert phonics(f"name same -o {tmp_path / 'a.pdf'}").returncode == 0
    pupil = pages_of((tmp_path / "a.pdf").read_bytes())[0]
    assert pupil.text.endswith("doublelinesshareonesound.1.name")
    assert [word.text for word in pupil.words if word.text in "name"] == list("name")


def test_a_chain_with_words_that_we_lack_is_printed(tmp_path):
    assert phonics(f"tip Tim rabbit -o {tmp_path / 'a.pdf'}").returncode == 0
    assert "Change/p/to/m/." in pages_of((tmp_path / "a.pdf").read_bytes())[1].text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_chains_in_large_print_are_one_page_for_the_pupil(tmp_path, paper):
    line = f"--stage split --focus a_e --number 4 --seed 1 --large --paper {paper}"
    assert phonics(f"{line} -o {tmp_path / 'a.pdf'}").returncode == 0
    pupil, teacher, *_ = pages_of((tmp_path / "a.pdf").read_bytes())
    assert "4." in pupil.text and teacher.text.startswith("Teacher")


def test_a_faulty_chain_is_not_printed(tmp_path):
    assert phonics(f"hat eat -o {tmp_path / 'no.pdf'}").returncode == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("split", ["a_e", "sh,a-e"])
def test_a_split_spelling_in_letters_points_here(split):
    done = cli("solve", "cake", "bake", "--letters", split)
    assert done.returncode == 0 and "wordchains phonics" in done.stderr


def test_solve_loads_none_of_it():
    command = [sys.executable, "-X", "importtime", "-m", "wordchains", "solve", "lead", "gold"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "wordchains.search" in imported and "phonics" not in imported
