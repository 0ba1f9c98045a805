"""The geometry of an SVG element: its box, its outline, its view and its clip."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.document import NotVectorError, SvgDocument, svg_length
from cardwright.compose.art.svg.paints import Style, diagonal
from cardwright.compose.art.svg.paths import FARTHEST, numbers, parse_transform, path_outline
from cardwright.compose.art.svg.tree import DRAWN, SHAPES
from cardwright.model.geometry import (
    Matrix,
    Outline,
    ellipse,
    hull,
    polyline,
    rectangle,
    transformed,
    translation,
)
from cardwright.model.units import Box, Size

_SHARE_BEFORE = {"Min": 0, "Mid": 0.5, "Max": 1}


def bounded(outline: Outline) -> Outline:
    if not sum(map(abs, hull(outline))) < FARTHEST:
        raise NotVectorError
    return outline


def box_of(own: Style, view: Size, usual_size: str = "0") -> Box:
    return Box(
        svg_length(own.get("x", "0"), view.width),
        svg_length(own.get("y", "0"), view.height),
        svg_length(own.get("width", usual_size), view.width),
        svg_length(own.get("height", usual_size), view.height),
    )


def fitting(view: Box, box: Box, own: Style) -> Matrix:
    """Puts the view in the box, as `preserveAspectRatio` says."""
    words = own.get("preserveAspectRatio", "").replace("defer", "").split() or ["xMidYMid"]
    across, down = box.width / view.width, box.height / view.height
    if words[0] != "none":
        across = down = (max if "slice" in words else min)(across, down)
    left = box.x + (box.width - view.width * across) * _SHARE_BEFORE.get(words[0][1:4], 0.5)
    top = box.y + (box.height - view.height * down) * _SHARE_BEFORE.get(words[0][5:8], 0.5)
    return translation(-view.x, -view.y).then(Matrix(across, 0, 0, down, left, top))


def outline_of(tag: str, own: Style, view: Size) -> Outline:
    def get(name: str, instead: str = "") -> float:
        name = name if own.get(name) else instead
        whole = view.width if "x" in name else view.height if "y" in name else diagonal(view)
        return svg_length(own.get(name) or "0", whole)

    if tag == "path":
        return path_outline(own.get("d", ""))
    if tag == "line":
        return polyline((get("x1"), get("y1")), (get("x2"), get("y2")))
    if tag in ("polyline", "polygon"):
        points = numbers(own.get("points", ""))
        return polyline(*zip(points[::2], points[1::2], strict=False), closed=tag == "polygon")
    rx, ry = (get("r"), get("r")) if tag == "circle" else (get("rx", "ry"), get("ry", "rx"))
    if min(rx, ry) < 0:
        raise NotVectorError
    if tag == "rect":
        box = box_of(own, view)
        return rectangle(box, rx if ry > 0 else 0, ry) if min(box[2:]) > 0 else ()
    if min(rx, ry) <= 0:
        return ()
    # It starts on the right, which is where its dashes start too.
    quarter_turn = Matrix(0, ry, -rx, 0, get("cx"), get("cy"))
    return transformed(ellipse(Box(-1, -1, 2, 2)), quarter_turn)


def clip_outline(
    holder: Element, document: SvgDocument, properties: Callable[[Element], Style], outer: Matrix, view: Size
) -> Outline:
    """`holder` is the `clipPath`; `outer` and `view` are those of the element that it clips."""
    rules = properties(holder)
    children = [child for child in holder if child.tag in DRAWN]
    if holder.tag != "clipPath" or len(children) != 1 or rules.get("clipPathUnits") == "objectBoundingBox":
        raise NotVectorError
    node, matrix = children[0], parse_transform(rules.get("transform", "")).then(outer)
    layers = [rules, properties(node)]
    if node.tag == "use":
        shift = translation(*box_of(layers[-1], view)[:2])
        matrix = shift.then(parse_transform(layers[-1].get("transform", ""))).then(matrix)
        node = document.target(node)
        layers.append(properties(node))
    is_odd = any(
        "clip-path" in layer
        or "transform-origin" in layer
        or layer.get("display") == "none"
        or layer.get("visibility") == "hidden"
        for layer in layers
    )
    if node.tag not in SHAPES or is_odd:
        raise NotVectorError
    outline = outline_of(node.tag, layers[-1], view)
    even_odd = any(layer.get("clip-rule") == "evenodd" for layer in layers)
    if len(outline) > 6 and (even_odd or document.groups_set("clip-rule")):
        raise NotVectorError
    return bounded(transformed(outline, parse_transform(layers[-1].get("transform", "")).then(matrix)))
