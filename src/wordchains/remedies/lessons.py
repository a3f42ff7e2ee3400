"""The changes that might mend a phonics lesson."""

from wordchains.api import Phonics
from wordchains.phonics.lesson import USUAL_MOVES, taught_by
from wordchains.phonics.spellings import STAGES
from wordchains.remedies.changes import Kind, without


def for_phonics(asked: Phonics) -> list[Kind]:
    return [
        [{"moves": moves} for moves in range((asked.moves or USUAL_MOVES) - 1, 1, -1)],
        *without(asked, "change", "sounds"),
        [{"stage": stage} for stage in STAGES if not asked.known().issuperset(taught_by(stage))],
        *without(asked, "focus"),
    ]
