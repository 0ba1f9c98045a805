"""Finds how much of each picture shows on some pages, and how many of its pixels that needs."""

from collections.abc import Iterable
from math import ceil, floor, hypot, log2
from typing import NamedTuple

from cardwright.model.frame import Bitmap, Crop, Frame, Group, Item, Picture
from cardwright.model.geometry import IDENTITY, Matrix, hull
from cardwright.model.units import Box

Crops = dict[tuple[bytes, bool], Crop]  # by `Bitmap.key`
_Edges = tuple[float, float, float, float]  # left, top, right and bottom, as shares of a picture

_MARGIN = 2  # pixels kept round a crop, for a viewer to blend its edge with
# A picture that would keep this share of its width and height is not reduced.
_NEARLY_ALL = 0.9
# Nor is it then cropped while this share of it shows, since a JPEG would have to be compressed again.
_ENOUGH_SHOWN = 0.25


class _Use(NamedTuple):
    """A picture in one place. `place` maps the square from 0 to 1 that it fills."""

    bitmap: Bitmap
    place: Matrix
    shown: _Edges


class Cropper:
    """Gives each picture one crop that serves all its uses, with `dpi` pixels an inch where it is largest.

    With `by_halves`, pictures are only halved, and so keep up to twice that. It suits a renderer, which
    will scale them again. No crop has more than `most` pixels a side.
    """

    def __init__(self, dpi: float, by_halves: bool = False, most: float = float("inf")) -> None:
        self._dpi, self._by_halves, self._most = dpi, by_halves, most
        self._inside: dict[Group, list[_Use]] = {}

    def crops(self, pages: Iterable[Frame]) -> Crops:
        """A picture that is wholly hidden has none."""
        needs: dict[tuple[bytes, bool], tuple[Bitmap, _Edges, float, float]] = {}
        for page in pages:
            for bitmap, place, shown in _clipped(self._uses(page.items), Box(0, 0, *page.size)):
                width, height = hypot(place.a, place.b), hypot(place.c, place.d)
                if bitmap.key in needs:
                    bitmap, (left, top, right, bottom), widest, tallest = needs[bitmap.key]
                    shown = (
                        min(left, shown[0]),
                        min(top, shown[1]),
                        max(right, shown[2]),
                        max(bottom, shown[3]),
                    )
                    width, height = max(width, widest), max(height, tallest)
                needs[bitmap.key] = bitmap, shown, width, height
        return {key: self._crop(*need) for key, need in needs.items()}

    def _uses(self, items: Iterable[Item]) -> list[_Use]:
        uses = []
        for item in items:
            if type(item) is Group:
                if item not in self._inside:
                    inside = self._uses(item.items)
                    if inside and item.clip:
                        inside = _clipped(inside, hull(item.clip))
                    if item.transform != IDENTITY:
                        inside = [use._replace(place=use.place.then(item.transform)) for use in inside]
                    self._inside[item] = inside
                uses += self._inside[item]
            elif type(item) is Picture:
                x, y, width, height = item.box
                uses.append(_Use(item.bitmap, Matrix(width, 0, 0, height, x, y), (0, 0, 1, 1)))
        return uses

    def _crop(self, bitmap: Bitmap, shown: _Edges, width: float, height: float) -> Crop:
        """`width` and `height` are those of the whole picture on the page, in points."""
        sides, shares = (bitmap.width, bitmap.height), (shown[2] - shown[0], shown[3] - shown[1])
        per_point = min(self._dpi / 72, self._most / max(width * shares[0], height * shares[1]))
        scales = [min(per_point * width / bitmap.width, 1), min(per_point * height / bitmap.height, 1)]
        step = 1
        if self._by_halves:
            step = 1 << floor(-log2(max(scales)))
            scales = [1 / step] * 2
        if min(scales) >= _NEARLY_ALL:
            if shares[0] * shares[1] >= _ENOUGH_SHOWN:
                return Crop(bitmap, (0, 0, *sides), sides)
            scales = [1, 1]
        (left, right), (top, bottom) = (
            (
                max(floor((shown[axis] * side - _MARGIN / scale) / step) * step, 0),
                min(ceil((shown[axis + 2] * side + _MARGIN / scale) / step) * step, side),
            )
            for axis, (side, scale) in enumerate(zip(sides, scales, strict=True))
        )
        size = (
            max(ceil(span * scale - 1e-6), 1)
            for span, scale in zip((right - left, bottom - top), scales, strict=True)
        )
        return Crop(bitmap, (left, top, right, bottom), (next(size), next(size)))


def _clipped(uses: Iterable[_Use], clip: Box) -> list[_Use]:
    corners = [(x, y) for x in (clip.x, clip.x + clip.width) for y in (clip.y, clip.y + clip.height)]
    kept = []
    for bitmap, place, (left, top, right, bottom) in uses:
        if place.scale > 1e-9:
            to_picture = place.inverse()
            xs, ys = zip(*(to_picture.apply(*corner) for corner in corners), strict=True)
            shown = max(left, min(xs)), max(top, min(ys)), min(right, max(xs)), min(bottom, max(ys))
            if shown[0] < shown[2] and shown[1] < shown[3]:
                kept.append(_Use(bitmap, place, shown))
    return kept
