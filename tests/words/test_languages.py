"""French, German and Spanish: their lists, clues and flags, and what `language` chooses."""

import datetime
import json
import re

import pytest

from tests import oracle
from tests.curation import words_in
from tests.support import FIXTURES, ROOT, ask, cli, served
from wordchains import BadOption, Lexicon, Pack, UnknownWord, WordGraph, make, solve

each_language = pytest.mark.parametrize("language", ["fr", "de", "es"])
ANIMALS = {
    "fr": "chat chien vache poule cheval lapin mouton canard loup cochon",
    "de": "Hund Katze Maus Kuh Pferd Schaf Hase Ente Wolf Ziege",
    "es": "gato perro vaca pato oveja lobo rana cerdo caballo conejo",
}


def flagged(language):
    kinds = "slurs", "obscene", "mild"
    return set().union(*(words_in(f"{language}/offensive-{kind}.txt") for kind in kinds))


def short_words(name, language):
    lexicon = Lexicon.builtin(name, language=language)
    return {word for length in range(3, 7) for word in lexicon.words(length)}


@each_language
def test_each_list_holds_the_one_before_and_the_smaller_have_no_flagged_word(language):
    age10, common, full = (short_words(name, language) for name in ("age10", "common", "full"))
    assert age10 < common < full and len(age10) >= 2000 and len(common) >= 5000
    assert flagged(language).isdisjoint(Lexicon.builtin(language=language))
    assert full - flagged(language) <= words_in(f"{language}/labels.tsv")


@each_language
def test_every_childs_word_has_a_clue_that_is_fit_and_does_not_give_it_away(language):
    graph, unfit = WordGraph(Lexicon.builtin("age10", language=language)), flagged(language)
    for word in graph.shown:
        (clue,) = graph.meanings(word)
        parts = set(re.findall(r"\w+", clue.lower()))
        assert word not in parts and unfit.isdisjoint(parts), (word, clue)


@pytest.mark.parametrize(
    ("language", "start", "goal"),
    [
        ("fr", "chat", "loup"),
        ("de", "kalt", "warm"),
        ("es", "gato", "pata"),
        ("fr_CA", "mer", "dur"),
    ],
)
def test_a_chain_is_the_shortest_in_the_languages_everyday_words(language, start, goal):
    network = oracle.english_graph(Lexicon.builtin("common", language=language).words(len(start)))
    chain = cli("solve", start, goal, "--language", language).stdout.split()
    assert len(chain) - 1 == oracle.distance(network, start, goal) and set(chain) <= set(network)
    assert list(solve(start, goal, language=language)) == chain


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        *(("de", *pair) for pair in [("Tur", "tür"), ("Baer", "bär"), ("FUSS", "fuß")]),
        *(("fr", *pair) for pair in [("eleve", "élève"), ("coeur", "cœur")]),
        ("es", "arbol", "árbol"),
    ],
)
def test_a_word_without_its_accent_gets_the_right_first_suggestion(language, typed, meant):
    with pytest.raises(UnknownWord) as refusal:
        WordGraph(Lexicon.builtin(language=language)).neighbours(typed)
    assert refusal.value.suggestions[0] == meant


def test_folding_accents_brings_no_flagged_word():
    folded = Lexicon.builtin(language="es", fold_accents=True)
    assert "árbol" in folded and "arbol" in folded.words(5) and "ano" not in folded.words(3)


def test_a_word_that_folds_into_a_flagged_one_may_still_be_typed():
    assert cli("check", "bohre", "möhre", "--language", "de", "--fold-accents").returncode == 0


def test_a_language_that_we_lack_is_not_passed_off_as_ours():
    assert "These words are English" in cli("solve", "cat", "dog", "--language", "it").stderr
    refusal = ask(served(), "api/v1/solve", start="cat", goal="dog", language="it")["error"]
    assert 'not for "it"' in refusal["message"]


def test_what_is_only_english_is_refused():
    with pytest.raises(BadOption, match="age10, common or full"):
        Lexicon.builtin("standard", language="fr")
    with pytest.raises(BadOption, match="themes are English"):
        make(theme="animals", language="de")


@each_language
def test_a_week_in_the_wrong_language_gets_the_right_one_as_its_remedy(language):
    done = cli("make", "--week", "-", "--words", "age7", stdin=ANIMALS[language])
    assert (
        done.returncode == 1 and f"use --language {language} and use --words age10" in done.stderr
    )
    assert cli("make", "--week", "-", "--language", language, stdin=ANIMALS[language]).stdout
    english = cli("make", "--week", "-", "--language", language, stdin="horse sheep goose rabbit")
    assert "--language en" in english.stderr


def test_ones_own_list_borrows_rarities_and_clues():
    words = ["mer", "mur", "pur", "per", "ber", "bur", "fer", "fur"]
    assert list(solve("mer", "pur", words=words, language="fr")) == ["mer", "mur", "pur"]
    (clue,) = make(["mer", "pur"], words=words, language="fr").puzzles[0].clues
    assert [clue] == WordGraph(Lexicon.builtin(language="fr")).meanings("mur")


@each_language
def test_each_has_its_own_daily_whose_pack_keeps_the_language(language):
    pack = make(date=datetime.date(2027, 1, 4), language=language)
    assert pack == make(date=datetime.date(2027, 1, 4), language=language)
    assert all(word in Lexicon.builtin(language=language) for word in pack.puzzles[0].chain)
    assert (pack.format, Pack.from_dict(pack.to_dict()).language) == (4, language)


def test_a_stored_pack_of_format_4_opens_whole_and_is_played_in_its_language():
    stored = json.loads((path := FIXTURES / "pack-4.json").read_text("utf-8"))
    assert Pack.from_dict(stored).to_dict() == stored
    moves = "\n".join(stored["puzzles"][0]["chain"][1:])
    done = cli("play", "--pack", path, stdin=moves)
    assert "Solved" in done.stdout and "lacks" not in done.stderr


@pytest.mark.parametrize(("name", "digits"), [("age10", -2), ("common", -2), ("full", -3)])
def test_the_sizes_are_as_documented(name, digits):
    sizes = [round(len(Lexicon.builtin(name, language=code)), digits) for code in ANIMALS]
    row = " | ".join([f"| `{name}`", *(f"{size:,}" for size in sizes)])
    assert row in (ROOT / "docs/word-lists.md").read_text("utf-8")
