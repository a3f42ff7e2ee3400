"""Playing a stored pack in today's lists, which may not be those that it was made in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from wordchains.app.lists import ListOptions
from wordchains.errors import BadOption
from wordchains.puzzles.coach import Way
from wordchains.puzzles.game import Game
from wordchains.puzzles.pack import Pack, Puzzle
from wordchains.search.chain import Chain
from wordchains.search.graph import WordGraph
from wordchains.wording import Message, OptionName, counted, quoted
from wordchains.words.lexicon import Lexicon, Merged, as_lexicon
from wordchains.words.spelling import Spelling

Asked = TypeVar("Asked", bound=ListOptions)


class Lent(Merged):
    """A graph's shown list and a few more words, which are accepted too. The names stay."""

    def __init__(self, graph: WordGraph, words: tuple[str, ...]) -> None:
        lent = as_lexicon(words, like=graph.shown)
        super().__init__(graph.shown, lent, name=graph.shown.name)
        self._accepted = Merged(graph.accepted, lent, name=graph.accepted.name)

    def accepted(self) -> Lexicon:
        return self._accepted


@lru_cache(maxsize=2)  # A page asks again at every turn.
def lending(graph: WordGraph, words: tuple[str, ...]) -> WordGraph:
    if not words:
        return graph
    return WordGraph(Lent(graph, words), add_drop=graph.rules.add_drop, anagram=graph.rules.anagram)


def game_of(puzzle: Puzzle, graph: WordGraph) -> Game:
    """Par is the pack's. Its chain counts as shown, so par can be met, and hints can lead there."""
    chain = Chain(graph.rules.spelling.normal_all(puzzle.chain))
    graph = lending(graph, tuple(word for word in chain if not graph.shown.has(word)))
    return replace(Game.begin(graph, chain.start, chain.goal), best=Way(chain, False))


def has_setters_par(game: Game) -> bool:
    """Can even shown words beat par? A setter's own chain may go a long way round."""
    return 0 < game.graph.way(game.chain[0], game.goal).moves < game.par


def puzzle_between(start: str, goal: str, pack: Pack, graph: WordGraph) -> Puzzle | None:
    """The pack's puzzle with these ends, if the graph has the pack's kinds of move."""
    if graph.rules.other_moves() != pack.rules().other_moves():
        return None
    normal = graph.rules.spelling.normal_all
    ends = normal([start, goal])
    return next((p for p in pack.puzzles if normal([p.start, p.goal]) == ends), None)


def with_letters_of(pack: Pack, asked: Asked) -> Asked:
    """The lists must count letters as the pack does."""
    if asked.letters and Spelling.of(letters=asked.letters) != pack.rules().spelling:
        raise BadOption(Message(OptionName("letters"), " differs from the pack's. Leave it out."))
    return asked.but(letters=pack.letters) if pack.letters else asked


def strangers_note(puzzles: Sequence[Puzzle], graph: WordGraph) -> str | None:
    """A pack does not say which list it was made in, so this may be the wrong one."""
    words = graph.rules.spelling.normal_all(word for p in puzzles for word in p.chain)
    known = graph.shown.has, graph.accepted.has
    if not (strangers := [w for w in dict.fromkeys(words) if not any(has(w) for has in known)]):
        return None
    return Message(
        f"{graph.accepted.name} lacks {counted(len(strangers), 'word')} of the pack, such as "
        f"{quoted(strangers[0])}. Each is allowed in its own puzzle. If the pack was made in "
        "another list, name that with ",
        OptionName("words"),
        ".",
    )
