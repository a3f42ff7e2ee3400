"""What the coach says about random games, held to NetworkX."""

import math
import random
from functools import cache
from itertools import pairwise

import networkx as nx
import pytest

from tests import oracle
from tests.conftest import EXAMPLES
from tests.support import spellings
from wordchains import Lexicon, NoChain, WordGraph, check, hint
from wordchains.puzzles.game import Game


class World:
    """A shown list inside an accepted one, as the product's graph and as the oracle's."""

    def __init__(self, shown, network, **rules):
        self.shown, self.network = set(shown), network
        self.graph = WordGraph(shown, accept=list(network), **rules)

    def to_go(self, chain, goal, among=None):
        """The fewest moves from the last word, repeating none of the others, or None."""
        earlier, ends = set(chain[:-1]), (chain[-1], goal)

        def is_open(word):
            return word not in earlier and (among is None or word in among or word in ends)

        try:
            open_words = nx.subgraph_view(self.network, filter_node=is_open)
            return nx.shortest_path_length(open_words, chain[-1], goal)
        except nx.NetworkXNoPath:
            return None

    def par(self, chain, goal, guests=()):
        shown = self.to_go(chain, goal, {*self.shown, *guests})
        return self.to_go(chain, goal) if shown is None else shown


def small_world(dice):
    rules = {rule: dice.random() < 0.15 for rule in ("add_drop", "anagram")}
    pool = spellings("abcd", 2, 3) if rules["add_drop"] else spellings(*dice.choice(SHAPES))
    words = dice.sample(pool, dice.randint(20, 45))
    shown = words[: round(len(words) * dice.uniform(0.5, 0.9))]
    return World(shown, oracle.graph(words, **rules), **rules)


SHAPES = [("abcde", 3), ("abc", 4), ("ab", 6)]


@cache
def english_world():
    network = oracle.english_graph(Lexicon.builtin("full").words(4))
    world = World(Lexicon.builtin("common").words(4), network)
    world.graph = WordGraph(Lexicon.builtin("common"))
    return world


def random_game(world, dice):
    """A chain of hinted, shortest and aimless moves; its goal; and which moves were hinted."""
    start = dice.choice(sorted(word for word in world.shown if world.network[word]))
    far = nx.single_source_shortest_path_length(world.network, start, 6)
    goal = dice.choice(
        sorted(word for word in far if far[word] >= max(far.values()) - 2 and far[word])
    )
    chain, hinted = [start], set()
    while chain[-1] != goal and len(chain) < 14:
        onward, kind = sorted(set(world.network[chain[-1]]) - set(chain)), dice.random()
        if not onward:
            break
        if kind < 0.25 or world.to_go(chain, goal) is None:
            chain.append(dice.choice(onward))
        elif kind < 0.6:
            open_words = nx.restricted_view(world.network, chain[:-1], [])
            chain.append(nx.shortest_path(open_words, chain[-1], goal)[1])
        else:
            hinted.add(len(chain))
            chain.append(hint(chain, goal=goal, level=3, words=world.graph).word)
    return chain, goal, hinted


def hold_review(world, chain, goal, hinted, review):
    """A chain that cannot make par has a wasted move. In any other, one must be no nearer."""
    left = world.to_go(chain, goal)
    at_best = math.inf if left is None else len(chain) - 1 + left
    assert review.fewest == world.to_go(chain[:1], goal)
    assert len(review.better) == len(review.wasted)
    for move, way in zip(review.wasted, review.better, strict=True):
        whole = [*chain[: move - 1], *way]
        assert (way[0], way[-1]) == (chain[move - 1], goal) and len(set(whole)) == len(whole)
        assert all(world.network.has_edge(a, b) for a, b in pairwise(whole))
        assert review.widened or set(way) <= {*world.shown, *chain, goal}
        played, lists = chain[: move + 1], (None, world.shown)
        after = [world.to_go(played, goal, words) for words in lists]
        before = [world.to_go(played[:-1], goal, words) for words in lists]
        is_idle = all(
            a is None or (b is not None and a >= b) for a, b in zip(after, before, strict=True)
        )
        assert is_idle or at_best > review.par
        assert len(whole) - 1 < at_best or (is_idle and not review.finished)
        assert any(left is None or way.moves <= left for left in after)
    assert review.wasted or at_best <= review.par
    assert not hinted.intersection(review.wasted)


def hold_par_of_check(world, chain, goal, review):
    """The player's words count, unless it was a hinted move that missed the par that they give."""
    with_own_words, in_a_game = world.par(chain[:1], goal, guests=chain), world.par(chain[:1], goal)
    if review.par != with_own_words:
        assert review.par == (min(in_a_game, review.moves) if review.finished else in_a_game)
        assert any(
            is_hinted(world, chain[:move], chain[move], goal) for move in range(1, len(chain))
        )


def is_hinted(world, chain, word, goal):
    can_go_on = world.to_go(chain, goal) is not None
    return can_go_on and hint(chain, goal=goal, level=3, words=world.graph).word == word


