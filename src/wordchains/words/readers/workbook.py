"""Excel workbooks: the visible sheet with the most rows, as a table."""

import io
import re
import unicodedata
import zipfile

from wordchains.errors import BadWordList, LimitExceeded, MissingExtra, WordchainsError
from wordchains.wording import quoted
from wordchains.words.readers import table
from wordchains.words.readers.reading import Reading, paced
from wordchains.words.readers.source import require_size

MAX_CELLS = 10_000_000


def read(data: bytes, reading: Reading) -> None:
    try:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise MissingExtra("Reading a workbook", "formats") from None
    reading.format, sheets = "xlsx", {}
    try:
        require_limits(data, reading.name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
            values = cells.to_python(skip_empty_area=False)
            rows = [list(map(text_of, row)) for row in paced(values)]
            reading.texts += map(" ".join, rows)
            if rows and sheet.visible == SheetVisibleEnum.Visible:
                sheets[sheet.name] = rows
    except WordchainsError:
        raise
    except Exception as error:  # A damaged archive can raise anything.
        raise BadWordList(f"{reading.name} is a truncated or damaged workbook: {error}.") from error
    title = max(sheets, key=lambda title: sum(map(any, sheets[title])), default="")
    if len(sheets) > 1:
        reading.note(f"only its longest sheet, {quoted(title)}, was read")
    table.read(sheets.get(title, []), reading)


def require_limits(data: bytes, name: str) -> None:
    """Calamine keeps room for every cell up to the farthest that has a value."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        require_size(sum(member.file_size for member in archive.infolist()), name)
        if "xl/workbook.xml" not in archive.namelist():
            raise BadWordList(f"{name} is a zip archive but no workbook. Save it as text.")
        for member in archive.namelist():
            width = height = 0
            for found in re.finditer(rb'c r="([A-Z]+)(\d+)"[^>]*+(?<!/)>', archive.read(member)):
                column = sum((c - 64) * 26**at for at, c in enumerate(reversed(found[1])))
                width, height = max(width, column), max(height, int(found[2]))
            if width * height > MAX_CELLS:
                raise LimitExceeded(f"{name} has a sheet over the limit of {MAX_CELLS:,} cells.")


def text_of(value: object) -> str:
    """Excel turns the words `true` and `false` into booleans, and this turns them back."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:e}"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return unicodedata.normalize("NFC", text).strip()
