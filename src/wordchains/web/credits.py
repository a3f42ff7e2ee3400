"""The text behind the page's link to credits and licences."""

from collections.abc import Mapping
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
ADDRESS = "licences/README.txt"
CREDITS = """wordchains: credits and licences

wordchains is under the MIT licence. Its page is drawn with Preact and htm.

The English words come from SCOWL, their meanings from WordNet, and their sounds from the CMU
Pronouncing Dictionary. The notices of the other languages' words name their sources. The labels
that say how familiar a word is, and the clues for children, are model-made.

A published site also carries Pyodide, Python with the libraries that it is built with, and some
Python packages. Pyodide's files are those of its npm package, compressed, and some of its Python
modules may be compiled to bytecode. Its source, and that of all that it is built with, is reached
from https://github.com/pyodide/pyodide.
"""


def credits(others: Mapping[str, str] | None = None) -> bytes:
    """The credits, then every licence in this package, and the `others`, each under its name."""
    paths = PACKAGE.rglob("LICENSE-*")
    licences = {path.name.removeprefix("LICENSE-"): path.read_text("utf-8") for path in paths}
    licences |= others or {}
    parts = [f"======== {name} ========\n\n{licences[name]}" for name in sorted(licences)]
    return "\n\n".join([CREDITS, *parts]).encode("utf-8-sig")  # A host may name no encoding.
