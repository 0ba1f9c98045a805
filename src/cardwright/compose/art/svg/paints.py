"""An SVG shape's fill and stroke."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from math import hypot, sqrt
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.document import NotVectorError, SvgDocument, svg_length
from cardwright.compose.art.svg.paths import parse_transform
from cardwright.compose.art.svg.visible import REFERENCE
from cardwright.compose.colors import graded, parse_color
from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color, Gradient, Stroke
from cardwright.model.geometry import Matrix, Outline, flattened, hull, polyline
from cardwright.model.units import Size

Style = Mapping[str, str]

_MOST_STOPS = 256


def share(written: str) -> float:
    return min(max(svg_length(written, 1), 0), 1)


def diagonal(view: Size) -> float:
    """What a percentage is of, when it runs neither across nor down."""
    return hypot(*view) / sqrt(2)


class Paints:
    """The reader of one document's fills and strokes.

    `current` is what `currentColor` means, and `properties` gives an element's own.
    """

    def __init__(self, document: SvgDocument, current: Color, properties: Callable[[Element], Style]) -> None:
        self._document, self._current, self._properties = document, current, properties

    def referred(self, written: str) -> Element:
        """What `url(#id)` stands for."""
        match = REFERENCE.match(written.strip())
        if not match or match[1] not in self._document.by_id:
            raise NotVectorError
        return self._document.by_id[match[1]]

    def fill(self, style: Style, outline: Outline, view: Size, matrix: Matrix) -> Color | Gradient | None:
        opacity = share(style["fill-opacity"])
        if not style["fill"].startswith("url("):
            return self._color(style["fill"], style, opacity)
        return self._gradient(self.referred(style["fill"]), opacity, outline, view, matrix)

    def stroke(self, style: Style, view: Size, scale: float) -> Stroke | None:
        color = self._color(style["stroke"], style, share(style["stroke-opacity"]))
        if color is None or (width := svg_length(style["stroke-width"], diagonal(view))) <= 0:
            return None
        parts = style["stroke-dasharray"].replace(",", " ").split()
        dash = tuple(svg_length(part, diagonal(view)) * scale for part in parts if part != "none")
        if any(dash) and (svg_length(style["stroke-dashoffset"], 1) or min(dash) < 0 or sum(dash) < 0.1):
            raise NotVectorError
        limit = max(svg_length(style["stroke-miterlimit"], 1), 1)
        return Stroke(color, width * scale, style["stroke-linecap"], style["stroke-linejoin"], dash, limit)

    def _color(self, written: str, style: Style, opacity: float) -> Color | None:
        if written.lower() == "currentcolor":
            written = style["color"]
        try:
            color = self._current if written.lower() == "currentcolor" else parse_color(written)
        except InputError as error:
            raise NotVectorError from error
        return color._replace(alpha=color.alpha * opacity) if color and opacity else None

    def _gradient(
        self, node: Element, opacity: float, outline: Outline, view: Size, matrix: Matrix
    ) -> Color | Gradient | None:
        own, stops = self._inherited(node)
        if "transform-origin" in own or own.get("spreadMethod", "pad") != "pad":
            raise NotVectorError
        styles = [{"color": "currentColor", **self._properties(stop)} for stop in stops]
        if not stops or (
            any("current" in style.get("stop-color", "") for style in styles)
            and self._document.groups_set("color")
        ):
            raise NotVectorError
        clear = Color(0, 0, 0, 0)
        colors = [(self._color(style.get("stop-color", "black"), style, 1) or clear) for style in styles]
        colors = [
            color._replace(alpha=color.alpha * opacity * share(style.get("stop-opacity", "1")))
            for color, style in zip(colors, styles, strict=True)
        ]
        if len(colors) == 1:
            return colors[0]
        if own.get("gradientUnits") != "userSpaceOnUse":
            box = hull(polyline(*(point for path in flattened(outline) for point in path)))
            view, matrix = Size(1, 1), Matrix(box.width, 0, 0, box.height, box.x, box.y).then(matrix)
        matrix = parse_transform(own.get("gradientTransform", "")).then(matrix)

        def point(x: str, y: str) -> tuple[float, float]:
            return svg_length(x, view.width), svg_length(y, view.height)

        radial = node.tag == "radialGradient"
        if radial:
            x, y = own.get("cx", "50%"), own.get("cy", "50%")
            start = point(x, y)
            if point(own.get("fx", x), own.get("fy", y)) != start or svg_length(own.get("fr", "0"), 1):
                raise NotVectorError
            end = start[0] + svg_length(own.get("r", "50%"), diagonal(view)), start[1]
        else:
            start = point(own.get("x1", "0"), own.get("y1", "0"))
            end = point(own.get("x2", "100%"), own.get("y2", "0"))
        if start == end or (radial and end < start):
            return colors[-1]
        if not 1e-3 < matrix.scale < 1e7:
            raise NotVectorError
        offsets = list(accumulate((share(stop.get("offset", "0")) for stop in stops), max))
        return graded(colors, offsets, start, end, radial)._replace(transform=matrix)

    def _inherited(self, node: Element) -> tuple[dict[str, str], list[Element]]:
        """A gradient's attributes and stops, with those of the gradients that it refers to."""
        own: dict[str, str] = {}
        stops: list[Element] = []
        for _ in range(limits.NESTING):
            if max(len(node), len(node.attrib)) > _MOST_STOPS or not node.tag.endswith("Gradient"):
                break
            own, stops = node.attrib | own, stops or node.findall("stop")
            if "href" not in node.attrib:
                return own, stops
            node = self._document.by_id[node.attrib["href"][1:]]
        raise NotVectorError
