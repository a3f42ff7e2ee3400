"""The Solve view, in a real Chromium. Most tests paste a list, so as not to rest on ours."""

import gzip
import itertools
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support import spellings
from tests.web.browsing import SCREENS, audit, expect_chain, main_job, paste, press
from tests.web.conftest import MARKUP

pytestmark = pytest.mark.slow


def solve(page, start, goal):
    page.get_by_label("Start", exact=True).fill(start)
    page.get_by_label("Goal", exact=True).fill(goal)
    press(page, "Solve")


def expect_best(page, words):
    expect_chain(page, ".best-chain", *words.split())


def node(page, word):
    return page.locator(".node", has_text=word)


@pytest.fixture
def pets(page, site):
    """From cat to dog, in a list with two chains: through cog, and through dot."""
    page.goto(site)
    paste(page, "cat cot cog dot dog hat act")
    solve(page, "cat", "dog")
    expect(page.get_by_role("heading", name="2 shortest chains")).to_be_visible()
    return page


@main_job
def test_solve_avoid_go_through_and_come_back(page, site):
    page.goto(site)
    paste(page, "cold cord card ward word corm worm warm")
    solve(page, "cold", "wram")
    press(page, "Use warm 4 moves")
    expect(page.locator(".node.must")).to_have_text(["cold", "cord", "warm"])
    node(page, "card").click()
    press(page, "Avoid it")
    expect(page.get_by_role("heading", name="3 shortest chains")).to_be_visible()
    node(page, "corm").click()
    press(page, "Go through it")
    expect_best(page, "cold cord corm worm warm")
    page.reload()
    expect(page.get_by_role("heading", name="1 shortest chain")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="3 shortest chains")).to_be_visible()


def test_conditions_can_be_typed_in_advance_and_the_caption_names_them(page, site):
    page.goto(site)
    page.get_by_text("Go through, avoid").click()
    page.get_by_label("Go through these").fill("clock")
    page.get_by_label("Avoid these").fill("block, whine")
    solve(page, "black", "white")
    expect(page.locator(".best-chain .tiles", has_text="CLOCK")).to_be_visible()
    for card in ".best-chain", ".chains":
        expect(page.locator(card)).to_contain_text("through clock, avoiding block and whine")


def test_on_a_phone_the_answer_comes_into_view_from_under_the_form(phone, site):
    phone.goto(site)
    paste(phone, "cat cot cog dot dog")
    phone.get_by_text("Go through, avoid").tap()
    solve(phone, "cat", "dog")
    expect(phone.locator(".best-chain")).to_be_in_viewport(ratio=0.99)


def test_no_chain_has_a_way_on_in_plain_words(pets):
    solve(pets, "cat", "act")
    expect(pets.locator(".notice")).to_contain_text("no word is one move from act")
    press(pets, "Allow anagrams 1 move")
    expect_best(pets, "cat act")


def test_a_slip_that_changes_the_length_is_still_a_slip(page, site):
    page.goto(site + "#/solve?start=black&goal=whte")
    expect(page.locator(".notice")).to_contain_text("Did you mean white")


def test_use_it_anyway_lets_one_word_through_and_can_be_undone(pets):
    solve(pets, "zat", "dgo")
    press(pets, "Use dog and use zat anyway 4 moves")
    expect(pets.get_by_label("Goal", exact=True)).to_have_value("dog")
    expect(pets.locator(".node.best").first).to_have_text("zat")
    press(pets, "Any first and last word: remove")
    expect(pets.locator(".notice")).to_contain_text('"zat" is not in your list')


def test_choices_outlast_a_new_start_and_a_new_list(pets):
    node(pets, "cog").click()
    pets.get_by_label("Start", exact=True).fill("hat")
    press(pets, "Avoid it")
    expect_best(pets, "cat cot dot dog")
    expect(pets.get_by_label("Start", exact=True)).to_have_value("hat")
    press(pets, "Solve")
    expect_best(pets, "hat cat cot dot dog")
    pets.get_by_label("Word list").select_option("common")
    expect(pets.locator(".best-chain")).to_contain_text("in everyday words, avoiding cog")
    expect(pets.locator(".node.best").first).to_have_text("hat")


