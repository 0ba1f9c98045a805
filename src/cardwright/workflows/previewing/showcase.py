"""Finds where a text to translate prints, and draws only that."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cardwright.compose.faces import compose_board
from cardwright.compose.pieces import compose_pieces
from cardwright.compose.rulebook.pages import compose_rulebook
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.game import Card, Game
from cardwright.model.translations import GLOSSARY, RULEBOOK, Message
from cardwright.model.units import PAPERS
from cardwright.workflows.previewing.easel import Renderer
from cardwright.workflows.previewing.large_games import sample


class PrintedParts(NamedTuple):
    cards: Sequence[Card] = ()
    board: bool = False
    rulebook: bool = False
    pieces: Sequence[str] = ()


class TextLocator:
    """For one `source`, which is laid out whole at most once."""

    def __init__(self, renderer: Renderer, source: Game) -> None:
        self._renderer, self.source = renderer, source

    def parts(self, message: Message) -> PrintedParts:
        """Of the cards that show a label, one is enough for each box that it goes into."""
        if message.cards or message.context == GLOSSARY or message.plural:
            return PrintedParts(message.cards)
        if message.context == RULEBOOK:
            return PrintedParts(rulebook=True)

        def boxes(*frames: Frame | None) -> frozenset[object]:
            fits = (fit for frame in frames if frame for fit in frame.fits)
            return frozenset(
                (fit.room.width, fit.room.height, fit.characters)
                for fit in fits
                if fit.span == message.source.span
            )

        whole, cards = self._whole, dict[object, Card]()
        for card, *sides in self._cards:
            if found := boxes(*sides):
                cards.setdefault((card.deck, found), card)
        pieces = [id for id, frame in whole.pieces.items() if boxes(frame)]
        return PrintedParts(
            list(cards.values()), bool(boxes(whole.board)), bool(boxes(*whole.rulebook)), pieces
        )

    def artwork(self, game: Game, parts: PrintedParts, report: Report, saved: Game | None = None) -> Artwork:
        """`game` is the source, in any language. Miniatures are those of the `saved` one, drawn once."""
        names = {(card.deck, card.id) for card in parts.cards}
        cards = [card for card in game.cards if (card.deck, card.id) in names]
        painter = self._renderer.painter(report, saved or self.source)
        board, rulebook = parts.board and game.board, parts.rulebook and game.rulebook
        pieces = tuple(piece for piece in game.pieces if piece.id in parts.pieces)
        return Artwork(
            tuple(self._renderer.compose(game, cards, False, report).values()),
            compose_board(board, game, painter) if board else None,
            compose_rulebook(rulebook, game, PAPERS["a4"], painter) if rulebook else (),
            compose_pieces(replace(game, pieces=pieces), self._cards, painter) if pieces else {},
        )

    @cached_property
    def _cards(self) -> list[Faces]:
        return list(self._renderer.compose(self.source, sample(self.source), False, Report()).values())

    @cached_property
    def _whole(self) -> Artwork:
        """But for the cards."""
        return self.artwork(
            self.source, PrintedParts((), True, True, [p.id for p in self.source.pieces]), Report()
        )
