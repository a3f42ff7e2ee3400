"""Every flag of every command has its effect, on lists small enough to solve by eye.

A new flag of one command needs a line in ROWS. A new list option needs an entry in LIST_OPTIONS.
"""

import datetime
import json
import re
import shlex
import socket
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import httpx
import networkx as nx
import pytest
from fastapi.testclient import TestClient
from pypdf import PdfReader

from tests.support import FIXTURES, cli, spellings
from tests.web.conftest import serving
from tests.web.hosting import answer_without_browser, publish_without_pyodide
from wordchains import Lexicon, make, sound_chains
from wordchains.cli import COMMANDS
from wordchains.cli import wordchains as group
from wordchains.web import server

LONG_WAY = "bat cat cot cog bog"  # `bot` is a short cut.
RUDE_WAY = "ship shit suit"  # The only chain of two moves, since `suip` is no word.
GRID = spellings("bcdfg", 4)  # Thousands of puzzles, all easy and none unique.
LONE_PUZZLE = "lame lime line mine mane"  # Medium, and unique.


def listed(words):
    return "\n".join(words.split()) + "\n"


def counts(words, count):
    return "".join(f"{word},{count}\n" for word in words.split())


FILES = {
    "pets.txt": listed("cat cot cog dot dog"),
    "rated.csv": counts("cat cot dot dog", 9) + counts("cog", 1),
    "defined.tsv": "cat\ta pet that purrs\ncot\ta small bed\n",
    "long.txt": listed(LONG_WAY),
    "short.txt": listed("bot"),
    "rare.csv": counts(" ".join([LONG_WAY, *spellings("bcdfg", 6)]), 9) + counts("bot", 1),
    "top.csv": counts(LONG_WAY, 9) + counts("bot", 1),
    "names.txt": listed(LONG_WAY + " Bot"),
    "phrases.txt": listed(LONG_WAY) + "bot bag bug\n" * 20,
    "columns.csv": "word,other\n" + "".join(f"bot,{word}\n" for word in LONG_WAY.split()),
    "tallies.csv": "word,count,uses\n"
    + "".join(f"{word},1,9\n" for word in LONG_WAY.split())
    + "bot,9,1\n",
    "mixed.txt": listed("cat cot " + LONE_PUZZLE),
    "puzzles.txt": listed(" ".join([*GRID, LONE_PUZZLE])),
    "shop.txt": listed("top shop ship"),
    "lame.txt": listed("lame"),
    "half.txt": listed("xab xob"),
    "rest.txt": listed("xoc"),
    "drop.txt": listed("cat cart art"),
    "turn.txt": listed("cat act ant"),
    "accents.txt": listed("cát cöt còg"),
    "turkish.txt": listed("KIR KIZ SIZ"),
    "russian.txt": listed("кот кит бит").encode("cp866"),
    "polite.txt": listed("ship suip suit"),
    "pairs.txt": "cat dog\n",
    "strangers.txt": "xat dox\n",
    "russian-pairs.txt": "кот бит\n".encode("cp866"),
    "made.json": json.dumps(make(["cat", "cot", "cog"], words=["cat", "cot", "cog"]).to_dict()),
    "pack.json": (FIXTURES / "pack-1.json").read_bytes(),
}
SWITCHED = dict.fromkeys(["steps", "word_bank", "lower_case", "large"], True)
SWITCHED |= {"name": False, "clues": False}
FILES["styled.json"] = json.dumps(json.loads(FILES["pack.json"]) | {"sheet": SWITCHED})


@pytest.fixture(scope="module", autouse=True)
def among_the_files(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("flags"))
        for name, content in FILES.items():
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        yield


def run(line, stdin=""):
    return cli(*shlex.split(line), stdin=stdin)


# What a row looks at.


def text(done):
    return " ".join(done.stdout.split())


def status(done):
    return done.returncode


def lines(done):
    return done.stdout.splitlines()


def notes(done):
    return done.stderr.splitlines()


def keys(*names):
    """The values of these keys in the JSON, or None if the output is not JSON."""

    def values(done):
        if done.stdout.startswith("{"):
            return [json.loads(done.stdout).get(name) for name in names]
        return None

    return values


def batched(done):
    """The chain in the only row, or its error code."""
    _, _, _, chain, error, *_ = lines(done)[1].split(",")
    return chain or error


