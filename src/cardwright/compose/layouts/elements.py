"""Draws the layout elements that have no children: texts, shapes, paths, icons, images and QR codes."""

from collections.abc import Callable, Sequence
from typing import Any

from cardwright.compose.art import icons
from cardwright.compose.art.drawing import BAD_PICTURE, Drawing, placed
from cardwright.compose.art.qr_codes import QrCode, qr_code
from cardwright.compose.colors import luminance
from cardwright.compose.layouts.card_pictures import placed_picture
from cardwright.compose.layouts.draw_context import NOTHING, DrawContext, Drawn
from cardwright.compose.layouts.settings import SettingError, SettingReader
from cardwright.compose.layouts.shapes import SHAPES, clip_outline, corner_radius, path_in, shape_outline
from cardwright.compose.layouts.text import UNKNOWN_ICON, as_printed, text_style, typeset_text
from cardwright.files.bundled import LAYOUTS
from cardwright.model.diagnostics import InputError, Severity, Topic, documented
from cardwright.model.frame import BLACK, WHITE, Group, Shape
from cardwright.model.geometry import Outline, polyline, rectangle
from cardwright.model.layout import FLIPPED, MIRRORED, Element
from cardwright.model.phrases import Phrase, Run
from cardwright.model.places import Span
from cardwright.model.records import record
from cardwright.model.units import ACROSS, DOWN, MM, Box, Size
from cardwright.text import values
from cardwright.text.filling import fill_with_main
from cardwright.text.layout_markup import with_markup_written_out
from cardwright.typeset.fitting import TextStyle, characters_in
from cardwright.typeset.library import library_of

UNUSED_COLOR = documented(
    "unused-color",
    Severity.WARNING,
    Topic.PRINTING,
    """A picture that is given a `color` must be able to take it.

    An SVG takes it where it says `currentColor`, and an icon also if it is all black or all white.
    """,
)
HARD_TO_SCAN = documented(
    "hard-to-scan",
    Severity.WARNING,
    Topic.PRINTING,
    "A QR code must be dark on a light background, and its small squares at least 0.25 mm wide.",
)

_SMALLEST_QR_SQUARE = 0.25 * MM
_LEAST_QR_CONTRAST = 0.4
_NO_TEXT: tuple[tuple[Run, ...], Phrase | None] = (), None


@record
class TextElement:
    """A text element, ready to be set."""

    runs: Sequence[Run]
    style: TextStyle
    padding: float
    span: Span
    card: str | None


def is_transformed(element: Element) -> bool:
    settings = element.settings
    return "rotate" in settings or "flip" in settings or "opacity" in settings


def _draw_shape(reader: SettingReader, box: Box, draw_context: DrawContext) -> Drawn:
    kind = reader.choice("shape", *SHAPES, "line")
    if kind == "line":
        line = polyline((box.x, box.y), (box.x + box.width, box.y + box.height))
        return Drawn((Shape(line, None, reader.stroke()),))
    outline = shape_outline(kind, box, corner_radius(reader, box))
    return Drawn((Shape(outline, reader.fill(box), reader.stroke()),))


def _draw_path(reader: SettingReader, box: Box, draw_context: DrawContext) -> Drawn:
    view = reader.read("view", lambda sides: Size(*sides), None)
    outline: Outline = reader.read("path", lambda data: path_in(box, data, view), ())
    return Drawn((Shape(outline, reader.fill(box), reader.stroke()),))


def _draw_icon(reader: SettingReader, box: Box, draw_context: DrawContext) -> Drawn:
    drawing = picture_of("icon", reader, Size(box.width, box.height), draw_context)
    return Drawn((placed(drawing, box),)) if drawing else NOTHING


def _draw_image(reader: SettingReader, box: Box, draw_context: DrawContext) -> Drawn:
    zoom = reader.number("zoom", 100, 100, 1000) / 100
    room = Size(box.width * zoom, box.height * zoom)
    drawing = picture_of("image", reader, room, draw_context)
    if drawing is None:
        return NOTHING
    across = ACROSS[reader.choice("align", "center", "left", "right")]
    # Where `align` chooses the part of a picture that is kept, that part stays the same.
    if MIRRORED in reader.settings and FLIPPED not in reader.settings and zoom == 1 and not _covers(reader):
        across = 1 - across
    across = reader.number("focus-x", 100 * across, 0, 100) / 100
    down = (
        reader.number("focus-y", 100 * DOWN[reader.choice("valign", "middle", "top", "bottom")], 0, 100) / 100
    )
    zoomed = Box(box.x - (room.width - box.width) * across, box.y - (room.height - box.height) * down, *room)
    art = placed_picture(drawing, zoomed, (across, down), reader, draw_context)
    return Drawn(
        (Group((art,), clip=clip_outline(reader, box) or rectangle(box, corner_radius(reader, box))),)
    )


def _covers(reader: SettingReader) -> bool:
    return reader.choice("fit", "contain", "cover", "stretch", "card") != "contain"