def test_back_closes_a_words_dialog(pets):
    pets.locator(".best-chain .tiles").nth(1).click()
    expect(pets.get_by_role("dialog")).to_contain_text("Avoid it")
    pets.go_back()
    expect(pets.get_by_role("dialog")).to_have_count(0)
    expect_best(pets, "cat cot dot dog")


def test_meanings_can_be_read_on_a_phone_and_a_tap_gives_them_all(phone, site):
    phone.goto(site + "#/solve?start=dancing&goal=singing&words=full")
    meaning = phone.locator(".meaning").last
    assert meaning.bounding_box()["width"] > 250
    expect(meaning).not_to_contain_text("(verb")
    meaning.tap()
    expect(phone.locator(".senses li").nth(1)).to_be_visible()


def test_a_shorter_chain_is_shown_below_the_answer_and_moves_nothing(phone, site):
    held = []
    phone.route("**/ui/others", lambda route: held.append(route))
    phone.goto(site + "#/solve?start=work&goal=play&words=common")
    before = (tiles := phone.get_by_role("list", name="The best chain")).bounding_box()
    while not held:
        phone.wait_for_timeout(20)
    held[0].continue_()
    expect(other := phone.locator(".other-chain")).to_contain_text("a rarer word")
    assert tiles.bounding_box() == before
    told = other.locator("h3").inner_text()
    press(phone, "Use this list")
    expect(phone.get_by_label("Word list")).not_to_have_value("common")
    expect(phone.locator(".best-chain h2")).to_have_text(" ".join(told.split()[:2]))


def test_the_only_chain_is_shown_with_the_refusal(page, site):
    page.goto(site + "#/solve?start=north&goal=south")
    expect(page.locator(".notice")).to_contain_text("There is no chain")
    expect(page.locator(".other-chain h3")).to_contain_text("rare words")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("start=cat&goal=dog&utm_source=x", "3 moves"),
        ("start=cat&goal=dog&anagram=tr", "allowing anagrams"),
        ("start=cat&go", "Type a goal too"),
        ("start=cat&goal=dog&words=sta", "may have been cut short"),
        ("start=+&goal=%20", "Type two words"),
        ("start=cat&goal=dog&via=a,b,c,d,e,f,g,h,i,j,k", "at most 10 chosen words, not 11"),
        ("start=xat&goal=dog&any_ends=true", "Any first and last word"),
    ],
)
def test_an_odd_link_is_met_with_plain_words(page, site, query, said):
    page.goto(f"{site}#/solve?{query}")
    expect(page.locator(".outcome")).to_contain_text(said)


def test_the_examples_suit_the_list(page, own_site):
    page.goto(own_site)
    page.locator(".notice button").first.click()
    expect(page.locator(".best-chain")).to_contain_text("in this site's list")


def test_a_file_is_read_with_notes_and_sent_again_when_it_is_forgotten(page, site, tmp_path):
    page.goto(site)
    page.get_by_label("Word list").select_option(label="Your own list…")
    chooser = page.locator("input[type=file]")
    (big := tmp_path / "big.txt").write_bytes(b"cat\n" * (3 << 20))
    chooser.set_input_files(big)
    expect(page.get_by_role("dialog")).to_contain_text("over the limit of 8 MB")
    data = gzip.compress(b"b\xe4r\nbar\nwar\n")
    chooser.set_input_files({"name": "game.gz", "mimeType": "", "buffer": data})
    expect(page.locator(".outcome")).to_contain_text("game.gz has 3 words. Not UTF-8")
    page.evaluate("""async () => {
        const { send } = await import("./static/core/transport.js");
        const wait = { signal: new AbortController().signal, onProgress() {} };
        for (let n = 1; n <= 32; n += 1) await send("ui/list", { file: btoa("a".repeat(n)) }, wait);
    }""")
    page.reload()
    solve(page, "bär", "war")
    expect_best(page, "bär bar war")


def test_a_list_that_was_removed_has_a_way_on(pets):
    pets.get_by_label("Word list").select_option(label="Change your list…")
    press(pets, "Remove it")
    expect(pets.locator(".best-chain")).to_contain_text("without rare words")
    pets.goto(pets.url + "&words=pasted-0")
    expect(pets.locator(".notice")).to_contain_text("not in this browser")
    press(pets, "Use the usual words 3 moves")
    expect(pets.get_by_role("heading", name="3 moves")).to_be_visible()


