"""The style that a whole text is set in."""

from collections.abc import Callable
from typing import NamedTuple

from cardwright.model.frame import Color, Item, Stroke
from cardwright.model.units import Box
from cardwright.typeset.shaping import ShapingStyle

# The share of the spare room that lies left of a line: in text that reads rightwards, in text that reads
# leftwards, and in any text of a mirrored layout.
_SHARE_BEFORE = {
    "left": (0.0, 1.0, 1.0),
    "start": (0.0, 1.0, 1.0),
    "justify": (0.0, 1.0, 1.0),
    "center": (0.5, 0.5, 0.5),
    "right": (1.0, 1.0, 0.0),
    "end": (1.0, 0.0, 0.0),
}


class TextStyle(NamedTuple):
    """How a text is set.

    When `hyphenate` is None, words break only where the text would not fit otherwise.
    `line_art` says that the drawing will be turned into dark outlines.
    A `mirrored` text has left and right swapped, whichever way its own script reads.
    """

    shaping_style: ShapingStyle
    size: float
    min_size: float
    color: Color
    leading: float = 1.25
    align: str = "left"
    valign: str = "top"
    wrap: str = "fill"
    hyphenate: bool | None = None
    stroke: Stroke | None = None
    line_art: bool = False
    draw_icon: Callable[[str, Color, Box], Item] | None = None
    mirrored: bool = False

    def share_before(self, align: str, right_to_left: bool) -> float:
        """The share of the spare room that lies left of a line."""
        return _SHARE_BEFORE[align][2 if self.mirrored else right_to_left]
