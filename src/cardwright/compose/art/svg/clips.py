"""A `clipPath` to one outline. Any that is more than one plain shape raises `NotVectorError`."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.document import NotVectorError, SvgDocument
from cardwright.compose.art.svg.outlines import bounded, box_of, outline_of
from cardwright.compose.art.svg.paints import Style
from cardwright.compose.art.svg.paths import parse_transform
from cardwright.compose.art.svg.tree import DRAWN, SHAPES
from cardwright.model.geometry import Matrix, Outline, transformed, translation
from cardwright.model.units import Size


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
