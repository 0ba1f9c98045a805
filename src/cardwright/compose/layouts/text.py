"""Draws text: reads its style from an element's settings, and sets its glyphs and icons in a box."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from cardwright.compose.layouts.cache_keys import key_maker
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import Drawn
from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.files.reading import locate
from cardwright.model.diagnostics import CheckId, Report, Severity, Topic, documented, suggest
from cardwright.model.frame import (
    BLACK,
    EM,
    WHITE,
    Font,
    FontFile,
    GlyphRun,
    Group,
    Item,
    Shape,
    Stroke,
    TextFit,
)
from cardwright.model.game import Game
from cardwright.model.geometry import scaling, transformed, translation
from cardwright.model.layout import MIRRORED, Layout, Settings
from cardwright.model.phrases import Run, Tag
from cardwright.model.places import Span
from cardwright.model.units import Box
from cardwright.model.wording import by_reader, worded
from cardwright.text import values
from cardwright.text.expressions import expressions_in
from cardwright.text.language import lower_case, upper_case
from cardwright.text.layout_names import names_behind, names_in
from cardwright.text.markup import names_inside_words
from cardwright.typeset.fitting import TextStyle, set_text
from cardwright.typeset.font_files import SUFFIXES, game_fonts
from cardwright.typeset.fonts import FontRequest, find_fonts
from cardwright.typeset.library import library_of
from cardwright.typeset.looks import Look
from cardwright.typeset.placing import PlacedIcon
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
UNKNOWN_STYLE = documented(
    "unknown-style",
    Severity.WARNING,
    Topic.PRINTING,
    """A style that a text names, as in `<style=fire>`, must be one of its layout's `styles`.

    Otherwise the words print like those around them.
    """,
)

_USUAL_SIZE = 10.0
_MOST_ELEMENTS = 1024
_NOT_STYLE = ("text", "box", "if", "repeat")

_CASES = {"upper": upper_case, "lower": lower_case}
_FONT_SETTINGS = ("font", "weight", "italic", "axes", "tracking", "features")
_is_icon, _tag, _text = attrgetter("icon"), attrgetter("tag"), attrgetter("text")
_COPY_NAME = worded("copy its name from the source, untranslated")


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


def _read_shaping_style(reader: SettingReader, language: str) -> ShapingStyle:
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

    font = reader.read("font", with_families, request, MISSING_FONT)
    return ShapingStyle(font, language, reader.read("features", tuple, ()))


def _read_style(reader: SettingReader, language: str) -> TextStyle:
    def font_size(written: Any) -> float:
        return as_length(written, bare_unit="pt", least=1)

    size = reader.read("size", font_size, _USUAL_SIZE)
    return TextStyle(
        shaping_style=_read_shaping_style(reader, language),
        size=size,
        min_size=min(size, reader.read("min-size", font_size, size)),
        color=reader.ink(),
        leading=reader.number("leading", 1.25, 0.5, 5),
        align=reader.choice("align", "left", "center", "right", "justify", "start", "end"),
        valign=reader.choice("valign", "top", "middle", "bottom"),
        wrap=reader.choice("wrap", "fill", "balance", "none"),
        hyphenate=reader.flag("hyphenate") if "hyphenate" in reader.settings else None,
        stroke=reader.stroke() if "stroke" in reader.settings else None,
        line_art=_becomes_line_art(reader.context),
        draw_icon=reader.context.icons.inline,
        mirrored=MIRRORED in reader.settings,
    )


def _family(name: str, game: Game) -> str | FontFile:
    return game_fonts(locate(game.folder, name, game.files))[0] if name.lower().endswith(SUFFIXES) else name


def as_printed(
    runs: Sequence[Run], reader: SettingReader, span: Span, report: Report, language: str = ""
) -> Sequence[Run]:
    """The runs in their case, with named styles looked up, and each unknown icon back as it was typed.

    `language` is the text's own, where that is not the game's.
    """
    for name in (name for run in runs if ":" in run.text for name in names_inside_words(run.text)):
        if name in reader.context.icons:
            message = worded("`:{name}:` has letters on both sides, so it prints as typed", name=name)
            hint = worded("for the icon, put a space before or after it")
            report.warning(CheckId("stray-markup"), span, message, hint)
    if "case" not in reader.settings and not any(map(_is_icon, runs)) and not any(map(_tag, runs)):
        return runs
    readers = [reader]  # the element's, then one for each style that is open
    change_case = _CASES.get(reader.choice("case", "as-typed", *_CASES))
    result = []
    for run in runs:
        if run.tag:
            run = run._replace(tag=_looked_up(run.tag, readers, span, report))
            change_case = _CASES.get(readers[-1].choice("case", "as-typed", *_CASES))
        if run.icon and (error := reader.context.icons.problem(run.text)):
            message = worded("{cause}, so `:{name}:` prints as typed", cause=error.message, name=run.text)
            report.warning(UNKNOWN_ICON, span, message, by_reader(author=error.hint, translator=_COPY_NAME))
            run = run._replace(text=f":{run.text}:", icon=False)
        if change_case and not run.icon:
            run = run._replace(text=change_case(run.text, language or reader.context.language))
        result.append(run)
    return result


def _looked_up(tag: Tag, readers: list[SettingReader], span: Span, report: Report) -> Tag:
    """The tag with the look of the style that it names. `readers` follows the styles that open and close."""
    context = readers[0].context
    if tag.name == "badge" and tag.value and (error := context.icons.problem(tag.value)):
        message = worded("{cause}, so the badge is a plain disc", cause=error.message)
        report.warning(UNKNOWN_ICON, span, message, by_reader(author=error.hint, translator=_COPY_NAME))
        return tag._replace(value="")
    if tag.name not in ("style", "span"):
        return tag
    if tag.closes:
        del readers[max(len(readers) - 1, 1) :]
        return tag
    styles = layout.styles if (layout := _layout_of(context)) else {}
    if tag.name == "style" and tag.value not in styles:
        hint = suggest(tag.value, styles) if styles else "add it under `styles` in the layout"
        message = worded("the layout has no style named `{name}`", name=tag.value)
        report.warning(UNKNOWN_STYLE, span, message, by_reader(author=hint, translator=_COPY_NAME))
    own = SettingReader(styles.get(tag.value, {}), context)
    readers.append(SettingReader({**readers[-1].settings, **own.settings}, context))
    size = text_style(readers[0], context.language).size
    changes_font = any(name in own.settings for name in _FONT_SETTINGS)
    look = Look(
        _read_shaping_style(readers[-1], context.language) if changes_font else None,
        own.color("color"),
        own.color("background"),
        own.read("size", lambda written: as_length(written, size, "pt", least=1) / size, 1.0),
    )
    return tag._replace(look=look)


def _becomes_line_art(context: FaceContext) -> bool:
    layout = _layout_of(context) if context.game.variant.low_ink else None
    return layout is not None and "low_ink" not in names_behind(layout, layout.front)


def _layout_of(context: FaceContext) -> Layout | None:
    """The one that is being drawn."""
    game = context.game
    layouts = (owner.layout for owner in (*game.decks, *game.pieces, game.board, game.rulebook) if owner)
    return next((each for each in layouts if each and each.values is context.layout_values), None)


def typeset_text(
    runs: Sequence[Run], style: TextStyle, box: Box, span: Span, card: str | None = None
) -> Drawn:
    """The text drawn in its box. `span` and `card` are reported if it does not fit."""
    text = set_text(runs, style, box)
    items: tuple[Item, ...] = text.glyphs
    if style.stroke:
        items = (_text_outline(text.glyphs, style.stroke), *items)
    if style.draw_icon and text.icons:
        items += tuple(style.draw_icon(*icon) for icon in text.icons)
    if text.behind:
        items = (*(_behind(each, style) for each in text.behind), *items)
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
        "".join(map(_text, runs)),
    )
    return Drawn(items, (fit,))


def _behind(item: Shape | PlacedIcon | GlyphRun, style: TextStyle) -> Item:
    """Glyphs that stand on an icon get an edge that contrasts with them, so that they read on any icon."""
    if isinstance(item, GlyphRun):
        edge = WHITE if sum(item.color[:3]) < 1.8 else BLACK
        return Group(()) if style.line_art else _text_outline((item,), Stroke(edge, 0.09 * item.size))
    if isinstance(item, PlacedIcon):
        return style.draw_icon(*item) if style.draw_icon else Group(())
    return item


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
