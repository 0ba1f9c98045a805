"""The cards that print-on-demand shops make, and how a game's cards fit them."""

from itertools import pairwise
from typing import NamedTuple

from cardwright.model.frame import Frame
from cardwright.model.geometry import flattened
from cardwright.model.units import Size

# How far each side of a card may be from a product's, as a share of it.
_TOLERANCE = 0.085
_SQUARE_ENOUGH = 0.95


class Product(NamedTuple):
    """A card that a shop prints. `size` is upright, once cut."""

    name: str
    size: Size

    def scale(self, card: Size) -> float:
        """By which the whole card fits it; the bleed fills what is left."""
        return min(room / side for room, side in zip(self.size, sorted(card), strict=True))


class Shop(NamedTuple):
    """A print-on-demand shop.

    `bleed` is cut off each side. Text must stay as far again inside the cut.
    """

    name: str
    bleed: float
    products: tuple[Product, ...]

    def product_for(self, card: Frame) -> Product | None:
        def misfit(product: Product) -> float:
            return max(
                abs(side / room - 1) for room, side in zip(product.size, sorted(card.size), strict=True)
            )

        best = min(self.products, key=misfit)
        return best if misfit(best) <= _TOLERANCE and coverage(card) >= _SQUARE_ENOUGH else None


def coverage(card: Frame) -> float:
    """The share of its rectangle that the card keeps when it is cut."""
    if not card.cut:
        return 1
    corners = flattened(card.cut)[0]
    twice = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]]))
    return abs(twice) / 2 / (card.size.width * card.size.height)


def _in_inches(**products: tuple[float, float]) -> tuple[Product, ...]:
    return tuple(Product(name.replace("_", "-"), Size(72 * w, 72 * h)) for name, (w, h) in products.items())


_COMMON = _in_inches(
    poker=(2.5, 3.5), bridge=(2.25, 3.5), tarot=(2.75, 4.75), mini=(1.75, 2.5), business=(2, 3.5),
    domino=(1.75, 3.5), micro=(1.25, 1.75), square=(3.5, 3.5),
)  # fmt: skip
_GAME_CRAFTER = _in_inches(jumbo=(3.5, 5.5), euro_square=(2.75, 2.75), small_square=(2.5, 2.5))
_MPC = _in_inches(large=(3.5, 5.75), small_square=(2, 2))
_DRIVETHRU = _in_inches(poker=(2.5, 3.5), bridge=(2.25, 3.5), tarot=(2.75, 4.75), mini=(1.625, 2.5))
SHOPS = {
    "gamecrafter": Shop("The Game Crafter", 72 / 8, _COMMON + _GAME_CRAFTER),
    "mpc": Shop("MakePlayingCards", 36 * 72 / 300, _COMMON + _MPC),
    "drivethru": Shop("DriveThruCards", 72 / 8, _DRIVETHRU),
}
