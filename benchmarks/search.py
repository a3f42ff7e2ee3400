"""The search against the graph libraries: pair by pair, in bulk, and over the whole graph."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import wordchains
from benchmarks.measure import (
    LENGTHS,
    Pair,
    Row,
    each,
    race,
    race_by_pair,
    require,
    sides,
    speed_up,
)
from benchmarks.peers import Peers, mistyped, one_letter_off
from wordchains import Lexicon, WordGraph

Times = defaultdict[str, list[float]]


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
        seconds, answers = race_by_pair({name: (ask, asked[name]) for name, ask in ways.items()})
        for name, found in answers.items():
            if name not in counters:
                require(peers.are_chains(found, asked[name]), f"{name} erred")
                found = [len(chain) - 1 for chain in found]
            require(found == answers["distance"][: len(found)], f"{name} disagrees")
            times[name].append(seconds[name])

    ours, theirs = times["distance"], times["NetworKit distance"]
    yield speed_up("`distance` against NetworKit", ours, theirs, 1.5, "µs")
    worst = min(them / us for us, them in zip(ours, theirs, strict=True))
    yield Row("`distance` against NetworKit, at its worst length", worst, "×", 1)
    for peer, target in ("NetworKit", 1.5), ("igraph", None), ("NetworkX", 10), ("bfs", None):
        name = "`--method bfs`" if peer == "bfs" else peer
        yield speed_up(f"`solve` against {name}", times["solve"], times[peer], target, "µs")


def friendliest(lexicon: Lexicon) -> Iterator[Row]:
    if not lexicon.rated:  # Then the friendliest chain would be just the shortest.
        lexicon = lexicon.rated_by(Lexicon.builtin("full"))
    times: Times = defaultdict(list)
    for length in LENGTHS:
        peers, graph = Peers(lexicon.words(length)), WordGraph(lexicon)
        prices = {word: 10**10 + round(lexicon.rarity(word) * 10**5) ** 2 for word in peers.words}
        peers.weigh(prices)
        many, ours = peers.connected_pairs(500), partial(graph.solve, friendliest=True)
        ours(*many[0])
        seconds, answers = race_by_pair(
            {"ours": (ours, many), "theirs": (peers.networkit_cheapest, many)}
        )
        costs = [[sum(map(prices.__getitem__, c)) for c in found] for found in answers.values()]
        require(peers.are_chains(answers["ours"], many) and costs[0] == costs[1], "costs disagree")
        for name, taken in seconds.items():
            times[name].append(taken)
    work = "`friendliest` against NetworKit's Dijkstra"
    yield speed_up(work, times["ours"], times["theirs"], 1, "µs")


def unlisted(lexicon: Lexicon) -> Iterator[Row]:
    times: Times = defaultdict(list)
    for length in LENGTHS:
        peers, graph, random = Peers(lexicon.words(length)), WordGraph(lexicon), Random(1)
        many, network = peers.connected_pairs(300), peers.networkx
        odd = [(mistyped(start, network, random), goal) for start, goal in many]
        ask = partial(graph.solve, any_ends=True)
        seconds, answers = race_by_pair({"unlisted": (ask, odd), "plain": (graph.solve, many)})
        for (start, goal), chain in zip(odd, answers["unlisted"], strict=True):
            network.add_edges_from([(start, w) for w in one_letter_off(start) if w in network])
            shortest = len(chain) == len(peers.networkx_path(start, goal))
            require(shortest and peers.are_chains([chain], [(start, goal)]), "a chain is wrong")
            network.remove_node(start)
        for name, taken in seconds.items():
            times[name].append(taken)
    ours, plain = times["unlisted"], times["plain"]
    worst = max(slow / quick for slow, quick in zip(ours, plain, strict=True))
    work = "`solve` from an unlisted word over a listed one, at worst"
    yield Row(work, worst, "×", at_most=10, detail=sides(ours, plain, "µs"))


def in_bulk(lexicon: Lexicon, pairs: list[Pair]) -> list[int | None]:
    return WordGraph(lexicon).distances(pairs)


def bulk(lexicon: Lexicon) -> Iterator[Row]:
    times: Times = defaultdict(list)
    for length in LENGTHS:
        peers = Peers(lexicon.words(length))
        many = peers.connected_pairs(100_000)
        rivals: dict[str, Any] = {
            "search": each(peers.networkit_distance, many),
            "landmarks": partial(peers.networkit_landmarks, many),
        }
        heat, theirs = race(rivals, rounds=1)
        quicker = rivals[min(heat, key=heat.__getitem__)]
        seconds, answers = race({"ours": partial(in_bulk, lexicon, many), "theirs": quicker}, 3)
        require(answers["ours"] == theirs["search"] == theirs["landmarks"], "distances disagree")
        times["ours"].append(seconds["ours"])
        times["theirs"].append(min(seconds["theirs"], *heat.values()))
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
            {"all": partial(graph.eccentricities, length), "igraph": peers.igraph.eccentricity}, 1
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
    jobs = [(words, Peers(words).connected_pairs(200)) for words in shelves]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(wordchains.__file__).parent
        shutil.copytree(source, f"{folder}/wordchains", ignore=shutil.ignore_patterns("*.so"))
        timed = subprocess.check_output(
            [sys.executable, "-m", "benchmarks.interpreted"],
            input=json.dumps(jobs).encode(),
            env=os.environ | {"PYTHONPATH": folder},
        )
    by_length = json.loads(timed)
    times = {name: [seconds[name] for seconds in by_length] for name in by_length[0]}
    work = "Interpreted `solve` against NetworkX"
    yield speed_up(work, times["solve"], times["NetworkX"], 1, "µs")
    work = "Interpreted `distance` against `--method bfs`"
    yield speed_up(work, times["distance"], times["bfs"], 10, "µs")
