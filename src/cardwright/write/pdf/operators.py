"""Turns a Frame's items into PDF content operators."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from cardwright.model.caching import CachingDict
from cardwright.model.frame import Color, GlyphRun, Gradient, Group, Item, Picture, Shape, Stroke
from cardwright.model.geometry import IDENTITY, Matrix, Outline, hull
from cardwright.write.decimals import decimals
from cardwright.write.pdf.colors import RGB, Colors, Components
from cardwright.write.pdf.resources import Resources, Used

_POINT = "{:z.3f} {:z.3f} "
_SEGMENTS = {"move": f"{_POINT}m", "line": f"{_POINT}l", "curve": f"{3 * _POINT}c", "close": "h"}
_NEEDLESS_ZEROS = re.compile(r"\.000|0+(?= )")
_STEPS_A_POINT = 100.0
_FINE_LINE = 2  # points
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}
_SIZES = CachingDict("{:g}".format)
_POINTS = CachingDict(lambda steps: f"{steps / _STEPS_A_POINT:.12g}")


def operators(items: Iterable[Item], resources: Resources, used: Used) -> str:
    """Each character stands for one byte, as in Latin-1."""
    drawn: list[str] = []
    text: list[GlyphRun] = []  # the latest runs, all in one colour
    for item in items:
        if text and (type(item) is not GlyphRun or item.color != text[0].color):
            drawn.append(_text(text, resources, used))
            text = []
        if type(item) is GlyphRun:
            text.append(item)
        else:
            drawn.append(resources.remembered(item, _DRAW[type(item)], used))
    if text:
        drawn.append(_text(text, resources, used))
    return "\n".join(drawn)


@lru_cache(maxsize=1024)
def concatenation(matrix: Matrix) -> str:
    return f"{decimals(matrix[:4], 6)} {decimals(matrix[4:])} cm"


@lru_cache(maxsize=1024)
def _path(outline: Outline) -> str:
    return _NEEDLESS_ZEROS.sub("", " ".join([_SEGMENTS[verb].format(*points) for verb, points in outline]))


@lru_cache(maxsize=1024)
def _numbers(components: Components) -> str:
    return decimals(components, 4)


def _fill(color: Color, colors: Colors, fine: bool) -> str:
    return f"{_numbers(colors.components(color, fine))} {colors.fill_operator}"


def _with_opacity(drawing: str, fill: float, stroke: float, resources: Resources, used: Used) -> str:
    return drawing if fill == stroke == 1 else f"q {resources.opacity(fill, stroke, used)} gs {drawing} Q"


def _text(runs: list[GlyphRun], resources: Resources, used: Used) -> str:
    color = runs[0].color
    # The page's y axis points down, so text is flipped back upright.
    drawn = [f"BT {_fill(color, resources.colors, True)} 1 0 0 -1 0 0 Tm"]
    last_font = last_size = None
    last_x = last_y = 0
    for x, y, size, _, words in runs:
        if words[0].font is not last_font or size != last_size:
            last_font, last_size = words[0].font, size
            font = resources.font(last_font, used)
            codes_of = font.__getitem__
            drawn.append(f"/{font.resource_name} {_SIZES[size]} Tf")
        x, y = round(x * _STEPS_A_POINT), round(y * _STEPS_A_POINT)
        drawn.append(f"{_POINTS[x - last_x]} {_POINTS[last_y - y]} Td[({''.join(map(codes_of, words))})]TJ")
        last_x, last_y = x, y
    drawn.append("ET")
    return _with_opacity(" ".join(drawn), color.alpha, 1, resources, used)


def _shape(shape: Shape, resources: Resources, used: Used, fine: bool = False) -> str:
    fill, stroke, colors = shape.fill, shape.stroke, resources.colors
    if not shape.outline or not (fill or stroke):
        return ""
    path, rule = _path(shape.outline), "*" if shape.even_odd else ""
    if isinstance(fill, Gradient):
        outline = _shape(shape._replace(fill=None), resources, used)
        return f"q {path} W{rule} n {_gradient(fill, shape.outline, resources, used)} Q {outline}"
    paint = f"{_fill(fill, colors, fine)} " if fill else ""
    if stroke:
        is_fine = fine or (abs(stroke.width) <= _FINE_LINE and stroke.color != fill)
        ink = f"{_numbers(colors.components(stroke.color, is_fine))} {colors.stroke_operator}"
        drawing = f"q {paint}{ink} {_pen(stroke)} {path} {f'B{rule}' if fill else 'S'} Q"
    else:
        drawing = f"{paint}{path} f{rule}"
    return _with_opacity(
        drawing, fill.alpha if fill else 1, stroke.color.alpha if stroke else 1, resources, used
    )


def _gradient(gradient: Gradient, outline: Outline, resources: Resources, used: Used) -> str:
    place = "" if gradient.transform == IDENTITY else f"{concatenation(gradient.transform)} "
    paint = f"{place}{resources.gradient(gradient, used, resources.colors)} sh"
    if all(color.alpha == 1 for color in gradient.colors):
        return paint
    x, y, width, height = hull(outline)
    area = (x - 1, y - 1, x + width + 1, y + height + 1)
    return f"{resources.fade(gradient, place, area, used)} gs {paint}"


@lru_cache(maxsize=1024)
def _pen(stroke: Stroke) -> str:
    dash = f" [{decimals(map(abs, stroke.dash))}] 0 d" if any(stroke.dash) else ""
    ends = f"{_CAPS.get(stroke.cap, 0)} J {_JOINS.get(stroke.join, 0)} j"
    if stroke.miter_limit != 10:
        ends += f" {decimals([stroke.miter_limit])} M"
    return f"{decimals([abs(stroke.width)])} w {ends}{dash}"


def _picture(picture: Picture, resources: Resources, used: Used) -> str:
    crop = resources.crops.get(picture.bitmap.key)
    if crop is None:
        return ""
    x, y, width, height = crop.within(picture.box)
    upright = concatenation(Matrix(width, 0, 0, -height, x, y + height))
    return f"q {upright} {resources.picture(crop, used)} Do Q"


def _group(group: Group, resources: Resources, used: Used) -> str:
    translucent = group.opacity < 1
    if group.shared or translucent:
        name = resources.form(group, lambda needs: _contents(group, resources, needs), translucent, used)
        inside = _with_opacity(f"{name} Do", group.opacity, group.opacity, resources, used)
    else:
        inside = _contents(group, resources, used)
    transform = "" if group.transform == IDENTITY else f"{concatenation(group.transform)} "
    clip = f"{_path(group.clip)} W n " if group.clip else ""
    return f"q {transform}{clip}{inside} Q" if transform or clip else inside


def _contents(group: Group, resources: Resources, used: Used) -> str:
    if group.scanned and resources.colors is not RGB:
        return "\n".join(
            _shape(item, resources, used, True) if type(item) is Shape else operators([item], resources, used)
            for item in group.items
        )
    return operators(group.items, resources, used)


_DRAW: dict[type, Callable[[Any, Resources, Used], str]] = {Shape: _shape, Group: _group, Picture: _picture}
