"""Ways on for a teacher who got fewer puzzles than they asked for. Each has been tried."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from wordchains.app.advice import MOST
from wordchains.app.drafting import Draft, Form
from wordchains.errors import LimitExceeded
from wordchains.puzzles.trial import on_trial
from wordchains.wording import counted

Json = dict[str, Any]
Drafter = Callable[[Form], Draft]

# Changes to the form, as the page would make them, the mildest first. An empty text is "any".
OFFERS: dict[str, Json] = {
    "Allow any level": {"difficulty": ""},
    "Allow 2 to 8 moves": {"moves": "2-8"},
    "Allow any level, with 2 to 8 moves": {"difficulty": "", "moves": "2-8"},
    "Allow more than one answer": {"unique": False},
    "Let us choose the number of letters": {"length": ""},
    "Use three letters": {"length": "3"},
    "Mix all the themes": {"theme": "any"},
    "Use no theme": {"theme": ""},
    "End on any word": {"goal": ""},
    "Leave no words out": {"avoid": ""},
    "Use words for age 10": {"words": "age10"},
    "Use everyday words": {"words": "common"},
    "Allow words that are not in the dictionary": {"unlisted": True},
    "Let a move rearrange the letters": {"anagram": True},
    "Use less common words too": {"words": "standard"},
}
# This indexes every length at once, which takes seconds.
LAST_RESORT: dict[str, Json] = {"Let a move add or drop a letter": {"add_drop": True}}
WIDER_LISTS = {"age7": ["age10", "common"], "age10": ["common"], "common": ["standard"]}


def offers(made: Draft, form: Form, drafter: Drafter) -> list[Json]:
    """Each has a `label`, and the `changes` that it makes to the form."""
    if not made.lacking:
        return []
    found = list(islice(helpful(OFFERS, made, form, drafter), MOST))
    if made.available:
        label = f"Make {counted(made.available, 'puzzle')}"
        found.append({"label": label, "changes": {"number": str(made.available)}})
    if found or (made.pack and form.source == "week"):  # Most weeks have a word that nothing helps.
        return found
    return list(helpful(LAST_RESORT, made, form, drafter))


def helpful(table: dict[str, Json], made: Draft, form: Form, drafter: Drafter) -> Iterator[Json]:
    """Each gives more puzzles than the form did, and than any offer that is a part of it."""
    gains: list[tuple[Json, int]] = [({}, made.size())]
    for label, changes in table.items():
        if (other := changed(form, changes)) is None:
            continue
        try:
            with on_trial(made.size() + max(made.lacking, form.number or 0)):
                size = drafter(other).size()
        except LimitExceeded:
            continue
        if all(size > gain for part, gain in gains if part.items() <= changes.items()):
            gains.append((changes, size))
            more = f" ({size - made.size()}\N{NO-BREAK SPACE}more)" if made.pack else ""
            yield {"label": label + more, "changes": changes}


def changed(form: Form, changes: Json) -> Form | None:
    """None if a change is idle, is out of sight, or would take the teacher's own list away."""
    if "words" in changes and changes["words"] not in WIDER_LISTS.get("".join(form.words), []):
        return None
    other = form.changed({name: None if value == "" else value for name, value in changes.items()})
    if any(getattr(form, name) == getattr(other, name) or form.hides(name) for name in changes):
        return None
    return other
