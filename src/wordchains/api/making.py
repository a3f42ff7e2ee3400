"""The requests that make things: `make` and `phonics`."""

from typing import TYPE_CHECKING

from wordchains.api import function_for
from wordchains.phonics.lesson import Lesson
from wordchains.puzzles.order import Order
from wordchains.work import Work

if TYPE_CHECKING:
    from wordchains.phonics.steps import SoundChains
    from wordchains.puzzles.pack import Pack


class Make(Order):
    """Fair puzzles, shown in `words` (by default the common list), or NoPuzzle if too few exist.

    With `accept` and no `words`, only the common words that it has are shown.

    By default there is one, of four letters; with `ends`, one for each of its words that fits; with
    `days`, one for each day from `date`. `exclude` takes packs, or pairs.

    `week` is a week's spellings. Each gets a place: on a clued ladder, which need not be fair, or
    else among the pack's `spellings`.

    `chain` is a start and a goal of your own, or a whole chain, and `pairs` is many of those. They
    are made whether or not they are fair.

    >>> make(["cat", "cot", "cog", "dog"]).puzzles[0].par
    3
    """

    def run(self) -> "Pack":
        from wordchains.puzzles import maker

        with Work(progress=self.progress):
            return maker.make(self)


class Phonics(Lesson):
    """Chains for early readers, one sound at a time, in only the spellings that are `taught`.

    By default there is one, of up to 8 moves. Raises NoPuzzle if there are too few words. Given a
    `chain` of your own, it checks that instead.

    >>> sound_chains(["mat", "map", "mop"]).valid, sound_chains(["hat", "eat"]).valid
    (True, False)
    """

    def run(self) -> "SoundChains":
        from wordchains.phonics import checking, walk

        self.require_english()
        return checking.check(self) if self.chain else walk.make(self)


make = function_for(Make, "make")
sound_chains = function_for(Phonics, "sound_chains")
