"""The manual entries of the diagnostics that no check function finds: those raised where they are met."""

from inspect import cleandoc
from typing import NamedTuple

from cardwright.model.diagnostics import Severity


class Entry(NamedTuple):
    """An id in the manual. A `firm` one's errors leave nothing sound to print, and cannot be lowered."""

    id: str
    severity: Severity
    manual: str
    firm: bool = False

    @property
    def summary(self) -> str:
        return " ".join(self.manual.partition("\n\n")[0].split())


def _error(id: str, manual: str) -> Entry:
    return Entry(id, Severity.ERROR, cleandoc(manual), firm=True)


def _warning(id: str, manual: str, *, or_error: bool = False) -> Entry:
    return Entry(id, Severity.WARNING, cleandoc(manual), firm=or_error)


READING = (
    _error("missing-file", "A file that the game names must exist, inside the game's folder."),
    _error("unreadable-file", "A file must be readable, and a text file no larger than 20 MB."),
    _error("bad-encoding", "A text file must be saved as UTF-8."),
    _warning(
        "yaml-syntax",
        """A YAML file must be well formed.

        It is an error when the file cannot be read, and a warning when it reads otherwise than it looks.
        Fails: `text: Bonus: play again`. Passes: `text: "Bonus: play again"`.
        """,
        or_error=True,
    ),
    _warning(
        "cut-by-comment",
        """A `#` that belongs to a value must be in quotes, or YAML takes it for a comment.

        It is an error when the value is certainly cut short.
        Fails: `color: #aa3355`. Passes: `color: "#aa3355"`.
        """,
        or_error=True,
    ),
    _error(
        "duplicate-key", "A key may be given only once in a mapping, and not both in `each` and beside it."
    ),
    _error("unknown-key", "Every key must be one that the file's schema knows."),
    _error("missing-key", "Every key that the file's schema requires must be there."),
    _error(
        "bad-value",
        """A value must be of the kind, and within the range, that its key takes.

        Fails: `copies: many`. Passes: `copies: 4`.
        """,
    ),
    _error("too-large", "Files, fields, decks, boards and layouts must stay within cardwright's limits."),
    _error("newer-format", "The `format` of `game.yaml` must be one that this version of cardwright reads."),
    _error("unknown-rules", "`rules` must name a rule set that is installed, and that loads."),
    _error("unknown-language", "A language must have a known code, such as `fr` or `pt_BR`."),
    _error(
        "bad-layout", "A layout must exist, draw something, and use only parts that it has, in no circle."
    ),
    _error(
        "bad-rulebook",
        "A rulebook may hold only headings, paragraphs, flat lists, quotes, pictures and tables.",
    ),
    _error(
        "bad-expression",
        """What stands between `{{` and `}}` must be a valid expression, of names that exist.

        Fails: `{{ duraton }}`. Passes: `{{ duration }}`.
        """,
    ),
    _error("json-syntax", "A JSON file must be well formed."),
    _error(
        "bad-table",
        """A table must have closed quotes, and a header or a `map`.

        No cell may lie beyond its columns, and none that is used may hold an error such as `#REF!`.
        """,
    ),
    _warning(
        "guessed-encoding",
        """A table that is not UTF-8 is read in the encoding that fits best.

        It is a note when the guess is safe. Saving as “CSV UTF-8” settles it.
        """,
    ),
    Entry(
        "columns-used",
        Severity.NOTE,
        "Says which column gives which field, and which rows and sheets are left out.",
    ),
    _warning(
        "doubtful-table",
        """A table should leave no doubt about its header, its sheet, or what a column is.

        `--header`, `--worksheet` and `--map`, or the same keys in `game.yaml`, settle it.
        """,
    ),
    _error(
        "bad-schema",
        "A game's `schema` must be JSON Schema that is quick to check, and refers to no other file.",
    ),
)

PRINTING = (
    _error(
        "bad-font",
        "A font file must be whole, and hold outlines: TrueType, OpenType, a collection, WOFF or WOFF2.",
    ),
    _error("missing-font", "A font that a layout names must be installed, or be in the game's folder."),
    _warning(
        "bad-picture",
        """A picture must be in the game's folder, and be one that cardwright can draw.

        It is an error, but for a picture that is `optional`, or an SVG whose font is missing.
        """,
        or_error=True,
    ),
    _warning(
        "unknown-icon",
        """An icon must have a name that exists.

        It is a warning in a text, where `:name:` then prints as typed, and in an element that is `optional`,
        as in the bundled layouts. Elsewhere it is an error.
        """,
        or_error=True,
    ),
    _error("card-too-large", "A card must fit on the paper, inside the printer's margins."),
    Entry(
        "no-low-ink",
        Severity.NOTE,
        "Under `--ink low`, a layout that never names `low_ink` prints as outlines, with black text.",
    ),
    _warning(
        "hidden-field",
        """A card's field must not have the name of a value of the bundled layout that its own extends.

        The value would print in its place.
        """,
    ),
    _warning(
        "off-card",
        """Text must lie on its card, not past the edge.

        To let the edge cut a text on purpose, put it in a group with a `clip`.
        """,
    ),
)

TRANSLATING = (
    _error("po-syntax", "A PO file must be well formed, with each entry once and a valid `Plural-Forms`."),
    _warning("missing-translation", "Every text must be translated into each of the game's languages."),
    _warning("stale-translation", "A translation must be of a text that the game has, as it is now."),
    _warning("fuzzy-translation", "A translation that is marked fuzzy must be reviewed."),
    _warning(
        "stale-template", "`locales/messages.pot`, if there is one, must hold the game's present texts."
    ),
    _warning("plural-forms", "A PO file's `Plural-Forms` must give as many forms as its language has."),
    _error(
        "unknown-placeholder",
        """A translation may use only the placeholders of its source text. No other is ever evaluated.

        Fails: `{{ Dauer }}` or `{{ duration * 2 }}` for `{{ duration }}`. Passes: `{{duration}}`.
        """,
    ),
    _warning(
        "import-conflict",
        """An imported row must not replace a newer translation, nor erase one, without `--overwrite`.

        It is an error when the row's own words were left out.
        """,
        or_error=True,
    ),
    _warning("unknown-row", "An imported row must be of a text that the game still has."),
)

PLAYING = (
    Entry(
        "not-play-tested",
        Severity.NOTE,
        "The checks by playing could not be completed.\n\n"
        "Either an error that was lowered or waived stops them, or the game is too large for their budget.",
    ),
)

REPLAYING = (
    _error("unknown-game", "A scenario's `game` must be a bundled game or a folder, with rules to play by."),
    _error("bad-setup", "A scenario's `setup` must be possible with the game's cards and board."),
    _error("illegal-move", "Each move of a scenario must be legal, and lead to no broken invariant."),
    _error("unmet-expectation", "What a scenario says under `expect` must hold after its last move."),
)

SETTINGS = (
    _error("unknown-check", "`checks` in `game.yaml` and `allow` on a card must name checks that exist."),
    _warning(
        "needless-severity",
        """A severity in `checks` must be able to take effect.

        It cannot for a language that the game lacks, nor lower an error that leaves nothing sound to print.
        """,
    ),
    _warning(
        "unused-waiver",
        """A card's `allow` must waive something.

        It is not reported when the check may have been needed in a language or a game that was left out,
        or by `export`.
        """,
    ),
    _error("not-checked", "In `preview`, the checks must run to their end, or the game would seem sound."),
)
