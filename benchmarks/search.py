"""The search against the graph libraries: pair by pair, in bulk, and over the whole graph."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import Any

import networkx

import wordchains
from benchmarks.measure import LENGTHS, Row, race, require, speed_up
from benchmarks.peers import Pair, Peers
from wordchains import Lexicon, WordGraph

Times = defaultdict[str, list[float]]


def each(ask: Callable[[str, str], Any], pairs: list[Pair]) -> Callable[[], list[Any]]:
    return lambda: list(starmap(ask, pairs))


def pairs(lexicon: Lexicon) -> Iterator[Row]:
    times: Times = defaultdict(list)
    for length in LENGTHS:
        peers, graph = Peers(lexicon.words(length)), WordGraph(lexicon)
        many = peers.connected_pairs(5000)
        bfs = partial(graph.solve, method="bfs")
        bfs(*many[0])  # Nobody is timed building an index here.
        finders = {"solve": graph.solve, "NetworKit": peers.networkit_path}
        counters = {"distance": graph.distance, "NetworKit distance": peers.networkit_distance}
        slower = {"igraph": peers.igraph_path, "NetworkX": peers.networkx_path}
        asked = dict.fromkeys(finders | counters, many) | dict.fromkeys(slower, many[:500])
        asked["bfs"] = many[:25]
        ways: dict[str, Any] = finders | counters | slower | {"bfs": bfs}
        seconds, answers = race({name: each(ask, asked[name]) for name, ask in ways.items()})
        for name, found in answers.items():
            if name not in counters:
                legal = all(networkx.is_path(peers.networkx, chain) for chain in found)
                require(legal and [(c[0], c[-1]) for c in found] == asked[name], f"{name} erred")
                found = [len(chain) - 1 for chain in found]
            require(found == answers["distance"][: len(found)], f"{name} disagrees")
            times[name].append(seconds[name] / len(found))

    ours, theirs = times["distance"], times["NetworKit distance"]
    yield speed_up("`distance` against NetworKit", ours, theirs, 1.5, "µs")
    worst = min(them / us for us, them in zip(ours, theirs, strict=True))
    yield Row("The same, at its worst length", worst, "×", 1)
    for peer, target in ("NetworKit", 1), ("igraph", None), ("NetworkX", 10), ("bfs", None):
        name = "`--method bfs`" if peer == "bfs" else peer
        yield speed_up(f"`solve` against {name}", times["solve"], times[peer], target, "µs")


def bulk(lexicon: Lexicon) -> Iterator[Row]:
    times: Times = defaultdict(list)
    for length in LENGTHS:
        peers = Peers(lexicon.words(length))
        many = peers.connected_pairs(100_000)
        seconds, answers = race(
            {
                "ours": lambda many=many: WordGraph(lexicon).distances(many),  # type: ignore[misc]
                "search": each(peers.networkit_distance, many),
                "landmarks": partial(peers.networkit_landmarks, many),
            },
            rounds=3,
        )
        require(answers["ours"] == answers["search"] == answers["landmarks"], "distances disagree")
        times["ours"].append(seconds.pop("ours"))
        times["theirs"].append(min(seconds.values()))
    work = "`distances`, 100,000 pairs, against NetworKit"
    yield speed_up(work, times["ours"], times["theirs"], 10, "ms")


def whole(lexicon: Lexicon) -> Iterator[Row]:
    times: Times = defaultdict(list)
    for length in LENGTHS:
        peers, graph = Peers(lexicon.words(length)), WordGraph(lexicon)
        graph.diameter(length)
        seconds, widest = race(
            {"diameter": partial(graph.diameter, length), "NetworKit": peers.networkit_diameter}
        )
        more, far = race(
            {"all": partial(graph.eccentricities, length), "igraph": peers.igraph.eccentricity}, 3
        )
        require(list(far["all"].values()) == far["igraph"], "eccentricities disagree")
        require({*widest.values()} == {max(far["igraph"])}, "diameters disagree")
        for name, taken in (seconds | more).items():
            times[name].append(taken)
    yield speed_up(
        "Exact diameter against NetworKit", times["diameter"], times["NetworKit"], 1, "ms"
    )
    yield speed_up("All eccentricities against igraph", times["all"], times["igraph"], 10, "ms")


def interpreted(lexicon: Lexicon) -> Iterator[Row]:
    shelves = [lexicon.words(length) for length in LENGTHS]
    jobs = [(words, Peers(words).connected_pairs(60)) for words in shelves]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(wordchains.__file__).parent
        shutil.copytree(source, f"{folder}/wordchains", ignore=shutil.ignore_patterns("*.so"))
        timed = subprocess.check_output(
            [sys.executable, "-m", "benchmarks.interpreted"],
            input=json.dumps(jobs).encode(),
            env=os.environ | {"PYTHONPATH": folder},
        )
    ours, theirs = json.loads(timed)
    yield speed_up("Interpreted `distance` against `--method bfs`", ours, theirs, 10, "µs")
