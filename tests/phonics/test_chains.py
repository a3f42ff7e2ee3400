"""Made sound chains, and the checking of a teacher's own, held to the oracle."""

import re
from collections import Counter
from itertools import pairwise, product

import pytest

from tests.phonics import oracle
from tests.phonics.oracle import MARKS, STAGES, TABLE, taught_by
from tests.support import ROOT, ask, served
from wordchains import BadOption, Lexicon, NoPuzzle, sound_chains
from wordchains.sheet.of_sounds import script

KEYS = ["moon", "book"]
EXAMPLES = ["sat", "town", "snow", "moon", "book", "cake", "ice", "few", "chew"]
SPELLED_IN_EXAMPLES = {name for word, row, _ in oracle.WORDS if word in EXAMPLES for name in row}


def made(**options):
    return sound_chains(**options).to_dict()["chains"]


@pytest.mark.parametrize("number", [5, pytest.param(65, marks=pytest.mark.slow)])
@pytest.mark.parametrize("stage", STAGES)
def test_the_chains_of_each_stage_are_one_taught_sound_at_a_time(stage, number):
    for seed, spelling in enumerate(["american", "british"]):
        chains = made(stage=stage, number=number, seed=seed, spelling=spelling)
        assert len({frozenset(chain["words"]) for chain in chains}) == number
        for chain in chains:
            assert len(chain["steps"]) == 8
            oracle.hold_made_chain(chain, taught_by(stage))
            oracle.hold_sounds(chain)


@pytest.mark.parametrize("stage", STAGES[1:])
def test_a_sheets_chains_are_varied_and_plain(stage):
    chains = made(stage=stage, number=6, seed=1)
    words = Counter(word for chain in chains for word in chain["words"])
    assert len(words) >= 0.9 * words.total()
    assert not any("inflected" in MARKS[word] for word in words)
    assert sum(word in Lexicon.builtin("age7") for word in words) >= 0.9 * len(words)
    for chain in chains:
        places = [step["place"] for step in chain["steps"]]
        assert all(len(set(places[at : at + 3])) > 1 for at in range(len(places) - 2))


def hold_focus(name):
    """The spelling gives a chain, or else a reason whose facts are true and remedies that work."""
    stage, taught = TABLE[name]["stage"], taught_by(TABLE[name]["stage"])
    asked = {"stage": stage, "focus": name, "moves": 8}
    try:
        (chain,) = made(**asked, seed=1)
    except NoPuzzle as error:
        listed = Lexicon.builtin("age10")
        words = sorted(
            word
            for word, names, marks in oracle.WORDS
            if "made" in marks and name in names and taught.issuperset(names) and word in listed
        )
        assert re.match(rf"These choices leave {len(words)} words? with {name}\b", str(error))
        assert len(words) > 12 or f"({', '.join(words)})" in str(error)
        assert ("needs 5" in str(error)) == (len(words) < 5)
        remedies = ask(served(), "api/v1/phonics", **asked, seed=1)["error"]["remedies"]
        assert remedies
        for remedy in remedies:
            assert made(**asked | {"seed": 7} | remedy)
    else:
        oracle.hold_made_chain(chain, taught)
        assert sum(name in row for row in chain["spellings"]) >= 5


@pytest.mark.parametrize("name", ["d", "qu", "zz", "sh", "a_e", "oi"])
def test_most_words_have_the_focus(name):
    hold_focus(name)


@pytest.mark.slow
@pytest.mark.parametrize("stage", STAGES)
def test_every_spelling_of_a_stage_gives_a_chain_or_a_true_reason(stage):
    for name in TABLE:
        if TABLE[name]["stage"] == stage:
            hold_focus(name)


@pytest.mark.parametrize(
    ("options", "taught"),
    [
        ({}, taught_by("letters")),
        ({"focus": "sh"}, {*taught_by("letters"), "sh"}),
        ({"taught": "s,a,t, p i,n", "focus": "D"}, set("satpind")),
        ({"taught": ["e", "a-e"], "stage": "first"}, {*"satpinmde", "a_e"}),
    ],
)
def test_the_spellings_add_up(options, taught):
    chains = made(number=30, seed=1, **options)
    used = {name for chain in chains for row in chain["spellings"] for name in row}
    assert used <= taught and len(used) >= 0.8 * len(taught)


