"""Puzzles for the Print view, from what its form says. What went wrong is told in plain words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from wordchains import api
from wordchains.app.lists import ListOptions
from wordchains.app.options import Choice, Flag, Number, Text
from wordchains.app.order import Make
from wordchains.app.pasting import without_options
from wordchains.app.served import ServedLists
from wordchains.common import Progress
from wordchains.errors import (
    BadWordList,
    LengthMismatch,
    NoChain,
    NoPuzzle,
    UnknownWord,
    WordchainsError,
)
from wordchains.puzzles.pack import Pack
from wordchains.search.graph import WordGraph
from wordchains.wording import counted, listing, quoted
from wordchains.words.builtin import PUZZLE_LIST, flagged_words
from wordchains.words.lexicon import Lexicon, as_lexicon

MAX_PUZZLES = 24  # With every clue at its longest, so many still fit in a request.
MAX_TYPED = 5_000
MAX_WEEK = 100
NO_ROOM = f"a sheet holds {MAX_PUZZLES} puzzles"
# The choices that the form shows for each source of puzzles. It remembers the others too.
CHOICES = {
    "any": ("difficulty", "moves", "unique", "avoid", "number", "length", "theme", "goal"),
    "week": ("difficulty", "moves", "unique", "avoid"),
    "own": ("avoid",),
}


class Form(ListOptions):
    source = Choice("any", list(CHOICES), "Where the puzzles come from.")
    week = Text("", "This week's words, each of which starts a puzzle.", longest=MAX_TYPED)
    week_file = Text(None, "The name of a pasted list, in their place.")
    own = Text("", "A pair or a whole chain on each line.", longest=MAX_TYPED)
    unlisted = Flag("Accept the teacher's words, even if no list has them.")
    number = Number(None, "How many.", 1, MAX_PUZZLES)
    difficulty, moves, unique, avoid, length, theme, goal = (
        Make.declared[name]
        for name in ("difficulty", "moves", "unique", "avoid", "length", "theme", "goal")
    )

    def hides(self, name: str) -> bool:
        if name == "unlisted":
            return self.source == "any"
        return name in CHOICES["any"] and name not in CHOICES[self.source]

    def choices(self) -> dict[str, Any]:
        """Keywords for the library's `make`."""
        given = self.given(Form)
        return {name: given[name] for name in CHOICES[self.source] if given.get(name)}


class Draft(NamedTuple):
    """What came of a form. With no pack, `news` says why."""

    pack: Pack | None
    news: str
    notes: Sequence[str] = ()
    lacking: int = 0  # Puzzles that were asked for, and that other choices might give.
    available: int = 0  # If there were too few, how many there are.

    def size(self) -> int:
        return len(self.pack.puzzles) if self.pack else 0


def draft(form: Form, lists: ServedLists, progress: Progress | None) -> Draft:
    source = {"any": chosen, "week": from_week, "own": from_own}[form.source]
    return source(form, lists, progress)


def chosen(form: Form, lists: ServedLists, progress: Progress | None) -> Draft:
    try:
        pack = api.make(words=graph_of(form, lists), progress=progress, **form.choices())
    except NoPuzzle as error:
        found = f"only {counted(error.available, 'puzzle')}" if error.available else "no puzzle"
        return Draft(None, f"These choices give {found}.", (), 1, error.available)
    except WordchainsError as error:
        return Draft(None, plainly(error))
    return Draft(pack, f"Made {counted(len(pack.puzzles), 'puzzle')}.")


def from_week(form: Form, lists: ServedLists, progress: Progress | None) -> Draft:
    if not (form.week_file or form.week.strip()):
        return Draft(None, "Type or paste some words first.")
    try:
        week = week_of(form, lists)
    except BadWordList as error:
        return Draft(None, without_options(error.message))
    if len(week) > MAX_WEEK:
        return Draft(None, f"That is {counted(len(week), 'word')}. Give {MAX_WEEK} at most.")
    graph = graph_of(form, lists, list(week))
    try:
        pack = api.make(words=graph, ends=week, progress=progress, **form.choices())
    except NoPuzzle:
        pack = Pack(())
    starts, unused = [puzzle.start for puzzle in pack.puzzles], dict[str, list[str]]()
    for word in sorted(set(week).difference(starts[:MAX_PUZZLES])):
        why = NO_ROOM if word in starts else why_unused(word, form, graph)
        unused.setdefault(why, []).append(word)
    notes = [f"Not used ({why}): {', '.join(words)}." for why, words in unused.items()]
    notes += map(without_options, week.notes)
    return gathered(pack, len(week), "word", notes)


