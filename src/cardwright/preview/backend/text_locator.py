"""Finds the cards, boards, pages and pieces on which a text prints, and draws only those."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cardwright.compose.artwork import compose_pieces, compose_rules
from cardwright.compose.faces import compose_board
from cardwright.jobs.translate.label_places import Place, label_places
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Artwork, Faces, Frame, TextFit
from cardwright.model.game import Card, Game
from cardwright.model.lines import is_line
from cardwright.model.phrase_walk import phrases
from cardwright.model.places import Span
from cardwright.model.translations import GLOSSARY, RULEBOOK, Message
from cardwright.model.units import PAPERS
from cardwright.preview.backend.large_games import sample, with_only
from cardwright.preview.backend.renderer import Renderer
from cardwright.text.markup import prints_in
from cardwright.text.symbols import symbols_of


class PrintedParts(NamedTuple):
    """The parts of a game on which one text prints."""

    cards: Sequence[Card] = ()
    boards: Sequence[str] = ()
    rulebook: bool = False
    pieces: Sequence[str] = ()


class TextLocator:
    """Finds where a text prints. It lays the whole of `source` out at most once."""

    def __init__(self, renderer: Renderer, source: Game) -> None:
        self._renderer, self.source = renderer, source

    def parts(self, message: Message) -> PrintedParts:
        """Of the cards that show a label or a counted word, one is enough for each box and length of text."""
        is_only_a_term = message.context == GLOSSARY and message.source.wording not in self.source.keywords
        if message.cards or is_only_a_term or is_line(message.context):
            return PrintedParts(message.cards)
        if message.context == RULEBOOK:
            return PrintedParts(rulebook=True)

        def boxes(*frames: Frame | None) -> frozenset[object]:
            fits = (fit for frame in frames if frame for fit in frame.fits)
            return frozenset(
                (fit.room.width, fit.room.height, fit.characters)
                for fit in fits
                if self._prints(fit, message)
            )

        whole, cards = self._whole, dict[object, Card]()
        for card, *sides in self._cards:
            if found := boxes(*sides):
                cards.setdefault((card.deck, found), card)
        boards = [id for id, frame in whole.boards.items() if boxes(frame)]
        pieces = [id for id, frame in whole.pieces.items() if boxes(frame)]
        return PrintedParts(list(cards.values()), boards, bool(boxes(*whole.rulebook)), pieces)

    def artwork(self, game: Game, parts: PrintedParts, report: Report, saved: Game | None = None) -> Artwork:
        """`game` is the source, in any language. Miniatures are those of the `saved` one, drawn once."""
        names = {(card.deck, card.id) for card in parts.cards}
        cards = [card for card in game.cards if (card.deck, card.id) in names]
        painter = self._renderer.painter(report, saved or self.source)
        boards = {
            each.id: compose_board(each, game, painter) for each in game.boards if each.id in parts.boards
        }
        pieces = tuple(piece for piece in game.pieces if piece.id in parts.pieces)
        return Artwork(
            tuple(self._renderer.compose(game, cards, False, report).values()),
            boards={id: frame for id, frame in boards.items() if frame},
            rulebook=compose_rules(game, self._cards, PAPERS["a4"], painter) if parts.rulebook else (),
            pieces=compose_pieces(replace(game, pieces=pieces), self._cards, painter) if pieces else {},
        )

    def _prints(self, fit: TextFit, message: Message) -> bool:
        """Whether the text in this box is the message, or quotes it."""
        if fit.span == message.source.span:
            return True
        forms = filter(None, (message.source, message.plural))
        return fit.span not in self._quoting_nothing and any(
            prints_in(form.wording, fit.text) for form in forms
        )

    @cached_property
    def _quoting_nothing(self) -> set[Span]:
        symbols = symbols_of(self.source)
        texts = (text for _, text in phrases(self.source) if "{{" not in text.wording)
        return {text.span for text in texts if not any(symbols.uses(text.wording))}

    @cached_property
    def label_places(self) -> dict[str, list[Place]]:
        return label_places(with_only(self.source, sample(self.source)))

    @cached_property
    def _cards(self) -> list[Faces]:
        return list(self._renderer.compose(self.source, sample(self.source), False, Report()).values())

    @cached_property
    def _whole(self) -> Artwork:
        """But for the cards."""
        boards, pieces = [each.id for each in self.source.boards], [each.id for each in self.source.pieces]
        return self.artwork(self.source, PrintedParts((), boards, True, pieces), Report())
