"""What a box holds, by how each card looks, and what turns one box into another."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class BoxedCard(NamedTuple):
    """`hash` stands for the look of its front and back."""

    deck: str
    id: str
    title: str
    copies: int
    hash: str


class Contents(NamedTuple):
    """`parts` holds the hash of the board, the rulebook and each piece, by file name."""

    cards: tuple[BoxedCard, ...] = ()
    parts: Mapping[str, str] = {}


class CardChange(NamedTuple):
    """One card in two versions; it is new without `before`, and gone without `after`."""

    before: BoxedCard | None
    after: BoxedCard | None
    to_print: int
    to_take_out: int

    @property
    def card(self) -> BoxedCard:
        card = self.after or self.before
        assert card
        return card

    @property
    def kind(self) -> str:
        """`new`, `removed`, `changed`, or `copies` when only their number differs."""
        if self.before is None or self.after is None:
            return "new" if self.after else "removed"
        return "copies" if self.before.hash == self.after.hash else "changed"


def after_reprint(box: Contents, cards: Sequence[BoxedCard], ids: Collection[str]) -> Contents:
    """The box once just those `ids` of today's `cards` are printed, each in place of its old version."""
    held = {card._replace(copies=0): card.copies for card in box.cards}
    for before, after, to_print, to_take_out in changes(box.cards, cards):
        if after and after.id in ids and to_print:
            if before and before.hash == after.hash:
                held[before._replace(copies=0)] += to_print
                continue
            if before:
                held[before._replace(copies=0)] -= to_take_out
            held[after._replace(copies=0)] = held.get(after._replace(copies=0), 0) + to_print
    return box._replace(cards=tuple(card._replace(copies=count) for card, count in held.items() if count))


def changes(old: Sequence[BoxedCard], new: Sequence[BoxedCard]) -> list[CardChange]:
    """In the new order, then what is gone. A printed card serves for any that looks the same."""
    spare = [card.copies for card in old]
    missing = [card.copies for card in new]
    old_at = {card.id: at for at, card in enumerate(old) if card.copies}
    for at, card in enumerate(new):
        if (was := old_at.get(card.id)) is not None and old[was].hash == card.hash:
            kept = min(spare[was], missing[at])
            spare[was] -= kept
            missing[at] -= kept
    offered, wanted = Counter[str](), Counter[str]()
    for counter, cards, counts in ((offered, old, spare), (wanted, new, missing)):
        for card, count in zip(cards, counts, strict=True):
            counter[card.hash] += count
    for cards, counts in ((old, spare), (new, missing)):
        reusable = offered & wanted
        for at, card in enumerate(cards):
            reused = min(counts[at], reusable[card.hash])
            counts[at] -= reused
            reusable[card.hash] -= reused

    found = []
    for card, count in zip(new, missing, strict=True):
        was = old_at.get(card.id) if card.copies else None
        # Made-up ids shift when a namesake is inserted: an id alone does not make two cards the same card.
        if was is not None and (old[was].hash == card.hash or (count and spare[was])):
            if count or spare[was]:
                found.append(CardChange(old[was], card, count, spare[was]))
                spare[was] = 0
        elif count:
            found.append(CardChange(None, card, count, 0))
    return found + [CardChange(card, None, 0, count) for card, count in zip(old, spare, strict=True) if count]
