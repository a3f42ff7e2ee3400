"""Timing, and the rows of the report."""

import gc
import time
from collections.abc import Callable, Iterable, Mapping
from itertools import starmap
from statistics import geometric_mean
from typing import Any, NamedTuple

LENGTHS = (4, 5, 6, 7)
PARTS = 10
Pair = tuple[str, str]


class Row(NamedTuple):
    work: str
    figure: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    detail: str = ""
    is_speed_up: bool = False

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.figure <= (self.at_most or self.figure)

    def __str__(self) -> str:
        target = (
            f"≥ {self.at_least:g}"
            if self.at_least
            else f"≤ {self.at_most:g}"
            if self.at_most
            else ""
        )
        verdict = "" if self.met else " MISSED"
        return (
            f"| {self.work} | {short(self.figure)}{self.unit} | {target}{verdict} | {self.detail} |"
        )


def short(number: float) -> str:
    return f"{number:,.0f}" if number >= 20 else f"{number:.1f}" if number >= 2 else f"{number:.2f}"


def each(ask: Callable[[str, str], Any], pairs: list[Pair]) -> Callable[[], list[Any]]:
    return lambda: list(starmap(ask, pairs))


def race(
    runners: Mapping[str, Callable[[], Any]],
    rounds: int = 5,
    clock: Callable[[], float] = time.process_time,
) -> tuple[dict[str, float], dict[str, Any]]:
    """Each runner's best time and its answer. They take turns, so that noise falls on all."""
    seconds, answers = dict.fromkeys(runners, float("inf")), {}
    gc.freeze()  # So that each sweep below looks only at what the runners have left.
    gc.disable()  # As timeit does. It would slow the Python peers most.
    for _ in range(rounds):
        for name, run in runners.items():
            gc.collect()
            began = clock()
            answer = run()
            seconds[name] = min(seconds[name], clock() - began)
            answers[name] = answer
    gc.enable()
    gc.unfreeze()
    return seconds, answers


def race_by_pair(
    ways: Mapping[str, tuple[Callable[[str, str], Any], list[Pair]]], rounds: int = 5
) -> tuple[dict[str, float], dict[str, list[Any]]]:
    """Each way's time for one of its pairs, and its answers.

    A shared machine changes speed from one second to the next. So the pairs are raced in short
    parts, and the best times of the parts are added up.
    """
    seconds, answers = dict.fromkeys(ways, 0.0), {name: list[Any]() for name in ways}
    for part in range(PARTS):
        runners = {}
        for name, (ask, pairs) in ways.items():
            begin, end = (len(pairs) * n // PARTS for n in (part, part + 1))
            runners[name] = each(ask, pairs[begin:end])
        taken, found = race(runners, rounds)
        for name, (_, pairs) in ways.items():
            seconds[name] += taken[name] / len(pairs)
            answers[name] += found[name]
    return seconds, answers


def require(holds: bool, what: str) -> None:
    if not holds:
        raise SystemExit(f"The benchmark is void: {what}.")


def time_ratio(work: str, seconds: float, base: float, at_most: float | None = None) -> Row:
    detail = f"{short(seconds * 1e3)} against {short(base * 1e3)} ms"
    return Row(work, seconds / base, "×", at_most=at_most, detail=detail)


def speed_up(
    work: str,
    ours: list[float],
    theirs: list[float],
    target: float | None,
    unit: str,
    mean: Callable[[Iterable[float]], float] = geometric_mean,
) -> Row:
    """The `mean` of the ratios, with both sides' times (given in seconds)."""
    ratio = mean(them / us for us, them in zip(ours, theirs, strict=True))
    return Row(work, ratio, "×", target, detail=sides(ours, theirs, unit), is_speed_up=True)


def sides(ours: list[float], theirs: list[float], unit: str) -> str:
    scale = {"µs": 1e6, "ms": 1e3}[unit]
    both = (" / ".join(short(seconds * scale) for seconds in side) for side in (ours, theirs))
    return f"{' against '.join(both)} {unit}"
