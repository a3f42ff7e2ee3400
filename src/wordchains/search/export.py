"""A graph as GraphML, DOT or CSV, a line at a time. Words stay text in each."""

from collections.abc import Iterable, Iterator
from html import escape

Edges = Iterable[tuple[str, str]]


def graphml(words: Iterable[str], edges: Edges) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    yield '  <graph id="words" edgedefault="undirected">'
    yield from (f'    <node id="{escape(word)}"/>' for word in words)
    yield from (f'    <edge source="{escape(a)}" target="{escape(b)}"/>' for a, b in edges)
    yield "  </graph>"
    yield "</graphml>"


def dot(words: Iterable[str], edges: Edges) -> Iterator[str]:
    def name(word: str) -> str:  # Always quoted: `node`, `edge` and `graph` are words too.
        return '"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"'

    yield "graph words {"
    yield from (f"  {name(word)};" for word in words)
    yield from (f"  {name(a)} -- {name(b)};" for a, b in edges)
    yield "}"


def csv(words: Iterable[str], edges: Edges) -> Iterator[str]:
    """The edges alone: an isolated word has no row."""
    yield "source,target"
    yield from map(csv_row, edges)


def csv_row(cells: Iterable[str]) -> str:
    """A cell that a spreadsheet would run as a formula gets a leading apostrophe.

    >>> csv_row(["cat", "=1+1", 'a "b", c'])
    'cat,\\'=1+1,"a ""b"", c"'
    """
    texts = ("'" * cell.startswith(("=", "+", "-", "@", "\t", "\r")) + cell for cell in cells)
    return ",".join(
        '"' + text.replace('"', '""') + '"' if any(c in text for c in '",;\t\r\n') else text
        for text in texts
    )


WRITERS = {"graphml": graphml, "dot": dot, "csv": csv}
