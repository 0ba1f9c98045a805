"""Checks that pictures have enough pixels for the size at which they print."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot

from cardwright.model.diagnostics import Problem, Severity
from cardwright.model.frame import Bitmap, Frame, Group, Item, Picture
from cardwright.model.geometry import IDENTITY, Matrix
from cardwright.rules.check import check

_BLURRY_DPI, _SHARP_DPI = 150, 300
_SWATCH = 64  # a picture of no more pixels a side is a colour, a gradient or pixel art, enlarged on purpose


@check("blurry-picture", Severity.WARNING)
def blurry_picture(frames: Sequence[Frame]) -> Iterator[Problem]:
    """A picture must have at least 150 dpi at the size at which it prints, or it looks blurred.

    One of up to 64 pixels a side is taken for pixel art.
    """
    worst: dict[Bitmap, tuple[float, Picture]] = {}
    inside: dict[int, list[tuple[Picture, Matrix]]] = {}
    for frame in frames:
        for item, to_card in _pictures(frame.items, inside):
            if is_blurry(item, dpi := dpi_of(item, to_card)):
                worst[item.bitmap] = min(
                    worst.get(item.bitmap, (dpi, item)), (dpi, item), key=lambda pair: pair[0]
                )
    for dpi, picture in worst.values():
        if picture.span:
            message = f"`{picture.name}` prints at {dpi:.0f} dpi, so it will look blurred"
            yield Problem(picture.span, message, larger_picture_hint(picture, dpi, _SHARP_DPI))


def is_blurry(picture: Picture, dpi: float) -> bool:
    return round(dpi) < _BLURRY_DPI and max(picture.bitmap.width, picture.bitmap.height) > _SWATCH


def dpi_of(picture: Picture, to_card: Matrix) -> float:
    width = picture.box.width * hypot(to_card.a, to_card.b)
    height = picture.box.height * hypot(to_card.c, to_card.d)
    return 72 / max(width / picture.bitmap.width, height / picture.bitmap.height, 1e-9)


def larger_picture_hint(picture: Picture, dpi: float, wanted: float) -> str:
    width, height = (round(side * wanted / dpi) for side in (picture.bitmap.width, picture.bitmap.height))
    return f"use one of at least {width:,} × {height:,} pixels, or print it smaller"


def _pictures(
    items: Iterable[Item], inside: dict[int, list[tuple[Picture, Matrix]]]
) -> list[tuple[Picture, Matrix]]:
    """`inside` keeps each group's pictures, as cards share most of their groups."""
    found = []
    for item in items:
        if isinstance(item, Group):
            if id(item) not in inside:
                inside[id(item)] = [
                    (each, to.then(item.transform)) for each, to in _pictures(item.items, inside)
                ]
            found += inside[id(item)]
        elif isinstance(item, Picture):
            found.append((item, IDENTITY))
    return found
