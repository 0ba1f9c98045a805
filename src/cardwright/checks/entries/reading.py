"""The manual entries for reading files."""

from cardwright.checks.entries import error, warning

READING = (
    error("missing-file", "A file that the game names must exist, inside the game's folder."),
    error("unreadable-file", "A file must be readable, and a text file no larger than 20 MB."),
    error("bad-encoding", "A text file must be saved as UTF-8."),
    warning(
        "yaml-syntax",
        """A YAML file must be well formed.

        It is an error when the file cannot be read, and a warning when it reads otherwise than it looks.
        Fails: `text: Bonus: play again`. Passes: `text: "Bonus: play again"`.
        """,
        or_error=True,
    ),
    warning(
        "cut-by-comment",
        """A `#` that belongs to a value must be in quotes, or YAML takes it for a comment.

        It is an error when the value is certainly cut short.
        Fails: `color: #aa3355`. Passes: `color: "#aa3355"`.
        """,
        or_error=True,
    ),
    error(
        "duplicate-key", "A key may be given only once in a mapping, and not both in `each` and beside it."
    ),
    error("unknown-key", "Every key must be one that the file's schema knows."),
    error("missing-key", "Every key that the file's schema requires must be there."),
    error(
        "bad-value",
        """A value must be of the kind, and within the range, that its key takes.

        Fails: `copies: many`. Passes: `copies: 4`.
        """,
    ),
    error("too-large", "Files, fields, decks, boards and layouts must stay within cardwright's limits."),
    error("newer-format", "The `format` of `game.yaml` must be one that this version of cardwright reads."),
    error("unknown-rules", "`rules` must name a rule set that is installed, and that loads."),
    error("unknown-language", "A language must have a known code, such as `fr` or `pt_BR`."),
    error("bad-layout", "A layout must exist, draw something, and use only parts that it has, in no circle."),
    error(
        "bad-rulebook",
        "A rulebook may hold only headings, paragraphs, flat lists, quotes, pictures and tables.",
    ),
    error(
        "bad-expression",
        """What stands between `{{` and `}}` must be a valid expression, of names that exist.

        Fails: `{{ duraton }}`. Passes: `{{ duration }}`.
        """,
    ),
    error("json-syntax", "A JSON file must be well formed."),
    error(
        "bad-schema",
        "A game's `schema` must be JSON Schema that is quick to check, and refers to no other file.",
    ),
)
