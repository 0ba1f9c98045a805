"""A catalog as a spreadsheet: a row for each text and plural form, written as XLSX or CSV."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from hashlib import blake2s
from typing import NamedTuple

from cardwright.model.lines import is_line
from cardwright.model.phrases import UNIT_CONTEXT
from cardwright.model.translations import TranslationState
from cardwright.text.language import is_right_to_left
from cardwright.translate.applying import state_of
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.plurals import Plurals, plurals_of

STATUS_WORDS = {
    TranslationState.TRANSLATED: "translated",
    TranslationState.FUZZY: "needs work",
    TranslationState.MISSING: "missing",
}
OPTIONAL = "optional"
STATUSES = [*STATUS_WORDS.values(), OPTIONAL]
_STAMP = re.compile(r"v1/([\w@.-]+)/(\w{10})/(\w{10})/(\w{10})/([01])")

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


class SheetRow(NamedTuple):
    """One row of a translator's spreadsheet. The fields' names are the columns' headings."""

    context: str
    source: str
    translation: str
    status: str = ""
    notes: str = ""
    comment: str = ""
    stamp: str = ""

    @property
    def identity(self) -> str:
        return digest(f"{self.context.strip()}\x04{self.source.strip()}")


class Stamp(NamedTuple):
    """Hashes of a row as it was exported. An import uses them to tell who has changed what since."""

    language: str
    identity: str
    translation: str
    comment: str
    fuzzy: bool

    def __str__(self) -> str:
        return f"v1/{self.language}/{self.identity}/{self.translation}/{self.comment}/{self.fuzzy:d}"


class ExportedRow(NamedTuple):
    """An exported row, with the entry and the plural form that it shows."""

    row: SheetRow
    entry: Entry
    form: int


def read_stamp(cell: str) -> Stamp | None:
    parts = _STAMP.fullmatch(cell.strip())
    return Stamp(parts[1], parts[2], parts[3], parts[4], parts[5] == "1") if parts else None


def digest(text: str) -> str:
    """Blind to the white space that spreadsheet programs do not keep."""
    kept = re.sub(r"[ \t\r]*\n[ \t]*", "\n", text.strip()).replace("\t", " ")
    return blake2s(kept.encode(), digest_size=5).hexdigest()


def exported_rows(catalog: Catalog, language: str) -> Iterator[ExportedRow]:
    plurals = plurals_of(catalog, language)
    for entry in catalog.live.values():
        for form in range(len(entry.forms)):
            row = _row(entry, form, plurals)
            stamp = Stamp(language, row.identity, digest(row.translation), digest(row.comment), entry.fuzzy)
            yield ExportedRow(row._replace(stamp=str(stamp)), entry, form)


def _row(entry: Entry, form: int, plurals: Plurals) -> SheetRow:
    context, source, notes = entry.context or "", entry.source, list(entry.notes)
    if entry.plural is not None:
        context = f"{context}[{form}]"
        source = entry.source if plurals.counts[form] == (1,) else entry.plural
        notes = [note for note in notes if not note.startswith("Form ")]
        notes.append(f"This form is for {plurals.examples(form)}")
    if entry.previous:
        notes.append(f"It was translated from: {entry.previous.source}")
    status = STATUS_WORDS[TranslationState.FUZZY if entry.fuzzy else state_of(entry, plurals)]
    if (is_line(entry.context) or context.startswith(UNIT_CONTEXT)) and not entry.has_words:
        status = OPTIONAL
    comment = "" if form else "\n".join(entry.comments)
    return SheetRow(context, source, entry.forms[form], status, "\n".join(notes), comment)


def csv_bytes(rows: Sequence[SheetRow]) -> bytes:
    """A CSV file has no kinds of cell, so an apostrophe marks as text what would not pass for it."""
    text = io.StringIO()
    guarded = ([f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([SheetRow._fields, *guarded])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in a legacy encoding


def without_apostrophe(cell: str) -> str:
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
    sheet.data_validation(*statuses, {"validate": "list", "source": STATUSES})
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
