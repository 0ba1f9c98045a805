"""The outlines that a layout can ask for: named shapes, path data and clips."""

from functools import lru_cache
from math import cos, pi, sin, sqrt
from typing import Any

from cardwright.compose.art.svg.paths import path_outline
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.geometry import Matrix, Outline, Point, ellipse, polygon, rectangle, transformed
from cardwright.model.layout import FLIPPED, MIRRORED
from cardwright.model.units import MM, Box, Size
from cardwright.text import values

SHAPES = ("rect", "circle", "ellipse", "hexagon", "octagon", "triangle", "diamond", "star")

_CUT = 1 / (2 + sqrt(2))
_STAR = [((0.45 if at % 2 else 1), at * pi / 5) for at in range(10)]
# Corners, in a box of 1 by 1.
_CORNERS: dict[str, list[Point]] = {
    "hexagon": [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)],
    "octagon": [
        *((_CUT, 0), (1 - _CUT, 0), (1, _CUT), (1, 1 - _CUT)),
        *((1 - _CUT, 1), (_CUT, 1), (0, 1 - _CUT), (0, _CUT)),
    ],
    "triangle": [(0.5, 0), (1, 1), (0, 1)],
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "star": [
        (0.5 + reach * sin(angle) / (2 * sin(0.4 * pi)), (1 - reach * cos(angle)) / (1 + cos(pi / 5)))
        for reach, angle in _STAR
    ],
}


@lru_cache(maxsize=1024)
def shape_outline(shape: str, box: Box, radius: float = 0) -> Outline:
    """It fills the box, but a circle stays round. A hexagon points along the box's longer side."""
    if shape == "rect":
        return rectangle(box, radius)
    if shape == "circle":
        side = min(box.width, box.height)
        return ellipse(Box(box.x + (box.width - side) / 2, box.y + (box.height - side) / 2, side, side))
    if shape == "ellipse":
        return ellipse(box)
    corners = _CORNERS[shape]
    if shape == "hexagon" and box.width > box.height:
        corners = [(y, x) for x, y in corners]
    return polygon([(box.x + x * box.width, box.y + y * box.height) for x, y in corners], radius)


def corner_radius(reader: SettingReader, box: Box) -> float:
    return reader.length("radius", whole=min(box.width, box.height))


def path_in(box: Box, data: Any, view: Size | None = None) -> Outline:
    """SVG path data: in millimetres from the top left of the box, or drawn in `view` and fitted to it."""
    scale, x, y = MM, box.x, box.y
    if view:
        scale = min(box.width / view.width, box.height / view.height)
        x, y = x + (box.width - view.width * scale) / 2, y + (box.height - view.height * scale) / 2
    outline = path_outline(values.as_string(data))
    values.spend(len(outline))
    return transformed(outline, Matrix(scale, 0, 0, scale, x, y))


def flip_in(box: Box) -> Matrix:
    """Swaps the left and the right of a box."""
    return Matrix(-1, 0, 0, 1, 2 * box.x + box.width, 0)


def clip_outline(reader: SettingReader, box: Box) -> Outline | None:
    def convert(written: Any) -> Outline | None:
        if not written:
            return None
        name = "rect" if written is True else values.as_string(written)
        if name in SHAPES:
            return shape_outline(name, box, corner_radius(reader, box))
        if name.isalpha():
            raise InputError(f"`clip` cannot be `{name}`", suggest(name, SHAPES))
        if MIRRORED in reader.settings and FLIPPED not in reader.settings:
            return transformed(path_in(box, name), flip_in(box))
        return path_in(box, name)

    return reader.read("clip", convert, None)