def picture_of(kind: str, reader: SettingReader, room: Size, draw_context: DrawContext) -> Drawing | None:
    """What an `icon` or an `image` shows, if anything."""
    setting, context = reader.settings[kind], reader.context

    def draw(value: Any) -> Drawing | None:
        name = values.as_string(value).strip() if value else ""
        if not name or min(room) <= 0:
            return None
        if kind == "image":
            cover, span, fonts = _covers(reader), context.blame(setting), library_of(context.game)
            return draw_context.pictures.drawing(name, reader.ink(), room, span, cover=cover, fonts=fonts)
        grid_unit = min(room) / icons.GRID
        stroke = reader.length("stroke-width", icons.USUAL_STROKE * grid_unit) / grid_unit
        inside = reader.read("fill", values.as_string, "none") if reader.color("fill") else "none"
        return context.icons.drawing(name, reader.ink(), room, stroke, inside)

    try:
        drawing = reader.read(kind, draw, None, BAD_PICTURE if kind == "image" else UNKNOWN_ICON)
    except SettingError as error:
        if error.setting is not setting or error.in_layout or not reader.flag("optional"):
            raise
        cause = InputError(f"{error.cause.message}, so none is printed", error.cause.hint)
        draw_context.warn(error.id, context.blame(setting), cause)
        return None
    for doubt in drawing.doubts if drawing else ():
        draw_context.warn(BAD_PICTURE, context.blame(setting), doubt)
    if drawing and not drawing.takes_color and reader.color("color"):
        _warn_of_unused_color(kind, reader, draw_context)
    return drawing


def _warn_of_unused_color(kind: str, reader: SettingReader, draw_context: DrawContext) -> None:
    span = reader.settings["color"].span
    # A starting layout offers its colour to any icon, and so does an element whose icon is computed.
    if span.file.is_relative_to(LAYOUTS) or (kind == "icon" and "{{" in str(reader.settings[kind].value)):
        return
    name = reader.read(kind, values.as_string, "").strip()
    hint = "remove `color`, or use an SVG that is filled with `currentColor`"
    if kind == "image" and ".svg" in name.lower():
        hint += "; one that is all black or all white takes it as an `icon`"
    message = f"`{name}` keeps its own colours, so `color` does nothing to it"
    draw_context.report.warning(UNUSED_COLOR, span, message, hint)


def qr_of(reader: SettingReader) -> QrCode | None:
    """What a `qr` element shows, if anything."""

    def encode(value: Any) -> QrCode | None:
        text = values.as_string(value).strip()
        return qr_code(text) if text else None

    return reader.read("qr", encode, None)


def _draw_qr(reader: SettingReader, box: Box, draw_context: DrawContext) -> Drawn:
    code = qr_of(reader)
    if code is None or min(box.width, box.height) <= 0:
        return NOTHING
    values.spend(code.side**2)
    ink, paper = reader.ink(), reader.color("background", WHITE)
    if reader.context.game.variant.low_ink:
        ink, paper = BLACK, WHITE
    span = reader.settings["qr"].span
    if min(box.width, box.height) < (least := code.side * _SMALLEST_QR_SQUARE) - 0.01:
        hint = f"make it at least {least / MM:.4g} mm wide and high, or shorten its text"
        draw_context.report.warning(HARD_TO_SCAN, span, "this QR code is too small to scan well", hint)
    if (luminance(paper or WHITE) - luminance(ink)) * ink.alpha < _LEAST_QR_CONTRAST:
        message = "this QR code is not much darker than its background"
        draw_context.report.warning(HARD_TO_SCAN, span, message, "use a dark `color` on a light `background`")
    size = Size(code.side, code.side)
    ground = (Shape(rectangle(Box(0, 0, *size)), paper),) if paper else ()
    return Drawn((placed(Drawing(size, Group((*ground, Shape(code.dark, ink)), scanned=True)), box),))


def _draw_text(reader: SettingReader, box: Box, draw_context: DrawContext) -> Drawn:
    element = text_element(reader, draw_context)
    if element is None:
        return NOTHING
    padding = element.padding
    inner = Box(box.x + padding, box.y, box.width - 2 * padding, box.height) if padding else box
    text = typeset_text(element.runs, element.style, inner, element.span, element.card)
    if background := reader.color("background"):
        lines = text.fits[0].needed
        backdrop = Box(lines.x - padding, box.y, lines.width + 2 * padding, box.height)
        outline = rectangle(backdrop, corner_radius(reader, backdrop))
        return Drawn((Shape(outline, background), *text.items), text.fits)
    return text


def text_element(reader: SettingReader, draw_context: DrawContext) -> TextElement | None:
    """A text element's words and style for this face; None if it has no words."""
    context = reader.context

    def fill(written: str) -> tuple[tuple[Run, ...], Phrase | None]:
        wording, scope = with_markup_written_out(written, context.scope)
        return fill_with_main(scope, context.language, wording)

    runs, phrase = reader.use("text", fill, _NO_TEXT)
    if not runs:
        return None
    values.spend(characters_in(runs))
    span = phrase.span if phrase else context.blame(reader.settings["text"])
    language = phrase.language if phrase else context.language
    style = text_style(reader, language)
    card = context.card.base_id if context.card and phrase in context.card.texts.values() else None
    printed = as_printed(runs, reader, span, draw_context.report, language)
    if printed is not runs:
        # A drawing is not kept if an icon was unknown, or if a tag was looked up: a style may vary by card.
        draw_context.problems += any(run[3:] != kept[3:] for run, kept in zip(runs, printed, strict=True))
    padding = reader.length("padding") if "padding" in reader.settings else 0
    return TextElement(printed, style, padding, span, card)


# To add a kind of element, give it a row here and its settings in `schemas/layout.schema.json`.
DRAW: dict[str, Callable[[SettingReader, Box, DrawContext], Drawn]] = {
    "shape": _draw_shape,
    "path": _draw_path,
    "icon": _draw_icon,
    "image": _draw_image,
    "qr": _draw_qr,
    "text": _draw_text,
}
