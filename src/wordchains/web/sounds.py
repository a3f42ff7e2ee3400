"""The Phonics part of Print: the spellings to tick, the chains, their sheet and the class view.

The browser keeps a chain as its words alone, and sends them back to have them laid out.
"""

from wordchains import remedies
from wordchains.api import Phonics
from wordchains.common import Json
from wordchains.errors import BadOption, NoPuzzle
from wordchains.options import Options, argument, option
from wordchains.phonics.lesson import MAX_CHAINS
from wordchains.phonics.spellings import STAGES, graphemes
from wordchains.phonics.steps import SoundChain, Step
from wordchains.sheet.content import Stationery
from wordchains.sheet.layout import laid_out
from wordchains.sheet.of_sounds import content_of, script
from wordchains.web.lists import Refusal
from wordchains.web.wording import offers
from wordchains.words.builtin import SPELLINGS


class Stages(Options):
    """Each stage, with the spellings that it adds."""

    def answer(self) -> Json:
        found = []
        for stage, title in STAGES.items():
            added = [grapheme for grapheme in graphemes().values() if grapheme.stage == stage]
            spellings = [
                {"name": g.name, "letters": g.letters, "example": g.example} for g in added
            ]
            found.append({"name": stage, "title": title, "spellings": spellings})
        return {"stages": found}


class Chains(Phonics):
    def answer(self) -> Json:
        try:
            return {"chains": [" ".join(chain.words) for chain in self.run().chains]}
        except NoPuzzle as error:
            raise Refusal(**error.to_dict(), offers_at="ui/more-sound-chains") from None


class MoreChains(Phonics):
    def answer(self) -> Json:
        try:
            self.run()
        except NoPuzzle as error:
            return offers(remedies.for_error(self, error), self, refused=True)
        return {"offers": []}


class Layout(Stationery):
    """The sheet, and for the class view each chain's words as tiles."""

    chains: tuple[str, ...] = argument(tuple, "Each one's words.", remote=(1, MAX_CHAINS))
    spelling: str = option(str, "Whose accent.", choices=SPELLINGS, default=SPELLINGS[0])

    def read(self) -> list[SoundChain]:
        read: list[SoundChain] = []
        for text in self.chains:
            checked = Phonics(text.split() or [""], spelling=self.spelling).run()
            if checked.problems:
                raise BadOption(checked.problems[0])
            read += checked.chains
        return read

    def answer(self) -> Json | bytes:
        read = self.read()
        layout = laid_out(content_of(read, self.spelling, self), self)
        return {"layout": layout, "chains": [rungs_of(chain, self.spelling) for chain in read]}


class Pdf(Layout):
    def answer(self) -> bytes:
        from wordchains.sheet.typeset import typeset

        return typeset(content_of(self.read(), self.spelling, self), self)[0]


def rungs_of(chain: SoundChain, country: str) -> list[Json]:
    """Each word's tiles, and what the teacher says to lead to it."""
    rows = zip(chain.words, chain.spellings, [None, *chain.steps], strict=True)
    return [
        {"word": word, "ask": ask} | tiles_of(names, step)
        for (word, names, step), ask in zip(rows, script(chain, country), strict=True)
    ]


def tiles_of(names: tuple[str, ...], step: Step | None) -> Json:
    """A word's tiles as it is written, so that the e of a split digraph has a tile of its own.

    >>> tiles_of(("c", "a_e", "p"), Step("change", 2, "a", "a_e"))
    {'letters': ['c', 'a', 'p', 'e'], 'changed': [1, 3]}
    """
    tiles: list[tuple[str, int]] = []  # Each with the place of its sound.
    waiting: list[tuple[str, int]] = []
    for place, name in enumerate(names, 1):
        first, _, split_off = graphemes()[name].letters.partition("_")
        tiles += [(first, place), *waiting]
        waiting = [(split_off, place)] if split_off else []
    new_place = step.place if step and step.new else None
    return {
        "letters": [letters for letters, _ in tiles],
        "changed": [at for at, (_, place) in enumerate(tiles) if place == new_place],
    }
