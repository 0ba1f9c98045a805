"""CSS declarations as a browser reads them, rewritten in the plain form that we and resvg both know."""

import re
from colorsys import hls_to_rgb
from functools import lru_cache

from cardwright.compose.colors import parse_color
from cardwright.model.frame import Color

IMPORTANT = "!important"
COLORS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
# The words that the vector route knows for each of these.
KEYWORDS = {
    "display": {"inline", "block", "inline-block", "none"},
    "visibility": {"visible", "hidden", "collapse"},
    "fill-rule": {"nonzero", "evenodd"},
    "clip-rule": {"nonzero", "evenodd"},
    "stroke-linecap": {"butt", "round", "square"},
    "stroke-linejoin": {"miter", "round", "bevel"},
}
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


def without_comments(css: str) -> str:
    return _COMMENT.sub("", css)


@lru_cache(maxsize=1024)
def plain_declarations(text: str) -> dict[str, str]:
    """The value that wins for each property. One that is important ends with `IMPORTANT`."""
    found: dict[str, str] = {}
    for part in without_comments(text).split(";"):
        name, _, written = part.partition(":")
        name, (value, important, _) = name.strip().lower(), written.partition("!")
        if name == "transform":
            value = re.sub(r"(?<=\d)(px|deg)", "", value)
        elif name == "background":
            name = "background-color"  # anything but a colour is refused later
        may_win = important or not found.get(name, "").endswith(IMPORTANT)
        if may_win and _NAME.fullmatch(name) and (value := plain_value(name, value)):
            found[name] = value + IMPORTANT * bool(important)
    return found


def as_css(declared: dict[str, str]) -> str:
    return ";".join(f"{name}:{value}" for name, value in declared.items())


def plain_value(name: str, written: str) -> str:
    """Empty if a browser would skip it."""
    value = written.strip()
    if len(value) > _LONGEST_VALUE:
        return value
    if value.lower() in _NO_VALUE:
        return ""
    if name in COLORS and not value.startswith("url("):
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
