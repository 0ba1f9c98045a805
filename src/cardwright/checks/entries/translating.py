"""The manual entries for translations."""

from cardwright.checks.entries import error, warning

TRANSLATING = (
    error("po-syntax", "A PO file must be well formed, with each entry once and a valid `Plural-Forms`."),
    warning("missing-translation", "Every text must be translated into each of the game's languages."),
    warning("stale-translation", "A translation must be of a text that the game has, as it is now."),
    warning("fuzzy-translation", "A translation that is marked fuzzy must be reviewed."),
    warning("stale-template", "`locales/messages.pot`, if there is one, must hold the game's present texts."),
    warning("plural-forms", "A PO file's `Plural-Forms` must give as many forms as its language has."),
    error(
        "unknown-placeholder",
        """A translation may use only the placeholders of its source text. No other is ever evaluated.

        Fails: `{{ Dauer }}` or `{{ duration * 2 }}` for `{{ duration }}`. Passes: `{{duration}}`.
        """,
    ),
    warning(
        "import-conflict",
        """An imported row must not replace a newer translation, nor erase one, without `--overwrite`.

        It is an error when the row's own words were left out.
        """,
        or_error=True,
    ),
    warning("unknown-row", "An imported row must be of a text that the game still has."),
)
