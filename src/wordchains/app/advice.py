"""When a request for puzzles cannot be met: the changes to it that would work, each one tried."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from wordchains.app.order import Make
from wordchains.errors import NoPuzzle, Remedy, WordchainsError
from wordchains.puzzles.pack import Pack
from wordchains.puzzles.themes import ANY
from wordchains.puzzles.trial import on_trial
from wordchains.puzzles.wanted import DEFAULT_MOVES
from wordchains.wording import Message, OptionName, joined, listing
from wordchains.words.builtin import NAMES, PUZZLE_LIST

MOST = 3
MOST_PUZZLES = 1000  # A larger request takes too long to try again.
MOST_ENDS = 60  # Some of a longer list are always left out, and no one is waiting for advice.

Changes = dict[str, Any]  # Options as a request gives them. None leaves one out.
Maker = Callable[[Make], Pack]


def for_failure(asked: Make, error: WordchainsError, maker: Maker) -> list[Remedy]:
    """Each makes the request succeed."""
    found = []
    if isinstance(error, NoPuzzle) and error.available:  # The failure itself made that many.
        found.append(Remedy({"days" if asked.days else "number": error.available}))
    if (asked.number or asked.days or 1) > MOST_PUZZLES:
        return found

    def judge(changes: Changes) -> Remedy | None:
        return Remedy(changes) if tried(asked, changes, maker) else None

    found += best(asked, judge, MOST - len(found))
    if not found and is_slow_to_add_or_drop(asked):
        found += filter(None, [judge({"add_drop": True})])
    return found


def for_unused(asked: Make, pack: Pack, maker: Maker) -> list[Remedy]:
    """Each fits some of the setter's words that the pack left out, and loses none of the others."""
    unused = dict(pack.unused).keys()
    if not unused or len(unused) + len({puzzle.start for puzzle in pack.puzzles}) > MOST_ENDS:
        return []

    def judge(changes: Changes) -> Remedy | None:
        if (other := tried(asked, changes, maker)) and (left := dict(other.unused).keys()) < unused:
            return Remedy(changes, tuple(word for word in unused if word not in left))
        return None

    return best(asked, judge, MOST)


def best(asked: Make, judge: Callable[[Changes], Remedy | None], most: int) -> list[Remedy]:
    """The first that works of each kind. If none does alone, then with a wider range of moves."""

    def working(also: Changes) -> list[Remedy]:
        kinds = (filter(None, (judge(idea | also) for idea in kind)) for kind in ideas(asked))
        return list(islice((remedy for kind in kinds for remedy in islice(kind, 1)), most))

    alone = working({})
    return alone if alone or is_own(asked) else working(wider_moves(asked)[-1])


def tried(asked: Make, changes: Changes, maker: Maker) -> Pack | None:
    try:
        with on_trial(asked.number or asked.days or (MOST_ENDS if asked.ends is not None else 1)):
            return maker(asked.changed(changes, remote=False))
    except WordchainsError:
        return None


def is_own(asked: Make) -> bool:
    return bool(asked.chain or asked.pairs)


def is_slow_to_add_or_drop(asked: Make) -> bool:
    """Would allowing it survey a built-in list, whose every length takes seconds to index?"""
    is_builtin = not set(asked.accept or asked.words or NAMES).isdisjoint(NAMES)
    return is_builtin and not (asked.add_drop or asked.theme or is_own(asked))


def ideas(asked: Make) -> Iterator[list[Changes]]:
    """Kinds of change, the mildest first. Each kind lists its own in the same order."""
    shown = asked.words or (PUZZLE_LIST,)
    own_words = (asked.ends,) if isinstance(asked.ends, str) else ()
    if not is_own(asked):
        yield from ([{name: None}] for name in ("difficulty", "unique") if getattr(asked, name))
        yield wider_moves(asked)
        if asked.ends is not None or asked.theme or asked.goal:
            yield [{"length": None}] if asked.length else []
        else:
            yield [{"length": length} for length in (4, 5, 3) if length != (asked.length or 4)]
        if set(shown) <= set(NAMES[:-1]) and not asked.accept:  # Rare words may be beating par.
            yield [{"accept": list(names)} for names in dict.fromkeys([shown, shown + own_words])]
        yield [{"accept": [*(asked.accept or NAMES[-1:]), *own_words]}] if own_words else []
    if len(shown) == 1 and shown[0] in NAMES:  # Chains in the very largest are no fun.
        yield [{"words": [name]} for name in NAMES[NAMES.index(shown[0]) + 1 : -1]]
    if asked.theme:
        yield [{"theme": theme} for theme in (ANY, None) if theme != asked.theme]
    yield from ([{name: None}] for name in ("avoid", "exclude") if getattr(asked, name))
    if not (asked.add_drop or is_slow_to_add_or_drop(asked)):
        yield [{"add_drop": True}]
    if not asked.anagram:
        yield [{"anagram": True}]


def wider_moves(asked: Make) -> list[Changes]:
    least, most = asked.moves or DEFAULT_MOVES
    spans = (max(1, least - 1), most + 1), (min(2, least), max(8, most + 2))
    return [{"moves": f"{least}-{most}"} for least, most in spans]


def sentence(remedies: list[Remedy]) -> str:
    """
    >>> sentence([Remedy({"unique": None}), Remedy({"moves": "2-8", "add_drop": True}, ("owl",))])
    'Tried, and it works: without unique; or with moves 2-8 add_drop (fits owl).'
    """
    return Message("Tried, and it works: ", joined(map(phrase, remedies), "; or "), ".")


def phrase(remedy: Remedy) -> str:
    added, dropped = [], []
    for name, value in remedy.options.items():
        if value is None:
            dropped.append(OptionName(name))
        else:
            values = value if isinstance(value, list) else [value]
            added += [Message(OptionName(name), "" if v is True else f" {v}") for v in values]
    parts = [
        Message(f"{how} ", joined(names, " "))
        for how, names in (("with", added), ("without", dropped))
        if names
    ]
    return Message(listing(parts), f" (fits {', '.join(remedy.fits)})" if remedy.fits else "")
