"""Text to glyphs in one font, with HarfBuzz."""

import re
import threading
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, count
from operator import attrgetter

import uharfbuzz as hb

from cardwright.model.frame import EM, Font, Glyph, Shaped
from cardwright.model.phrases import language_tag
from cardwright.typeset.fonts import open_font
from cardwright.typeset.outlines import glyph_outline

# A ligature would stand out in spaced letters.
_WITHOUT_LIGATURES = {"liga": False, "clig": False}
_FARTHEST = 15 * EM
_MOST_GLYPHS = 20_000

# One string for a whole word costs less than HarfBuzz's two objects for each glyph. It lists them as
# `[id=cluster@x,y+advance|…]`.
_AS_TEXT = hb.BufferSerializeFormat.TEXT, hb.BufferSerializeFlags.NO_GLYPH_NAMES
_LISTED = re.compile(r"(\d+)=(\d+)(?:@(-?\d+),(-?\d+))?\+(-?\d+)")

_advance = attrgetter("advance")


class _Scratch(threading.local):
    """Each thread shapes all its words in one buffer: making one costs as much as shaping a word."""

    def __init__(self) -> None:
        self.buffer = hb.Buffer()
        self.buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES


_scratch = _Scratch()


class Shaper:
    def __init__(self, font: Font, language: str, features: tuple[str, ...]) -> None:
        self._font, self._opened, self._language = font, open_font(font), language_tag(language)
        self._features = dict.fromkeys(features, True) | (_WITHOUT_LIGATURES if font.tracking > 0 else {})
        self._of_letters = _GlyphsOfLetters(font)

    def shape(self, text: str, level: int = 0, before: str = "", after: str = "") -> Shaped:
        """`before` and `after` are what the text joins."""
        buffer, first = _scratch.buffer, len(before)
        buffer.clear_contents()
        buffer.add_codepoints([*map(ord, before + text + after)], first, len(text))
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = self._language
        buffer.guess_segment_properties()
        hb.shape(self._opened, buffer, self._features)
        listed = buffer.serialize(self._opened, *_AS_TEXT)[1:-1].split("|") if len(buffer) else []
        glyphs: tuple[Glyph | None, ...] = ()
        if len(listed) == len(text):
            glyphs = tuple(map(self._of_letters.__getitem__, zip(listed, text, count(first))))
        if not glyphs or not all(glyphs):
            glyphs = _glyphs_of_clusters(listed, before + text, self._font)
        return Shaped(self._font, text, glyphs, sum(map(_advance, glyphs)), level)  # type: ignore[arg-type]


shaper = lru_cache(maxsize=256)(Shaper)


class _GlyphsOfLetters(dict[tuple[str, str, int], Glyph | None]):
    """By a glyph as listed, a letter and its place in the word. None if the glyph is another letter's."""

    def __init__(self, font: Font) -> None:
        self._font = font

    def __missing__(self, key: tuple[str, str, int]) -> Glyph | None:
        if len(self) > _MOST_GLYPHS:
            self.clear()
        listed, letter, place = key
        cluster, figures = _read(listed)
        glyph = self[key] = _glyph(self._font, letter, figures) if cluster == place else None
        return glyph


def _glyphs_of_clusters(listed: Sequence[str], text: str, font: Font) -> tuple[Glyph, ...]:
    """The first glyph of each cluster gets all its text."""
    read = list(map(_read, listed))
    starts = sorted(dict(read))
    unclaimed = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)}
    return tuple([_glyph(font, unclaimed.pop(cluster, ""), figures) for cluster, figures in read])


@lru_cache(maxsize=_MOST_GLYPHS)
def _read(listed: str) -> tuple[int, tuple[int, ...]]:
    """A glyph's cluster; then its id, offsets and advance."""
    id, cluster, x, y, advance = _LISTED.findall(listed)[0]
    return int(cluster), (int(id), int(x or 0), int(y or 0), int(advance))


@lru_cache(maxsize=_MOST_GLYPHS)
def _glyph(font: Font, text: str, figures: tuple[int, ...]) -> Glyph:
    id, x, y, advance = figures
    glyph = Glyph(id, text, advance and advance + font.tracking, x, y)
    return glyph if font.file.origin == "package" or _is_drawable(glyph, font) else Glyph(0, text, 0)


def _is_drawable(glyph: Glyph, font: Font) -> bool:
    """Trial fonts, colour fonts and damaged ones claim letters for which they have no fit outline."""
    outline = glyph_outline(font, glyph.id)
    blank = not outline and len(glyph.text) == 1 and unicodedata.category(glyph.text)[0] in "LNPS"
    distances = chain((glyph.advance, glyph.x_offset, glyph.y_offset), *(points for _, points in outline))
    return not blank and max(map(abs, distances)) < _FARTHEST
