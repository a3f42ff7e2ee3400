"""A Lesson is what a teacher asks for: the spellings taught so far, and the kind of chain."""

from collections.abc import Iterable

from wordchains.errors import BadOption
from wordchains.options import Options, WordList, argument, option
from wordchains.phonics.spellings import STAGES
from wordchains.words.builtin import SPELLINGS

CHANGES = ("first", "middle", "last")
USUAL_MOVES = 8
MAX_MOVES = 20
MAX_CHAINS = 100
MAX_WORDS = 100


class InEnglish(Options):
    """Any request about sounds. It takes a language, as other requests do, but only to check it."""

    language: str | None = option(str, "Only en: we know the sounds of no other.", "CODE")

    def require_english(self) -> None:
        if (self.language or "en").lower() != "en":
            raise BadOption("Sound chains are in English only: we know no other language’s sounds.")


class Lesson(InEnglish):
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
        str,
        "Today's spelling, blend or word family, such as sh, st or ang. Most words have it.",
        "SPELLING",
    )
    change: str | None = option(
        str,
        "Change only that sound. By default any, and one may be added or dropped.",
        choices=CHANGES,
    )
    sounds: int | None = option(
        int, "At most N sounds in a word. 4 or more lets in blends.", least=2, remote=(2, 99)
    )
    moves: int | None = option(
        int, "Moves in each chain (default: up to 8).", least=1, most=MAX_MOVES
    )
    number: int | None = option(int, "How many chains (default: 1).", least=1, most=MAX_CHAINS)
    seed: int | None = option(int, "The same seed gives the same chains.", remote=(0, 2**63 - 1))
    spelling: str = option(str, "Whose words and accent.", choices=SPELLINGS, default=SPELLINGS[0])
