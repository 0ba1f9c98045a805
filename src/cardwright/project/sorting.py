"""The order of cards that `--sort` asks for."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardwright.model.diagnostics import UsageError, nearest
from cardwright.model.frame import Artwork
from cardwright.model.game import Card, Game
from cardwright.model.units import Duration
from cardwright.project.selection import field_values
from cardwright.project.sources import Names, as_names

_NUMBER = re.compile(r"[-+−]?\d+(?:[.,]\d+)?")

_Value = tuple[bool, float, bytes]  # whether it is a word, then its place among numbers or among words


class CardOrder:
    """Fields to sort by, as in `type,-cost`, where `-` reverses one.

    Numbers come before words. Cards without the field come last either way, and ties keep their order.
    """

    def __init__(self, written: Names = ()) -> None:
        words = [word.strip() for argument in as_names(written) for word in argument.split(",")]
        self._fields = [(word.removeprefix("-").strip(), word.startswith("-")) for word in words]
        if not all(name for name, _ in self._fields):
            raise UsageError("a field to sort by is missing. Name one or more, as in --sort type,-cost.")

    def require_known(self, games: Sequence[Game]) -> None:
        """Some card of the games must have each field."""
        known = {name for game in games for card in game.cards if self._fields for name in _values(card)}
        for name, _ in self._fields:
            if name.casefold() not in known:
                close = nearest(name.casefold(), sorted(known))
                advice = f"Did you mean `{close}`?" if close else f"They have: {', '.join(sorted(known))}."
                raise UsageError(f"no card has a field `{name}` to sort by. {advice}")

    def cards(self, cards: Sequence[Card], language: str) -> list[Card]:
        if not self._fields:
            return list(cards)
        values = {card: _values(card) for card in cards}
        for name, backwards in reversed(self._fields):
            keys = {
                card: [_key(value, language) for value in values[card].get(name.casefold(), ()) if value]
                for card in cards
            }
            having = sorted(filter(keys.get, cards), key=keys.__getitem__, reverse=backwards)
            cards = having + [card for card in cards if not keys[card]]
        return list(cards)

    def artwork(self, artwork: Artwork, language: str) -> Artwork:
        faces = {each.card: each for each in artwork.cards}
        return replace(artwork, cards=tuple(faces[card] for card in self.cards(list(faces), language)))


def _values(card: Card) -> dict[str, list[str]]:
    values = field_values(card)
    values |= {name: [str(each.seconds)] for name, each in card.fields.items() if isinstance(each, Duration)}
    values |= {"id": [card.id], "deck": [card.deck], "copies": [str(card.copies)], "tags": list(card.tags)}
    return {name.casefold(): each for name, each in values.items()}


def _key(value: str, language: str) -> _Value:
    from cardwright.text.collation import alphabetical

    if _NUMBER.fullmatch(value):
        return False, float(value.replace("−", "-").replace(",", ".")), b""
    return True, 0, alphabetical(language)(value)
