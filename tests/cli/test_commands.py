import csv
import io
import json
import subprocess

import networkx as nx
import pytest

from tests import oracle
from tests.support import COMMAND, cli, cli_process, diamonds, program
from wordchains.cli import COMMANDS

WORDS = "cat\ncot\ncog\ndot\ndog\n"


def test_piped_solve_prints_only_the_words():
    done = cli_process("solve", "lead", "gold")
    assert (done.returncode, done.stdout, done.stderr) == (0, "lead\nload\ngoad\ngold\n", "")


def test_a_cold_solve_imports_nothing_heavy():
    done = cli_process("solve", "lead", "gold", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = done.stderr.split()
    assert "wordchains.search.index" in imported
    assert not {"rich", "regex", "json", "wordchains.words.definitions"} & set(imported)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("solve cat dog", {"moves": 3, "chain": ["cat", "cot", "cog", "dog"]}),
        ("solve cat dog --avoid hot,cog", {"moves": 3, "chain": ["cat", "cot", "dot", "dog"]}),
        ("solve cat dog --count", {"moves": 3, "count": 2}),
        (
            "solve cat dog --all --limit 1",
            {"moves": 3, "count": 2, "chains": [["cat", "cot", "cog", "dog"]]},
        ),
        (
            "solve cat dog --via dot --friendliest",
            {"moves": 3, "par": 3, "chain": ["cat", "cot", "dot", "dog"]},
        ),
    ],
)
def test_solve_as_json_whatever_the_order_or_hash_seed(line, expected):
    for seed, words in ("1", WORDS), ("2", "\n".join(WORDS.split()[::-1])):
        done = cli_process(
            *line.split(), "--words", "-", "--json", stdin=words, env={"PYTHONHASHSEED": seed}
        )
        assert json.loads(done.stdout) == {"start": "cat", "goal": "dog", **expected}


@pytest.mark.parametrize(
    ("line", "status", "code", "message"),
    [
        ("solve pound marks --words common", 1, "no_chain", "use --words large (10 moves)"),
        ("solve cat dog --max-moves 2 --count", 1, "no_chain", "leave out --max-moves (3 moves)"),
        ("make --length 3 --moves 20", 1, "no_puzzle", "This works: use --moves 2-22"),
        ("solve cold wrod", 2, "unknown_word", "--any-ends"),
        ("solve cat gold", 2, "length_mismatch", "--add-drop"),
        ("solve cat dog --words standrd", 2, "bad_word_list", "built-in lists are"),
        ("solve cat dog --count --friendliest", 2, "usage", "--count cannot be combined with --fr"),
        ("solve cat dog --extra 1", 2, "usage", "--all"),
        ("stats --length 3 --add-drop", 2, "usage", "--length cannot"),
        ("batch - --words -", 2, "usage", "only once"),
        ("solve cat", 2, "usage", "GOAL"),
        ("play2 work", 2, "usage", "wordchains solve"),
        (f"solve {'a' * 300} {'b' * 300}", 3, "limit", "256"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_failures(line, status, code, message):
    plain, as_json = cli(*line.split()), cli(*line.split(), "--json")
    assert (plain.returncode, plain.stdout, as_json.returncode) == (status, "", status)
    error = json.loads(as_json.stdout)["error"]
    assert error["code"] == code and message in error["message"] and message in plain.stderr


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_opens_with_examples(command):
    page = cli(*command.split(), "--help").stdout
    assert page.startswith("Examples:\n") and f"wordchains {command}" in page.split("\n\n")[0]


@pytest.mark.parametrize(
    ("method", "line"),
    [
        ("bidirectional", "start + 1: 1 word: cot"),
        ("bfs", "level 2: 2 words: cog dot"),
        ("deepening", "limit 3: 4 words"),
    ],
)
def test_trace(method, line):
    done = cli("solve", "cat", "dog", "--words", "-", "--method", method, "--trace", stdin=WORDS)
    assert line in done.stderr and done.stdout == "cat\ncot\ncog\ndog\n"


def test_lists_merge_and_come_from_the_environment(tmp_path):
    (tmp_path / "a").write_text("cat\nCot\n")
    (tmp_path / "b").write_text("cog\ndog\n")
    merged = cli("solve", "cat", "dog", "--words", tmp_path / "a", "--words", tmp_path / "b")
    assert len(merged.stdout.split()) == 4 and "cot. --skip-capitalised" in merged.stderr
    usual = cli_process("words", env={"WORDCHAINS_WORDS": str(tmp_path / "b")})
    assert usual.stdout == "cog\ndog\n"


def test_words_and_its_report():
    source = "Bär 5\ncat 9\nx-ray 1\n"
    done = cli_process(
        "words", "--words", "-", stdin=source, env={"LC_ALL": "C", "PYTHONUTF8": "0"}
    )
    assert done.stdout == "bär\ncat\n" and "not their rarities" in done.stderr
    report = cli("words", "--words", "-", "--report", stdin=source).stdout
    assert 'skipped 1 as not made of letters: "x-ray"' in report


def test_a_closed_pipe_ends_an_endless_list():
    command = [*COMMAND, "solve", "a" * 140, "b" * 140, "--words", "-", "--all", "--limit", "0"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        process.stdin.write("\n".join(diamonds(70)))
        process.stdin.close()
        assert len(process.stdout.readline().split()) == 141
        process.stdout.close()
        assert (process.wait(30), process.stderr.read()) == (141, "")


def test_check_hint_word_and_stats():
    def run(line):
        done = cli(*line.split(), "--words", "-", "--json", stdin=WORDS)
        return done.returncode, json.loads(done.stdout)

    status, review = run("check cat cot dog")
    assert (status, review["valid"], review["par"], review["problem"]["move"]) == (1, False, 3, 2)
    assert run("check cat cot dot dog")[1]["wasted"] == []
    assert run("hint cat cot --goal dog --level 3 --avoid cog")[1]["word"] == "dot"
    assert run("word cot")[1]["neighbours"] == ["cat", "cog", "dot"]
    (shape,) = run("stats")[1]["graphs"]
    assert (shape["words"], shape["edges"], shape["islands"], shape["diameter"]) == (5, 5, 1, 3)
    defined = cli("solve", "cat", "cot", "--define").stdout
    assert defined == "cat\ta pet that purrs\ncot\ta small bed\n"


def test_exports_open_elsewhere():
    words = ["node", "mode", "edge", "möde"]
    edges = {frozenset(edge) for edge in oracle.graph(words).edges}

    def export(form):
        return cli(
            "export", "--length", 4, "--format", form, "--words", "-", stdin="\n".join(words)
        ).stdout

    graph = nx.parse_graphml(export("graphml"))
    assert (set(graph), set(map(frozenset, graph.edges))) == (set(words), edges)
    assert {frozenset(row.values()) for row in csv.DictReader(io.StringIO(export("csv")))} == edges
    drawn = subprocess.check_output([program("dot"), "-Tjson0"], input=export("dot").encode())
    assert (
        {node["name"] for node in json.loads(drawn)["objects"]},
        len(json.loads(drawn)["edges"]),
    ) == (set(words), 2)
