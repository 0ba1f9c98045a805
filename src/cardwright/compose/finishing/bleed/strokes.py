"""Widens a stroke that covers the edge, and runs on a line that ends there."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from cardwright.compose.finishing.bleed.edge import NEAR, RIM_INSET, Edge, subpaths
from cardwright.model.frame import Item, Shape, Stroke
from cardwright.model.geometry import (
    Matrix,
    Outline,
    Point,
    between,
    distance,
    flattened,
    polyline,
    transformed,
)


def beyond_stroke(edge: Edge, outline: Outline, stroke: Stroke, to_card: Matrix) -> Iterator[Item]:
    on_card, half = transformed(outline, to_card), stroke.width * to_card.scale / 2
    if edge.rim and not stroke.dash:
        sides = [side for path in flattened(on_card) for side in pairwise(path)]
        reach = half + 2 * RIM_INSET
        if all(any(distance(point, *side) <= reach for side in sides) for point in edge.rim):
            yield Shape(transformed(edge.sheet, to_card.inverse()) + outline, stroke.color, even_odd=True)
            return
    to_own = to_card.inverse()
    for path in subpaths(on_card):
        if not stroke.dash:
            for strip in _strips(edge, path, half):
                yield Shape(transformed(strip, to_own), stroke.color)
        points = flattened(path)[0]
        if points[0] != points[-1]:
            for end, before in ((points[0], points[1]), (points[-1], points[-2])):
                if onward := _onward(edge, before, end):
                    yield Shape(transformed(onward, to_own), None, stroke)


def _strips(edge: Edge, path: Outline, half: float) -> Iterator[Outline]:
    """The bleed beside each straight side whose thickness covers an edge."""
    for start, end in pairwise(flattened(path, 1)[0]):
        for axis, side in enumerate(edge.size):
            at = start[axis]
            if abs(at - end[axis]) > 1e-3 or min(abs(at), abs(at - side)) > half + NEAR:
                continue
            outer = -edge.bleed if abs(at) < abs(at - side) else side + edge.bleed
            first, last = sorted((start[1 - axis], end[1 - axis]))
            first = min(first, -edge.bleed) if first <= half + NEAR else first
            length = edge.size[1 - axis]
            last = max(last, length + edge.bleed) if last >= length - half - NEAR else last
            corners = (at, first), (outer, first), (outer, last), (at, last)
            yield polyline(*((y, x) if axis else (x, y) for x, y in corners), closed=True)


def _onward(edge: Edge, before: Point, end: Point) -> Outline | None:
    """How a line that ends on an edge, or just past it, goes on."""
    outside = edge.outside(end)
    shares = [
        (outside[axis] - end[axis]) / (end[axis] - before[axis])
        for axis in (0, 1)
        if abs(end[axis] - before[axis]) > 1e-3
    ]
    share = max(shares, default=0)
    if share <= 0:
        return None
    return polyline(between(end, before, NEAR / dist(end, before)), between(before, end, 1 + share))
