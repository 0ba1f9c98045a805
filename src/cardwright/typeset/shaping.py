"""Shapes a word with HarfBuzz, falling back from font to font."""

import threading
import unicodedata
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from icu4py.breakers import CharacterBreaker

from cardwright.model.caching import CachingDict
from cardwright.model.frame import EM, Font, Glyph, Shaped
from cardwright.model.geometry import Outline, quadratic
from cardwright.model.phrases import language_tag
from cardwright.typeset.fonts import FontRequest, find_fonts, fonts_for, open_font, untracked
from cardwright.typeset.scripts import BEYOND_PLAIN, script_of, takes_tracking

# A ligature would stand out in spaced letters.
_WITHOUT_LIGATURES = {"liga": False, "clig": False}
_FARTHEST = 15 * EM

_Segments = list[tuple[str, tuple[float, ...]]]


_PEN = hb.DrawFuncs()


class ShapingStyle(NamedTuple):
    """All that decides how a word is shaped."""

    request: FontRequest
    language: str
    features: tuple[str, ...] = ()


class _FontRun(NamedTuple):
    """A part of a word that is in one script and one font."""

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
    for run in _font_runs(word, shaping_style):
        start = max(reached, len(before))
        reached += len(run.text)
        end = min(reached, len(before) + len(text))
        if start < end:
            font = run.font if takes_tracking(run.script) else untracked(run.font)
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
    for glyph in shaped.glyphs:  # noqa: SIM110 - a generator is slow
        if not glyph.id:
            return False
    return True


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _font_runs(text: str, shaping_style: ShapingStyle) -> list[_FontRun]:
    """The letters of one script stay in one font. Punctuation follows the letters that it touches."""
    groups = [
        (script, list(clusters))
        for script, clusters in groupby(CharacterBreaker(text, "en"), lambda cluster: script_of(cluster[0]))
    ]
    fonts = [_font_with("".join(clusters), shaping_style) if script else None for script, clusters in groups]
    runs: list[_FontRun] = []
    for at, (script, clusters) in enumerate(groups):
        neighbours = tuple(filter(None, fonts[max(at - 1, 0) : at + 2]))
        for cluster in clusters:
            near = neighbours if unicodedata.category(cluster[0])[0] in "PL" else ()
            font = (
                fonts[at] or _font_with(cluster, shaping_style, near) or find_fonts(shaping_style.request)[0]
            )
            last = runs[-1] if runs else None
            if last and last.font is font and (script == last.script or not script or not last.script):
                runs[-1] = _FontRun(last.text + cluster, script or last.script, font)
            else:
                runs.append(_FontRun(cluster, script, font))
    return runs


@lru_cache(maxsize=16384)
def _font_with(text: str, shaping_style: ShapingStyle, preferred: tuple[Font, ...] = ()) -> Font | None:
    fonts: Iterable[Font] = chain(preferred, fonts_for(text, shaping_style.request, shaping_style.language))
    return next((font for font in fonts if is_complete(shape_in(font, text, shaping_style))), None)


class _ThreadBuffer(threading.local):
    """Each thread's one HarfBuzz buffer. Making a buffer costs as much as shaping a word."""

    def __init__(self) -> None:
        self.buffer = hb.Buffer()
        self.buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES


_thread = _ThreadBuffer()


class Shaper:
    """Shapes text in one font, for one language and set of features."""

    def __init__(self, font: Font, language: str, features: tuple[str, ...]) -> None:
        self._font, self._opened, self._language = font, open_font(font), language_tag(language)
        self._features = dict.fromkeys(features, True) | (_WITHOUT_LIGATURES if font.tracking > 0 else {})
        self._glyphs = CachingDict(partial(_glyph, font))

    def shape(self, text: str, level: int = 0, before: str = "", after: str = "") -> Shaped:
        """`before` and `after` are what the text joins."""
        buffer, text_so_far = _thread.buffer, before + text
        buffer.clear_contents()
        buffer.add_str(text_so_far + after, len(before), len(text))
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = self._language
        buffer.guess_segment_properties()
        hb.shape(self._opened, buffer, self._features)
        infos, glyphs, width = buffer.glyph_infos, [], 0
        shares = _shares_of_text[tuple([info.cluster for info in infos])]
        for info, place, share in zip(infos, buffer.glyph_positions or (), shares):  # noqa: B905 - it is slow
            glyphs.append(glyph := self._glyphs[info.codepoint, text_so_far[share], place.position])
            width += glyph.advance
        return Shaped(self._font, text, tuple(glyphs), width, level)


shaper = lru_cache(maxsize=256)(Shaper)


@CachingDict
def _shares_of_text(clusters: tuple[int, ...]) -> list[slice]:
    """For each glyph, given where its cluster starts. The first glyph of a cluster gets all its text."""
    unclaimed = {start: slice(start, end) for start, end in pairwise([*sorted(set(clusters)), None])}
    return [unclaimed.pop(cluster, slice(0)) for cluster in clusters]


def _glyph(font: Font, shaped: tuple[int, str, tuple[int, ...]]) -> Glyph:
    id, text, (x, y, advance, _) = shaped
    glyph = Glyph(id, text, advance and advance + font.tracking, x, y)
    return glyph if font.file.origin == "package" or _is_drawable(glyph, font) else Glyph(0, text, 0)


def _is_drawable(glyph: Glyph, font: Font) -> bool:
    """Trial fonts, colour fonts and damaged ones claim letters for which they have no fit outline."""
    outline = glyph_outline(font, glyph.id)
    blank = not outline and len(glyph.text) == 1 and unicodedata.category(glyph.text)[0] in "LNPS"
    distances = chain((glyph.advance, glyph.x_offset, glyph.y_offset), *(points for _, points in outline))
    return not blank and max(map(abs, distances)) < _FARTHEST


def _quadratic(handle_x: float, handle_y: float, x: float, y: float, segments: _Segments) -> None:
    segments.append(quadratic(segments[-1][1][-2:], (handle_x, handle_y), (x, y)))


_PEN.set_move_to_func(lambda x, y, segments: segments.append(("move", (x, y))))
_PEN.set_line_to_func(lambda x, y, segments: segments.append(("line", (x, y))))
_PEN.set_cubic_to_func(lambda *values: values[-1].append(("curve", values[:-1])))
_PEN.set_quadratic_to_func(_quadratic)
_PEN.set_close_path_func(lambda segments: segments.append(("close", ())))


@lru_cache(maxsize=4096)
def glyph_outline(font: Font, glyph_id: int) -> Outline:
    """In thousandths of the size, with y pointing up from the baseline."""
    segments: _Segments = []
    open_font(font).draw_glyph(glyph_id, _PEN, segments)
    return tuple(segments)
