"""Every kind of question, held to NetworkX and brute force on small random lists."""

from collections import Counter
from functools import partial
from itertools import combinations, pairwise, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracle, support
from tests.support import rated
from wordchains import NoChain, WordGraph
from wordchains.api.describing import About
from wordchains.search import analysis, distances
from wordchains.search.query import Query

puzzles = partial(support.puzzles, any_letters=True)


def or_none(ask, *ends, **options):
    try:
        return ask(*ends, **options)
    except NoChain:
        return None


def ends_in(data, words):
    return [data.draw(st.sampled_from(sorted(words))) for _ in range(2)]


@given(puzzles(other_moves=False), st.data())
def test_all_three_methods(puzzle, data):
    rarities, _, graph = puzzle
    ends, max_moves = ends_in(data, rarities), data.draw(st.none() | st.integers(0, 4))
    chains = oracle.in_tie_order(oracle.shortest_chains(oracle.graph(rarities), *ends))
    first = next((c for c in chains if max_moves is None or len(c) <= max_moves + 1), None)
    for method in "bidirectional", "bfs", "deepening":
        options = {"method": method, "ties": "alphabetical", "max_moves": max_moves}
        assert or_none(graph.solve, *ends, **options) == first


@given(puzzles(), st.data())
def test_shortest_chains_their_order_and_their_count(puzzle, data):
    rarities, rules, graph = puzzle
    network = oracle.graph(rarities, **rules)
    assert sorted(graph.edges()) == sorted(tuple(sorted(edge)) for edge in network.edges)
    for _ in range(4):
        ends = ends_in(data, rarities)
        chains = oracle.in_tie_order(oracle.shortest_chains(network, *ends), rarities.get)
        assert list(graph.chains(*ends)) == chains
        assert list(graph.chains(*ends, ties="alphabetical")) == sorted(chains)
        assert graph.count(*ends) == len(chains)
        assert or_none(graph.solve, *ends) == (chains[0] if chains else None)
        assert graph.distance(*ends) == oracle.distance(network, *ends)


@given(puzzles(most=10, fewest=6), st.data())
def test_via_avoid_extra_and_friendliest_together(puzzle, data):
    rarities, rules, graph = puzzle
    start, goal, *others = data.draw(st.permutations(sorted(rarities)))
    via, avoid = others[: data.draw(st.integers(0, 3))], others[3 : data.draw(st.integers(3, 4))]
    given = {"via": via, "avoid": avoid, "max_moves": data.draw(st.none() | st.integers(1, 6))}
    extra = data.draw(st.integers(0, 2))
    every = oracle.simple_chains(oracle.graph(rarities, **rules), start, goal, **given)
    every = oracle.in_tie_order(every, rarities.get)
    shortest = [chain for chain in every if len(chain) == len(every[0])]

    assert or_none(graph.solve, start, goal, **given) == (every[0] if every else None)
    assert graph.distance(start, goal, **given) == (len(every[0]) - 1 if every else None)
    assert graph.count(start, goal, **given) == len(shortest)
    near = [chain for chain in every if len(chain) <= len(every[0]) + extra]
    assert list(graph.chains(start, goal, extra=extra, limit=40, **given)) == near[:40]
    friendliest = min(every, key=lambda c: sum(1 + rarities[w] ** 2 for w in c[1:]), default=None)
    assert or_none(graph.solve, start, goal, friendliest=True, **given) == friendliest
    if every:
        routes, _ = graph.in_shown.chains(Query(start, goal, via, avoid)).routes()
        links = {(node.word, then.word) for node in routes for then in routes[node] if node.word}
        assert links == {link for chain in shortest for link in pairwise(chain)}


@given(puzzles(fewest=4), st.data())
def test_typed_words_join_the_shown_ones(puzzle, data):
    rarities, rules, graph = puzzle
    letters = graph.rules.spelling.named
    shown = {word: rarity for word, rarity in rarities.items() if data.draw(st.integers(0, 2))}
    ends = ends_in(data, rarities)
    network = oracle.graph({*shown, *ends}, **rules)
    chains = oracle.in_tie_order(oracle.shortest_chains(network, *ends), shown.get)
    accepting = WordGraph(rated(shown, letters), accept=rarities, **rules)
    assert list(accepting.chains(*ends)) == chains
    assert list(WordGraph(rated(shown, letters), **rules).chains(*ends, any_ends=True)) == chains
    assert or_none(accepting.solve, *ends) == (chains[0] if chains else None)


@pytest.mark.parametrize("sweep_work", [-(10**9), 10**9], ids=["sweeps", "pairs"])
@given(puzzle=puzzles())
def test_distances_by_either_way(sweep_work, puzzle):
    rarities, rules, graph = puzzle
    table = dict(nx.all_pairs_shortest_path_length(oracle.graph(rarities, **rules)))
    pairs = list(product(rarities, repeat=2))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(distances, "SWEEP_WORK_PER_LINK", sweep_work)
        assert graph.distances(pairs) == [table[start].get(goal) for start, goal in pairs]


@given(puzzles())
def test_statistics(puzzle):
    rarities, rules, graph = puzzle
    network = oracle.graph(rarities, **rules)
    table = dict(nx.all_pairs_shortest_path_length(network))
    farthest = {word: max(row.values()) for word, row in table.items()}
    sizes = [len(island) for island in nx.connected_components(network)]
    apart = Counter(table[a][b] for a, b in combinations(rarities, 2) if b in table[a])
    (shape,) = graph.stats().graphs

    assert (shape.words, shape.edges) == (len(network), network.size())
    assert (shape.islands, shape.isolated, shape.largest) == (
        len(sizes),
        sizes.count(1),
        max(sizes),
    )
    assert shape.diameter == graph.diameter() == max(farthest.values()) == shape.longest.moves
    assert list(shape.longest) in oracle.shortest_chains(
        network, shape.longest[0], shape.longest[-1]
    )
    assert list(shape.degrees) == nx.degree_histogram(network)
    assert {moves: pairs for moves, pairs in enumerate(shape.distances) if pairs} == apart
    best = sorted((-degree, word) for word, degree in network.degree if degree)[:5]
    assert [(-degree, word) for word, degree in shape.best_connected] == best
    assert graph.eccentricities() == farthest

    word = min(rarities)
    facts = About(word, words=graph).run()
    assert (facts.neighbours, facts.island) == (tuple(sorted(network[word])), len(table[word]))
    assert {*facts.farthest} == {w for w, n in table[word].items() if n == farthest[word] > 0}


@given(puzzles())
def test_diameter_when_bounds_give_up(puzzle):
    rarities, rules, graph = puzzle
    rows = nx.all_pairs_shortest_path_length(oracle.graph(rarities, **rules))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(analysis, "MAX_SEARCHES", 1)
        assert graph.diameter() == max(max(row.values()) for _, row in rows)


@given(
    st.sets(st.tuples(*[st.sampled_from(["क", "कि", "की", "म", "文"])] * 3), min_size=1), st.data()
)
def test_letters_are_grapheme_clusters(rows, data):
    rules = {"anagram": data.draw(st.booleans()), "add_drop": data.draw(st.booleans())}
    rows = {row[: data.draw(st.integers(2, 3))] for row in sorted(rows)}
    edges = (sorted(map("".join, edge)) for edge in oracle.graph(rows, **rules).edges)
    assert sorted(map(list, WordGraph(map("".join, rows), **rules).edges())) == sorted(edges)
