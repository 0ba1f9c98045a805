"""The low-ink edition: line art for a layout that has no such edition of its own, and greys for all."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.compose.colors import blended, luminance
from cardwright.model.frame import (
    BLACK,
    WHITE,
    Bitmap,
    Color,
    Frame,
    GlyphRun,
    Gradient,
    Group,
    Item,
    Picture,
    Shape,
    Stroke,
)
from cardwright.model.geometry import hull
from cardwright.model.units import MM

_PICTURE_OPACITY = 0.25
_OUTLINE = 0.2 * MM
_THICKEST = 0.7 * MM
# A smaller shape keeps a tint, so that a full pip still differs from an empty one.
_LARGE = 100 * MM * MM
_TINT = 0.3


class LineArt:
    """Turns faces into outlines with black text. It caches its work, so that shared groups stay shared."""

    def __init__(self) -> None:
        self._groups: dict[tuple[Group, float, float], Group] = {}

    def of(self, frame: Frame) -> Frame:
        return replace(frame, items=self._items(frame.items, 1, frame.size.width * frame.size.height))

    def _items(self, items: Sequence[Item], scale: float, face_area: float) -> tuple[Item, ...]:
        return tuple(self._item(item, scale, face_area) for item in items)

    def _item(self, item: Item, scale: float, face_area: float) -> Item:
        if isinstance(item, GlyphRun):
            return item._replace(color=BLACK._replace(alpha=item.color.alpha))
        if isinstance(item, Picture) or _is_all_pictures(item):
            return Group((item,), opacity=_PICTURE_OPACITY)
        if isinstance(item, Shape):
            return _outlined(item, scale, face_area)
        if item.scanned:
            return item
        key = item, scale, face_area
        if key not in self._groups:
            inside = self._items(item.items, scale * item.transform.scale or 1, face_area)
            self._groups[key] = replace(item, items=inside)
        return self._groups[key]


def _is_all_pictures(item: Item) -> bool:
    if isinstance(item, Group):
        return bool(item.items) and all(map(_is_all_pictures, item.items))
    return isinstance(item, Picture)


def _outlined(shape: Shape, scale: float, face_area: float) -> Shape:
    stroke = shape.stroke and shape.stroke._replace(
        color=_legible(shape.stroke.color), width=min(shape.stroke.width, _THICKEST / scale)
    )
    colors = shape.fill.colors if isinstance(shape.fill, Gradient) else (shape.fill,) if shape.fill else ()
    if not colors or any(color.alpha < 1 for color in colors):
        return shape._replace(fill=None, stroke=stroke)
    color, box = _legible(min(colors, key=luminance)), hull(shape.outline)
    area = box.width * box.height * scale * scale
    if stroke is None and area < 0.98 * face_area:
        stroke = Stroke(color, _OUTLINE / scale, join="round")
    plain = area > _LARGE or min(map(luminance, colors)) > 0.85
    return shape._replace(fill=WHITE if plain else blended(WHITE, color, _TINT), stroke=stroke)


def _legible(color: Color) -> Color:
    """Dark enough to show on white paper."""
    return blended(color, BLACK._replace(alpha=color.alpha), 0.6) if luminance(color) > 0.3 else color


class Greys:
    """Turns every colour of a face to grey. It caches its work, so that shared groups stay shared."""

    def __init__(self) -> None:
        self._groups: dict[Group, Group] = {}
        self._bitmaps: dict[Bitmap, Bitmap] = {}

    def of(self, frame: Frame) -> Frame:
        return replace(frame, items=tuple(map(self._item, frame.items)))

    def _item(self, item: Item) -> Item:
        if isinstance(item, GlyphRun):
            return item if _is_grey(item.color) else item._replace(color=_grey(item.color))
        if isinstance(item, Shape):
            return _grey_shape(item)
        if isinstance(item, Picture):
            if item.bitmap not in self._bitmaps:
                self._bitmaps[item.bitmap] = _grey_bitmap(item.bitmap)
            return item._replace(bitmap=self._bitmaps[item.bitmap])
        if item not in self._groups:
            self._groups[item] = replace(item, items=tuple(map(self._item, item.items)))
        return self._groups[item]


def _is_grey(color: Color) -> bool:
    return color.red == color.green == color.blue


def _grey(color: Color) -> Color:
    """By the weights that Pillow gives a picture's colours."""
    level = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue
    return color if _is_grey(color) else Color(level, level, level, color.alpha)


def _grey_shape(shape: Shape) -> Shape:
    fill, stroke = shape.fill, shape.stroke
    if isinstance(fill, Gradient):
        fill = fill._replace(colors=tuple(map(_grey, fill.colors)))
    elif fill:
        fill = _grey(fill)
    greyed = shape._replace(fill=fill, stroke=stroke and stroke._replace(color=_grey(stroke.color)))
    return shape if greyed == shape else greyed


def _grey_bitmap(bitmap: Bitmap) -> Bitmap:
    if bitmap.grey:
        return bitmap
    return replace(bitmap, grey=True, look=f"{bitmap.look} grey")
