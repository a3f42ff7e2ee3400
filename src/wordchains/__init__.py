"""Word chains: turn one word into another, a letter at a time, through real words.

>>> solve("lead", "gold")
Chain(['lead', 'load', 'goad', 'gold'])

The names here are the public API. Everything else in the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordchains.api import minimum_moves, shortest_chains, solve
from wordchains.errors import (
    BadOption,
    BadPack,
    BadWordList,
    IllegalMove,
    LengthMismatch,
    LimitExceeded,
    MissingExtra,
    NoChain,
    NoPuzzle,
    OffensiveWord,
    RepeatedWord,
    UnknownWord,
    WordchainsError,
)
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.words.lexicon import Lexicon

__version__ = "2.0.0"
__all__ = [
    "BadOption",
    "BadPack",
    "BadWordList",
    "Chain",
    "GraphStats",
    "Hint",
    "IllegalMove",
    "LengthMismatch",
    "Lexicon",
    "LimitExceeded",
    "MissingExtra",
    "NoChain",
    "NoPuzzle",
    "OffensiveWord",
    "Pack",
    "Problem",
    "Puzzle",
    "RepeatedWord",
    "Review",
    "SoundChain",
    "SoundChains",
    "Stats",
    "UnknownWord",
    "WordGraph",
    "WordchainsError",
    "check",
    "hint",
    "make",
    "minimum_moves",
    "shortest_chains",
    "solve",
    "sound_chains",
    "stats",
]

if TYPE_CHECKING:
    from wordchains.api.describing import stats
    from wordchains.api.making import make, sound_chains
    from wordchains.api.playing import check, hint
    from wordchains.phonics.steps import SoundChain, SoundChains
    from wordchains.puzzles.hints import Hint
    from wordchains.puzzles.pack import Pack, Puzzle
    from wordchains.puzzles.review import Problem, Review
    from wordchains.search.analysis import GraphStats, Stats
else:
    _HOMES = {
        "GraphStats": "search.analysis",
        "Hint": "puzzles.hints",
        "Pack": "puzzles.pack",
        "Problem": "puzzles.review",
        "Puzzle": "puzzles.pack",
        "Review": "puzzles.review",
        "SoundChain": "phonics.steps",
        "SoundChains": "phonics.steps",
        "Stats": "search.analysis",
        "check": "api.playing",
        "hint": "api.playing",
        "make": "api.making",
        "sound_chains": "api.making",
        "stats": "api.describing",
    }

    def __getattr__(name: str) -> object:
        """These load on first use, to keep a plain `solve` quick to start."""
        if name not in _HOMES:
            raise AttributeError(f"module 'wordchains' has no attribute {name!r}")
        return getattr(import_module(f"wordchains.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_HOMES]
