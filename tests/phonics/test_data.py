"""The shipped spellings and words, against the dictionary, the lists and what teachers teach.

The files are read here as plain text, with no code of the builder's or of the product's reader.
"""

import re
import subprocess
import sys
from collections import Counter
from itertools import combinations, product

import pytest

from tests.curation import FLAGGED, words_in
from tests.phonics.oracle import (
    DATA,
    DICTIONARY,
    TABLE,
    WORDS,
    as_the_dictionary_says,
    records,
    sounds_of,
    spelled,
)
from tests.support import ROOT, need
from wordchains import Lexicon
from wordchains.phonics import spellings

KNOWN = {word for word, _, _ in WORDS}


def marked(mark):
    return {word for word, _, marks in WORDS if mark in marks}


def read_as(wanted):
    return ["-".join(names) for word, names, _ in WORDS if word == wanted]


def listed(name):
    return {*Lexicon.builtin(name), *Lexicon.builtin(name, spelling="british")}


def test_the_data_rebuilds_exactly(tmp_path):
    need(DICTIONARY.is_file(), "pocketsphinx-en-us")
    subprocess.run([sys.executable, ROOT / "tools/build_sounds.py", tmp_path], check=True)
    built = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    names = "words.tsv", "key-words.tsv", "LICENSE-CMUDICT"
    assert built == {name: (DATA / name).read_bytes() for name in names}


def test_the_spellings_spell_the_word():
    for word, names, _ in WORDS:
        assert spelled(names) == word


def test_the_spellings_sound_as_the_dictionary_says_in_one_syllable():
    for word, names, _ in WORDS:
        ways = {" ".join([word, *sounds]) for sounds in product(*map(sounds_of, names))}
        assert as_the_dictionary_says(word, names), word
        assert all(len(re.findall(" [AEIOU]", way)) == 1 for way in ways), word


@pytest.mark.parametrize(
    ("word", "readings"),
    [
        ("shop", "sh-o-p"),
        ("night", "n-igh-t"),
        ("cakes", "c-a_e-k-s"),
        ("box", "b-o-x"),
        ("dog", "d-o-g"),
        ("quiz", "qu-i-z"),
        ("pink", "p-i-nk"),
        ("cart", "c-ar-t"),
        ("ball", "b-a:ball-ll"),
        ("walk", "w-al-k"),
        ("swan", "s-w-a:was-n"),
        ("nose", "n-o_e-s:is"),
        ("sneeze", "s-n-ee-ze"),
        ("named", "n-a_e-m-d"),
        ("rolled", "r-o:go-ll-ed"),
        ("hopped", "h-o-pp-ed:jumped"),
        ("wind", "w-i-n-d w-i:find-n-d"),
        ("read", "r-ea-d r-ea:bread-d"),
        ("one", ""),
        ("stein", ""),
        ("queue", ""),
    ],
)
def test_words_are_parted_as_a_teacher_would(word, readings):
    assert read_as(word) == readings.split()


def test_single_letters_make_only_words_that_can_be_sounded_out():
    taught = {name for name in TABLE if TABLE[name]["stage"] in ("first", "letters")}
    assert taught == {*"abcdefghijklmnoprstuvwxyz", "qu"}
    decodable = {word for word, names, _ in WORDS if taught.issuperset(names)}
    assert {"mat", "dog", "hot", "and", "stamp"} <= decodable
    assert {"said", "was", "put", "pint", "go", "have", "won", "to", "of"} <= KNOWN - decodable


def test_each_spelling_is_in_its_example_which_is_its_key_word_if_it_has_one():
    assert len(TABLE) == len(records("spellings.tsv"))
    for name, record in TABLE.items():
        assert any(name in reading.split("-") for reading in read_as(record["example"])), name
        assert name.partition(":")[2] in ("", record["example"])


def test_the_stages_come_in_order_and_offer_only_spellings_that_have_words():
    stages = [record["stage"] for record in TABLE.values()]
    assert stages == sorted(stages, key=[*spellings.STAGES, "none"].index)
    assert set(stages) == {*spellings.STAGES, "none"}
    used = {name for _, names, marks in WORDS if "made" in marks for name in names}
    assert {name for name in TABLE if TABLE[name]["stage"] != "none"} <= used


def test_teachers_write_two_sounds_alike_only_if_they_are_alike():
    cot_and_caught = {"/o/", "/aw/", "/ah/"}
    for one, other in combinations(TABLE, 2):
        written = {TABLE[one]["american"], TABLE[other]["american"]}
        if set(sounds_of(one)) & set(sounds_of(other)):
            assert len(written) == 1 or written <= cot_and_caught, (one, other)
        else:
            assert len(written) == 2, (one, other)


def test_made_chains_have_only_childrens_words_with_one_reading():
    made, counts = marked("made"), Counter(word for word, _, _ in WORDS)
    assert listed("standard") >= KNOWN
    assert listed("age10") - FLAGGED >= made
    assert {counts[word] for word in made} == {1}
    assert {"mat", "has", "mom", "mum"} <= made
    assert {"sin", "sins", "darn", "dung", "yup", "dam", "dead", "wind"} <= KNOWN - made


def test_endings_are_marked():
    inflected = marked("inflected")
    assert {"cats", "dogs", "cries", "wolves", "jumped", "named", "tried", "freed"} <= inflected
    assert {"bus", "his", "was", "miss", "lens", "bed", "need", "sat"} <= KNOWN - inflected


def test_every_word_like_bath_or_tune_is_marked_for_accent():
    like_bath = re.compile(r"\ba (s [kpt]|ss|f t|ff|th|ph|n (ce|ch|t))\b")
    like_tune = re.compile(r"\b(t|d|k?n) (ew|ue|u_e:rule)( |$)")
    alike = {"ant", "ants", "pant", "mass", "math"}
    for word, names, marks in WORDS:
        row = " ".join(names)
        if "made" in marks and (like_bath.search(row) or like_tune.search(row)):
            assert ("accent" in marks) != (word in alike), word


def test_curation_names_only_words_that_it_bears_on():
    assert words_in("sounds-unsuited.tsv") <= KNOWN & listed("age10")
    assert words_in("sounds-left-out.tsv") <= listed("standard") - KNOWN
    for name in "sounds-readings.tsv", "sounds-accent.txt", "sounds-endings.txt":
        assert words_in(name) <= KNOWN


def test_the_product_reads_what_the_files_say():
    read = []
    made = set(spellings.fit_for_chains(set(spellings.graphemes())))
    for soundings in spellings.soundings().values():
        for r in soundings:
            held = {
                "made": r in made,
                "inflected": r.inflected,
                "accent": r.depends_on_accent,
            }
            marks = [mark for mark in held if held[mark]]
            read.append((r.word, [grapheme.name for grapheme in r.graphemes], marks or ["-"]))
    assert read == WORDS
    aw, said = spellings.graphemes()["aw"], spellings.graphemes()["ai:said"]
    assert aw == spellings.Grapheme("aw", ("AO", "AA"), "/aw/", "/or/", "saw", "teams")
    assert (said.letters, said.stage) == ("ai", None)
