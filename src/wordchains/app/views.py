"""What the page draws, as plain data: the picture of all shortest chains, and the keyboard."""

import string
from collections.abc import Sequence
from typing import Any

from wordchains.app.solving import first_senses
from wordchains.search.graph import WordGraph
from wordchains.search.routes import Router

WIDEST_LAYER = 30
MAX_KEYS = 60
QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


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


def keyboard(graph: WordGraph, goal: str) -> list[list[str]]:
    """Rows of keys for the list's alphabet, or none if it is large: the device's own will do."""
    target = graph.rules.spelling.letters(goal)
    alphabet = graph.shown.alphabet(len(target)).union(target)
    rows = list(map(list, QWERTY)) if alphabet & set(string.ascii_lowercase) else []
    others = sorted(alphabet.difference(*rows))
    rows = [others[at : at + 10] for at in range(0, len(others), 10)] + rows
    return rows if sum(map(len, rows)) <= MAX_KEYS else []