@pytest.mark.parametrize("change", ["first", "middle", "last"])
def test_changing_only_one_sound(change):
    for chain in made(change=change, moves=3, number=8, seed=1):
        size = len(chain["spellings"][0])
        places = {"first": [1], "middle": range(2, size), "last": [size]}[change]
        assert all(s["kind"] == "change" and s["place"] in places for s in chain["steps"])
        assert change != "middle" or all(step["to"] in "aeiou" for step in chain["steps"])


def test_at_most_so_many_sounds():
    chains = made(stage="all", focus="l", sounds=3, number=20, seed=1)
    assert max(len(row) for chain in chains for row in chain["spellings"]) == 3


@pytest.mark.parametrize(
    ("spelling", "has", "lacks"), [("american", "mom", "mum"), ("british", "mum", "mom")]
)
def test_each_country_has_its_own_words(spelling, has, lacks):
    chains = made(taught="m,u,o,g,h,p,f,a,s,t,l,st", number=100, seed=1, spelling=spelling)
    words = {word for chain in chains for word in chain["words"]}
    assert has in words and lacks not in words
    assert ("fast" in words) == (spelling == "american")


def test_a_seed_repeats_and_others_differ():
    assert made(seed=3, number=2) == made(seed=3, number=2) != made(seed=4, number=2)


def test_too_few_chains_says_how_many_there_are():
    with pytest.raises(NoPuzzle, match="only 6 chains of 1 move") as refusal:
        sound_chains(taught="m,s,p,a,d", focus="d", change="first", moves=1, number=9)
    assert refusal.value.available == 6  # Each pair of dad, mad, pad and sad.


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"taught": "s,a,q"}, '"q" is not a spelling that we know. Did you mean qu'),
        ({"focus": "oo:cat"}, "Did you mean oo:moon, oo:book or oo:blood?"),
        ({"focus": "sh,ch"}, "focus must be one spelling"),
        ({"focus": "cat"}, '"cat" is not a spelling'),
        ({"focus": "ow:bow"}, "Say which you mean: ow:snow or ow:cow."),
        ({"focus": "own"}, "Say which you mean: own:blown or own:brown."),
        ({"language": "fr"}, "Sound chains are in English only"),
        ({"chain": ["a" * 25]}, "has more than 24 letters"),
        ({"taught": "satpin"}, "Put commas between spellings"),
        ({"stage": "phase 2"}, "stage must be first, letters"),
        ({"moves": 21}, "moves must be a whole number, from 1 to 20"),
        ({"number": 0}, "number must be a whole number, from 1 to 100"),
        ({"chain": ["> 1"]}, "from 1 to 100 words"),
        ({"chain": ["mat", "map"], "moves": 3}, "Your own words cannot go with moves"),
    ],
)
def test_bad_options_are_named(options, said):
    with pytest.raises(BadOption, match=re.escape(said)):
        sound_chains(**options)


@pytest.mark.parametrize(
    ("chain", "options", "problems"),
    [
        ("mat MAP mop top tip", {}, []),
        ("mad made cape", {}, ['Move 2, "made" to "cape", is not one sound']),
        ("hat eat", {}, ['Move 1, "hat" to "eat", is not one sound: /h/ /a/ /t/ to /ee/ /t/.']),
        ("sail sale", {}, ['Move 1, "sail" to "sale", changes no sound']),
        ("cot caught", {}, ['Move 1, "cot" to "caught", changes no sound']),
        ("cot caught", {"spelling": "british"}, []),
        ("win wind", {}, []),
        ("kind wind", {}, []),
        ("win wind kind", {}, ["Move "]),
        ("sip ship", {"stage": "letters"}, ['"ship" has sh, not yet taught.']),
        ("sip ship", {"stage": "letters", "focus": "sh"}, []),
        ("tip Tim him", {"stage": "letters"}, []),
        ("flop clop clip", {}, []),
        ("see wee weed", {}, []),
        ("pins chins", {}, []),
        ("zice dice", {}, []),
        ("pal Sal", {}, []),
        ("cup zop", {}, ['Move 1, "cup" to "zop", is not one sound']),
        ("zap shap", {"stage": "letters"}, ['"shap" has sh, not yet taught.']),
        ("mat rabbit hat pin", {}, ['Move 3, "hat" to "pin"']),
        ("wool woof", {}, []),
        ("roof woof", {}, []),
        ("cat car", {}, ["Move 1"]),
        ("bunk bulb", {}, ["Move 1"]),
        ("bat bath", {}, []),
        ("bat bath", {"spelling": "british"}, ['Move 1, "bat" to "bath", is not one sound']),
        ("bath path part", {"spelling": "british"}, []),
        ("ship", {"stage": "letters"}, ['"ship" has sh, not yet taught.']),
        ("pit put", {"taught": "p,i,t,u"}, ['"put" has u:put, not yet taught.']),
    ],
)
def test_a_teachers_own_chain(chain, options, problems):
    found = sound_chains(chain.split(), **options)
    assert found.valid == (not problems)
    for problem, opening in zip(found.problems, problems, strict=True):
        assert problem.startswith(opening)


