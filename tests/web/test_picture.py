"""The picture's routes are exactly the shortest chains, by the oracle."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests import oracle
from tests.support import diamonds, puzzles, rated, spellings
from wordchains import WordGraph
from wordchains.search import legs
from wordchains.search.chains import ROOT, routes_of
from wordchains.search.query import Query
from wordchains.web.picture import picture


def routes_in(layers, at=0, place=0):
    node = layers[at][place]
    endings = [rest for then in node["onward"] for rest in routes_in(layers, at + 1, then)]
    return [(node["word"], *rest) for rest in endings or [()]]


def drawn(graph, start, goal, via=(), avoid=()):
    best = graph.solve(start, goal, via=via, avoid=avoid)
    return picture(graph, graph.in_shown.chains(Query(start, goal, via, avoid)), best)


def shortest(network, start, goal, via, avoid):
    for moves in range(1, len(network)):
        if chains := oracle.simple_chains(network, start, goal, via, avoid, moves):
            return chains
    return []


def check(found, chains, rarities):
    layers = found["layers"]
    assert sorted(routes_in(layers)) == sorted(chains)
    assert found["count"] == found["found"] == str(len(chains))
    best = oracle.in_tie_order(chains, rarities.get)[0]
    assert tuple(layer[0]["word"] for layer in layers) == best
    assert all(0 in layer[0]["onward"] for layer in layers[:-1])
    through = Counter(word for chain in chains for word in chain)
    for above, layer in zip([[{"onward": [0]}], *layers], layers, strict=False):
        assert {then for node in above for then in node["onward"]} == set(range(len(layer)))
        assert all(node["through"] == str(through[node["word"]]) for node in layer)
        order = [rarities[node["word"]] for node in layer[1:]]
        assert order == sorted(order)


@given(puzzle=puzzles(most=11, fewest=6), data=st.data())
def test_every_route_is_a_chain_and_every_chain_a_route(puzzle, data):
    rarities, rules, graph = puzzle
    start, goal, *others = data.draw(st.permutations(sorted(rarities)))
    via, avoid = others[: data.draw(st.integers(0, 2))], others[2 : data.draw(st.integers(2, 3))]
    if chains := shortest(oracle.graph(rarities, **rules), start, goal, via, avoid):
        check(drawn(graph, start, goal, via, avoid), chains, rarities)


@settings(max_examples=15)
@given(words=st.permutations(spellings("ab", 4)))
def test_the_same_in_a_cube_where_legs_keep_meeting(words):
    rarities = {word: at % 3 for at, word in enumerate(words)}
    start, goal, *via = words[:4]
    chains = shortest(oracle.graph(words), start, goal, via, ())
    check(drawn(WordGraph(rated(rarities)), start, goal, via), chains, rarities)


def test_a_word_is_drawn_twice_where_once_would_let_a_route_repeat_another():
    words = spellings("ab", 4)
    layers = drawn(WordGraph(words), "aaaa", "aaab", ["bbbb"])["layers"]
    assert any(len({node["word"] for node in layer}) < len(layer) for layer in layers)
    assert all(len(set(route)) == len(route) for route in routes_in(layers))


@settings(max_examples=15)
@given(words=st.permutations(spellings("ab", 4)), found=st.integers(1, 12))
def test_some_of_the_chains_give_only_chains_and_lose_none(words, found):
    chains = shortest(oracle.graph(words), *words[:2], words[2:4], ())
    some, routes = chains[::3][:found], [(ROOT,)]
    onward = routes_of(some)
    for _ in some[0]:
        routes = [(*route, then) for route in routes for then in onward[route[-1]]]
    assert sorted(tuple(node.word for node in route[1:]) for route in routes) == sorted(some)


def test_chains_found_before_the_budget_ran_out_are_drawn(monkeypatch):
    monkeypatch.setattr(legs, "WORK_BUDGET", 20_000)
    words, question = spellings("ab", 4), ("aaaa", "aaab", ["bbbb"])
    found = drawn(WordGraph(words), *question)
    routes = routes_in(found["layers"])
    assert found["count"] is None and found["found"] == str(len(routes))
    assert routes and set(routes) <= set(shortest(oracle.graph(words), *question, ()))


def test_a_count_beyond_floating_point():
    assert drawn(WordGraph(diamonds(60)), "a" * 120, "b" * 120)["count"] == str(2**60)
