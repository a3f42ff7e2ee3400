"""The Phonics part of Print: the spellings to tick, the chains, their sheet and the class view.

The browser keeps a chain as its words alone, and sends them back to have them laid out.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from wordchains import remedies
from wordchains.api.making import Phonics
from wordchains.common import Json
from wordchains.errors import BadOption, NoPuzzle
from wordchains.options import argument, option
from wordchains.phonics.checking import verdict
from wordchains.phonics.lesson import MAX_CHAINS, InEnglish
from wordchains.phonics.spellings import STAGES, graphemes, tiles
from wordchains.phonics.steps import HALVES, Graphemes, SoundChain, Step
from wordchains.phonics.taught import taught_in
from wordchains.sheet.content import Stationery
from wordchains.sheet.layout import laid_out
from wordchains.sheet.of_sounds import content_of, script
from wordchains.web.lists import Refusal
from wordchains.web.wording import offers
from wordchains.words.builtin import SPELLINGS


def for_teachers(text: str) -> str:
    """
    >>> for_teachers("Say which: ow:snow or ow:cow.")
    'Say which: ow as in snow or ow as in cow.'
    """
    return re.sub(r"(?<=\w):(?=\w)", " as in ", text)


@contextmanager
def refusing_for_teachers() -> Iterator[None]:
    """A fault in a lesson comes of what the teacher chose or typed, so the page shows it."""
    try:
        yield
    except (BadOption, NoPuzzle) as error:
        code = "lesson" if isinstance(error, BadOption) else error.code
        is_mendable = isinstance(error, NoPuzzle) or error.remedies
        offers_at = "ui/sound-offers" if is_mendable else None
        raise Refusal(code, for_teachers(str(error)), offers_at=offers_at) from None


class Stages(Phonics):
    """Each stage with the spellings that it adds, and the ticks for a list of those `taught`."""

    @refusing_for_teachers()
    def answer(self) -> Json:
        self.require_english()
        found = []
        for stage, title in STAGES.items():
            added = [grapheme for grapheme in graphemes().values() if grapheme.stage == stage]
            spellings = [
                {"name": g.name, "letters": g.letters, "example": g.example} for g in added
            ]
            found.append({"name": stage, "title": title, "spellings": spellings})
        return {"stages": found, "ticks": [each.name for each in taught_in(self).listed]}


class Chains(Phonics):
    """Makes sound chains, or checks the teacher's own. `said` is the verdict on that."""

    @refusing_for_teachers()
    def answer(self) -> Json:
        found = self.run()
        said = [*verdict(found), *found.notes] if self.chain else []
        chains = [" ".join(chain.words) for chain in found.chains if found.valid and chain.steps]
        return {"chains": chains, "said": list(map(for_teachers, said))}


class Offers(Phonics):
    """The remedies for a lesson that was refused."""

    def answer(self) -> Json:
        try:
            self.run()
        except NoPuzzle as error:
            return offers(remedies.for_error(self, error), self, refused=True)
        except BadOption as error:
            return offers(error.remedies, self, refused=False)
        return {"offers": []}


class Layout(Stationery, InEnglish):
    """The sheet, and for the class view each chain's words as tiles."""

    chains: tuple[str, ...] = argument(tuple, "Each one's words.", remote=(1, MAX_CHAINS))
    spelling: str = option(str, "Whose accent.", choices=SPELLINGS, default=SPELLINGS[0])

    @refusing_for_teachers()
    def read(self) -> list[SoundChain]:
        read: list[SoundChain] = []
        for text in self.chains:
            checked = Phonics([text], spelling=self.spelling, language=self.language).run()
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
    """Each word's tiles, those that have changed, and what the teacher says to lead to it."""
    rungs = []
    steps, asks = [None, *chain.steps], script(chain, country)
    for word, row, step, ask in zip(chain.words, chain.rows(), steps, asks, strict=True):
        written = tiles(row)
        letters = [letters for letters, _ in written] or list(word)
        changed = [at for at, (_, place) in enumerate(written) if is_new(row, place, step)]
        rungs.append({"word": word, "ask": ask, "letters": letters, "changed": changed})
    return rungs


def is_new(row: Graphemes, place: int, step: Step | None) -> bool:
    """Did the step bring in the spelling at this place, or half of it, as from deep to deer?"""
    if not step or not step.new:
        return False
    if step.new in (grapheme.name for grapheme in row[step.place - 1 : step.place]):
        return place == step.place - 1
    return row[place].american in HALVES
