"""The manual entries for printing and exporting."""

from cardwright.checks.entries import CheckInfo, error, warning
from cardwright.model.diagnostics import Severity

PRINTING = (
    error("card-too-large", "A card must fit on the paper, inside the printer's margins."),
    CheckInfo(
        "no-low-ink",
        Severity.NOTE,
        "Under `--ink low`, a layout that never names `low_ink` prints as outlines, with black text.",
    ),
    warning(
        "not-exported",
        """`export` names each part of the game that it leaves out.

        No target takes the rulebook or the pieces, and only `tts` and `print-shop` take the board.
        """,
    ),
    warning(
        "hidden-field",
        """A card's field must not have the name of a value of the bundled layout that its own extends.

        The value would print in its place.
        """,
    ),
    warning(
        "off-card",
        """Text must lie on its card, not past the edge.

        To let the edge cut a text on purpose, put it in a group with a `clip`.
        """,
    ),
)
