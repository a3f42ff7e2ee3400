"""Whole commands, from a cold start: time against a peer's, and peak memory."""

import compileall
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from time import perf_counter

import wordchains
from benchmarks.measure import Row, race, require, time_ratio
from wordchains import Lexicon

OURS = [str(Path(sys.executable).with_name("wordchains"))]
# A child's peak memory starts from its parent's, so a small parent does the measuring.
METER = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def compile_ours() -> None:
    """Compile the source to bytecode, as installing does."""
    compileall.compile_dir(Path(wordchains.__file__).parent, quiet=1)


def run(command: list[str]) -> str:
    return subprocess.check_output(command, text=True)


def megabytes(command: list[str]) -> float:
    peak = int(run([sys.executable, "-c", METER, *command]))
    return peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def against(
    work: str,
    peers_name: str,
    ours: list[str],
    peer: list[str],
    moves: int,
    rounds: int,
    limits: tuple[float, int],
) -> Iterator[Row]:
    seconds, printed = race(
        {"ours": partial(run, ours), "peer": partial(run, peer)}, rounds, perf_counter
    )
    require(len(printed["ours"].split()) == moves + 1, f"{work} gave a wrong chain")
    yield time_ratio(
        f"{work} over {peers_name}", seconds["ours"], seconds["peer"], at_most=limits[0]
    )
    yield Row(f"{work}: peak memory", megabytes(ours), " MB", at_most=limits[1])


def cold(_: Lexicon) -> Iterator[Row]:
    compile_ours()
    ours, peer = [*OURS, "solve", "black", "white"], [sys.executable, "-c", "import click"]
    yield from against("Cold `solve black white`", "`import click`", ours, peer, 8, 40, (1.5, 40))

    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        print(*Lexicon.builtin("full").words(5), "fêtes", sep="\n", file=file, flush=True)
        found = [*ours, "--words", file.name]
        ways = {
            "found": partial(run, found),
            "named": partial(run, [*found, "--encoding", "utf-8"]),
        }
        seconds, printed = race(ways, 10, perf_counter)
    require(printed["found"] == printed["named"], "the encoding changed the chain")
    yield Row("Finding a file's encoding", seconds["found"] - seconds["named"], " s")

    stats = [*OURS, "stats", "--words", "full", "--json"]
    seconds, printed = race({"stats": partial(run, stats)}, 1, perf_counter)
    counted = sum(graph["words"] for graph in json.loads(printed["stats"])["graphs"])
    require(counted == len(Lexicon.builtin("full")), "stats missed some words")
    yield Row("`stats` for all of `full`", seconds["stats"], " s")
    yield Row("`stats` for all of `full`: peak memory", megabytes(stats), " MB", at_most=500)

    with tempfile.TemporaryDirectory() as folder:
        season = [*OURS, "make", "--theme", "any", "--date", "2027-01-01", "--days", "365"]
        peak = megabytes([*season, "-o", f"{folder}/season.pdf"])
        require(Path(folder, "season.pdf").exists(), "the season was not printed")
    yield Row("A season's sheet: peak memory", peak, " MB", at_most=300)

    english = [*OURS, "solve", "cold", "warm"]
    pairs = {"fr": ["chat", "loup"], "de": ["kalt", "warm"], "es": ["gato", "pato"]}
    ways = {
        code: partial(run, [*OURS, "solve", *pairs[code], "--language", code]) for code in pairs
    }
    seconds, printed = race(ways | {"en": partial(run, english)}, 20, perf_counter)
    slowest = max(seconds[code] for code in pairs)
    yield time_ratio(
        "Cold `solve` in the slowest language over English", slowest, seconds["en"], at_most=1.5
    )


def polish_like(count: int) -> list[str]:
    """Distinct words of 5 to 18 letters, about one in a hundred of five, with a known chain."""
    random, alphabet = Random(1), "aaąbcćdeeęfghiijklłmnńooóprsśtuwyzzźż"
    words = {"żżżżż", "ążżżż", "ąążżż", "ąąążż"}
    while len(words) < count:
        length = 5 if random.random() < 0.01 else random.randint(6, 18)
        words.add("".join(random.choices(alphabet, k=length)))
    return sorted(words)


def large(_: Lexicon) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:

        def solving(words: list[str], start: str, goal: str) -> list[str]:
            path = Path(folder, start)
            path.write_text("\n".join(words), "utf-8")
            return [*OURS, "solve", start, goal, "--encoding", "utf-8", "--words", str(path)]

        ours = solving(polish_like(4_000_000), "żżżżż", "ąąążż")
        split = "import sys; open(sys.argv[1], encoding='utf-8').read().split()"
        work = "Cold solve in 4,000,000 words"
        yield from against(
            work, "`read().split()`", ours, [sys.executable, "-c", split, ours[-1]], 3, 5, (3, 500)
        )

        six, five = (
            solving(list(map("".join, product("0123456789", repeat=n))), "0" * n, "9" * n)
            for n in (6, 5)
        )
        yield from against("All six-digit codes", "all five-digit", six, five, 6, 5, (15, 500))
