"""The piles that a site offers to draw from: each deck whole, or split by one of its cards' fields."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from cardwright.model.frame import Frame
from cardwright.model.second_faces import BACK
from cardwright.model.site import Fact, SiteCard, SiteEdition

_MOST_PILES = 12
_NO_VALUE = Fact("", "", "–")


def decks_of(edition: SiteEdition, path_of: Callable[[Frame], str]) -> list[dict[str, Any]]:
    """What the page's script knows of each deck. A pile lists its cards by their place in the edition."""
    decks = []
    for id, members in groupby(enumerate(edition.cards), lambda each: each[1].faces.card.deck):
        cards = dict(members)
        backs = {at: path_of(card.faces.back) if card.faces.back else "" for at, card in cards.items()}
        splits = {"": {"name": "", "piles": [{"name": "", "cards": list(cards)}]}}
        usual = ""
        for field in dict.fromkeys(name for card in cards.values() for name in card.facts):
            piles: dict[Fact, list[int]] = {}
            for at, card in cards.items():
                piles.setdefault(card.facts.get(field, _NO_VALUE), []).append(at)
            if not _is_a_split(field, list(piles.values()), list(cards.values())):
                continue
            facts = sorted(piles, key=_order)
            listed = [{"name": fact.shown, "cards": piles[fact]} for fact in facts]
            splits[field] = {"name": facts[0].heading, "piles": listed}
            # On a table, the cards that share a back make a pile.
            looks = [{backs[at] for at in pile} for pile in piles.values()]
            if not usual and len(set(backs.values())) == sum(map(len, looks)) == len(looks):
                usual = field
        decks.append({"id": id, "name": edition.decks[id], "splits": splits, "usual": usual})
    return decks


def _is_a_split(field: str, piles: Sequence[Sequence[int]], cards: Sequence[SiteCard]) -> bool:
    """A field sorts cards into piles if it has a few values, and cards share them."""
    if field in ("title", "text") or field.startswith(BACK) or not 1 < len(piles) <= _MOST_PILES:
        return False
    holders = sum(field in card.facts for card in cards)
    return field == "level" or (len(piles) < len(cards) and holders * 2 > len(cards))


def _order(fact: Fact) -> tuple[bool, int]:
    """Whole numbers rise, words stay in the order of the cards, and cards without the field come last."""
    return fact is _NO_VALUE, int(fact.value) if fact.value.isdecimal() and len(fact.value) < 10 else 0
