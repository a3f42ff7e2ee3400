"""Which moves a review calls wasted, in finished and abandoned games, against NetworkX."""

import math
import random

import networkx
import pytest

from tests import oracle
from tests.support import spellings
from wordchains import WordGraph, check, hint


def to_go(network, played, goal):
    """The moves that remain, with no word played again."""
    here, usable = played[-1], set(network).difference(played[:-1])
    nearby = networkx.Graph(network.subgraph(usable))
    nearby.add_edges_from((here, word) for word in usable if oracle.is_move(here, word))
    try:
        return networkx.shortest_path_length(nearby, here, goal)
    except networkx.NetworkXException:
        return math.inf


@pytest.mark.parametrize("seed", range(4))
def test_the_rule_holds_in_finished_and_abandoned_games(seed):
    dice, lengthening, finished = random.Random(seed), 0, 0
    accepted = dice.sample(spellings("abcd", 4), 110)
    graph = WordGraph(accepted[:70], accept=accepted)
    networks = oracle.graph(accepted[:70]), oracle.graph(accepted)
    for _ in range(40):
        start, goal = dice.sample(accepted[:70], 2)
        played, hinted, longer = [start], set(), set()
        for move in range(1, dice.randint(2, 12)):
            before = [to_go(network, played, goal) for network in networks]
            others = sorted(set(networks[1][played[-1]]).difference(played))
            if before[1] in (0, math.inf):
                break
            advised = hint(played, goal=goal, level=3, words=graph).word
            played.append(advised if dice.random() < 0.6 else dice.choice(others))
            after = [to_go(network, played, goal) for network in networks]
            if played[-1] == advised:
                hinted.add(move)
            if all(map(float.__ge__, map(float, after), map(float, before))):
                longer.add(move)
        review = check(played, goal=goal, words=graph)
        assert longer <= set(review.wasted) and hinted.isdisjoint(review.wasted), played
        if review.par is not None and not review.wasted:
            assert len(played) - 1 + to_go(networks[1], played, goal) <= review.par, played
        lengthening, finished = lengthening + len(longer), finished + review.finished
    assert lengthening > 10 and 3 < finished < 37


def test_a_move_that_lengthens_the_way_is_wasted_after_giving_up_too():
    assert check(["creak", "break", "bleak"], goal="click", words="common").wasted == (1, 2)
