"""The Document that every file reader returns, and the refusals that the readers share."""

from typing import Any, NamedTuple

from cardwright.model import limits
from cardwright.model.diagnostics import Severity, Topic, documented
from cardwright.model.places import Origin

DUPLICATE_KEY = documented(
    "duplicate-key",
    Severity.ERROR,
    Topic.FILES,
    "A key may be given only once in a mapping, and not both in `each` and beside it.",
)
NEWER_FORMAT = documented(
    "newer-format",
    Severity.ERROR,
    Topic.FILES,
    "The `format` of `game.yaml` must be one that this version of cardwright reads.",
)

# The cause and the hint of the refusals that YAML and JSON share.
TOO_DEEP = f"this is nested more than {limits.NESTING} deep", "flatten it"
TOO_LONG_A_LIST = (
    f"this list has more than {limits.CARDS:,} cards or other items",
    "split it into several games",
)
TOO_MANY_VALUES = f"this file has more than {limits.VALUES:,} values", "split it"


def too_long(text: str) -> str:
    return f"this value has {len(text):,} characters; the limit is {limits.FIELD_CHARACTERS:,}"


class UnreadableError(Exception):
    """Raised when reading cannot go on. The reason is already in the report."""


class Unquoted(str):
    """A scalar typed without quotes, which a schema may read as a number or a truth value."""

    __slots__ = ()


class Document(NamedTuple):
    """A file's data, or a part of it, with the place of each value. No schema has typed it yet."""

    data: Any
    origin: Origin
