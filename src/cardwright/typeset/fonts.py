"""Chooses the fonts for a style, and opens them with HarfBuzz."""

import copyreg
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardwright.model.frame import EM, Font, FontFile
from cardwright.typeset.font_files import open_face
from cardwright.typeset.library import INSTALLED, SYMBOL_FAMILY, USUAL_FAMILIES, Family, Library
from cardwright.typeset.scripts import han_region, is_symbol

_BOLD = 700
_LEAST_BOLD = 600
_THICKENING = 0.025
_SLANT = 0.2
_REGION_IN_NAME = re.compile(r"\b(?:JP|KR|SC|TC|HK)\b")


@cache
def _shared(*fields: Any) -> Font:
    return Font(*fields)


# A font that comes from another process becomes this process's own object for it.
copyreg.pickle(Font, lambda font: (_shared, attrgetter(*Font.__match_args__)(font)))


class FontRequest(NamedTuple):
    """The font that a style asks for.

    `strong` and `emphasised` come from a text's markup, and must show in any font.
    """

    families: tuple[str | FontFile, ...] = USUAL_FAMILIES[:1]
    weight: int = 400
    italic: bool = False
    axes: tuple[tuple[str, float], ...] = ()
    tracking: int = 0
    library: Library = INSTALLED
    strong: bool = False
    emphasised: bool = False


@lru_cache(maxsize=1024)
def find_fonts(request: FontRequest) -> tuple[Font, ...]:
    """The fonts to try first for each word, in order."""
    names = dict.fromkeys(request.families + USUAL_FAMILIES)
    return tuple(_instance(request.library.family(name), request) for name in names)


def fonts_for(text: str, request: FontRequest, language: str) -> Iterator[Font]:
    """Every font that may set the text, best first. Later ones are opened only when they are reached."""
    yield from find_fonts(request)
    region = han_region(language)
    # Most scripts have no italics, so only emphasis slants them.
    upright = request._replace(italic=False)
    for families in request.library.stand_ins():
        for family in sorted(families, key=lambda family: _region_rank(family[0].family, region)):
            if family[0].family != SYMBOL_FAMILY or family[0].origin != "package":
                yield _instance(family, upright)
            elif is_symbol(text):
                yield _instance(family, FontRequest(tracking=request.tracking))


def untracked(font: Font) -> Font:
    return _shared(font.file, font.name, font.variations, 0, font.thickened, font.slanted)


@cache
def open_font(font: Font) -> Any:
    opened = hb.Font(open_face(font.file))
    opened.scale = (EM, EM)
    opened.set_variations(dict(font.variations))
    if font.thickened:
        opened.synthetic_bold = (_THICKENING, _THICKENING, True)
    if font.slanted:
        opened.synthetic_slant = _SLANT
    return opened


@cache
def cap_height(font: Font) -> float:
    """As a fraction of the size. Many fonts state a wrong one, or none."""
    stated = float(open_font(font).get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)) / EM
    return stated if 0.4 < stated < 1 else 0.7


@lru_cache(maxsize=1024)
def cap_height_of(request: FontRequest) -> float:
    return cap_height(find_fonts(request)[0])


def _region_rank(family: str, region: str) -> int:
    """The same Han character is drawn differently in each region."""
    found = _REGION_IN_NAME.search(family)
    return 1 if not found else 0 if found[0] == region else 2


def _instance(family: Family, request: FontRequest) -> Font:
    weight = max(_BOLD, request.weight + 200) if request.strong else request.weight
    # Emphasis inside italics goes upright.
    italic = request.italic != request.emphasised

    def nearest_weight(file: FontFile) -> float:
        return min(max(weight, file.weights[0]), file.weights[1])

    def distance(file: FontFile) -> tuple[float, ...]:
        off = nearest_weight(file) - weight
        return file.italic != italic, abs(file.width - 100), abs(off), -off if weight > 500 else off

    file = min(family, key=distance)
    axes = open_face(file).axis_infos
    leaning = {"ital": 1, "slnt": -90} if italic else {}
    wanted = {**leaning, **dict(request.axes), "wght": weight}
    variations = tuple(
        (axis.tag, min(max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value))
        for axis in axes
    )
    thickened = request.strong and nearest_weight(file) < _LEAST_BOLD
    slanted = italic and not file.italic and not any(axis.tag in leaning for axis in axes)
    stem = re.sub(r"[^A-Za-z0-9]", "", file.family)[:50] or "Font"
    name = f"{stem}-{nearest_weight(file):.0f}{'Italic' if italic or file.italic else ''}"
    return _shared(file, name, variations, request.tracking, thickened, slanted)
