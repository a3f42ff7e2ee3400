"""The clues of the built-in lists."""

import re
from collections import defaultdict

import pytest

from tests import oracle
from tests.curation import CLUES, FLAGGED, LABELS, MARKS
from wordchains import Lexicon, make
from wordchains.puzzles.clues import meaning_clue
from wordchains.words.builtin import SPELLINGS
from wordchains.words.definitions import define

HARDNESS = ["7", "10", "everyday", "read", "obscure"]
TWO_SPELLINGS = {
    *("catalog catalogue", "doggie doggy", "hankie hanky", "hippie hippy", "hoofs hooves"),
    *("leaped leapt", "math maths", "mic mike", "mom mum", "mommy mummy", "moms mums"),
    *("teepee tepee", "toward towards"),
}


def assert_good_clue(word, clue):
    stem = re.sub("(?<=...)(ing|ed|s)$", "", word)
    assert 0 < len(clue) <= 90 and stem not in clue.lower(), word
    assert not FLAGGED & set(re.findall("[a-z]+", clue.lower())), word


def plain_words(clue):
    """Its words, without names, and without the ends of `child's` and `don't`."""
    return set(re.findall(r"(?<![\w'])[a-z]+(?!\w|'t)", clue))


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_every_common_word_with_a_neighbour_has_a_written_clue(length, spelling):
    graph = oracle.english_graph(Lexicon.builtin("common", spelling=spelling).words(length))
    assert not {word for word in graph if graph[word]} - CLUES.keys()


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_words_of_one_country_share_a_clue_only_if_they_are_two_spellings_of_a_word(spelling):
    by_clue = defaultdict(list)
    for word in filter(Lexicon.builtin(spelling=spelling).has, CLUES):
        by_clue[CLUES[word]].append(word)
    assert {" ".join(words) for words in by_clue.values() if words[1:]} <= TWO_SPELLINGS


def test_no_written_clue_holds_its_answer_or_a_flagged_word():
    for word, clue in CLUES.items():
        if len(word) > 2:
            assert_good_clue(word, clue)


def test_no_written_clue_has_a_word_labelled_harder_than_its_answer():
    for word in CLUES.keys() & LABELS.keys():
        allowed = HARDNESS[: HARDNESS.index(LABELS[word]) + 1]
        parts = plain_words(CLUES[word]) & LABELS.keys()
        assert not {part for part in parts if LABELS[part] not in allowed}, word


def test_no_clue_for_children_has_a_word_for_adults():
    for word in CLUES.keys() & set(Lexicon.builtin("age10")):
        assert "adult" not in map(MARKS.get, plain_words(CLUES[word])), word


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_every_rung_of_a_thousand_puzzles_has_its_written_clue(length):
    for puzzle in make(length=length, moves=(3, 6), number=1000, seed=length).puzzles:
        assert list(puzzle.clues) == [CLUES[word] for word in puzzle.chain[1:-1]]


def test_a_clue_from_wordnet_is_a_whole_clause():
    standard = Lexicon.builtin()
    clues = {word: meaning_clue(word, standard, None) for word in standard.words(7)}
    assert sum(map(bool, clues.values())) > len(clues) / 2
    for word in filter(clues.get, clues):
        assert_good_clue(word, clues[word])
        last = re.sub(r" \(.*\)$", "", clues[word]).split()[-1]
        ends_a_clause = re.compile(re.escape(last) + r"([ :,]|\([^()]*\))*(;|$)")
        assert any(ends_a_clause.search(sense.gloss) for sense in define(word, standard)), word