def test_a_second_change_of_spelling_gets_a_note():
    found = sound_chains(["like", "lick", "lip"])
    (note,) = found.notes
    assert found.valid and note.startswith('From "like" to "lick"')


def test_every_made_chain_passes_the_check_unchanged():
    for spelling in "american", "british":
        for chain in sound_chains(stage="all", number=40, seed=2, spelling=spelling).chains:
            found = sound_chains(chain.words, spelling=spelling)
            assert (found.chains, found.problems, found.notes) == ((chain,), (), ())


@pytest.mark.parametrize(
    ("chain", "options", "note"),
    [
        ("tip Tim", {}, '"tim" is not among our words, so we sounded it out: /t/ /i/ /m/.'),
        ("rat rabbit", {}, 'We cannot sound out "rabbit" as one syllable'),
        ("bunk bulk", {}, "if your scheme counts nk as two sounds"),
        ("deep deer", {}, "if your scheme counts eer as two sounds"),
        ("path part", {"spelling": "british"}, "In the south of England it is /p/ /ar/ /th/."),
        (
            "vase base",
            {"spelling": "british"},
            "depends on the accent, so its moves are not judged",
        ),
    ],
)
def test_what_is_in_doubt_is_named_in_a_note(chain, options, note):
    found = sound_chains(chain.split(), **options)
    assert found.valid and note in found.notes[0]


def test_a_word_that_cannot_be_sounded_out_leaves_only_its_own_moves_unjudged():
    (chain,) = made(chain=["mat", "rat", "rabbit", "hat", "hit"])
    assert [step is not None for step in chain["steps"]] == [True, False, False, True]
    assert chain["spellings"][2] == []


def test_nonsense_words_are_parted_into_the_spellings_that_they_were_made_from():
    onsets = ["z", "v", "th", "qu", "s p l", "sh r"]
    rhymes = ["a b", "e ck", "i nk", "o tch", "u dge", "ai p", "ee b", "oi t", "ar f", "o_e b"]
    for onset, rhyme in product(onsets, rhymes):
        row = f"{onset} {rhyme}".split()
        assert made(chain=[oracle.spelled(row)])[0]["spellings"] == [row]


@pytest.mark.parametrize("between", [" > ", ">", " → ", "->", " - ", "-", "—", ", ", ",", "\n"])
def test_a_chain_may_be_pasted_with_marks_between_its_words(between):
    assert made(chain=[between.join(["Mat", "map", "mop"])])[0]["words"] == ["mat", "map", "mop"]


def known_after(taught):
    """The spellings that a check takes as taught, from among those of the examples."""
    known = set(SPELLED_IN_EXAMPLES)
    for problem in sound_chains(EXAMPLES, taught=taught).problems:
        if untaught := re.fullmatch(r'"\w+" has (.*), not yet taught.', problem):
            known -= set(re.split(", | and ", untaught[1]))
    return known


@pytest.mark.parametrize(
    ("taught", "names"),
    [
        ("s/a/t", "s a t"),
        ("/s/ /a/ /t/", "s a t"),
        ("Phase 2 Set 1: s, a\nSet 2: t; n.", "s a t n"),
        ("Letters: s a Split digraphs: a-e", "s a a_e"),
        ("t, ow (as in town)", "t ow:cow"),
        ("ow (grow), oo as in foot", "ow:snow oo:book"),
        ("ow:yellow ow:flower", "ow:snow ow:cow"),
        ("ow (as in out)", "ow:cow"),
        ("c (as in city), a (as in apple), ew (as in nephew)", "c:ice a ew:few"),
        ("st", "s t"),
    ],
)
def test_what_is_taught_may_be_pasted_as_a_scheme_lists_it(taught, names):
    assert known_after(taught) == set(names.split())


@pytest.mark.parametrize(
    ("asked", "remedies"),
    [
        ({"focus": "ow"}, [{"focus": "ow:snow"}, {"focus": "ow:cow"}]),
        ({"stage": "letters", "taught": "sh,oo"}, [{"taught": ["sh", f"oo:{w}"]} for w in KEYS]),
    ],
)
def test_a_spelling_on_which_schemes_differ_is_refused_with_the_choices(asked, remedies):
    error = ask(served(), "api/v1/phonics", **asked, seed=1)["error"]
    assert (error["code"], error["remedies"]) == ("usage", remedies)
    assert all(made(**asked | remedy) for remedy in remedies)


