"""A week's words: the pupil spells each of them, on a ladder if it can be, and can copy none."""

import random
import re
from functools import cache
from itertools import combinations, pairwise
from string import ascii_lowercase

import networkx as nx
import pytest

from tests import oracle, support
from tests.curation import CLUES, FLAGGED, rows
from tests.sheets import printed
from tests.support import FIXTURES
from wordchains import BadOption, Lexicon, LimitExceeded, Pack, make
from wordchains.sheet.of_pack import content_of, style_of

UNLISTED = {word.lower(): clue for word, clue, *_ in rows("clues-unlisted.tsv")}
WEEKS = [
    (int(age), size, tuple(words.split()))
    for line in (FIXTURES / "weeks.tsv").read_text("utf-8").splitlines()[1:]
    for age, size, words in [line.split("\t")]
]


@cache
def listed(size):
    return Lexicon.builtin(size, spelling="british")


@cache
def words_of(size):
    return frozenset(listed(size))


def week_pack(words, size="age10", **choices):
    words = words.split() if isinstance(words, str) else words
    return make(week=words, words=listed(size), **{"seed": 1} | choices)


def on_ladders(pack):
    return {word for puzzle in pack.puzzles for word in puzzle.chain}


def spelled(pack):
    return dict(pack.spellings)


def is_plural(word, known):
    stems = word[:-1], word[:-2] if word.endswith("es") else "", word[:-3] + "y"
    return len(word) > 3 and word[-1] == "s" != word[-2] and any(stem in known for stem in stems)


def blanks_of(pack):
    """Each word that the pupil writes, with its clue."""
    rungs = (zip(puzzle.chain[1:-1], puzzle.clues, strict=True) for puzzle in pack.puzzles)
    return [*(rung for ladder in rungs for rung in ladder), *pack.spellings]


def can_be_blanks(words, size):
    """Those with a way up and a way down, of up to three moves, to ends that may be printed."""
    week = {word.lower() for word in words}
    known = words_of(size) | set(filter(str.isalpha, week))

    @cache
    def neighbours(word):
        places = [(word[:at], word[at + cut :]) for at in range(len(word) + 1) for cut in (0, 1)]
        guesses = {head + new + tail for head, tail in places for new in ["", *ascii_lowercase]}
        return guesses & known - {word}

    def ways_from(path, most):
        for near in neighbours(path[-1]).difference(path):
            if near in week or is_plural(path[0], known) or not is_plural(near, known):
                if not any(blank in near for blank in [*week, *path]):
                    yield (*path[1:], near)
                if len(path) < most:
                    yield from ways_from((*path, near), most)

    def has_both_ways(word, most):
        pairs = combinations(ways_from((word,), most), 2)
        return any(set(a).isdisjoint(b) and a[-1] not in neighbours(b[-1]) for a, b in pairs)

    return {word for word in week & known if any(has_both_ways(word, most) for most in (1, 2, 3))}


made_once = cache(week_pack)


def seeds(quick, in_all):
    """The first few are in the quick tier."""
    return [pytest.param(n, marks=[] if n < quick else pytest.mark.slow) for n in range(in_all)]


@pytest.mark.parametrize("seed", seeds(quick=1, in_all=4))
def test_nine_in_ten_of_the_words_that_can_be_a_blank_on_a_ladder_are(seed):
    can = are = 0
    for _, size, words in WEEKS:
        able = can_be_blanks(words, size)
        can += len(able)
        are += len(able & on_ladders(made_once(words, size, seed=seed)))
    assert can > 80 and are >= 0.9 * can


@pytest.fixture(scope="module")
def page():
    return support.served()


