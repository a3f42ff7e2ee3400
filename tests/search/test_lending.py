"""Lending words to a graph, so that a stored puzzle or a game under way can still be played."""

import pickle

import pytest

from wordchains import Lexicon, NoChain, UnknownWord, WordGraph

WORDS = ["cat", "cog", "dog"]  # Only "cot" would join "cat" to the others.


def test_a_lent_word_may_be_typed_but_is_in_no_answer():
    lent = WordGraph(WORDS).lending(["cot"])
    assert lent.solve("cot", "dog") == ("cot", "cog", "dog")
    with pytest.raises(NoChain):
        lent.solve("cat", "dog")


def test_a_word_lent_as_shown_is_in_answers_and_is_accepted():
    lent = WordGraph(WORDS).lending(["cot"], shown=True)
    assert lent.solve("cat", "dog") == ("cat", "cot", "cog", "dog")
    assert "cot" in lent.accepted


def test_an_accepted_word_can_be_lent_as_shown():
    graph = WordGraph(WORDS, accept=["cot"])
    assert graph.distance("cat", "dog") is None
    assert graph.lending(["cot"], shown=True).distance("cat", "dog") == 3


@pytest.mark.parametrize("shown", [False, True])
class TestEitherWay:
    def test_the_first_graph_is_unchanged(self, shown):
        graph = WordGraph(WORDS)
        graph.lending(["cot"], shown=shown).solve("cot", "dog")
        with pytest.raises(UnknownWord):
            graph.solve("cot", "dog")

    def test_the_lists_keep_their_names_and_words(self, shown):
        lent = WordGraph(Lexicon.builtin("common")).lending(["zxq"], shown=shown)
        assert (lent.shown.name, lent.accepted.name) == ("the common list", "the full list")
        assert set(lent.accepted.words(3)) == {*Lexicon.builtin("full").words(3), "zxq"}

    def test_the_graph_keeps_its_moves_and_letters(self, shown):
        graph = WordGraph(Lexicon(["chat", "at"], letters=["ch"]), add_drop=True, anagram=True)
        lent = graph.lending(["tach"], shown=shown)
        assert lent.rules == graph.rules
        assert lent.solve("tach", "at") == ("tach", "chat", "at")

    def test_with_nothing_missing_it_is_the_same_graph(self, shown):
        graph = WordGraph(WORDS)
        assert graph.lending([], shown=shown) is graph
        assert graph.lending(iter(WORDS), shown=shown) is graph

    def test_it_can_be_pickled(self, shown):
        lent = WordGraph(WORDS).lending(["cot"], shown=shown)
        assert pickle.loads(pickle.dumps(lent)).distance("cot", "dog") == 2


def test_a_word_that_is_accepted_already_needs_no_lending():
    graph = WordGraph(WORDS, accept=["cot"])
    assert graph.lending(["cot"]) is graph
