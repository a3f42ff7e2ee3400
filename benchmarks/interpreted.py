"""Run by search.py on a copy of the source that is not compiled. JSON in, JSON out."""

import json
import sys

from benchmarks.measure import race, require
from wordchains import WordGraph
from wordchains.search.kernel import COMPILED


def per_pair(words: list[str], pairs: list[list[str]]) -> tuple[float, float]:
    graph = WordGraph(words)
    graph.solve(*pairs[0], method="bfs")
    seconds, answers = race(
        {
            "ours": lambda: [graph.distance(*pair) for pair in pairs],
            "bfs": lambda: [graph.solve(*pair, method="bfs").moves for pair in pairs],
        },
        rounds=3,
    )
    require(answers["ours"] == answers["bfs"], "the methods disagree")
    return seconds["ours"] / len(pairs), seconds["bfs"] / len(pairs)


if __name__ == "__main__":
    require(not COMPILED, "the kernel is compiled")
    print(json.dumps(list(zip(*(per_pair(*job) for job in json.load(sys.stdin)), strict=True))))
