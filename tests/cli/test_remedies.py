"""Remedies: the one function that tries changes, and what each front end makes of its results."""

import json
import shlex

import pytest

from tests.support import ask, cli, served
from wordchains import Lexicon, LimitExceeded, NoChain, make, remedies
from wordchains.api.making import Make
from wordchains.cli import output
from wordchains.errors import Remedy
from wordchains.search import indexes
from wordchains.work import Work, spend

TABLE = [[{"a": 1}, {"a": 2}], [], [{"b": 1}], [{"c": 1}, {"c": 2}], [{"a": 3}]]


def found(works, budget=100, most=3, progress=None):
    def trial(change):
        spend(1)
        if not works(**dict.fromkeys("abc", 0) | change):
            raise NoChain("It does not help.", "blocked")
        return Remedy(change)

    with Work(progress=progress):
        return [each.options for each in remedies.find_remedies(TABLE, trial, most, 1, budget)]


def test_the_mildest_of_each_kind_is_given_and_no_pair_beside_it():
    assert found(lambda a, b, c: a == 2 or c) == [{"a": 2}, {"c": 1}]
    assert found(lambda a, b, c: True, most=2) == [{"a": 1}, {"b": 1}]


def test_two_changes_are_tried_if_one_will_not_do_but_never_two_of_one_option():
    assert found(lambda a, b, c: a and c == 2) == [{"a": 1, "c": 2}, {"c": 2, "a": 3}]
    assert found(lambda a, b, c: a and b and c) == []


def test_trials_end_with_the_budget_or_the_client_and_keep_what_they_found():
    assert found(lambda a, b, c: a or c, budget=2) == [{"a": 1}]

    def abandoned(done, total):
        raise LimitExceeded("The request was abandoned.")

    assert found(lambda a, b, c: True, progress=abandoned) == []


def test_a_change_that_loses_a_word_is_not_advised():
    words = Lexicon(["cat", "cot", "cog", "dog", "dig"])

    def pack_of(*starts):
        return make(words=words, ends=starts, moves=(1, 4))

    class Rigged(Make):
        def run(self):  # Without anagrams there are more puzzles, but none for cat.
            return pack_of("cat", "dog") if self.anagram else pack_of("cot", "dog", "dig")

    found = remedies.for_leftovers(Rigged(ends="week.txt"), pack_of("cat", "zzz"))
    assert found == [Remedy({"anagram": True}, ("dog",))]


def test_a_dead_end_lists_the_choices_after_the_reason():
    done = cli(*shlex.split("make --words - --length 3 --moves 5-6 --unique"), stdin="cat\ndog\n")
    reason, advice = done.stderr.splitlines()
    assert reason.startswith("There is no such fair puzzle")
    assert advice.endswith("These are set: --words - --length 3 --moves 5-6 --unique.")


def test_the_reason_is_out_before_any_trial_begins(monkeypatch):
    events = []
    monkeypatch.setattr(output, "tell", events.append)
    monkeypatch.setattr(remedies, "find_remedies", lambda *given: events.append("trials") or [])
    cli("solve", "cat", "gold")
    assert events[0].startswith('"cat" has 3 letters') and events[1] == "trials"


def test_trials_index_no_more_than_their_budget(monkeypatch):
    words, asked = "cat\ncot\ncoat\ngoat\n", ["solve", "cat", "goat", "--words", "-"]
    assert "add --add-drop (2 moves)" in cli(*asked, stdin=words).stderr
    monkeypatch.setattr(remedies, "TRIAL_WORK", len("catcotcoatgoat") - 1)
    reason, advice = cli(*asked, stdin=words).stderr.splitlines()
    assert reason.startswith('"cat" has 3 letters') and advice.startswith(remedies.NONE_FOUND)
    assert cli(*asked, "--add-drop", stdin=words).stdout.split() == ["cat", "coat", "goat"]


def test_a_trial_that_fails_does_not_work_out_why(monkeypatch, page):
    explained = []
    explain = indexes.why_not
    monkeypatch.setattr(indexes, "why_not", lambda *given: explained.append(1) or explain(*given))
    assert "--add-drop (7 moves)" in cli("solve", "aloof", "table").stderr
    assert page("ui/solve-offers", {"start": "aloof", "goal": "table"})["offers"]
    assert len(explained) == 1


