"""The changes that might mend a phonics lesson."""

from wordchains.api.making import Phonics
from wordchains.phonics.lesson import USUAL_MOVES
from wordchains.phonics.spellings import STAGES
from wordchains.phonics.taught import taught_by, taught_in
from wordchains.remedies.changes import Alternatives, without


def for_phonics(asked: Phonics) -> list[Alternatives]:
    known = taught_in(asked).spellings
    return [
        [{"moves": moves} for moves in range((asked.moves or USUAL_MOVES) - 1, 1, -1)],
        *without(asked, "change", "sounds"),
        [{"stage": stage} for stage in STAGES if not known.issuperset(taught_by(stage))],
        *without(asked, "focus"),
    ]
