"""Rows to an XLSX or CSV file, in which every cell stays text."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import UTC, datetime

from cardwright.model.translations import TranslationState
from cardwright.text.language import is_right_to_left
from cardwright.translate.sheet_rows import STATUS_WORDS, SheetRow

# What a spreadsheet program would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"'*(?:\s*[=+@-].*|[\W\d_eE]*\d[\W\d_]*|true|false|vrai|faux)", re.IGNORECASE | re.DOTALL
)
_WIDTHS = {
    "context": 24,
    "source": 50,
    "translation": 50,
    "status": 12,
    "notes": 54,
    "comment": 26,
    "stamp": 9,
}
_LINE_HEIGHT = 14.5


def csv_bytes(rows: Sequence[SheetRow]) -> bytes:
    """A CSV file has no kinds of cell, so an apostrophe marks as text what would not pass for it."""
    text = io.StringIO()
    guarded = ([f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([SheetRow._fields, *guarded])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in a legacy encoding


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell) else cell


def xlsx_bytes(rows: Sequence[SheetRow], source_language: str, language: str) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})  # the same rows give the same bytes
    sheet = book.add_worksheet(language)
    text = {"num_format": "@", "text_wrap": True, "valign": "top", "border": 1, "border_color": "#D9D9D9"}
    aside = {"font_color": "#666666", "font_size": 9}
    looks = {
        "context": aside,
        "source": _direction(source_language),
        "translation": {"bg_color": "#FFFBE6", **_direction(language)},
        "notes": aside,
        "stamp": {"font_color": "#BBBBBB", "font_size": 8, "text_wrap": False},
    }
    heading = book.add_format({**text, "bold": True, "font_color": "white", "bg_color": "#33415C"})
    for column, name in enumerate(SheetRow._fields):
        look = book.add_format({**text, **looks.get(name, {})})
        sheet.set_column(column, column, _WIDTHS[name], look)
        sheet.write_string(0, column, name, heading)
        for number, row in enumerate(rows, start=1):
            if row[column]:
                sheet.write_string(number, column, row[column], look)
    for number, row in enumerate(rows, start=1):
        sheet.set_row(number, min(409, _LINE_HEIGHT * _lines(row) + 4))
    status = SheetRow._fields.index("status")
    statuses = (1, status, max(len(rows), 1), status)
    sheet.data_validation(*statuses, {"validate": "list", "source": list(STATUS_WORDS.values())})
    amber = book.add_format({"bg_color": "#FFD9A0"})
    fuzzy = f'"{STATUS_WORDS[TranslationState.FUZZY]}"'
    sheet.conditional_format(*statuses, {"type": "cell", "criteria": "==", "value": fuzzy, "format": amber})
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows), len(SheetRow._fields) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    book.close()
    return file.getvalue()


def _direction(language: str) -> dict[str, object]:
    return {"reading_order": 2, "align": "right"} if is_right_to_left(language) else {}


def _lines(row: SheetRow) -> int:
    """With room for a translation that is longer than its source."""
    cells = ((row.source, 38), (row.translation, 46), (row.notes, 70), (row.comment, 24), (row.context, 28))
    return max(sum(len(line) // width + 1 for line in cell.split("\n")) for cell, width in cells)
