"""What the page draws, as plain data: the picture of all shortest chains."""

from collections.abc import Sequence
from typing import Any

from wordchains.app.solving import first_senses
from wordchains.search.graph import WordGraph
from wordchains.search.routes import Router

WIDEST_LAYER = 30


def picture(graph: WordGraph, routes: Router, best: Sequence[str]) -> dict[str, Any]:
    """All shortest chains as layers and links. A very wide layer is cut, and says by how much."""
    count, links, _ = routes.tally()
    layers = [{best[0]}, *({then for _, then in move} for move in links)]
    drawn = [
        {word, *sorted(layer - {word})[: WIDEST_LAYER - 1]}
        for word, layer in zip(best, layers, strict=True)
    ]
    return {
        "count": count and str(count),  # As text: JavaScript's numbers stop at 2^53.
        "layers": [
            {"words": sorted(shown), "hidden": len(layer) - len(shown), "must": len(layer) == 1}
            for layer, shown in zip(layers, drawn, strict=True)
        ],
        "links": [
            sorted((a, b) for a, b in move if a in drawn[at] and b in drawn[at + 1])
            for at, move in enumerate(links)
        ],
        "definitions": first_senses(graph, sorted(set().union(*drawn))),
    }
