"""A Lesson is what a teacher asks for: the spellings taught so far, and the kind of chain."""

from collections.abc import Iterable
from functools import cached_property

from wordchains.errors import BadOption
from wordchains.options import Options, WordList, argument, bad_value, option
from wordchains.phonics.spellings import STAGES, graphemes
from wordchains.wording import listing, quoted
from wordchains.words.builtin import SPELLINGS

CHANGES = ("first", "middle", "last")
USUAL_STAGE = "letters"
USUAL_MOVES = 8
MAX_MOVES = 20
MAX_CHAINS = 100
MAX_WORDS = 100


class Lesson(Options):
    chain: Iterable[str] = argument(
        WordList,
        "A chain of your own, to check.",
        kw_only=False,
        metavar="[WORD]...",
        default=(),
        remote=(0, MAX_WORDS),
    )
    taught: Iterable[str] = option(
        tuple, "The spellings that the class knows, such as s,a,t,sh,a_e.", "LIST", remote=(0, 300)
    )
    stage: str | None = option(
        str,
        "Add the spellings up to this stage. With neither: all single letters.",
        choices=[*STAGES],
    )
    focus: str | None = option(
        str, "Today's spelling. It counts as taught, and most words have it.", "SPELLING"
    )
    change: str | None = option(
        str,
        "Change only that sound. By default any, and one may be added or dropped.",
        choices=CHANGES,
    )
    sounds: int | None = option(
        int, "At most N sounds in a word. 3 keeps out most blends.", least=2, remote=(2, 99)
    )
    moves: int | None = option(int, "Moves in each chain (default: 8).", least=1, most=MAX_MOVES)
    number: int | None = option(int, "How many chains (default: 1).", least=1, most=MAX_CHAINS)
    seed: int | None = option(int, "The same seed gives the same chains.", remote=(0, 2**63 - 1))
    spelling: str = option(str, "Whose words and accent.", choices=SPELLINGS, default=SPELLINGS[0])

    @cached_property
    def today(self) -> str | None:
        """The name of the spelling that is the focus. Raises BadOption."""
        if self.focus and len(WordList([self.focus])) > 1:
            raise bad_value("focus", "one spelling", self.focus)
        return name_of(self.focus) if self.focus else None

    @cached_property
    def named(self) -> set[str]:
        """The names of the spellings that `taught` and `stage` give. Raises BadOption."""
        typed = WordList([self.taught] if isinstance(self.taught, str) else self.taught)
        return {*map(name_of, typed), *(taught_by(self.stage) if self.stage else ())}

    def known(self) -> set[str]:
        """The names of the spellings that the class knows, today's among them."""
        return {*(self.named or taught_by(USUAL_STAGE)), *filter(None, [self.today])}


def taught_by(stage: str) -> list[str]:
    """The spellings of a stage and of those before it.

    >>> taught_by("first")
    ['s', 'a', 't', 'p', 'i', 'n', 'm', 'd']
    """
    stages = list(STAGES)
    reached = stages[: stages.index(stage) + 1]
    return [name for name, grapheme in graphemes().items() if grapheme.stage in reached]


def name_of(typed: str) -> str:
    """The name of a spelling as a teacher types it. Raises BadOption, with the nearest names.

    >>> name_of("A-E"), name_of("oo:moon")
    ('a_e', 'oo')
    """
    name = typed.strip().strip("/").lower().replace("-", "_")
    letters, _, key_word = name.partition(":")
    alike = [grapheme for grapheme in graphemes().values() if grapheme.letters == letters]
    for grapheme in alike:
        if name == grapheme.name or key_word == grapheme.example:
            return grapheme.name
    from difflib import get_close_matches

    near = [grapheme.name for grapheme in alike] or get_close_matches(name, graphemes(), 3)
    advice = f"Did you mean {listing(near, 'or')}?" if near else "Put commas between spellings."
    if len(name) > 1 and set(name).isdisjoint("aeiouy"):
        advice += " A blend, such as st, is two spellings: s and t."
    raise BadOption(f"{quoted(typed)} is not a spelling that we know. {advice}")
