"""Playing a game in the Play view, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web import browsing
from tests.web.browsing import GAME, SCREENS, audit, expect_chain, press
from tests.web.conftest import serving
from tests.web.visits import expect_rungs

pytestmark = pytest.mark.slow

TEN_MOVES = ["bold", "bolt", "boat", "coat", "cost", "cast", "cart", "card", "ward", "warm"]
LONG = "abcdefghjklmnopqrstuvwxyz"
SHOWN = ["cat", "cot", "cog", "dog", "dig", "cab", "kır", "kar", "kir", LONG + "a", LONG + "b"]
SHOWN += ["किताब", "किताप", "bijl", "bal"]


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    """Cat to dig takes 4 moves, or 3 by the accepted cit and dit. Only cap leads to map."""
    folder = tmp_path_factory.mktemp("small")
    (shown := folder / "shown.txt").write_text("\n".join([*SHOWN, "map"]), "utf-8")
    (accepted := folder / "accepted.txt").write_text("cit\ndit\ndot\ncap\n")
    spelling = ["--language", "tr", "--letters", "ij"]
    with serving("--words", shown, "--accept", accepted, *spelling) as address:
        yield address


def link(start, goal):
    return f"#/play?v=1&start={start}&goal={goal}&words=served"


def play(page, *words):
    """Each word waits for the one before, since Python judges the small site's Turkish list."""
    for word in words:
        expect(page.get_by_label("Next word")).to_have_value("")
        browsing.play(page, word)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).tap()


def message(page):
    return page.locator("#play-message")


def test_win_a_game_with_a_reload_in_the_middle_and_share_it(page, small_site, browser):
    page.goto(small_site + link("cat", "cog"))
    play(page, "cot", "dot", "dit")
    expect_rungs(page, "cat", "cot", "dot", "dİt")  # The list is Turkish.
    press(page, "Undo")
    expect_rungs(page, "cat", "cot", "dot")
    press(page, "Hint")
    expect(message(page)).to_contain_text("Moves to go: 2.")
    page.reload()
    expect_rungs(page, "cat", "cot", "dot")
    for key in [*"dox", "Delete", "g", "Enter"]:
        press(page, key)
    play(page, "cog")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 2, 1 hint")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, "Copy to share")
    expect(page.get_by_text("Copied.")).to_be_visible()
    line, address = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert line.endswith("■□■■") and "cot" not in line + address
    with browser.new_context() as friend:
        (theirs := friend.new_page()).goto(address)
        expect(message(theirs)).to_contain_text("Turn cat into cog")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 720), (720, 360)])
def test_the_keys_and_the_goal_stay_put_through_ten_moves(phone, site, width, height):
    phone.set_viewport_size({"width": width, "height": height})
    phone.goto(site + GAME)
    expect_rungs(phone, "cold")
    fixed = phone.locator(".pad button, .goal")
    places = "all => all.map(each => each.getBoundingClientRect().toJSON())"
    at_first = fixed.evaluate_all(places)
    assert all(box["bottom"] <= height and box["right"] <= width for box in at_first)
    for moves, word in enumerate(TEN_MOVES[:-1], 1):
        play(phone, word) if moves > 1 else tap(phone, *word, "Enter")
        expect_rungs(phone, "cold", *TEN_MOVES[:moves])
        assert fixed.evaluate_all(places) == at_first
    tap(phone, "Hint")
    expect(message(phone)).to_contain_text("Moves to go")
    tap(phone, "x", "Enter")
    expect(phone.locator(".notice")).to_have_count(2)
    assert fixed.evaluate_all(places) == at_first
    expect(phone.locator(".draft")).to_be_in_viewport(ratio=0.9)
    tap(phone, "Delete", *"warm", "Enter")
    expect(phone.locator("#play-result")).to_contain_text("10 moves")
    expect(phone.locator("#play-result")).to_be_in_viewport()


def test_giving_up_asks_first_and_back_closes_the_question(page, site):
    page.goto(site + GAME)
    for refuse in (lambda: press(page, "Keep playing"), page.go_back):
        press(page, "Give up")
        expect(page.get_by_role("dialog")).to_be_visible()
        refuse()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect_rungs(page, "cold")
    press(page, "Give up")
    press(page, "Show the answer")
    expect(page.locator("#play-result")).to_contain_text("You gave up")
    page.wait_for_function("() => !history.state")
    page.go_back()
    assert page.url == "about:blank"  # The dialogs left nothing in the history.


def test_after_giving_up_the_answer_comes_before_ones_own_chain(phone, small_site):
    phone.goto(small_site + link("cat", "dog"))
    play(phone, "cab")
    expect_rungs(phone, "cat", "cab")
    tap(phone, "Give up", "Show the answer")
    expect(phone.locator(".review h2").nth(1)).to_have_text("The shortest way")
    expect(phone.locator(".review h2").nth(1)).to_be_in_viewport()
    expect_chain(phone, ".own", "cat", "cab")


