"""Writes a number in the decimal form that both PDF and SVG accept."""

from collections.abc import Iterable


def decimals(values: Iterable[float], places: int = 3) -> str:
    """With spaces between them, and no exponent or needless zero."""
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])
