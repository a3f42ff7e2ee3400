"""How the time to make sound chains grows with their number."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, race, require, time_ratio
from wordchains import Lexicon, sound_chains

LESSONS = [("all", "ar"), ("split", "a_e")]


def phonics(_: Lexicon) -> Iterator[Row]:
    for stage, focus in LESSONS:
        make = partial(sound_chains, stage=stage, focus=focus, moves=8, seed=1)
        runners = {"few": partial(make, number=10), "many": partial(make, number=100)}
        seconds, made = race(runners, rounds=2)
        different = {frozenset(chain.words) for chain in made["many"].chains}
        require(len(different) == 100, "two sound chains have the same words")
        work = f"100 sound chains over 10, with `--stage {stage} --focus {focus}`"
        yield time_ratio(work, seconds["many"], seconds["few"], at_most=15)
