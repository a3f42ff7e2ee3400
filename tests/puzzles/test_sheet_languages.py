"""A sheet in French, German or Spanish has none of our English, and a clue for every word."""

import json
import re
from functools import cache

import pytest

from tests import support
from tests.curation import rows
from tests.sheets import pack_of, printed, puzzle
from wordchains import make

PHRASES = support.ROOT / "src/wordchains/puzzles/phrases"
TRANSLATED = {path.stem for path in PHRASES.glob("*.json")} - {"en"}
ANIMALS = {
    "fr": "chat chien loup vache poule lapin cheval mouton écureuil crocodile",
    "de": "Hund Katze Maus Kuh Hase Pferd Schaf Ziege Eichhörnchen Schmetterling",
    "es": "gato perro pato vaca oso lobo conejo caballo león cocodrilo",
}


def flat(value, path=""):
    """Each phrase of a file, by where it is."""
    if isinstance(value, str):
        return {path: value}
    items = enumerate(value) if isinstance(value, list) else value.items()
    return {at: text for key, part in items for at, text in flat(part, f"{path}/{key}").items()}


def phrases_of(language):
    found = json.loads((PHRASES / f"{language}.json").read_text("utf-8"))
    del found["plurals"], found["capital_nouns"]
    return flat(found)


@cache
def animals(language):
    return make(week=ANIMALS[language].split(), words="age10", language=language, seed=1)


@pytest.mark.parametrize("language", sorted(TRANSLATED))
def test_a_language_has_every_phrase_in_its_own_words(language):
    english, own = phrases_of("en"), phrases_of(language)
    assert {at: own.get(at, "?").count("{}") for at in english} == {
        at: text.count("{}") for at, text in english.items()
    }
    assert {at for at in english if own[at] == english[at]} <= {"/name", "/date"}


@pytest.mark.parametrize("language", ANIMALS)
def test_each_of_ten_animals_is_a_blank_with_its_written_clue(language):
    pack = animals(language)
    written = dict(rows(f"{language}/clues.tsv") + rows(f"{language}/clues-unlisted.tsv"))
    clues = dict(pack.spellings)
    for ladder in pack.puzzles:
        clues |= zip(ladder.chain[1:-1], ladder.clues, strict=True)
    assert len(pack.puzzles) > 1 and set(ANIMALS[language].lower().split()) <= clues.keys()
    assert clues == {word: written[word] for word in clues}


@pytest.mark.parametrize(
    ("language", "on_the_sheet", "in_the_key"),
    [
        (
            "fr",
            "Prénom|Échelles de mots|2 étapes, facile|Banque de mots|dans l’ordre : y z x",
            "Corrigé|on y arrive en 1 étape.",
        ),
        (
            "de",
            "Datum|Wortleitern|2 Schritte, leicht|Wortspeicher|Ordne die Buchstaben: y z x",
            "Lösungen|geht es in einem Schritt.",
        ),
        (
            "es",
            "Nombre|Escaleras de palabras|2 pasos, fácil|Banco de palabras|las letras: y z x",
            "Soluciones|se puede hacer en 1 paso.",
        ),
        ("tr", "Name|Word chains|2 moves, easy|Word bank|Unscramble: y z x", "Answer key|1 move."),
    ],
)
def test_a_sheet_is_on_a4_in_its_language_or_else_in_english(language, on_the_sheet, in_the_key):
    spellings = [{"word": "xyz", "clue": "y z x"}]
    pack = pack_of(puzzle("mal mar mas", "?", fewest=1), spellings=spellings, language=language)
    for page, wanted in zip(printed(pack, word_bank=True), (on_the_sheet, in_the_key), strict=True):
        text = re.sub(r"\s", "", page.text)
        assert [part for part in wanted.replace(" ", "").split("|") if part not in text] == []
        assert (round(page.width), round(page.height)) == (595, 842)


def test_a_clue_to_the_move_is_in_the_language_and_gives_way_to_the_step():
    pack = make(["qaq", "qoq", "qox"], words=["qaq", "qoq", "qox"], language="fr")
    assert pack.puzzles[0].clues == ("Change la lettre n° 2",)
    assert "QAQChangeladeuxièmelettre.QOX" in printed(pack.to_dict(), steps=True)[0].text


def test_a_german_noun_is_no_name_and_is_never_in_small_letters():
    pack = make(week=["Schmetterling", "laufen"], words="age10", language="de", length=20)
    assert dict(pack.spellings)["schmetterling"] == dict(animals("de").spellings)["schmetterling"]
    assert "SCHMETTERLING" in printed(pack.to_dict(), lower_case=True)[1].text


def test_a_german_word_that_ends_in_s_is_not_taken_for_a_plural():
    (ladder,) = make(week=["haut"], words=["laut", "haus", "hau"], language="de").puzzles
    assert "haus" in ladder.chain


def test_the_page_replaces_a_ladder_in_the_language_of_its_sheet():
    page = support.served()
    opened = support.ask(page, "ui/open", pack=animals("fr").to_dict())
    assert opened["sheet"]["order"]["language"] == "fr"
    fresh = support.ask(page, "ui/replace", pack=opened, at=0, words="common", seed=1)["pack"]
    french = {word for word, *_ in rows("fr/labels.tsv")}
    assert fresh["language"] == "fr" and set(fresh["puzzles"][0]["chain"]) <= french
