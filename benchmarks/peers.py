"""The same graph in the other libraries, built without wordchains, and each one's best way."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from random import Random

import igraph
import networkit
import networkx

Pair = tuple[str, str]


def patterns(words: Iterable[str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for word in words:
        for at in range(len(word)):
            found[word[:at] + "_" + word[at + 1 :]].append(word)
    return found


def network_of(words: list[str]) -> networkx.Graph:
    network = networkx.Graph()
    network.add_nodes_from(words)
    for group in patterns(words).values():
        network.add_edges_from(combinations(group, 2))
    return network


def largest_island(network: networkx.Graph) -> list[str]:
    return sorted(max(networkx.connected_components(network), key=len))


class Peers:
    def __init__(self, words: list[str]) -> None:
        self.words, self.numbers = words, {word: number for number, word in enumerate(words)}
        self.networkx = network_of(words)
        edges = sorted((self.numbers[a], self.numbers[b]) for a, b in self.networkx.edges)
        self.igraph = igraph.Graph(len(words), edges)
        self.networkit = networkit.Graph(len(words))
        for edge in edges:
            self.networkit.addEdge(*edge)

    def connected_pairs(self, count: int) -> list[Pair]:
        """Seeded, and from the largest island."""
        island, random = largest_island(self.networkx), Random(1)
        return [(a, b) for a, b in (random.sample(island, 2) for _ in range(count))]

    # A new BidirectionalBFS for each pair: reusing one through setSource leaks memory in 11.3.

    def networkit_distance(self, start: str, goal: str) -> int:
        numbers = self.numbers
        search = networkit.distance.BidirectionalBFS(
            self.networkit, numbers[start], numbers[goal], False
        )
        return int(search.run().getDistance())

    def networkit_path(self, start: str, goal: str) -> list[str]:
        numbers, words = self.numbers, self.words
        search = networkit.distance.BidirectionalBFS(
            self.networkit, numbers[start], numbers[goal], True
        )
        return [start, *[words[number] for number in search.run().getPath()], goal]

    def networkit_landmarks(self, pairs: list[Pair]) -> list[int]:
        labels, numbers = networkit.distance.PrunedLandmarkLabeling(self.networkit), self.numbers
        labels.run()
        return [labels.query(numbers[start], numbers[goal]) for start, goal in pairs]

    def networkit_diameter(self) -> int:
        exact = networkit.distance.Diameter(self.networkit, networkit.distance.DiameterAlgo.EXACT)
        return int(exact.run().getDiameter()[0])

    def igraph_path(self, start: str, goal: str) -> list[str]:
        path = self.igraph.get_shortest_path(self.numbers[start], self.numbers[goal])
        return [self.words[number] for number in path]

    def networkx_path(self, start: str, goal: str) -> list[str]:
        path: list[str] = networkx.bidirectional_shortest_path(self.networkx, start, goal)
        return path
