"""Shortcuts that keep a game of thousands of cards as quick as a small one."""

import re
from collections.abc import Collection
from dataclasses import replace

from cardwright.model.game import Card, Game

MANY_CARDS = 400
_NAMES_OTHER_CARDS = re.compile(r"\{\{[^}]*\b(?:cards|decks)\b")


def is_large(game: Game) -> bool:
    return sum(len(deck.cards) for deck in game.decks) > MANY_CARDS


def names_other_cards(text: str) -> bool:
    """Whether the text quotes other cards, and so cannot be tried without the rest of its game."""
    return _NAMES_OTHER_CARDS.search(text) is not None


def sample(game: Game, size: int = MANY_CARDS) -> list[Card]:
    """The first cards of each deck, about `size` in all. A game that is not large gives all its cards."""
    most = size // len(game.decks) + 1 if is_large(game) else None
    return [card for deck in game.decks for card in deck.cards[:most]]


def with_only(game: Game, cards: Collection[Card]) -> Game:
    decks = (replace(deck, cards=tuple(c for c in cards if c.deck == deck.id)) for deck in game.decks)
    return replace(game, decks=tuple(decks))
