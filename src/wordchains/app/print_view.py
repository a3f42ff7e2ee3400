"""The Print view's routes."""

from functools import partial
from importlib.util import find_spec
from typing import Any

from wordchains.app import making, printing
from wordchains.app.drafting import MAX_PUZZLES, MAX_TYPED, Draft, Form, draft, successor
from wordchains.app.options import Document, Number, Options
from wordchains.app.print_offers import offers
from wordchains.app.served import ServedLists
from wordchains.common import Progress
from wordchains.errors import BadOption, NoPuzzle
from wordchains.puzzles.pack import MAX_CLUE, Pack
from wordchains.puzzles.sheet.content import MAX_INSTRUCTIONS, MAX_TITLE
from wordchains.puzzles.sheet.layout import laid_out

Json = dict[str, Any]


class WithPack(Options):
    pack = Document(None, "The puzzles.").needed()


class Sheet(WithPack, printing.Layout):
    pass


class Replace(WithPack, Form):
    at = Number(0, "The place of the puzzle to replace, from 0.")


def settings(lists: ServedLists) -> Json:
    return {
        "pdf": find_spec("typst") is not None,
        "themes": {"any": "A mix of themes"} | {t["name"]: t["title"] for t in making.themes()},
        "spelling": lists.spelling,
        "max_puzzles": MAX_PUZZLES,
        "max_typed": MAX_TYPED,
        "max_clue": MAX_CLUE,
        "max_title": MAX_TITLE,
        "max_instructions": MAX_INSTRUCTIONS,
    }


def puzzles(asked: Form, lists: ServedLists, progress: Progress | None = None) -> Json:
    """Puzzles that were made do not wait for trials: if some are `lacking`, ask for `more`."""
    drafter = partial(draft, lists=lists, progress=progress)
    made = drafter(asked)
    if not made.pack:
        return refusal(made, offers(made, asked, drafter))
    told = {"news": made.news, "notes": list(made.notes), "lacking": made.lacking}
    return told | {"pack": made.pack.to_dict()}


def more(asked: Form, lists: ServedLists, progress: Progress | None = None) -> Json:
    drafter = partial(draft, lists=lists, progress=progress)
    return {"offers": offers(drafter(asked), asked, drafter)}


def replace(asked: Replace, lists: ServedLists, progress: Progress | None = None) -> Json:
    """Another puzzle for the pack, under the pack's own rules."""
    pack = Pack.from_dict(asked.pack)
    if asked.at >= len(pack.puzzles):
        raise BadOption("The pack has no such puzzle.")

    def drafter(form: Form) -> Draft:
        return successor(pack, asked.at, form.but(**pack.rules().other_moves()), lists, progress)

    made = drafter(asked)
    if not made.pack:
        return refusal(made, offers(made, asked, drafter))
    (puzzle,) = made.pack.puzzles
    entry = puzzle.to_dict() | {"fewest": puzzle.fewest}  # Good in a pack of either format.
    return {"news": made.news, "puzzle": entry}


def refusal(made: Draft, ways_on: list[Json]) -> Json:
    told = {"message": made.news, "notes": list(made.notes), "offers": ways_on}
    return {"error": {"code": NoPuzzle.code} | told}


def open_pack(asked: WithPack, lists: ServedLists, progress: Progress | None = None) -> Pack:
    return Pack.from_dict(asked.pack)


def layout(asked: Sheet, lists: ServedLists, progress: Progress | None = None) -> Json:
    return laid_out(Pack.from_dict(asked.pack), asked.style())


def sheet(asked: Sheet, lists: ServedLists, progress: Progress | None = None) -> bytes:
    return printing.sheet(Pack.from_dict(asked.pack), asked)