@pytest.fixture(scope="module")
def page():
    lists = served()
    return lambda path, form: ask(lists, path, **form)


def remedies_of(command, form):
    flags = [part for name, value in form.items() for part in (f"--{name}", value)]
    return json.loads(cli(*command, *flags, "--json").stdout)["error"]["remedies"]


@pytest.mark.parametrize(
    "form",
    [
        {"goal": "because"},
        {"words": "age7", "theme": "animals", "length": "7", "difficulty": "hard"},
        {"words": "age7", "theme": "weather", "number": "8"},
    ],
)
def test_make_and_print_give_the_same_remedies_and_each_works(page, form):
    assert page("ui/puzzles", form)["error"]["offers_at"] == "ui/puzzle-offers"
    offered = [offer["changes"] for offer in page("ui/puzzle-offers", form)["offers"]]
    assert offered and offered == remedies_of(["make"], form)
    for changes in offered:
        assert "pack" in page("ui/puzzles", form | changes)


@pytest.mark.parametrize(
    ("start", "goal", "form"),
    [
        ("pound", "marks", {"words": "common"}),
        ("blakc", "whte", {}),
        ("cat", "gold", {}),
        ("black", "white", {"via": "shael"}),
    ],
)
def test_solve_and_its_view_give_the_same_remedies(page, start, goal, form):
    offers = page("ui/solve-offers", {"start": start, "goal": goal} | form)["offers"]
    expected = remedies_of(["solve", start, goal], form)
    assert offers and [offer["changes"] for offer in offers] == expected


def test_a_remedy_never_mends_a_word_and_drops_it_too(page):
    offers = page("ui/solve-offers", {"start": "black", "goal": "white", "via": "shael"})["offers"]
    assert not any(" and " in offer["label"] for offer in offers)


def test_print_lists_the_choices_at_a_dead_end():
    told = ask(served(words=["cat", "dog"]), "ui/puzzle-offers", difficulty="easy", length="3")
    assert told["offers"] == [] and told["note"].endswith(
        "the words, the number of letters and the level."
    )


@pytest.mark.parametrize(
    "line", ["lead→gold", "lead -> gold", "1. lead to gold", "lead-gold", "Lead into Gold."]
)
def test_a_pair_is_read_alike_by_batch_make_and_print(page, line):
    chain = ["lead", "load", "goad", "gold"]
    assert json.loads(cli("batch", "-", "--json", stdin=line).stdout)["chain"] == chain
    made = cli("make", "--pairs", "-", "--words", "standard", "--json", stdin=line)
    printed = page("ui/puzzles", {"pairs": line, "words": "standard"})
    assert json.loads(made.stdout) == printed["pack"]
    assert printed["pack"]["puzzles"][0]["chain"] == chain


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("make cat horse", {"add_drop": True}),
        ("make aloof table", {"words": ["full"], "anagram": True}),
        ("solve cat shit", {"add_drop": True}),  # It is accepted as an end, so it is no slip.
        ("solve cat horse --method bfs", {"method": None, "add_drop": True}),
    ],
)
def test_the_first_remedy(line, remedy):
    assert json.loads(cli(*line.split(), "--json").stdout)["error"]["remedies"][0] == remedy


@pytest.mark.parametrize("season", [[], ["--date", "2027-01-01", "--days", "7"]])
def test_a_goal_with_no_neighbour_is_given_as_the_reason(season):
    done = cli("make", "--goal", "because", *season)
    assert 'no word there is one move away from "because"' in done.stderr
    words = Lexicon.builtin("common").words(7)
    assert not [w for w in words if sum(a != b for a, b in zip(w, "because", strict=True)) == 1]


def test_the_reason_names_the_words_to_visit_and_to_avoid():
    done = cli(*shlex.split("solve cold warm --via cord --via bold --avoid word --max-moves 4"))
    assert 'visits "cord" and then "bold"' in done.stderr and 'avoids "word"' in done.stderr