@pytest.mark.parametrize(
    ("route", "asked"),
    [
        ("api/v1/phonics", {}),
        ("ui/stages", {}),
        ("ui/sound-chains", {}),
        ("ui/sound-layout", {"chains": ["mat map"]}),
    ],
)
def test_every_route_takes_english_and_refuses_another_language(route, asked):
    assert "error" not in ask(served(), route, language="en", **asked)
    refusal = ask(served(), route, language="es", **asked)["error"]
    assert refusal["message"].startswith("Sound chains are in English only")


def test_the_stages_still_have_both_sounds_of_ow_and_oo():
    assert sound_chains(["snow", "slow"], stage="teams").valid
    assert sound_chains(["cow", "coo", "cool", "pool"], stage="teams").valid
    assert not sound_chains(["snow"], stage="split").valid


@pytest.mark.parametrize("focus", ["a_e", "i_e", "o_e", "u_e", None])
def test_a_lesson_on_split_digraphs_has_two_steps_like_cap_to_cape_in_each_chain(focus):
    for chain in made(stage="split", focus=focus, number=6, seed=1):
        pairs = [sorted(pair, key=len) for pair in pairwise(chain["words"])]
        assert sum(short + "e" == long for short, long in pairs) >= 2, chain["words"]


@pytest.mark.parametrize(
    ("focus", "pattern"),
    [("st", "st"), ("bl", "^bl"), ("-ang", "ang$"), ("ink", "ink$"), ("ake", "ake$")],
)
def test_the_focus_may_be_a_blend_or_a_word_family(focus, pattern):
    for chain in made(stage="digraphs", focus=focus, number=3, seed=1):
        words = chain["words"]
        assert sum(bool(re.search(pattern, word)) for word in words) > len(words) / 2 >= 2
        oracle.hold_sounds(chain)


@pytest.mark.parametrize("focus", ["nk", "ar", "or"])
def test_made_moves_are_right_whether_a_spelling_is_one_sound_or_two(focus):
    for chain in made(stage="r-vowels", focus=focus, number=8, seed=1):
        oracle.hold_sounds(chain)


def test_the_first_lesson_gets_the_longest_good_chain():
    for seed in range(3):
        (chain,) = made(taught="s,a,t,p", seed=seed)
        assert sorted(chain["words"]) == ["at", "pat", "sap", "sat", "tap"]


@pytest.mark.parametrize(
    ("options", "met"),
    [
        ({"stage": "first"}, set()),
        ({"stage": "digraphs", "focus": "sh"}, set()),
        ({"focus": "st"}, {"st"}),
        ({"stage": "letters", "taught": "nd"}, {"nd"}),
        ({"sounds": 4}, None),
        ({"stage": "teams", "focus": "l"}, None),
    ],
)
def test_blends_wait_until_they_are_met(options, met):
    chains = made(number=25 if "focus" not in options else 8, seed=1, **options)
    blends = {b for chain in chains for row in chain["spellings"] for b in oracle.blends_in(row)}
    assert len(blends) > 3 if met is None else blends == met


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ("mat map", "Change /t/ to /p/."),
        ("pop pot", "Change the second /p/ to /t/."),
        ("top stop", "Add /s/ at the start."),
        ("ten tent", "Add /t/ at the end."),
        ("fog frog", "Add /r/ after /f/."),
        ("tent ten", "Take away the second /t/."),
        ("deep deer", "Change /p/ to /r/."),
        ("bunk bulk", "Change /n/ to /l/."),
        ("rabbit rat", "Say the sounds: /r/ /a/ /t/."),
        ("rat rabbit", "Sound this one out."),
        ("cap cape", "Change /a/ to /ai/."),
    ],
)
def test_the_teachers_script(pair, said):
    (chain,) = sound_chains(pair.split()).chains
    assert script(chain, "american")[1] == f"{said} What is the word?"


def test_the_guide_lists_each_stages_spellings():
    guide = (ROOT / "docs/phonics.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| `([\w-]+)` \| [^|]+ \| (.*) \|$", guide)
    listed = {stage: re.findall("`(.*?)`", names) for stage, names in rows if stage in STAGES}
    assert listed == {s: [name for name in TABLE if TABLE[name]["stage"] == s] for s in STAGES}
