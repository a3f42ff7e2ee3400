"""A setter's own pairs, themes, seasons and the default daily, against an independent search."""

import datetime
import itertools
from collections import Counter
from functools import cache
from itertools import combinations, permutations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracle
from tests.support import ROOT, puzzles
from wordchains import (
    BadOption,
    IllegalMove,
    Lexicon,
    NoChain,
    NoPuzzle,
    RepeatedWord,
    UnknownWord,
    WordGraph,
    make,
)

DATA = ROOT / "src/wordchains/puzzles/data"
NEW_YEAR = datetime.date(2027, 1, 1)
LEVELS = ["easy"] * 3 + ["medium"] * 3 + ["hard"]
PETS = ["cat", "cot", "cog", "dot", "dog"]


@cache
def accepted(length):
    return oracle.english_graph(Lexicon.builtin("full").words(length))


@cache
def belonging():
    """Each (title, word, word) that the data allows."""
    groups, pairs = (
        [line.split("\t") for line in (DATA / name).read_text("utf-8").splitlines()]
        for name in ("themes.tsv", "theme-pairs.tsv")
    )
    found = {
        (title, *pair) for _, title, words in groups for pair in permutations(words.split(), 2)
    }
    return found | {tuple(row[1:]) for row in pairs}


def walks(network, start, moves):
    """How many walks of so many moves end on each word."""
    found = Counter([start])
    for _ in range(moves):
        found, before = Counter(), found
        for word, number in before.items():
            for neighbour in network[word]:
                found[neighbour] += number
    return found


