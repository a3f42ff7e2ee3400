"""A game, move by move, on a list small enough to draw.

cat - cot - cog - dog        `cut` is accepted but not shown.
 |     |           |         `emu` touches nothing.
cab   dot ---------+
"""

import pytest

from wordchains import (
    IllegalMove,
    LengthMismatch,
    NoChain,
    RepeatedWord,
    UnknownWord,
    WordGraph,
)
from wordchains.puzzles.game import Game

SHOWN = ["cab", "cat", "cog", "cot", "dog", "dot", "emu"]


def begin(start="cat", goal="dog", words=SHOWN, accept=("cut",), **rules):
    return Game.begin(WordGraph(words, accept=accept, **rules), start, goal)


def after(words, game=None):
    game = game or begin()
    for word in words.split():
        game = game.play(word)
    return game


def told(game):
    hint = game.hint()
    return hint and (hint.remaining, hint.position, hint.letter, hint.word)


def result(game):
    return game.result(game.review())


def share(game):
    return game.share(game.review())


def test_a_new_game():
    game = begin(" CAT", "Dog ")
    assert (list(game.chain), game.goal, game.review().par) == (["cat"], "dog", 3)
    assert (game.hints, game.hint_level, game.hint()) == (0, 0, None)
    assert not (game.won or game.over or game.gave_up)


@pytest.mark.parametrize(
    ("start", "goal", "error"),
    [
        ("cat", "emu", NoChain),
        ("xat", "dog", UnknownWord),
        ("cat", "dox", UnknownWord),
        ("cat", "horses", LengthMismatch),
    ],
)
def test_a_game_that_cannot_be_won_does_not_begin(start, goal, error):
    with pytest.raises(error):
        begin(start, goal)


def test_a_game_may_need_the_accepted_list():
    game = begin(words=["cat", "cog", "dog"], accept=["cot"])
    assert game.review().par == 3
    assert game.ask().hint().widened
    assert after("cot cog dog", game).won


def test_a_move_makes_a_new_game_and_leaves_the_old():
    first = begin()
    second = first.play(" COT ")
    assert (list(first.chain), list(second.chain)) == (["cat"], ["cat", "cot"])
    assert not second.over


def test_an_accepted_word_is_a_move_though_it_is_not_shown():
    assert list(after("cut cot").chain) == ["cat", "cut", "cot"]


@pytest.mark.parametrize(
    ("word", "error"),
    [
        ("dog", IllegalMove),
        ("cot", IllegalMove),  # No word is a move from itself.
        ("coat", IllegalMove),
        ("xyz", IllegalMove),  # Unknown too, but the move is judged first.
        ("", IllegalMove),
        ("cox", UnknownWord),
        ("cat", RepeatedWord),
    ],
)
def test_a_refusal_gives_the_true_reason(word, error):
    with pytest.raises(error) as refusal:
        after("cot").play(word)
    assert refusal.value.code == error.code


@pytest.mark.parametrize(("rule", "word"), [("add_drop", "coat"), ("anagram", "act")])
def test_the_rules_say_what_a_move_is(rule, word):
    words = [*SHOWN, word]
    assert begin(words=words, **{rule: True}).play(word).chain[-1] == word
    with pytest.raises(IllegalMove):
        begin(words=words).play(word)


def test_undo_takes_back_one_move_and_frees_its_word():
    game = after("cot cog").undo()
    assert list(game.chain) == ["cat", "cot"]
    assert list(game.play("cog").chain) == ["cat", "cot", "cog"]
    assert list(game.undo().chain) == ["cat"]
    with pytest.raises(IllegalMove, match="no move to take back"):
        game.undo().undo()


def test_each_hint_tells_more_until_the_word_is_out():
    game, seen = begin(), []
    for _ in range(4):
        game = game.ask()
        seen.append((game.hints, game.hint_level, told(game)))
    assert seen == [
        (1, 1, (3, 2, None, None)),
        (2, 2, (3, 2, "o", None)),
        (3, 3, (3, 2, "o", "cot")),
        (3, 3, (3, 2, "o", "cot")),  # There is no more to tell, so it costs nothing.
    ]
    assert list(game.chain) == ["cat"]


def test_a_move_resets_the_hint_level_and_keeps_the_count():
    game = begin().ask().ask().play("cot")
    assert (game.hints, game.hint_level, told(game)) == (2, 0, None)
    game = game.ask()
    assert (game.hints, game.hint_level, told(game)) == (3, 1, (2, 3, None, None))


def test_undo_resets_the_hint_level_and_keeps_the_count():
    game = after("cot").ask().ask().undo()
    assert (game.hints, game.hint_level, told(game)) == (2, 0, None)
    game = game.ask()
    assert (game.hints, game.hint_level, told(game)) == (3, 1, (3, 2, None, None))


def test_a_hint_never_leads_back_through_the_chain():
    words = ["bat", "bot", "bog", "cat", "cot", "cog"]
    game = after("cat", begin("bat", "bot", words))
    assert told(game.ask().ask().ask()) == (2, 2, "o", "cot")


def test_at_a_dead_end_a_hint_says_how_far_to_go_back():
    with pytest.raises(NoChain, match='Take back 1 move, to "cat"'):
        after("cab").ask()


def test_reaching_the_goal_wins():
    game = after("cot dot dog")
    assert game.won and game.over and not game.gave_up
    assert not game.give_up().gave_up


def test_giving_up_ends_the_game_and_keeps_the_chain():
    game = after("cot").give_up()
    assert game.gave_up and game.over and not game.won
    assert list(game.chain) == ["cat", "cot"]
    assert list(game.review().onward) == ["cot", "cog", "dog"]


@pytest.mark.parametrize("played", ["cot cog", "cot cog dog"])
def test_nothing_moves_once_the_game_is_over(played):
    game = after(played).give_up()
    with pytest.raises(IllegalMove, match="The game is over"):
        game.play("dot" if game.won else "dog")
    with pytest.raises(IllegalMove):
        game.undo()
    assert (game.ask().hints, game.ask().hint_level) == (0, 0)


def test_the_result_and_the_share_of_a_perfect_game():
    game = after("cot dot dog")
    assert result(game) == "3 moves, par 3"
    assert share(game) == "wordchains cat → dog: 3 moves, par 3 ■■■"


def test_they_count_hints_and_mark_wasted_moves():
    game = after("cut cot cog dog", begin().ask())
    assert result(game) == "4 moves, par 3, 1 hint"
    assert share(game) == "wordchains cat → dog: 4 moves, par 3, 1 hint □■■■"


def test_a_move_that_was_taken_back_does_not_count():
    game = after("cot cog dog", after("cab").undo())
    assert share(game) == "wordchains cat → dog: 3 moves, par 3 ■■■"


def test_they_say_that_the_player_gave_up():
    game = after("cot").ask().ask().give_up()
    assert result(game) == "gave up after 1 move, par 3, 2 hints"
    assert share(game) == "wordchains cat → dog: gave up after 1 move, par 3, 2 hints ■"
    assert share(begin().give_up()) == "wordchains cat → dog: gave up after 0 moves, par 3"
