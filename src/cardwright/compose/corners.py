"""Fills the clear, rounded corners of a picture that covers a card, so that a wrong cut shows no white."""

from collections.abc import Iterator, Sequence
from itertools import product

from cardwright.model.frame import Color, Crop, Group, Item, Picture, Shape
from cardwright.model.geometry import IDENTITY, Matrix, hull, rectangle, transformed
from cardwright.model.units import MM, Box, Size

_LARGEST_RADIUS = 8 * MM
_STEP = 0.1 * MM
_MOST_PIXELS_A_SIDE = 3000
_INSET = 0.3 * MM  # past the soft edge of the picture


class CornerFiller:
    """Gives the patches to put under faces of one size. Each has the colour of the picture's edge there."""

    def __init__(self, size: Size, bleed: float) -> None:
        self._size, self._bleed = size, bleed
        self._done: dict[int, tuple[Item, tuple[Shape, ...]]] = {}

    def patches(self, items: Sequence[Item]) -> tuple[Shape, ...]:
        for item in items:
            if id(item) not in self._done:
                found = (patch for each in _clear_pictures(item, IDENTITY) for patch in self._under(*each))
                self._done[id(item)] = item, tuple(found)  # the item keeps its id alive
            if patches := self._done[id(item)][1]:
                return patches
        return ()

    def _under(self, picture: Picture, to_card: Matrix) -> Iterator[Shape]:
        (width, height), box = self._size, hull(transformed(rectangle(picture.box), to_card))
        if max(box.x, box.y, width - box.x - box.width, height - box.y - box.height) > _INSET:
            return
        pixels = _Pixels(picture, to_card)
        for right, low in product((False, True), repeat=2):

            def color(across: float, down: float, right: bool = right, low: bool = low) -> Color | None:
                return pixels.solid_at(width - across if right else across, height - down if low else down)

            if color(0, 0) or not (color(_LARGEST_RADIUS, _INSET) and color(_INSET, _LARGEST_RADIUS)):
                continue
            # Along the diagonal, a round corner is clear for less than a third of its radius.
            steps = (at * _STEP for at in range(int(_LARGEST_RADIUS / 3 / _STEP)))
            edge = next((at for at in steps if color(at, at)), None)
            if edge is not None and (fill := color(edge + _INSET, edge + _INSET)):
                left = width - _LARGEST_RADIUS if right else -self._bleed
                top = height - _LARGEST_RADIUS if low else -self._bleed
                side = _LARGEST_RADIUS + self._bleed
                yield Shape(rectangle(Box(left, top, side, side)), fill)


def _clear_pictures(item: Item, to_card: Matrix) -> Iterator[tuple[Picture, Matrix]]:
    """Those that have clear pixels."""
    if isinstance(item, Picture) and item.bitmap.translucent and to_card.scale > 1e-9:
        yield item, to_card
    elif isinstance(item, Group) and item.opacity == 1:
        inner = item.transform.then(to_card)
        for part in item.items:
            yield from _clear_pictures(part, inner)


class _Pixels:
    """A picture's colours, by their place on the card."""

    def __init__(self, picture: Picture, to_card: Matrix) -> None:
        from cardwright.files.pixels import pixels_of

        width, height = picture.bitmap.width, picture.bitmap.height
        size = min(width, _MOST_PIXELS_A_SIDE), min(height, _MOST_PIXELS_A_SIDE)
        self._image = pixels_of(Crop(picture.bitmap, (0, 0, width, height), size))
        self._box, self._to_picture = picture.box, to_card.inverse()

    def solid_at(self, x: float, y: float) -> Color | None:
        image, box = self._image, self._box
        x, y = self._to_picture.apply(x, y)
        column = min(max(int((x - box.x) / box.width * image.width), 0), image.width - 1)
        row = min(max(int((y - box.y) / box.height * image.height), 0), image.height - 1)
        *samples, alpha = image.crop((column, row, column + 1, row + 1)).convert("RGBA").tobytes()
        return Color(*(sample / 255 for sample in samples)) if alpha >= 250 else None
