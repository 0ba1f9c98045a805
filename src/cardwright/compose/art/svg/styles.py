"""An SVG's CSS: its style sheets and their declarations."""

import re
from collections.abc import Iterator
from colorsys import hls_to_rgb
from functools import lru_cache
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.tree import cannot_draw
from cardwright.compose.colors import parse_color
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color

_SIMPLE_SELECTOR = re.compile(r"[.#]?[\w-]+|\*")
# Rules that change no still picture on white. A font that is lacking is told where it is used.
_WITHOUT_EFFECT = re.compile(
    r"@(font-face|page|(-\w+-)?keyframes)|@media\s*\(\s*prefers-color-scheme:\s*dark\s*\)$"
)
_IMPORTED_RULES = re.compile(r"@import(?![^;]{0,40}font)")
_RANKS = {"*": 0, ".": 2, "#": 3}
_INLINE_RANK = 4
_COLORS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
# The words that the vector route knows for each of these.
KEYWORDS = {
    "display": {"inline", "block", "inline-block", "none"},
    "visibility": {"visible", "hidden", "collapse"},
    "fill-rule": {"nonzero", "evenodd"},
    "clip-rule": {"nonzero", "evenodd"},
    "stroke-linecap": {"butt", "round", "square"},
    "stroke-linejoin": {"miter", "round", "bevel"},
}
_PLAIN_ATTRIBUTES = {
    *_COLORS,
    *KEYWORDS,
    "opacity",
    "fill-opacity",
    "stroke-opacity",
    "stroke-width",
    "stroke-dasharray",
}
_MOST_WORK = 5_000_000  # declarations, counted for each selector and each element that has them

_Rule = tuple[bool, int, int, str]  # whether it is important, its selector's rank, its place, and its value

_IMPORTANT = "!important"
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_NAME = re.compile(r"[a-z][a-z-]*")
# Browsers skip these: what scripts write by mistake, and two line joins that none of them has.
_NO_VALUE = {"", "null", "undefined", "nan", "miter-clip", "arcs"}
_COLOR_WORDS = {
    *("none", "transparent", "inherit", "initial", "unset", "revert", "context-fill", "context-stroke"),
    *("canvas", "canvastext", "window", "windowtext"),
}
_LIGHT_DARK = re.compile(r"light-dark\(\s*([^,()]+(?:\([^()]*\))?)\s*,.*")
_COLOR_FUNCTION = re.compile(r"(?:(rgb|hsl)a?\(|color\(\s*(srgb|display-p3)\s)([^()]*)\)")
_PART = re.compile(r"([-+]?(?:\d{1,9}\.?\d*|\.\d+))(%|deg)?")
_P3_TO_SRGB = (1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09828)
_LONGEST_VALUE = 200


class StyleSheet:
    """The CSS rules of one SVG file. Reading them rewrites the tree's styles in a plain form.

    `complex_rules` holds the declarations of rules with any other selector, which only resvg applies.
    """

    def __init__(self, root: Element) -> None:
        self.complex_rules: list[dict[str, str]] = []
        self._rules: dict[str, dict[str, _Rule]] = {}
        self._styled: dict[Element, dict[str, str]] = {}
        self._work = self._places = 0
        for node in root.iter():
            if node.tag == "style":
                node.text = "\n".join(self._read(node))
            if "style" in node.attrib:
                node.set("style", _as_css(plain_declarations(node.attrib["style"])))
            for name in _PLAIN_ATTRIBUTES.intersection(node.attrib):
                if value := _plain_value(name, node.attrib[name]):
                    node.set(name, value)
                else:
                    del node.attrib[name]

    def properties(self, node: Element) -> dict[str, str]:
        """The element's attributes, overruled by its styles."""
        return node.attrib | self.styled(node)

    def styled(self, node: Element) -> dict[str, str]:
        """What the sheet and the element's own `style` give it."""
        if not self._rules and "style" not in node.attrib:
            return {}
        if node not in self._styled:
            selectors = [
                "*",
                node.tag,
                *(f".{name}" for name in node.get("class", "").split()),
                f"#{node.get('id')}",
            ]
            blocks = [self._rules.get(each, {}) for each in selectors]
            self._spend(sum(map(len, blocks)))
            blocks.append(_ranked(plain_declarations(node.get("style", "")), _INLINE_RANK, 0))
            found = sorted((rule, name) for block in blocks for name, rule in block.items())
            self._styled[node] = {name: rule[-1] for rule, name in found}
        return self._styled[node]

    def _read(self, sheet: Element) -> Iterator[str]:
        """Takes in the sheet's rules, and gives each back as plain text."""
        if sheet.get("type", "").strip().lower() not in ("", "text/css"):
            return
        if sheet.get("media", "").strip().lower() not in ("", "all", "screen"):
            raise cannot_draw("a style sheet with `media`")
        for head, body in _blocks(_without_comments("".join(sheet.itertext()))):
            if _IMPORTED_RULES.search(head):
                raise cannot_draw("a style sheet in another file")
            selectors = head.rpartition(";")[2].strip()
            if not body.strip() or _WITHOUT_EFFECT.match(selectors):
                continue
            if selectors.startswith("@") or "{" in body:
                raise cannot_draw(f"CSS rules nested in `{selectors[:40]}`")
            if declared := plain_declarations(body):
                for selector in selectors.split(","):
                    self._add(selector.strip(), declared)
                yield f"{selectors}{{{_as_css(declared)}}}"

    def _add(self, selector: str, declared: dict[str, str]) -> None:
        self._spend(len(declared))
        self._places += 1
        if not _SIMPLE_SELECTOR.fullmatch(selector):
            self.complex_rules.append(
                {name: value.removesuffix(_IMPORTANT) for name, value in declared.items()}
            )
            return
        known = self._rules.setdefault(selector, {})
        for name, rule in _ranked(declared, _RANKS.get(selector[0], 1), self._places).items():
            known[name] = max(rule, known.get(name, rule))

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise InputError("its styles are too complex to draw", "simplify it, or export it as PNG")


