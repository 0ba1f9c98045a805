"""The manual entries for reading tables."""

from cardwright.checks.entries import CheckInfo, error, warning
from cardwright.model.diagnostics import Severity

TABLES = (
    error(
        "bad-table",
        """A table must have closed quotes, and a header or a `map`.

        No cell may lie beyond its columns. A column that a text, a layout, a deck rule or a rule set uses may
        not hold an error such as `#REF!`.
        """,
    ),
    warning(
        "guessed-encoding",
        """A table that is not UTF-8 is read in the encoding that fits best.

        It is a note when the guess is safe. Saving as “CSV UTF-8” settles it.
        """,
    ),
    CheckInfo(
        "columns-used",
        Severity.NOTE,
        "Says which column gives which field, and which rows and sheets are left out or hidden.",
    ),
    warning(
        "doubtful-table",
        """A table should leave no doubt about its header, its sheet, or its columns, rows and cells.

        `--header`, `--worksheet` and `--map`, or the same keys in `game.yaml`, settle the first three.
        A row may look like a heading or a total. A cell may have struck-through words or an unknown number
        format. A picture may lie beside no card.
        """,
    ),
)