def assert_fair(puzzle, shown, counted=True):
    network, start, goal, par = accepted(len(puzzle.start)), puzzle.start, puzzle.goal, puzzle.par
    assert nx.is_path(network, puzzle.chain) and all(word in shown for word in puzzle.chain)
    assert par == puzzle.fewest == nx.shortest_path_length(network, start, goal)
    if counted:  # A walk of the fewest moves is a chain.
        here, there = walks(network, start, par // 2), walks(network, goal, par - par // 2)
        assert puzzle.count == sum(number * there[word] for word, number in here.items())


def ends(puzzle):
    return frozenset((puzzle.start, puzzle.goal))


def assert_rested(season, but=None):
    for a, b in combinations(season, 2):
        assert ends(a) != ends(b)
        assert abs((a.date - b.date).days) > 30 or not (ends(a) & ends(b)) - {but}


@given(puzzles(fewest=6), st.data())
def test_an_own_pair_has_par_fewest_and_count(puzzle, data):
    rarities, rules, _ = puzzle
    shown = [word for word in rarities if data.draw(st.integers(0, 3))]
    start, goal = data.draw(st.permutations(list(rarities)))[:2]
    best = oracle.shortest_chains(oracle.graph({*shown, start, goal}, **rules), start, goal)
    order = {"words": shown, "accept": rarities, **rules}
    if not best:
        with pytest.raises(NoChain):
            make([start, goal], **order)
        return
    shortest = oracle.shortest_chains(oracle.graph(rarities, **rules), start, goal)
    pack = make([start, goal], **order)
    (made,) = pack.puzzles
    assert list(made.chain) in best and len(made.clues) == made.par - 1
    assert (made.fewest, made.count) == (len(shortest[0]) - 1, len(shortest))
    assert pack.to_dict()["format"] == (1 if made.fewest == made.par else 2)


def test_an_own_chain_is_kept_as_given():
    pack = make(["Cat", "cot", "dot", "dog", "cog"], words=PETS)
    (made,) = pack.puzzles
    assert made.chain == ("cat", "cot", "dot", "dog", "cog")
    assert (made.par, made.fewest, made.count, pack.to_dict()["format"]) == (4, 2, 1, 2)


@pytest.mark.parametrize(
    ("order", "error"),
    [
        ({"chain": ["cat"]}, BadOption),
        ({"chain": ["cat", "cat"]}, BadOption),
        ({"chain": ["cat", "cog", "dog"]}, IllegalMove),
        ({"chain": ["cat", "cag", "cog"]}, UnknownWord),
        ({"chain": ["cat", "cot", "dot", "cot", "cog"]}, RepeatedWord),
        ({"chain": ["cat", "dog"], "avoid": ["cot"]}, NoChain),
        ({"chain": ["cat", "dog"], "avoid": ["dog"]}, BadOption),
        ({"chain": ["cat", "dog"], "moves": (4, 6)}, BadOption),
        ({"chain": ["cat", "dog"], "seed": 0}, BadOption),
        ({"pairs": []}, BadOption),
        ({"goal": "cow"}, UnknownWord),
        ({"goal": "cat", "avoid": ["cat"]}, BadOption),
        ({"theme": "cheeses"}, BadOption),
        ({"days": 2, "number": 2}, BadOption),
        ({"days": 2, "date": datetime.date.max}, BadOption),
        ({"exclude": ["cat", "dog"]}, BadOption),
    ],
)
def test_a_request_that_makes_no_sense(order, error):
    with pytest.raises(error):
        make(words=PETS, **order)


@given(puzzles(fewest=6), st.data())
def test_goal_avoid_and_exclude_leave_exactly_the_right_puzzles(puzzle, data):
    rarities, rules, _ = puzzle
    goal, avoided, earlier, *others = data.draw(st.permutations(list(rarities)))
    network = oracle.graph(rarities, **rules)
    starts = {
        start
        for start in others
        for chain in oracle.shortest_chains(network, start, goal)
        if len(chain) <= 4 and avoided not in chain
    }
    order = {"goal": goal, "avoid": [avoided], "exclude": [(goal, earlier)], "moves": (1, 3)}
    with pytest.raises(NoPuzzle) as shortage:
        make(words=rarities, number=len(starts) + 1, **order, **rules)
    assert shortage.value.available == len(starts)
    for made in (
        make(words=rarities, number=len(starts), **order, **rules).puzzles if starts else ()
    ):
        assert made.start in starts and made.goal == goal and avoided not in made.chain


def test_a_thousand_fair_themed_pairs():
    pack, shown = make(theme="any", moves=(4, 6), number=1000, seed=1), Lexicon.builtin("common")
    assert len(set(map(ends, pack.puzzles))) == 1000 and pack.to_dict()["format"] == 1
    for puzzle in pack.puzzles:
        assert (puzzle.theme, puzzle.start, puzzle.goal) in belonging()
        assert_fair(puzzle, shown, counted=False)


@pytest.mark.parametrize("name", ["age7", "age10"])
def test_themes_in_the_age_lists(name):
    shown = Lexicon.builtin(name)
    for puzzle in make(theme="animals", words=shown, number=6, seed=1).puzzles:
        assert puzzle.theme == "Animals" and ("Animals", puzzle.start, puzzle.goal) in belonging()
        assert_fair(puzzle, shown)


def test_a_theme_widens_only_the_default_moves():
    assert make(words=PETS, theme="pets").puzzles[0].par == 3
    with pytest.raises(NoPuzzle):
        make(words=PETS, theme="pets", moves=(4, 6))


@pytest.mark.parametrize("theme", [None, "any"])
def test_a_whole_season(theme):
    season, shown = make(date=NEW_YEAR, days=365, theme=theme).puzzles, Lexicon.builtin("common")
    assert [(puzzle.date - NEW_YEAR).days for puzzle in season] == list(range(365))
    assert_rested(season)
    for puzzle in season:
        assert puzzle.difficulty == LEVELS[puzzle.date.weekday()]
        assert_fair(puzzle, shown)


def test_a_season_follows_another():
    words = WordGraph(Lexicon.builtin("common"))
    order = {"days": 40, "length": 3, "difficulty": "easy", "seed": 1, "words": words}
    first = make(date=NEW_YEAR, **order)
    second = make(date=NEW_YEAR + datetime.timedelta(40), exclude=[first], **order)
    assert_rested(first.puzzles + second.puzzles)
    assert {puzzle.difficulty for puzzle in second.puzzles} == {"easy"}


def test_a_season_with_one_goal():
    season = make(date=NEW_YEAR, days=60, goal="gold").puzzles
    assert {puzzle.goal for puzzle in season} == {"gold"}
    assert_rested(season, but="gold")


def test_a_season_that_runs_out_says_when():
    with pytest.raises(NoPuzzle, match="2027-01-03") as shortage:
        make(words=PETS, length=3, moves=1, difficulty="easy", date=NEW_YEAR, days=7)
    assert shortage.value.available == 2


@pytest.mark.parametrize("spelling", ["american", "british"])
def test_the_default_daily(spelling):
    """If the lists or themes have changed, run tools/build_dailies.py."""
    graph = WordGraph(Lexicon.builtin("common", spelling=spelling))
    days = [NEW_YEAR + datetime.timedelta(n) for n in range(2 * 371)]
    dailies = [make(date=day, words=graph).puzzles[0] for day in days]
    last_seen = {}
    for day, puzzle in zip(days, dailies, strict=True):
        assert (puzzle.date, puzzle.difficulty) == (day, LEVELS[day.weekday()])
        assert (puzzle.theme, puzzle.start, puzzle.goal) in belonging()
        if ends(puzzle) in last_seen:
            assert (day - last_seen[ends(puzzle)]).days > 365
        else:
            assert_fair(puzzle, graph.shown, counted=False)
        last_seen[ends(puzzle)] = day
    assert make(daily=True) == make(date=datetime.date.today(), number=1)


def test_a_daily_with_other_options_takes_its_seed_from_the_date():
    for order in {"length": 5}, {"number": 2}, {"moves": (4, 6)}, {"words": PETS, "theme": "pets"}:
        assert make(date=NEW_YEAR, **order) == make(seed=20270101, **order)


@pytest.mark.parametrize(
    "order",
    [
        {"length": 3, "difficulty": "hard", "number": 4},
        {"number": 30},
        {"theme": "animals", "number": 6},
        {"ends": ["cat", "cot", "cut", "hat", "hot", "hut"], "moves": (3, 4)},
    ],
)
def test_no_puzzle_gives_another_away(order):
    for seed in range(3):
        for a, b in permutations(make(seed=seed, **order).puzzles, 2):
            assert set(a.chain[1:-1]).isdisjoint(b.chain)


def test_no_day_of_a_month_gives_away_another():
    for one, other in itertools.permutations(make(date=NEW_YEAR, days=30).puzzles, 2):
        assert set(one.chain[1:-1]).isdisjoint(other.chain)
