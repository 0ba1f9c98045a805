"""What print-on-demand shops make, and how a game's cards and boards fit it.

docs/export.md names the source of each size.
"""

from itertools import pairwise
from math import isclose, pi, sqrt
from typing import NamedTuple

from cardwright.model.frame import Frame
from cardwright.model.geometry import flattened
from cardwright.model.units import PAPERS, Size

# How far each side of a card may be from a product's, as a share of it.
_TOLERANCE = 0.085
_FULL_SIZE = 0.99
_SQUARE_ENOUGH = 0.95


class Product(NamedTuple):
    """Something that a shop prints. `size` is that of its picture without the bleed."""

    name: str
    size: Size
    shape: str = "rect"
    tolerance: float = _TOLERANCE
    enlarges: bool = True

    def scale(self, face: Size) -> float:
        """By which the whole face fits it; the bleed fills what is left."""
        most = min(room / side for room, side in zip(sorted(self.size), sorted(face), strict=True))
        return most if self.enlarges else min(most, 1)

    def gap(self, face: Size) -> float:
        """The most room that is left on one side of the face, in the face's own points."""
        sides = zip(sorted(self.size), sorted(face), strict=True)
        return max(room / self.scale(face) - side for room, side in sides) / 2

    def turns(self, face: Size) -> bool:
        """Whether the face needs a quarter turn. A shop's hexagon has its points left and right."""
        if self.shape == "hexagon" or self.size.width > self.size.height:
            return face.width < face.height
        return face.width > face.height and (self.enlarges or self.size.width < self.size.height)

    def misfit(self, face: Size) -> float:
        sides = [abs(side / room - 1) for room, side in zip(sorted(self.size), sorted(face), strict=True)]
        return max(sides) if self.shape == "rect" else sides[1]


class Shop(NamedTuple):
    """A print-on-demand shop. `products` are for cards and tokens, and `rules_paper` is for the rulebook.

    `bleed` is cut off each side. Text must stay as far again inside the cut.
    """

    name: str
    bleed: float
    products: tuple[Product, ...]
    boards: tuple[Product, ...] = ()
    rules_paper: Size | None = None

    def product_for(self, card: Frame) -> Product | None:
        shape, size = shape_of(card), card.size
        near = (each for each in self.products if each.shape == shape and each.misfit(size) <= each.tolerance)
        return min(near, key=lambda product: product.misfit(size), default=None)

    def board_for(self, board: Frame) -> Product | None:
        """The smallest that holds it at full size, or else the one that shrinks it least."""
        return min(
            (each for each in self.boards if each.scale(board.size) >= 1 - each.tolerance),
            key=lambda each: (-min(each.scale(board.size), _FULL_SIZE), each.size.width * each.size.height),
            default=None,
        )


def shape_of(card: Frame) -> str:
    """`rect`, `circle`, a regular `hexagon` or `other`, by how much of its rectangle is kept when cut."""
    if not card.cut:
        return "rect"
    corners = flattened(card.cut)[0]
    twice = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]]))
    short, long = sorted(card.size)
    kept = abs(twice) / 2 / (short * long)
    if isclose(kept, pi / 4, abs_tol=0.01) and isclose(short, long, rel_tol=0.01):
        return "circle"
    if isclose(kept, 0.75, abs_tol=0.02) and isclose(short / long, sqrt(3) / 2, rel_tol=0.03):
        return "hexagon"
    return "rect" if kept >= _SQUARE_ENOUGH else "other"


def _in_inches(shape: str = "rect", **products: tuple[float, float]) -> tuple[Product, ...]:
    return tuple(
        Product(name.replace("_", "-"), Size(72 * w, 72 * h), shape) for name, (w, h) in products.items()
    )


_COMMON = _in_inches(
    poker=(2.5, 3.5), bridge=(2.25, 3.5), tarot=(2.75, 4.75), mini=(1.75, 2.5), business=(2, 3.5),
    domino=(1.75, 3.5), micro=(1.25, 1.75), square=(3.5, 3.5),
)  # fmt: skip
_GAME_CRAFTER = (
    # It also takes the size that layouts call `jumbo`, which is as wide and half an inch shorter.
    Product("jumbo", Size(72 * 3.5, 72 * 5.5), tolerance=0.095),
    *_in_inches(
        euro_square=(2.75, 2.75), small_square=(2.5, 2.5), small_square_tile=(2, 2),
        mini_square_tile=(1.25, 1.25), large_square_chit=(1, 1), medium_square_chit=(0.75, 0.75),
        small_square_chit=(0.5, 0.5),
    ),
    *_in_inches(
        "circle", circle=(3.5, 3.5), mini_circle_tile=(1.25, 1.25), large_circle_chit=(1, 1),
        medium_circle_chit=(0.75, 0.75), small_circle_chit=(0.5, 0.5),
    ),
    *_in_inches(
        "hexagon", hex=(3.75, 3.25), medium_hex_tile=(2.5, 2.25), small_hex_tile=(2, 1.75),
        mini_hex_tile=(1.25, 1.25), hex_shard=(0.75, 0.75),
    ),
)  # fmt: skip
_GAME_CRAFTER_BOARDS = _in_inches(
    small_square_board=(4, 4), quarter_board=(5, 5), domino_board=(4, 8), skinny_board=(4, 10),
    half_board=(5, 10), square_board=(8, 8), large_square_board=(10, 10), accordion_board=(8, 16),
    bi_fold_board=(9, 18), medium_six_fold_board=(16, 16), quad_fold_board=(18, 18),
    large_quad_fold_board=(20, 20), six_fold_board=(27, 18),
)  # fmt: skip
# The shop calls its `standard` 63 × 88 mm, and draws it as 744 × 1038 pixels.
_MPC = _in_inches(standard=(2.48, 3.46), jumbo=(3.5, 5), large=(3.5, 5.75), small_square=(2, 2))
_DRIVETHRU = _in_inches(poker=(2.5, 3.5), bridge=(2.25, 3.5), tarot=(2.75, 4.75), mini=(1.625, 2.5))
SHOPS = {
    "gamecrafter": Shop(
        "The Game Crafter",
        72 / 8,
        _COMMON + _GAME_CRAFTER,
        tuple(board._replace(enlarges=False) for board in _GAME_CRAFTER_BOARDS),
        PAPERS["letter"],
    ),
    "mpc": Shop("MakePlayingCards", 36 * 72 / 300, _COMMON + _MPC),
    "drivethru": Shop("DriveThruCards", 72 / 8, _DRIVETHRU),
}
