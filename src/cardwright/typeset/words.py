"""Shapes words: the text between two places where a line may break. Widths are in thousandths of the size."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwright.model.caching import MOST_CACHED, CachingDict
from cardwright.model.frame import EM, Shaped
from cardwright.model.records import record
from cardwright.typeset.fonts import find_fonts, open_font
from cardwright.typeset.looks import ICON_WIDTH, InlineIcon, Look, Piece, styled
from cardwright.typeset.scripts import BEYOND_PLAIN, least_leading, script_of
from cardwright.typeset.shaping import ShapingStyle, is_complete, missing_characters, shape, shape_in, shaper

SOFT_HYPHEN = "\u00ad"
LINE_ENDS = "\n\r\x0b\x0c\x85\u2028\u2029"
_SPACES = " \t" + LINE_ENDS
# Soft hyphens and marks of direction have done their work before a word is shaped.
_AS_PRINTED = str.maketrans(
    "\t", " ", SOFT_HYPHEN + "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
_PLAIN_WORD = re.compile("[!-~\\u00ae-\\u058f\\u2010-\\u2027]+")


class Part(NamedTuple):
    """A word's text in one style and one direction."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    level: int = 0
    look: Look | None = None


@record
class Word:
    """A shaped word.

    Inside a line it is `inner`, and takes `advance`. At the end of one it is `last`, and takes `width`.

    `leading` is the least distance between lines that its script and its marks need.
    """

    inner: tuple[Piece, ...]
    advance: float
    last: tuple[Piece, ...]
    width: float
    spaced: bool = False
    hyphenated: bool = False
    ends_line: bool = False
    missing: str = ""
    leading: float = 0


class WordCache(CachingDict[Word]):
    """The cache of the words in one style and direction. Each is shaped when it is first looked up."""

    def __init__(self, shaping_style: ShapingStyle, bold: bool, italic: bool, level: int, look: Look | None):
        super().__init__(self._make_word)
        self._shaping_style, self._part = shaping_style, Part("", bold, italic, False, level, look)
        font = find_fonts(_shaping_style_of(self._part, shaping_style).request)[0]
        self._shape = shaper(font, shaping_style.language, shaping_style.features).shape
        self.space = self._shape(" ")
        self._is_plain = not level and not look

    def _make_word(self, text: str) -> Word:
        letters = text.removesuffix(" ")
        word = self._is_plain and self.usual(letters, None if letters == text else self.space)
        return word or _word((Part(text, *self._part[1:]),), self._shaping_style)

    def usual(self, letters: str, space: Shaped | None) -> Word | None:
        """The short way to the usual word: all in the first font, with at most one space after it."""
        if not (_PLAIN_WORD.fullmatch(letters) and is_complete(body := self._shape(letters))):
            return None
        # Whole numbers, but as floats, with which Python breaks lines much faster.
        advance = float(body.width)
        last, width = (body,), advance - body.font.tracking
        if not space:
            return Word(last, advance, last, width)
        inner = (_with_space(body, space),) if body.font is space.font else (body, space)
        return Word(inner, advance + space.width, last, width, True) if is_complete(space) else None


word_cache = lru_cache(maxsize=256)(WordCache)


@lru_cache(maxsize=MOST_CACHED)
def word_of(parts: tuple[Part, ...], shaping_style: ShapingStyle) -> Word:
    match parts:
        # The last word in bold or italics, whose space is outside them.
        case (text, bold, italic, False, 0, None), (" ", space_bold, space_italic, False, 0, None):
            space = word_cache(shaping_style, space_bold, space_italic, 0, None).space
            if word := word_cache(shaping_style, bold, italic, 0, None).usual(text, space):
                return word
    return _word(parts, shaping_style)


