"""With adding and dropping, a question loads only the short words, and loses no chain by it."""

from itertools import product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracle
from tests.support import rated, spellings
from wordchains import Lexicon, LimitExceeded, NoChain, WordGraph, hint
from wordchains.search import indexes, survey
from wordchains.search.kernel import COMPILED, matching
from wordchains.search.query import Query
from wordchains.search.survey import Span, Survey
from wordchains.work import Work

ALPHABETS = [["a", "b", "c"], ["a", "b", "c", "d", "é"], ["a", "x", "qx", "qq"], ["α", "σ", "ο"]]


def spelled(row):
    word = "".join(row)
    return word[:-1] + "ς" if len(row) > 1 and word.endswith("σ") else word


@st.composite
def hills(draw):
    """A rated list made by walks that climb to long words and come down, with its rules."""
    random, alphabet = draw(st.randoms(use_true_random=True)), draw(st.sampled_from(ALPHABETS))
    rows = [[random.choice(alphabet)]]
    for _ in range(random.randint(1, 4)):
        row, height = list(random.choice(rows)), random.randint(1, 5)
        for move in "+" * height + "=" * random.randint(0, 2) + "-" * random.randint(0, height):
            at = random.randrange(len(row) + (move == "+"))
            row[at : at + (move != "+")] = [] if move == "-" else [random.choice(alphabet)]
            rows.append(list(row))
    words = sorted({spelled(row) for row in rows if random.random() < 0.93} | {alphabet[0]})
    rules = {"add_drop": True, "anagram": draw(st.booleans())}
    return {word: random.choice([0, 0, 1, 2, 5]) for word in words}, rules, random


def graph_of(rarities, accept=None, **rules):
    letters = oracle.DIGRAPHS if "q" in "".join(accept or rarities) else ()
    return WordGraph(rated(rarities, letters), accept=accept, **rules)


def short_word(words, random):
    return min(random.choices(sorted(words), k=3), key=len)


@given(hills(), st.booleans())
def test_every_question_on_a_new_graph_or_a_used_one(hill, is_kept):
    rarities, rules, random = hill
    whole, kept = oracle.graph(rarities, **rules), graph_of(rarities, **rules)

    def graph():
        return kept if is_kept else graph_of(rarities, **rules)

    for _ in range(3):
        ends = [short_word(rarities, random) for _ in range(2)]
        avoid = sorted({random.choice(sorted(rarities))} - set(ends))[: random.randint(0, 1)]
        given = {"avoid": avoid, "max_moves": random.choice([None, None, 1, 3, 6])}
        network = whole.subgraph(set(whole) - set(avoid))
        chains = oracle.in_tie_order(oracle.shortest_chains(network, *ends), rarities.get)
        par = len(chains[0]) - 1 if chains else None
        if chains and par > (given["max_moves"] or par):
            chains = []

        assert graph().neighbours(ends[0]) == sorted(whole[ends[0]])
        assert graph().distance(*ends, **given) == (par if chains else None)
        assert graph().count(*ends, **given) == len(chains)
        assert list(graph().chains(*ends, **given)) == chains
        if chains:
            assert graph().solve(*ends, **given) == chains[0]
            continue
        with pytest.raises(NoChain) as refusal:
            graph().solve(*ends, **given)
        assert refusal.value.par == par
        if not nx.has_path(whole, *ends):
            sizes = tuple(len(nx.node_connected_component(whole, end)) for end in ends)
            assert refusal.value.islands == sizes


@given(hills())
def test_longer_chains_and_stops(hill):
    rarities, rules, random = hill
    network = oracle.graph(rarities, **rules)
    start, goal = (short_word(rarities, random) for _ in range(2))
    via = sorted({random.choice(sorted(rarities))} - {start, goal})[: random.randint(0, 1)]
    every = oracle.simple_chains(network, start, goal, via, max_moves=6)
    every = oracle.in_tie_order(every, rarities.get)
    near = [chain for chain in every if len(chain) <= len(every[0]) + 2]
    found = graph_of(rarities, **rules).chains(start, goal, via=via, extra=2, max_moves=6, limit=30)
    assert list(found) == near[:30]


@given(hills())
def test_ends_and_guests_that_are_not_shown(hill):
    rarities, rules, random = hill
    start, goal, guest = (short_word(rarities, random) for _ in range(3))
    shown = {word: rarity for word, rarity in rarities.items() if random.random() < 0.85}
    accepted = sorted(word for word in rarities if word != guest or random.random() < 0.5)
    if "q" in "".join(rarities) and "q" not in "".join(accepted):
        return
    for guests, widened in product([[], [guest]], [False, True]):
        usable = {start, goal, *guests, *shown, *(accepted if widened else ())}
        chains = oracle.shortest_chains(oracle.graph(usable, **rules), start, goal)
        chains = oracle.in_tie_order(chains, lambda word: shown.get(word, 0))
        graph = graph_of(shown, accepted, **rules)
        searched = (graph.in_accepted if widened else graph.in_shown).including(guests)
        assert searched.best(Query(start, goal)) == (chains[0] if chains else ())
        assert searched.chains(Query(start, goal)).count() == len(chains)


