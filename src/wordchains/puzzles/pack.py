"""Puzzles, and the JSON pack that stores them. docs/game-developers.md describes the format.

A pack must open in every later release, so it is checked against itself and never against a list.
"""

import datetime
import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from wordchains.common import Json, Result
from wordchains.errors import BadOption, BadPack, BadWordList, IllegalMove
from wordchains.puzzles.difficulty import DIFFICULTIES
from wordchains.search.chain import Chain
from wordchains.search.rules import Rules
from wordchains.wording import Message, OptionName, listing
from wordchains.words.languages import is_foreign
from wordchains.words.spelling import Spelling

FORMATS = (1, 2, 3, 4)
MAX_CLUE = 300
MAX_THEME = 60


@dataclass(frozen=True)
class Puzzle(Result):
    """One puzzle, with a solution and its clues.

    It is fair if `fewest` equals `par`, which means that no rare word offers a shorter chain.
    """

    start: str = field(init=False)
    goal: str = field(init=False)
    par: int = field(init=False)
    chain: Chain  # One solution: the best in shown words, unless it is the setter's own.
    count: int  # The number of shortest chains in the accepted list.
    difficulty: str
    clues: tuple[str, ...]  # One for each word between the ends.
    fewest: int = 0  # The moves in each of those chains. If it is left out, it is par.
    theme: str | None = None  # Why the ends belong together, as a player is told it.
    date: datetime.date | None = None
    own_chain: bool = False

    def __post_init__(self) -> None:
        start, goal, par = "".join(self.chain[:1]), "".join(self.chain[-1:]), self.chain.moves
        vars(self).update(start=start, goal=goal, par=par, fewest=min(self.fewest or par, par))

    def to_dict(self) -> Json:
        """The puzzle as JSON data. `fewest` is left out if it equals par."""
        entry = super().to_dict() | {"fewest": self.fewest < self.par and self.fewest}
        return {key: value for key, value in entry.items() if value or key == "clues"}


class SpellingWord(NamedTuple):
    """One of a week's words that is on no ladder."""

    word: str
    clue: str


@dataclass(frozen=True)
class Pack(Result):
    """A set of puzzles, with the rules that they are played by."""

    format: int = field(init=False)  # The earliest whose readers would understand it.
    puzzles: tuple[Puzzle, ...]
    add_drop: bool = False
    anagram: bool = False
    # The words of `ends` that no puzzle fits, each with why.
    unused: dict[str, str] = field(default_factory=dict, hash=False)
    letters: tuple[str, ...] = ()  # Runs of characters that count as one letter, such as "ij".
    spellings: tuple[SpellingWord, ...] = ()
    # How its sheet looks, by the names of the options of `sheet`, and how the page made it.
    sheet: dict | None = field(default=None, hash=False)  # type: ignore[type-arg]
    language: str | None = None  # Such as "fr", or "tr" if capitals go the Turkish way.

    def __post_init__(self) -> None:
        is_plain = not (self.letters or any(p.fewest < p.par or p.own_chain for p in self.puzzles))
        needs = {
            2: not is_plain,
            3: self.spellings and not self.puzzles,
            4: is_foreign(self.language),
        }
        vars(self)["format"] = max(filter(needs.get, FORMATS), default=1)

    @classmethod
    def under(cls, rules: Rules, puzzles: Iterable[Puzzle], **more: Any) -> "Pack":
        """A pack of puzzles that are played by these rules."""
        spelling = {"letters": rules.spelling.named, "language": rules.spelling.language}
        return cls(tuple(puzzles), **rules.other_moves(), **spelling, **more)  # type: ignore[arg-type]

    def _repr_html_(self) -> str:
        from wordchains import notebook

        rows: list[list[object]] = []
        for puzzle in self.puzzles:
            facts = [puzzle.date, puzzle.theme, puzzle.difficulty]
            about = ", ".join(str(fact) for fact in facts if fact)
            answer = notebook.tiles(puzzle.chain, self.rules().spelling, across=True)
            rows.append([f"{puzzle.start} to {puzzle.goal}", puzzle.par, about, answer])
        puzzles = notebook.table(["Puzzle", "Par", "About", "Answer"], rows) if rows else ""
        words = notebook.table(["Word to spell", "Clue"], self.spellings) if self.spellings else ""
        return puzzles + words

    def rules(self) -> Rules:
        spelling = Spelling.of(language=self.language, letters=self.letters)
        return Rules(self.add_drop, self.anagram, spelling)

    def week(self) -> dict[str, str]:
        """The week's words that it was made for: each as written, by its normal spelling."""
        normal = self.rules().spelling.normal
        return {normal(word): word for word in (self.sheet or {}).get("week", ())}

    def to_dict(self) -> Json:
        data = {key: value for key, value in super().to_dict().items() if value or key == "puzzles"}
        for entry in data["puzzles"] if self.format > 1 else ():
            entry.setdefault("fewest", entry["par"])
        return data

    @classmethod
    def from_dict(cls, data: Any) -> "Pack":
        """The pack that `to_dict` gave, perhaps edited. Raises BadPack, naming the fault."""
        version = read(data, Heading).format
        if version not in FORMATS:
            known = listing(map(str, FORMATS))
            raise BadPack(f"The pack has format {version}, and this release reads formats {known}.")
        pack: Pack = read(data, Pack)
        read(pack.sheet or {}, KeptWeek)
        if not (pack.puzzles or (pack.spellings and version > 2)):
            raise BadPack("The pack has no puzzles.")
        try:
            rules = pack.rules()
        except BadOption as error:
            raise BadPack(f"The pack's {error}") from error
        puzzles, spellings, normal = [], [], rules.spelling.normal
        for number, puzzle in enumerate(pack.puzzles, 1):
            puzzles.append(replace(puzzle, chain=Chain(map(normal, puzzle.chain))))
            if fault := fault_in(puzzles[-1], data["puzzles"][number - 1], version, rules):
                raise BadPack(f"Puzzle {number}: {fault}")
        for number, (word, clue) in enumerate(pack.spellings, 1):
            if not normal(word) or len(clue) > MAX_CLUE:
                raise BadPack(
                    f"Spelling {number} needs a word, and no clue of over {MAX_CLUE} characters."
                )
            spellings.append(SpellingWord(normal(word), clue))
        return replace(pack, puzzles=tuple(puzzles), spellings=tuple(spellings))


