"""Excel workbooks: the visible sheet with the most rows."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from wordchains.errors import BadWordList, MissingExtra, WordchainsError
from wordchains.wording import quoted
from wordchains.words.readers import table
from wordchains.words.readers.collector import Collector
from wordchains.words.readers.columns import Row
from wordchains.words.readers.source import require_size


def read(data: bytes, collector: Collector) -> None:
    name = collector.report.name
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            require_size(sum(member.file_size for member in archive.infolist()), name)
            if "xl/workbook.xml" not in archive.namelist():
                raise BadWordList(f"{name} is a zip archive but no workbook. Save it as text.")
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            sheets = dict(filled_sheets(data))
    except WordchainsError:
        raise
    except Exception as error:  # A damaged workbook can raise anything.
        raise BadWordList(f"{name} is a truncated or damaged workbook: {error}.") from error
    title = max(sheets, key=lambda title: len(sheets[title]), default="")
    if len(sheets) > 1:
        collector.report.guess(f"only its longest sheet, {quoted(title)}, was read")
    table.read_rows(sheets.get(title, []), collector)


def filled_sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    try:
        import openpyxl
    except ImportError:
        raise MissingExtra("Reading a workbook", "formats") from None
    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some programs record the wrong size.
        rows = [row for cells in sheet.values if any(row := list(map(text_of, cells)))]
        if rows and sheet.sheet_state == "visible":
            yield sheet.title, rows


def text_of(value: object) -> str:
    """Excel turns the words `true` and `false` into booleans, and this turns them back."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:e}"
    return str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
