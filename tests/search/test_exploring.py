"""Neighbours, islands and meanings."""

import networkx as nx
import pytest
from hypothesis import given

from tests import oracle
from tests.support import puzzles, read
from wordchains import UnknownWord, WordGraph


@given(puzzles())
def test_neighbours_and_islands_match_networkx(puzzle):
    rarities, rules, graph = puzzle
    network = oracle.graph(rarities, **rules)
    for word in rarities:
        assert graph.neighbours(word) == sorted(network[word])
    islands = sorted(map(sorted, nx.connected_components(network)))
    assert graph.islands() == sorted(islands, key=len, reverse=True)


def test_a_word_need_only_be_accepted_but_its_neighbours_are_shown():
    graph = WordGraph(["cat", "cot", "ox"], accept=["cut", "cup"])
    assert graph.neighbours(" CUT ") == ["cat", "cot"] and graph.neighbours("cat") == ["cot"]
    assert graph.islands(3) == [["cat", "cot"]] and graph.islands(9) == []
    for ask in graph.neighbours, graph.meanings:
        with pytest.raises(UnknownWord):
            ask("cab")


def test_meanings_are_a_lists_own_first():
    graph = WordGraph(read("cat\ta pet that purrs\ncot\ta small bed\ngold\n"))
    assert graph.meanings("Cat") == ["a pet that purrs"]
    assert "metal" in " ".join(graph.meanings("gold"))
