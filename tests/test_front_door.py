"""The calls that a student or a programmer tries first."""

from html.parser import HTMLParser

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordchains
from tests import oracle
from tests.support import diamonds, spellings
from wordchains import Chain, Lexicon, LimitExceeded, WordGraph, shortest_chains, solve

TEXTBOOK = ["hot", "dot", "dog", "lot", "log", "cog"]
POOL = spellings("abc", 3)


@given(st.sets(st.sampled_from(POOL)), st.sampled_from(POOL), st.sampled_from(POOL))
def test_shortest_chains_are_networkxs_in_alphabetical_order(words, start, goal):
    network = oracle.graph({*words, start})
    expected = sorted(oracle.shortest_chains(network, start, goal)) if goal in words else []
    assert shortest_chains(start, goal, words) == expected
    moves = wordchains.minimum_moves(start, goal, words)
    assert moves == (len(expected[0]) - 1 if expected else None)


def test_shortest_chains_on_the_terms_of_minimum_moves():
    assert shortest_chains("hit", "cog", TEXTBOOK[:-1]) == []
    assert shortest_chains("hint", "cog", TEXTBOOK) == []
    assert shortest_chains("HIT", "Hot", iter(TEXTBOOK)) == [["hit", "hot"]]
    rated = shortest_chains("cold", "warm", "common")
    assert len(rated) > 1 and rated == sorted(rated)


def test_too_many_shortest_chains():
    assert len(shortest_chains("a" * 20, "b" * 20, diamonds(10))) == 2**10
    with pytest.raises(LimitExceeded, match=r"100,000 .*WordGraph\.chains"):
        shortest_chains("a" * 34, "b" * 34, diamonds(17))


def test_solve_takes_its_words_in_third_place():
    assert solve("hot", "cog", TEXTBOOK) == solve("hot", "cog", words=TEXTBOOK)


@pytest.mark.parametrize(
    "call",
    [
        lambda lists: solve("lead", "gold", **lists),
        lambda lists: WordGraph(**lists).solve("lead", "gold"),
        lambda lists: wordchains.check(["lead", "load", "goad", "gold"], **lists),
        lambda lists: wordchains.hint(["lead"], goal="gold", level=3, **lists),
        lambda lists: wordchains.make(seed=1, **lists),
        lambda lists: wordchains.make(seed=1, accept=lists["words"]),
        lambda lists: wordchains.stats(length=3, words=lists["words"]),
        lambda lists: wordchains.minimum_moves("lead", "gold", lists["words"]),
    ],
)
@pytest.mark.parametrize("names", [{"words": "age10"}, {"words": "age10", "accept": "large"}])
def test_a_built_in_lists_name_stands_for_it(call, names):
    assert call(names) == call({option: Lexicon.builtin(name) for option, name in names.items()})


def test_other_text_is_still_no_list():
    with pytest.raises(TypeError, match=r"Lexicon\.read"):
        solve("cat", "dog", "words.txt")


@pytest.mark.parametrize("option", ["avoid", "via"])
@pytest.mark.parametrize("words", [[], ["dot"], ["dot", "dog"]])
def test_a_numpy_array_of_words_is_as_good_as_a_list(option, words):
    graph = WordGraph(TEXTBOOK)
    calls = [
        lambda given: solve("hot", "cog", TEXTBOOK, **given),
        lambda given: graph.solve("hot", "cog", **given),
        lambda given: graph.distance("hot", "cog", **given),
        lambda given: graph.count("hot", "cog", **given),
        lambda given: list(graph.chains("hot", "cog", **given)),
    ]
    if option == "avoid":
        calls.append(lambda given: wordchains.hint(["hot"], goal="cog", words=graph, **given))
        calls.append(lambda given: wordchains.make(["hot", "cog"], words=graph, **given))
    for call in calls:
        assert call({option: numpy.array(words, dtype=str)}) == call({option: words})


def test_so_is_one_of_pairs():
    pairs = [["hot", "cog"], ["dot", "log"]]
    made = wordchains.make(pairs=numpy.array(pairs), words=TEXTBOOK)
    assert made == wordchains.make(pairs=pairs, words=TEXTBOOK)


class Shown(HTMLParser):
    """What a notebook would show of a result: its tags, its text, and the text of each cell."""

    def __init__(self, result):
        super().__init__()
        self.tags, self.text, self.rows = set(), "", []
        self.feed(result._repr_html_())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "th"):
            self.rows[-1].append("")

    def handle_data(self, data):
        self.text += data
        if self.rows:
            self.rows[-1][-1] += data


def test_a_chain_shows_as_tiles_and_its_words_stay_text():
    shown = Shown(Chain(["<b>", "<i>", "&i>"]))
    assert (shown.tags, shown.text) == ({"div", "span"}, "<b><i>&i>")
    assert Chain(["किताब"])._repr_html_().count("border:") == 3
    assert Shown(Chain()).text == ""


def test_a_pack_shows_as_its_puzzles():
    pack = wordchains.make(["<b>", "<i>", "&i>"], words=["<b>", "<i>", "&i>"])
    shown = Shown(pack)
    assert shown.rows[1][:2] == ["<b> to &i>", "2"] and "<b><i>&i>" in shown.rows[1]
    assert not {"b", "i"} & shown.tags


def test_stats_show_as_a_table_and_a_histogram():
    assert Shown(wordchains.stats(words=["cat", "cot", "cog", "emu"])).rows == [
        ["Length", "Words", "Edges", "Islands", "Isolated", "Largest", "Diameter"],
        ["3", "4", "2", "2", "1", "3", "2"],
        ["Moves apart", "Pairs of words"],
        ["1", "2"],
        ["2", "1"],
    ]
    assert len(Shown(wordchains.stats(words=["cat"])).rows) == 2


def test_a_list_that_is_named_as_accepted_takes_the_other_options():
    british = {"words": "common", "accept": "large", "spelling": "british"}
    assert solve("mitre", "litre", **british).moves == 1


def test_an_option_may_be_an_iterator():
    assert solve("shop", "top", letters=iter(["sh"])).moves == 1


def test_a_word_is_no_pair_wherever_it_stands():
    with pytest.raises(TypeError, match="pairs of words"):
        WordGraph(["a", "b"]).distances([("a", "a"), "ab"])
