"""What requests may say. Every parameter has a bound, and an unknown one is an error."""

import datetime
from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from wordchains.errors import BadOption, quoted
from wordchains.puzzles.sheet import DEFAULT_TITLE, MAX_TITLE
from wordchains.words.spelling import MAX_LETTERS, several

REPEATABLE = ("via", "avoid", "chain")
MAX_CHAIN = 300
MAX_PUZZLES = 100
MAX_MOVES = 100_000

Word = Annotated[str, Field(min_length=1, max_length=4 * MAX_LETTERS)]  # Letters can be clusters.
Length = Annotated[int, Field(ge=1, le=MAX_LETTERS)]
ListName = Literal["common", "standard", "large", "full", "served"]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @classmethod
    def from_query(cls, items: Iterable[tuple[str, str]]) -> Self:
        """FastAPI could do this, but it takes many times longer over it than a search does."""
        given: dict[str, Any] = {}
        for flag, value in items:
            name = flag.replace("-", "_")
            if name in REPEATABLE:
                given.setdefault(name, []).extend(several([value]))
            elif given.setdefault(name, value) != value:
                raise BadOption(f"{quoted(flag)} was given twice.")
        return cls.model_validate(given)

    @classmethod
    def openapi(cls) -> dict[str, Any]:
        schema = cls.model_json_schema()

        def parameter(name: str, field: dict[str, Any]) -> dict[str, Any]:
            required = name in schema.get("required", ())
            field = field.get("anyOf", [field])[0]  # A query has no null: a parameter is left out.
            return {"name": name, "in": "query", "required": required, "schema": field}

        return {"parameters": [parameter(*item) for item in schema["properties"].items()]}


class Lists(Strict):
    words: ListName | None = Field(None, description="A built-in list, or the served one.")
    accept: ListName | None = None
    allow_offensive: bool | None = None
    top: Annotated[int, Field(ge=1, le=10_000_000)] | None = None
    add_drop: bool | None = None
    anagram: bool | None = None


class Pair(Lists):
    start: Word
    goal: Word
    via: list[Word] = Field(default_factory=list, max_length=10)
    avoid: list[Word] = Field(default_factory=list, max_length=100)
    any_ends: bool = False


class Solve(Pair):
    ties: Literal["familiar", "alphabetical"] | None = None
    friendliest: bool = False
    max_moves: Annotated[int, Field(ge=0, le=MAX_MOVES)] | None = None
    method: Literal["bidirectional", "bfs", "deepening"] = "bidirectional"
    define: bool = False
    count: bool = False
    all: bool = False
    limit: Annotated[int, Field(ge=1, le=1000)] | None = None
    extra: Annotated[int, Field(ge=0, le=5)] | None = None


class Attempt(Lists):
    chain: list[Word] = Field(
        min_length=1, max_length=MAX_CHAIN, description="Repeat it, or separate words by commas."
    )


class Check(Attempt):
    goal: Word | None = None


class Hint(Attempt):
    goal: Word
    level: int = Field(1, ge=1, le=3)
    avoid: list[Word] = Field(default_factory=list, max_length=100)


class About(Lists):
    word: Word


class Stats(Lists):
    length: Length | None = None


class Make(Stats):
    moves: str = Field("4-6", pattern=r"^[0-9]{1,3}(-[0-9]{1,3})?$")
    difficulty: Literal["easy", "medium", "hard"] | None = None
    number: int = Field(1, ge=1, le=MAX_PUZZLES)
    seed: Annotated[int, Field(ge=0, lt=2**63)] | None = None
    unique: bool = False
    daily: bool = False
    date: datetime.date | None = None


class Turn(Attempt):
    """A game as the page keeps it, and what the player does next."""

    goal: Word
    hints: int = Field(0, ge=0, le=MAX_MOVES)
    hint_level: int = Field(0, ge=0, le=3)
    gave_up: bool = False
    action: Literal["look", "play", "undo", "hint", "give_up"] = "look"
    word: Annotated[str, Field(max_length=4 * MAX_LETTERS)] = ""


class Sheet(Strict):
    pack: dict[str, Any]
    title: str = Field(DEFAULT_TITLE, max_length=MAX_TITLE)
    paper: Literal["a4", "letter"] = "a4"
    clues: bool = True
