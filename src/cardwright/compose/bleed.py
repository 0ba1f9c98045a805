"""Carries whatever reaches a card's edge on into the bleed, and changes no ink inside the cut.

Fills and clips grow outward, pictures are mirrored, and lines run on. Throughout, `to_card` maps an item's
coordinates to the card's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from math import dist

from cardwright.compose.corners import CornerFiller
from cardwright.model.frame import Frame, GlyphRun, Group, Item, Picture, Shape, Stroke
from cardwright.model.geometry import (
    IDENTITY,
    Matrix,
    Outline,
    Point,
    between,
    distance,
    flattened,
    hull,
    polyline,
    rectangle,
    subpaths,
    transformed,
)
from cardwright.model.units import Box, Size

# All in points. What comes this near an edge reaches it.
_NEAR = 0.15
_RIM_INSET = 0.4

# Along one axis: scale, shift, and the stretch that the result may cover.
_Copy = tuple[float, float, float, float]


class BleedAdder:
    """Adds bleed to faces. It caches its work, so that what cards share stays shared."""

    def __init__(self, bleed: float) -> None:
        self._bleed = bleed
        self._extenders: dict[tuple[Size, Outline | None], _Extender] = {}

    def add_to(self, frame: Frame) -> Frame:
        if self._bleed <= 0:
            return frame
        key = frame.size, frame.cut
        if key not in self._extenders:
            self._extenders[key] = _Extender(_CardEdge(*key, self._bleed))
        extender = self._extenders[key]
        corners = () if frame.cut else extender.corners.patches(frame.items)
        return replace(frame, items=corners + extender.extended(frame.items, IDENTITY))


class _CardEdge:
    """The edge of a card of one size and shape.

    `bleed_outline` is the card with its bleed, and `rim` is a ring of points just inside a shaped cut.
    """

    def __init__(self, size: Size, cut: Outline | None, bleed: float) -> None:
        # A little more than is asked for, so that the last row of pixels is covered too.
        self.size, self.bleed = size, bleed + _NEAR
        self.bleed_outline = rectangle(
            Box(-self.bleed, -self.bleed, *(side + 2 * self.bleed for side in size))
        )
        self.middle = size.width / 2, size.height / 2
        corners = flattened(cut, 4)[0] if cut else []
        self.extent = hull(polyline(*corners)) if cut else Box(0, 0, *size)
        rim = (point for start, end in pairwise(corners) for point in (start, between(start, end, 0.5)))
        self.rim = [
            between(point, self.middle, _RIM_INSET / (dist(point, self.middle) or 1)) for point in rim
        ]

    def is_reached(self, outline: Outline, to_card: Matrix, margin: float = 0) -> bool:
        box, reach = hull(transformed(outline, to_card)), margin * to_card.scale + _NEAR
        left, top, width, height = self.extent
        room = box.x - left, box.y - top, left + width - box.x - box.width, top + height - box.y - box.height
        return bool(outline) and min(room) <= reach

    def outside(self, point: Point) -> Point:
        x, y = (
            min(at, -self.bleed) if at <= _NEAR else max(at, side + self.bleed) if at >= side - _NEAR else at
            for at, side in zip(point, self.size, strict=True)
        )
        return x, y


class _Extender:
    """Extends items into the bleed, for cards of one size and shape."""

    def __init__(self, edge: _CardEdge) -> None:
        self._edge = edge
        self.corners = CornerFiller(edge.size, edge.bleed)
        self._done: dict[tuple[int, Matrix], tuple[Item, tuple[Item, ...]]] = {}

    def extended(self, items: Sequence[Item], to_card: Matrix) -> tuple[Item, ...]:
        if to_card.scale < 1e-9:
            return tuple(items)
        return tuple(part for item in items for part in self._cached(item, to_card))

    def _cached(self, item: Item, to_card: Matrix) -> tuple[Item, ...]:
        if isinstance(item, GlyphRun):
            return (item,)
        key = id(item), to_card
        if key not in self._done:
            if isinstance(item, Group):
                parts: tuple[Item, ...] = (self._group(item, to_card),)
            elif isinstance(item, Picture):
                copies = tuple(_mirrored(self._edge, item, to_card))
                parts = (Group((*copies, item)) if copies else item,)
            else:
                parts = tuple(self._shape(item, to_card))
            self._done[key] = item, parts  # the item keeps its id alive
        return self._done[key][1]

    def _group(self, group: Group, to_card: Matrix) -> Group:
        inner = group.transform.then(to_card)
        if inner.scale < 1e-9 or (group.clip and not self._edge.is_reached(group.clip, inner)):
            return group
        items, clip = self.extended(group.items, inner), group.clip and _grown(self._edge, group.clip, inner)
        return group if (items, clip) == (group.items, group.clip) else replace(group, items=items, clip=clip)

    def _shape(self, shape: Shape, to_card: Matrix) -> Iterator[Item]:
        stroke = shape.stroke
        if not self._edge.is_reached(shape.outline, to_card, stroke.width / 2 if stroke else 0):
            yield shape
            return
        if shape.fill:
            yield shape._replace(outline=_grown(self._edge, shape.outline, to_card), stroke=None)
        if stroke:
            yield from _stroke_bleed(self._edge, shape.outline, stroke, to_card)
            yield shape._replace(fill=None)


def _grown(edge: _CardEdge, outline: Outline, to_card: Matrix) -> Outline:
    on_card = transformed(outline, to_card)
    paths = flattened(on_card) if edge.rim else []
    if len(paths) == 1 and all(_is_inside(point, paths[0]) for point in (edge.middle, *edge.rim)):
        return transformed(edge.bleed_outline, to_card.inverse())
    pushed = tuple(segment for path in subpaths(on_card) for segment in _pushed_out(edge, path))
    return outline if pushed == on_card else transformed(pushed, to_card.inverse())


def _pushed_out(edge: _CardEdge, path: Outline) -> Outline:
    """The subpath with a detour through the bleed for each straight side that lies along an edge."""
    drawn = [(verb, points) for verb, points in path if points]
    ends = [(points[-2], points[-1]) for _, points in drawn]
    if ends[-1] != ends[0]:
        drawn.append(("line", ends[0]))
        ends.append(ends[0])
    sides = list(zip(drawn[1:], pairwise(ends), strict=True))
    along = [verb == "line" and _is_along_edge(edge, *side) for (verb, _), side in sides]
    if not any(along):
        return path
    result: list[tuple[str, tuple[float, ...]]] = [
        ("move", edge.outside(ends[0]) if along[0] and along[-1] else ends[0])
    ]
    for at, (segment, (start, end)) in enumerate(sides):
        if not along[at]:
            result.append(segment)
            continue
        result += [("line", edge.outside(start)), ("line", edge.outside(end))]
        if not along[(at + 1) % len(along)]:
            result.append(("line", end))
    if all(verb != "curve" for verb, _ in result):
        return polyline(*_corners([(points[0], points[1]) for _, points in result]), closed=True)
    return (*result, ("close", ()))


def _is_along_edge(edge: _CardEdge, start: Point, end: Point) -> bool:
    return any(
        max(start[axis], end[axis]) <= _NEAR or min(start[axis], end[axis]) >= side - _NEAR
        for axis, side in enumerate(edge.size)
    )


def _corners(points: list[Point]) -> list[Point]:
    """Without the points along a straight side, so that a rectangle stays one: viewers draw those sharper."""
    apart = [point for at, point in enumerate(points) if dist(point, points[at - 1]) > 1e-6]
    sides = zip(apart, apart[-1:] + apart[:-1], apart[1:] + apart[:1], strict=True)
    return [point for point, before, after in sides if distance(point, before, after) > 1e-6] or points


def _is_inside(point: Point, path: list[Point]) -> bool:
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([*path, path[0]])
    )
    return crossings % 2 == 1


def _mirrored(edge: _CardEdge, picture: Picture, to_card: Matrix) -> Iterator[Item]:
    if min(abs(to_card.a) + abs(to_card.d), abs(to_card.b) + abs(to_card.c)) > 1e-6 * to_card.scale:
        return  # a tilted picture meets an edge only by crossing it
    box = hull(transformed(rectangle(picture.box), to_card))

    def copies(start: float, end: float, side: float) -> Iterator[_Copy]:
        # Each lies a little under the picture, so that no seam shows.
        if -edge.bleed < start <= _NEAR:
            yield -1, 2 * start + 2 * _NEAR, -edge.bleed, start + 2 * _NEAR
        if side - _NEAR <= end < side + edge.bleed:
            yield -1, 2 * end - 2 * _NEAR, end - 2 * _NEAR, side + edge.bleed

    across = list(copies(box.x, box.x + box.width, edge.size.width))
    down = list(copies(box.y, box.y + box.height, edge.size.height))
    as_it_is = [(1.0, 0.0, -edge.bleed, side + edge.bleed) for side in edge.size]
    pairs = list(product([*across, as_it_is[0]], [*down, as_it_is[1]]))[:-1]
    for (x_scale, x_shift, left, right), (y_scale, y_shift, top, bottom) in pairs:
        moved = Group((picture,), to_card.then(Matrix(x_scale, 0, 0, y_scale, x_shift, y_shift)))
        yield Group((moved,), to_card.inverse(), rectangle(Box(left, top, right - left, bottom - top)))


def _stroke_bleed(edge: _CardEdge, outline: Outline, stroke: Stroke, to_card: Matrix) -> Iterator[Item]:
    on_card, half = transformed(outline, to_card), stroke.width * to_card.scale / 2
    if edge.rim and not stroke.dash:
        sides = [side for path in flattened(on_card) for side in pairwise(path)]
        reach = half + 2 * _RIM_INSET
        if all(any(distance(point, *side) <= reach for side in sides) for point in edge.rim):
            yield Shape(
                transformed(edge.bleed_outline, to_card.inverse()) + outline, stroke.color, even_odd=True
            )
            return
    to_own = to_card.inverse()
    for path in subpaths(on_card):
        if not stroke.dash:
            for strip in _strips(edge, path, half):
                yield Shape(transformed(strip, to_own), stroke.color)
        points = flattened(path)[0]
        if points[0] != points[-1]:
            for end, before in ((points[0], points[1]), (points[-1], points[-2])):
                if extension := _line_extension(edge, before, end):
                    yield Shape(transformed(extension, to_own), None, stroke)


def _strips(edge: _CardEdge, path: Outline, half: float) -> Iterator[Outline]:
    """The bleed beside each straight side whose thickness covers an edge."""
    for start, end in pairwise(flattened(path, 1)[0]):
        for axis, side in enumerate(edge.size):
            at = start[axis]
            if abs(at - end[axis]) > 1e-3 or min(abs(at), abs(at - side)) > half + _NEAR:
                continue
            outer = -edge.bleed if abs(at) < abs(at - side) else side + edge.bleed
            first, last = sorted((start[1 - axis], end[1 - axis]))
            first = min(first, -edge.bleed) if first <= half + _NEAR else first
            length = edge.size[1 - axis]
            last = max(last, length + edge.bleed) if last >= length - half - _NEAR else last
            corners = (at, first), (outer, first), (outer, last), (at, last)
            yield polyline(*((y, x) if axis else (x, y) for x, y in corners), closed=True)


def _line_extension(edge: _CardEdge, before: Point, end: Point) -> Outline | None:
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
    return polyline(between(end, before, _NEAR / dist(end, before)), between(before, end, 1 + share))
