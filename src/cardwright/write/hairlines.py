"""Thin lines, rewritten so that PDFium gives them their own weight.

PDFium widens a stroke to a whole pixel, snaps a filled rectangle to whole pixels, and draws a fill that has
no area as a line. Any other filled shape it draws exactly, so each of these becomes one, or is left out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, pairwise
from math import ceil, dist, hypot, pi, sqrt
from operator import is_

from cardwright.model.frame import Frame, Group, Item, Shape, Stroke
from cardwright.model.geometry import Outline, Point, between, flattened, hull, polyline

# In pixels. Snapping changes the weight of a wider rectangle little, and keeps its edges sharp.
_THIN_RECTANGLE = 8
# How far a cap reaches past the end of its line, in widths. A round one becomes a box of the same area.
_CAP_REACH = {"square": 0.5, "round": pi / 8}
_MOST_DASHES_A_PAGE = 50_000
_MOST_STEPS_A_CURVE = 24


class Hairlines:
    """Remembers its work, so that cards go on sharing what they have in common."""

    def __init__(self) -> None:
        # The item is kept so that its id is not used again.
        self._known: dict[tuple[int, float], tuple[Item, Item]] = {}
        self._dashes = 0.0

    def corrected(self, page: Frame) -> Frame:
        """For a page of one point a pixel."""
        self._dashes = 0
        return replace(page, items=tuple(self._item(item, 1) for item in page.items))

    def _item(self, item: Item, scale: float) -> Item:
        if not isinstance(item, Shape | Group) or not scale:
            return item
        key = id(item), scale
        if key not in self._known:
            if isinstance(item, Shape):
                self._known[key] = item, _shape(self._affordable(item, scale), scale)
            else:
                self._known[key] = item, self._group(item, scale)
        return self._known[key][1]

    def _affordable(self, shape: Shape, scale: float) -> Shape:
        """Past a page's share of thin dashes, a dashed line becomes a solid one with as much ink."""
        stroke = shape.stroke
        if stroke is None or not any(stroke.dash) or abs(stroke.width) * scale >= 1:
            return shape
        pattern = _pattern(stroke)
        length = sum(sum(map(dist, points, points[1:])) for points in flattened(shape.outline))
        self._dashes += length / sum(pattern) * len(stroke.dash)
        if self._dashes < _MOST_DASHES_A_PAGE:
            return shape
        inked = (sum(pattern[::2]) + _reach(stroke) * len(pattern)) / sum(pattern)
        return shape._replace(stroke=stroke._replace(width=stroke.width * min(inked, 1), dash=()))

    def _group(self, group: Group, scale: float) -> Group:
        a, b, c, d = group.transform[:4]
        scale = float(f"{scale * min(hypot(a, b), hypot(c, d)):.3g}")
        items = tuple(self._item(item, scale) for item in group.items)
        return group if all(map(is_, items, group.items)) else replace(group, items=items)


def _shape(shape: Shape, scale: float) -> Item:
    outline, stroke = shape.outline, shape.stroke
    is_thin = stroke is not None and abs(stroke.width) * scale < 1
    if stroke and not is_thin:
        if stroke.cap != "butt":
            return shape
        # PDFium would give a pixel's length to a line that has none.
        lines = tuple(step for path in _subpaths(outline) if any(hull(path)[2:]) for step in path)
        return shape if lines == outline else shape._replace(outline=lines)
    area = tuple(step for path in _subpaths(outline) for step in _area(path, scale)) if shape.fill else ()
    if stroke is None:
        return shape if area == outline else shape._replace(outline=area)
    line = Shape(
        tuple(step for path in _subpaths(outline) for step in _line(path, stroke, scale)), stroke.color
    )
    return Group((shape._replace(outline=area, stroke=None), line))


def _subpaths(outline: Outline) -> Iterator[Outline]:
    starts = [at for at, (verb, _) in enumerate(outline) if verb == "move"]
    return (outline[start:end] for start, end in pairwise([*starts, len(outline)]))


def _area(path: Outline, scale: float) -> Outline:
    """A subpath to fill: nothing if it is a mere line, and no longer a rectangle if it is a thin one."""
    if len(path) > 6 or any(verb == "curve" for verb, _ in path):
        return path
    (corners,) = flattened(path)
    x, y = corners[0]
    if all(abs((ax - x) * (by - y) - (ay - y) * (bx - x)) < 1e-9 for (ax, ay), (bx, by) in pairwise(corners)):
        return ()
    return _unsnapped(corners) if min(hull(path)[2:]) * scale < _THIN_RECTANGLE else path


def _unsnapped(corners: Sequence[Point]) -> Outline:
    """With one side written as a curve, PDFium does not take it for a rectangle."""
    start, _, *rest = polyline(*corners, closed=True)
    return (start, ("curve", (*corners[0], *corners[1], *corners[1])), *rest)


def _line(path: Outline, stroke: Stroke, scale: float) -> Outline:
    """A stroke as a box for each of its straight pieces. Joins under a pixel wide do not show."""
    if len(path) < 2:
        return ()
    steps = min(ceil(sqrt(max(hull(path)[2:]) * scale)) + 1, _MOST_STEPS_A_CURVE)
    (points,) = flattened(path, steps)
    runs = _dashes(points, _pattern(stroke)) if any(stroke.dash) else [points]
    return tuple(
        step for run in runs for box in _boxes(run, abs(stroke.width), _reach(stroke)) for step in box
    )


def _pattern(stroke: Stroke) -> list[float]:
    """Its dashes and gaps twice over, so that there are as many of each."""
    return [abs(length) for length in 2 * stroke.dash]


def _reach(stroke: Stroke) -> float:
    return _CAP_REACH.get(stroke.cap, 0) * abs(stroke.width)


def _dashes(points: Sequence[Point], pattern: Sequence[float]) -> Iterator[list[Point]]:
    lengths = cycle(pattern)
    run, left, is_inked = [points[0]], next(lengths), True
    for start, end in pairwise(points):
        while left < (length := dist(start, end)):
            start = between(start, end, left / length)
            if is_inked:
                yield [*run, start]
            run, left, is_inked = [start], next(lengths), not is_inked
        left -= length
        run.append(end)
    if is_inked:
        yield run


def _boxes(run: Sequence[Point], width: float, reach: float) -> Iterator[Outline]:
    pieces = [(start, end) for start, end in pairwise(run) if start != end]
    if not pieces and reach:  # a dot
        x, y = run[0]
        pieces, reach = [((x - reach, y), (x + reach, y))], 0
    for at, (start, end) in enumerate(pieces):
        length = dist(start, end)
        x, y = (start[1] - end[1]) * width / 2 / length, (end[0] - start[0]) * width / 2 / length
        ax, ay = between(start, end, -reach / length) if at == 0 else start
        bx, by = between(end, start, -reach / length) if at == len(pieces) - 1 else end
        yield _unsnapped([(ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)])
