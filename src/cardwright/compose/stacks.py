"""Measures the pile of cards that a box must hold. Lengths are millimetres, with every card upright."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from cardwright.model.frame import Faces
from cardwright.model.units import MM, Size

# Loose tokens take about twice the room that they would in a tidy layer.
_LOOSE = 2
# The main size holds this share of all the card stock, and a box stretches this far for one that is near it.
_MAIN_SHARE = 0.75
_STRETCH = 1.15


def stack_of(cards: Sequence[Faces], blanks: int) -> dict[str, float]:
    """What a piece's layout sees as `stack`. A card under a quarter of the largest is a token."""
    width, height = _around([_upright(faces) for faces in cards])
    shares = [
        (faces.front.size.width * faces.front.size.height / (width * height), faces.card.copies)
        for faces in cards
    ]
    count = blanks + sum(copies for share, copies in shares if share >= 0.25)
    tokens = sum(copies * share * _LOOSE for share, copies in shares if share < 0.25)
    return {"width": width / MM, "height": height / MM, "cards": count, "layers": count + ceil(tokens)}


def main_cards(cards: Sequence[Faces]) -> list[Faces]:
    """All but the few that are much larger than the rest, such as two aids beside a deck."""
    copies = Counter[Size]()
    for faces in cards:
        copies[_upright(faces)] += faces.card.copies
    stock = {size: count * size.width * size.height for size, count in copies.items()}
    wanted, sizes = _MAIN_SHARE * sum(stock.values()), []
    for size in sorted(stock, key=lambda each: each.width * each.height):
        sizes.append(size)
        if (wanted := wanted - stock[size]) <= 0:
            break
    width, height = (side * _STRETCH for side in _around(sizes))
    return [faces for faces in cards if _upright(faces).width <= width and _upright(faces).height <= height]


def _upright(faces: Faces) -> Size:
    return Size(*sorted(faces.front.size))


def _around(sizes: Sequence[Size]) -> Size:
    return Size(*map(max, zip(*sizes, strict=True)))
