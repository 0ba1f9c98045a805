"""The size of a card, and the shape that it is cut to."""

import re
from math import sqrt
from typing import Any

from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.compose.layouts.shapes import SHAPES, corner_radius, shape_outline
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.geometry import Outline
from cardwright.model.units import MM, Box, Size
from cardwright.text import values

_SIZES_IN_MM = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "standard": (63, 88),
    "japanese": (59, 86),
    "mini": (44.45, 63.5),
    "mini-us": (41, 63),
    "mini-euro": (44, 68),
    "euro": (59, 92),
    "tarot": (70, 120),
    "jumbo": (88.9, 127),
    "business": (50.8, 88.9),
    "domino": (44.45, 88.9),
    "square": (70, 70),
    "small-square": (50.8, 50.8),
    "large-square": (88.9, 88.9),
    "a6": (105, 148),
    "a7": (74, 105),
}
_TWO_SIDES = re.compile(r"([\d.]+) ?(mm|cm|in|pt)? ?[x×] ?([\d.]+) ?(mm|cm|in|pt)?")
_HEIGHT_OF_REGULAR = {"hexagon": 2 / sqrt(3), "triangle": sqrt(3) / 2}


def size_and_cut(reader: SettingReader) -> tuple[Size, Outline | None]:
    """From a layout's `size`, `orientation`, `shape` and `radius`. A plain rectangle has no cut."""
    shape = reader.choice("shape", *SHAPES)

    def convert(written: Any) -> Size:
        if isinstance(written, list | tuple) and len(written) == 2:
            return Size(*(as_length(side, least=MM) for side in written))
        name = values.as_string(written)
        if name in _SIZES_IN_MM:
            return Size(*(side * MM for side in _SIZES_IN_MM[name]))
        if name[:1].isalpha():
            raise InputError(f"there is no card size named `{name}`", suggest(name, _SIZES_IN_MM))
        if sides := _TWO_SIDES.fullmatch(name):
            return convert([sides[1] + (sides[2] or sides[4] or ""), sides[3] + (sides[4] or "")])
        width = as_length(written, least=MM)
        return Size(width, width * _HEIGHT_OF_REGULAR.get(shape, 1))

    size = reader.read("size", convert, None) or convert("poker")
    if "orientation" in reader.settings:
        wide = reader.choice("orientation", "portrait", "landscape") == "landscape"
        size = Size(*sorted(size, reverse=wide))
    if shape == "circle":
        size = Size(min(size), min(size))
    box = Box(0, 0, *size)
    radius = corner_radius(reader, box)
    return size, shape_outline(shape, box, radius) if radius or shape != "rect" else None
