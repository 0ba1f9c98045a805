"""Removes transparency from pages, for a press that takes none.

What is translucent, and whatever lies under it, becomes one picture. The rest stays as text and paths.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil, floor
from operator import is_

from PIL import Image, ImageChops

from cardwright.model.frame import Bitmap, Color, Frame, GlyphRun, Gradient, Group, Item, Picture, Shape
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.geometry import IDENTITY, Matrix, hull, rectangle, transformed
from cardwright.model.units import Box
from cardwright.write.images import images
from cardwright.write.pdf.cmyk import Cmyk, Plates
from cardwright.write.pdf.store import PdfStore

_DPI, _DPI_WITH_TEXT = 300, 600

_Leaf = tuple[Item, Matrix, bool]  # with its place on the page, and whether it is translucent


def without_transparency(pages: Sequence[Frame], press: Cmyk, store: PdfStore) -> list[Frame]:
    """Inks are blended plate by plate, as a press's own software would, so black text stays black."""
    flat = list(pages)
    to_draw: dict[int, dict[int, Frame]] = {}
    for at, page in enumerate(pages):
        leaves = list(_leaves(page.items, IDENTITY, False))
        under = _under_transparency(leaves, page)
        if any(under):
            has_text = any(
                type(leaf[0]) is GlyphRun and is_in for leaf, is_in in zip(leaves, under, strict=True)
            )
            ground = Frame(page.size, _kept(page.items, iter(under)))
            to_draw.setdefault(_DPI_WITH_TEXT if has_text else _DPI, {})[at] = ground
        flat[at] = replace(page, items=_kept(page.items, (not is_in for is_in in under)))
    for dpi, grounds in to_draw.items():
        for at, bitmap in zip(grounds, _drawn(list(grounds.values()), dpi, press, store), strict=True):
            page = flat[at]
            flat[at] = replace(page, items=(Picture(bitmap, Box(0, 0, *page.size)), *page.items))
    return flat


def _drawn(frames: Sequence[Frame], dpi: int, press: Cmyk, store: PdfStore) -> list[Bitmap]:
    """Frames that look alike share one bitmap."""
    hashes = list(map(FrameHasher().of, frames))
    distinct = dict(zip(hashes, frames, strict=True))
    renders = [
        images([*distinct.values()], dpi, colors=Plates(press, plates)) for plates in ((0, 1, 2), (3, 3, 3))
    ]
    bitmaps = {
        key: press.bitmap_of(
            ImageChops.invert(Image.merge("CMYK", [*colored.split(), black.getchannel(0)])), store.keep
        )
        for key, colored, black in zip(distinct, *renders, strict=True)
    }
    return [bitmaps[key] for key in hashes]


def _leaves(items: Iterable[Item], to_page: Matrix, faded: bool) -> Iterator[_Leaf]:
    for item in items:
        if isinstance(item, Group):
            yield from _leaves(item.items, item.transform.then(to_page), faded or item.opacity < 1)
        else:
            yield item, to_page, faded or _is_translucent(item)


def _is_translucent(item: Shape | GlyphRun | Picture) -> bool:
    if isinstance(item, Picture):
        return item.bitmap.translucent
    if isinstance(item, GlyphRun):
        return item.color.alpha < 1
    colors: list[Color | None] = [*item.fill.colors] if isinstance(item.fill, Gradient) else [item.fill]
    colors.append(item.stroke.color if item.stroke else None)
    return any(color.alpha < 1 for color in colors if color)


def _under_transparency(leaves: Sequence[_Leaf], page: Frame) -> list[bool]:
    """For each leaf, whether it goes into the picture: it is translucent, or under something that goes in."""
    taken = Image.new("1", (ceil(page.size.width), ceil(page.size.height)))  # one pixel a point
    under: list[bool] = []
    for item, to_page, translucent in reversed(leaves):
        x, y, width, height = hull(transformed(rectangle(_extent(item)), to_page))
        edges = floor(x), floor(y), ceil(x + width) + 1, ceil(y + height) + 1
        left, top, right, bottom = (
            min(max(e, 0), most) for e, most in zip(edges, 2 * taken.size, strict=True)
        )
        under.append(translucent or taken.crop((left, top, right, bottom)).getbbox() is not None)
        if under[-1]:
            taken.paste(1, (left, top, right, bottom))
    return under[::-1]


def _extent(item: Item) -> Box:
    """A box that holds all of a leaf's ink, with room for accents, swashes and pointed corners."""
    if isinstance(item, GlyphRun):
        return Box(
            item.x - item.size / 4, item.y - 1.1 * item.size, item.width + item.size / 2, 1.5 * item.size
        )
    if isinstance(item, Shape) and item.outline:
        x, y, width, height = hull(item.outline)
        reach = abs(item.stroke.width) * (2 if item.stroke.join == "miter" else 1) if item.stroke else 0
        return Box(x - reach, y - reach, width + 2 * reach, height + 2 * reach)
    return item.box if isinstance(item, Picture) else Box(0, 0, 0, 0)


def _kept(items: Sequence[Item], wanted: Iterator[bool]) -> tuple[Item, ...]:
    """The items with only some of their leaves. `wanted` answers for each leaf in turn."""
    kept: list[Item] = []
    for item in items:
        if not isinstance(item, Group):
            kept += [item] * next(wanted)
        elif inner := _kept(item.items, wanted):
            is_whole = len(inner) == len(item.items) and all(map(is_, inner, item.items))
            kept.append(item if is_whole else replace(item, items=inner))
    return tuple(kept)
