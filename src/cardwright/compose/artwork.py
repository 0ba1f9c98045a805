"""Composes everything that a game prints in one language: cards, board, rulebook and pieces."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from math import ceil

from cardwright.compose.art.pictures import Pictures, miniatures
from cardwright.compose.faces import compose_board, compose_deck, compose_front
from cardwright.compose.layouts.context import game_context
from cardwright.compose.layouts.painter import Painter
from cardwright.model.boards import MAIN_BOARD
from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.game import Game
from cardwright.model.places import Span
from cardwright.model.units import MM, Size
from cardwright.text.layout_names import may_print_version
from cardwright.typeset.library import broken_fonts

BAD_FONT = documented(
    "bad-font",
    Severity.ERROR,
    Topic.PRINTING,
    "A font file must be whole, and hold outlines: TrueType, OpenType, a collection, WOFF or WOFF2.",
)

# Loose tokens take about twice the room that they would in a tidy layer.
_LOOSE = 2
# Manifests hold hashes of cards drawn with this version, so it must never change.
_FIXED_VERSION = "0"


def compose_game(game: Game, paper: Size, report: Report) -> Artwork:
    _report_broken_fonts(game, report)
    pictures = Pictures(game.folder, game.files)
    artwork = _artwork(game, paper, report, pictures)
    parts = (*game.decks, *game.boards, game.rulebook, *game.pieces)
    if not any(may_print_version(part.layout) for part in parts if part):
        return artwork
    fixed = replace(game, version=_FIXED_VERSION)
    return replace(artwork, unstamped=cache(lambda: _artwork(fixed, paper, Report(), pictures)))


def _artwork(game: Game, paper: Size, report: Report, pictures: Pictures) -> Artwork:
    own = copy(pictures)  # it shares the files that were read, and shows its own cards
    own.makers = {}
    painter = Painter(game.folder, report, own)
    cards = tuple(faces for deck in game.decks for faces in compose_deck(deck, game, painter))
    painter.pictures.makers.update(miniatures(cards))
    boards = {board.id: frame for board in game.boards if (frame := compose_board(board, game, painter))}
    return Artwork(
        cards=cards,
        board=boards.get(MAIN_BOARD),
        boards=boards,
        rulebook=_rules(game, paper, painter),
        pieces=compose_pieces(game, cards, painter),
    )


def compose_rules_alone(game: Game, cards: Sequence[Faces], paper: Size, report: Report) -> tuple[Frame, ...]:
    """The rulebook's pages for another paper. Nothing else depends on the paper."""
    painter = Painter(game.folder, report, Pictures(game.folder, game.files))
    painter.pictures.makers.update(miniatures(cards))
    return _rules(game, paper, painter)


def _rules(game: Game, paper: Size, painter: Painter) -> tuple[Frame, ...]:
    if game.rulebook is None:
        return ()
    from cardwright.compose.rulebook import compose_rulebook

    return compose_rulebook(game.rulebook, game, paper, painter)


def _report_broken_fonts(game: Game, report: Report) -> None:
    """Only a warning for a file that merely lies beside the cards: it may have nothing to do with them."""
    for path, fault in broken_fonts(game.folder):
        report_it = report.warning if path.parent == game.folder else report.error
        report_it(BAD_FONT, Span(path), fault.message, fault.hint)


def compose_pieces(game: Game, cards: Sequence[Faces], painter: Painter) -> dict[str, Frame]:
    """The face of each piece, such as the box, by its id."""
    printed = [faces for faces in cards if faces.card.copies] if game.pieces else []
    if not printed:
        return {}
    context = game_context(game).including({"stack": _stack_size(printed, game.variant.blanks)})
    frames = {piece.id: compose_front(piece.layout, context, painter) for piece in game.pieces}
    return {id: frame for id, frame in frames.items() if frame and frame.items}


def _stack_size(cards: Sequence[Faces], blanks: int) -> dict[str, float]:
    """What a piece's layout sees as `stack`: the size and number of all the cards.

    In millimetres, with every card upright. A card under a quarter of the largest is a token.
    """
    width = max(min(faces.front.size) for faces in cards)
    height = max(max(faces.front.size) for faces in cards)
    shares = [
        (faces.front.size.width * faces.front.size.height / (width * height), faces.card.copies)
        for faces in cards
    ]
    count = blanks + sum(copies for share, copies in shares if share >= 0.25)
    tokens = sum(copies * share * _LOOSE for share, copies in shares if share < 0.25)
    return {"width": width / MM, "height": height / MM, "cards": count, "layers": count + ceil(tokens)}
