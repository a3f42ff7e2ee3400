"""What the commands say around an answer is true, and what they advise works."""

import json
import re
import shlex

import pytest

from tests import oracle
from tests.cli.test_terminal import terminal
from tests.support import ask, cli, served, spellings
from wordchains import BadOption, Lexicon, LimitExceeded, WordGraph, make, solve
from wordchains.search import legs


@pytest.fixture
def detour(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shown.txt").write_text("bat\ncat\ncot\ncog\nbog\n")
    (tmp_path / "more.txt").write_text("bot\n")
    return ["--words", "shown.txt", "--accept", "more.txt"]


def test_par_is_told_once_and_can_be_beaten(detour):
    said = cli("play", "bat", "bog", *detour, stdin="bot\nbog\n").stdout
    assert "par 4. " in said and "You can beat it: more.txt plus shown.txt has a chain of 2" in said
    assert "Solved: 2 moves, par 4.\nYou beat par." in said and "Wasted" not in said
    at_par = cli("play", "bat", "bog", *detour, stdin="cat\ncot\ncog\nbog\n").stdout
    assert "Solved: 4 moves, par 4." in at_par and "You beat" not in at_par
    assert "beat" not in cli("play", "bat", "cot", "--words", "shown.txt").stdout


def test_check_names_the_list_that_does_better(detour):
    said = cli("check", "bat", "cat", "cot", "cog", "bog", *detour).stdout
    assert said == "Valid: 4 moves, par 4 (2 in more.txt plus shown.txt).\n"
    unfinished = cli("check", "bat", "cat", "--goal", "bog", *detour).stdout
    assert "Best way on in shown.txt: cat cot cog bog" in unfinished


@pytest.mark.parametrize("line", ["work play", "bat bog --words shown.txt --accept more.txt"])
def test_a_terminal_shows_a_shorter_chain_and_how_to_ask_for_it(line, detour):
    said = terminal(f"solve {line}", NO_COLOR="1").read()
    flags, moves = re.search(r"With (--.*), (\d+) moves?:", said).groups()
    piped = cli("solve", *line.split())
    assert piped.stderr == "" and len(piped.stdout.split()) - 1 > int(moves)
    assert len(cli("solve", *line.split()[:2], *shlex.split(flags)).stdout.split()) - 1 == int(
        moves
    )


def test_a_shorter_chain_keeps_to_the_conditions(detour):
    assert "With --" not in terminal(f"solve bat bog --avoid bot {' '.join(detour)}").read()


GAME = ["book", "boos", "boas", "goas", "goal", "boot", "boat", "goat", "zook"]


def test_rarities_can_be_lent():
    game = Lexicon(GAME)
    rated = game.rated_by(Lexicon.builtin("full"))
    assert solve("book", "goal", words=game)[1:-1] == ("boos", "boas", "goas")
    assert solve("book", "goal", words=rated)[1:-1] == ("boot", "boat", "goat")
    assert list(rated) == list(game) and rated.name == game.name
    full = Lexicon.builtin("full", allow_offensive=True)
    assert rated.rarity("zook") > max(map(full.rarity, full.words(4)))
    rude = Lexicon(["zook", "crap", "shit"]).rated_by(Lexicon.builtin("full"))
    assert rude.rarity("shit") == rude.rarity("crap") > rude.rarity("zook")
    with pytest.raises(BadOption, match="no counts"):
        rated.rated_by(game)


def test_a_terminal_suggests_rarities_for_an_english_list(tmp_path):
    (english := tmp_path / "english").write_text("\n".join(GAME))
    (german := tmp_path / "german").write_text("haus\nmaus\nlaus\nraus\nüber")
    assert "--rarity-from full" in terminal(f"solve book goal --words {english}").read()
    assert "rarity" not in terminal(f"solve haus maus --words {german}").read()
    assert (
        "add --rar" not in terminal(f"solve book goal --words {english} --rarity-from full").read()
    )
    assert cli("solve", "book", "goal", "--words", english).stderr == ""


CUBE = spellings("ab", 9)
TANGLED = ["a" * 9, "ab" + "a" * 7, "--via", "b" * 9, "--words", "-"]


def test_a_chain_outlives_its_count():
    def run(*flags):
        return cli("solve", *TANGLED, *flags, stdin="\n".join(CUBE))

    listed = run("--all", "--limit", "1")
    assert (listed.returncode, len(listed.stdout.split())) == (0, 18)
    assert "is unknown" in listed.stderr
    found = json.loads(run("--all", "--limit", "1", "--json").stdout)
    assert (found["count"], found["chains"]) == (None, [listed.stdout.split()])
    counted = run("--count")
    assert counted.returncode == 3 and "17 moves" in counted.stderr
    assert "exists" not in counted.stderr


def test_chains_outlive_the_search_for_the_next(monkeypatch):
    monkeypatch.setattr(legs, "WORK_BUDGET", 2000)
    graph = WordGraph(CUBE)
    with pytest.raises(LimitExceeded, match="There is such a chain"):
        graph.count(*TANGLED[:2], via=[TANGLED[3]])
    drawn = ask(served(words=CUBE), "ui/solve", start=TANGLED[0], goal=TANGLED[1], via=TANGLED[3])
    assert drawn["picture"]["count"] is None
    first = tuple(layer[0]["word"] for layer in drawn["picture"]["layers"])
    assert first == graph.solve(*TANGLED[:2], via=[TANGLED[3]])

    found = ask(
        served(words=CUBE),
        "api/v1/solve",
        start=TANGLED[0],
        goal=TANGLED[1],
        via=TANGLED[3],
        all=True,
    )
    assert (found["chains"], found["stopped"]) == ([list(first)], True)


def test_puzzles_for_a_game_can_be_played_in_it(tmp_path):
    game = Lexicon.builtin("large").words(4)[::2]
    network, common = oracle.english_graph(game), set(Lexicon.builtin("common").words(4))
    (path := tmp_path / "game.txt").write_text("\n".join(game))
    done = cli("make", "--accept", path, "--number", 60, "--seed", 1, "--json")
    assert json.loads(done.stdout) == make(accept=game, number=60, seed=1).to_dict()
    assert done.stderr == ""
    for puzzle in json.loads(done.stdout)["puzzles"]:
        chains = oracle.shortest_chains(network, puzzle["start"], puzzle["goal"])
        assert puzzle["chain"] in chains and puzzle["count"] == len(chains)
        assert set(puzzle["chain"]) <= common
    both = cli("make", "--accept", path, "--words", "common", "--seed", 1)
    assert f"lacks {len(common - set(game)):,} shown words" in both.stderr
