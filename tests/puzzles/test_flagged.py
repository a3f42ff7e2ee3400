"""A word that we choose is never a flagged one. A word that the user typed is theirs."""

import random
import re
from contextlib import suppress

import pytest

from tests import oracle
from tests.curation import words_in
from tests.support import ask, cli, served
from wordchains import Lexicon, NoChain, WordGraph, check, hint, make

SLURS = words_in("offensive-slurs.txt")
FLAGGED = SLURS | words_in("offensive-obscene.txt") | words_in("offensive-mild.txt")


@pytest.mark.parametrize(
    ("start", "goal", "words"), [("lunch", "synch", "standard"), ("dump", "numb", "age7")]
)
def test_if_only_a_flagged_word_leads_on_it_is_not_hinted(start, goal, words):
    with suppress(NoChain):
        assert hint([start], goal=goal, level=3, words=words).word not in FLAGGED
    assert FLAGGED.isdisjoint(check([start], goal=goal, words=words).onward)
    assert hint([start], goal=goal, level=3, words="full").word in FLAGGED


def around_flagged_words(length):
    """Pairs that a flagged word joins, and so the likeliest to draw one out."""
    network = oracle.english_graph(Lexicon.builtin("full").words(length))
    dice = random.Random(length)
    for word in sorted(FLAGGED.intersection(network)):
        others = sorted(set(network[word]) - FLAGGED)
        for _ in range(6 if others[1:] else 0):
            yield dice.sample(others, 2)


@pytest.mark.parametrize(
    ("words", "length"),
    [
        ("age7", 7),
        *(
            pytest.param(w, n, marks=pytest.mark.slow)
            for w in ("age7", "common")
            for n in (3, 4, 5)
        ),
    ],
)
def test_no_hint_or_review_has_a_flagged_word(words, length):
    graph, widened = WordGraph(words), 0
    for start, goal in around_flagged_words(length):
        review = check([start], goal=goal, words=graph)
        assert FLAGGED.isdisjoint([*review.best, *review.onward])
        with suppress(NoChain):
            assert hint([start], goal=goal, level=3, words=graph).word not in FLAGGED
        widened += review.widened or not review.best
    assert widened > 10


def test_a_hint_that_goes_round_a_flagged_word_does_not_call_its_way_a_childs():
    told = hint(["atom"], goal="pods", words="age7")
    assert told.widened and told.fewest < told.remaining and "age7" not in str(told)


@pytest.mark.parametrize(("start", "goal"), [("atom", "pods"), ("heap", "true"), ("wore", "prof")])
def test_the_pages_review_has_no_flagged_word(start, goal):
    game = {"chain": [start], "goal": goal, "words": "age7", "gave_up": True}
    review = ask(served(), "ui/game", **game)["review"]
    shown = re.findall(r"'word': '(\w+)'", str(review))
    assert start in shown and FLAGGED.isdisjoint(shown)


def test_no_remedy_leads_through_a_flagged_word():
    refusal = cli("solve", "lunch", "synch", "--max-moves", "2").stderr
    assert "No chain" in refusal and "--words" not in refusal.partition("works")[2]


@pytest.mark.parametrize("word", ["coloreds", "coloureds", "rimming", "minge"])
def test_words_that_had_no_flag(word):
    assert word not in Lexicon.builtin("standard") and word in FLAGGED
    assert (word in SLURS) == word.startswith("colo")


@pytest.mark.parametrize("order", [["--goal", "poop"], ["pool", "poop"], ["--week", "-"]], ids=str)
def test_a_flagged_word_that_was_typed_is_used_and_named(order):
    done = cli("make", *order, stdin="poop\npool\ncool\n")
    assert done.returncode == 0 and "poop" in done.stdout
    assert "flagged as unfit for a classroom: poop" in done.stderr


def test_even_an_obscenity_may_be_the_goal_that_was_typed():
    assert make(goal="shit", seed=1).puzzles[0].goal == "shit"


def test_in_ones_own_list_any_of_our_languages_flags_a_word():
    french = ["chien", "chier", "crier", "prier", "plier", "caler", "aimer", "vache", "poule"]
    with pytest.raises(NoChain, match="unfit"):
        make(["chien", "crier"], words=french)
    assert "pet" in make(["pot", "pen"], words=["pot", "pet", "pen"]).puzzles[0].chain


def test_a_flagged_word_is_not_chosen_without_its_accent():
    french = {"language": "fr", "fold_accents": True}
    assert "bâtard" in Lexicon.builtin("full", language="fr")
    with suppress(NoChain):
        assert hint(["bavard"], goal="patard", level=3, **french).word != "batard"
    with suppress(NoChain):
        assert "batard" not in make(["bavard", "patard"], words="full", **french).puzzles[0].chain
    said = cli("word", "penisx", "--language", "fr", "--fold-accents").stderr
    assert "is not in" in said and not re.search(r"\bpenis\b", said)
    assert cli("word", "putón", "--language", "es", "--fold-accents").returncode == 0


def test_lists_of_two_languages_hold_back_the_words_of_both():
    both = Lexicon.builtin("common") | Lexicon.builtin(language="fr")
    assert {"bâtard", *SLURS} <= WordGraph(both).held_back
