"""A hash of how a Frame looks: the same wherever the game's folder and its fonts are."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from cardwright.model.caching import CachingDict
from cardwright.model.frame import Font, Frame, Glyph, GlyphRun, Group, Item, Shape, Shaped
from cardwright.model.geometry import IDENTITY, Outline
from cardwright.model.units import Size


class FrameHasher:
    """Hashes Frames by their look.

    It remembers the parts that frames share, and keeps them alive: use one for a batch, then drop it.
    """

    def __init__(self) -> None:
        self._parts: dict[int, tuple[Item, str]] = {}
        self._words: dict[Shaped, str] = _Words()
        self._numbers: dict[object, str] = CachingDict(_rounded)
        self._outlines: dict[Outline, str] = CachingDict(_outline)
        self._places: dict[float, str] = CachingDict("{:z.2f}".format)
        self._sizes: dict[Size, str] = CachingDict("{0.width:.2f} {0.height:.2f}".format)

    def forget_parts(self) -> None:
        """Lets go of the frames so far, but not of their words."""
        self._parts.clear()

    def of(self, *frames: Frame | None) -> str:
        """32 hexadecimal digits for the frames together, such as a card's front and back."""
        return _digest("|".join([self._frame(frame) if frame else "" for frame in frames]))

    def _frame(self, frame: Frame) -> str:
        cut = self._numbers[frame.cut] if frame.cut else ""
        return f"{self._sizes[frame.size]} {cut};{self._items(frame.items)}"

    def _items(self, items: Iterable[Item]) -> str:
        described, places, word, last_color = [], self._places, self._words.__getitem__, None
        for item in items:
            if type(item) is GlyphRun:
                x, y, size, color, words = item
                if color is not last_color:
                    last_color, ink = color, self._numbers[color]
                letters = "".join(map(word, words))
                described.append(f"text {x:z.2f} {places[y]} {places[size]} {ink} {letters};")
            else:
                known = self._parts.get(id(item))
                described.append(known[1] if known else self._part(item))
        return "".join(described)

    def _part(self, item: Any) -> str:
        if isinstance(item, Group):
            described = self._group(item)
        elif isinstance(item, Shape):
            described = f"shape {_digest(self._shape(item))};"
        else:
            described = f"picture {item.bitmap.look} {_rounded(item.box)};"
        self._parts[id(item)] = item, described
        return described

    def _shape(self, shape: Shape) -> str:
        return f"({self._outlines[shape.outline]} {' '.join(map(self._numbers.__getitem__, shape[1:]))})"

    def _group(self, group: Group) -> str:
        inside = self._items(group.items)
        if group.transform == IDENTITY and not group.clip and group.opacity == 1:
            return inside
        return f"group {_digest(self._numbers[group.transform, group.clip, group.opacity] + inside)};"


class _Words(dict[Shaped, str]):
    """A digest of each word's font and glyphs, made when it is first looked up."""

    def __init__(self) -> None:
        self._glyphs: dict[Glyph, str] = CachingDict(_glyph)
        self._fonts: dict[Font, str] = {}
        self._files: dict[Path, str] = {}

    def __missing__(self, word: Shaped) -> str:
        glyphs = ", ".join(map(self._glyphs.__getitem__, word.glyphs))
        digest = self[word] = _digest(f"{self._font(word.font)}[{glyphs}]{word.width}")[:16]
        return digest

    def _font(self, font: Font) -> str:
        if font not in self._fonts:
            path = font.file.path
            if path not in self._files:
                self._files[path] = sha256(font.file.data or path.read_bytes()).hexdigest()
            instance = font.file.index, font.variations, font.tracking, font.thickened, font.slanted
            self._fonts[font] = self._files[path] + _rounded(instance)
        return self._fonts[font]


def _glyph(glyph: Glyph) -> str:
    return str((glyph.id, glyph.advance, glyph.x_offset, glyph.y_offset))


def _outline(outline: Outline) -> str:
    """As `_rounded` would give it, in a fraction of the time."""
    segments = [f"({verb} ({_blanks(len(points)).format(*points)}))" for verb, points in outline]
    return f"({' '.join(segments)})"


@cache
def _blanks(count: int) -> str:
    return " ".join(["{:z.3f}"] * count)


def _rounded(value: object) -> str:
    """To a precision that no printer shows, and that two machines' sines agree on."""
    if isinstance(value, tuple):
        return f"({' '.join(map(_rounded, value))})"
    return f"{value:z.3f}" if isinstance(value, (float, int)) else str(value)


def _digest(described: str) -> str:
    return sha256(described.encode()).hexdigest()[:32]