def after_the_page(page, pack, size, remove):
    """The sheet, once the page has replaced or removed its last ladder."""
    sheet = pack.to_dict()
    form = {"words": size, "spelling": "british", "seed": 1, "remove": remove}
    answer = support.ask(page, "ui/replace", pack=sheet, at=len(pack.puzzles) - 1, **form)
    if "error" in answer:
        assert not remove and answer["error"]["message"] == "These choices give no other puzzle."
        return pack
    fresh = answer["pack"]
    puzzles = [{"fewest": each["par"]} | each for each in sheet["puzzles"][:-1] + fresh["puzzles"]]
    spellings = sheet.get("spellings", []) + fresh.get("spellings", [])
    return Pack.from_dict(sheet | {"format": 3, "puzzles": puzzles, "spellings": spellings})


@pytest.fixture(scope="module", params=WEEKS, ids=lambda week: week[2][0])
def week(request):
    return request.param


@pytest.fixture(scope="module")
def sheets(week, page):
    """A week's sheet as it was made, with a ladder replaced, and with one removed."""
    _, size, words = week
    pack = made_once(words, size, seed=0)
    return [pack, *(after_the_page(page, pack, size, r) for r in (False, True) if pack.puzzles)]


def test_the_pupil_spells_each_word_once(week, sheets):
    for pack in sheets:
        blanks = [word for word, _ in blanks_of(pack)]
        assert [blanks.count(word.lower()) for word in week[2]] == [1] * len(week[2])


def test_no_blank_can_be_read_off_the_end_of_a_ladder(sheets):
    for pack in sheets:
        ends = " ".join(f"{puzzle.start} {puzzle.goal}" for puzzle in pack.puzzles)
        assert not [word for word, _ in blanks_of(pack) if word in ends]


def test_no_rung_that_we_chose_has_a_word_of_the_week_in_its_clue(sheets):
    for pack in sheets:
        week = {word.lower() for word in pack.sheet["week"]}
        clues = " ".join(clue for word, clue in blanks_of(pack) if word not in week)
        assert week.isdisjoint(re.findall("[a-z]+", clues.lower()))


def test_no_two_ladders_share_a_word(sheets):
    for pack in sheets:
        assert len(on_ladders(pack)) == sum(len(puzzle.chain) for puzzle in pack.puzzles)


def test_no_ladder_has_ends_one_move_apart(sheets):
    for pack in sheets:
        assert not [p for p in pack.puzzles if oracle.is_move(p.start, p.goal, add_drop=True)]


def test_each_blank_has_a_written_clue_of_its_own(sheets):
    for pack in sheets:
        clues = [clue for _, clue in blanks_of(pack)]
        assert len(set(clues)) == len(clues)
        assert all(clue in (CLUES.get(word), UNLISTED.get(word)) for word, clue in blanks_of(pack))


def test_the_ladders_are_sound_and_in_the_chosen_words(week, sheets):
    known, words = words_of(week[1]), {word.lower() for word in week[2]}
    assert Pack.from_dict(sheets[0].to_dict()) == sheets[0]
    for pack in sheets:
        for puzzle in pack.puzzles:
            assert 2 <= puzzle.par <= 8 and set(puzzle.chain) - words <= known
            assert all(oracle.is_move(*move, pack.add_drop) for move in pairwise(puzzle.chain))
            plurals = {word for word in puzzle.chain if is_plural(word, known)}
            assert plurals & words or not plurals


def test_the_word_bank_is_not_the_answers_moved_along_and_the_steps_are_on(sheets):
    pack = sheets[0]
    content = content_of(pack, style_of(pack, {"word_bank": True}))
    ladders = content.sections[0].blocks[: len(pack.puzzles)]
    answers, bank = [word.upper() for word, _ in blanks_of(pack)], list(content.sections[0].bank)
    assert sorted(bank) == sorted(answers) and not any(ladder.bank for ladder in ladders)
    assert 2 * len(set(pairwise(bank)) & set(pairwise(answers))) < len(answers) - 1
    assert all(row.step for ladder in ladders for row in ladder.rows[1:-1])


