"""The edge of a card, and what lies along it."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from cardwright.model.geometry import (
    Matrix,
    Outline,
    Point,
    between,
    flattened,
    hull,
    polyline,
    rectangle,
    transformed,
)
from cardwright.model.units import Box, Size

# All in points. What comes this near an edge reaches it.
NEAR = 0.15
RIM_INSET = 0.4


class Edge:
    """`sheet` is the card with its bleed, and `rim` is a ring of points just inside a shaped cut."""

    def __init__(self, size: Size, cut: Outline | None, bleed: float) -> None:
        # A little more than is asked for, so that the last row of pixels is covered too.
        self.size, self.bleed = size, bleed + NEAR
        self.sheet = rectangle(Box(-self.bleed, -self.bleed, *(side + 2 * self.bleed for side in size)))
        self.middle = size.width / 2, size.height / 2
        corners = flattened(cut, 4)[0] if cut else []
        self.extent = hull(polyline(*corners)) if cut else Box(0, 0, *size)
        rim = (point for start, end in pairwise(corners) for point in (start, between(start, end, 0.5)))
        self.rim = [between(point, self.middle, RIM_INSET / (dist(point, self.middle) or 1)) for point in rim]

    def is_reached(self, outline: Outline, to_card: Matrix, margin: float = 0) -> bool:
        box, reach = hull(transformed(outline, to_card)), margin * to_card.scale + NEAR
        left, top, width, height = self.extent
        room = box.x - left, box.y - top, left + width - box.x - box.width, top + height - box.y - box.height
        return bool(outline) and min(room) <= reach

    def outside(self, point: Point) -> Point:
        x, y = (
            min(at, -self.bleed) if at <= NEAR else max(at, side + self.bleed) if at >= side - NEAR else at
            for at, side in zip(point, self.size, strict=True)
        )
        return x, y


def subpaths(outline: Outline) -> Iterator[Outline]:
    starts = [at for at, (verb, _) in enumerate(outline) if verb == "move"]
    return (outline[start:end] for start, end in pairwise([*starts, len(outline)]))
