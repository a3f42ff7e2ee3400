"""For each command, the changes that might mend a request, in the order to advise them."""

from collections.abc import Sequence
from typing import Any

from wordchains.api import Search
from wordchains.api.making import Make
from wordchains.options import Options
from wordchains.puzzles.order import DEFAULT_LENGTH, DEFAULT_MOVES
from wordchains.puzzles.themes import ANY
from wordchains.search.graph import WordGraph
from wordchains.words.builtin import NAMES, names
from wordchains.words.spelling import without_accents
from wordchains.words.suggest import nearest_words

MOST_SINGLED_OUT = 5  # Of the words to avoid or go through, the last few are each tried without.
# The options that narrow a request, of any command.
CHOICES = (
    *("words", "accept", "top", "theme", "goal", "length", "moves", "difficulty", "unique", "via"),
    *("avoid", "exclude", "max_moves", "number", "days"),
    *("taught", "stage", "focus", "change", "sounds"),
)

Change = dict[str, Any]  # Options as JSON gives them. None leaves one out.
Alternatives = Sequence[Change]  # Changes to the same option, from the mildest to the boldest.


def choices_set(asked: Options) -> Change:
    """The options that the user might reconsider, to list when no remedy is found."""
    given = asked.given()
    return {
        name: given[name]
        for name in CHOICES
        if name in given and not asked.declared[name].positional
    }


def without(asked: Options, *names: str) -> list[Alternatives]:
    return [[{name: None}] for name in names if name in asked.given()]


def other_moves(graph: WordGraph) -> list[Alternatives]:
    return [[{move: True}] for move in ("anagram", "add_drop") if not getattr(graph.rules, move)]


def larger_lists(name: str, graph: WordGraph) -> Sequence[str]:
    every = names(graph.rules.spelling.language)
    return every[every.index(name) + 1 :]


def for_search(asked: Search) -> list[Alternatives]:
    graph = asked.graph
    table = [*mended_words(asked), fewer_words(asked, "via"), fewer_words(asked, "avoid")]
    table += without(asked, "max_moves", "top", "method")
    if size := graph.shown.builtin_name:
        table.append([{"words": [name]} for name in larger_lists(size, graph)])
    elif graph.accepted is not graph.shown:
        table.append([{"words": asked.lists.widest(asked)}])
    return table + other_moves(graph)


def mended_words(asked: Search) -> list[Alternatives]:
    """Each guess at an unknown word is a kind of its own, so that all that work are advised."""
    graph = asked.graph
    start, goal, via, *_ = asked.query()
    typed = [start, goal, *via]
    unknown = [word for word in typed if word and not graph.referee.has_heard_of(word)]
    ends = {} if asked.any_ends else {"start": start, "goal": goal}
    table: list[Alternatives] = []
    for role, word in ends.items():
        if word in unknown:
            table += [[{role: guess}] for guess in guesses_at(word, typed, graph)]
    if any(graph.accepted.has(without_accents(word)) for word in unknown):
        table.insert(0, [{"fold_accents": True}])
    elif not set(ends.values()).isdisjoint(unknown):
        table.append([{"any_ends": True}])
    for word in [word for word in via if word in unknown][:MOST_SINGLED_OUT]:
        for guess in guesses_at(word, typed, graph):
            table.append([{"via": [guess if other == word else other for other in via]}])
    return table


def guesses_at(word: str, typed: Sequence[str], graph: WordGraph) -> list[str]:
    """What an unknown word may have been meant as, given all the words that were `typed` with it.

    Guesses as long as the other words are best, but any guess is better than none.
    """
    length = graph.rules.spelling.length
    lengths = set(map(length, list(filter(graph.referee.knows, typed)) or typed))

    def suits(guess: str) -> bool:
        return guess not in typed and (graph.rules.add_drop or length(guess) in lengths)

    return nearest_words(word, graph.accepted, suits) or nearest_words(word, graph.accepted, bool)


def fewer_words(asked: Search, option: str) -> Alternatives:
    """Do without one of the words to avoid or go through, or else without them all."""
    words = list(dict.fromkeys(asked.graph.rules.spelling.normal_all(getattr(asked, option))))
    if len(words) < 2:
        return [{option: None}] if words else []
    singly = [[other for other in words if other != word] for word in words[-MOST_SINGLED_OUT:]]
    return [{option: rest} for rest in [*singly, None]]


def for_make(asked: Make) -> list[Alternatives]:
    if code := asked.other_language():
        has_list = asked.names[0] in names(code)
        return [[{"language": code} | ({} if has_list else {"words": [names(code)[0]]})]]
    table: list[Alternatives] = []
    if asked.rows:  # A setter's own puzzles have no level or length to meet.
        table.append([] if asked.any_ends else [{"any_ends": True}])
    else:
        least, most = asked.span or DEFAULT_MOVES
        lower = max(1, least - 1)
        table += without(asked, "difficulty", "unique")
        table.append(
            [{"moves": f"{lower}-{most + 1}"}, {"moves": f"{min(2, lower)}-{max(8, most + 2)}"}]
        )
        table += [*other_lengths(asked), *without(asked, "goal"), *other_accepted(asked)]
    if len(asked.names) == 1 and asked.names[0] in NAMES:
        # The largest list is no fun, so it is only for a setter's own pairs.
        larger = larger_lists(asked.names[0], asked.graph)[: None if asked.rows else -1]
        table.append([{"words": [name]} for name in larger])
    table.append([{"theme": theme} for theme in (ANY, None) if asked.theme not in (theme, None)])
    return table + without(asked, "avoid", "exclude") + other_moves(asked.graph)


def other_lengths(asked: Make) -> list[Alternatives]:
    if asked.ends is not None or asked.theme or asked.goal:  # Then no length means any length.
        return without(asked, "length")
    return [[{"length": n} for n in (4, 5, 3) if n != (asked.length or DEFAULT_LENGTH)]]


def other_accepted(asked: Make) -> list[Alternatives]:
    """Accept only the shown words, so that no rare word beats par.

    If there is a file of `ends`, accept that too, since a start must be an accepted word.
    """
    shown, accept = list(asked.names), list(asked.accept or ())
    ends = [asked.ends] if isinstance(asked.ends, str) and asked.ends not in accept else []
    table: list[Alternatives] = []
    if not accept and set(shown) <= set(NAMES[:-1]):
        table.append([{"accept": shown}, {"accept": shown + ends}] if ends else [{"accept": shown}])
    return [*table, [{"accept": [*(accept or NAMES[-1:]), *ends]}] if ends else []]


def for_week(asked: Make) -> list[Alternatives]:
    """What might put more words on ladders. Nobody is urged to words beyond those for age 10."""
    older: list[Alternatives] = [[{"words": ["age10"]}]] if asked.names == ("age7",) else []
    return without(asked, "difficulty", "unique", "moves") + older
