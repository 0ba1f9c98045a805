"""A game in one language to everything that it prints."""

from collections.abc import Sequence

from cardwright.compose.art.miniatures import miniatures
from cardwright.compose.faces import compose_board, compose_deck
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.pieces import compose_pieces
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.game import Game
from cardwright.model.places import Span
from cardwright.model.units import Size
from cardwright.typeset.library import broken_fonts


def compose_game(game: Game, paper: Size, report: Report) -> Artwork:
    _report_broken_fonts(game, report)
    painter = Painter(game.folder, report)
    cards = tuple(faces for deck in game.decks for faces in compose_deck(deck, game, painter))
    painter.pictures.makers.update(miniatures(cards))
    return Artwork(
        cards=cards,
        board=compose_board(game.board, game, painter) if game.board else None,
        rulebook=_rules(game, paper, painter),
        pieces=compose_pieces(game, cards, painter),
    )


def compose_rules_alone(game: Game, cards: Sequence[Faces], paper: Size, report: Report) -> tuple[Frame, ...]:
    """The one part that depends on the paper."""
    painter = Painter(game.folder, report)
    painter.pictures.makers.update(miniatures(cards))
    return _rules(game, paper, painter)


def _rules(game: Game, paper: Size, painter: Painter) -> tuple[Frame, ...]:
    if game.rulebook is None:
        return ()
    from cardwright.compose.rulebook.pages import compose_rulebook

    return compose_rulebook(game.rulebook, game, paper, painter)


def _report_broken_fonts(game: Game, report: Report) -> None:
    """Only a warning for a file that merely lies beside the cards: it may have nothing to do with them."""
    for path, fault in broken_fonts(game.folder):
        say = report.warning if path.parent == game.folder else report.error
        say("bad-font", Span(path), fault.message, fault.hint)
