"""The manual entries for translations."""

from cardwright.checks.entries import error, warning

TRANSLATING = (
    error("po-syntax", "A PO file must be well formed, with each entry once and a valid `Plural-Forms`."),
    warning("missing-translation", "Every text must be translated into each of the game's languages."),
    warning("stale-translation", "A translation must be of a text that the game has, as it is now."),
    warning("fuzzy-translation", "A translation that is marked fuzzy must be reviewed."),
    warning("stale-template", "`locales/messages.pot`, if there is one, must hold the game's present texts."),
    warning("plural-forms", "A PO file's `Plural-Forms` must give as many forms as its language has."),
    warning(
        "neutral-conventions",
        """A language should be one whose conventions Unicode describes, in the script that its code names.

        Any other, such as `sco` or `be@latin`, still prints, with durations as symbols: “2 min”.
        """,
    ),
    warning(
        "unused-po-file",
        """A translation must be at `locales/LANGUAGE.po`, once for each language but the game's own.

        Fails: `locales/de.po.txt`, `locale/de.po`, or `pt-BR.po` beside `pt_BR.po`. Passes: `locales/de.PO`.
        """,
    ),
    error(
        "unknown-placeholder",
        """A translation may use only the placeholders of its source text. No other is ever evaluated.

        Fails: `{{ Dauer }}` or `{{ duration * 2 }}` for `{{ duration }}`. Passes: `{{duration}}`.
        """,
    ),
    warning(
        "import-conflict",
        """An imported row must not replace a newer translation, nor erase one, without `--overwrite`.

        It is an error when the row's own words were not taken. A PO file's entries count as rows.
        """,
        or_error=True,
    ),
    warning("unknown-row", "An imported row must be of a text that the game still has."),
)