def hold_hint(world, chain, goal):
    if (fewest := world.to_go(chain, goal)) is None:
        with pytest.raises(NoChain):
            hint(chain, goal=goal, words=world.graph)
        return
    told, shown = hint(chain, goal=goal, words=world.graph), world.to_go(chain, goal, world.shown)
    assert (told.fewest, told.remaining) == (fewest, fewest if told.widened else shown)
    assert not told.widened or shown is None or shown > fewest
    assert (world.graph.shown.name in str(told)) == (told.remaining != fewest)


def hold_game(world, chain, goal, hinted):
    game, par = Game.begin(world.graph, chain[0], goal), world.par(chain[:1], goal)
    for moves in range(len(chain)):
        game = game.play(chain[moves]) if moves else game
        so_far, review = chain[: moves + 1], game.review()
        assert (game.par, review.par, game.fewest) == (par, par, world.to_go(chain[:1], goal))
        assert game.beat_par == (game.won and moves < par)
        hold_review(world, so_far, goal, hinted, review)

        checked = check(so_far, goal=goal, words=world.graph)
        hold_par_of_check(world, so_far, goal, checked)
        hold_review(world, so_far, goal, hinted, checked)
        hold_hint(world, so_far, goal)


def hold_hints_home(world, chain, goal):
    """From any word, the hints count down one by one, and `check` faults none of their moves."""
    own, remaining = len(chain) - 1, hint(chain, goal=goal, words=world.graph).remaining
    for moves in range(remaining, 0, -1):
        told = hint(chain, goal=goal, level=3, words=world.graph)
        assert told.remaining == moves
        chain = [*chain, told.word]
        assert all(move <= own for move in check(chain, goal=goal, words=world.graph).wasted)
    assert chain[-1] == goal


def hold(world, dice):
    chain, goal, hinted = random_game(world, dice)
    hold_game(world, chain, goal, hinted)
    if world.to_go(part := chain[: dice.randint(1, len(chain))], goal):
        hold_hints_home(world, part, goal)


def test_random_games_on_small_lists():
    for seed in range(3 * EXAMPLES):
        dice = random.Random(seed)
        hold(small_world(dice), dice)


@pytest.mark.slow
def test_random_games_in_english():
    for seed in range(EXAMPLES // 8):
        hold(english_world(), random.Random(seed))


# The lists of the cases below are written out, so that better English data cannot move them.
LONG_WAY = ["tone", "tons", "tans", "tank", "lank", "lark", "lurk"]


def test_a_move_that_can_still_make_par_is_not_wasted():
    review = check(
        ["tone", "tune"], goal="lurk", words=[*LONG_WAY, "tune"], accept=["lune", "lunk"]
    )
    assert (review.par, review.fewest, review.wasted) == (6, 4, ())


def test_a_hint_is_not_wasted_for_missing_a_way_back_through_the_start():
    words = [*LONG_WAY, "lone", "lore", "lure"]
    told, review = (
        hint(LONG_WAY[:2], goal="lurk", level=3, words=words),
        check(LONG_WAY, words=words),
    )
    assert (told.word, review.wasted) == ("tans", (1,))
    assert review.to_dict()["better"] == [["tone", "lone", "lore", "lure", "lurk"]]


def test_moves_to_go_name_their_list():
    told = hint(["tone"], goal="lurk", words=LONG_WAY, accept=Lexicon.builtin("full"))
    assert str(told).endswith(
        "6 moves to go in the word list, or 4 in the full list plus the word list."
    )


SHORTCUT = {"words": ["aaa", "aab", "acb", "ccb", "cbb", "bbb"], "accept": ["aac", "cac", "cbc"]}


def test_a_shortcut_that_only_the_players_own_word_shows():
    lists = SHORTCUT | {"accept": [*SHORTCUT["accept"], "aad"]}
    review = check(["aaa", "aad", "aac", "cac", "cbc"], **lists)
    assert (review.moves, review.par, review.wasted) == (4, 3, (1,))


def test_a_hint_is_not_wasted_for_missing_a_word_that_the_player_found_later():
    assert hint(["aaa"], goal="cbc", level=3, **SHORTCUT).word == "aab"
    review = check(["aaa", "aab", "aac", "cac", "cbc"], **SHORTCUT)
    assert (review.moves, review.par, review.fewest, review.wasted) == (4, 4, 3, ())


def test_the_hinted_move_to_flew_is_not_wasted():
    assert hint(["flea", "fley"], goal="away", level=3).word == "flew"
    review = check(["flea", "fley", "flew", "flaw", "flay", "slay", "sway", "away"])
    assert (review.moves, review.par, review.wasted) == (7, 7, ())


def test_an_opening_that_cannot_make_par_has_a_wasted_move():
    graph = WordGraph(Lexicon.builtin("common"))
    gave_up = Game.begin(graph, "turn", "bike").play("torn").play("corn").give_up().review()
    checked = check(["turn", "torn", "corn"], goal="bike", words=graph)
    assert gave_up.wasted == checked.wasted == (1, 2)


def test_a_move_past_the_goal():
    review = check(["cat", "cot", "cog"], goal="cot", words=["cat", "cot", "cog"])
    assert (review.finished, review.wasted, review.better) == (False, (2,), (("cot",),))
