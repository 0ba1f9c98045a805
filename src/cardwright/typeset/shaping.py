"""Shapes a word, falling back from font to font."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple

from icu4py.breakers import CharacterBreaker

from cardwright.model.frame import Font, Shaped
from cardwright.typeset.fonts import FontRequest, find_fonts, fonts_for, open_font, untracked
from cardwright.typeset.glyphs import shaper
from cardwright.typeset.scripts import BEYOND_PLAIN, script_of, takes_tracking

_id = attrgetter("id")


class ShapingStyle(NamedTuple):
    """All that decides how a word is shaped."""

    request: FontRequest
    language: str
    features: tuple[str, ...] = ()


class _Stretch(NamedTuple):
    text: str
    script: str
    font: Font


def shape(
    text: str, shaping_style: ShapingStyle, level: int = 0, before: str = "", after: str = ""
) -> tuple[Shaped, ...]:
    """A word's pieces in reading order.

    `before` and `after` are the rest of the word, in other styles: it shares their font, and joins them.
    """
    word = before + text + after
    if not BEYOND_PLAIN.search(word):
        first = find_fonts(shaping_style.request)[0]
        whole = shape_in(first, word, shaping_style, level)
        if is_complete(whole):
            return (whole if word == text else shape_in(first, text, shaping_style, level),)
    pieces, reached = [], 0
    for stretch in _stretches(word, shaping_style):
        start = max(reached, len(before))
        reached += len(stretch.text)
        end = min(reached, len(before) + len(text))
        if start < end:
            font = stretch.font if takes_tracking(stretch.script) else untracked(stretch.font)
            pieces.append(shape_in(font, word[start:end], shaping_style, level, word[:start], word[end:]))
    return tuple(pieces)


def shape_in(
    font: Font, text: str, shaping_style: ShapingStyle, level: int = 0, before: str = "", after: str = ""
) -> Shaped:
    return shaper(font, shaping_style.language, shaping_style.features).shape(text, level, before, after)


def missing_characters(shaped: Shaped) -> str:
    """Known only after shaping, which may build a letter from parts or a thin space from a plain one."""
    if is_complete(shaped):
        return ""
    missing, text = [], ""
    for glyph in shaped.glyphs:
        text = glyph.text or text
        if not glyph.id:
            has = open_font(shaped.font).get_nominal_glyph
            absent = (c for c in text if not has(ord(c)) and not _is_invisible(c))
            missing.append("".join(absent) or text)
    return "".join(missing)


def is_complete(shaped: Shaped) -> bool:
    return all(map(_id, shaped.glyphs))


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _stretches(text: str, shaping_style: ShapingStyle) -> list[_Stretch]:
    """The letters of one script stay in one font. Punctuation follows the letters that it touches."""
    groups = [
        (script, list(clusters))
        for script, clusters in groupby(CharacterBreaker(text, "en"), lambda cluster: script_of(cluster[0]))
    ]
    fonts = [_font_with("".join(clusters), shaping_style) if script else None for script, clusters in groups]
    stretches: list[_Stretch] = []
    for at, (script, clusters) in enumerate(groups):
        neighbours = tuple(filter(None, fonts[max(at - 1, 0) : at + 2]))
        for cluster in clusters:
            near = neighbours if unicodedata.category(cluster[0])[0] in "PL" else ()
            font = (
                fonts[at] or _font_with(cluster, shaping_style, near) or find_fonts(shaping_style.request)[0]
            )
            last = stretches[-1] if stretches else None
            if last and last.font is font and (script == last.script or not script or not last.script):
                stretches[-1] = _Stretch(last.text + cluster, script or last.script, font)
            else:
                stretches.append(_Stretch(cluster, script, font))
    return stretches


@lru_cache(maxsize=16384)
def _font_with(text: str, shaping_style: ShapingStyle, preferred: tuple[Font, ...] = ()) -> Font | None:
    fonts: Iterable[Font] = chain(preferred, fonts_for(text, shaping_style.request, shaping_style.language))
    return next((font for font in fonts if is_complete(shape_in(font, text, shaping_style))), None)
