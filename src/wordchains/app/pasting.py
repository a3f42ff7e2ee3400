"""The page's route for a pasted list, and what reading it guessed or refused, in plain words."""

import re
from typing import Any

from wordchains.app.options import Options
from wordchains.app.pasted import NAME, FileBytes
from wordchains.app.served import ServedLists
from wordchains.common import Progress
from wordchains.errors import MissingExtra, WordchainsError
from wordchains.wording import OptionName, parts_of, worded

MARK = "\0"  # Stands for an option. A user's text is quoted, and so cannot hold it.
ONE_A_LINE = "To leave no doubt, give just the words, one on each line."
ADVICE = {"encoding": "If letters look wrong, save the file as UTF-8, or paste its words."}


class Paste(Options):
    file = FileBytes(b"", "A word list, in any form.").needed()


def paste(asked: Paste, lists: ServedLists, progress: Progress | None = None) -> dict[str, Any]:
    """`name` then stands for the list in any route, until it is refused as `forgotten_list`."""
    try:
        name, lexicon = lists.pasted.add(asked.file, progress)
    except MissingExtra as error:
        message = "Excel files cannot be read here. Save it as CSV, or paste its words."
        return {"error": {"code": error.code, "message": message}}
    except WordchainsError as error:
        return {"error": {"code": error.code, "message": without_options(error.message)}}
    return {"name": name, "size": len(lexicon), "notes": list(map(without_options, lexicon.notes))}


def without_options(text: str) -> str:
    """The page has no options for reading, so advice that names one gives way to some that helps.

    >>> from wordchains.wording import Message
    >>> without_options(Message("your list: unclear (", OptionName("column"), " settles it)."))
    'Unclear. To leave no doubt, give just the words, one on each line.'
    """
    options = [part for part in parts_of(text) if isinstance(part, OptionName)]
    marked = worded(text, lambda option: MARK).removeprefix(f"{NAME}: ")
    marked = re.sub(rf" \([^()]*{MARK}[^()]*\)", "", marked)
    facts = [sentence for sentence in re.split(r"(?<=[.?]) ", marked) if MARK not in sentence]
    advice = dict.fromkeys(ADVICE.get(option, ONE_A_LINE) for option in options)
    plain = " ".join([*facts, *advice])
    return plain[:1].upper() + plain[1:]
