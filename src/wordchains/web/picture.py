"""All the shortest chains as layers of nodes, for the page to draw.

Every route through the nodes is a chain, and every chain is one route. With via words, the way on
from a word can depend on the words before it, and that word then has several nodes in its layer.
"""

from collections import Counter
from collections.abc import Sequence

from wordchains.common import Json
from wordchains.search.chains import ROOT, Chains, Node, Routes
from wordchains.search.graph import WordGraph


def picture(graph: WordGraph, chains: Chains, best: Sequence[str]) -> Json:
    """Each layer has the best chain's node first, and then the most familiar.

    `onward` gives places in the next layer, and `through` the number of chains through each word.
    If `count` is None, there may be more chains than the `found` ones. Numbers of chains are text,
    since JavaScript's stop at 2^53.
    """
    routes, is_whole = chains.routes()
    layers = [[ROOT]]
    for word in best:
        (first,) = (node for node in routes[layers[-1][0]] if node.word == word)
        others = {then for node in layers[-1] for then in routes[node]} - {first}
        layers.append([first, *sorted(others, key=lambda node: (rarity(graph, node.word), node))])
    places = {node: place for layer in layers for place, node in enumerate(layer)}
    through = chains_through(list(places), routes)

    def drawn(node: Node) -> Json:
        return {
            "word": node.word,
            "rarity": rarity(graph, node.word),
            "onward": sorted(places[then] for then in routes[node]),
            "through": str(through[node.word]),
        }

    found, rows = str(through[best[0]]), [list(map(drawn, layer)) for layer in layers[1:]]
    return {"count": found if is_whole else None, "found": found, "layers": rows}


def rarity(graph: WordGraph, word: str) -> float:
    """Only an end can be in no list, and then its rarity does not matter."""
    return next((words.rarity(word) for words in (graph.shown, graph.accepted) if word in words), 0)


def chains_through(nodes: Sequence[Node], routes: Routes) -> Counter[str]:
    """How many chains pass each word. The nodes come layer by layer, from the root."""
    endings: dict[Node, int] = {}
    for node in reversed(nodes):
        endings[node] = sum(endings[then] for then in routes[node]) or 1
    beginnings, through = Counter([ROOT]), Counter[str]()
    for node in nodes:
        through[node.word] += beginnings[node] * endings[node]
        for then in routes[node]:
            beginnings[then] += beginnings[node]
    return through
