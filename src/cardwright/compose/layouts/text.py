"""Draws text: reads its style from an element's settings, and sets its glyphs and icons in a box."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from cardwright.compose.layouts.cache_keys import key_maker
from cardwright.compose.layouts.draw_context import Drawn
from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.files.reading import locate
from cardwright.model.diagnostics import CheckId, Report, Severity, Topic, documented
from cardwright.model.frame import EM, Font, FontFile, GlyphRun, Group, Item, Shape, Stroke, TextFit
from cardwright.model.game import Game
from cardwright.model.geometry import scaling, transformed, translation
from cardwright.model.layout import Settings
from cardwright.model.phrases import Run
from cardwright.model.places import Span
from cardwright.model.units import Box
from cardwright.text import values
from cardwright.text.expressions import expressions_in
from cardwright.text.language import lower_case, upper_case
from cardwright.text.layout_names import names_in
from cardwright.text.markup import names_inside_words
from cardwright.typeset.fitting import TextStyle, set_text
from cardwright.typeset.font_files import SUFFIXES, game_fonts
from cardwright.typeset.fonts import FontRequest, find_fonts
from cardwright.typeset.library import library_of
from cardwright.typeset.shaping import ShapingStyle, glyph_outline

MISSING_FONT = documented(
    "missing-font",
    Severity.ERROR,
    Topic.PRINTING,
    "A font that a layout names must be installed, or be in the game's folder.",
)
UNKNOWN_ICON = documented(
    "unknown-icon",
    Severity.WARNING,
    Topic.PRINTING,
    """An icon must have a name that exists.

    It is a warning in a text, where `:name:` then prints as typed, and in an element that is `optional`,
    as in the bundled layouts. Elsewhere it is an error.
    """,
    firm=True,
)

_USUAL_SIZE = 10.0
_MOST_ELEMENTS = 1024
_NOT_STYLE = ("text", "box", "if", "repeat")

_CASES = {"upper": upper_case, "lower": lower_case}
_is_icon = attrgetter("icon")


class _StyleCache:
    """The cache of one element's text styles, by cache key and by the values of its `varying` settings."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings  # keeps their id from being used again
        uses = {name: names_in(each.value) for name, each in settings.items() if name not in _NOT_STYLE}
        self.varying = [name for name in uses if expressions_in(settings[name].value)]
        self.key_of = key_maker(frozenset().union(*uses.values()))
        self.by_keys: dict[Hashable, TextStyle] = {}
        self.by_values: dict[tuple[str, ...], TextStyle] = {}


_styles: dict[Hashable, _StyleCache] = {}


def text_style(reader: SettingReader, language: str) -> TextStyle:
    """An element's text style. Most cards share a few styles, so each is worked out once."""
    element = id(reader.settings), reader.context.icons, language
    if (styles := _styles.get(element)) is None:
        if len(_styles) > _MOST_ELEMENTS:
            _styles.clear()
        styles = _styles[element] = _StyleCache(reader.settings)
    key = styles.key_of(reader.context.keys)
    if (style := styles.by_keys.get(key)) is None:
        given = tuple([reader.read(name, repr, "") for name in styles.varying])
        style = styles.by_values.get(given) or _read_style(reader, language)
        styles.by_keys[key] = styles.by_values[given] = style
    return style


def _read_style(reader: SettingReader, language: str) -> TextStyle:
    game = reader.context.game
    request = FontRequest(
        weight=round(reader.number("weight", 400, 1, 1000)),
        italic=reader.flag("italic"),
        axes=reader.read("axes", lambda axes: tuple(axes.items()), ()),
        tracking=round(reader.number("tracking", 0, -0.5, 2) * EM),
        library=library_of(game),
    )

    def with_families(written: Any) -> FontRequest:
        names = written if isinstance(written, list | tuple) else [written]
        complete = request._replace(families=tuple(_family(values.as_string(name), game) for name in names))
        find_fonts(complete)
        return complete

    def font_size(written: Any) -> float:
        return as_length(written, bare_unit="pt", least=1)

    size = reader.read("size", font_size, _USUAL_SIZE)
    return TextStyle(
        shaping_style=ShapingStyle(
            reader.read("font", with_families, request, MISSING_FONT),
            language,
            reader.read("features", tuple, ()),
        ),
        size=size,
        min_size=min(size, reader.read("min-size", font_size, size)),
        color=reader.ink(),
        leading=reader.number("leading", 1.25, 0.5, 5),
        align=reader.choice("align", "left", "center", "right", "justify", "start", "end"),
        valign=reader.choice("valign", "top", "middle", "bottom"),
        wrap=reader.choice("wrap", "fill", "balance", "none"),
        hyphenate=reader.flag("hyphenate") if "hyphenate" in reader.settings else None,
        stroke=reader.stroke() if "stroke" in reader.settings else None,
        draw_icon=reader.context.icons.inline,
    )


