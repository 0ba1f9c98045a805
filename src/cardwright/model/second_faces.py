"""A card's second face: its `back_` fields, or another card that its `back` names."""

from dataclasses import replace

from cardwright.model.caching import weak_cache
from cardwright.model.game import Card, Game
from cardwright.model.places import Origin, Step

BACK = "back_"
BACK_WORDS = frozenset({"back_title", "back_text"})
CARD = "card:"

_KEPT_FROM_FRONT = ("type", "color")


def second_face(card: Card) -> Card | None:
    """The card as its back shows it, if that has words: `back_title` is its `title`, and so on."""
    if not any(map(card.fields.get, BACK_WORDS)):
        return None
    names = {name: name for name in _KEPT_FROM_FRONT if name in card.fields}
    names |= {name.removeprefix(BACK): name for name in card.fields if name.startswith(BACK)}
    fields = {name: card.fields[key] for name, key in names.items()}
    texts = {name: card.texts[key] for name, key in names.items() if key in card.texts}
    parts: dict[Step, Origin] = {name: card.origin.part(key) for name, key in names.items()}
    return replace(card, fields=fields, texts=texts, origin=card.origin._replace(parts=parts))


@weak_cache
def named_backs(game: Game) -> dict[str, Card | None]:
    """Each `back` that names a card, with that card. It is None for a `card:ID` that the game lacks.

    A bare word may as well be a label. It names only a card whose id is written out or that has no copies,
    and never one that has that very word on its own back.
    """
    backs = {back for card in game.cards if isinstance(back := card.fields.get("back"), str)}
    if not backs:
        return {}
    found: dict[str, Card | None] = {back: None for back in backs if back.startswith(CARD)}
    for card in reversed(game.cards):
        fields = card.fields
        names = [CARD + card.id]
        # Not `card.copies`, which a choice of cards sets to 0 too.
        if fields.get("copies") == 0:
            names += [card.id, str(fields.get("title"))]
        elif "id" in fields:
            names.append(card.id)
        for name in backs.intersection(names):
            if name != fields.get("back") or name.startswith(CARD):
                found[name] = card
    return found