def ends(done):
    """The start and goal of each puzzle that `make` or `play` printed."""
    return re.findall(r"^(?:From )?(\w+) to (\w+),? \(?(?:\w+; )?par", done.stdout, re.MULTILINE)


def pairs(done):
    """The same, for when a puzzle may run either way."""
    return sorted(" ".join(sorted(pair)) for pair in ends(done))


def edges(done):
    return {frozenset(line.split(",")) for line in lines(done)[1:]}


def sizes(done):
    """The length and the number of words of each graph in the JSON of `stats`."""
    (graphs,) = keys("graphs")(done) or [[]]
    return [(shape["length"], shape["words"]) for shape in graphs]


def page(look):
    """Looks at the first page of out.pdf, and removes the file."""

    def see(done):
        if not Path("out.pdf").exists():
            return None
        found = look(PdfReader("out.pdf").pages[0])
        Path("out.pdf").unlink()
        return found

    return see


def prints(word):
    return page(lambda first: word in first.extract_text())


def dealt(**order):
    """What the library makes of puzzles.txt."""
    (puzzle,) = make(words=Lexicon.read("puzzles.txt"), **order).puzzles
    return [(puzzle.start, puzzle.goal)]


def rude_words(length):
    return Lexicon.builtin("full", allow_offensive=True).words(length)


class Row(NamedTuple):
    """The flag on trial is the line's last. Without it, the result must be something else."""

    line: str
    expected: object  # Or a function that gives it.
    see: Callable = text
    otherwise: str = ""  # What stands in for the flag, where the result would be left to chance.

    @property
    def flag(self):
        return [word for word in shlex.split(self.line) if re.match("--?[a-z]", word)][-1]

    @property
    def without(self):
        return self.line[: self.line.rindex(f" {self.flag}")] + f" {self.otherwise}".rstrip()


def is_large(first):
    return b" 15 Tf" in first.get_contents().get_data()


