"""The warning for a text that runs past the edge of its card."""

from collections.abc import Sequence

from cardwright.compose.layouts.draw_context import Drawn
from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.frame import GlyphRun, Group, Item
from cardwright.model.geometry import IDENTITY, Matrix
from cardwright.model.layout import Element
from cardwright.model.units import Size

OFF_CARD = documented(
    "off-card",
    Severity.WARNING,
    Topic.PRINTING,
    """Text must lie on its card, not past the edge.

    To let the edge cut a text on purpose, put it in a group with a `clip`.
    """,
)

_SLACK = 1  # in points: about the blank beside a letter


def warn_if_off_card(element: Element, drawn: Drawn, face: Size, report: Report) -> None:
    # A text that overflows its box has an error of its own.
    if _has_text_off(face, drawn.items) and not any(fit.overflows for fit in drawn.fits):
        message = f"this text runs off the edge, which is at {face.in_mm}"
        hint = "check its `box`: [x, y, width, height], in millimetres from the top left"
        report.warning(OFF_CARD, element.settings.get("box", element).span, message, hint)


def _has_text_off(face: Size, items: Sequence[Item], to_face: Matrix = IDENTITY) -> bool:
    """A group with a `clip` cuts what it holds on purpose, and is not looked at."""
    for item in items:
        if isinstance(item, GlyphRun):
            for along in (item.x, item.x + item.width):
                x, y = to_face.apply(along, item.y)
                if not (-_SLACK < x < face.width + _SLACK and 0 < y <= face.height):
                    return True
        elif (
            isinstance(item, Group)
            and item.clip is None
            and _has_text_off(face, item.items, item.transform.then(to_face))
        ):
            return True
    return False