def test_markup_stays_text(page, site):
    page.goto(site)
    paste(page, f"word\tdefinition\ncat\t{MARKUP}\ncot\ta bed\n{MARKUP}\ta trap\n")
    solve(page, "cat", "cot")
    expect(page.locator(".meaning").first).to_have_text(MARKUP)
    expect(page.locator(".taken > header")).to_contain_text(MARKUP)
    page.goto(f"{site}#/solve?start={quote(MARKUP)}&goal=dog&avoid={quote('<img/src=x>')}")
    expect(page.locator(".notice")).to_contain_text(MARKUP)
    expect(page.locator(".choices")).to_contain_text("<img/src=x>")
    assert page.locator("main img").count() == 0


@pytest.mark.parametrize("screen", SCREENS)
def test_it_is_accessible_and_fits(page, site, screen):
    page.goto(site)
    paste(page, " ".join(spellings("xy", 5)))
    page.goto(page.url + "&start=xxxxx&goal=yyyyy&avoid=xxxyy")
    page.get_by_text("Go through, avoid").click()
    page.locator(".node.best").nth(2).click()
    page.locator(".more").first.click()
    audit(page, ".others", screen)
    press(page, "Meaning")
    audit(page, "dialog", screen)
    page.goto(site + "#/solve?start=black&goal=whte")
    audit(page, ".notice.error", screen)
    page.get_by_label("Word list").select_option(label="Change your list…")
    audit(page, ".paste", screen)


def expect_words(page, group, words):
    expect(page.get_by_role("group", name=group).locator("bdi")).to_have_text(words.split())


def change_list(page):
    page.get_by_label("Word list").select_option(label="Change your list…")
    return page.get_by_label("Your words", exact=True)


@main_job
def test_words_are_moved_between_taken_and_left_and_back(page, site):
    page.goto(site)
    paste(page, "Our dog\n\ncat\ncot\ndot\nThanks\n")
    expect_words(page, "Words taken", "cat cot dot Thanks")
    for action, taken in ("Remove Thanks", "cat cot dot"), ("Add dog", "cat cot dot dog"):
        press(page, action)
        expect_words(page, "Words taken", taken)
    expect_words(page, "Words left out", "Thanks Our")
    solve(page, "cat", "dog")
    expect_best(page, "cat cot dot dog")
    press(page, "Undo the change to your words")
    expect(page.locator(".notice")).to_contain_text('"dog" is not in your list')
    page.reload()
    press(page, "Show words")
    expect_words(page, "Words taken", "cat cot dot")
    audit(page, ".taken", "phone")


def test_a_long_table_has_a_choice_of_column(page, site):
    page.goto(site)
    rows = zip(spellings("abc", 5), itertools.cycle(spellings("xy", 3)))
    paste(page, "word,tag\n" + "\n".join(map(",".join, rows)))
    expect(page.locator(".taken")).to_contain_text("has 243 words")
    expect_words(page, "Words taken", "")
    page.get_by_label("Take the words from").select_option("2")
    expect(page.locator(".taken")).to_contain_text("has 8 words")
    page.get_by_label("Take the words from").select_option(label="Every column")
    expect(page.locator(".taken")).to_contain_text("has 251 words")


def test_changing_a_list_begins_from_its_words(pets):
    press(pets, "Show words")
    press(pets, "Remove act")
    expect(pets.locator(".taken")).to_contain_text("has 6 words")
    expect(box := change_list(pets)).to_have_value("cat cot cog dot dog hat act")
    box.fill(box.input_value().replace(" dot", ""))
    press(pets, "Use these words")
    expect_best(pets, "cat cot cog dog")
    expect(pets.locator(".taken")).to_contain_text("has 5 words")
    expect(pets.get_by_role("button", name="Undo")).to_have_count(0)


