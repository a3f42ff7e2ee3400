"""The longest waits on the built-in lists, each as a multiple of a cold plain `solve`."""

import subprocess
from collections.abc import Iterator
from functools import partial
from time import perf_counter

from benchmarks.cold import OURS, compile_ours
from benchmarks.measure import Row, race, require, time_ratio
from wordchains import Lexicon

PLAIN = "solve black white"
EXIT_STATUS = {
    "solve international communication": 1,
    "make --moves 2 --difficulty hard --unique": 1,
    "make --days 365 --date 2027-01-01 --add-drop": 0,
    "stats --add-drop": 0,
    "export --words full": 0,
}


def status_of(line: str) -> int:
    return subprocess.run([*OURS, *line.split()], capture_output=True).returncode


def waits(_: Lexicon) -> Iterator[Row]:
    compile_ours()
    for line, expected in EXIT_STATUS.items():
        runners = {each: partial(status_of, each) for each in (PLAIN, line)}
        seconds, statuses = race(runners, 4, perf_counter)
        require(statuses[line] == expected, f"`{line}` ended with status {statuses[line]}")
        yield time_ratio(f"`{line}`", seconds[line], seconds[PLAIN])
