"""Reads font files: TrueType, OpenType, collections, WOFF and WOFF2."""

import copyreg
import struct
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardwright.files.reading import read_bytes
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import FontFile

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")

_MOST_BYTES = 200 * 10**6
_MOST_IN_A_COLLECTION = 256
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 6, 16


@cache
def installed_fonts(path: Path, origin: str) -> tuple[FontFile, ...]:
    """The usable fonts in a file that came with a package or with the system."""
    try:
        return _fonts_in(hb.Blob.from_file_path(str(path)), path, origin, None)
    except (InputError, hb.HarfBuzzError):
        return ()


def game_fonts(path: Path) -> tuple[FontFile, ...]:
    """The fonts in one of a game's files, read again once it has changed."""
    status = path.stat()
    return _game_fonts(path, path.absolute(), status.st_mtime_ns, status.st_size)


def _found_again(path: Path, index: int, origin: str) -> FontFile:
    fonts = game_fonts(path) if origin == "game" else installed_fonts(path, origin)
    return next(font for font in fonts if font.index == index)


# A font file that comes from another process becomes this process's own object for it.
copyreg.pickle(FontFile, lambda font: (_found_again, (font.path, font.index, font.origin)))


@cache
def open_face(file: FontFile) -> Any:
    return hb.Face(file.data or hb.Blob.from_file_path(str(file.path)), file.index)


def has_table(face: Any, tag: str) -> bool:
    return len(face.reference_table(tag)) > 0


@lru_cache(maxsize=256)
def _game_fonts(path: Path, *_version: object) -> tuple[FontFile, ...]:
    data = read_bytes(path, _MOST_BYTES)
    if data.startswith((b"wOFF", b"wOF2")):
        data = _unpacked(data, path)
    if not data.startswith((b"\0\1\0\0", b"OTTO", b"true", b"ttcf")):
        raise _broken(path, "is not a font")
    if not _is_whole(data):
        raise _broken(path, "is cut short")
    return _fonts_in(hb.Blob(data), path, "game", data)


def _unpacked(data: bytes, path: Path) -> bytes:
    """fontTools refuses a file that would unpack to a hundred times its size, or to over 300 MiB."""
    from fontTools.ttLib import TTFont

    unpacked = BytesIO()
    try:
        font = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(unpacked)
    except Exception as error:  # fontTools and its decompressors share no error type
        raise _broken(path, "is damaged") from error
    return unpacked.getvalue()


def _is_whole(data: bytes) -> bool:
    """HarfBuzz would draw nothing, and say nothing, for the glyphs past the end of a file."""
    try:
        starts: tuple[int, ...] = (0,)
        if data.startswith(b"ttcf"):
            count = min(int.from_bytes(data[8:12]), _MOST_IN_A_COLLECTION)
            starts = struct.unpack_from(f">{count}L", data, 12)
        return all(
            sum(struct.unpack_from(">LL", data, start + 20 + 16 * table)) <= len(data)
            for start in starts
            for table in range(struct.unpack_from(">H", data, start + 4)[0])
        )
    except struct.error:
        return False


def _fonts_in(blob: Any, path: Path, origin: str, data: bytes | None) -> tuple[FontFile, ...]:
    faces = [hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_IN_A_COLLECTION))]
    if not faces or not all(
        face.glyph_count and all(has_table(face, tag) for tag in _NEEDED_TABLES) for face in faces
    ):
        raise _broken(path, "is damaged")
    if not all(any(has_table(face, tag) for tag in _OUTLINE_TABLES) for face in faces):
        raise InputError(
            f"the font `{path.name}` holds pictures, not outlines", "use a one-colour version of it"
        )
    return tuple(_described(face, path, origin, data) for face in faces)


def _described(face: Any, path: Path, origin: str, data: bytes | None) -> FontFile:
    style = hb.Font(face).get_style_value
    weight = style(hb.StyleTag.WEIGHT)
    weights = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}.get("wght")
    names = (face.get_name(_FAMILY), face.get_name(_FULL_NAME), face.get_name(_POSTSCRIPT_NAME), path.stem)
    return FontFile(
        path,
        face.index,
        origin,
        family=face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or path.stem,
        other_names=tuple(filter(None, names)),
        weights=weights or (weight, weight),
        italic=bool(style(hb.StyleTag.ITALIC)),
        width=style(hb.StyleTag.WIDTH),
        data=data,
    )


def _broken(path: Path, fault: str) -> InputError:
    hint = "download or export it again, as TrueType, OpenType, WOFF or WOFF2"
    return InputError(f"the font file `{path.name}` {fault}", hint)
