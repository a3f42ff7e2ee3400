"""What the Solve view is told: answers, and refusals whose offers work."""

import re

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracle, support
from tests.support import served, spellings
from wordchains import Lexicon
from wordchains.search import legs

PETS = ["cat", "cot", "cog", "dot", "dog", "act", "coat", "emu"]
GERMAN = ["haus", "maus", "laus", "laut", "haut", "hast", "mast", "bär"]
JARGON = re.compile(r"--|_|neighbour|island|via\b|standard|budget|\bpar\b")


def serving(shown, accepted=None):
    return served(words=shown, accept=accepted) if accepted else served(words=shown)


@pytest.fixture(scope="module")
def english():
    return served()


def ask(lists, route="solve", **question):
    return support.ask(lists, f"ui/{route}", **question)


def refusal_of(lists, **question):
    """The reason, which comes first and alone, and then the offers that it says where to find."""
    refusal = ask(lists, **question)["error"]
    assert "offers" not in refusal
    return refusal | ask(lists, refusal["offers_at"].removeprefix("ui/"), **question)


def follow(lists, question):
    """Take every offer. Gives the questions that they lead to, each of which has a chain."""
    refusal = refusal_of(lists, **question)
    assert refusal["offers"] and not JARGON.search(refusal["message"])
    for offer in refusal["offers"]:
        revised = question | offer["changes"]
        moves = len(ask(lists, **revised)["rungs"]) - 1
        assert offer["outcome"].split()[0] == str(moves)
        yield revised


def chain_of(answer):
    return " ".join(rung["word"] for rung in answer["rungs"])


@pytest.mark.parametrize(
    ("question", "chain", "terms"),
    [
        ({"start": " CAT"}, "cat cot cog dog", ""),
        ({"avoid": ["COG"]}, "cat cot dot dog", ", avoiding cog"),
        ({"via": ["cot", "dot"]}, "cat cot dot dog", ", through cot and dot"),
        ({"start": "xat", "any_ends": True}, "xat cat cot cog dog", ""),
        ({"goal": "act", "anagram": True}, "cat act", ", allowing anagrams"),
    ],
)
def test_the_caption_names_the_list_and_each_condition(question, chain, terms):
    answer = ask(serving(PETS), **{"start": "cat", "goal": "dog"} | question)
    assert (chain_of(answer), answer["terms"]) == (chain, f"in this site's list{terms}")
    assert [layer[0]["word"] for layer in answer["picture"]["layers"]] == chain.split()


@pytest.mark.parametrize(
    ("question", "said", "labels"),
    [
        ({"goal": "act"}, "no word is one move from act", ["Allow anagrams"]),
        ({"goal": "coat"}, "has 3 letters", ["Allow adding or dropping letters"]),
        ({"goal": "dogg"}, "Did you mean dog?", ["Use dog"]),
        (
            {"goal": "acx"},
            "Did you mean act?",
            ["Use act and allow anagrams", "Use acx anyway and allow anagrams"],
        ),
        ({"goal": "dgo"}, "is not in this site's list", ["Use dog"]),
        ({"avoid": ["emu", "cot"]}, "avoiding emu and cot", ["Stop avoiding cot"]),
        ({"via": ["emu"]}, "through emu", ["Do not go through emu"]),
        (
            {"via": ["emu"], "avoid": ["cot"]},
            "no chain",
            ["Do not go through emu and stop avoiding cot"],
        ),
        ({"avoid": ["cat"]}, "both in the chain and avoided", ["Stop avoiding cat"]),
        (
            {"via": spellings("xy", 4)},
            "at most 10 chosen words, not 16",
            ["Drop the words to go through"],
        ),
        ({"words": "stan"}, "cut short", ["Use the usual words"]),
        ({"words": "pasted-0"}, "not in this browser", ["Use the usual words"]),
    ],
)
def test_a_refusal_says_why_and_offers_what_works(question, said, labels):
    lists, question = serving(PETS), {"start": "cat", "goal": "dog"} | question
    refusal = refusal_of(lists, **question)
    assert said in refusal["message"]
    assert [offer["label"] for offer in refusal["offers"]] == labels
    assert list(follow(lists, question))


