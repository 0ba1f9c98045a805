"""Places hexagonal tiles side against side, so that one cut parts two of them."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from cardwright.model.frame import Frame
from cardwright.model.geometry import Outline, Point, polyline
from cardwright.model.units import Box, Size

# Of a hexagon with its points at the top and bottom, from its middle, in a box of 1 by 1.
_CORNERS = ((0, -0.5), (0.5, -0.25), (0.5, 0.25), (0, 0.5), (-0.5, 0.25), (-0.5, -0.25))


class Honeycomb(NamedTuple):
    """Staggered cells, from the top left of `region`. A cell is the box round a tile and its bleed.

    `places` holds each cell's top left corner. `flat` cells have a side at the top, and the others a point.
    """

    region: Box
    cell: Size
    gap: float
    flat: bool
    places: tuple[Point, ...]

    @property
    def capacity(self) -> int:
        return len(self.places)

    def box(self, index: int) -> Box:
        x, y = self.places[index]
        return Box(self.region.x + x, self.region.y + y, *self.cell)

    def extent(self, count: int) -> Box:
        """Around the first `count` cells."""
        x, y = map(max, zip(*self.places[:count], strict=True))
        return Box(self.region.x, self.region.y, x + self.cell.width, y + self.cell.height)


def is_hexagon(face: Frame) -> bool:
    """Whether its cut has six straight sides. The corners may be rounded."""
    return sum(verb in ("move", "line") for verb, _ in face.cut or ()) == len(_CORNERS)


@lru_cache(maxsize=64)
def best_honeycomb(tile: Size, region: Box, bleed: float, gap: float) -> Honeycomb:
    """The tiles lie as they were drawn, unless more fit on their side."""
    cell, step = _grown(tile, bleed), _grown(tile, bleed + gap / 2)

    def places(width: float, height: float) -> list[Point]:
        found: list[Point] = []
        for row in range(_count(height - cell.height, 0.75 * step.height)):
            indent = row % 2 * step.width / 2
            columns = range(_count(width - indent - cell.width, step.width))
            found += ((indent + column * step.width, row * 0.75 * step.height) for column in columns)
        return found

    pointed = Honeycomb(region, cell, gap, False, tuple(places(region.width, region.height)))
    from_the_top = tuple((y, x) for x, y in sorted(places(region.height, region.width)))
    flat = Honeycomb(region, cell.turned(), gap, True, from_the_top)
    options = (flat, pointed) if tile.width > tile.height else (pointed, flat)
    return max(options, key=lambda option: option.capacity)


def bleed_outline(tile: Size, bleed: float) -> Outline:
    """Where a tile's art ends, in its own coordinates."""
    width, height = _grown(tile, bleed)
    corners = [(x * width, y * height) for x, y in _CORNERS]
    if tile.width > tile.height:
        corners = [(y, x) for x, y in corners]
    return polyline(*((tile.width / 2 + x, tile.height / 2 + y) for x, y in corners), closed=True)


def _grown(tile: Size, margin: float) -> Size:
    """The tile with a point at the top, enlarged until every side has moved out by `margin` or more."""
    width, height = sorted(tile)
    to_slanted_side = width * height / hypot(2 * width, height)
    scale = 1 + margin / min(width / 2, to_slanted_side)
    return Size(width * scale, height * scale)


def _count(spare: float, step: float) -> int:
    """How many cells fit in a line that has `spare` room after the first."""
    return max(0, int((spare + 1e-4) // step) + 1)
