"""What people see on a real terminal."""

import os
import signal

import pexpect

from tests.support import COMMAND, cli_process


def heed_ctrl_c():
    """A shell starts background jobs with SIGINT ignored, and their children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def terminal(line, **env):
    env = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | env
    return pexpect.spawn(
        COMMAND[0],
        COMMAND[1:] + line.split(),
        env=env,
        encoding="utf-8",
        timeout=60,
        preexec_fn=heed_ctrl_c,
    )


def exchange(game, *turns):
    for typed, seen in turns:
        game.expect_exact("> ")
        game.sendline(typed)
        game.expect_exact(seen)


def test_solve_marks_the_changed_letters():
    assert "l\x1b[33m\x1b[1mO\x1b[0mad" in terminal("solve lead gold").read()
    plain = terminal("solve lead gold", NO_COLOR="1").read()
    assert plain.splitlines()[:5] == [
        "lead",
        "lOad",
        "Goad",
        "goLd",
        "3 moves in the standard list",
    ]


def test_a_whole_game():
    game = terminal("play lead gold", NO_COLOR="1")
    game.expect_exact("par 3")
    exchange(
        game,
        ("gold", "changes three letters"),
        ("lxad", "is not in the full list"),
        ("read", "1  Read   ···d"),
        ("/undo", "0  lead"),
        ("/hint", "Change letter 2. 3 moves to go."),
        ("/hint", 'to "o"'),
        ("/hint", ": load"),
        ("LOAD", "1  lOad   ·o·d"),
        ("goad", "2  Goad"),
        ("gold", "Solved: 3 moves, par 3, 3 hints."),
    )
    share = game.read()
    game.close()
    assert "lead → gold" in share and "■■■" in share and "load" not in share
    assert game.exitstatus == 0


def test_hint_is_a_word_and_giving_up_shows_the_way():
    game = terminal("play mint hunk", NO_COLOR="1")
    exchange(game, ("hint", "1  Hint"), ("/giveup", "You gave up after 1 move, par 3."))
    game.expect_exact("Best way on in the standard list: hint hUnt hunK")


def test_ctrl_c_and_ctrl_d():
    for control, status in ("c", 130), ("d", 0):
        game = terminal("play --daily")
        game.expect_exact("> ")
        game.sendcontrol(control)
        assert "Traceback" not in game.read()
        game.close()
        assert game.exitstatus == status


def test_a_piped_game():
    done = cli_process("play", "cold", "warm", stdin="bold\nbald\nbard\nward\nwarm\n")
    assert "5 moves, par 4" in done.stdout and "Wasted: move 1 (bold)." in done.stdout
    assert "\x1b" not in done.stdout


def test_long_work_shows_progress(tmp_path):
    os.mkfifo(tmp_path / "slow")  # Reading it lasts until we write to it.
    waiting = terminal(f"words --words {tmp_path / 'slow'}")
    waiting.expect_exact("Reading")
    (tmp_path / "slow").write_text("cat")
    assert waiting.read().endswith("cat\r\n")


def test_a_typed_list_ends_at_one_ctrl_d():
    typing = terminal("words --words -")
    typing.sendline("CAT")
    typing.sendeof()
    assert typing.read().endswith("cat\r\n")


def test_the_only_chain_is_shown_from_the_smallest_list_that_has_one():
    reason, _, other = terminal("solve north south", NO_COLOR="1").read().partition("With --words ")
    assert "No chain" in reason and "* Not in the standard list." in other
    name, chain = other.split(",")[0], other.splitlines()[1].lower()
    piped = cli_process("solve", "north", "south", "--words", name)
    assert len(piped.stdout.split()) == len(chain.split()) and "*" in chain
    assert name == "large" or cli_process("solve", "north", "south", "--words", "large").returncode
    assert cli_process("solve", "north", "south").stdout == ""


def test_a_chain_in_everyday_words_is_shown_beside_one_with_a_rarer_word():
    answer, _, other = (
        terminal("solve lead gold", NO_COLOR="1").read().partition("With --words common")
    )
    assert "goad" in answer.lower() and "goad" not in other.lower() and "gold" in other.lower()