def test_a_late_answer_leaves_what_was_typed_meanwhile(page, small_site):
    page.goto(small_site + link("cat", "dog"))
    expect_rungs(page, "cat")
    held = []
    page.route("**/ui/game", lambda route: held.append(route))
    page.keyboard.type("cot\ncot")  # As on the way to "cots", where a move may add a letter.
    while not held:
        page.wait_for_timeout(20)
    held.pop().continue_()
    expect_rungs(page, "cat", "cot")
    expect(page.get_by_label("Next word")).to_have_value("cot")


def test_a_refused_word_stays_and_so_does_the_hint(page, site):
    page.goto(site + GAME)
    press(page, "Hint")
    expect(message(page)).to_contain_text("Moves to go: 4")
    play(page, "colx")
    expect(message(page)).to_contain_text('"colx" is not in our word list. Did you mean')
    expect(message(page)).to_contain_text("Moves to go: 4")
    expect(page.locator(".draft .tiles")).to_have_text("COLX")


def test_a_hint_says_when_undo_is_better_and_outlasts_an_undo(page, site):
    page.goto(site + "#/play?v=1&start=creak&goal=click&words=common")
    press(page, "Hint")
    expect(message(page)).to_contain_text("Moves to go: 4.")
    expect(message(page)).not_to_contain_text("Undo")
    play(page, "cream")
    press(page, "Hint")
    expect(message(page)).to_contain_text("Undo would leave 4.")
    press(page, "Undo")
    expect(message(page)).to_contain_text("Change letter 3. Moves to go: 4.")
    play(page, "croak", "crock", "clock", "click")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 4, 2 hints")


def test_enter_after_clicking_hint_plays_the_word(page, site):
    page.goto(site + GAME)
    expect_rungs(page, "cold")
    page.keyboard.type("cord")
    press(page, "Hint")
    expect(message(page)).to_contain_text("Moves to go")
    page.keyboard.press("Enter")
    play(page, "card", "ward", "warm")
    expect(page.locator("#play-result")).to_have_text("Solved: 4 moves, par 4, 1 hint")


def test_a_request_that_hangs_shows_work_then_a_message_and_can_be_tried_again(page, small_site):
    page.clock.install()
    page.goto(small_site + link("cat", "dog"))
    expect_rungs(page, "cat")
    page.route("**/ui/game", lambda route: None)
    play(page, "cot")
    expect(page.locator(".working")).to_be_visible()
    page.clock.fast_forward(70_000)
    expect(message(page)).to_contain_text("took too long")
    expect(page.get_by_label("Next word")).to_have_value("cot")
    page.unroute("**/ui/game")
    press(page, "Try again")
    expect_rungs(page, "cat", "cot")
    expect(page.get_by_label("Next word")).to_have_value("")


def test_a_new_puzzle_that_fails_below_the_review_says_so_in_view(phone, small_site):
    phone.goto(small_site + link("cat", "dog"))
    play(phone, "cot", "cog", "dog")
    phone.get_by_label("Letters", exact=True).select_option("6")
    tap(phone, "New puzzle")
    expect(phone.get_by_text("There is no such puzzle")).to_be_in_viewport(ratio=1)


def test_a_newcomer_is_told_the_game_and_the_level_is_remembered(page, site):
    page.goto(site + GAME)
    expect(message(page)).to_contain_text("Par 4 means that the shortest way takes 4 moves")
    play(page, "cord")
    expect(message(page)).to_contain_text("A green dot marks a letter that matches the goal")
    press(page, "More puzzles")
    page.get_by_label("Level").select_option("medium")
    press(page, "New puzzle")
    expect(page.locator("#play-facts")).to_contain_text("Medium")
    expect(message(page)).not_to_contain_text("means that")
    page.reload()
    expect(page.locator("#play-facts")).to_contain_text("Medium")
    press(page, "More puzzles")
    expect(page.get_by_label("Level")).to_have_value("medium")
    press(page, "Close")
    page.wait_for_function("() => !history.state")
    page.go_back()
    expect_rungs(page, "cold", "cord")


def test_beating_par_is_offered_at_the_start_and_praised(page, small_site):
    page.goto(small_site + link("cat", "dig"))
    expect(message(page)).to_contain_text("way with this game’s main words takes 4 moves")
    expect(message(page)).to_contain_text("With other words, you can beat par: 3 moves will do")
    press(page, "Hint")
    expect(message(page)).to_contain_text("4 with this game’s main words, or 3 with other words")
    play(page, "cit", "dit", "dig")
    expect(page.locator("#play-result")).to_have_text("Solved: 3 moves, par 4, 1 hint")
    expect(page.get_by_text("You beat par. Well done!")).to_be_visible()
    expect_chain(page, "[aria-label='3 moves with other words']", "cat", "cİt", "dİt", "dİg")
    expect(page.locator(".chains")).to_contain_text("chains with this game’s main words.")


def test_the_count_of_chains_says_which_words_it_counts(page, small_site):
    page.goto(small_site + link("cat", "dog"))
    play(page, "cot", "dot", "dog")
    expect(page.get_by_role("heading", name="1 shortest chain")).to_be_visible()
    expect(page.locator(".chains")).to_contain_text("chains with this game’s main words.")
    expect(page.get_by_text("Counting other words too: 2 chains of 3 moves.")).to_be_visible()
    expect(page.locator(".wasted")).to_have_count(0)


