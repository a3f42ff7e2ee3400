import datetime
import json
from dataclasses import replace

import pytest

from tests.support import FIXTURES
from wordchains import BadPack, Chain, Pack, Puzzle

PLAIN = Puzzle(Chain(["cat", "cot", "dot"]), 1, "easy", ("a bed",))


def stored(version):
    return json.loads((FIXTURES / f"pack-{version}.json").read_text("utf-8"))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_format_opens_whole(version):
    assert Pack.from_dict(stored(version)).to_dict() == stored(version)


@pytest.mark.parametrize(
    ("change", "letters", "version"),
    [
        ({}, (), 1),
        ({"theme": "Pets", "date": datetime.date(2027, 1, 1)}, (), 1),
        ({"fewest": 1}, (), 2),
        ({"own_chain": True}, (), 2),
        ({}, ("ij",), 2),
    ],
)
def test_format_2_only_where_format_1_would_mislead(change, letters, version):
    pack = Pack((PLAIN, replace(PLAIN, **change)), letters=letters)
    data = json.loads(json.dumps(pack.to_dict()))
    assert data["format"] == version and Pack.from_dict(data) == pack
    assert ["fewest" in puzzle for puzzle in data["puzzles"]] == [version == 2] * 2
    assert PLAIN.fewest == 2


@pytest.mark.parametrize(
    ("version", "change", "fault"),
    [
        (1, {"par": 4}, "par is 4"),
        (1, {"goal": "bold"}, "from its start to its goal"),
        (1, {"chain": ["lead", "load", "good", "gold"]}, "changes two letters"),
        (
            1,
            {"chain": ["lead", "load", "lead", "load", "goad", "gold"], "par": 5},
            "repeats a word",
        ),
        (1, {"clues": ["one"]}, "a clue for each"),
        (1, {"clues": [1, 2]}, "only text"),
        (1, {"count": True}, "whole number"),
        (1, {"date": "2027-02-30"}, 'needs "date", as a day'),
        (1, {"theme": "two\nlines"}, "one line"),
        (2, {"fewest": None}, 'needs "fewest"'),
        (2, {"fewest": 6}, "fewest is 6"),
        (2, {"fewest": 0}, "fewest is 0"),
    ],
)
def test_a_pack_is_checked(version, change, fault):
    data = stored(version)
    data["puzzles"][0] |= change
    with pytest.raises(BadPack, match=f"Puzzle 1.*{fault}"):
        Pack.from_dict(data)


def test_a_later_format_is_named():
    with pytest.raises(BadPack, match="format 5"):
        Pack.from_dict({"format": 5})


@pytest.mark.parametrize("version", [1, 2])
def test_spellings_and_a_sheet_beside_puzzles_need_no_new_format(version):
    data = stored(version) | {key: stored(3)[key] for key in ("spellings", "sheet")}
    pack = Pack.from_dict(data)
    assert pack.to_dict() == data and {pack} == {Pack.from_dict(data)}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"spellings": []}, "has no puzzles"),
        ({"spellings": ["because"]}, 'Spelling 1 needs "word"'),
        ({"spellings": [{"word": " ", "clue": ""}]}, "Spelling 1 needs a word"),
        ({"spellings": [{"word": "a", "clue": "x" * 301}]}, "over 300"),
        ({"sheet": "large"}, 'needs "sheet"'),
    ],
)
def test_spellings_and_the_sheet_are_checked(change, fault):
    with pytest.raises(BadPack, match=fault):
        Pack.from_dict(stored(3) | change)
