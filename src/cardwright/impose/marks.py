"""Printer's hairlines, and the marks on a sheet of cards."""

from cardwright.model.frame import BLACK, WHITE, Shape, Stroke
from cardwright.model.geometry import Outline, polyline
from cardwright.model.units import MM, Size

_HAIRLINE = Stroke(BLACK, 0.3)
# Under a line that lies on art, so that it shows on dark colours too.
_HALO = Stroke(WHITE, 0.7)
_CROSS_ARM = 1.2 * MM


def hairlines(outline: Outline) -> Shape:
    return Shape(outline, None, _HAIRLINE)


def cut_line(outline: Outline) -> tuple[Shape, ...]:
    return Shape(outline, None, _HALO), hairlines(outline)


def corner_crosses(card: Size) -> tuple[Shape, ...]:
    corners = ((x, y) for x in (0, card.width) for y in (0, card.height))
    return cut_line(tuple(segment for x, y in corners for segment in cross(x, y, _CROSS_ARM)))


def fold_line(start: tuple[float, float], end: tuple[float, float]) -> Shape:
    return Shape(polyline(start, end), None, Stroke(BLACK, 0.5, dash=(2.5 * MM, 1.5 * MM)))


def cross(x: float, y: float, arm: float) -> Outline:
    return polyline((x - arm, y), (x + arm, y)) + polyline((x, y - arm), (x, y + arm))
