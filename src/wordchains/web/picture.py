"""All the shortest chains as layers of nodes, for the page to draw.

Every route through the nodes is a chain, and every chain is one route. With via words, the way on
from a word can depend on the words before it, and that word then has several nodes in its layer.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wordchains.search.chains import Chains
from wordchains.search.graph import WordGraph


class Node(NamedTuple):
    word: str
    variant: int = 0  # Tells apart the nodes of one word in one layer.


Layer = dict[Node, frozenset[Node]]  # Each node, and those of the next layer that it leads to.
Position = tuple[str, frozenset[str]]  # A word, and those behind it that decide its ways on.


def picture(graph: WordGraph, chains: Chains, best: Sequence[str]) -> dict[str, Any]:
    """Each layer has the best chain's node first, and then the most familiar.

    `onward` gives places in the next layer, and `through` the number of chains through each word.
    If `count` is None, there may be more chains than the `found` ones. Numbers of chains are text,
    since JavaScript's stop at 2^53.
    """
    tally = chains.tally()
    layers = (
        from_links(tally.links, best[-1]) if tally.chains is None else from_chains(tally.chains)
    )
    rows = in_order(layers, best, lambda word: rarity(graph, word))
    places = [{node: place for place, node in enumerate(row)} for row in rows]
    through = chains_through(layers)
    return {
        "count": None if tally.count is None else str(tally.count),
        "found": str(through[best[0]]),
        "layers": [
            [
                {
                    "word": node.word,
                    "rarity": rarity(graph, node.word),
                    "onward": sorted(places[at + 1][then] for then in layers[at][node]),
                    "through": str(through[node.word]),
                }
                for node in row
            ]
            for at, row in enumerate(rows)
        ],
    }


def from_links(links: Sequence[set[tuple[str, str]]], goal: str) -> list[Layer]:
    layers: list[Layer] = []
    for move in links:
        onward = defaultdict(set)
        for word, then in move:
            onward[Node(word)].add(Node(then))
        layers.append({node: frozenset(nodes) for node, nodes in onward.items()})
    return [*layers, {Node(goal): frozenset()}]


def from_chains(chains: Sequence[Sequence[str]]) -> list[Layer]:
    """Chains share a node only where the ending of one is a fit ending for the other.

    That depends on the words behind them that could come again, and on those that every chain must
    pass. If these are only some of the chains, swapping their endings finds more.
    """
    layers: list[Layer] = []
    telling = set(chains[0]).intersection(*chains)
    ahead: list[set[Node]] = [set() for _ in chains]  # Each chain's next node, if it has one.
    for at in reversed(range(len(chains[0]))):
        positions = [(chain[at], frozenset(telling.intersection(chain[:at]))) for chain in chains]
        onward: dict[Position, set[Node]] = defaultdict(set)
        for position, then in zip(positions, ahead, strict=True):
            onward[position] |= then
        nodes: dict[tuple[str, frozenset[Node]], Node] = {}
        ahead = [
            {nodes.setdefault((word, frozenset(onward[word, behind])), Node(word, len(nodes)))}
            for word, behind in positions
        ]
        layers.append({node: ways_on for (_, ways_on), node in nodes.items()})
        telling.update(word for word, _ in positions)
    return layers[::-1]


def in_order(
    layers: Sequence[Layer], best: Sequence[str], rarity: Callable[[str], float]
) -> list[list[Node]]:
    rows, reached = [], frozenset(layers[0])
    for layer, word in zip(layers, best, strict=True):
        (first,) = (node for node in reached if node.word == word)
        others = sorted(layer.keys() - {first}, key=lambda node: (rarity(node.word), node))
        rows.append([first, *others])
        reached = layer[first]
    return rows


def rarity(graph: WordGraph, word: str) -> float:
    """Only an end can be in no list, and then its rarity does not matter."""
    return next((words.rarity(word) for words in (graph.shown, graph.accepted) if word in words), 0)


def chains_through(layers: Sequence[Layer]) -> Counter[str]:
    endings: list[dict[Node, int]] = [{}]
    for layer in reversed(layers):
        below = endings[-1]
        endings.append({node: sum(below[n] for n in layer[node]) or 1 for node in layer})
    through: Counter[str] = Counter()
    beginnings = Counter(layers[0].keys())
    for layer, ways_on in zip(layers, reversed(endings), strict=False):
        reached: Counter[Node] = Counter()
        for node, onward in layer.items():
            through[node.word] += beginnings[node] * ways_on[node]
            reached.update(dict.fromkeys(onward, beginnings[node]))
        beginnings = reached
    return through
