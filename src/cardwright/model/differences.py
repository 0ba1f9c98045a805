"""What differs between two versions of a game."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from cardwright.model.contents import CardChange
from cardwright.model.frame import Frame

# Scripts without spaces are compared by the character.
_WORD = re.compile(r"[\u0e00-\u0eff\u2e80-\u9fff]|[^\W\u0e00-\u0eff\u2e80-\u9fff]+|\s+|.", re.DOTALL)
_MOST_WORDS = 2000


class FieldChange(NamedTuple):
    """As text. The side that lacks the field has None."""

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
    change: CardChange
    fields: tuple[FieldChange, ...]
    views: tuple[PicturePair, ...]

    @property
    def kind(self) -> str:
        """That of its change, or `data` when the printed cards stay as they are."""
        return self.change.kind if self.change.to_print or self.change.to_take_out else "data"


class PartDifference(NamedTuple):
    """The board, the rulebook or a piece, by file name. It is `new`, `removed` or `changed`."""

    name: str
    kind: str
    views: tuple[PicturePair, ...]


@dataclass(frozen=True)
class Differences:
    """Of one game in one language."""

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
