"""The routes that the page calls, without a browser."""

import io
import json

import httpx
import pytest
from pypdf import PdfReader

from tests.support import FIXTURES
from tests.web.conftest import serving

DEFINITIONS = {
    "cab": "a taxi",
    "cat": "a pet that purrs",
    "cog": "a tooth on a wheel",
    "cot": "a small bed",
    "dog": "a pet that barks",
    "dot": "a small spot",
    "emu": "a tall bird",
    "act": "a part of a play",
    "coat": "a warm layer",
    "bär": "ein Tier",
}
RUSSIAN = ["река", "рука", "мука"]


def client_of(address):
    return httpx.Client(base_url=f"{address}ui/", trust_env=False, timeout=60)


@pytest.fixture(scope="module")
def ui(tmp_path_factory):
    path = tmp_path_factory.mktemp("ui") / "list.tsv"
    rows = DEFINITIONS | dict.fromkeys(RUSSIAN, "just a word")
    path.write_text("".join(f"{w}\t{d}\n" for w, d in rows.items()), "utf-8")
    with serving("--words", path) as address, client_of(address) as client:
        yield client


def answer(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    assert response.status_code == 422, response.text
    return response.json()["error"]


def words_of(rungs):
    return " ".join(rung["word"] for rung in rungs)


def part(view, names):
    return {name: view[name] for name in names}


def test_settings_offer_the_served_list_first(ui):
    settings = answer(ui.post("settings", json={}))
    assert settings["lists"] == ["served", "age7", "age10", "common", "standard", "large", "full"]
    assert part(settings["rules"], ["add_drop", "anagram"]) == {"add_drop": False, "anagram": False}


def test_settings_give_the_rules_that_the_server_began_with():
    with serving("--anagram") as address, client_of(address) as ui:
        settings = answer(ui.post("settings", json={}))
    assert settings["lists"] == ["age7", "age10", "common", "standard", "large", "full"]
    assert part(settings["rules"], ["add_drop", "anagram"]) == {"add_drop": False, "anagram": True}


def turn(ui, chain, action="look", goal="dog", **more):
    return ui.post("game", json={"chain": chain.split(), "goal": goal, "action": action, **more})


def go_on(ui, view, action, **more):
    """The next turn, sent as the page sends it: with what the last one told it to save."""
    return answer(ui.post("game", json={**view["saved"], "goal": "dog", "action": action, **more}))


def test_a_new_game(ui):
    view = answer(turn(ui, "CAT"))
    assert view["saved"] == {"chain": ["cat"], "hints": 0, "hint_level": 0, "gave_up": False}
    assert (view["par"], view["hint"], view["won"]) == (3, None, False)
    assert view["goal"]["letters"] == ["D", "O", "G"]
    assert "review" not in view and "cot" not in json.dumps(view)  # No spoilers.


def test_a_move(ui):
    view = answer(turn(ui, "cat cot", "play", word="DOT"))
    assert words_of(view["rungs"]) == "cat cot dot"
    assert [rung["changed"] for rung in view["rungs"]] == [[], [1], [0]]
    assert [rung["matching"] for rung in view["rungs"]] == [[], [1], [0, 1]]


def test_hints_grow_and_outlast_a_reload(ui):
    view, texts = answer(turn(ui, "cat")), []
    for _ in range(4):
        view = go_on(ui, view, "hint")
        texts.append(view["hint"]["advice"])
    assert texts == [
        "Change letter 2.",
        'Change letter 2 to "o".',
        'Change letter 2 to "o": cot.',
        'Change letter 2 to "o": cot.',
    ]
    assert [view["hint"][key] for key in ("position", "kind", "remaining")] == [2, "change", 3]
    assert (view["saved"]["hints"], view["saved"]["hint_level"]) == (3, 3)
    assert go_on(ui, view, "look") == view


def test_a_hint_does_not_outlast_its_move(ui):
    view = answer(turn(ui, "cat cot", "play", hints=5, hint_level=2, word="dot"))
    assert (view["hint"], view["saved"]["hint_level"], view["saved"]["hints"]) == (None, 0, 5)


def test_a_stored_hint_that_now_leads_nowhere_does_not_shut_the_game(ui):
    view = answer(turn(ui, "cat cab", hints=1, hint_level=1))
    assert (words_of(view["rungs"]), view["hint"]) == ("cat cab", None)


def test_a_won_game_has_its_review(ui):
    view = answer(turn(ui, "cat cot dot", "play", word="dog", hints=1))
    review = view["review"]
    assert view["won"]
    assert review["result"] == "3 moves, par 3, 1 hint"
    assert review["share"] == "wordchains cat → dog: 3 moves, par 3, 1 hint ■■■"
    assert (review["wasted"], words_of(review["best"])) == ([], "cat cot cog dog")
    layers = [[node["word"] for node in layer] for layer in review["picture"]["layers"]]
    assert layers == [["cat"], ["cot"], ["cog", "dot"], ["dog"]]
    assert review["picture"]["count"] == review["accepted_count"] == "2"


def test_giving_up_shows_the_way_and_outlasts_a_reload(ui):
    view = answer(turn(ui, "cat cab", gave_up=True, hints=1, hint_level=1))
    review = view["review"]
    assert view["saved"]["gave_up"] and not view["won"] and not view["hint"]
    assert review["result"] == "gave up after 1 move, par 3, 1 hint"
    assert (review["wasted"], words_of(review["best"])) == ([1], "cat cot cog dog")
    assert go_on(ui, view, "look") == view


@pytest.mark.parametrize(
    ("chain", "action", "more", "code"),
    [
        ("cat", "play", {"word": "dog"}, "illegal_move"),
        ("cat", "play", {"word": "cax"}, "unknown_word"),
        ("cat cot", "play", {"word": "cat"}, "repeated_word"),
        ("cat", "play", {"word": "cot", "gave_up": True}, "illegal_move"),
        ("cat cab", "hint", {}, "no_chain"),
        ("cat", "look", {"goal": "emu"}, "no_chain"),
        ("cat dog", "look", {}, "illegal_move"),  # A saved chain is judged, not believed.
        ("cat", "look", {"hint_level": 4}, "usage"),
        ("cat", "cheat", {}, "usage"),
        ("", "look", {}, "usage"),
    ],
)
def test_a_turn_is_refused_with_the_reason(ui, chain, action, more, code):
    assert refusal(turn(ui, chain, action, **more))["code"] == code


@pytest.mark.parametrize(("rule", "goal"), [("anagram", "act"), ("add_drop", "coat")])
def test_a_game_under_other_rules(ui, rule, goal):
    view = answer(turn(ui, "cat", "play", goal, word=goal, **{rule: True}))
    assert view["won"] and view["par"] == 1


def test_the_keyboard_has_the_lists_letters(ui):
    def rows(start, goal):
        keys = answer(turn(ui, start, goal=goal))["keys"]
        return ["".join(key["letter"] for key in row) for row in keys]

    assert rows("cat", "dog") == ["ä", "qwertyuiop", "asdfghjkl", "zxcvbnm"]
    assert rows("река", "мука") == ["аекмру", "qwertyuiop", "asdfghjkl", "zxcvbnm"]


@pytest.fixture
def pack():
    return json.loads((FIXTURES / "pack-1.json").read_text("utf-8"))


def first_page(response):
    assert (response.status_code, response.headers["content-type"]) == (200, "application/pdf")
    page = PdfReader(io.BytesIO(response.content)).pages[0]
    return page.extract_text(), [round(side) for side in page.mediabox[2:]]


def test_a_sheet_is_a4_with_clues(ui, pack):
    text, size = first_page(ui.post("sheet", json={"pack": pack}))
    assert "lorry" in text and size == [595, 842]


def test_a_sheet_takes_a_title_and_paper_and_can_lose_its_clues(ui, pack):
    asked = {"pack": pack, "title": "Hedgehogs", "paper": "letter", "clues": False}
    text, size = first_page(ui.post("sheet", json=asked))
    assert "Hedgehogs" in text and "lorry" not in text and size == [612, 792]


def test_a_sheet_is_refused_with_the_reason(ui, pack):
    assert refusal(ui.post("sheet", json={"pack": pack, "paper": "a0"}))["code"] == "usage"
    pack["puzzles"][0]["chain"][1] = "gulp"
    assert refusal(ui.post("sheet", json={"pack": pack}))["code"] == "bad_pack"