NO_CHAIN = 1
SOUNDS = "phonics mat map -o out.pdf"
MADE = "make lead load goad gold -o out.pdf"
STYLED = "sheet styled.json -o out.pdf"
PETS, SHEET = "--words pets.txt", "sheet pack.json -o out.pdf"
ROWS = [
    Row(f"solve cat dog {PETS} --avoid cog", "cat cot dot dog"),
    Row(f"solve cat dog {PETS} --avoid cog --avoid dot", NO_CHAIN, status),
    Row(f"solve cat dog {PETS} --via dot", "cat cot dot dog"),
    Row(f"solve cat dog {PETS} --via cog --via dot", NO_CHAIN, status),
    Row(f"solve cat dog {PETS} --max-moves 2", NO_CHAIN, status),
    Row(f"solve xat dox {PETS} --any-ends", "xat cat cot dot dox"),
    Row(f"solve cat dog {PETS} --count", "2"),
    Row(f"solve cat dog {PETS} --all", ["cat cot cog dog", "cat cot dot dog"], lines),
    Row(f"solve cat dog {PETS} --all --limit 1", ["cat cot cog dog"], lines),
    Row(f"solve cot cog {PETS} --all --extra 2", ["cot cog", "cot dot dog cog"], lines),
    Row(f"solve cat cog {PETS} --json", [2, ["cat", "cot", "cog"]], keys("moves", "chain")),
    Row("solve cat dog --words rated.csv --ties alphabetical", "cat cot cog dog"),
    Row("solve cat dog --words rated.csv --method bfs", "cat cot cog dog"),
    Row("solve bat bog --words rare.csv --friendliest", LONG_WAY),
    Row("solve cat cot --words defined.tsv --define", "cat a pet that purrs cot a small bed"),
    Row(
        f"solve cat cog {PETS} --method bfs --trace",
        ["level 0: 1 word: cat", "level 1: 1 word: cot", "level 2: 2 words: cog dot"],
        notes,
    ),
    Row(
        f"solve cat cog {PETS} --trace --method deepening",
        "limit 2: 3 words: cat cot cog",
        lambda done: notes(done)[-1],
    ),
    Row(f"batch pairs.txt {PETS} --avoid cog", "cat cot dot dog", batched),
    Row(f"batch pairs.txt {PETS} --avoid cog --avoid dot", "no_chain", batched),
    Row(f"batch pairs.txt {PETS} --max-moves 2", "no_chain", batched),
    Row(f"batch strangers.txt {PETS} --any-ends", "xat cat cot dot dox", batched),
    Row(f"batch pairs.txt {PETS} --json", [["cat", "cot", "cog", "dog"]], keys("chain")),
    Row("batch pairs.txt --words rated.csv --ties alphabetical", "cat cot cog dog", batched),
    Row("batch russian-pairs.txt --words russian.txt --encoding cp866", "кот кит бит", batched),
    Row(f"check cat cot {PETS} --json --goal dog", [False, 3], keys("finished", "par")),
    Row(f"check cot cog {PETS} --json --start cat", [False, 2], keys("valid", "par")),
    Row(f"check cat cot {PETS} --json", [True, 1], keys("finished", "par")),
    Row(f"hint cot {PETS} --goal dot", "Change letter 1. 1 move to go."),
    Row(f"hint cat {PETS} --goal dog --level 2", 'Change letter 2 to "o". 3 moves to go.'),
    Row(f"hint cat {PETS} --goal dog --level 3", 'Change letter 2 to "o": cot. 3 moves to go.'),
    Row(f"hint cot {PETS} --goal dog --avoid cog", "Change letter 1. 2 moves to go."),
    Row(f"hint cot {PETS} --goal dog --json", [2, 3], keys("remaining", "position")),
    Row(f"word cot {PETS} --json", [["cat", "cog", "dot"], 5], keys("neighbours", "island")),
    Row("word suit --words full --allow-offensive", True, lambda done: " shit " in text(done)),
    Row("words --words mixed.txt --length 3", "cat cot"),
    Row("words --words half.txt --json", [2, ["xab", "xob"]], keys("count", "words")),
    Row(f"words {PETS} --report", "5 words in pets.txt", lambda done: lines(done)[0]),
    Row("words --words full --length 4 --allow-offensive", lambda: rude_words(4), lines),
    Row("stats --words mixed.txt --json --length 4", [(4, 5)], sizes),
    Row("stats --words mixed.txt --json", [(3, 2), (4, 5)], sizes),
    Row(
        "stats --words full --length 3 --json --allow-offensive",
        lambda: [(3, len(rude_words(3)))],
        sizes,
    ),
    Row("export --words mixed.txt --format csv --length 3", "source,target cat,cot"),
    Row("export --words half.txt --format csv", "source,target xab,xob"),
    Row("export --words half.txt --format dot", 'graph words { "xab"; "xob"; "xab" -- "xob"; }'),
    Row(
        "export --words full --length 4 --format csv --allow-offensive",
        True,
        lambda done: {"shit", "suit"} in edges(done),
    ),
    Row(f"make {PETS} --length 3 --moves 2 --number 4", 4, lambda done: len(set(pairs(done)))),
    Row(f"make {PETS} --length 3 --week lame.txt", True, lambda done: "lame (a " in done.stdout),
    Row(f"make {PETS} --pairs pairs.txt", [("cat", "dog")], ends),
    Row(f"make cat dog {PETS} --avoid cog", True, lambda done: " dot " in text(done)),
    Row(f"make {PETS} --moves 3 --goal cat", [("dog", "cat")], ends),
    Row("make --words long.txt --length 3 --moves 2 --number 3 --exclude made.json", [], ends),
    Row(
        "make --words puzzles.txt --date 2027-01-04 --days 2",
        ["2027-01-04", "2027-01-05"],
        lambda done: [line.split()[0] for line in lines(done)],
    ),
    Row("make --words mixed.txt --json", [1], keys("format")),
    Row("make --words long.txt --length 3 --accept short.txt", [], ends),  # `bot` beats par.
    Row(
        "make --words polite.txt --moves 2 --accept full --allow-offensive",
        True,
        lambda done: "2 shortest chains" in done.stdout,
    ),
    *(
        row
        for command in ("make", "play")
        for puzzles in [f"{command} --words puzzles.txt"]
        for row in [
            Row(f"{command} --words long.txt --length 3", ["bat bog"], pairs),
            Row(f"{command} {PETS} --length 3 --moves 3", ["cat dog"], pairs),
            Row(f"{puzzles} --seed 1 --difficulty medium", ["lame mane"], pairs),
            Row(f"{puzzles} --seed 1 --unique", ["lame mane"], pairs),
            Row(f"{puzzles} --seed 1 --ends lame.txt", [("lame", "mane")], ends),
            Row(f"{command} {PETS} --moves 3 --theme pets", ["cat dog"], pairs),
            Row(f"{puzzles} --seed 7", lambda: dealt(seed=7), ends, "--seed 1"),
            Row(f"{puzzles} --date 2024-02-29", lambda: dealt(seed=20240229), ends, "--seed 1"),
            Row(f"{puzzles} --daily", lambda: dealt(date=datetime.date.today()), ends, "--moves 2"),
        ]
    ),
    Row(f"make xat cot {PETS} --any-ends", [("xat", "cot")], ends),
    Row("word tyre --json --spelling british", [True], keys("shown")),
    Row("words --length 4 --spelling british", True, lambda done: "tyre" in lines(done)),
    Row("export --length 4 --spelling british", True, lambda done: '"tyre"' in done.stdout),
    Row("make pyre type --spelling british", True, lambda done: "pyre tyre type" in done.stdout),
    Row(
        "stats --length 6 --json --spelling british",
        lambda: [(6, len(Lexicon.builtin(spelling="british").words(6)))],
        sizes,
    ),
    Row(f"play {PETS} --pack made.json", [("cat", "cog")], ends),
    Row("sheet pack.json -o out.pdf", True, prints("lorry")),
    Row("sheet pack.json --output out.pdf", True, prints("lorry")),
    Row(f"{SHEET} --no-clues", False, prints("lorry")),
    Row(f"{SHEET} --steps", True, prints("Rearrange")),
    Row("phonics sip ship --taught s,i,p", 1, status),
    Row("phonics sip ship --stage letters", 1, status),
    Row("phonics sip ship --stage letters --focus sh", 0, status),
    Row("phonics cot caught --spelling british", 0, status),
    Row("phonics mat map --json", [True], keys("valid")),
    Row("phonics --seed 1 --moves 8 --change middle", 1, status),
    Row("phonics --language fr", 2, status),
    Row("phonics --focus x --sounds 2", 1, status),
    Row("phonics --moves 3", 4, lambda done: len(done.stdout.split())),
    Row("phonics --number 3", 3, lambda done: len(lines(done))),
    Row(
        "phonics --seed 1", lambda: " ".join(sound_chains(seed=1).chains[0].words), text, "--seed 2"
    ),
    Row("phonics mat map -o out.pdf", True, prints("Sound chains")),
    Row("phonics mat map --output out.pdf", True, prints("Sound chains")),
    Row(f"{SOUNDS} --no-name", False, prints("Name")),
    Row(f"{SOUNDS} --no-name --name", True, prints("Name")),
    Row(f"{SOUNDS} --title Hedgehogs", True, prints("Hedgehogs")),
    Row(f"{SOUNDS} --instructions Igel", True, prints("Igel")),
    Row(f"{SOUNDS} --large", True, page(is_large)),
    Row(f"{SOUNDS} --large --no-large", False, page(is_large)),
    Row(f"{SOUNDS} --paper letter", [0, 0, 612, 792], page(lambda first: list(first.mediabox))),
    Row(MADE, True, prints("heavy")),
    Row("make lead load goad gold --output out.pdf", True, prints("heavy")),
    Row(f"{MADE} --title Hedgehogs", True, prints("Hedgehogs")),
    Row(f"{MADE} --instructions Igel", True, prints("Igel")),
    Row(f"{MADE} --paper letter", [0, 0, 612, 792], page(lambda first: list(first.mediabox))),
    *(
        row
        for flag, opposite, see in [
            ("--name", "--no-name", prints("Name")),
            ("--clues", "--no-clues", prints("heavy")),
            ("--steps", "--no-steps", prints("second letter")),
            ("--word-bank", "--no-word-bank", prints("GOAD")),
            (
                "--lower-case",
                "--no-lower-case",
                page(lambda first: "G" not in first.extract_text()[40:]),
            ),
            ("--large", "--no-large", page(is_large)),
        ]
        for row in (
            Row(f"{MADE} {flag}", True, see, otherwise=opposite),
            Row(f"{MADE} {opposite}", False, see, otherwise=flag),
        )
    ),
    Row(f"{SHEET} --no-name", False, prints("Name")),
    Row(f"{STYLED} --name", True, prints("Name")),
    Row(f"{STYLED} --clues", True, prints("lorry")),
    Row(f"{STYLED} --no-steps", False, prints("Rearrange")),
    Row(f"{STYLED} --no-word-bank", False, prints("goad")),
    Row(f"{STYLED} --no-lower-case", True, prints("GOAD")),
    Row(f"{STYLED} --no-large", False, page(is_large)),
    Row(f"{SHEET} --title Hedgehogs", True, prints("Hedgehogs")),
    Row(f"{SHEET} --instructions Igel", True, prints("Igel")),
    Row(f"{SHEET} --word-bank", True, prints("GOAD")),
    Row(f"{SHEET} --word-bank --lower-case", True, prints("goad")),
    Row(f"{SHEET} --large", True, page(is_large)),
    Row(f"{SHEET} --paper letter", [0, 0, 612, 792], page(lambda first: list(first.mediabox))),
    Row(
        f"{SHEET} --json",
        (["out.pdf", 2], True),
        lambda done: (keys("file", "puzzles")(done), prints("lorry")(done)),
    ),
]


