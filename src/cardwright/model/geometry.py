"""Transforms and outlines, with y pointing down."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import acos, cos, dist, pi, prod, radians, sin, sqrt, tan
from typing import NamedTuple

from cardwright.model.units import Box

# Each segment is its points' coordinates: a move or a line has 2, a cubic curve 6, a close none.
Outline = tuple[tuple[str, tuple[float, ...]], ...]
Point = tuple[float, float]

_CIRCLE_HANDLE = 0.5522847498


class Matrix(NamedTuple):
    """A transform that maps (x, y) to (a·x + c·y + e, b·x + d·y + f), as in PDF and SVG."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def then(self, after: "Matrix") -> "Matrix":
        return Matrix(
            self.a * after.a + self.b * after.c,
            self.a * after.b + self.b * after.d,
            self.c * after.a + self.d * after.c,
            self.c * after.b + self.d * after.d,
            *after.apply(self.e, self.f),
        )

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    @property
    def scale(self) -> float:
        """How much it enlarges, on average."""
        return sqrt(abs(self.a * self.d - self.b * self.c))

    def inverse(self) -> "Matrix":
        """For a matrix whose `scale` is not 0."""
        area = self.a * self.d - self.b * self.c
        turned = Matrix(self.d / area, -self.b / area, -self.c / area, self.a / area, 0, 0)
        return translation(-self.e, -self.f).then(turned)

    def about(self, x: float, y: float) -> "Matrix":
        """The same transform with its fixed point at (x, y)."""
        return translation(-x, -y).then(self).then(translation(x, y))


IDENTITY = Matrix(1, 0, 0, 1, 0, 0)


def translation(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def scaling(x: float, y: float) -> Matrix:
    return Matrix(x, 0, 0, y, 0, 0)


def rotation(degrees_clockwise: float) -> Matrix:
    along, across = cos(radians(degrees_clockwise)), sin(radians(degrees_clockwise))
    return Matrix(along, across, -across, along, 0, 0)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    segments = []
    for verb, points in outline:
        moved: list[float] = []
        for at in range(0, len(points), 2):
            x, y = points[at], points[at + 1]
            moved += a * x + c * y + e, b * x + d * y + f
        segments.append((verb, tuple(moved)))
    return tuple(segments)


def quadratic(start: Sequence[float], handle: Point, end: Point) -> tuple[str, tuple[float, ...]]:
    """The segment that draws a curve with one handle."""
    first = (start[0] + 2 * handle[0]) / 3, (start[1] + 2 * handle[1]) / 3
    second = (end[0] + 2 * handle[0]) / 3, (end[1] + 2 * handle[1]) / 3
    return "curve", (*first, *second, *end)


def polyline(*points: tuple[float, float], closed: bool = False) -> Outline:
    segments = tuple(("line" if at else "move", point) for at, point in enumerate(points))
    return (*segments, ("close", ())) if closed and points else segments


def rectangle(box: Box, radius: float = 0, radius_y: float | None = None) -> Outline:
    left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
    if radius <= 0:
        return polyline((left, top), (right, top), (right, bottom), (left, bottom), closed=True)
    if radius_y is None:
        radius = radius_y = min(radius, box.width / 2, box.height / 2)
    rx, ry = min(radius, box.width / 2), min(radius_y, box.height / 2)
    hx, hy = rx * (1 - _CIRCLE_HANDLE), ry * (1 - _CIRCLE_HANDLE)
    return (
        ("move", (left + rx, top)),
        ("line", (right - rx, top)),
        ("curve", (right - hx, top, right, top + hy, right, top + ry)),
        ("line", (right, bottom - ry)),
        ("curve", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("line", (left + rx, bottom)),
        ("curve", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("line", (left, top + ry)),
        ("curve", (left, top + hy, left + hx, top, left + rx, top)),
        ("close", ()),
    )


def ellipse(box: Box) -> Outline:
    return tuple(segment for segment in rectangle(box, box.width / 2, box.height / 2) if segment[0] != "line")


def polygon(corners: Sequence[Point], radius: float = 0) -> Outline:
    """Each corner is rounded with an arc of `radius`, or as much of it as its sides have room for."""
    if radius <= 0:
        return polyline(*corners, closed=True)
    segments: list[tuple[str, tuple[float, ...]]] = []
    for at, corner in enumerate(corners):
        before, after = corners[at - 1], corners[(at + 1) % len(corners)]
        sides = dist(corner, before), dist(corner, after)
        if min(sides) == 0:
            return polyline(*corners, closed=True)
        cosine = sum((before[i] - corner[i]) * (after[i] - corner[i]) for i in (0, 1)) / prod(sides)
        turn = min(max(pi - acos(min(max(cosine, -1), 1)), 1e-6), pi - 1e-6)
        reach = min(radius * tan(turn / 2), min(sides) / 2)
        handle = reach * (1 - 4 / 3 * tan(turn / 4) / tan(turn / 2))
        start, first = (between(corner, before, length / sides[0]) for length in (reach, handle))
        second, end = (between(corner, after, length / sides[1]) for length in (handle, reach))
        segments += [("line" if at else "move", start), ("curve", (*first, *second, *end))]
    return (*segments, ("close", ()))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def distance(point: Point, start: Point, end: Point) -> float:
    """From the point to the nearest one on the side from `start` to `end`."""
    along = sum((point[axis] - start[axis]) * (end[axis] - start[axis]) for axis in (0, 1))
    return dist(point, between(start, end, min(max(along / (dist(start, end) ** 2 or 1), 0), 1)))


def subpaths(outline: Outline) -> Iterator[Outline]:
    """The pieces of an outline, each from its own move."""
    starts = [at for at, (verb, _) in enumerate(outline) if verb == "move"]
    return (outline[start:end] for start, end in pairwise([*starts, len(outline)]))


def flattened(outline: Outline, steps: int = 12) -> list[list[Point]]:
    """The points of each subpath, with `steps` of them along every curve."""
    paths: list[list[Point]] = []
    for verb, points in outline:
        if verb == "move":
            paths.append([(points[0], points[1])])
        elif verb == "line":
            paths[-1].append((points[0], points[1]))
        elif verb == "close":
            paths[-1].append(paths[-1][0])
        else:
            controls = [paths[-1][-1], *zip(points[::2], points[1::2], strict=True)]
            paths[-1] += (_on_curve(controls, step / steps) for step in range(1, steps + 1))
    return paths


def _on_curve(controls: list[Point], share: float) -> Point:
    rest = 1 - share
    a, b, c, d = rest**3, 3 * rest * rest * share, 3 * rest * share * share, share**3
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def hull(outline: Outline) -> Box:
    """The box round an outline's points, the handles of its curves among them."""
    xs, ys = ([part for _, points in outline for part in points[axis::2]] or [0] for axis in (0, 1))
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
