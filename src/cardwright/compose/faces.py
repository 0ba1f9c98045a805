"""Cards and the board to Frames."""

from collections.abc import Iterator

from cardwright.compose.card_sizes import size_and_cut
from cardwright.compose.layouts.context import FaceContext, game_context
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.layouts.palette import Palette
from cardwright.compose.layouts.settings import SettingError, SettingReader
from cardwright.compose.line_art import LineArt
from cardwright.compose.track import lay_track
from cardwright.files.bundled import LAYOUTS
from cardwright.model.frame import Faces, Frame
from cardwright.model.game import Board, Deck, Game
from cardwright.model.geometry import Outline
from cardwright.model.layout import Layout
from cardwright.model.units import Size
from cardwright.text.layout_names import names_behind, names_in, names_in_settings, settings_of
from cardwright.text.scopes import card_scope

_Blank = tuple[Size, Outline | None]


def compose_deck(deck: Deck, game: Game, painter: Painter) -> Iterator[Faces]:
    layout = deck.layout
    # A field that this card lacks is nothing; a name that no card or schema has is a mistake.
    fields = deck.known_fields.union(layout.fields, *(card.fields for card in game.cards))
    _warn_of_hidden_fields(deck, painter)
    palette = Palette()
    shared = game_context(game, palette)
    shared = shared.including(dict.fromkeys(fields - shared.scope.keys()))
    line_art = _line_art(layout, shared, painter)
    varies, blank = bool(names_in_settings(layout.outline)), None
    for card in deck.cards:
        context = painter.with_values(shared.including(card_scope(card), card), layout.values)
        if context and (varies or not blank):
            blank = _blank(layout, context, painter)
        if context and blank:
            front = painter.frame(layout.front, context, *blank)
            back = painter.frame(layout.back, context, *blank)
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
        painter.refuse(error, context)
        return None
    return compose_front(board.layout, context, painter)


def compose_front(layout: Layout, bare: FaceContext, painter: Painter) -> Frame | None:
    context = painter.with_values(bare, layout.values)
    blank = _blank(layout, context, painter) if context else None
    if context is None or blank is None:
        return None
    frame, line_art = painter.frame(layout.front, context, *blank), _line_art(layout, bare, painter)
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
                painter.report.warning("hidden-field", span, message, "give the field another name")


def _blank(layout: Layout, context: FaceContext, painter: Painter) -> _Blank | None:
    try:
        return size_and_cut(SettingReader(layout.outline, context))
    except SettingError as error:
        painter.refuse(error, context)
        return None


def _line_art(layout: Layout, context: FaceContext, painter: Painter) -> LineArt | None:
    """What saves ink, when that is asked for and the layout does not see to it."""
    if not context.scope["low_ink"] or "low_ink" in names_behind(layout, layout.front):
        return None
    message = (
        "this layout has no low-ink edition, so it prints as outlines, with black text and pale pictures"
    )
    hint = "to design one, test `low_ink`, as in `fill: \"{{ 'white' if low_ink else 'navy' }}\"`"
    painter.report.note("no-low-ink", layout.span, message, hint)
    return LineArt()