class Heading(NamedTuple):
    """The part of a pack that is read first, to learn whether we can read the rest."""

    format: int


class KeptWeek(NamedTuple):
    """The part of a pack's `sheet` whose type must be checked here."""

    week: tuple[str, ...] = ()


def read(data: object, kind: Any) -> Any:
    """The data as this type. Raises BadPack, which says where the first misfit is."""
    from wordchains.structuring import Misfit, structured

    try:
        return structured(data, kind)
    except Misfit as misfit:
        owner, path = "The pack", misfit.path or ["format"]
        if path[0] in ("puzzles", "spellings") and path[2:]:
            owner, path = f"{path[0][:-1].capitalize()} {path[1] + 1}", path[2:]
        if path[1:]:
            raise BadPack(f'{owner}: "{path[0]}" must hold only {misfit.wanted}.') from None
        raise BadPack(f'{owner} needs "{path[0]}", as {misfit.wanted}.') from None


def fault_in(puzzle: Puzzle, stored: Json, version: int, rules: Rules) -> str | None:
    """What is wrong with a puzzle that was read from this JSON, if anything."""
    chain, spelling = puzzle.chain, rules.spelling
    ends = [spelling.normal(str(stored.get(end, ""))) for end in ("start", "goal")]
    if len(chain) < 2 or ends != [chain.start, chain.goal]:
        return "the chain must run from its start to its goal."
    if len(set(chain)) < len(chain) or not all(map(spelling.length, chain)):
        return "the chain repeats a word, or has an empty one."
    try:
        for word, then in pairwise(chain):
            rules.require_move(word, then)
    except IllegalMove as error:
        return str(error)
    if stored.get("par") != chain.moves:
        return f"par is {stored.get('par', 'missing')}, but the chain has {chain.moves} moves."
    if version > 1 and stored.get("fewest") != puzzle.fewest:
        return f"fewest is {stored.get('fewest', 'missing')}, but must be from 1 to its par."
    if len(puzzle.clues) != chain.moves - 1:
        return f"it needs a clue for each of its {chain.moves - 1} inner words."
    if any(len(clue) > MAX_CLUE for clue in puzzle.clues):
        return f"it has a clue of over {MAX_CLUE} characters."
    if min(puzzle.count, puzzle.fewest) < 1 or puzzle.difficulty not in DIFFICULTIES:
        return f"it needs counts of 1 or more, and a difficulty: {listing(DIFFICULTIES, 'or')}."
    if len(theme := puzzle.theme or "") > MAX_THEME or not theme.isprintable():
        return f"a theme is one line of at most {MAX_THEME} characters."
    return None


def read_pack(file: Any, to_play: bool = False) -> Pack:
    """The pack in a JSON file. One `to_play` must have a puzzle. Raises BadPack."""
    from wordchains.words.readers import source

    name = source.name_of(file)
    try:
        data = source.load(file)
        encoding = source.encoding_of(data, None, name, note=lambda text: None)
        pack = Pack.from_dict(json.loads(source.decode(data, encoding, name)))
    except BadWordList as error:
        raise BadPack(error.message) from error
    except (ValueError, RecursionError) as error:
        cause = f"Cannot read {name} as a pack ({error}). Was it made with "
        raise BadPack(Message(cause, OptionName("json"), "?")) from error
    if to_play and not pack.puzzles:
        raise BadPack("The pack has no puzzles, only spellings for a sheet.")
    return pack
