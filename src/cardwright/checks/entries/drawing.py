"""The manual entries for fonts, pictures and colours."""

from cardwright.checks.entries import CheckInfo, error, warning
from cardwright.model.diagnostics import Severity

DRAWING = (
    error(
        "bad-font",
        "A font file must be whole, and hold outlines: TrueType, OpenType, a collection, WOFF or WOFF2.",
    ),
    error("missing-font", "A font that a layout names must be installed, or be in the game's folder."),
    warning(
        "bad-picture",
        """A picture must be in the game's folder, and be one that cardwright can draw.

        It is an error, but for a picture that is `optional`, or an SVG whose font is missing.
        """,
        or_error=True,
    ),
    warning(
        "unknown-icon",
        """An icon must have a name that exists.

        It is a warning in a text, where `:name:` then prints as typed, and in an element that is `optional`,
        as in the bundled layouts. Elsewhere it is an error.
        """,
        or_error=True,
    ),
    CheckInfo(
        "close-colors",
        Severity.NOTE,
        "Two types, suits or back labels in one deck have automatic colours that look alike.\n\n"
        "An automatic colour depends on its word alone, so that a new card never recolours a printed one.\n"
        "Two words can therefore meet. Give the cards of one of them a `color`, or a `back_color`.",
    ),
)
