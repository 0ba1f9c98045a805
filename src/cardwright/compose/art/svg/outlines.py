"""Where an SVG element lies: its box, its outline and its view."""

from cardwright.compose.art.svg.document import NotVectorError, svg_length
from cardwright.compose.art.svg.paints import Style, diagonal
from cardwright.compose.art.svg.paths import FARTHEST, numbers, path_outline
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
