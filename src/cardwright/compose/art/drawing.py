"""The Drawing, a picture that is ready to print, and the function that fits one into a box."""

from typing import NamedTuple

from cardwright.model.diagnostics import InputError, Severity, Topic, documented
from cardwright.model.frame import Group
from cardwright.model.geometry import Matrix
from cardwright.model.units import Box, Size

BAD_PICTURE = documented(
    "bad-picture",
    Severity.WARNING,
    Topic.PRINTING,
    """A picture must be in the game's folder, and be one that cardwright can draw.

    It is an error, but for a picture that is `optional`, or an SVG whose font is missing.
    """,
    firm=True,
)


class Drawing(NamedTuple):
    """A picture that is ready to print.

    `doubts` say how it may differ from what its author saw, and `takes_color` whether a `color` changes it.
    """

    size: Size
    art: Group
    doubts: tuple[InputError, ...] = ()
    takes_color: bool = False


def placed(
    drawing: Drawing, box: Box, fit: str = "contain", anchor: tuple[float, float] = (0.5, 0.5)
) -> Group:
    """`anchor` is the share of the spare room, or of what is cropped, that goes to the left and above."""
    across, down = box.width / drawing.size.width, box.height / drawing.size.height
    if fit != "stretch":
        across = down = (max if fit == "cover" else min)(across, down)
    left = box.x + (box.width - drawing.size.width * across) * anchor[0]
    top = box.y + (box.height - drawing.size.height * down) * anchor[1]
    return Group((drawing.art,), Matrix(across, 0, 0, down, left, top))
