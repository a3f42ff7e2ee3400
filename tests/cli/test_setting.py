"""A setter at the command line: files of pairs, advice that works, and playing a pack."""

import datetime
import json
import re
import shlex
from pathlib import Path

import pytest

from tests.support import FIXTURES, cli, cli_process
from wordchains import Chain, Lexicon, NoPuzzle, Pack, Puzzle, WordGraph, make, remedies

PETS = ["cat", "cot", "cog", "dot", "dog"]


@pytest.fixture(autouse=True)
def among_the_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pets.txt").write_text("\n".join([*PETS, "coat", "boat", "bolt", "act"]))
    (tmp_path / "week.txt").write_text("cat\nact\nbolt\n")


def stored(*rows, **first):
    pack = make(pairs=rows, words=PETS).to_dict()
    pack["puzzles"][0] |= first
    with open("pack.json", "w") as file:
        json.dump(pack, file)


def test_a_file_of_pairs_and_chains():
    done = cli(
        "make", "--pairs", "-", "--words", "pets.txt", stdin="cat,dog\ncat,cot,dot,dog,cog\n"
    )
    assert re.findall(r"\((par.*?), [em]", done.stdout) == ["par 3", "par 4, fewest 2"]
    done = cli("make", "--pairs", "-", "--words", "pets.txt", stdin="cat,dog\ncat\n")
    assert done.returncode == 2 and 'puzzle 2, "cat"' in done.stderr
    done = cli("make", "--pairs", "-", "--words", "pets.txt", stdin="cat,dog\ncat,cow\n")
    assert done.returncode == 2 and 'puzzle 2, "cat cow"' in done.stderr


def advised(line, done):
    """Each command line that the advice stands for, with the words that it promises to fit."""
    sentence = done.stderr.rpartition(" works: ")[2].strip(".\n")
    for advice in re.split(", (?:or )?(?=use|add|leave out)", sentence):
        pattern = r"(use|add|leave out) (.*?)(?: \(fits (\w+).*\))?"
        how, flags, fits = re.fullmatch(pattern, advice).groups()
        changed = re.sub(rf"{flags}( \w+)?", "", line) if how == "leave out" else f"{line} {flags}"
        yield flags, shlex.split(changed), fits


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ("make --length 3", ["--moves 3-7", "--anagram", "--add-drop"]),
        ("make --length 3 --moves 3 --unique", ["--unique", "--moves 2-4", "--anagram"]),
        ("make --length 3 --moves 3 --number 2", ["--number 1", "--moves 2-4", "--anagram"]),
        ("make cat bolt --add-drop --avoid coat", ["--avoid"]),
        ("make act dog", ["--anagram"]),
        ("make --ends week.txt --moves 3", ["--moves 2-4", "--anagram", "--add-drop"]),
    ],
)
def test_all_advice_works(line, flags):
    line += " --words pets.txt"
    advice = list(advised(line, cli(*shlex.split(line))))
    assert [given for given, _, _ in advice] == flags
    for _, changed, fits in advice:
        done = cli(*changed)
        assert done.returncode == 0 and (not fits or f"{fits} to " in done.stdout)


def test_nothing_is_advised_if_nothing_works():
    done = cli("make", "cat", "dog", "--words", "-", stdin="cat\ndog\n")
    assert done.returncode == 1 and "works" not in done.stderr


@pytest.mark.parametrize("ends", ["--length 3", "act dog"])
def test_a_trial_gives_up_by_counted_work(ends, monkeypatch):
    def refusal():
        return json.loads(cli("make", "--words", "pets.txt", *ends.split(), "--json").stdout)[
            "error"
        ]

    assert refusal()["remedies"]
    monkeypatch.setattr(remedies, "TRIAL_WORK", 0)
    monkeypatch.setattr(remedies, "WORK_PER_PUZZLE", 0)
    assert "remedies" not in refusal()
    assert make(["cat", "dog"], words=["cat", "cot", "cog", "dog"]).puzzles  # It is no trial.


