"""Made puzzles are graded as the table in docs/game-developers.md says, written out again here."""

import random
from collections import Counter
from fractions import Fraction
from itertools import zip_longest

import pytest

from tests import oracle
from tests.support import rated, spellings
from wordchains import Lexicon, NoPuzzle, WordGraph, make

LEVELS = "easy", "medium", "hard"


def points(chain, shortest_chains, rarity):
    moves, inner = len(chain) - 1, chain[1:-1]
    differing = sum(a != b for a, b in zip_longest(chain[0], chain[-1]))
    squares = [Fraction(f"{rarity(word):.5f}") ** 2 for word in inner]
    mean = sum(squares) / len(squares) if squares else 0
    for_chains = 3 if shortest_chains == 1 else 2 if shortest_chains <= 3 else shortest_chains <= 9
    for_rarity = 3 if mean >= 9 else 2 if mean >= 6 else mean >= 3
    return 2 * max(0, moves - differing) + for_chains + for_rarity


def level(score):
    return "easy" if score <= 4 else "medium" if score <= 7 else "hard"


def checked_scores(pack, accepted, rarity):
    """Each puzzle's score, once its count and difficulty are seen to be right."""
    scores = []
    for puzzle in pack.puzzles:
        count = len(oracle.shortest_chains(accepted, puzzle.start, puzzle.goal))
        scores.append(points(list(puzzle.chain), count, rarity))
        assert (puzzle.count, puzzle.difficulty) == (count, level(scores[-1])), puzzle
    return scores


def invented(seed, size, *lengths):
    """Whole rarities, so that means fall exactly on the table's steps."""
    draw = random.Random(seed)
    words = draw.sample(spellings("bcdfg", *lengths), size)
    return {word: draw.choice([0, 1, 2, 3, 3, 4]) for word in words}


@pytest.mark.parametrize(
    ("size", "lengths", "rules"),
    [
        (130, [4], {}),
        (200, [4], {}),
        (110, [4], {"anagram": True}),
        (130, [3, 4], {"add_drop": True}),
    ],
)
def test_puzzles_of_an_invented_list(size, lengths, rules):
    rarities = invented(size, size, *lengths)
    graph = WordGraph(rated(rarities), **rules)
    pack = make(words=graph, moves=(1, 7), number=600, seed=1)
    scores = checked_scores(pack, oracle.graph(rarities, **rules), rarities.get)
    assert {4, 5, 7, 8} <= set(scores)  # Both sides of each boundary.


def test_chains_are_counted_in_the_accepted_list():
    rarities = invented(1, 220, 4)
    shown = dict(list(rarities.items())[:150])
    pack = make(words=WordGraph(rated(shown), accept=rated(rarities)), number=400, seed=1)
    scores = checked_scores(pack, oracle.graph(rarities), rarities.get)
    assert set(map(level, scores)) == set(LEVELS)


@pytest.mark.parametrize("wanted", LEVELS)
def test_asking_for_a_level_gives_all_of_that_level_and_no_other(wanted):
    rarities = invented(2, 40, 3)
    network, words = oracle.graph(rarities), rated(rarities)
    levels = Counter(
        level(points(oracle.in_tie_order(chains, rarities.get)[0], len(chains), rarities.get))
        for start in rarities
        for goal in rarities
        if start < goal and (chains := oracle.shortest_chains(network, start, goal))
    )
    order = {"words": words, "length": 3, "moves": (1, 40), "difficulty": wanted, "seed": 1}
    scores = checked_scores(make(number=levels[wanted], **order), network, rarities.get)
    assert set(map(level, scores)) == {wanted}
    with pytest.raises(NoPuzzle):
        make(number=levels[wanted] + 1, **order)


def test_english_puzzles():
    shown, accepted = Lexicon.builtin("common"), Lexicon.builtin("full")
    pack = make(words=WordGraph(shown, accept=accepted), moves=(3, 7), number=150, seed=1)
    scores = checked_scores(pack, oracle.english_graph(accepted.words(4)), shown.rarity)
    assert set(map(level, scores)) == set(LEVELS)
