"""The Print view's routes, asked as any transport would."""

import re

import pytest

from tests import support
from tests.sheets import pack_of, puzzle
from tests.support import served
from wordchains import Lexicon, Pack


@pytest.fixture(scope="module")
def ask():
    lists = served()

    def answer(name, **form):
        if "pairs" not in form and name != "list":
            form = {"difficulty": "easy"} | ({} if "week" in form else {"number": 6}) | form
        return support.ask(lists, f"ui/{name}", **{"words": "common"} | form)

    return answer


def chains(answer):
    return [made["chain"] for made in answer.get("pack", {}).get("puzzles", [])]


@pytest.mark.parametrize(
    "form",
    [
        {"difficulty": "hard", "moves": "2", "length": "3"},
        {"theme": "colours", "length": "6"},
        {"goal": "because"},
        {"pairs": ["happy angry", "cat zat"]},
    ],
)
def test_every_offer_gives_more_puzzles_and_no_text_names_a_flag(ask, form):
    answer = ask("puzzles", **form)
    told = answer.get("error", answer) | ask("puzzle-offers", **form)
    assert told["offers"]
    for offer in told["offers"]:
        assert len(chains(ask("puzzles", **form | offer["changes"]))) > len(chains(answer))
    texts = [
        told.get("message", ""),
        *told.get("notes", []),
        *(offer["label"] for offer in told["offers"]),
    ]
    assert not re.search(r"--|_|\b(par|fair|common|full)\b", " ".join(texts))


def placed(pack):
    spellings = [entry["word"] for entry in pack.get("spellings", [])]
    return {*spellings, *(word for made in pack["puzzles"] for word in made["chain"])}


def test_every_word_of_the_longest_week_is_on_a_sheet_of_24_puzzles(ask):
    words = [first + rest for first in "bcdfhlmprstw" for rest in ("at", "ill", "are", "xq", "ond")]
    words += Lexicon.builtin("age10").words(5)[::20][:40]
    pack = ask("puzzles", week=", ".join(words), difficulty=None)["pack"]
    assert len(pack["puzzles"]) == 24 and set(words) <= placed(pack)


def test_a_weeks_words_are_taken_as_given(ask):
    week = "Monday, Friday, June, can't, rain"
    edits = {"removed": ["rain"], "punctuated": True}
    answer = ask("puzzles", week=ask("list", text=week, edits=edits)["name"])
    assert answer["pack"]["sheet"]["week"] == ["can't", "Friday", "June", "Monday"]
    assert (
        answer["news"] == "Every word is on the sheet: 1 on 1 ladder, and 3 to spell from a clue."
    )
    assert answer["notes"] == [] and "june" in chains(answer)[0]


def test_own_puzzles_are_read_as_people_type_them(ask):
    answer = ask("puzzles", pairs=["head-tail", "cat into dog", "Ape to Man."])
    assert [f"{c[0]} {c[-1]}" for c in chains(answer)] == ["head tail", "cat dog", "ape man"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("head tial", '"tial" is not in the dictionary. Did you mean'),
        ("cat dog cog", "changes three letters"),
        ("cat", "needs a start and a goal"),
        ("cat cart", "same number of letters"),
    ],
)
def test_a_line_that_cannot_be_used_is_named_and_the_others_are_made(ask, line, reason):
    answer = ask("puzzles", pairs=["cat cot", "", line])
    (note,) = answer["notes"]
    assert chains(answer) == [["cat", "cot"]]
    assert note.startswith(f'Not used: "{line}".') and reason in note


def test_a_replacement_keeps_the_packs_rules_and_gives_nothing_away(ask):
    pack = ask("puzzles", length="3")["pack"]
    in_use = {word for made in pack["puzzles"] for word in made["chain"]}
    for _ in range(5):
        (fresh,) = ask("replace", pack=pack, at=0, length="3", add_drop=True)["pack"]["puzzles"]
        assert in_use.isdisjoint(fresh["chain"])
        Pack.from_dict({"format": 1, "puzzles": [fresh]})


def test_the_replacement_of_a_weeks_ladder_keeps_its_words(ask):
    form = {"week": "wish with chin this because", "difficulty": None, "words": "age7"}
    week = set(form["week"].split())
    pack = ask("puzzles", **form)["pack"]
    for at, old in enumerate(pack["puzzles"]):
        others = [made["chain"] for made in pack["puzzles"] if made is not old]
        own = week.intersection(old["chain"]).difference(*others)
        fresh = ask("replace", pack=pack, at=at, **form)
        assert old["chain"] not in chains(fresh) and own <= placed(fresh["pack"])
        assert "spellings" not in fresh["pack"]
        removed = ask("replace", pack=pack, at=at, remove=True, **form)
        assert not chains(removed) and placed(removed["pack"]) == own


def test_the_start_stays_on_a_weeks_sheet_from_an_earlier_release(ask):
    pack = pack_of(puzzle("cat cot"), puzzle("boat coat cost cast"))
    (fresh,) = chains(ask("replace", pack=pack, at=1, week="cat boat"))
    assert "boat" in fresh and fresh != ["boat", "coat", "cost", "cast"]


def test_ones_own_puzzle_is_replaced_by_other_ways_between_its_ends(ask):
    seen, pack = [], pack_of(puzzle("cat cot cog dog"))
    for _ in range(4):
        pack = ask("replace", pack=pack, at=0, pairs="cat dog")["pack"]
        seen.append(tuple(pack["puzzles"][0]["chain"]))
    assert len({*seen, ("cat", "cot", "cog", "dog")}) == 5
    assert {(chain[0], chain[-1]) for chain in seen} == {("cat", "dog")}


def test_a_week_for_age_seven_is_offered_the_next_age_and_no_more(ask):
    form = {"week": "rain green because", "words": "age7", "difficulty": None}
    pack = ask("puzzles", **form)["pack"]
    (offer,) = ask("puzzle-offers", pack=pack, **form)["offers"]
    assert offer["label"] == "Allow words for age 10 (1\xa0more on ladders)"
    after = ask("puzzles", pack=pack, **form | offer["changes"])
    assert chains(after)[0] == pack["puzzles"][0]["chain"] and "green" in chains(after)[1]
    assert after["offers_at"] is None


@pytest.mark.parametrize(
    ("own", "words", "label"),
    [
        ("high sign", "age10", "Allow words for age 10"),
        ("beach fetch", "common", "Allow all everyday words: some words are for adults"),
    ],
)
def test_an_offer_that_leaves_childrens_words_says_so(ask, own, words, label):
    offered = ask("puzzle-offers", pairs=own, words="age7")["offers"]
    assert [o["label"] for o in offered if o["changes"] == {"words": [words]}] == [label]


def test_a_pack_that_does_not_say_how_it_was_made_gets_an_order_like_it(ask):
    pack = ask("puzzles", words="age7", theme="animals", number="2", difficulty=None)["pack"]
    order = support.ask(served(), "ui/open", pack=pack)["sheet"]["order"]
    assert (order["source"], order["words"], order["theme"]) == ("any", "age7", "animals")
