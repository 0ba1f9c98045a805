"""How a few words differ from the text around them: in font, size or colour, by a line, or in a badge."""

from typing import NamedTuple

from cardwright.model.frame import Color, Shaped
from cardwright.typeset.shaping import ShapingStyle

ICON_WIDTH = 1100


class InlineIcon(NamedTuple):
    """An icon in a line of text."""

    name: str
    level: int = 0
    width: int = ICON_WIDTH
    font: None = None


class Badge(NamedTuple):
    """A few shaped characters on a disc or an icon. `scale` is their size, as a share of the text's."""

    pieces: tuple["Piece", ...]
    scale: float
    width: int
    missing: str


class Look(NamedTuple):
    """What tags and named styles make of some words. None keeps the text's own font or colour.

    `scale` is a share of the text's size. `rise` and `lines` are heights above the baseline.
    """

    shaping_style: ShapingStyle | None = None
    color: Color | None = None
    background: Color | None = None
    scale: float = 1
    rise: float = 0
    lines: tuple[float, ...] = ()
    badge: Badge | None = None


class Styled(NamedTuple):
    """A piece of a line in a look of its own. `width` is the room that it takes at that look's size."""

    piece: Shaped | InlineIcon
    look: Look
    width: int
    level: int
    font: None = None


Piece = Shaped | InlineIcon | Styled


def styled(piece: Shaped | InlineIcon, look: Look | None) -> Piece:
    return Styled(piece, look, round(piece.width * look.scale), piece.level) if look else piece


def unstyled(piece: Piece) -> tuple[Shaped | InlineIcon, Look | None]:
    return (piece.piece, piece.look) if isinstance(piece, Styled) else (piece, None)
