"""Answers that are worked out when a site is published, so that Play needs no Python to begin.

They are the app's own answers, and browser/prepared.js looks them up by these names:

    fr/settings   ui/settings, in that language
    fr/dailies    ui/daily, for many days
    fr/full-4     ui/words, for any built-in list, since all of them accept the words of `full`
    fr/served-4   the same, for the site's own list
"""

import datetime

from wordchains.common import Json
from wordchains.errors import WordchainsError
from wordchains.puzzles import themes
from wordchains.puzzles.daily import CALENDAR, is_default_daily
from wordchains.puzzles.order import Order
from wordchains.web.lists import SERVED, ServedLists
from wordchains.web.playing import AcceptedWords, Daily, served_pack
from wordchains.web.routes import Settings
from wordchains.words.languages import LANGUAGES

MOST_DAYS = 1100  # Of a pack. The page fetches them all before it draws.
MADE_DAYS = range(-7, 366)  # From today, where each day's puzzle has to be made.
EPOCH = datetime.date.min  # The day on which a cycle of dailies begins. No pack has it.


def settings_of(lists: ServedLists, language: str | None = None) -> Json:
    settings = lists.request(Settings, {"language": language}).answer()
    settings["print"]["pdf"] = settings["excel"] = False  # Their libraries are compiled.
    return settings


def prepared(lists: ServedLists) -> dict[str, Json]:
    """Every answer by its name."""
    answers, own_language = {}, settings_of(lists)["language"]
    for code in LANGUAGES:
        language = None if code == own_language else code  # As the page asks.
        answers[f"{code}/settings"] = settings_of(lists, language)
        answers[f"{code}/dailies"] = dailies(lists, language)
        for name in sorted({"full", SERVED}.intersection(lists.names(language))):
            asked = lists.request(AcceptedWords, {"language": language, "words": name, "length": 1})
            for length in sorted({*asked.graph.shown.lengths(), *asked.graph.accepted.lengths()}):
                answers[f"{code}/{name}-{length}"] = asked.but(length=length).answer()
    return answers


def dailies(lists: ServedLists, language: str | None) -> Json:
    """A day's puzzle is in `dated`, or else in `cycle`, which repeats from `epoch` on.

    Where it is None or missing, the page has to wait for Python.
    """

    def puzzle_on(day: datetime.date) -> Json | None:
        try:
            return lists.request(Daily, {"language": language, "date": str(day)}).answer()
        except WordchainsError:  # The visitor's Python will give the reason.
            return None

    order, today = lists.request(Order, {"language": language}), datetime.date.today()
    pack = served_pack(lists.request(Settings, {"language": language}))
    dates = {puzzle.date for puzzle in pack.puzzles if puzzle.date} if pack else set()
    period = 0  # After so many days the dailies repeat, but for a pack's dated ones.
    if pack and not dates:
        period = len(pack.puzzles)
    elif is_default_daily(order.but(daily=True)):
        period = len(list(themes.rows(CALENDAR)))
    if not 0 < period <= MOST_DAYS:
        dates |= {today + datetime.timedelta(days) for days in MADE_DAYS}
        period = 0
    nearest = set(sorted(dates, key=lambda day: abs(day - today))[:MOST_DAYS])
    return {
        "dated": {str(day): puzzle_on(day) if day in nearest else None for day in sorted(dates)},
        "epoch": str(EPOCH),
        "cycle": [puzzle_on(EPOCH + datetime.timedelta(days)) for days in range(period)],
    }