def week_of(form: Form, lists: ServedLists) -> Lexicon:
    if form.week_file:
        return lists.pasted[form.week_file]
    return lists.pasted.add(form.week.encode(errors="replace"))[1]


def why_unused(word: str, form: Form, graph: WordGraph) -> str:
    if word in flagged_words():
        return "unfit for a classroom"
    if word in graph.rules.spelling.normal_all(form.avoid):
        return "among the words to leave out"
    return (
        "no puzzle of this kind starts there"
        if graph.accepted.has(word)
        else "not in the dictionary"
    )


def from_own(form: Form, lists: ServedLists, progress: Progress | None) -> Draft:
    if not (rows := [row for line in form.own.splitlines() if (row := words_in(line))]):
        return Draft(None, "Type a first and a last word, such as: head tail")
    graph = graph_of(form, lists, [word for row in rows for word in row])
    pack, notes = Pack(()), []
    for row in rows:
        unused = f"Not used: {quoted(' '.join(row))}."
        if len(pack.puzzles) == MAX_PUZZLES:
            notes.append(f"{unused} {NO_ROOM.capitalize()}.")
            continue
        try:
            made = api.make(chain=row, words=graph, progress=progress, **form.choices())
            pack = replace(made, puzzles=pack.puzzles + made.puzzles)
        except WordchainsError as error:
            notes.append(f"{unused} {plainly(error)}")
    return gathered(pack, len(rows), "line", notes)


def words_in(line: str) -> list[str]:
    """
    >>> words_in("1. head to tail"), words_in("cat -> cot, cog")
    (['head', 'tail'], ['cat', 'cot', 'cog'])
    """
    words = re.sub(r"^\s*\d+[.)]|[-=]*>|[→,;]|\s[-–]\s", " ", line).split()
    return words[::2] if len(words) == 3 and words[1].lower() == "to" else words


def gathered(pack: Pack, asked: int, noun: str, notes: Sequence[str]) -> Draft:
    """Of a puzzle for each of so many words or lines."""
    puzzles = pack.puzzles[:MAX_PUZZLES]
    lacking = min(asked, MAX_PUZZLES) - len(puzzles)
    if not puzzles:
        return Draft(None, "No puzzle could be made.", notes, lacking)
    news = f"Made {counted(len(puzzles), 'puzzle')} from {counted(asked, noun)}."
    return Draft(replace(pack, puzzles=puzzles, unused=()), news, notes, lacking)


def successor(
    pack: Pack, at: int, form: Form, lists: ServedLists, progress: Progress | None
) -> Draft:
    """If it can, it shares no word with the sheet. One of this week's words stays its start."""
    start, choices = pack.puzzles[at].start, form.choices()
    choices.update(number=1, exclude=[pack])
    graph = graph_of(form, lists, [start])
    kept = {graph.rules.spelling.normal(choices.get("goal", ""))}
    if form.source == "week":
        choices["ends"], kept = [start], {start}
    in_use = {word for puzzle in pack.puzzles for word in puzzle.chain} - kept
    for avoid in [*form.avoid, *in_use], form.avoid:
        choices["avoid"] = avoid
        try:
            made = api.make(words=graph, progress=progress, **choices)
        except NoPuzzle:
            continue
        except WordchainsError as error:
            return Draft(None, plainly(error))
        (fresh,) = made.puzzles
        return Draft(made, f"Puzzle {at + 1} is now {fresh.start} to {fresh.goal}.")
    return Draft(None, "These choices give no other puzzle.", lacking=1)


def graph_of(form: Form, lists: ServedLists, teachers: Sequence[str] = ()) -> WordGraph:
    graph = lists.graph(form, PUZZLE_LIST)
    if not form.unlisted or form.hides("unlisted"):
        return graph
    spelling = graph.rules.spelling
    unlisted = [w for w in spelling.normal_all(teachers) if spelling.is_word(w)]
    accept = graph.accepted | as_lexicon(unlisted, like=graph.shown)
    return WordGraph(graph.shown, accept=accept, **graph.rules.other_moves())


def plainly(error: WordchainsError) -> str:
    """With no name of a list or of an option."""
    if isinstance(error, UnknownWord):
        guess = f" Did you mean {listing(error.suggestions, 'or')}?" if error.suggestions else ""
        return f"{quoted(error.word)} is not in the dictionary.{guess}"
    if isinstance(error, NoChain):
        return "No chain of the chosen words joins them."
    if isinstance(error, LengthMismatch):
        return "The words must have the same number of letters."
    return error.message
