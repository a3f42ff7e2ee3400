"""The page's copy of the rule of a move, static/play/judge.js, agrees with Python's."""

import json
import random
import subprocess
from collections import Counter
from dataclasses import replace

import pytest

from tests.support import ROOT, program
from wordchains import WordchainsError
from wordchains.puzzles.coach import Way
from wordchains.puzzles.game import Game
from wordchains.search.chain import Chain
from wordchains.search.lists import ListOptions
from wordchains.web.lists import ServedLists
from wordchains.web.playing import AcceptedWords, tiles

JUDGE = ROOT / "src/wordchains/web/static/play/judge.js"
SCRIPT = """
import { readFileSync } from "node:fs";
const judge = await import(process.argv[1]);
const { lists, rules, moves } = JSON.parse(readFileSync(0, "utf-8"));
const verdicts = moves.map(([chain, text, goal]) => {
  const word = judge.normal(text);
  const refusal = judge.moveRefusal(chain, word, rules) ?? judge.wordRefusal(word, goal, lists[word.length]);
  return refusal ?? judge.rungsOf([...chain, word], goal);
});
console.log(JSON.stringify(verdicts));
"""  # noqa: E501
MOVES = 6000  # For each language and its rules.
LENGTHS = range(3, 6)
STRAYS = "éßñœ1 -İ"


def accepted_words(length, started=None, **options):
    lists = ServedLists(ListOptions(**started or {}))
    return lists.request(AcceptedWords, {"length": length, **options})


def attempt(draw, chain, alphabet, neighbours):
    """What a player might type next: a move, or one of the many things that are nearly one."""
    word = chain[-1]
    at, letter = draw.randrange(len(word)), draw.choice(alphabet)
    text = draw.choice(
        [
            *[draw.choice(neighbours or [word])] * 3,
            draw.choice(chain),
            word[:at] + letter + word[at + 1 :],
            word[:at] + draw.choice(STRAYS) + word[at + 1 :],
            word[:at] + letter + word[at:],
            word[:at] + word[at + 1 :],
            "".join(draw.sample(word, len(word))),
            "".join(draw.choices(alphabet, k=draw.randint(2, 6))),
        ]
    )
    typings = [text, text, text.upper(), f" {text}\u200b ", text.replace("é", "e\u0301")]
    return draw.choice(typings)


def verdict(game, text):
    try:
        return tiles(game, game.play(text).chain, game.goal)
    except WordchainsError as error:
        message = error.sentence("our word list") if error.code == "unknown_word" else str(error)
        return {"code": error.code, "message": message}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "add_drop", "anagram"),
    [
        ("en", False, False),
        ("en", True, True),
        ("fr", True, False),
        ("de", False, True),
        ("es", False, False),
    ],
)
def test_it_gives_pythons_verdict_and_reason(language, add_drop, anagram, monkeypatch):
    monkeypatch.setattr("wordchains.words.suggest.nearest_words", lambda *_: [])  # Not copied.
    rules = {"add_drop": add_drop, "anagram": anagram}
    asked, draw = accepted_words(1, language=language, **rules), random.Random(32)
    lists = {length: asked.but(length=length).answer() for length in range(1, 9)}
    words = [word for length in LENGTHS for word in lists[length]["words"].split()]
    rude = [word for length in LENGTHS for word in lists[length]["withheld"]]
    alphabet = sorted(set("".join(words)))
    one_apart = {}
    for word in words + rude:
        for at in range(len(word)):
            one_apart.setdefault((at, word[:at] + word[at + 1 :]), []).append(word)

    moves, expected = [], []
    while len(moves) < MOVES:
        start, goal = draw.choice(words), draw.choice(words + rude)
        game = Game(asked.graph, (start,), goal, Way(Chain(), False), 0)
        for _ in range(12):
            word = game.chain[-1]
            if game.over or len(word) not in LENGTHS:
                break
            at = draw.randrange(len(word))
            text = attempt(draw, game.chain, alphabet, one_apart[at, word[:at] + word[at + 1 :]])
            moves.append([game.chain, text, goal])
            expected.append(verdict(game, text))
            if isinstance(expected[-1], list):
                game = replace(game, chain=(*game.chain, expected[-1][-1]["word"]))

    command = [program("node"), "--input-type=module", "--eval", SCRIPT, JUDGE.as_uri()]
    given = json.dumps({"lists": lists, "rules": rules, "moves": moves})
    copied = json.loads(subprocess.check_output(command, input=given, encoding="utf-8"))
    for move, ours, theirs in zip(moves, expected, copied, strict=True):
        assert theirs == ours, move
    kinds = Counter(each["code"] if isinstance(each, dict) else "move" for each in expected)
    assert len(kinds) == 5 and kinds["move"] > MOVES / 10, kinds


@pytest.mark.parametrize(
    "options",
    [{"language": "tr"}, {"fold_accents": True}, {"letters": ("sh",)}],
    ids=["Turkish capitals", "folded accents", "named letters"],
)
def test_python_judges_where_a_letter_is_more_than_a_character(options):
    assert accepted_words(2).answer()["plain"]
    assert accepted_words(2, options).answer() == {"plain": False}
