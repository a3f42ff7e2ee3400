"""Adding, dropping and rearranging."""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from benchmarks import by_hand
from benchmarks.cold import OURS, compile_ours, run
from benchmarks.measure import Row, race, race_by_pair, require, speed_up
from benchmarks.peers import Peers
from wordchains import Lexicon, WordGraph


def adding(lexicon: Lexicon) -> Iterator[Row]:
    yield against_the_script(lexicon)
    peers, graph = Peers(list(lexicon), add_drop=True), WordGraph(lexicon, add_drop=True)
    many = peers.connected_pairs(2000)
    graph.islands()  # Nobody is timed building an index here.
    seconds, chains = race_by_pair(
        {"ours": (graph.solve, many), "theirs": (peers.networkit_path, many)}, rounds=3
    )
    require(all(peers.are_chains(found, many) for found in chains.values()), "a chain is wrong")
    require([*map(len, chains["ours"])] == [*map(len, chains["theirs"])], "the moves disagree")
    ours, theirs = ([taken] for taken in seconds.values())
    yield speed_up("`solve` with add-drop against NetworKit", ours, theirs, 1.5, "µs")


def against_the_script(lexicon: Lexicon) -> Row:
    compile_ours()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "words.txt")
        file.write_text("\n".join(lexicon) + "\n", "utf-8")
        ours = [
            *OURS,
            "solve",
            "cat",
            "horse",
            "--add-drop",
            "--encoding",
            "utf-8",
            "--words",
            str(file),
        ]
        script = [sys.executable, by_hand.__file__, str(file), "cat", "horse"]
        ways = {"ours": partial(run, ours), "theirs": partial(run, script)}
        seconds, printed = race(ways, 40, perf_counter)
    require(len(printed["ours"].split()) - 1 == int(printed["theirs"]), "the script disagrees")
    work = "Cold `solve cat horse --add-drop` against a script"
    return speed_up(work, [seconds["ours"]], [seconds["theirs"]], 0.5, "ms")
