"""Cards that have their size but no drawing yet, so that a large game is drawn a sheet at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardwright.compose.faces import compose_deck
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Faces, Frame, Group, Item
from cardwright.model.game import Card, Game
from cardwright.text.layout_names import names_behind
from cardwright.workflows.previewing.easel import Renderer


class PlaceholderCards:
    def __init__(self, renderer: Renderer, game: Game, report: Report) -> None:
        self._renderer, self._game = renderer, game
        self._fronts: dict[Item, Card] = {}
        self.cards = tuple(self._stand_ins(report))

    def filled(self, page: Frame) -> Frame:
        """The page with each stand-in's real front."""
        cards = dict.fromkeys(self._cards_in(page.items))
        drawn = self._renderer.compose(self._game, list(cards), False, Report())

        def real(item: Item) -> Item:
            if not isinstance(item, Group) or item.shared:
                return item
            if card := self._fronts.get(item):
                return Group(drawn[card].front.items if card in drawn else ())
            return replace(item, items=tuple(map(real, item.items)))

        return replace(page, items=tuple(map(real, page.items)))

    def _stand_ins(self, report: Report) -> Iterator[Faces]:
        """Backs are drawn, as a card may have none, and cards mostly share them."""
        game, painter = self._game, self._renderer.painter(report)
        for deck in game.decks:
            layout = deck.layout
            # Whether the front sees to low ink decides how the back is drawn too.
            inked = (
                e for e in layout.front if game.variant.low_ink and "low_ink" in names_behind(layout, [e])
            )
            bare = replace(deck, layout=replace(layout, front=tuple(inked)[:1]))
            for card, front, back in compose_deck(bare, game, painter):
                mark = Group(())
                self._fronts[mark] = card
                yield Faces(card, Frame(front.size, (mark,), cut=front.cut), back)

    def _cards_in(self, items: Sequence[Item]) -> Iterator[Card]:
        for group in items:
            if isinstance(group, Group):
                yield from [self._fronts[group]] if group in self._fronts else self._cards_in(group.items)
