"""What expressions can name: a card's own fields, and the rest of its game."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, Generic, TypeVar

from cardwright.model.game import Card, Game
from cardwright.text import values

Source = TypeVar("Source")


class _OnDemand(Mapping[str, Any], Generic[Source]):
    """A mapping that computes each value when it is first asked for."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def __init__(self, sources: Callable[[], Mapping[str, Source]], make: Callable[[Source], Any]) -> None:
        # Neither refers to `self`: a cycle would keep a game that is done with alive.
        self._sources = found = cache(sources)
        self._value = cache(lambda key: make(found()[key]))

    def __getitem__(self, key: str) -> Any:
        return self._value(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources())

    def __len__(self) -> int:
        return len(self._sources())


def card_scope(card: Card) -> dict[str, Any]:
    """A text whose own placeholders are still to fill is left out, so that no text can quote itself."""
    scope = {**card.fields, "id": card.id, "deck": card.deck, "copies": card.copies}
    for name, text in card.texts.items():
        if text.runs is None and "{{" in text.wording:
            del scope[name]
        else:
            scope[name] = values.Translated(text, str(card.fields[name]))
    return scope


def game_data(game: Game) -> dict[str, Any]:
    return {
        "options": game.options,
        "cards": _OnDemand(lambda: {card.id: card for card in game.cards}, card_scope),
        "decks": _OnDemand(
            lambda: {deck.id: deck for deck in game.decks}, lambda deck: list(map(card_scope, deck.cards))
        ),
    }
