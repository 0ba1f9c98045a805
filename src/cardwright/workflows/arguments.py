"""What the public functions accept, to what the workflows use."""

from collections.abc import Sequence

Names = str | Sequence[str]
"""One name, or several."""


def as_names(given: Names) -> tuple[str, ...]:
    """A lone string is one name, rather than a sequence of letters."""
    return (given,) if isinstance(given, str) else tuple(given)
