"""A game: begun from a pair or from a made puzzle, resumed from what a page kept, and played."""

from collections.abc import Callable
from dataclasses import replace

from wordchains.app.coaching import Attempt
from wordchains.app.lists import ListOptions, Lists
from wordchains.app.making import Make, Order, make
from wordchains.app.options import Choice, Flag, Number, Text, Texts
from wordchains.common import Progress
from wordchains.errors import BadOption
from wordchains.puzzles.game import Game as Game
from wordchains.puzzles.hints import HINT_LEVELS
from wordchains.puzzles.pack import Pack
from wordchains.search.graph import WordGraph
from wordchains.words.builtin import PUZZLE_LIST
from wordchains.words.lexicon import Merged, as_lexicon

ACTIONS: dict[str, Callable[[Game], Game]] = {
    "look": lambda game: game,
    "undo": Game.undo,
    "hint": Game.ask,
    "give_up": Game.give_up,
}


class Play(Order, ListOptions):
    pair = Texts("A start and a goal of your own.", 2, "[START GOAL]").as_argument()


class Turn(Attempt):
    """A game as the page keeps it, and what the player does next."""

    goal = Text("", "The goal.").needed()
    hints = Number(0, "How many were taken in all.", most=100_000)
    hint_level = Number(0, "How much was told about the next move.", most=max(HINT_LEVELS))
    gave_up = Flag("Whether the player gave up.")
    action = Choice("look", ["play", *ACTIONS], "What the player does.")
    word = Text("", "The word played.")


def begin(asked: Play, lists: Lists, progress: Progress | None = None) -> tuple[Game, Pack | None]:
    """The game, and the pack that was made for it unless a pair was given."""
    if len(asked.pair) not in (0, 2):
        raise BadOption("Give both START and GOAL, or neither.")
    if asked.pair and asked.given(Order):
        raise BadOption("START and GOAL cannot be combined with options that choose a puzzle.")
    if asked.pair:
        return Game.begin(lists.graph(asked), *asked.pair), None
    pack = make(Make().but(number=1, **asked.given(Make)), lists, progress)
    (puzzle,) = pack.puzzles
    return Game.begin(lists.graph(asked, PUZZLE_LIST), puzzle.start, puzzle.goal), pack


def take_turn(turn: Turn, lists: Lists) -> Game:
    """The moves so far are checked again, since the page's word for them is not enough."""
    if not turn.chain:
        raise BadOption("A chain needs at least one word.")
    game = Game.begin(graph_as_played(turn, lists), turn.chain[0], turn.goal)
    for word in turn.chain[1:]:
        game = game.play(word)
    game = replace(game, hints=turn.hints, hint_level=turn.hint_level)
    game = game.give_up() if turn.gave_up else game
    return game.play(turn.word) if turn.action == "play" else ACTIONS[turn.action](game)


def graph_as_played(turn: Turn, lists: Lists) -> WordGraph:
    """A game under way keeps its own words, though they may since have been dropped or flagged."""
    graph = lists.graph(turn, PUZZLE_LIST)
    words = graph.rules.spelling.normal_all([*turn.chain, turn.goal])
    gone = [word for word in words if not (graph.shown.has(word) or graph.accepted.has(word))]
    if len(turn.chain) == 1 or not gone:
        return graph
    accepted = Merged(graph.accepted, as_lexicon(gone, like=graph.shown), name=graph.accepted.name)
    return WordGraph(graph.shown, accept=accepted, **graph.rules.other_moves())
