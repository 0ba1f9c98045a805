"""CSV, TSV, XLSX and ODS files to rows of text cells, with their places."""

from collections.abc import Callable, Collection
from pathlib import Path

from cardwright.files.reading import read_bytes
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report
from cardwright.model.places import Span
from cardwright.read.grids.cell_kinds import Numeral, Uncomputed
from cardwright.read.grids.grid import Grid, GridError, Row

__all__ = ["ENDINGS", "WORKBOOK_ENDINGS", "Grid", "Numeral", "Row", "Uncomputed", "read_grids"]

WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
ENDINGS = (".csv", ".tsv", ".tab", ".txt", *WORKBOOK_ENDINGS)

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_grids(
    path: Path,
    report: Report,
    *,
    is_heading: Callable[[str], bool] = lambda _: False,
    only: Collection[str] = (),
) -> list[Grid] | None:
    """One grid for each sheet, or None when the file cannot be read; the reason is then in the report.

    `is_heading` knows the expected column names, which helps to find a text file's separator.
    With `only`, sheets of other names are left empty.
    """
    is_workbook = path.suffix.lower() in WORKBOOK_ENDINGS
    try:
        data = read_bytes(path, limits.PICTURE_FILE_BYTES if is_workbook else limits.TEXT_FILE_BYTES)
        if data.startswith(_ZIP):
            from cardwright.read.grids.workbook import read_workbook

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
        from cardwright.read.grids.delimited import read_delimited

        return [read_delimited(path, data, is_heading, report)]
    except GridError as error:
        report.error(error.id, error.span, error.message, error.hint)
    except InputError as error:
        report.error("unreadable-file", Span(path), error.message, error.hint)
    return None
