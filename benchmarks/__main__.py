"""Print the benchmarks as the tables of docs/performance.md. Exits with 1 if a target is missed."""

import argparse
import sys
from pathlib import Path

from benchmarks import clone, cold, indexing, puzzles, script, search, serving, steps
from benchmarks.chart import chart
from benchmarks.measure import require
from wordchains import Lexicon
from wordchains.search.kernel import COMPILED

OF_ANY_LIST = (script.script, search.pairs, search.friendliest, search.unlisted, search.bulk)
TABLES = {
    "One question on a plain list": OF_ANY_LIST[:1],
    "Search": (*OF_ANY_LIST[1:], search.whole, search.interpreted),
    "Indexing": (indexing.indexing,),
    "Whole commands": (cold.cold, cold.large),
    "Puzzles": (puzzles.making, puzzles.simulation),
    "HTTP": (serving.serving,),
    "The steps of the design": (steps.steps,),
    "A fresh clone": (clone.clone,),
}
NAMES = [run.__name__ for runs in TABLES.values() for run in runs]

parser = argparse.ArgumentParser("script/bench", description=__doc__)
parser.add_argument(
    "names",
    nargs="*",
    metavar="NAME",
    help=f"any of: {', '.join(NAMES)}. By default, all but clone",
)
parser.add_argument(
    "--words", metavar="FILE", help="a list of a to z in place of full. By default, the first five"
)
parser.add_argument("--chart", metavar="FILE", type=Path, help="draw the speed-ups as SVG")
options = parser.parse_args()
if unknown := set(options.names) - set(NAMES):
    parser.error(f"no such benchmark: {', '.join(unknown)}")
require(COMPILED, "the kernel is not compiled")

lexicon = Lexicon.read(options.words) if options.words else Lexicon.builtin("full")
wanted = options.names or (NAMES[: len(OF_ANY_LIST)] if options.words else NAMES[:-1])
rows = []
for title, runs in TABLES.items():
    if chosen := [run for run in runs if run.__name__ in wanted]:
        print(f"### {title}\n\n| Work | Result | Target | Detail |\n|---|--:|---|---|")
        for row in (row for run in chosen for row in run(lexicon)):
            print(row, flush=True)
            rows.append(row)
        print()
if options.chart:
    options.chart.write_text(chart([row for row in rows if row.is_speed_up]), "utf-8")
sys.exit(not all(row.met for row in rows))
