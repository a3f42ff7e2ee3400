"""Made sound chains, and the checking of a teacher's own, held to the oracle."""

import re
from collections import Counter

import pytest

from tests.phonics import oracle
from tests.phonics.oracle import MARKS, STAGES, TABLE, taught_by
from tests.support import ROOT, ask, served
from wordchains import BadOption, Lexicon, NoPuzzle, UnknownWord, sound_chains
from wordchains.sheet.of_sounds import script


def made(**options):
    return sound_chains(**options).to_dict()["chains"]


@pytest.mark.parametrize("stage", STAGES)
def test_125_chains_of_each_stage_are_one_taught_sound_at_a_time(stage):
    requests = [("american", 65), ("british", 60)]
    for seed, (spelling, number) in enumerate(requests):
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
    try:
        (chain,) = made(stage=stage, focus=name, seed=1)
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
        remedies = ask(served(), "api/v1/phonics", stage=stage, focus=name)["error"]["remedies"]
        assert remedies
        for remedy in remedies:
            assert made(**{"stage": stage, "focus": name, "seed": 7} | remedy)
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
    chains = made(taught="m,u,o,g,h,p,f,a,s,t,l", number=100, seed=1, spelling=spelling)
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
        ({"focus": "oo:look"}, "Did you mean oo, oo:book or oo:blood?"),
        ({"focus": "sh,ch"}, "focus must be one spelling"),
        ({"taught": "/s/,/a/,st"}, "A blend, such as st, is two spellings"),
        ({"taught": "satpin"}, "Put commas between spellings"),
        ({"stage": "phase 2"}, "stage must be first, letters"),
        ({"moves": 21}, "moves must be a whole number, from 1 to 20"),
        ({"number": 0}, "number must be a whole number, from 1 to 100"),
        ({"chain": ["mat"]}, "from 2 to 100 words"),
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


def test_a_word_whose_sounds_are_unknown():
    with pytest.raises(UnknownWord, match=r'"rabbit" is not in the .* words of one syllable'):
        sound_chains(["rabbit", "habit"])


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ("mat map", "Change /t/ to /p/."),
        ("pop pot", "Change the second /p/ to /t/."),
        ("top stop", "Add /s/ at the start."),
        ("ten tent", "Add /t/ at the end."),
        ("fog frog", "Add /r/ after /f/."),
        ("tent ten", "Take away the second /t/."),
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
