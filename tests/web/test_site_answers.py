"""A published site answers in the browser as the server does."""

import base64
import io
import random

import httpx
import openpyxl
import pytest

from tests.web.conftest import visiting
from tests.web.hosting import ask
from wordchains import Lexicon, make
from wordchains.web.routes import ROUTES

pytestmark = pytest.mark.slow

# Whatever module a question had to fetch is kept, and would be missing offline.
KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map((request) => request.url);
}"""
LISTS = [
    b"cat\ncot\ncog\ndog\nice cream\n",
    "word;count\nbär;5\nbar;90\nbor;1\n".encode("cp1252"),
    "кот кит бит быт".encode("utf-16"),
    '["かき", "かさ", "あさ", "don’t"]'.encode(),
    b"",
]


@pytest.fixture(scope="module")
def tab(browser, static_site):
    with visiting(browser) as page:
        page.goto(static_site)
        yield page


def as_file(content):
    return {"file": base64.b64encode(content).decode()}


def questions(draw):
    """One or more for each route, about a pair that is drawn at random."""
    length = draw.choice([3, 4, 4, 5])
    start, goal, other = draw.sample(Lexicon.builtin("common").words(length), 3)
    pair, seed = {"start": start, "goal": goal}, draw.randrange(2**53)
    pack = make(length=length, seed=seed).to_dict()
    chain = pack["puzzles"][0]["chain"]
    game = {"chain": chain[:2], "goal": chain[-1]}
    date = f"2027-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}"
    yield "api/v1/solve", pair | {"words": draw.choice(["common", "large"]), "definitions": True}
    yield "api/v1/solve", pair | {"count": True, "anagram": length == 3}
    yield "api/v1/solve", pair | {"all": True, "limit": 5, "avoid": [other]}
    yield "api/v1/solve", pair | {"max_moves": draw.choice([-1, 2, "many"])}
    yield "api/v1/check", {"chain": [*chain[:-1], draw.choice([chain[-1], other])]}
    yield "api/v1/hint", game | {"level": draw.randint(1, 3)}
    yield "api/v1/word", {"word": other}
    yield "api/v1/make", {"length": min(length, 4), "seed": seed, "number": 2}
    yield "api/v1/stats", {"length": 3, "top": draw.randint(50, 200)}
    yield "ui/solve", pair | {"via": [other]}
    yield "ui/solve", pair | {"goal": goal[::-1]}
    yield "ui/solve-offers", pair | {"goal": goal[::-1]}
    yield "ui/others", {"start": chain[0], "goal": chain[-1]}
    yield "ui/examples", {"words": draw.choice(["common", "standard"])}
    yield "ui/meanings", {"word": start}
    yield "ui/daily", {"date": date, "language": draw.choice(["en", "fr", "de", "es"])}
    yield "ui/words", {"words": "standard", "length": length}
    yield "ui/solve", {"start": "chat", "goal": "loup", "language": "fr"}
    yield "ui/game", game | {"action": "play", "word": draw.choice([chain[2], other, "zzz"])}
    yield "ui/game", game | {"action": "hint"}
    yield "ui/game", {"chain": chain, "goal": chain[-1]}
    yield "ui/letters", {"text": other, "before": other[:2]}
    yield "ui/puzzles", {"pairs": [" ".join(chain), f"{start} to {goal}"]}
    yield "ui/replace", {"pack": pack, "at": 1}  # Refused: a replacement would be a random one.
    yield "ui/replace-offers", {"pack": pack, "at": 0, "length": length}
    yield "ui/puzzle-offers", {"pairs": [f"{start} to {goal}"]}
    yield "ui/open", {"pack": pack}
    yield "ui/layout", {"pack": pack, "word_bank": True, "large": length == 3}
    yield "ui/list", as_file(draw.choice(LISTS))
    lesson = {"stage": draw.choice(["letters", "digraphs", "teams"]), "seed": seed}
    yield "api/v1/phonics", lesson | {"number": 2}
    yield "api/v1/phonics", {"chain": ["mat", "map", other]}
    yield "ui/stages", {}
    yield "ui/sound-chains", lesson | {"focus": draw.choice(["d", "sh", "zz"])}
    yield "ui/sound-offers", lesson | {"focus": "zz"}
    yield "ui/sound-layout", {"chains": ["cap cape tape"], "large": length == 3}


def test_200_mixed_questions_give_the_same_json(tab, server):
    draw = random.Random(16)
    asked = [question for _ in range(6) for question in questions(draw)]
    assert len(asked) >= 200
    pdfs = {"ui/sheet", "ui/sound-sheet"}
    assert {route for route, _ in asked} == ROUTES.keys() - pdfs - {"ui/settings"}
    asked.sort(key=lambda question: question[0] == "ui/list")  # Only a file may fetch modules.
    answered = set()
    with httpx.Client(base_url=server, timeout=60, trust_env=False) as client:
        for route, options in asked:
            if route.startswith("ui/"):
                served = client.post(route, json=options).json()
            else:
                served = client.get(route, params=options).json()
            assert ask(tab, route, **options) == served, (route, options)
            if "error" not in served:
                answered.add(route)
            if route != "ui/list":
                assert [kept for kept in tab.evaluate(KEPT) if "-py." in kept] == [], route
        settings = client.post("ui/settings", json={}).json()
    assert ask(tab, "ui/settings") == settings | {
        "excel": False,
        "print": settings["print"] | {"pdf": False},
    }
    assert {route for route, _ in asked} - answered == {"ui/replace"}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("кот кит рот рог ночь луч".encode("cp1251"), "кот кит рот рог ночь луч"),
        ("koń łoś żal mąka ręka".encode("cp1250"), "koń łoś żal mąka ręka"),
        ("lead¹\nload\ngoad".encode(), "lead load goad"),
    ],
)
def test_a_legacy_encoding_and_a_footnote_are_read_there(tab, data, words):
    assert ask(tab, "ui/list", **as_file(data))["taken"] == words.split()


def test_what_cannot_run_there_says_so(tab):
    openpyxl.Workbook().save(book := io.BytesIO())
    assert "Save it as CSV" in ask(tab, "ui/list", **as_file(book.getvalue()))["error"]["message"]
    pasted = ask(tab, "ui/list", **as_file("किताब\nकिताप\n".encode()))
    typed = ask(tab, "ui/solve", start="किताब", goal="cold")
    for answer in pasted, typed:
        assert "cannot tell those letters apart" in answer["error"]["message"]
