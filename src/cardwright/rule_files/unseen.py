"""Which cards a seat cannot tell apart, given all that it has seen since the game began."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from cardwright.rule_files.values import Copy, PileValue
from cardwright.rules.moves import Seat

MOVED, SHUFFLED, CHOSEN, PICKED = "moved", "shuffled", "chosen", "picked"
Entry = tuple[str, Any, Any, Any]
"""One line of a game's history.

- `MOVED`, a card, the place that it left, unless all saw it there, and the place where it went.
- `SHUFFLED`, a pile's cards, and its place twice.
- `CHOSEN`, the cards of a pile before `move` takes one that need not be the top one, and both places.
- `PICKED`, a card, and the seat that named it in a move.
"""


def groups(
    history: Iterable[Entry], piles: Sequence[PileValue], seat: Seat, known: Iterable[Copy]
) -> list[list[Copy]]:
    """Each group lists its cards in the order of their places. The seat knows where all others are.

    Cards that are mixed join the groups of one another. That may forget a little, and never tells more.
    """
    group_of: dict[Copy, set[Copy]] = {}

    def see(card: Copy) -> None:
        group_of.pop(card, set()).discard(card)

    for kind, subject, source, target in history:
        if kind is PICKED:
            if source == seat:
                see(subject)
        elif source.shows(seat) or target.shows(seat):
            for card in [subject] if kind is MOVED else subject if kind is SHUFFLED else ():
                see(card)
        elif kind is not MOVED:
            mixed = set(subject).union(
                *{id(group_of[card]): group_of[card] for card in subject if card in group_of}.values()
            )
            group_of.update(dict.fromkeys(mixed, mixed))
    for card in known:
        see(card)
    found: dict[int, list[Copy]] = {}
    for pile in piles:
        for card in () if pile.place.shows(seat) else pile[:]:
            if card in group_of:
                found.setdefault(id(group_of[card]), []).append(card)
    return list(found.values())


def swaps(some: Iterable[list[Copy]], rng: Random) -> dict[Copy, Copy]:
    """For each card, the one that takes its place. Where the cards really are has no bearing on it."""
    found: dict[Copy, Copy] = {}
    for group in some:
        in_order = sorted(group, key=lambda card: card.number)
        found.update(zip(group, sorted(in_order, key=lambda _: rng.random()), strict=True))
    return found


def swapped(value: Any, cards: Mapping[Copy, Copy]) -> Any:
    """A named value, with the cards in it replaced."""
    if type(value) is Copy:
        return cards.get(value, value)
    if type(value) is PileValue:
        return PileValue(value.place, [cards.get(card, card) for card in value])
    if type(value) is dict:
        return {name: swapped(part, cards) for name, part in value.items()}
    return tuple(swapped(part, cards) for part in value) if type(value) is tuple else value