def _word(parts: tuple[Part, ...], shaping_style: ShapingStyle) -> Word:
    body, blank = _without_blank(parts)
    texts = [" " if part.icon else part.text.translate(_AS_PRINTED) for part in body]
    pieces: list[Piece] = []
    shaped: list[Shaped] = []
    missing = ""
    for at, part in enumerate(body):
        if part.icon:
            badge = part.look.badge if part.look else None
            pieces.append(
                styled(InlineIcon(part.text, part.level, badge.width if badge else ICON_WIDTH), part.look)
            )
            missing += badge.missing if badge else ""
        else:
            around = "".join(texts[:at]), "".join(texts[at + 1 :])
            shaped += (own := _shaped(texts[at], _shaping_style_of(part, shaping_style), part.level, *around))
            pieces += (styled(piece, part.look) for piece in own)
    leading = max(map(_leading, shaped), default=0)
    ends_line = any(character in LINE_ENDS for character in blank)
    space: Sequence[Piece] = ()
    if blank and not ends_line:
        spaces = _space(
            len(blank),
            shaped[-1] if leading else None,
            _shaping_style_of(parts[-1], shaping_style),
            parts[-1].level,
        )
        space = [styled(each, parts[-1].look) for each in spaces]
    hyphenated = parts[-1].text.endswith(SOFT_HYPHEN) and bool(shaped)
    last = (
        (*pieces, *hyphen_after(shaped[-1], shaping_style, parts[-1].look)) if hyphenated else tuple(pieces)
    )
    inner = _joined(pieces, space)
    missing += "".join(map(missing_characters, shaped))
    return Word(
        inner, advance_of(inner), last, width_of(last), bool(space), hyphenated, ends_line, missing, leading
    )


_shaped = lru_cache(maxsize=MOST_CACHED)(shape)


def hyphen_after(piece: Shaped, shaping_style: ShapingStyle, look: Look | None) -> list[Piece]:
    hyphen = shape_in(piece.font, "-", shaping_style, piece.level)
    shown = _shaped("-", shaping_style, piece.level) if missing_characters(hyphen) else (hyphen,)
    return [styled(each, look) for each in shown]


def advance_of(pieces: Iterable[Piece]) -> int:
    return sum(piece.width for piece in pieces)


def width_of(pieces: Sequence[Piece]) -> int:
    """The tracking after a line's last letter takes no room."""
    return advance_of(pieces) - (pieces[-1].font.tracking if pieces and pieces[-1].font else 0)


def _without_blank(parts: Sequence[Part]) -> tuple[list[Part], str]:
    body, blank = list(parts), ""
    while body and not body[-1].icon and body[-1].text[-1:] in _SPACES:
        last = body.pop()
        kept = last.text.rstrip(_SPACES)
        blank = last.text[len(kept) :] + blank
        if kept:
            body.append(Part(kept, *last[1:]))
    return body, blank


def _shaping_style_of(part: Part, shaping_style: ShapingStyle) -> ShapingStyle:
    if part.look and part.look.shaping_style:
        shaping_style = part.look.shaping_style._replace(language=shaping_style.language)
    if not part.bold and not part.italic:
        return shaping_style
    return shaping_style._replace(
        request=shaping_style.request._replace(strong=part.bold, emphasised=part.italic)
    )


def _space(count: int, after: Shaped | None, shaping_style: ShapingStyle, level: int) -> tuple[Shaped, ...]:
    """Each script's own font knows how far apart its words should be."""
    if after and _leading(after):
        space = shape_in(after.font, " " * count, shaping_style, level)
        if not missing_characters(space):
            return (space,)
    return _shaped(" " * count, shaping_style, level)


def _joined(pieces: Sequence[Piece], space: Sequence[Piece]) -> tuple[Piece, ...]:
    if pieces and len(space) == 1:
        word, gap = pieces[-1], space[0]
        if isinstance(word, Shaped) and word.font is gap.font and word.level == gap.level == 0:
            return (*pieces[:-1], _with_space(word, gap))
    return (*pieces, *space)


def _with_space(word: Shaped, space: Shaped) -> Shaped:
    """As one piece, which halves the work for every line."""
    return Shaped(word.font, word.text + space.text, word.glyphs + space.glyphs, word.width + space.width)


def _leading(shaped: Shaped) -> float:
    if not BEYOND_PLAIN.search(shaped.text):
        return 0
    usual = max(least_leading(script_of(character)) for character in shaped.text)
    extents = open_font(shaped.font).get_glyph_extents
    edges = [
        glyph.y_offset + ink.y_bearing + down
        for glyph in shaped.glyphs
        if (ink := extents(glyph.id))
        for down in (0, ink.height)
    ]
    # Stacked marks, and styles such as Nastaliq, can need more than usual.
    return max(usual, round((max(edges) - min(edges)) / EM + 0.1, 1)) if usual and edges else usual
