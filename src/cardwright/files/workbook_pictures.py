"""Pictures that are stored inside a workbook, which have names such as `cards.xlsx#5f3a9c011b2.png`."""

import posixpath
import re
import zipfile
import zlib
from pathlib import Path

from cardwright.files.reading import locate
from cardwright.model.diagnostics import InputError
from cardwright.model.file_source import FileSource

# Other methods unpack without bound, and no spreadsheet program uses them.
SAFE_PACKING = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError)

_NAME = re.compile(r".+\.(xlsx|xlsm|ods)#[0-9a-f]{9,24}\.\w*", re.IGNORECASE)


def picture_key(part: zipfile.ZipInfo) -> str:
    """What follows the workbook's name. It comes from the content, as programs renumber their pictures."""
    return f"#{part.CRC:08x}{part.file_size:x}.{posixpath.splitext(part.filename)[1][1:].lower()}"


def is_in_workbook(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def read_workbook_picture(folder: Path, name: str, limit: int, files: FileSource) -> bytes:
    workbook, sign, key = name.rpartition("#")
    try:
        with zipfile.ZipFile(locate(folder, workbook, files)) as zipped:
            part = next((part for part in zipped.infolist() if picture_key(part) == sign + key), None)
            if part is None or part.compress_type not in SAFE_PACKING:
                raise zipfile.BadZipFile
            if part.file_size > limit:
                raise InputError(f"this picture is larger than {limit // 10**6} MB", "make it smaller")
            with zipped.open(part) as packed:
                return packed.read(part.file_size)
    except ZIP_DAMAGE as error:
        raise InputError(f"this picture cannot be read from `{workbook}`", "insert it again") from error
