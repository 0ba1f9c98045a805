"""Reads colours as layouts and cards write them, blends them, and makes gradients."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardwright.model.diagnostics import InputError, nearest
from cardwright.model.frame import Color, Gradient
from cardwright.model.geometry import Point

_LEAST_STEP = 1e-4
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_BARE_HEX = re.compile(r"[0-9a-f]{6}")
# As French, German and Spanish spreadsheets name them.
_IN_ENGLISH = {
    name: english
    for english, names in {
        "black": "noir schwarz negro",
        "blue": "bleu blau azul",
        "brown": "brun marron braun marrón",
        "gold": "or doré oro dorado",
        "gray": "gris grau",
        "green": "vert grün verde",
        "orange": "naranja",
        "pink": "rose rosa",
        "purple": "pourpre lila morado",
        "red": "rouge rot rojo",
        "silver": "argent silber plata",
        "white": "blanc weiß weiss blanco",
        "yellow": "jaune gelb amarillo",
    }.items()
    for name in names.split()
}
_WITH_OPACITY = re.compile(
    r"(rgb|hsl)a?\(([^,()]+,[^,()]+,[^,()]+),\s*(\d{1,3}\.?\d{0,9}|\.\d{1,9})(%?)\s*\)"
)


@lru_cache(maxsize=1024)
def parse_color(written: str) -> Color | None:
    """None for `none`."""
    text = written.strip().lower()
    text = f"#{text}" if _BARE_HEX.fullmatch(text) else _IN_ENGLISH.get(text, text)
    if text in ("none", "transparent", ""):
        return None
    if digits := _HEX.fullmatch(text):
        pairs = digits[1] if len(digits[1]) > 4 else "".join(digit * 2 for digit in digits[1])
        return Color(*(byte / 255 for byte in bytes.fromhex(pairs)))
    if (translucent := _WITH_OPACITY.fullmatch(text)) and (
        solid := parse_color(f"{translucent[1]}({translucent[2]})")
    ):
        return solid._replace(alpha=min(float(translucent[3]) / (100 if translucent[4] else 1), 1))
    from PIL import ImageColor

    try:
        return Color(
            *(min(byte / 255, 1) for byte in ImageColor.getrgb(text.replace(" ", "").replace("-", "")))
        )
    except ValueError as error:
        close = f'"#{text}"' if _HEX.fullmatch(f"#{text}") else nearest(text, ImageColor.colormap)
        hint = (
            f"did you mean `{close}`?"
            if close
            else 'write it like `"#aa3355"`, in quotes, or use a name like `teal`'
        )
        raise InputError(f"`{written}` is not a colour", hint) from error


def blended(first: Color, second: Color, share: float) -> Color:
    return Color(*(a + (b - a) * share for a, b in zip(first, second, strict=True)))


def luminance(color: Color) -> float:
    linear = (((part + 0.055) / 1.055) ** 2.4 if part > 0.04045 else part / 12.92 for part in color[:3])
    return float(sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))


def graded(
    colors: Sequence[Color], stops: Sequence[float], start: Point, end: Point, radial: bool = False
) -> Gradient:
    """From stops that may repeat, and need not reach either end. A PDF wants them strictly rising."""
    marks = list(zip(stops, colors, strict=True))
    if stops[0] > 0:
        marks.insert(0, (0, colors[0]))
    if stops[-1] < 1:
        marks.append((1, colors[-1]))
    squeeze = 1 - _LEAST_STEP * (len(marks) - 1)
    rising = tuple(round(stop * squeeze + at * _LEAST_STEP, 6) for at, (stop, _) in enumerate(marks))
    return Gradient(tuple(color for _, color in marks), start, end, radial, rising)
