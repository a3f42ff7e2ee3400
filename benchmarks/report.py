"""Refreshes docs/performance.md. The page chooses which rows it shows, and this fills them in."""

import re
from collections.abc import Sequence
from pathlib import Path

from benchmarks.chart import chart
from benchmarks.measure import Row

PAGE = Path(__file__).parent.parent / "docs/performance.md"
CHART = PAGE.with_suffix(".svg")
# A row of results: its work, a figure, and two more cells.
RESULT = re.compile(r"^\| ([^|]+) \| \d[^|]*\|[^|]*\|[^|]*\|$", re.MULTILINE)


def update(rows: Sequence[Row], redraw: bool) -> list[str]:
    """Replace each row of the page whose work was measured, and return the work of the others."""
    measured, page = {row.work: row for row in rows}, PAGE.read_text("utf-8")
    PAGE.write_text(RESULT.sub(lambda old: str(measured.get(old[1], old[0])), page), "utf-8")
    shown = RESULT.findall(page)
    if redraw:
        drawn = [measured[work] for work in shown if work in measured]
        CHART.write_text(chart([row for row in drawn if row.is_speed_up]), "utf-8")
    return [work for work in shown if work not in measured]
