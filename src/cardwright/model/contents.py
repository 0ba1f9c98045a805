"""The contents of a printed game, and the differences between two versions, for `diff` and reprints."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from cardwright.model.frame import Frame
from cardwright.model.patterns import lazy_pattern

# Scripts without spaces are compared by the character.
_WORD = lazy_pattern(r"[\u0e00-\u0eff\u2e80-\u9fff]|[^\W\u0e00-\u0eff\u2e80-\u9fff]+|\s+|.", re.DOTALL)
_MOST_WORDS = 2000


class BoxedCard(NamedTuple):
    """One card of a printed game.

    `hash` is the hash of its drawn front and back.
    """

    deck: str
    id: str
    title: str
    copies: int
    hash: str


class Contents(NamedTuple):
    """The cards and other parts of a printed game.

    `parts` holds the hash of the board, the rulebook and each piece, by file name.
    """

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


class FieldChange(NamedTuple):
    """One field of a card in two versions, as text. A version that lacks the field has None."""

    name: str
    before: str | None
    after: str | None

    def stretches(self) -> Iterator[tuple[str, str]]:
        """Both versions, cut into pairs that are either the same or wholly different."""
        old, new = _WORD.findall(self.before or ""), _WORD.findall(self.after or "")
        matcher = SequenceMatcher(None, old, new, autojunk=len(old) > _MOST_WORDS)
        if matcher.ratio() < 0.5:  # a rewrite, in which the words kept are only noise
            yield self.before or "", self.after or ""
            return
        gone = come = ""
        for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
            before, after = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
            if kind == "equal" and not (before.isspace() and (gone or come)):
                yield from [(gone, come), (before, after)] if gone or come else [(before, after)]
                gone = come = ""
            else:
                gone, come = gone + before, come + after
        if gone or come:
            yield gone, come


class PicturePair(NamedTuple):
    """One face or page in both versions. A version that lacks it, or is only a manifest, has None."""

    name: str
    before: Frame | None
    after: Frame | None


class CardDifference(NamedTuple):
    """A changed card, with its changed fields and its pictures before and after."""

    change: CardChange
    fields: tuple[FieldChange, ...]
    views: tuple[PicturePair, ...]

    @property
    def kind(self) -> str:
        """That of its change, or `data` when the printed cards stay as they are."""
        return self.change.kind if self.change.to_print or self.change.to_take_out else "data"


class PartDifference(NamedTuple):
    """A board, rulebook or piece that is `new`, `removed` or `changed`, by file name."""

    name: str
    kind: str
    views: tuple[PicturePair, ...]


@dataclass(frozen=True)
class Differences:
    """All that differs between two versions of a game, in one language."""

    game: str
    language: str
    cards: tuple[CardDifference, ...]
    parts: tuple[PartDifference, ...]

    @property
    def summary(self) -> str:
        kinds = Counter(card.kind for card in self.cards)
        words = {"copies": "in another number of copies", "data": "changed only in data"}
        counts = [f"{count:,} {words.get(kind, kind)}" for kind, count in sorted(kinds.items())]
        to_print = sum(card.change.to_print for card in self.cards)
        to_take_out = sum(card.change.to_take_out for card in self.cards)
        cards = f"Cards: {', '.join(counts)}. {to_print:,} to print, {to_take_out:,} to take out of the box."
        if self.cards:
            return cards
        return "No card has changed." if self.parts else "No changes."