@given(hills())
def test_a_survey_finds_the_fair_goals(hill):
    rarities, rules, random = hill
    shown = {word: rarity for word, rarity in rarities.items() if random.random() < 0.8}
    closed = {random.choice(sorted(rarities))}
    accepted = oracle.graph(rarities, **rules)
    surveyor = Survey(graph_of(shown, rarities, **rules), frozenset(closed))
    for _ in range(3):
        start, most = short_word(rarities, random), random.randint(1, 9)
        fewest = nx.single_source_shortest_path_length(accepted, start, most)
        par = nx.single_source_shortest_path_length(
            accepted.subgraph({start, *shown.keys() - closed}), start
        )
        fair = {goal: moves for goal, moves in par.items() if 0 < moves == fewest.get(goal)}
        judged = by_goal(surveyor.goals(start, Span(1, most), counting=True))
        assert {goal: measures[:2] for goal, measures in judged.items()} == {
            goal: (moves, len(oracle.shortest_chains(accepted, start, goal)))
            for goal, moves in fair.items()
        }


@given(hills(), st.sampled_from([1, 1000]))
def test_a_few_goals_are_judged_as_all_would_be(hill, few):
    rarities, rules, random = hill
    shown = {word: rarity for word, rarity in rarities.items() if random.random() < 0.85}
    closed, accepted = {random.choice(sorted(rarities))}, oracle.graph(rarities, **rules)
    surveyor = Survey(graph_of(shown, rarities, **rules), frozenset(closed))
    start, least, most = short_word(rarities, random), random.randint(1, 3), random.randint(3, 9)
    for words in shown.keys() - closed, {random.choice(sorted(rarities))} - closed:
        expected = {}
        for goal in words:
            chains = oracle.shortest_chains(accepted, start, goal)
            tolls = [
                oracle.toll(c, shown.get) for c in chains if {*c[1:-1]} <= shown.keys() - closed
            ]
            if tolls and least < len(chains[0]) <= most + 1:
                expected[goal] = len(chains[0]) - 1, len(chains), min(tolls)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(survey, "FEW_GOALS", few)
            judged = by_goal(surveyor.goals_among(start, frozenset(words), Span(least, most)))
        assert judged == expected


def by_goal(goals):
    return {goal[0]: goal[1:] for goal in goals}


def test_a_longer_word_can_be_a_short_cut():
    """The short words join the ends too, so a search that stopped at them would be wrong."""
    round_about = ["aa", "ac", "dc", "de", "fe", "fg", "hg", "hi", "ji", "jb", "bb"]
    over_the_top = ["aa", "aax", "aaxx", "baxx", "bbxx", "bbx", "bb"]
    graph = WordGraph(round_about + over_the_top, add_drop=True)
    assert list(graph.solve("aa", "bb")) == over_the_top
    assert WordGraph(round_about, add_drop=True).distance("aa", "bb") == 10


def test_a_short_cut_through_a_long_closed_word_makes_a_goal_unfair():
    """No chain to a fair goal could have a word of four letters, but this short cut has."""
    round_about, short_cut = ["a", "ab", "cb", "cd", "ed", "edx"], ["xa", "dxa", "edxa"]
    graph = WordGraph(round_about + short_cut, accept=["z"], add_drop=True)
    goals = Survey(graph, frozenset(short_cut)).goals("a", Span(1, 5), counting=False)
    assert sorted(by_goal(goals)) == ["ab", "cb", "cd", "ed"]


def test_a_guest_in_no_list_does_not_change_which_words_are_familiar():
    graph = WordGraph(rated({"aa": 0, "ab": 5, "ba": 0, "bb": 0}), accept=["ab"])
    assert graph.in_accepted.including(["zz"]).best(Query("aa", "bb")) == ("aa", "ba", "bb")


def longest_loaded(*lexicons):
    return max(length for lexicon in lexicons for length in lexicon._loaded)


def test_a_short_chain_loads_no_long_word():
    graph = WordGraph(Lexicon.builtin(), add_drop=True)
    assert hint(["cat"], goal="horse", words=graph).remaining == 5
    assert graph.count("cat", "horse") == len(list(graph.chains("cat", "horse"))) > 1
    assert longest_loaded(graph.shown, graph.accepted) == 6


def test_a_word_that_is_shut_in_is_found_so_among_the_short_words():
    graph = WordGraph(Lexicon.builtin(), add_drop=True)
    assert graph.distance("aloof", "table") is None
    assert longest_loaded(graph.shown) == 6


def test_indexes_that_are_outgrown_cost_little_in_all(monkeypatch):
    sizes, build = [], indexes.Index

    def counted(by_length, *rest):
        sizes.append(sum(map(len, by_length.values())))
        return build(by_length, *rest)

    monkeypatch.setattr(indexes, "Index", counted)
    graph = WordGraph(["a" * length for length in range(1, 201)], add_drop=True)
    for length in range(1, 201):
        assert graph.distance("a", "a" * length) == length - 1
    assert sum(sizes) <= 3 * 200


def test_a_budget_refuses_a_large_index_and_leaves_the_graph_sound():
    graph = WordGraph(spellings("ab", *range(1, 11)), add_drop=True)
    with Work(300):
        assert graph.distance("a", "bb") == 2
        with pytest.raises(LimitExceeded):
            graph.distance("a", "b" * 8)
        assert 7 not in graph.shown._loaded  # It stopped loading once they were too many.
        assert graph.distance("b", "aa") == 2
    assert graph.distance("a", "b" * 8) == 8


@pytest.mark.skipif(COMPILED, reason="compiled code cannot be patched")
@given(hills())
def test_rows_that_share_a_fingerprint_are_still_told_apart(hill):
    rarities, rules, _ = hill
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(matching, "scrambled", lambda count: [0] * count)
        edges = sorted(graph_of(rarities, **rules).edges())
    assert edges == sorted(tuple(sorted(edge)) for edge in oracle.graph(rarities, **rules).edges)
