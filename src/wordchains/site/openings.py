"""Each day's puzzle and its first board, worked out beforehand, so that the page can draw at once.

They are the app's own answers to the page's first questions. browser/known.js looks them up.
"""

import datetime

from wordchains.common import Json
from wordchains.errors import WordchainsError
from wordchains.puzzles import themes
from wordchains.puzzles.daily import CALENDAR, is_default_daily
from wordchains.puzzles.order import DEFAULT_LENGTH, Order
from wordchains.web.lists import ServedLists
from wordchains.web.playing import Daily, Turn

MOST_DAYS = 1100  # About three years. The page fetches them all before it draws.
EPOCH = datetime.date.min  # Any day would do, so long as no pack has a puzzle for it.


def openings(lists: ServedLists) -> Json:
    """A day's opening is in `dated`, or else in `cycle`, which repeats from `epoch` on.

    Where it is None or missing, the page has to wait for Python.
    """
    dates = sorted(filter(None, (p.date for p in lists.pack.puzzles))) if lists.pack else []
    today, period = datetime.date.today(), days_in_cycle(lists)
    nearest = set(sorted(dates, key=lambda day: abs(day - today))[:MOST_DAYS])
    cycle = [EPOCH + datetime.timedelta(n) for n in range(period if period <= MOST_DAYS else 0)]
    return {
        "dated": {str(day): opening(day, lists) if day in nearest else None for day in dates},
        "epoch": str(EPOCH),
        "cycle": [opening(day, lists) for day in cycle],
    }


def opening(day: datetime.date, lists: ServedLists) -> Json | None:
    """The answer of ui/daily less its date, the first question to ui/game, and its answer."""
    try:
        puzzle = lists.request(Daily, {"date": str(day)}).answer()
        ends = {"chain": [puzzle["start"]], "goal": puzzle["goal"]}
        turn = {"words": puzzle["words"], **puzzle["rules"], **ends}
        view = lists.request(Turn, turn).answer()
    except WordchainsError:  # The visitor's Python will give the reason.
        return None
    del puzzle["date"]
    return {"daily": puzzle, "turn": turn, "view": view}


def days_in_cycle(lists: ServedLists) -> int:
    """After how many days the dailies repeat, but for a pack's dated ones. 0 if they never do."""
    if lists.pack and not any(puzzle.date for puzzle in lists.pack.puzzles):
        return len(lists.pack.puzzles)
    return len(calendar_of(lists))


def daily_lengths(lists: ServedLists) -> set[int]:
    """The lengths of the words in the dailies' own chains."""
    lengths = {len(start) for _, start, _ in calendar_of(lists)} or {DEFAULT_LENGTH}
    if lists.pack:
        words = (word for puzzle in lists.pack.puzzles for word in puzzle.chain)
        lengths.update(map(lists.pack.rules().spelling.length, words))
    return lengths


def calendar_of(lists: ServedLists) -> list[list[str]]:
    """Our calendar's rows. Other lists or rules have none: each day's puzzle is made for them."""
    is_ours = is_default_daily(lists.request(Order).but(daily=True))
    return list(themes.rows(CALENDAR)) if is_ours else []
