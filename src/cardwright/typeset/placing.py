"""Places the words of a line: as glyphs, icons, and what is drawn behind them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, cast

from cardwright.model.frame import EM, Color, Font, GlyphRun, Shape, Shaped, Stroke
from cardwright.model.geometry import polyline, rectangle
from cardwright.model.units import Box
from cardwright.typeset.bidi import left_to_right
from cardwright.typeset.fonts import cap_height
from cardwright.typeset.looks import Badge, InlineIcon, Look, Piece, Styled, styled, unstyled
from cardwright.typeset.words import Word, advance_of

# As fractions of the text's size. An icon's drawing has a margin, so its box dips below the baseline.
_ICON_SIZE, _ICON_DIP = 0.95, 0.11
_LINE_WIDTH = 0.055
_BADGE_MIDDLE, _DISC_SIZE, _BADGE_ICON_SIZE = 0.35, 1.08, 1.36
_DISC_TINT = 0.12


class PlacedIcon(NamedTuple):
    """An icon, with its colour and its place."""

    name: str
    color: Color
    box: Box


class PlacedText:
    """The glyphs and inline icons of one text, line after line."""

    __slots__ = ("_color", "_reordered", "_size", "behind", "glyphs", "icons")

    def __init__(self, size: float, color: Color, reordered: bool) -> None:
        self._size, self._color, self._reordered = size, color, reordered
        self.glyphs: list[GlyphRun] = []
        self.icons: list[PlacedIcon] = []
        self.behind: list[Shape | PlacedIcon | GlyphRun] = []

    def add_line(self, inner: Sequence[Word], last: Word, x: float, y: float, spare: int) -> None:
        """`spare` thousandths of the size are shared out between the words."""
        pieces: list[Piece] = []
        if spare > 0:
            pieces = _spread(inner, spare)
        else:
            for word in inner:
                pieces += word.inner
        pieces += last.last
        self._add_pieces(tuple(left_to_right(pieces) if self._reordered else pieces), x, y)

    def add_rule(self, x: float, y: float, width: float, stroke: Stroke) -> None:
        self.behind.append(Shape(polyline((x, y), (x + width, y)), stroke=stroke))

    def _add_pieces(self, pieces: tuple[Piece, ...], x: float, y: float) -> None:
        """One run for each stretch in one font. Icons, and words in a look of their own, have no font."""
        while pieces:
            font, alike, pieces = pieces[0].font, pieces, ()
            for piece in alike:
                if piece.font is not font:
                    end = alike.index(piece)
                    alike, pieces = alike[:end], alike[end:]
                    break
            if font:
                self.glyphs.append(run := GlyphRun._make((x, y, self._size, self._color, alike)))
                if pieces:
                    x += run.width
            else:
                for look, same in groupby(alike, lambda piece: unstyled(piece)[1]):
                    x = self._add_others(list(same), look, x, y)

    def _add_others(self, pieces: list[Piece], look: Look | None, x: float, y: float) -> float:
        """Icons, or pieces in one look. Gives where they end."""
        width = advance_of(pieces) * self._size / EM
        if look is None:
            for icon in cast("list[InlineIcon]", pieces):
                self._add_icon(icon, x, y)
                x += icon.width * self._size / EM
            return x
        size, color, y = self._size * look.scale, look.color or self._color, y - look.rise * self._size
        inner = self._at(size, color)
        bare = tuple(piece.piece for piece in cast("list[Styled]", pieces))
        if look.badge:
            for at, piece in enumerate(bare):
                icon_name = piece.name if isinstance(piece, InlineIcon) else ""
                inner._add_badge(look.badge, icon_name, look.background, x + at * width / len(bare), y)
        else:
            if look.background:
                backdrop = Box(x - 0.1 * size, y - 0.9 * size, width + 0.2 * size, 1.15 * size)
                self.behind.append(Shape(rectangle(backdrop, 0.2 * size), look.background))
            inner._add_pieces(bare, x, y)
        for height in look.lines:
            self.add_rule(x, y - height * size, width, Stroke(color, _LINE_WIDTH * size))
        return x + width

    def _at(self, size: float, color: Color) -> "PlacedText":
        """Adds to the same text, in another size and colour."""
        other = PlacedText(size, color, False)
        other.glyphs, other.icons, other.behind = self.glyphs, self.icons, self.behind
        return other

    def _add_badge(self, badge: Badge, icon: str, background: Color | None, x: float, y: float) -> None:
        size, color, width = self._size, self._color, badge.width * self._size / EM
        middle_x, middle_y = x + width / 2, y - _BADGE_MIDDLE * size
        if icon:
            side = _BADGE_ICON_SIZE * size
            box = Box(middle_x - side / 2, middle_y - side / 2, side, side)
            self.behind.append(PlacedIcon(icon, background or color, box))
        else:
            height, margin = _DISC_SIZE * size, 0.08 * size
            disc = rectangle(Box(x + margin, middle_y - height / 2, width - 2 * margin, height), height / 2)
            tint = color._replace(alpha=color.alpha * _DISC_TINT)
            self.behind.append(
                Shape(disc, background or tint, Stroke(background or color, _LINE_WIDTH * size))
            )
        size *= badge.scale
        height = next((cap_height(piece.font) for piece in badge.pieces if piece.font), 0.7) * size
        first, left = len(self.glyphs), middle_x - advance_of(badge.pieces) * size / EM / 2
        self._at(size, color)._add_pieces(badge.pieces, left, middle_y + height / 2)
        if icon:
            self.behind += self.glyphs[first:]

    def _add_icon(self, icon: InlineIcon, x: float, y: float) -> None:
        if icon.name:
            side = _ICON_SIZE * self._size
            left = x + (icon.width * self._size / EM - side) / 2
            box = Box(left, y + _ICON_DIP * self._size - side, side, side)
            self.icons.append(PlacedIcon(icon.name, self._color, box))


def _spread(inner: Sequence[Word], spare: int) -> list[Piece]:
    """All but a line's last word. Spaces widen; in scripts that have few, every break between words does."""
    stretchy = [word.spaced or word.leading > 0 for word in inner]
    if not any(stretchy):
        stretchy = [not word.hyphenated for word in inner]
    gaps = sum(stretchy)
    pieces: list[Piece] = []
    for word, stretches in zip(inner, stretchy, strict=True):
        pieces += word.inner
        if stretches and word.inner:
            share = spare // gaps
            spare, gaps = spare - share, gaps - 1
            last, look = unstyled(pieces[-1])
            if look and not look.badge:
                pieces.append(styled(_gap(last.font, int(share / look.scale), last.level), look))
            else:
                pieces.append(_gap(last.font, share, last.level))
    return pieces


@lru_cache(maxsize=4096)
def _gap(font: Font | None, width: int, level: int) -> Shaped | InlineIcon:
    return Shaped(font, "", (), width, level) if font else InlineIcon("", level, width)
