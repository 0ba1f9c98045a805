"""Formats counts, lists, values and quotations for messages."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_few(names: Sequence[str], most: int) -> str:
    """As in `a, b and 3 more`."""
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def as_written(value: object) -> str:
    """As in a YAML file, where Python's `True` is `true`."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def shortened(text: str, most: int) -> str:
    """To at most so many characters, the ellipsis included."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
