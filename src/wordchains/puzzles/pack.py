"""Puzzles, and the JSON pack that stores them. docs/game-developers.md describes the format.

A pack must open in every later release, so it is checked against itself and never against a list.
"""

import json
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeVar

from wordchains.errors import BadPack, BadWordList, IllegalMove
from wordchains.puzzles.difficulty import DIFFICULTIES
from wordchains.search.chain import Chain
from wordchains.search.rules import OTHER_MOVES, Rules
from wordchains.wording import Message, OptionName, listing

FORMAT = 1
MAX_CLUE = 300
T = TypeVar("T")


@dataclass(frozen=True)
class Puzzle:
    chain: Chain  # One solution, in shown words.
    count: int  # Of shortest chains in the accepted list.
    difficulty: str
    clues: tuple[str, ...]  # One for each word between the ends.

    @property
    def start(self) -> str:
        return self.chain.start

    @property
    def goal(self) -> str:
        return self.chain.goal

    @property
    def par(self) -> int:
        return self.chain.moves

    def to_dict(self) -> dict[str, Any]:
        return {
            "start": self.start,
            "goal": self.goal,
            "par": self.par,
            "chain": list(self.chain),
            "count": self.count,
            "difficulty": self.difficulty,
            "clues": list(self.clues),
        }


@dataclass(frozen=True)
class Pack:
    puzzles: tuple[Puzzle, ...]
    add_drop: bool = False
    anagram: bool = False
    unused: tuple[tuple[str, str], ...] = ()  # Words of `ends` that no puzzle fits, with why.

    def to_dict(self) -> dict[str, Any]:
        optional = {"add_drop": self.add_drop, "anagram": self.anagram, "unused": dict(self.unused)}
        return {
            "format": FORMAT,
            **{key: value for key, value in optional.items() if value},
            "puzzles": [puzzle.to_dict() for puzzle in self.puzzles],
        }

    @classmethod
    def from_dict(cls, data: object) -> "Pack":
        """The pack that `to_dict` gave, perhaps edited. Raises BadPack, naming the fault."""
        if (version := field(data, "format", int, "The pack")) != FORMAT:
            raise BadPack(f"The pack has format {version}, and this release reads format {FORMAT}.")
        add_drop, anagram = (field(data, key, bool, "The pack", False) for key in OTHER_MOVES)
        rules = Rules(add_drop, anagram)
        if not (items := field(data, "puzzles", list, "The pack")):
            raise BadPack("The pack has no puzzles.")
        puzzles = (puzzle_from(item, rules, f"Puzzle {n}") for n, item in enumerate(items, 1))
        unused = field(data, "unused", dict, "The pack", {})
        return cls(tuple(puzzles), add_drop, anagram, tuple(unused.items()))


def read_pack(file: Any) -> Pack:
    from wordchains.words.readers import decoding, report, source

    name = source.name_of(file)
    try:
        text = decoding.decode(source.load(file), None, report.Report(name))
        return Pack.from_dict(json.loads(text))
    except BadWordList as error:
        raise BadPack(error.message) from error
    except (ValueError, RecursionError) as error:
        cause = f"Cannot read {name} as a pack ({error}). Was it made with "
        raise BadPack(Message(cause, OptionName("json"), "?")) from error


def field(data: object, key: str, kind: type[T], owner: str, default: T | None = None) -> T:
    value = data.get(key, default) if isinstance(data, dict) else None
    if type(value) is not kind or not isinstance(value, kind):
        names = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}
        raise BadPack(f'{owner} needs "{key}", as {names.get(kind, "an object")}.')
    return value


def texts(data: object, key: str, owner: str) -> list[str]:
    values = field(data, key, list, owner)
    if not all(isinstance(v, str) and not re.search("[\ud800-\udfff]", v) for v in values):
        raise BadPack(f'{owner}: "{key}" must hold only text.')
    return values


def puzzle_from(data: object, rules: Rules, owner: str) -> Puzzle:
    normal = rules.spelling.normal
    chain = Chain(map(normal, texts(data, "chain", owner)))
    clues = texts(data, "clues", owner)
    ends = tuple(normal(field(data, end, str, owner)) for end in ("start", "goal"))
    if len(chain) < 2 or ends != (chain.start, chain.goal):
        raise BadPack(f"{owner}: the chain must run from its start to its goal.")
    if len(set(chain)) < len(chain) or not all(map(rules.spelling.length, chain)):
        raise BadPack(f"{owner}: the chain repeats a word, or has an empty one.")
    try:
        for word, then in pairwise(chain):
            rules.require_move(word, then)
    except IllegalMove as error:
        raise BadPack(f"{owner}: {error}") from error
    if (par := field(data, "par", int, owner)) != chain.moves:
        raise BadPack(f"{owner}: par is {par}, but the chain has {chain.moves} moves.")
    if len(clues) != chain.moves - 1:
        raise BadPack(f"{owner} needs a clue for each of its {chain.moves - 1} inner words.")
    if any(len(clue) > MAX_CLUE for clue in clues):
        raise BadPack(f"{owner} has a clue of over {MAX_CLUE} characters.")
    count, difficulty = field(data, "count", int, owner), field(data, "difficulty", str, owner)
    if count < 1 or difficulty not in DIFFICULTIES:
        raise BadPack(
            f"{owner} needs a count of 1 or more, and a difficulty: {listing(DIFFICULTIES, 'or')}."
        )
    return Puzzle(chain, count, difficulty, tuple(clues))
