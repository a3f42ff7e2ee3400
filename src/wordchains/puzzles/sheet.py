"""A pack as a printable PDF. The layout is sheet.typ. Data reaches it as JSON, so it stays text."""

import json
import os
import re
import unicodedata
from itertools import pairwise, starmap

from wordchains.checks import require_choice
from wordchains.errors import BadOption, BadPack, MissingExtra
from wordchains.puzzles.pack import Pack
from wordchains.search.rules import Rules
from wordchains.wording import quoted
from wordchains.words.compare import changed

PAPERS = {"a4": "a4", "letter": "us-letter"}
DEFAULT_TITLE = "Word chains"
MAX_TITLE = 120
MAX_BOXES = 24
TEMPLATE = os.path.join(os.path.dirname(__file__), "sheet.typ")


def render(pack: Pack, title: str = DEFAULT_TITLE, paper: str = "a4", clues: bool = True) -> bytes:
    try:
        import typst
    except ImportError:
        raise MissingExtra("Printing a sheet", "pdf") from None
    require_choice("paper", paper, list(PAPERS))
    if len(title) > MAX_TITLE:
        raise BadOption(f"A title can have at most {MAX_TITLE} characters.")
    rules = Rules(pack.add_drop, pack.anagram)
    letters = rules.spelling.letters
    puzzles = [
        {
            "rungs": list(map(rules.spelling.capitals, puzzle.chain)),
            "changed": [[], *starmap(changed, pairwise(map(letters, puzzle.chain)))],
            "rtl": unicodedata.bidirectional(puzzle.start[0]) in ("R", "AL"),
            "clues": [one_line(clue) if clues else "" for clue in puzzle.clues],
            "difficulty": puzzle.difficulty,
            "others": puzzle.count > 1,
        }
        for puzzle in pack.puzzles
    ]
    boxes = max(len(letters(word)) for puzzle in pack.puzzles for word in puzzle.chain)
    if boxes > MAX_BOXES:
        raise BadPack(f"A sheet has room for words of up to {MAX_BOXES} letters, not {boxes}.")
    data = {
        "title": one_line(title),
        "paper": PAPERS[paper],
        "rule": str(rules),
        "clued": clues,
        "boxes": boxes,
        "puzzles": puzzles,
    }
    try:
        # PDF/A forbids a missing glyph, which turns an empty box into an error. The built-in fonts
        # alone give the same sheet on every machine.
        pdf = typst.compile(
            TEMPLATE,
            sys_inputs={"sheet": json.dumps(data)},
            ignore_system_fonts=True,
            pdf_standards="a-2b",
        )
    except typst.TypstError as error:
        if not (lacking := re.search(r'text `?"(.*?)"`? could not be displayed', str(error))):
            raise BadPack(f"The sheet could not be laid out: {error}") from error
        raise BadPack(
            f"The sheet's fonts cannot print {quoted(lacking[1])}. "
            "They cover the Latin, Greek and Cyrillic scripts."
        ) from error
    assert isinstance(pdf, bytes)
    return pdf


def one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