def test_a_selection_can_be_dragged_out_of_the_dialog(pets):
    expect(box := change_list(pets)).not_to_have_value("")
    box.hover(position={"x": 100, "y": 15})
    pets.mouse.down()
    pets.mouse.move(2, 2, steps=4)
    pets.mouse.up()
    expect(box).to_be_visible()
    pets.mouse.click(2, 2)
    expect(pets.get_by_role("dialog")).to_have_count(0)


def test_an_own_list_is_still_chosen_on_the_next_visit_but_not_for_a_link(pets, site):
    def chosen(address):
        pets.goto("about:blank")
        pets.goto(site + address)
        expect(pets.locator(".outcome button").first).to_be_visible()
        return pets.get_by_label("Word list").locator("option:checked")

    expect(chosen("#/solve?start=cat&goal=dog")).to_have_text("No rare words")
    expect(chosen("")).to_have_text("Your list")
    pets.get_by_label("Word list").select_option("common")
    expect(chosen("")).to_have_text("No rare words")


def test_a_new_list_puts_the_rare_words_away(page, site):
    page.goto(site + "#/solve?start=work&goal=play&words=common")
    press(page, "Use this list")
    expect(page.locator(".best-chain")).to_contain_text("with some rare words")
    page.get_by_label("Word list").select_option("age7")
    expect(page.locator(".outcome")).to_contain_text("in words for age 7")
    expect(page.locator(".choices button")).to_have_count(0)


def test_a_list_with_no_chain_has_a_way_on(page, site):
    page.goto(site)
    paste(page, "cat dog")
    expect(page.get_by_role("button", name="Use the usual words")).to_be_visible()
    solve(page, "cat", "dog")
    press(page, "Use the usual words 3 moves")
    expect(page.get_by_role("heading", name="3 moves")).to_be_visible()


@pytest.mark.parametrize("site", ["served"], indirect=True)
def test_a_link_to_another_persons_list_calls_it_theirs(pets, phone):
    pets.evaluate("localStorage.clear()")
    phone.goto(pets.url)
    expect(phone.locator(".best-chain")).to_contain_text("in their list")
    solve(phone, "cat", "pig")
    expect(phone.locator(".notice")).to_contain_text('"pig" is not in their list')


def test_back_goes_back_after_a_reload_with_a_dialog_open(pets):
    solve(pets, "hat", "cot")
    expect_best(pets, "hat cat cot")
    pets.locator(".best-chain .tiles").nth(1).click()
    expect(pets.get_by_role("dialog")).to_be_visible()
    pets.reload()
    expect_best(pets, "hat cat cot")
    pets.go_back()
    expect_best(pets, "cat cot dot dog")


def test_a_word_without_its_accent_is_the_first_offer(page, server):
    page.goto(server)
    paste(page, "bär bar tür dur aber für fär fur fuß fass")
    solve(page, "Baer", "für")
    expect(page.locator(".notice").get_by_role("button").first).to_contain_text("Use bär")


def test_a_removed_word_comes_back_with_a_new_text(page, server):
    page.goto(server)
    paste(page, "cold cord card ward warm")
    press(page, "Remove card")
    expect(page.locator(".taken")).to_contain_text("has 4 words")
    change_list(page).fill("cart card hard")
    press(page, "Use these words")
    expect_words(page, "Words taken", "cart card hard")
    solve(page, "cart", "hard")
    expect_best(page, "cart card hard")


def test_back_after_an_edit_shows_my_list_as_it_now_is(pets):
    solve(pets, "cat", "cog")
    expect_best(pets, "cat cot cog")
    press(pets, "Show words")
    press(pets, "Remove dot")
    expect(pets.locator(".taken")).to_contain_text("has 6 words")
    pets.go_back()
    pets.reload()
    expect_best(pets, "cat cot cog dog")
    expect(pets.locator("main")).not_to_contain_text("Their list")
    expect(pets.get_by_role("heading", name="2 shortest chains")).to_have_count(0)


def test_a_list_without_accents_offers_to_ignore_them(page, server):
    page.goto(server)
    paste(page, "ΝΕΡΟ ΓΕΡΟ ΓΕΡΑ ΜΕΡΑ")
    solve(page, "νερό", "μέρα")
    press(page, "Ignore accents 3 moves")
    expect(page.get_by_role("heading", name="3 moves")).to_be_visible()