@pytest.mark.parametrize("goal", ["emu", "", "  ", "x" * 300])
def test_a_hopeless_question_is_offered_other_pairs(goal):
    ways = list(follow(serving(PETS), {"start": "cat", "goal": goal}))
    assert ways and all(way["goal"] != goal for way in ways)


POOL = spellings("abc", 2, 3)


@given(words=st.lists(st.sampled_from(POOL), max_size=14), data=st.data())
def test_every_refusal_has_offers_and_each_leads_to_a_chain_by_the_oracle(words, data):
    words = sorted({*words, "aa", "ab"})
    typed, lists = st.sampled_from(words) | st.sampled_from(POOL), serving(words)
    question = {end: data.draw(typed) for end in ("start", "goal")}
    question |= {name: data.draw(st.lists(typed, max_size=1)) for name in ("via", "avoid")}
    for way in follow(lists, question) if "error" in ask(lists, **question) else ():
        chain = chain_of(ask(lists, **way)).split()
        rules = {rule: way.get(rule, False) for rule in ("add_drop", "anagram")}
        ends = [way["start"], way["goal"]] if way.get("any_ends") else []
        assert nx.is_simple_path(oracle.graph({*words, *ends}, **rules), chain)
        assert (chain[0], chain[-1]) == (way["start"], way["goal"])
        assert set(way["via"] or ()) <= set(chain) and set(way["avoid"] or ()).isdisjoint(chain)


def test_a_slip_is_mended_to_the_other_words_length(english):
    refusal = refusal_of(english, start="black", goal="whte")
    assert "Did you mean white" in refusal["message"]
    assert {len(offer["changes"]["goal"]) for offer in refusal["offers"]} == {5}


def test_the_smallest_list_that_has_a_chain_is_offered(english):
    large, full = (oracle.english_graph(Lexicon.builtin(n).words(4)) for n in ("large", "full"))
    start, goal = next(
        (start, goal)
        for start in nx.isolates(large)
        for goal, moves in nx.single_source_shortest_path_length(full, start, 2).items()
        if moves == 2 and goal in large
    )
    offer = refusal_of(english, start=start, goal=goal, words="standard")["offers"][0]
    assert (offer["changes"], offer["outcome"]) == ({"words": ["full"]}, "2 moves")


def test_rare_words_are_offered_only_where_they_shorten_the_chain():
    lists = serving(["cat", "bat", "bag", "bog", "dog"], ["cot", "dot"])
    question = {"start": "cat", "goal": "dog"}
    (other,) = ask(lists, "others", **question)["chains"]
    assert (chain_of(other), other["words"]) == ("cat cot dot dog", "accepted")
    assert other["rare"] == ["cot", "dot"]
    shown = ask(lists, **question, words="accepted")
    assert (chain_of(shown), shown["terms"]) == ("cat cot dot dog", "with rare words too")
    for change in {"words": "accepted"}, {"avoid": ["cot"]}, {"goal": "bag"}:
        assert ask(lists, "others", **question | change)["chains"] == []


def test_a_chain_outlasts_the_budget_for_counting(monkeypatch):
    lists, question = serving(spellings("ab", 4)), {"start": "aaaa", "goal": "aaab", "via": "bbbb"}
    monkeypatch.setattr(legs, "WORK_BUDGET", 20_000)
    answer = ask(lists, **question)
    assert len(answer["rungs"]) == 8 and answer["picture"]["count"] is None
    monkeypatch.setattr(legs, "WORK_BUDGET", -100)
    assert [way["via"] for way in follow(lists, question)] == [None]


def test_examples_come_from_the_list_in_use(english):
    assert ["cold", "warm"] in ask(english, "examples")["pairs"]
    pairs, network = ask(serving(GERMAN), "examples")["pairs"], oracle.graph(GERMAN)
    assert pairs and all(oracle.distance(network, *pair) for pair in pairs)
    assert ask(serving(["bär", "haus"]), "examples")["pairs"] == []
