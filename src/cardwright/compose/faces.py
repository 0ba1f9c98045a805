"""Draws the faces of a deck's cards, of the board and of pieces, each at its layout's size and shape."""

import re
from collections.abc import Iterator
from math import sqrt
from typing import Any

from cardwright.compose.boards.track import lay_track
from cardwright.compose.layouts.color_functions import Palette
from cardwright.compose.layouts.context import FaceContext, game_context
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.layouts.settings import SettingError, SettingReader, as_length
from cardwright.compose.layouts.shapes import SHAPES, corner_radius, shape_outline
from cardwright.compose.low_ink import LineArt
from cardwright.files.bundled import LAYOUTS
from cardwright.model.diagnostics import InputError, Severity, Topic, documented, suggest
from cardwright.model.frame import Faces, Frame
from cardwright.model.game import Board, Deck, Game
from cardwright.model.geometry import Outline
from cardwright.model.layout import Layout
from cardwright.model.units import MM, Box, Size
from cardwright.text import values
from cardwright.text.layout_names import names_behind, names_in, names_in_settings, settings_of
from cardwright.text.scopes import card_scope

NO_LOW_INK = documented(
    "no-low-ink",
    Severity.NOTE,
    Topic.PRINTING,
    "Under `--ink low`, a layout that never names `low_ink` prints as outlines, with black text.",
)
HIDDEN_FIELD = documented(
    "hidden-field",
    Severity.WARNING,
    Topic.PRINTING,
    """A card's field must not have the name of a value of the bundled layout that its own extends.

    The value would print in its place.
    """,
)

_SizeAndCut = tuple[Size, Outline | None]

_SIZES_IN_MM = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "standard": (63, 88),
    "japanese": (59, 86),
    "mini": (44.45, 63.5),
    "mini-us": (41, 63),
    "mini-euro": (44, 68),
    "euro": (59, 92),
    "tarot": (70, 120),
    "jumbo": (88.9, 127),
    "business": (50.8, 88.9),
    "domino": (44.45, 88.9),
    "square": (70, 70),
    "small-square": (50.8, 50.8),
    "large-square": (88.9, 88.9),
    "a6": (105, 148),
    "a7": (74, 105),
}
_TWO_SIDES = re.compile(r"([\d.]+) ?(mm|cm|in|pt)? ?[x×] ?([\d.]+) ?(mm|cm|in|pt)?")
_HEIGHT_OF_REGULAR = {"hexagon": 2 / sqrt(3), "triangle": sqrt(3) / 2}


def compose_deck(deck: Deck, game: Game, painter: Painter) -> Iterator[Faces]:
    """The front and back of each card. A card whose layout values or size fail is reported and left out."""
    layout = deck.layout
    # A field that this card lacks is nothing; a name that no card or schema has is a mistake.
    fields = deck.known_fields.union(layout.fields, *(card.fields for card in game.cards))
    _warn_of_hidden_fields(deck, painter)
    palette = Palette()
    shared = game_context(game, palette)
    shared = shared.including(dict.fromkeys(fields - shared.scope.keys()))
    line_art = _line_art(layout, shared, painter)
    varies, size_and_cut = bool(names_in_settings(layout.outline)), None
    for card in deck.cards:
        context = painter.with_values(shared.including(card_scope(card), card), layout.values)
        if context and (varies or not size_and_cut):
            size_and_cut = _size_and_cut(layout, context, painter)
        if context and size_and_cut:
            front = painter.frame(layout.front, context, *size_and_cut)
            back = painter.frame(layout.back, context, *size_and_cut)
            if line_art:
                front, back = line_art.of(front), line_art.of(back)
            yield Faces(card, front, back if back.items else None)
    if not game.variant.low_ink:
        painter.report.extend(palette.clashes(deck))


def compose_board(board: Board, game: Game, painter: Painter) -> Frame | None:
    context = game_context(game)
    try:
        context = context.including({"track": lay_track(board, SettingReader(board.layout.track, context))})
    except SettingError as error:
        painter.report_error(error, context)
        return None
    return compose_front(board.layout, context, painter)


def compose_front(layout: Layout, base: FaceContext, painter: Painter) -> Frame | None:
    """The one face of a board or a piece."""
    context = painter.with_values(base, layout.values)
    size_and_cut = _size_and_cut(layout, context, painter) if context else None
    if context is None or size_and_cut is None:
        return None
    frame, line_art = painter.frame(layout.front, context, *size_and_cut), _line_art(layout, base, painter)
    return line_art.of(frame) if line_art else frame


def _warn_of_hidden_fields(deck: Deck, painter: Painter) -> None:
    """A layout that says `gold` for a card's field may get a value of the layout that it extends."""
    layout = deck.layout
    if layout.span.file.is_relative_to(LAYOUTS):
        return
    inherited = {name for name, value in layout.values.items() if value.span.file.is_relative_to(LAYOUTS)}
    hidden = {name for card in deck.cards for name in inherited.intersection(card.fields)}
    settings = [*layout.values.values(), *settings_of(layout.front + layout.back)] if hidden else []
    for value, span in settings:
        for name in names_in(value) & hidden if span.file == layout.span.file else ():
            if name not in names_in(layout.values[name].value):
                base = layout.values[name].span.file.name
                message = f"here `{name}` is a value of `{base}`, not the cards' field"
                painter.report.warning(HIDDEN_FIELD, span, message, "give the field another name")


def _size_and_cut(layout: Layout, context: FaceContext, painter: Painter) -> _SizeAndCut | None:
    try:
        return _read_size_and_cut(SettingReader(layout.outline, context))
    except SettingError as error:
        painter.report_error(error, context)
        return None


def _line_art(layout: Layout, context: FaceContext, painter: Painter) -> LineArt | None:
    """The converter to line art, if low ink is asked for and the layout has no such edition of its own."""
    if not context.scope["low_ink"] or "low_ink" in names_behind(layout, layout.front):
        return None
    message = (
        "this layout has no low-ink edition, so it prints as outlines, with black text and pale pictures"
    )
    hint = "to design one, test `low_ink`, as in `fill: \"{{ 'white' if low_ink else 'navy' }}\"`"
    painter.report.note(NO_LOW_INK, layout.span, message, hint)
    return LineArt()


def _read_size_and_cut(reader: SettingReader) -> tuple[Size, Outline | None]:
    """From a layout's `size`, `orientation`, `shape` and `radius`. A plain rectangle has no cut."""
    shape = reader.choice("shape", *SHAPES)

    def convert(written: Any) -> Size:
        if isinstance(written, list | tuple) and len(written) == 2:
            return Size(*(as_length(side, least=MM) for side in written))
        name = values.as_string(written)
        if name in _SIZES_IN_MM:
            return Size(*(side * MM for side in _SIZES_IN_MM[name]))
        if name[:1].isalpha():
            raise InputError(f"there is no card size named `{name}`", suggest(name, _SIZES_IN_MM))
        if sides := _TWO_SIDES.fullmatch(name):
            return convert([sides[1] + (sides[2] or sides[4] or ""), sides[3] + (sides[4] or "")])
        width = as_length(written, least=MM)
        return Size(width, width * _HEIGHT_OF_REGULAR.get(shape, 1))

    size = reader.read("size", convert, None) or convert("poker")
    if "orientation" in reader.settings:
        wide = reader.choice("orientation", "portrait", "landscape") == "landscape"
        size = Size(*sorted(size, reverse=wide))
    if shape == "circle":
        size = Size(min(size), min(size))
    box = Box(0, 0, *size)
    radius = corner_radius(reader, box)
    return size, shape_outline(shape, box, radius) if radius or shape != "rect" else None