def test_a_weeks_steps_can_be_turned_off():
    pack = week_pack("cat", "age7").to_dict()
    assert "Changethe" in printed(pack)[0].text
    assert "Changethe" not in printed(pack, steps=False)[0].text


@pytest.mark.parametrize("words", ["licence license", "metre meter", "tyre tire", "cheque check"])
def test_british_words_that_america_spells_alike_have_their_own_clues(words):
    clues = spelled(week_pack(words, length=20))
    assert clues == {word: CLUES[word] for word in words.split()} and len(set(clues.values())) == 2


def test_a_clue_that_would_fit_two_of_the_words_is_given_to_neither():
    for word, clue in week_pack("colour color", length=20).spellings:
        assert sorted(clue.split()) == sorted(word)


def test_a_teachers_definition_is_printed_even_with_a_flagged_word(tmp_path):
    (path := tmp_path / "week.csv").write_text(
        "word,definition\nrobot,a machine that works like a slave\ncat,no slave to anyone\n"
    )
    clues = dict(blanks_of(week_pack(Lexicon.read(path), "age7")))
    assert "slave" in FLAGGED and clues["robot"] == "a machine that works like a slave"
    assert clues["cat"] == "no slave to anyone"


@pytest.mark.parametrize("seed", seeds(quick=6, in_all=25))
def test_par_fewest_and_count_are_true_under_the_packs_rules(seed):
    luck = random.Random(seed)
    every = sorted({"".join(luck.choices("abcd", k=luck.randint(2, 5))) for _ in range(150)})
    shown, week = luck.sample(every, 60), luck.sample(every, 8)
    pack = make(week=week, words=shown, accept=every, anagram=seed % 3 == 0, seed=seed)
    rules = {"add_drop": pack.add_drop, "anagram": pack.anagram}
    accepted = oracle.graph(every, **rules)
    assert pack.puzzles and set(week) <= on_ladders(pack) | set(spelled(pack))
    for puzzle in pack.puzzles:
        ends = puzzle.start, puzzle.goal
        shortest = oracle.shortest_chains(accepted, *ends)
        assert (puzzle.fewest, puzzle.count) == (len(shortest[0]) - 1, len(shortest))
        in_shown = nx.shortest_path_length(accepted.subgraph({*shown, *week}), *ends)
        assert puzzle.own_chain == (in_shown < puzzle.par)


def test_one_ladder_passes_through_several_words_as_blanks():
    (puzzle,) = week_pack("bank back sunk", "age7").puzzles
    assert {"bank", "back", "sunk"} <= set(puzzle.chain[1:-1])


@pytest.mark.parametrize(
    ("others", "chain"),
    [
        ("bat cot dot cart card", "bat cat cot dot"),
        ("bat cot cart card", "bat cat cot"),
        ("bat cart card", "bat cat cart card"),
    ],
)
def test_the_plainest_ladder_that_works_is_taken(others, chain):
    pack = make(week=["cat"], words=others.split())
    assert [min(p.chain[:], p.chain[::-1]) for p in pack.puzzles] == [tuple(chain.split())]
    assert pack.add_drop == ("cart" in chain)


def test_no_ladder_is_padded_with_plurals():
    assert not make(week=["cart"], words=["care", "carts", "parts"]).puzzles
    assert make(week=["cart"], words=["care", "carte", "parte"]).puzzles


@pytest.mark.parametrize(
    ("choice", "holds"),
    [
        ({"moves": (4, 6)}, lambda puzzle: 4 <= puzzle.par <= 6),
        ({"moves": 8}, lambda puzzle: puzzle.par == 8),
        ({"difficulty": "easy"}, lambda puzzle: puzzle.difficulty == "easy"),
        ({"difficulty": "hard"}, lambda puzzle: puzzle.difficulty == "hard"),
        ({"unique": True}, lambda puzzle: (puzzle.count, puzzle.fewest) == (1, puzzle.par)),
        ({"length": 4}, lambda puzzle: set(map(len, puzzle.chain)) == {4}),
        ({"avoid": ["make", "rain"]}, lambda puzzle: not {"make", "rain"} & set(puzzle.chain)),
    ],
)
def test_the_teachers_choices_hold_and_lose_no_word(choice, holds):
    words = {"cake", "made", "safe", "rain", "train", "day"}
    pack = week_pack(sorted(words), "age7", **choice)
    assert all(map(holds, pack.puzzles))
    # Any two words on either side of `made` or `safe` have a second way between them.
    assert ({"cake", "day"} if "unique" in choice else {"cake", "made", "safe"}) <= on_ladders(pack)
    assert set(spelled(pack)) == words - on_ladders(pack)


