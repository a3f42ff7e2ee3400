"""Run by search.py on a copy of the source that is not compiled. JSON in, JSON out."""

import json
import sys
from functools import partial

from benchmarks.measure import Pair, race_by_pair, require
from benchmarks.peers import Peers
from wordchains import WordGraph
from wordchains.search.kernel import COMPILED


def per_pair(words: list[str], pairs: list[Pair]) -> dict[str, float]:
    peers, graph = Peers(words), WordGraph(words)
    graph.solve(*pairs[0], method="bfs")
    seconds, answers = race_by_pair(
        {
            "solve": (graph.solve, pairs),
            "NetworkX": (peers.networkx_path, pairs),
            "distance": (graph.distance, pairs),
            "bfs": (partial(graph.solve, method="bfs"), pairs[:10]),
        },
        rounds=3,
    )
    require(peers.are_chains(answers["solve"], pairs), "a chain is wrong")
    for name in "solve", "NetworkX", "bfs":
        moves = [len(chain) - 1 for chain in answers[name]]
        require(moves == answers["distance"][: len(moves)], f"{name} disagrees")
    return seconds


if __name__ == "__main__":
    require(not COMPILED, "the kernel is compiled")
    jobs = [(words, list(map(tuple, pairs))) for words, pairs in json.load(sys.stdin)]
    print(json.dumps([per_pair(*job) for job in jobs]))