def test_a_smaller_accepted_list_is_advised_where_rare_words_beat_par():
    with pytest.raises(NoPuzzle) as shortage:
        make(theme="colours", moves=(2, 9), number=1000)
    line = f"make --theme colours --moves 2-9 --number {shortage.value.available + 1}"
    advice = {flags: changed for flags, changed, _ in advised(line, cli(*shlex.split(line)))}
    assert cli(*advice["--accept common"]).returncode == 0


def test_a_season_says_when_it_leaves_the_weekly_rise():
    options = "--words pets.txt --length 3 --moves 1 --date 2027-01-03 --days 2"
    done = cli("make", *options.split())
    assert "on 1 day, from 2027-01-03" in done.stderr and done.stdout.count("easy") == 2


def play(*options, typed=""):
    return cli("play", "--pack", "pack.json", "--words", "pets.txt", *options, stdin=typed)


def test_a_pack_without_dates_is_played_in_order():
    stored(["cat", "cog"], ["dog", "cot"], ["cat", "dog"], theme="Pets")
    shown = play(typed="cot\ncog\n/giveup\n").stdout
    assert re.findall(r"From (\w+ to \w+)", shown) == ["cat to cog", "dog to cot", "cat to dog"]
    assert "Theme: Pets" in shown and "Solved: 2 moves, par 2." in shown
    assert play(typed="/quit\n").stdout.count("From") == 1


def test_a_dated_pack_has_one_puzzle_a_day():
    stored(["cat", "cog"], ["dog", "cot"], date=str(datetime.date.today()))
    assert re.findall(r"From (\w+)", play(typed="/giveup\n").stdout) == ["cat"]
    done = play("--date", "1999-01-01")
    assert done.returncode == 1 and "no puzzle for 1999-01-01" in done.stderr
    assert play("--seed", 1).returncode == play("--anagram").returncode == 2


def test_par_is_the_packs_though_its_words_have_left_the_list():
    stored(["cat", "dog"])
    with open("pets.txt", "w") as file:
        file.write("cat\nbat\nbag\nbog\ndog\n")
    done = play(typed="/hint\ncot\ncog\ndog\n")
    assert "par 3." in done.stdout and "3 moves to go" in done.stdout
    assert "Solved: 3 moves, par 3" in done.stdout and "lacks 2 words of the pack" in done.stderr


def test_a_setters_own_chain_can_be_beaten():
    stored(["cat", "cot", "dot", "dog", "cog"])
    shown = play(typed="cot\ncog\n").stdout
    assert "Par is the setter's" in shown and "2 moves, par 4" in shown and "beat par" in shown


@pytest.mark.parametrize(
    ("version", "options", "typed"),
    [(1, [], "/giveup\nток\nсток\n"), (2, ["--date", "2027-01-02"], "lijk\nlijn\n")],
)
def test_each_format_is_played_by_its_own_rules(version, options, typed):
    pack = FIXTURES / f"pack-{version}.json"
    done = cli("play", "--pack", pack, "--words", "pets.txt", *options, stdin=typed)
    assert "Solved: 2 moves, par 2." in done.stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("make ''", "not 0 words"),
        ("play cat dog --pack ''", "cannot be combined"),
        ("serve --allow-origin http://localhost:99999", "--allow-origin"),
    ],
)
def test_a_value_that_can_do_nothing_is_refused(line, cause):
    done = cli_process(*shlex.split(line), "--words", "pets.txt")
    assert done.returncode == 2 and cause in done.stderr


def test_a_pack_cannot_command_the_terminal():
    puzzle = Puzzle(Chain(["a\x1b", "b\x1b"]), 1, "easy", ())
    Path("pack.json").write_text(json.dumps(Pack((puzzle,)).to_dict()))
    done = play()
    assert done.returncode == 2 and "\x1b" not in done.stdout + done.stderr


def test_every_day_has_a_puzzle_whatever_counts_as_a_letter():
    words = WordGraph(Lexicon.builtin("common", letters=["ea", "oo", "th"]))
    for day in range(1, 15):
        assert make(words=words, date=datetime.date(2027, 1, day)).puzzles
