"""A game: begun from a pair or from a made puzzle, resumed from what a page kept, and played."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace

from wordchains.app.coaching import Attempt
from wordchains.app.lists import ListOptions, Lists
from wordchains.app.making import Make, Order
from wordchains.app.options import Choice, Flag, Number, Text, Texts
from wordchains.app.packs import game_of, puzzle_between, with_letters_of
from wordchains.app.served import ServedLists
from wordchains.checks import refuse_with
from wordchains.errors import BadOption, NoPuzzle
from wordchains.puzzles.daily import puzzle_on
from wordchains.puzzles.game import Game as Game
from wordchains.puzzles.hints import HINT_LEVELS
from wordchains.puzzles.pack import Pack, Puzzle
from wordchains.search.graph import WordGraph
from wordchains.wording import Message, OptionName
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
    pack = Text(None, "Play this pack: the day's puzzle, or with no dates each in turn.", "FILE")


class Turn(Attempt):
    """A game as the page keeps it, and what the player does next."""

    goal = Text("", "The goal.").needed()
    hints = Number(0, "How many were taken in all.", most=100_000)
    hint_level = Number(0, "How much was told about the next move.", most=max(HINT_LEVELS))
    gave_up = Flag("Whether the player gave up.")
    action = Choice("look", ["play", *ACTIONS], "What the player does.")
    word = Text("", "The word played.")


def own_game(asked: Play, lists: Lists) -> Game:
    if len(asked.pair) != 2:
        raise BadOption("Give both START and GOAL, or neither.")
    if asked.given(Order) or asked.pack is not None:
        raise BadOption("START and GOAL cannot be combined with options that choose a puzzle.")
    return Game.begin(lists.graph(asked), *asked.pair)


def order_of(asked: Play) -> Make:
    return Make().but(number=1, **asked.given(Make))


def under_rules_of(pack: Pack, asked: Play) -> Play:
    """The request with the pack's kinds of move and its letters, which it must not contradict."""
    choosing = dict.fromkeys(asked.given(Order).keys() - {"daily", "date"}, True)
    moves = pack.rules().other_moves()
    others = {kind: getattr(asked, kind) and not moves[kind] for kind in moves}
    refuse_with("pack", dict(sorted(choosing.items())) | others, "since it holds the puzzles")
    return with_letters_of(pack, asked).but(**moves)


def to_play(pack: Pack, asked: Play) -> Sequence[Puzzle]:
    """The day's puzzle. If neither the pack nor the player speaks of days, all of them."""
    dates = [puzzle.date for puzzle in pack.puzzles if puzzle.date]
    if not (dates or asked.daily or asked.date):
        return pack.puzzles
    day = asked.date or datetime.date.today()
    if puzzle := puzzle_on(day, pack):
        return [puzzle]
    lack = f"The pack has no puzzle for {day}. Its dates run from {min(dates)} to {max(dates)}: "
    raise NoPuzzle(Message(lack, "choose one with ", OptionName("date"), "."), 0)


def first_position(turn: Turn, lists: ServedLists) -> Game:
    """A puzzle of the served pack has the pack's par, whether it came as the daily or by a link."""
    graph, ends = graph_as_played(turn, lists), (turn.chain[0], turn.goal)
    in_usual_list = turn.words in ((), (lists.default(PUZZLE_LIST),))
    if lists.pack and in_usual_list and (puzzle := puzzle_between(*ends, lists.pack, graph)):
        return game_of(puzzle, graph)
    return Game.begin(graph, *ends)


def take_turn(turn: Turn, lists: ServedLists) -> Game:
    """The moves so far are checked again, since the page's word for them is not enough."""
    if not turn.chain:
        raise BadOption("A chain needs at least one word.")
    game = first_position(turn, lists)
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
