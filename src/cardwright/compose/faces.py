"""Draws the faces of a deck's cards, of the board and of pieces, each at its layout's size and shape."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import sqrt
from typing import Any

from cardwright.compose.layouts.color_functions import Palette
from cardwright.compose.layouts.context import FaceContext, game_context
from cardwright.compose.layouts.mirroring import in_reading_direction
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.layouts.settings import SettingError, SettingReader, as_length
from cardwright.compose.layouts.shapes import SHAPES, corner_radius, shape_outline
from cardwright.compose.low_ink import LineArt
from cardwright.compose.survey import DeckSurvey, Survey, survey_of
from cardwright.files.bundled import LAYOUTS
from cardwright.model.boards import Board
from cardwright.model.diagnostics import InputError, Severity, Topic, documented, suggest
from cardwright.model.frame import Faces, Frame, Group
from cardwright.model.game import Card, Deck, Game
from cardwright.model.geometry import Outline, rotation, translation
from cardwright.model.layout import Element, Layout
from cardwright.model.second_faces import BACK_WORDS, CARD, second_face
from cardwright.model.units import MM, Box, Size
from cardwright.text import values
from cardwright.text.layout_names import name_uses, names_behind, names_in, names_in_settings
from cardwright.text.listed_fields import lists_of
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
BAD_BACK = documented(
    "bad-back",
    Severity.ERROR,
    Topic.PRINTING,
    "A `back` such as `card:wolf` must name a card, and a second face must have its front's size.",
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


def compose_deck(
    deck: Deck, game: Game, painter: Painter, palette: Palette | None = None, survey: Survey | None = None
) -> Iterator[Faces]:
    """The front and back of each card. A card whose layout values or size fail is reported and left out.

    `deck` may hold only some of the cards that it has in `game`. A `palette` takes their automatic colours,
    and the caller then reports those that clash. With a `survey`, only an expression reads the game's cards.
    """
    decks, (surveys, named) = {each.id: each for each in game.decks}, survey or survey_of(game)
    painter_of = cache(lambda id: _DeckPainter(decks[id], surveys[id], game, painter))
    own = painter_of(deck.id)
    _warn_of_hidden_fields(deck, painter)
    painter.pictures.expect(deck.cards)
    has_own_back = not BACK_WORDS.isdisjoint(names_behind(deck.layout, deck.layout.back))
    for card in deck.cards:
        if not (context := own.context(card)) or not (front := own.face(own.layout.front, context)):
            continue
        other = None if has_own_back else second_face(card)
        if other is None and isinstance(name := card.fields.get("back"), str) and name in named:
            other = named[name]
            if other is None:
                _report_missing_back(card, surveys.values(), painter)
        if other:
            back = _as_back(painter_of(other.deck).front(other), front, card, painter)
        else:
            back = own.face(own.layout.back, context, front)
        yield Faces(card, front, back if back and back.items else None)
    if palette:
        palette.add(own.palette)
    elif not game.variant.low_ink:
        painter.report.extend(own.palette.clashes(deck))


class _DeckPainter:
    """Draws faces with one deck's layout."""

    def __init__(self, deck: Deck, survey: DeckSurvey, game: Game, painter: Painter) -> None:
        self._game, self._painter = game, painter
        fields, has_words, self._listed, self._numbers = survey
        self.palette = Palette()
        self.layout, shared = in_reading_direction(deck.layout, game_context(game, self.palette))
        shared = shared.including(
            dict.fromkeys(fields - shared.scope.keys()) | {"wordless_deck": not has_words}
        )
        # A field of the same name wins, even on a card that lacks it.
        self._is_numbered = "card_number" not in shared.scope
        self._shared = shared.including({"deck_size": shared.scope.get("deck_size", len(self._numbers))})
        self._line_art = _line_art(deck.layout, self._shared, painter)
        self._size_varies = bool(names_in_settings(deck.layout.outline))
        self._size_and_cut: _SizeAndCut | None = None

    def context(self, card: Card) -> FaceContext | None:
        scope = card_scope(card)
        if self._is_numbered:
            scope["card_number"] = self._numbers.get(card.id)
        if self._listed:  # how they are set depends on the card's size
            context = None if self._size_and_cut and not self._size_varies else self._with_values(scope, card)
            self._size_and_cut = (
                _size_and_cut(self.layout, context, self._painter) if context else self._size_and_cut
            )
            if self._size_and_cut:
                scope |= lists_of(card, scope, self._listed, self._game, self._size_and_cut[0])
        return self._with_values(scope, card)

    def _with_values(self, scope: dict[str, Any], card: Card) -> FaceContext | None:
        return self._painter.with_values(self._shared.including(scope, card), self.layout.values)

    def front(self, card: Card) -> Frame | None:
        context = self.context(card)
        return self.face(self.layout.front, context) if context else None

    def face(
        self, elements: Sequence[Element], context: FaceContext, like: Frame | None = None
    ) -> Frame | None:
        """`like` is the card's other face, if that is drawn already."""
        if not like and (self._size_varies or not self._size_and_cut):
            self._size_and_cut = _size_and_cut(self.layout, context, self._painter)
        if not (size_and_cut := (like.size, like.cut) if like else self._size_and_cut):
            return None
        frame = self._painter.frame(elements, context, *size_and_cut)
        return self._line_art.of(frame) if self._line_art else frame


def _report_missing_back(card: Card, decks: Iterable[DeckSurvey], painter: Painter) -> None:
    id = card.fields["back"].removeprefix(CARD)
    hint = suggest(id, [each for deck in decks for each in deck.numbers])
    painter.report.error(BAD_BACK, card.origin.at("back"), f"there is no card `{id}` for this back", hint)


def _as_back(face: Frame | None, front: Frame, card: Card, painter: Painter) -> Frame | None:
    """A wide face goes behind a tall one by a quarter turn."""
    if face is None or face.size == front.size:
        return face and replace(face, cut=front.cut)
    if face.size == front.size[::-1]:
        turn = rotation(-90).then(translation(0, front.size.height))
        return replace(front, items=(Group(face.items, turn),), fits=face.fits)
    back_size, size = ("{:g} × {:g} mm".format(*(round(s / MM, 1) for s in f.size)) for f in (face, front))
    message = f"this card is {size}, and its second face is {back_size}"
    painter.report.error(BAD_BACK, card.origin.at("back"), message, "give both the same `size`")
    return None


def compose_board(board: Board, game: Game, painter: Painter) -> Frame | None:
    from cardwright.compose.boards import board_values
    from cardwright.compose.boards.legend import bad_colors_and_icons

    context = game_context(game)
    if faults := list(bad_colors_and_icons(board, context.icons)):
        for fault in faults:
            painter.report_error(fault, context)
        return None
    try:
        context = context.including(board_values(board, context), board=board)
    except SettingError as error:
        painter.report_error(error, context)
        return None
    return compose_front(board.layout, context, painter)


def compose_front(layout: Layout, base: FaceContext, painter: Painter) -> Frame | None:
    """The one face of a board or a piece."""
    layout, base = in_reading_direction(layout, base)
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
    for key, name, span in name_uses(layout) if hidden else ():
        # An element that was copied from the bundled layout means the value, as it did there.
        is_own = span.file == layout.span.file and (key, name) not in layout.bundled_uses
        if is_own and name in hidden and name not in names_in(layout.values[name].value):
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
