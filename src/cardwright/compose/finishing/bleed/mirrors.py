"""Mirrors a picture that ends at the edge."""

from collections.abc import Iterator
from itertools import product

from cardwright.compose.finishing.bleed.edge import NEAR, Edge
from cardwright.model.frame import Group, Item, Picture
from cardwright.model.geometry import Matrix, hull, rectangle, transformed
from cardwright.model.units import Box

# Along one axis: scale, shift, and the stretch that the result may cover.
_Copy = tuple[float, float, float, float]


def mirrored(edge: Edge, picture: Picture, to_card: Matrix) -> Iterator[Item]:
    if min(abs(to_card.a) + abs(to_card.d), abs(to_card.b) + abs(to_card.c)) > 1e-6 * to_card.scale:
        return  # a tilted picture meets an edge only by crossing it
    box = hull(transformed(rectangle(picture.box), to_card))

    def copies(start: float, end: float, side: float) -> Iterator[_Copy]:
        # Each lies a little under the picture, so that no seam shows.
        if -edge.bleed < start <= NEAR:
            yield -1, 2 * start + 2 * NEAR, -edge.bleed, start + 2 * NEAR
        if side - NEAR <= end < side + edge.bleed:
            yield -1, 2 * end - 2 * NEAR, end - 2 * NEAR, side + edge.bleed

    across = list(copies(box.x, box.x + box.width, edge.size.width))
    down = list(copies(box.y, box.y + box.height, edge.size.height))
    as_it_is = [(1.0, 0.0, -edge.bleed, side + edge.bleed) for side in edge.size]
    pairs = list(product([*across, as_it_is[0]], [*down, as_it_is[1]]))[:-1]
    for (x_scale, x_shift, left, right), (y_scale, y_shift, top, bottom) in pairs:
        moved = Group((picture,), to_card.then(Matrix(x_scale, 0, 0, y_scale, x_shift, y_shift)))
        yield Group((moved,), to_card.inverse(), rectangle(Box(left, top, right - left, bottom - top)))
