"""The elements of an SVG that show, and an error for any that cannot be drawn as a browser draws it."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.styles import StyleSheet
from cardwright.compose.art.svg.tree import DRAWN, cannot_draw
from cardwright.model.diagnostics import InputError

REFERENCE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)['"]?\s*\)""")
# These show only where something refers to them.
_DEFINITIONS = {
    *("defs", "symbol", "pattern", "mask", "clipPath", "marker", "filter", "font", "color-profile"),
    *("linearGradient", "radialGradient", "meshgradient", "meshGradient", "hatch"),
}
_UNDRAWABLE_TAGS = {
    *("meshgradient", "meshGradient", "hatch", "tref"),
    *("set", "animate", "animateColor", "animateMotion", "animateTransform"),
}
# Browsers obey these, and resvg skips them without a word. The first two also work as attributes.
_UNDRAWABLE_PROPERTIES = {"vector-effect", "color-interpolation"}
_UNDRAWABLE_CSS = {
    *_UNDRAWABLE_PROPERTIES,
    *("rotate", "scale", "translate", "zoom", "perspective", "offset", "offset-path", "all"),
    *("mask-image", "background-image", "backdrop-filter", "box-shadow", "outline", "outline-style"),
    *("animation", "animation-name"),
}
_UNDRAWABLE_ON_TEXT = {"text-shadow", "text-transform", "direction", "path"}
_WITHOUT_EFFECT = re.compile(
    r"(?i).*\bnone\b.*|normal|auto|initial|unset|inherit|srgb|ltr|view-box|0|0px|1|1\.0+"
)
GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d"}
_HTML = "http://www.w3.org/1999/xhtml"
_HIDING = {"display", "visibility", "opacity"}


def _applies(node: Element) -> bool:
    """Whether its conditions hold, as a `switch` asks."""
    languages = node.get("systemLanguage", "en").split(",")
    is_supported = node.get("requiredExtensions", _HTML) == _HTML
    return is_supported and any(each.strip()[:2] == "en" for each in languages)


def visible_elements(root: Element, by_id: Mapping[str, Element], sheet: StyleSheet) -> set[Element]:
    """No hidden layer and no unused definition, unless a complex CSS rule might show it."""
    unsure = {
        name
        for rule in sheet.complex_rules
        for name in _HIDING.intersection(rule)
        if rule[name] not in ("none", "hidden", "0")
    }
    visible: set[Element] = set()
    seen: set[tuple[Element, bool]] = set()
    waiting = [(root, False), *((used, False) for rule in sheet.complex_rules for used in _used(rule, by_id))]
    while waiting:
        node, is_hidden = visit = waiting.pop()
        if visit in seen:
            continue
        seen.add(visit)
        own = sheet.properties(node)
        sure = {name: own[name] for name in _HIDING.intersection(own) - unsure}
        is_off = sure.get("display") == "none" or re.fullmatch(r"0\.?0*", sure.get("opacity", ""))
        if (is_off and node.tag not in _DEFINITIONS) or not _applies(node):
            continue
        if sure.get("visibility", "inherit") != "inherit":
            is_hidden = sure["visibility"] in ("hidden", "collapse")
        if not is_hidden or len(node) or node.tag == "use":
            visible.add(node)
            waiting += ((used, False) for used in _used(own, by_id))
            waiting += ((child, is_hidden) for child in children_of(node))
    return visible


def children_of(node: Element) -> list[Element]:
    """Those that show where they stand."""
    children = [child for child in node if child.tag not in _DEFINITIONS and _applies(child)]
    if node.tag == "switch":  # diagram editors follow their HTML labels with the same as plain text
        return ([child for child in children if child.tag in DRAWN] or children)[:1]
    return children


def _used(own: Mapping[str, str], by_id: Mapping[str, Element]) -> Iterator[Element]:
    ids = [
        id
        for name, value in own.items()
        if name != "style" and "url(" in value
        for id in REFERENCE.findall(value)
    ]
    if (target := own.get("href", "").strip()).startswith("#"):
        ids.append(target[1:])
    return (by_id[id] for id in ids if id in by_id)


def refuse_the_undrawable(root: Element, visible: set[Element], sheet: StyleSheet) -> None:
    for rule in sheet.complex_rules:
        _refuse_properties(
            rule, _UNDRAWABLE_CSS | _UNDRAWABLE_ON_TEXT | (GEOMETRY - {"width", "height"}) | {"transform-box"}
        )
    outermost = sheet.properties(root)
    _refuse_properties(outermost, {"transform", "border", "border-radius", "padding"})
    if "(" in outermost.get("background-color", ""):
        raise cannot_draw("a `background` that is not one plain colour")
    for node in filter(visible.__contains__, root.iter()):
        if node.tag in ("flowRoot", "foreignObject") and "".join(node.itertext()).strip():
            message = f"it has text in a `<{node.tag}>`, which cannot be drawn"
            raise InputError(message, "turn the text into paths, or export it as PNG")
        if node.tag == "foreignObject" and len(node):
            raise cannot_draw("a `<foreignObject>`, such as a background blur")
        if node.tag in _UNDRAWABLE_TAGS:
            raise cannot_draw(f"a `<{node.tag}>`")
        own, styled = sheet.properties(node), sheet.styled(node)
        names = _UNDRAWABLE_PROPERTIES | _UNDRAWABLE_CSS.intersection(styled)
        if "transform" in own:
            names.add("transform-box")
        if node.tag.endswith(("Gradient", "pattern")) and "transform" in styled:
            names.add("transform")
        if not _UNDRAWABLE_ON_TEXT.isdisjoint(own) and "".join(node.itertext()).strip():
            names |= _UNDRAWABLE_ON_TEXT
        if node.tag in ("tspan", "textPath"):
            names |= {"opacity", "filter", "mask", "clip-path"}
        if own.get("stroke") == "none":
            names.remove("vector-effect")
        if own.get("display") == "contents":
            names.add("display")
        _refuse_properties(own, names)


def _refuse_properties(own: Mapping[str, str], names: set[str]) -> None:
    for name in sorted(names.intersection(own)):
        if own[name] and not _WITHOUT_EFFECT.fullmatch(own[name][:200]):
            raise cannot_draw(f"`{name}: {own[name][:40]}`")
