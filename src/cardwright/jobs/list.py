"""`list`: the cards as they will print, as plain data."""

from typing import Any

from cardwright.model.game import Game
from cardwright.model.units import Duration
from cardwright.project.loading import load
from cardwright.project.sorting import CardOrder
from cardwright.project.sources import Names, Source
from cardwright.text.filling import printed_duration


def list_cards(source: Source, language: str | None = None, *, sort: Names = ()) -> list[dict[str, Any]]:
    """For each distinct card: `deck`, `id`, `copies` and every field, with text as it prints."""
    return cards_of(load(source, language), sort)


def cards_of(game: Game, sort: Names = ()) -> list[dict[str, Any]]:
    order = CardOrder(sort)
    order.require_known([game])
    listed = []
    for card in order.cards(game.cards, game.language):
        identity = {"deck": card.deck, "id": card.id, "copies": card.copies}
        texts = {name: text.plain for name, text in card.texts.items()}
        listed.append(identity | _plain(dict(card.fields), game) | texts | identity)
    return listed


def _plain(value: Any, game: Game) -> Any:
    if isinstance(value, dict):
        return {key: _plain(part, game) for key, part in value.items()}
    if isinstance(value, list):
        return [_plain(part, game) for part in value]
    return printed_duration(value, game) if isinstance(value, Duration) else value
