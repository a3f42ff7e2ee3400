"""Making puzzles against sampling for them, and the levels against a simulated player."""

from collections.abc import Iterator
from random import Random

import networkx

import wordchains
from benchmarks.measure import Pair, Row, race, require, speed_up
from benchmarks.peers import largest_island, network_of
from wordchains import Lexicon, Puzzle, WordGraph

SPARE_MOVES = 3


def moves_apart(network: networkx.Graph, start: str, goal: str) -> int | None:
    try:
        return len(networkx.bidirectional_shortest_path(network, start, goal)) - 1
    except networkx.NetworkXNoPath:
        return None


def making(_: Lexicon) -> Iterator[Row]:
    common = Lexicon.builtin("common")
    shown, accepted = network_of(common.words(5)), network_of(Lexicon.builtin("full").words(5))
    island = largest_island(shown)

    def is_fair(start: str, goal: str) -> bool:
        return moves_apart(shown, start, goal) == 6 and moves_apart(accepted, start, goal) == 6

    def sample() -> set[Pair]:
        found, random = set[Pair](), Random(1)
        while len(found) < 1000:
            start, goal = sorted(random.sample(island, 2))
            if is_fair(start, goal):
                found.add((start, goal))
        return found

    def make() -> set[Pair]:
        pack = wordchains.make(length=5, moves=6, number=1000, seed=1, words=WordGraph(common))
        return {(puzzle.start, puzzle.goal) for puzzle in pack.puzzles}

    seconds, made = race({"ours": make, "sampling": sample}, rounds=2)
    require(sum(is_fair(*pair) for pair in made["ours"]) == 1000, "a puzzle is not fair")
    work = "1,000 fair puzzles against sampling with NetworkX"
    yield speed_up(work, [seconds["ours"]], [seconds["sampling"]], 20, "ms")


def solves(puzzle: Puzzle, network: networkx.Graph, lexicon: Lexicon, random: Random) -> bool:
    """A player who thinks of a rarer word less often, and takes the one most like the goal."""
    chain = [puzzle.start]
    while len(chain) <= puzzle.par + SPARE_MOVES:
        if puzzle.goal in network[chain[-1]]:
            return True
        known = [
            word
            for word in network[chain[-1]]
            if word not in chain and random.random() > lexicon.rarity(word) / 8
        ]
        if not known:
            return False
        chain.append(
            max(known, key=lambda w: (sum(map(str.__eq__, w, puzzle.goal)), random.random()))
        )
    return False


def simulation(_: Lexicon) -> Iterator[Row]:
    full, random = Lexicon.builtin("full"), Random(1)
    network = network_of(full.words(4))
    for par in 4, 5, 6:
        rates = []
        for level in "easy", "medium", "hard":
            pack = wordchains.make(moves=par, difficulty=level, number=300, seed=1)
            wins = [solves(puzzle, network, full, random) for puzzle in pack.puzzles * 10]
            rates.append(100 * sum(wins) / len(wins))
        detail = "easy {:.0f}%, medium {:.0f}%, hard {:.0f}% solved".format(*rates)
        fall = min(rates[0] - rates[1], rates[1] - rates[2])
        work = f"Simulated player at par {par}: least fall between levels"
        yield Row(work, fall, " points", at_least=1, detail=detail)
