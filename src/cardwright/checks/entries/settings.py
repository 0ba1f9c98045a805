"""The manual entries for severities and waivers."""

from cardwright.checks.entries import error, warning

SETTINGS = (
    error("unknown-check", "`checks` in `game.yaml` and `allow` on a card must name checks that exist."),
    warning(
        "needless-severity",
        """A severity in `checks` must be able to take effect.

        It cannot for a language that the game lacks, nor lower an error that leaves nothing sound to print.
        """,
    ),
    warning(
        "unused-waiver",
        """A card's `allow` must waive something.

        It is not reported when the check may have been needed in a language or a game that was left out,
        or by `export`.
        """,
    ),
    error("not-checked", "In `preview`, the checks must run to their end, or the game would seem sound."),
)
