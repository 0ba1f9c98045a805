"""One object of an SVG file, as in `icons.svg#gear`: shows it alone, and measures it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import hypot
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.paths import numbers
from cardwright.compose.art.svg.tree import DRAWN
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.frame import Group, Item, Picture, Shape, Stroke
from cardwright.model.geometry import IDENTITY, Matrix, Outline, flattened, rectangle, transformed
from cardwright.model.units import Box

_OBJECTS = {*DRAWN, "symbol", "view"}
_USUAL_PAGE = "0 0 1000 1000"

_Edges = tuple[float, float, float, float]  # left, top, right and bottom


def isolate(root: Element, id: str) -> bool:
    """Changes the tree to show only that object, and tells whether the object has a `viewBox` of its own."""
    objects = {node.get("id"): node for node in reversed(list(root.iter())) if node.tag in _OBJECTS}
    if id not in objects:
        ids = [each for each in reversed(objects) if each]
        hint = suggest(id, ids) if ids else "give the object an id in your drawing program"
        raise InputError(f"it has no object with the id `{id}`", hint)
    target = objects[id]
    if target is root:
        return True
    view = numbers(target.get("viewBox", "")[:200])
    has_view = target.tag in ("symbol", "svg", "view") and len(view) == 4
    if has_view or not (root.get("viewBox") or numbers(root.get("width", ""))[:1] > [0]):
        root.attrib.update(width="", height="", viewBox=target.attrib["viewBox"] if has_view else _USUAL_PAGE)
    if target.tag == "view":
        return has_view
    parents = {child: node for node in root.iter() for child in node}
    node = target
    while node is not root:
        parent = parents[node]
        # The others become definitions, because the object may still refer to them.
        others = Element("defs")
        others.extend(child for child in parent if child is not node)
        parent[:] = others, node
        if node.tag not in DRAWN or node.tag == "switch" or (has_view and node.tag == "svg"):
            node.tag = "g"
        _show(node, in_place=not has_view)
        node = parent
    _show(root, in_place=True)
    return has_view


def _show(node: Element, in_place: bool) -> None:
    """A sheet of icons often hides them, or their layers. Unless `in_place`, its transform is dropped too."""
    rules = ["display:inline", "visibility:visible", *(() if in_place else ("transform:scale(1)",))]
    node.set("style", ";".join([node.get("style", ""), *(f"{rule}!important" for rule in rules)]))


def bounds(items: Iterable[Item]) -> Box | None:
    """The box round all that the items draw, with the thickness of their lines."""
    edges = list(_edges(items, IDENTITY))
    if not edges:
        return None
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def _edges(items: Iterable[Item], matrix: Matrix) -> Iterator[_Edges]:
    for item in items:
        if isinstance(item, Shape):
            yield _around(item.outline, matrix, item.stroke)
        elif isinstance(item, Picture):
            yield _around(rectangle(item.box), matrix)
        elif isinstance(item, Group):
            inner = item.transform.then(matrix)
            clip = _around(item.clip, inner) if item.clip else None
            for edges in _edges(item.items, inner):
                seen = clip or edges
                left, top = max(edges[0], seen[0]), max(edges[1], seen[1])
                right, bottom = min(edges[2], seen[2]), min(edges[3], seen[3])
                if left <= right and top <= bottom:
                    yield left, top, right, bottom


def _around(outline: Outline, matrix: Matrix, pen: Stroke | None = None) -> _Edges:
    paths = flattened(transformed(outline, matrix))
    points = [point for path in paths for point in path]
    reach = pen.width / 2 * matrix.scale if pen else 0
    if pen and pen.cap == "butt":  # such a line reaches out sideways, but not past its ends
        for (x0, y0), (x1, y1) in (pair for path in paths for pair in pairwise(path)):
            share = reach / (hypot(x1 - x0, y1 - y0) or 1)
            dx, dy = (y1 - y0) * share, (x0 - x1) * share
            points += (x0 + dx, y0 + dy), (x0 - dx, y0 - dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy)
        reach = 0
    xs, ys = zip(*points, strict=True)
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