@cache
def seen(line, see):
    return see(run(line))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.line)
def test_a_flag_has_its_effect(row):
    expected = row.expected() if callable(row.expected) else row.expected
    assert seen(row.line, row.see) == expected
    assert seen(row.without, row.see) != expected


# The list options. Each makes one chain the shortest, and each command has a way to show that.


def answer(line, stdin=""):
    done = run(f"{line} --json", stdin)
    assert done.returncode == 0, done.stdout
    return json.loads(done.stdout)


def solve_shows(chain, options):
    assert answer(f"solve {chain[0]} {chain[-1]} {options}")["chain"] == chain


def batch_shows(chain, options):
    encoding = "cp866" if "cp866" in options else "utf-8"
    pair = f"{chain[0]} {chain[-1]}\n".encode(encoding)
    assert answer(f"batch - {options}", pair)["chain"] == chain


def check_shows(chain, options):
    assert answer(f"check {' '.join(chain)} {options}")["best"] == chain


def hint_shows(chain, options):
    hint = answer(f"hint {chain[0]} --goal {chain[-1]} --level 3 {options}")
    assert (hint["word"], hint["remaining"]) == (chain[1], len(chain) - 1)


def word_shows(chain, options):
    facts = answer(f"word {chain[0]} {options}")
    assert (facts["neighbours"], facts["farthest"]) == ([chain[1]], [chain[-1]])