def test_number_and_exclude_hold_too():
    assert len(week_pack("cat rain house", number=2).puzzles) == 2
    first = week_pack("rain")
    assert week_pack("rain") == first != week_pack("rain", exclude=[first])


def test_words_with_no_ladder_or_no_meaning_still_make_a_sheet():
    pack = week_pack("because rhyme zzyzq")
    clues = spelled(pack)
    assert pack.to_dict()["format"] == 3 and clues["because"] == CLUES["because"]
    assert sorted(clues["zzyzq"].split()) == sorted("zzyzq") and clues["zzyzq"] != "z z y z q"
    assert "BECAUSE2.RHYME3.ZZYZQ" in printed(pack.to_dict())[1].text


def test_names_and_contractions_have_clues_and_keep_their_capitals():
    pack = week_pack(["MONDAY", "i’ll", "Christmas", "o'clock", "because"])
    assert spelled(pack)["i’ll"] == "short for “I will”"
    key = printed(pack.to_dict(), lower_case=True)[1].text
    assert key.endswith("1.because2.Christmas3.I’ll4.Monday5.o'clock")


@pytest.mark.parametrize(("words", "is_month"), [("April March", True), ("arch march", False)])
def test_march_is_a_month_only_among_names(words, is_month):
    assert ("month" in spelled(week_pack(words, avoid=["march"]))["march"]) == is_month


def test_no_clue_to_a_name_holds_its_answer_or_a_flagged_word():
    for word, clue in UNLISTED.items():
        parts = clue.lower().replace("“", "").replace("”", "").split()
        assert word not in parts and FLAGGED.isdisjoint(parts), word


def test_a_flagged_word_is_on_the_sheet_only_if_the_teacher_set_it():
    assert not make(week=["darn"], words=["damn", "dame", "barn"]).puzzles
    assert "damn" in on_ladders(make(week=["damn"], words=["darn", "dame"]))


@pytest.mark.parametrize(
    "clash", [{"chain": ["cat", "dog"]}, {"ends": ["cat"]}, {"theme": "pets"}, {"days": 3}]
)
def test_what_would_settle_the_puzzles_is_refused(clash):
    with pytest.raises(BadOption, match="week cannot be combined"):
        make(week=["cat"], **clash)


def test_a_week_is_neither_empty_nor_a_dictionary():
    with pytest.raises(BadOption, match="no words"):
        make(week=[" "])
    with pytest.raises(LimitExceeded, match="200 words"):
        make(week=listed("age7"))


def test_a_word_that_could_only_end_a_ladder_is_spelled_from_its_clue():
    assert "mourning" in spelled(week_pack("morning mourning"))


def test_no_other_spelling_of_a_weeks_word_is_on_its_sheet():
    for near, has_ladder in ("gray", False), ("grew", True):
        others = ["prey", near, near.replace("g", "c")]
        assert bool(make(week=["grey"], words=others).puzzles) == has_ladder


def test_shuffled_letters_spell_neither_the_word_nor_a_rude_one():
    packs = (week_pack("hsit", length=9, seed=seed) for seed in range(100))
    seen = {pack.spellings[0].clue.replace(" ", "") for pack in packs}
    assert len(seen) > 15 and seen.isdisjoint({"hsit", *FLAGGED})
