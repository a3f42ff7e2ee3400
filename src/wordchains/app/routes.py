"""Every request that can come from elsewhere, by its path. Any transport can serve this table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from wordchains.app import (
    coaching,
    daily,
    drafting,
    exploring,
    making,
    page,
    pasting,
    play_view,
    playing,
    print_view,
    solving,
)
from wordchains.app.lists import ListOptions
from wordchains.app.options import Options
from wordchains.app.served import ServedLists
from wordchains.app.solver import routes as solver
from wordchains.common import Progress


class Route(NamedTuple):
    options: type[Options]
    command: Callable[[Any, ServedLists, Progress | None], Any]
    method: str = "GET"  # A GET has its options in the address, and a POST as a JSON object.
    is_instant: Callable[[Any, ServedLists], bool] = lambda asked, lists: False

    def answer(
        self, asked: Options, lists: ServedLists, progress: Progress | None = None
    ) -> dict[str, Any] | bytes:
        """JSON, which is a refusal if it has the key `error`, or a PDF."""
        result = self.command(asked, lists, progress)
        return result if isinstance(result, dict | bytes) else dict(result.to_dict())


PASTE = "ui/list"  # The one route whose body may be large.
ROUTES = {
    "api/v1/solve": Route(solving.Solve, solving.solve, is_instant=solving.is_instant),
    "api/v1/check": Route(coaching.Check, coaching.check),
    "api/v1/hint": Route(coaching.AskHint, coaching.hint),
    "api/v1/word": Route(exploring.About, exploring.word),
    "api/v1/make": Route(making.Make, making.make_or_advise),
    "api/v1/stats": Route(exploring.OfLength, exploring.stats),
    "ui/settings": Route(Options, page.settings),
    PASTE: Route(pasting.Paste, pasting.paste, "POST"),
    "ui/solve": Route(solver.Asked, solver.solve),
    "ui/shorter": Route(solver.Asked, solver.shorter),
    "ui/examples": Route(ListOptions, solver.pairs),
    "ui/meanings": Route(solver.Word, solver.meanings),
    "ui/daily": Route(daily.Day, daily.daily),
    "ui/game": Route(playing.Turn, play_view.game, "POST"),
    "ui/letters": Route(play_view.Typing, play_view.letters, "POST"),
    "ui/puzzles": Route(drafting.Form, print_view.puzzles, "POST"),
    "ui/more": Route(drafting.Form, print_view.more, "POST"),
    "ui/replace": Route(print_view.Replace, print_view.replace, "POST"),
    "ui/open": Route(print_view.WithPack, print_view.open_pack, "POST"),
    "ui/layout": Route(print_view.Sheet, print_view.layout, "POST"),
    "ui/sheet": Route(print_view.Sheet, print_view.sheet, "POST"),
}
