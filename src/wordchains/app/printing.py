"""`sheet`."""

from wordchains.app.options import Choice, Flag, Options, Text
from wordchains.puzzles.pack import Pack
from wordchains.puzzles.sheet import DEFAULT_TITLE, MAX_TITLE, PAPERS, render


class Layout(Options):
    """How a sheet looks."""

    title = Text(DEFAULT_TITLE, "The heading of the sheet.", longest=MAX_TITLE)
    paper = Choice("a4", list(PAPERS), "Default: a4.", any_case=True)
    clues = Flag("Leave the clues out.", default=True)


def sheet(pack: Pack, asked: Layout) -> bytes:
    """The PDF."""
    return render(pack, **asked.given(Layout))
