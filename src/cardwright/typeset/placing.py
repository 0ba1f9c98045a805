"""Puts the words of each line in their places."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, cast

from cardwright.model.frame import EM, Color, Font, GlyphRun, Shaped
from cardwright.model.units import Box
from cardwright.typeset.bidi import left_to_right
from cardwright.typeset.words import InlineIcon, Piece, Word

# As fractions of the text's size. An icon's drawing has a margin, so its box dips below the baseline.
_ICON_SIZE, _ICON_DIP = 0.95, 0.11

_font = attrgetter("font")


class PlacedText:
    """The glyphs and inline icons of one text, line after line."""

    __slots__ = ("_color", "_reordered", "_size", "glyphs", "icons")

    def __init__(self, size: float, color: Color, reordered: bool) -> None:
        self._size, self._color, self._reordered = size, color, reordered
        self.glyphs: list[GlyphRun] = []
        self.icons: list[tuple[str, Box]] = []

    def add_line(self, inner: Sequence[Word], last: Word, x: float, y: float, spare: int) -> None:
        """`spare` thousandths of the size are shared out between the words."""
        pieces: list[Any] = []
        if spare > 0:
            pieces = _spread(inner, spare)
        else:
            for word in inner:
                pieces += word.inner
        pieces += last.last
        if self._reordered:
            pieces = left_to_right(pieces)
        font = pieces[0].font if pieces else None
        for piece in pieces:
            if piece.font is not font:
                font = None
                break
        if font:
            self.glyphs.append(GlyphRun(x, y, self._size, self._color, tuple(pieces)))
        else:
            self._add_mixed(pieces, x, y)

    def _add_mixed(self, pieces: Sequence[Piece], x: float, y: float) -> None:
        """A line with several fonts, or with icons."""
        for font, alike in groupby(pieces, _font):
            if font:
                run = GlyphRun(x, y, self._size, self._color, tuple(cast("Iterator[Shaped]", alike)))
                self.glyphs.append(run)
                x += run.width
            else:
                for icon in cast("Iterator[InlineIcon]", alike):
                    self._add_icon(icon, x, y)
                    x += icon.width * self._size / EM

    def _add_icon(self, icon: InlineIcon, x: float, y: float) -> None:
        if icon.name:
            side = _ICON_SIZE * self._size
            left = x + (icon.width * self._size / EM - side) / 2
            self.icons.append((icon.name, Box(left, y + _ICON_DIP * self._size - side, side, side)))


def _spread(inner: Sequence[Word], spare: int) -> list[Piece]:
    """All but a line's last word. Spaces widen; in scripts that have few, every break between words does."""
    stretchy = [word.spaced or word.leading > 0 for word in inner]
    if not any(stretchy):
        stretchy = [True] * len(inner)
    gaps = sum(stretchy)
    pieces: list[Piece] = []
    for word, stretches in zip(inner, stretchy, strict=True):
        pieces += word.inner
        if stretches and word.inner:
            share = spare // gaps
            spare, gaps = spare - share, gaps - 1
            pieces.append(_gap(pieces[-1].font, share, pieces[-1].level))
    return pieces


@lru_cache(maxsize=4096)
def _gap(font: Font | None, width: int, level: int) -> Piece:
    return Shaped(font, "", (), width, level) if font else InlineIcon("", level, width)