def words_shows(chain, options):
    assert answer(f"words {options}")["words"] == sorted(chain)


def stats_shows(chain, options):
    (shape,) = answer(f"stats {options}")["graphs"]
    assert shape["words"] == len(chain) and shape["longest"] in (chain, chain[::-1])


def export_shows(chain, options):
    network = nx.parse_graphml(run(f"export {options}").stdout)
    assert nx.utils.graphs_equal(nx.Graph(network.edges), nx.path_graph(chain))


def make_shows(chain, options):
    pack = answer(f"make --length {len(chain[0])} --moves {len(chain) - 1} {options}")
    assert pack["puzzles"][0]["chain"] in (chain, chain[::-1])


def play_shows(chain, options):
    done = run(f"play {chain[0]} {chain[-1]} {options}", "\n".join(chain[1:]))
    assert f"Solved: {len(chain) - 1} moves, par {len(chain) - 1}." in lines(done)


def serve_shows(chain, options):
    with pytest.MonkeyPatch.context() as patch:  # A process would take seconds to start.
        apps = []
        patch.setattr(server, "serve", lambda app, *_: apps.append(app))
        run(f"serve {options}")
    pair = {"start": chain[0], "goal": chain[-1]}
    assert TestClient(*apps).get("/api/v1/solve", params=pair).json().get("chain") == chain


def site_shows(chain, options):
    pair = {"start": chain[0], "goal": chain[-1]}
    site = publish_without_pyodide("site", *shlex.split(options))
    assert answer_without_browser(site, "api/v1/solve", pair)["chain"] == chain


def served_chain(address, start, goal):
    pair = {"start": start, "goal": goal}
    return httpx.get(f"{address}api/v1/solve", params=pair, trust_env=False).json().get("chain")


SHOWS = {
    "solve": solve_shows,
    "batch": batch_shows,
    "check": check_shows,
    "hint": hint_shows,
    "word": word_shows,
    "words": words_shows,
    "stats": stats_shows,
    "export": export_shows,
    "make": make_shows,
    "play": play_shows,
    "serve": serve_shows,
    "site": site_shows,
}


class ListOption(NamedTuple):
    """As in a Row, the flag on trial is the last."""

    line: str
    chain: str
    but: str = ""  # The commands that cannot show it this way, and need a Row.

    flag, without, otherwise = Row.flag, Row.without, ""


