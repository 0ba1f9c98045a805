"""Reads CSV, TSV, XLSX and ODS files into Grids, choosing the reader from the file's content."""

import io
import zipfile
from collections.abc import Callable, Collection
from pathlib import Path
from xml.parsers.expat import ExpatError

from cardwright.files.decoding import decode
from cardwright.files.reading import UNREADABLE_FILE, read_bytes
from cardwright.files.workbook_pictures import ZIP_DAMAGE
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.places import Span
from cardwright.read.tables.formats.grid import Grid, GridError, Numeral, Row, Uncomputed

__all__ = ["ENDINGS", "WORKBOOK_ENDINGS", "Grid", "Numeral", "Row", "Uncomputed", "read_grids"]

WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
ENDINGS = (".csv", ".tsv", ".tab", ".txt", *WORKBOOK_ENDINGS)

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

# openpyxl has no error of its own: a broken file gives any of these.
_DAMAGE = (
    *ZIP_DAMAGE,
    *(ExpatError, SyntaxError, LookupError, ValueError, ArithmeticError, TypeError, AttributeError),
)


def read_grids(
    path: Path,
    report: Report,
    *,
    is_heading: Callable[[str], bool] = lambda _: False,
    only: Collection[str] = (),
    files: FileSource = DISK,
) -> list[Grid] | None:
    """One grid for each sheet, or None when the file cannot be read; the reason is then in the report.

    `is_heading` knows the expected column names, which helps to find a text file's separator.
    With `only`, sheets of other names are left empty.
    """
    is_workbook = path.suffix.lower() in WORKBOOK_ENDINGS
    try:
        data = read_bytes(path, limits.PICTURE_FILE_BYTES if is_workbook else limits.TEXT_FILE_BYTES, files)
        if data.startswith(_ZIP):
            return read_workbook(path, data, {name.casefold() for name in only})
        if data.startswith(_OLD_OFFICE):
            raise InputError(
                "this workbook has a password, or is in Excel's old .xls format",
                "save it as .xlsx, without a password",
            )
        if is_workbook:
            raise InputError(
                f"`{path.name}` is not a workbook, despite its name",
                "save it again from your spreadsheet program; if it is plain text, name it .csv",
            )
        from cardwright.read.tables.formats.csv import read_delimited

        text = decode(path, data, report)
        return None if text is None else [read_delimited(path, text, is_heading, report)]
    except GridError as error:
        report.error(error.id, error.span, error.message, error.hint)
    except InputError as error:
        report.error(UNREADABLE_FILE, Span(path), error.message, error.hint)
    return None


def read_workbook(path: Path, data: bytes, only: Collection[str]) -> list[Grid]:
    from cardwright.read.tables.formats.workbook import Archive

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            archive = Archive(path, zipped)
            if "content.xml" in archive:
                from cardwright.read.tables.formats.ods import read_ods

                return read_ods(archive, only)
            from cardwright.read.tables.formats.xlsx import read_xlsx

            return read_xlsx(archive, only)
    except _DAMAGE as error:
        raise InputError(
            f"`{path.name}` is damaged, has a password, or is not an XLSX or ODS workbook",
            "open it in your spreadsheet program, and save it again without a password",
        ) from error
