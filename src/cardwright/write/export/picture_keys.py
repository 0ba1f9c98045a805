"""A key for all that decides the bytes of an exported picture, so that it need not be drawn twice.

A frame's hash would not do. It rounds, and looks at reduced pictures, so that a change which no printer
shows reprints no card. Such a change can still move a pixel.
"""

import platform
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import pypdfium2
from PIL import features

from cardwright.model.frame import FontFile, Frame, Picture, Shape

_PACKAGE = Path(__file__).parents[2]
_LIBRARIES = ("pillow", "pypdfium2", "reportlab", "uharfbuzz")
_CODECS = ("jpg", "libjpeg_turbo", "littlecms2", "webp", "zlib", "zlib_ng")  # Pillow may use the system's


class PictureKeys:
    """It remembers the parts that frames share, and keeps them alive: use one for a batch, then drop it."""

    def __init__(self) -> None:
        self._parts: dict[int, tuple[object, str]] = {}

    def of(self, frame: Frame, *settings: float | str) -> str:
        return _digest(self._described((_programs(), settings, frame.size, frame.cut, frame.items)))

    def _described(self, value: object) -> str:
        if known := self._parts.get(id(value)):
            return known[1]
        if isinstance(value, int | float):
            return repr(value + 0.0)  # a cache may give 1 for 1.0, or -0.0 for 0.0
        if isinstance(value, Picture):
            return self._described((value.bitmap.key, value.box))
        if isinstance(value, FontFile):
            parts = [value.index, sha256(value.data or value.path.read_bytes()).digest()]
        elif isinstance(value, Shape):
            parts = [*value]
        elif isinstance(value, tuple):
            return f"({' '.join(map(self._described, value))})"
        elif is_dataclass(value):
            parts = [getattr(value, field.name) for field in fields(value)]
        else:
            return repr(value)
        self._parts[id(value)] = value, _digest(self._described(tuple(parts)))
        return self._parts[id(value)][1]


@cache
def _programs() -> str:
    """cardwright counts by its code, since two installs from git can have the same version."""
    code = sha256(b"".join(path.read_bytes() for path in sorted(_PACKAGE.rglob("*.py")))).hexdigest()
    versions = *map(version, _LIBRARIES), *map(features.version, _CODECS), str(pypdfium2.PDFIUM_INFO)
    return _digest(repr((code, versions, platform.system(), platform.machine())))


def _digest(described: str) -> str:
    return sha256(described.encode()).hexdigest()[:32]
