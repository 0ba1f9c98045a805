"""Grows a filled outline or a clip outward, where it lies along the edge."""

from itertools import pairwise
from math import dist

from cardwright.compose.finishing.bleed.edge import NEAR, Edge, subpaths
from cardwright.model.geometry import Matrix, Outline, Point, distance, flattened, polyline, transformed


def grown(edge: Edge, outline: Outline, to_card: Matrix) -> Outline:
    on_card = transformed(outline, to_card)
    paths = flattened(on_card) if edge.rim else []
    if len(paths) == 1 and all(_is_inside(point, paths[0]) for point in (edge.middle, *edge.rim)):
        return transformed(edge.sheet, to_card.inverse())
    pushed = tuple(segment for path in subpaths(on_card) for segment in _pushed_out(edge, path))
    return outline if pushed == on_card else transformed(pushed, to_card.inverse())


def _pushed_out(edge: Edge, path: Outline) -> Outline:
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


def _is_along_edge(edge: Edge, start: Point, end: Point) -> bool:
    return any(
        max(start[axis], end[axis]) <= NEAR or min(start[axis], end[axis]) >= side - NEAR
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
