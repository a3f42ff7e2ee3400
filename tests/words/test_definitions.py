"""The meanings that ship: whole, true to the word, and fit to print."""

import re

import pytest

from tests.curation import CLUES, FLAGGED
from wordchains import Lexicon
from wordchains.words.definitions import define

FULL = Lexicon.builtin("full")


def from_wordnet(word):
    return [sense for sense in define(word, FULL) if sense.part]


def test_the_written_clue_is_the_first_meaning():
    assert str(define("whine", FULL)[0]) == "to complain in a high voice"
    assert all(str(define(word, FULL)[0]) == clue for word, clue in CLUES.items())


@pytest.mark.parametrize(
    ("word", "form", "lemma"),
    [
        ("hoped", "past tense", "hope"),
        ("mice", "plural", "mouse"),
        ("goes", "-s form", "go"),
        ("undoes", "-s form", "undo"),
        ("seed", "", "seed"),
    ],
)
def test_a_form_is_traced_to_its_lemma(word, form, lemma):
    assert {(sense.form, sense.lemma) for sense in from_wordnet(word)} == {(form, lemma)}


def test_lookalikes_lend_no_meaning():
    assert "Maine" not in str(define("me", FULL))
    assert "northern" not in {sense.lemma for sense in from_wordnet("northerner")}


@pytest.mark.parametrize("word", ["soaked", "whales", "loaded", "cow", "grass", "colour"])
def test_no_slang_or_unsafe_sense(word):
    assert from_wordnet(word)
    assert not re.search("drunk|person|woman|marijuana|race", str(define(word, FULL)))


@pytest.mark.parametrize("length", [3, 5, 8])
def test_every_meaning_is_whole_and_holds_no_flagged_word(length):
    for word in set(FULL.words(length)) - FLAGGED:
        for sense in define(word, FULL):
            assert sense.gloss.count("(") == sense.gloss.count(")"), word
            assert not re.search(r"\)\w", sense.gloss), word
            assert not FLAGGED & set(re.findall("[a-z]+", sense.gloss.lower())), word


def test_only_an_english_list_has_english_meanings():
    assert define("gift", Lexicon(["gift", "gold"]))
    assert not define("gift", Lexicon(["gift", "haus", "maus", "über"]))
