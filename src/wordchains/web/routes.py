"""Every request that can come from elsewhere, by its path. Any transport can serve this table."""

from importlib.util import find_spec
from typing import Any

from wordchains import remedies
from wordchains.api import Solve
from wordchains.api.describing import About, Measure
from wordchains.api.making import Make, Phonics
from wordchains.api.playing import AskHint, Check
from wordchains.common import Json
from wordchains.puzzles.pack import MAX_CLUE
from wordchains.puzzles.themes import ANY, TITLES
from wordchains.sheet.content import MAX_INSTRUCTIONS, MAX_TITLE
from wordchains.web import pasted, playing, printing, solving, sounds
from wordchains.web.lists import PageRequest
from wordchains.web.wording import LIST_NAMES
from wordchains.words.builtin import PUZZLE_LIST, SOLVING_LIST
from wordchains.words.languages import ENGLISH, LANGUAGES


class Settings(PageRequest):
    """What the page needs to know before it draws any view."""

    def answer(self) -> Json:
        lists, by_title = self.served, sorted(TITLES, key=TITLES.__getitem__)
        language = self.letters_as().language
        return {
            "lists": lists.names(self.language),
            "list_names": {name: called._asdict() for name, called in LIST_NAMES.items()},
            "solving_list": lists.default(SOLVING_LIST, self.language),
            "puzzle_list": lists.default(PUZZLE_LIST, self.language),
            "widest": lists.widest(self)[0],
            "rules": self.graph.rules.other_moves(),
            "fold_accents": self.fold_accents,
            "has_pack": lists.pack is not None,  # Then a daily that the browser kept may be stale.
            "excel": find_spec("python_calamine") is not None,
            "language": language if language in LANGUAGES else ENGLISH,
            "languages": {code: each.name for code, each in LANGUAGES.items()},
            "max_file": pasted.MAX_FILE,
            "print": {
                "pdf": find_spec("typst") is not None,
                "themes": {ANY: "A mix of themes"} | {name: TITLES[name] for name in by_title},
                "words": lists.default("age10", self.language),
                "spelling": self.spelling,
                "max_puzzles": printing.MAX_PUZZLES,
                "max_clue": MAX_CLUE,
                "max_title": MAX_TITLE,
                "max_instructions": MAX_INSTRUCTIONS,
            },
        }


PUBLIC: dict[str, Any] = {
    "api/v1/solve": Solve,
    "api/v1/check": Check,
    "api/v1/hint": AskHint,
    "api/v1/word": About,
    "api/v1/make": Make,
    "api/v1/stats": Measure,
    "api/v1/phonics": Phonics,
}
ROUTES = PUBLIC | {
    "ui/settings": Settings,
    "ui/list": pasted.Paste,
    "ui/solve": solving.Solving,
    "ui/solve-offers": solving.Offers,
    "ui/others": solving.Others,
    "ui/examples": solving.Examples,
    "ui/meanings": solving.Meanings,
    "ui/daily": playing.Daily,
    "ui/words": playing.AcceptedWords,
    "ui/game": playing.Turn,
    "ui/letters": playing.Typing,
    "ui/puzzles": printing.Puzzles,
    "ui/puzzle-offers": printing.PuzzleOffers,
    "ui/replace": printing.Replace,
    "ui/replace-offers": printing.ReplaceOffers,
    "ui/open": printing.Open,
    "ui/layout": printing.Layout,
    "ui/sheet": printing.Pdf,
    "ui/stages": sounds.Stages,
    "ui/sound-chains": sounds.Chains,
    "ui/sound-offers": sounds.Offers,
    "ui/sound-layout": sounds.Layout,
    "ui/sound-sheet": sounds.Pdf,
}
PDFS = (printing.Pdf, sounds.Pdf)


def answer(asked: Any) -> Json | bytes:
    """The answer to a request of any route: JSON, or a PDF. Raises a WordchainsError.

    A public route has only one answer, so a refusal of puzzles or sounds comes with its remedies.
    """
    if hasattr(asked, "answer"):
        return asked.answer()  # type: ignore[no-any-return]
    try:
        return asked.run().to_dict()  # type: ignore[no-any-return]
    except remedies.MENDABLE as error:
        if isinstance(asked, Make | Phonics):
            error.remedies = remedies.for_error(asked, error)
        raise
