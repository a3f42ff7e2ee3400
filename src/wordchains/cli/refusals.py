"""How the command line gives a refusal: the reason first, and then the flags that would mend it."""

import shlex
from collections.abc import Sequence
from typing import Any

from wordchains.api import Search
from wordchains.api.making import Make, Phonics
from wordchains.cli import output
from wordchains.errors import Remedy, WordchainsError
from wordchains.remedies import NONE_FOUND, for_error
from wordchains.remedies.changes import Change, choices_set
from wordchains.wording import counted, listing, quoted


def refuse(asked: Search | Make | Phonics, error: WordchainsError, as_json: bool) -> int:
    """Report the error and its remedies, and give the exit status."""
    if not as_json:
        output.fail(error, as_json)
    with output.progress_bar("Trying other choices"):
        error.remedies = for_error(asked, error)
    advice = sentence(error.remedies) if error.remedies else dead_end(choices_set(asked))
    if as_json:
        error.add_note(advice)
        return output.fail(error, as_json)
    output.tell(advice)
    return output.status_of(error)


def sentence(remedies: Sequence[Remedy]) -> str:
    """Say what would work.

    >>> sentence([Remedy({"length": None}), Remedy({"add_drop": True}, fits=("owl",))])
    'Either of these works: leave out --length, or add --add-drop (fits owl).'
    """
    *others, last = [phrase(remedy) for remedy in remedies]
    if not others:
        return f"This works: {last}."
    opening = "Either" if len(others) == 1 else "Any"
    return f"{opening} of these works: {', '.join(others)}, or {last}."


def phrase(remedy: Remedy) -> str:
    steps = [step(name, new) for name, new in remedy.options.items()]
    if all(new is None for new in remedy.options.values()):
        steps = [f"leave out {listing(map(output.flag, remedy.options))}"]
    if remedy.moves is not None:
        return f"{listing(steps)} ({counted(remedy.moves, 'move')})"
    return f"{listing(steps)} (fits {listing(remedy.fits)})" if remedy.fits else listing(steps)


def step(option: str, new: Any) -> str:
    """What to do to a command line, so that an option has its new value."""
    if new is None:
        return f"leave out {output.flag(option)}"
    if new is True:
        return f"add {output.flag(option)}"
    if option in ("start", "goal"):
        return f"use {quoted(new)} as the {option}"
    if option in ("via", "avoid"):
        return f"change {output.flag(option)} to {shlex.quote(','.join(new))}"
    return f"use {flags(option, new)}"


def dead_end(choices: Change) -> str:
    """Say that nothing was found, and which choices the user might reconsider.

    >>> dead_end({"words": ("age7",), "moves": "9-12", "unique": True})
    'We tried other choices, and none helped. These are set: --words age7 --moves 9-12 --unique.'
    """
    if not choices:
        return NONE_FOUND
    return f"{NONE_FOUND} These are set: {' '.join(map(flags, choices, choices.values()))}."


def flags(option: str, value: Any) -> str:
    """An option and its value, as they are typed."""
    flag = output.flag(option)
    if value is True or option == "exclude":  # Its files have been read, and their names are gone.
        return flag
    values = value if isinstance(value, list | tuple) else [value]
    return shlex.join(part for each in values for part in (flag, str(each)))
