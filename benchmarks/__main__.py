"""Print the benchmarks as a Markdown table. The exit status is 1 if a target was missed."""

import argparse
import sys
from pathlib import Path

from benchmarks import cold, indexing, puzzles, script, search, serving, steps
from benchmarks.chart import chart
from benchmarks.measure import require
from wordchains import Lexicon
from wordchains.search.kernel import COMPILED

BENCHMARKS = {
    run.__name__: run
    for run in (
        *(
            script.script,
            search.pairs,
            search.bulk,
            search.whole,
            search.interpreted,
            indexing.indexing,
        ),
        *(cold.cold, cold.large, puzzles.making, puzzles.simulation, serving.serving, steps.steps),
    )
}

parser = argparse.ArgumentParser("script/bench", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(BENCHMARKS)}")
parser.add_argument("--words", metavar="FILE", help="a list for the first five, in place of full")
parser.add_argument("--chart", metavar="FILE", type=Path, help="draw the speed-ups as SVG")
options = parser.parse_args()
if unknown := set(options.names) - BENCHMARKS.keys():
    parser.error(f"no such benchmark: {', '.join(unknown)}")
require(COMPILED, "the kernel is not compiled")

lexicon = Lexicon.read(options.words) if options.words else Lexicon.builtin("full")
rows = []
print("| Work | Result | Target | Detail |\n|---|--:|---|---|")
for name in options.names or BENCHMARKS:
    for row in BENCHMARKS[name](lexicon):
        print(row, flush=True)
        rows.append(row)
if options.chart:
    options.chart.write_text(chart([row for row in rows if row.is_speed_up]), "utf-8")
sys.exit(not all(row.met for row in rows))
