"""Lines: what cardwright itself says for a game, in `play`, in printing instructions and on a web site."""

from collections.abc import Mapping
from typing import NamedTuple

LINE_CONTEXTS = ("play:", "print:", "calibration:", "site:")
"""How the `msgctxt` of a line begins in a game's PO file."""


class Line(NamedTuple):
    """One line in English, with each `{blank}` still to fill in, and a `note` for its translator.

    With a `plural`, it agrees with its blank `{number}`.
    """

    english: str
    note: str = ""
    plural: str | None = None


class TranslatedLine(NamedTuple):
    """A line in one language: one form, or those among which gettext's `plural_rule` chooses."""

    language: str
    forms: tuple[str, ...]
    plural_rule: str = "0"


TranslatedLines = Mapping[tuple[str, str], TranslatedLine]
"""By each line's context and English, so that one whose English has changed is not found."""


def is_line(context: str | None) -> bool:
    return bool(context and context.startswith(LINE_CONTEXTS))