def _ranked(declared: dict[str, str], rank: int, place: int) -> dict[str, _Rule]:
    return {
        name: (value.endswith(_IMPORTANT), rank, place, value.removesuffix(_IMPORTANT))
        for name, value in declared.items()
    }


def _blocks(css: str) -> Iterator[tuple[str, str]]:
    """What comes before each outermost pair of braces, and what they hold. The last may be left open."""
    depth = start = opening = 0
    for brace in re.finditer("[{}]", css):
        if brace[0] == "{":
            depth, opening = depth + 1, opening if depth else brace.start()
        elif depth and not (depth := depth - 1):
            yield css[start:opening], css[opening + 1 : brace.start()]
            start = brace.end()
    yield (css[start:opening], css[opening + 1 :]) if depth else (css[start:], "")


def _without_comments(css: str) -> str:
    return _COMMENT.sub("", css)


@lru_cache(maxsize=1024)
def plain_declarations(text: str) -> dict[str, str]:
    """The value that wins for each property. One that is important ends with `IMPORTANT`."""
    found: dict[str, str] = {}
    for part in _without_comments(text).split(";"):
        name, _, written = part.partition(":")
        name, (value, important, _) = name.strip().lower(), written.partition("!")
        if name == "transform":
            value = re.sub(r"(?<=\d)(px|deg)", "", value)
        elif name == "background":
            name = "background-color"  # anything but a colour is refused later
        may_win = important or not found.get(name, "").endswith(_IMPORTANT)
        if may_win and _NAME.fullmatch(name) and (value := _plain_value(name, value)):
            found[name] = value + _IMPORTANT * bool(important)
    return found


def _as_css(declared: dict[str, str]) -> str:
    return ";".join(f"{name}:{value}" for name, value in declared.items())


def _plain_value(name: str, written: str) -> str:
    """Empty if a browser would skip it."""
    value = written.strip()
    if len(value) > _LONGEST_VALUE:
        return value
    if value.lower() in _NO_VALUE:
        return ""
    if name in _COLORS and not value.startswith("url("):
        return _plain_color(value.lower().partition(" icc-color")[0].strip())
    return value.lower() if name in KEYWORDS else value


@lru_cache(maxsize=1024)
def _plain_color(value: str) -> str:
    if choice := _LIGHT_DARK.fullmatch(value):
        value = choice[1].strip()
    if value == "currentcolor":
        return "currentColor"
    if function := _COLOR_FUNCTION.fullmatch(value):
        color = _computed(function[1] or function[2], re.split(r"[\s,/]+", function[3].strip()))
        return color.hex if color else value
    if value.isalnum() and value not in _COLOR_WORDS:
        from PIL import ImageColor

        named = parse_color(value) if value in ImageColor.colormap else None
        return named.hex if named else ""
    return value


def _computed(space: str, written: list[str]) -> Color | None:
    parts = [found for part in written if (found := _PART.fullmatch(part))]
    if len(parts) != len(written) or len(parts) not in (3, 4):
        return None
    wholes = {"rgb": (255, 255, 255, 1), "hsl": (360, 100, 100, 1)}.get(space, (1, 1, 1, 1))
    shares = [float(p[1]) / (100 if p[2] == "%" else whole) for p, whole in zip(parts, wholes, strict=False)]
    if space == "hsl":
        shares[:3] = hls_to_rgb(shares[0] % 1, _clamped(shares[2]), _clamped(shares[1]))
    elif space == "display-p3":
        light = [((v + 0.055) / 1.055) ** 2.4 if v > 0.04045 else v / 12.92 for v in shares[:3]]
        mixed = [sum(weight * v for weight, v in zip(row, light, strict=True)) for row in _P3_TO_SRGB]
        shares[:3] = (1.055 * v ** (1 / 2.4) - 0.055 if v > 0.0031308 else 12.92 * v for v in mixed)
    return Color(*map(_clamped, shares))


def _clamped(share: float) -> float:
    return min(max(share, 0), 1)
