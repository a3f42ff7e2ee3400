"""Packs for sheets, and what a printed PDF holds, as Poppler reads it."""

import subprocess
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from tests.support import program
from wordchains import Pack
from wordchains.sheet.of_pack import content_of, style_of
from wordchains.sheet.typeset import typeset

POINTS_PER_MM = 72 / 25.4
LONG_CLUES = ["_" * 40, "W" * 300, "jolly quick gypsy " * 16, "_" * 300]


def puzzle(chain, *clues, **more):
    words = chain.split()
    par = len(words) - 1
    clues = [*clues, *["a clue"] * (par - 1 - len(clues))]
    facts = {"par": par, "fewest": par, "count": 1, "difficulty": "easy"}
    return {"start": words[0], "goal": words[-1], "chain": words, "clues": clues} | facts | more


def pack_of(*puzzles, **more):
    return {"format": 2, "puzzles": list(puzzles)} | more


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Page(NamedTuple):
    width: float
    height: float
    words: list[Word]

    @property
    def text(self):
        """With no page number, and no spaces, since each letter in a box stands alone."""
        body = (word for word in self.words if word.top < self.height - 14 * POINTS_PER_MM)
        return "".join(word.text for word in body).replace("\u200b", "")

    def find(self, text):
        return next(word for word in self.words if word.text == text)

    def strays(self):
        """Words that leave the margins."""
        margin = 14 * POINTS_PER_MM
        return [
            word
            for word in self.words
            if word.left < margin or word.right > self.width - margin or word.bottom > self.height
        ]

    def overlaps(self):
        return [
            (a, b)
            for a, b in combinations(self.words, 2)
            if min(a.right, b.right) - max(a.left, b.left) > 0.5
            and min(a.bottom, b.bottom) - max(a.top, b.top) > 0.5
        ]


def pages_of(pdf):
    command = [program("pdftotext"), "-bbox", "-raw", "-", "-"]
    found = ElementTree.fromstring(subprocess.check_output(command, input=pdf))
    edges = "xMin", "yMin", "xMax", "yMax"
    return [
        Page(
            float(page.get("width")),
            float(page.get("height")),
            [Word(word.text, *(float(word.get(edge)) for edge in edges)) for word in page],
        )
        for page in found.iterfind(".//{*}page")
    ]


def printed(pack, **style):
    """The pages of the PDF of a pack, which is given as JSON data."""
    pack, chosen = Pack.from_dict(pack), style
    style = style_of(pack, chosen)
    return pages_of(*typeset(content_of(pack, style), style))
