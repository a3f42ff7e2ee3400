import datetime
import json
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracle
from tests.curation import FLAGGED
from tests.support import puzzles, read
from wordchains import BadOption, Lexicon, LimitExceeded, NoPuzzle, Pack, make
from wordchains.puzzles import fair as fair_pairs


@pytest.mark.slow
@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_a_thousand_puzzles_by_an_independent_search(length):
    accepted = oracle.english_graph(Lexicon.builtin("full").words(length))
    shown = set(Lexicon.builtin("common").words(length)) - FLAGGED
    for level in "easy", "medium", "hard":
        pack = make(length=length, moves=(3, 6), difficulty=level, number=84, seed=length)
        assert len({frozenset((p.start, p.goal)) for p in pack.puzzles}) == 84
        for puzzle in pack.puzzles:
            chains = oracle.shortest_chains(accepted, puzzle.start, puzzle.goal)
            assert list(puzzle.chain) in chains and puzzle.count == len(chains)
            assert set(puzzle.chain) <= shown and 3 <= puzzle.par <= 6
            assert puzzle.difficulty == level


@given(puzzles(fewest=6), st.data())
def test_every_fair_puzzle_is_found_and_counted(puzzle, data):
    rarities, rules, _ = puzzle
    shown = [word for word in rarities if data.draw(st.integers(0, 3))]
    unique, length = data.draw(st.booleans()), max(map(len, rarities))
    wide = oracle.graph(rarities, **rules)
    fair = {
        frozenset(pair)
        for pair in combinations(shown, 2)
        if (chains := oracle.shortest_chains(wide, *pair))
        and length in map(len, pair)
        and len(chains[0]) in (3, 4)
        and any(set(chain) <= set(shown) for chain in chains)
        and not (unique and len(chains) > 1)
    }
    order = {"words": shown, "accept": rarities, "length": length, "moves": (2, 3), "seed": 1}
    with pytest.raises(NoPuzzle) as shortage:
        make(number=len(fair) + 1, unique=unique, **order, **rules)
    assert shortage.value.available == len(fair)
    if fair:
        pack = make(number=len(fair), unique=unique, **order, **rules)
        assert {frozenset((p.start, p.goal)) for p in pack.puzzles} == fair
        assert Pack.from_dict(json.loads(json.dumps(pack.to_dict()))) == pack


def test_a_par_that_can_be_beaten_is_not_a_puzzle():
    shown = ["gold", "cold", "cord", "card", "hard", "hand", "band"]
    assert make(words=shown, moves=6).puzzles[0].par == 6
    with pytest.raises(NoPuzzle):
        make(words=shown, accept=["bold", "bond"], moves=6)


def test_variety():
    chains = [puzzle.chain for puzzle in make(length=5, moves=6, number=200, seed=1).puzzles]
    ends = Counter(word for chain in chains for word in (chain[0], chain[-1]))
    assert max(ends.values()) == 1
    assert sum(word.endswith("s") for word in ends) < 40


def test_seeds_travel():
    def ends(**order):
        return [(puzzle.start, puzzle.goal) for puzzle in make(number=2, **order).puzzles]

    assert ends(seed=1) == [("rack", "baby"), ("full", "name")] != ends(seed=2)
    assert (
        ends(date=datetime.date(2027, 1, 1))
        == [("moat", "tint"), ("quip", "stun")]
        != ends(date=datetime.date(2027, 1, 2))
    )
    assert ends(daily=True) == ends(date=datetime.date.today())
    with pytest.raises(BadOption):
        make(daily=True, seed=1)


def test_a_teachers_words():
    pack = make(ends=["frog", "pond", "water", "zzzz", "because", "damn"], moves=(3, 4), seed=1)
    assert sorted(puzzle.start for puzzle in pack.puzzles) == ["frog", "pond", "water"]
    assert list(dict(pack.unused)) == ["because", "damn", "zzzz"]


def test_each_of_a_teachers_words_starts_a_puzzle():
    for seed in range(10):
        pack = make(ends=["cat", "cot", "dog"], moves=1, seed=seed)
        assert sorted(puzzle.start for puzzle in pack.puzzles) == ["cat", "cot", "dog"]


@pytest.mark.parametrize("order", [{"moves": "four"}, {"moves": (4, None)}, {"date": "2027-01-01"}])
def test_an_option_of_the_wrong_kind(order):
    with pytest.raises(BadOption):
        make(**order)


def test_a_teachers_definitions_win_without_giving_the_answer():
    words = read(
        "cat\ta pet\ncot\tCots are beds for babies [n -S]\ncog\ta wheel's tooth\ndog\tit barks"
    )
    (puzzle,) = make(words=words, length=3, moves=3).puzzles
    assert sorted(puzzle.clues) == ["___ are beds for babies", "a wheel's tooth"]


def test_flagged_words_stay_out_of_a_users_puzzles():
    with pytest.raises(NoPuzzle):
        make(words=["darn", "damn", "dame"], moves=2)


def test_the_search_never_spins(monkeypatch):
    monkeypatch.setattr(fair_pairs, "WORK_BUDGET", 10_000)
    with pytest.raises(LimitExceeded):
        make(moves=30)
