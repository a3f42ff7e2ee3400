"""Run the benchmarks, and print their results as tables. Exits with 1 if a target is missed."""

import argparse
import sys
from time import perf_counter

from benchmarks import (
    cold,
    indexing,
    other_moves,
    phonics,
    puzzles,
    report,
    script,
    search,
    serving,
    site,
    steps,
    waits,
)
from benchmarks.measure import require
from wordchains import Lexicon
from wordchains.search.kernel import COMPILED

SEARCHES = (search.pairs, search.friendliest, search.unlisted, search.bulk)
TABLES = {
    "One question on a plain list": (script.script,),
    "Search": (*SEARCHES, search.whole, search.interpreted),
    "Adding, dropping and rearranging": (other_moves.adding,),
    "Indexing": (indexing.indexing,),
    "Whole commands": (cold.cold, cold.large),
    "The longest waits": (waits.waits,),
    "Puzzles": (puzzles.making, puzzles.simulation),
    "Sound chains": (phonics.phonics,),
    "HTTP": (serving.serving,),
    "The steps of the design": (steps.steps,),
    "The published site": (site.site,),
}
NAMES = [run.__name__ for runs in TABLES.values() for run in runs]
OF_ANY_LIST = [run.__name__ for run in (script.script, *SEARCHES, other_moves.adding)]

parser = argparse.ArgumentParser("script/bench", description=__doc__)
parser.add_argument(
    "names",
    nargs="*",
    metavar="NAME",
    help=f"any of: {', '.join(NAMES)}. By default, all",
)
parser.add_argument(
    "--words",
    metavar="FILE",
    help=f"a list of a to z in place of full, for {', '.join(OF_ANY_LIST)}",
)
parser.add_argument(
    "--update",
    action="store_true",
    help="put the figures in docs/performance.md and, if no NAME is given, redraw its chart",
)
options = parser.parse_args()
if unknown := set(options.names) - set(NAMES):
    parser.error(f"no such benchmark: {', '.join(unknown)}")
if options.update and options.words:
    parser.error("the published figures are for the full list, so --update cannot go with --words")
require(COMPILED, "the kernel is not compiled")

lexicon = Lexicon.read(options.words) if options.words else Lexicon.builtin("full")
usual = OF_ANY_LIST if options.words else NAMES
wanted, began = options.names or usual, perf_counter()
rows = []
for title, runs in TABLES.items():
    if chosen := [run for run in runs if run.__name__ in wanted]:
        print(f"### {title}\n\n| Work | Result | Target | Detail |\n|---|--:|---|---|")
        for row in (row for run in chosen for row in run(lexicon)):
            print(row, flush=True)
            rows.append(row)
        print()
print(f"That took {perf_counter() - began:.0f} s.", file=sys.stderr)
if options.update and (stale := report.update(rows, redraw=not options.names)):
    print(f"Rows of the page that were not measured: {'; '.join(stale)}", file=sys.stderr)
sys.exit(not all(row.met for row in rows))