def _family(name: str, game: Game) -> str | FontFile:
    return game_fonts(locate(game.folder, name, game.files))[0] if name.lower().endswith(SUFFIXES) else name


def as_printed(
    runs: Sequence[Run], reader: SettingReader, span: Span, report: Report, language: str = ""
) -> Sequence[Run]:
    """The runs in the style's case, with each icon that does not exist back as it was typed.

    `language` is the text's own, where that is not the game's.
    """
    for name in (name for run in runs if ":" in run.text for name in names_inside_words(run.text)):
        if name in reader.context.icons:
            message = f"`:{name}:` has letters on both sides, so it prints as typed"
            hint = "for the icon, put a space before or after it"
            report.warning(CheckId("stray-markup"), span, message, hint)
    if "case" not in reader.settings and not any(map(_is_icon, runs)):
        return runs
    change_case = _CASES.get(reader.choice("case", "as-typed", *_CASES))
    result = []
    for run in runs:
        if run.icon and (error := reader.context.icons.problem(run.text)):
            report.warning(
                UNKNOWN_ICON, span, f"{error.message}, so `:{run.text}:` prints as typed", error.hint
            )
            run = run._replace(text=f":{run.text}:", icon=False)
        if change_case and not run.icon:
            run = run._replace(text=change_case(run.text, language or reader.context.language))
        result.append(run)
    return result


def typeset_text(
    runs: Sequence[Run], style: TextStyle, box: Box, span: Span, card: str | None = None
) -> Drawn:
    """The text drawn in its box. `span` and `card` are reported if it does not fit."""
    text = set_text(runs, style, box)
    items: tuple[Item, ...] = text.glyphs
    if style.stroke:
        items = (_text_outline(text.glyphs, style.stroke), *items)
    if style.draw_icon and text.icons:
        items += tuple(style.draw_icon(name, style.color, place) for name, place in text.icons)
    fit = TextFit(
        span,
        card,
        text.size,
        box,
        text.bounds,
        text.characters,
        text.missing,
        text.capacity,
        text.full_size_capacity,
    )
    return Drawn(items, (fit,))


def _text_outline(runs: Sequence[GlyphRun], stroke: Stroke) -> Group:
    """Paths behind the letters, so that the letters keep their shapes, and copy only once."""
    pen = stroke._replace(color=stroke.color._replace(alpha=1), width=2 * stroke.width, join="round")
    return Group(
        tuple(edge for run in runs for edge in _glyph_outlines(run, pen)), opacity=stroke.color.alpha
    )


def _glyph_outlines(run: GlyphRun, pen: Stroke) -> Iterator[Group]:
    x, unit = run.x, run.size / EM
    for word in run.words:
        along = x
        for glyph in word.glyphs:
            if glyph_outline(word.font, glyph.id):
                place = translation(along + glyph.x_offset * unit, run.y - glyph.y_offset * unit)
                yield Group((_stroked_glyph(word.font, glyph.id, unit, pen),), place)
            along += glyph.advance * unit
        x += word.width * unit


@lru_cache(maxsize=4096)
def _stroked_glyph(font: Font, glyph_id: int, unit: float, pen: Stroke) -> Group:
    outline = transformed(glyph_outline(font, glyph_id), scaling(unit, -unit))
    return Group((Shape(outline, stroke=pen),), shared=True)