def test_a_puzzle_that_needs_accepted_words_says_so(page, small_site):
    page.goto(small_site + link("cat", "map"))
    expect(message(page)).to_contain_text("takes 2 moves. It needs other words.")
    press(page, "Hint")
    expect(message(page)).to_contain_text("Moves to go: 2, with other words.")


def test_the_better_way_stands_beside_each_wasted_move(page, small_site):
    page.goto(small_site + link("cat", "cog"))
    play(page, "cot", "dot", "dog", "cog")
    expect_chain(page, ".wasted", "dot")
    expect(page.locator(".wasted .better")).to_have_text("Wasted. Shorter from cot: cog")
    expect(page.locator(".squares .empty")).to_have_count(1)


@pytest.mark.parametrize(
    ("start", "typed", "tiles", "extra"),
    [
        ("kar", "kır", ["K", "I", "R"], "x"),
        ("किताब", "किताप", ["कि", "ता", "प"], "ता"),
        ("bal", "bijl", ["B", "İJ", "L"], "ij"),
    ],
)
def test_a_typed_word_has_the_tiles_that_it_will_have_when_played(
    page, small_site, start, typed, tiles, extra
):
    page.add_init_script("delete Intl.Segmenter")
    page.goto(small_site + link(start, typed))
    page.get_by_label("Next word").fill(typed + extra)
    expect(page.locator(".draft .filled")).to_have_count(4)
    press(page, "Delete")
    expect(page.locator(".draft .tile")).to_have_text(tiles)
    press(page, "Enter")
    expect(page.locator(".own li").last.locator(".tile")).to_have_text(tiles)


def test_the_caret_shows_where_the_next_letter_goes(page, site):
    page.goto(site + GAME)
    expect_rungs(page, "cold")
    page.keyboard.type("cod")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".draft .caret")).to_have_text("D")
    press(page, "r")
    expect(page.locator(".draft .tiles")).to_have_text("CORD")


@pytest.mark.parametrize(
    ("key", "is_caught"),
    [
        ({"key": "ą", "ctrlKey": True, "altKey": True}, True),
        ({"key": "Process"}, True),
        ({"key": "c", "ctrlKey": True}, False),
    ],
    ids=["AltGr", "IME", "copying"],
)
def test_typing_anywhere_goes_to_the_word(page, site, key, is_caught):
    page.goto(site + GAME)
    (elsewhere := page.get_by_role("button", name="Give up")).focus()
    elsewhere.dispatch_event("keydown", key)
    expect(page.get_by_label("Next word") if is_caught else elsewhere).to_be_focused()


def test_large_text_breaks_neither_the_name_nor_a_long_word(phone, small_site):
    phone.goto(small_site + link(LONG + "a", LONG + "b"))
    expect_rungs(phone, LONG + "a")
    phone.evaluate("document.documentElement.style.fontSize = '24px'")
    lines = """brand => { const name = new Range(); name.selectNodeContents(brand.lastChild);
        return name.getClientRects().length }"""
    assert phone.locator(".brand").evaluate(lines) == 1
    spills = "all => all.filter(tile => tile.scrollWidth > tile.offsetWidth).length"
    assert phone.locator(".goal .tile").evaluate_all(spills) == 0
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_accessible_and_fits(page, site, screen):
    page.goto(site + GAME)
    play(page, *TEN_MOVES[:-1])
    press(page, "Hint")
    expect(message(page)).to_contain_text("Moves to go")
    play(page, "warx")
    audit(page, "#play .error", screen)
    for dialog in ("How to play", "More puzzles"):
        press(page, dialog)
        audit(page, "dialog", screen)
        press(page, "Close")
    press(page, "Give up")
    press(page, "Show the answer")
    audit(page, "#play-result", screen)


def test_hint_is_disabled_once_the_word_is_shown(page, site):
    page.goto(site + GAME)
    for label in "Hint", "Show letter", "Show word":
        press(page, label)
    expect(message(page)).to_contain_text(": cord.")
    expect(hint := page.get_by_role("button", name="Hint")).to_be_disabled()
    play(page, "cord")
    expect(hint).to_be_enabled()


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 720), (720, 360)])
def test_every_button_is_44_px_high_and_all_but_the_keys_as_wide(phone, site, width, height):
    """Ten keys in a row cannot each be 44 px wide on a phone."""
    small = """all => all.filter(each => {
      const { width, height } = each.getBoundingClientRect();
      return height < 44 || (width < 44 && !each.closest(".keys"));
    }).map(each => each.outerHTML)"""
    phone.set_viewport_size({"width": width, "height": height})
    phone.goto(site + "#/play?date=2026-01-05")
    expect(phone.get_by_role("button", name="Play today’s puzzle")).to_be_visible()
    expect(phone.locator(".keys")).to_be_in_viewport(ratio=1)
    assert phone.locator("#play button").evaluate_all(small) == []
    tap(phone, "More puzzles")
    expect(phone.get_by_role("dialog")).to_be_visible()
    assert phone.locator("dialog button").evaluate_all(small) == []
