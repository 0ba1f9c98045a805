"""Opens a zipped workbook within the limits."""

import io
import zipfile
from collections.abc import Collection
from pathlib import Path
from xml.parsers.expat import ExpatError

from cardwright.files.workbook_pictures import ZIP_DAMAGE
from cardwright.model.diagnostics import InputError
from cardwright.read.grids.archive import Archive
from cardwright.read.grids.grid import Grid
from cardwright.read.grids.ods import read_ods

# openpyxl has no error of its own: a broken file gives any of these.
_DAMAGE = (
    *ZIP_DAMAGE,
    *(ExpatError, SyntaxError, LookupError, ValueError, ArithmeticError, TypeError, AttributeError),
)


def read_workbook(path: Path, data: bytes, only: Collection[str]) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            archive = Archive(path, zipped)
            if "content.xml" in archive:
                return read_ods(archive, only)
            from cardwright.read.grids.xlsx import read_xlsx

            return read_xlsx(archive, only)
    except _DAMAGE as error:
        raise InputError(
            f"`{path.name}` is damaged, has a password, or is not an XLSX or ODS workbook",
            "open it in your spreadsheet program, and save it again without a password",
        ) from error
