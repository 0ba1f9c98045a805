"""The functions that layouts have for colours."""

from typing import Any

from cardwright.compose.colors import blended, luminance, parse_color
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color
from cardwright.text import values


def _color_of(value: Any) -> Color:
    return parse_color(values.as_string(value)) or Color(1, 1, 1, 0)


def _share(value: Any) -> Any:
    return min(max(values.number(value), 0), 1)


def _mix(first: Any, second: Any, share: Any = 0.5) -> str:
    weight = _share(share)
    return blended(_color_of(first), _color_of(second), weight).hex


def _fade(value: Any, opacity: Any) -> str:
    return _color_of(value)._replace(alpha=_share(opacity)).hex


def _is_color(value: Any) -> bool:
    try:
        return parse_color(values.as_string(value)) is not None
    except InputError:
        return False


def _is_dark(value: Any) -> bool:
    """Whether white text reads better on it than dark text, by its sRGB luminance."""
    return luminance(_color_of(value)) < 0.3


COLOR_FUNCTIONS = {
    "mix": values.Function(_mix),
    "is_color": values.Function(_is_color),
    "fade": values.Function(_fade),
    "is_dark": values.Function(_is_dark),
}