LIST_OPTIONS = [
    ListOption("--words half.txt --words rest.txt", "xab xob xoc"),
    ListOption("--words half.txt --accept rest.txt", "xoc xob xab", "words stats export make"),
    ListOption("--words top.csv --accept long.txt --top 5", LONG_WAY),
    ListOption("--words names.txt --accept long.txt --top 5 --rarity-from top.csv", LONG_WAY),
    ListOption(
        "--words standard --spelling british", "pyre tyre type", "word words stats export make"
    ),
    ListOption("--words shop.txt --letters sh", "top shop ship"),
    ListOption("--words names.txt --skip-capitalised", LONG_WAY),
    ListOption("--words phrases.txt --list-format lines", LONG_WAY),
    ListOption("--words columns.csv --column other", LONG_WAY),
    ListOption("--words tallies.csv --accept long.txt --top 5 --count-column uses", LONG_WAY),
    ListOption("--words russian.txt --encoding cp866", "кот кит бит"),
    ListOption("--words accents.txt --fold-accents", "cat cot cog"),
    ListOption("--words turkish.txt --language tr", "kır kız sız"),
    ListOption("--words drop.txt --add-drop", "cat cart art", "words"),
    ListOption("--words turn.txt --anagram", "cat act ant", "words"),
    ListOption("--words full --allow-offensive", RUDE_WAY, "word words stats export make"),
]
LIST_TRIALS = [
    pytest.param(command, option, id=f"{command} {option.flag}")
    for option in LIST_OPTIONS
    for command in SHOWS
    if command not in option.but.split()
]


@pytest.mark.parametrize(("command", "option"), LIST_TRIALS)
@pytest.mark.slow
def test_a_list_option_reaches_the_command(command, option):
    SHOWS[command](option.chain.split(), option.line)


@pytest.mark.parametrize("option", LIST_OPTIONS, ids=lambda option: option.flag)
def test_the_chain_needs_the_list_option(option):
    with pytest.raises(AssertionError):
        solve_shows(option.chain.split(), option.without)


# These commands describe the shown list alone, and `words` makes no moves.
IDLE = [
    "words --words half.txt --accept rest.txt",
    "stats --words half.txt --accept rest.txt",
    "export --words half.txt --accept rest.txt",
    "words --words half.txt --add-drop",
    "words --words half.txt --anagram",
]


@pytest.mark.parametrize("line", IDLE)
def test_a_flag_that_has_nothing_to_change_is_allowed(line):
    command, options = line.split(maxsplit=1)
    SHOWS[command](["xab", "xob"], options)


@pytest.mark.parametrize(
    ("options", "chain"), [("--allow-offensive", RUDE_WAY), ("--accept half.txt", "xab xob")]
)
def test_serve_applies_a_list_option_to_the_default_list(options, chain):
    serve_shows(chain.split(), options)


def test_serve_applies_top_to_the_default_list():
    standard = Lexicon.builtin()
    rarest = max(standard.words(4), key=standard.rarity)
    with serving("--top", "1") as address:
        facts = httpx.get(f"{address}api/v1/word", params={"word": rarest}, trust_env=False)
    assert facts.json()["shown"] is False


def test_serve_listens_on_the_host_and_port():
    with socket.create_server(("localhost", 0)) as probe:
        port = probe.getsockname()[1]
    with serving("--words", "half.txt", "--host", "localhost", "--port", str(port)) as address:
        assert address == f"http://localhost:{port}/"
        assert served_chain(address, "xab", "xob") == ["xab", "xob"]


def test_every_flag_is_on_trial():
    flags = ((name, p) for name in COMMANDS for p in group.get_command(None, name).params)
    recorded = {
        f"{name} {flag}"
        for name, p in flags
        for flag in p.opts + p.secondary_opts
        if flag.startswith("-")
    }
    rows = [*ROWS, *(Row(line, None) for line in IDLE)]
    tried = {f"{row.line.split()[0]} {row.flag}" for row in rows}
    tried |= {trial.id for trial in LIST_TRIALS} | {"serve --host", "serve --port"}
    tried |= {"serve --pack", "serve --allow-origin"}  # In tests/web/test_daily.py.
    tried |= {"site --pack", "site --pyodide"}  # In tests/web/test_site_folder.py.
    assert sorted(recorded - tried) == [], "Add a line to ROWS or LIST_OPTIONS for each."
    assert sorted(tried - recorded) == []
