"""Orders text that reads from right to left, in whole or in part, by Unicode's bidirectional algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Protocol, TypeVar
from unicodedata import bidirectional

from cardwright.model.phrases import language_tag

_RIGHT_TO_LEFT_LANGUAGE = re.compile(r"(ar|arz|ckb|dv|fa|he|iw|ks|ps|sd|syr|ug|ur|yi)\b(?!.latn)|.*\barab\b")
_RIGHT_TO_LEFT = {"R", "AL"}
_REORDERING = _RIGHT_TO_LEFT | {"AN", "RLE", "RLO", "RLI"}


class _HasLevel(Protocol):
    """A piece of a line, with its bidirectional level."""

    @property
    def level(self) -> int: ...


_Piece = TypeVar("_Piece", bound=_HasLevel)


def reads_right_to_left(text: str, language: str) -> bool:
    """In a right-to-left language, any such letter decides; in another, the first letter or most of them."""
    letters = [kind != "L" for kind in map(bidirectional, text) if kind == "L" or kind in _RIGHT_TO_LEFT]
    if _RIGHT_TO_LEFT_LANGUAGE.match(language_tag(language).lower()):
        return any(letters)
    return bool(letters) and (letters[0] or 2 * sum(letters) > len(letters))


def isolated(text: str) -> str:
    """Marked so that it keeps its own direction inside any other text."""
    return f"\u2068{text}\u2069"


def levels(text: str, right_to_left: bool) -> list[int] | None:
    """The level of each character, odd where it reads from right to left. None if nothing does."""
    if _REORDERING.isdisjoint(map(bidirectional, text)):
        return None
    from bidi import get_display

    # The library shows its levels only in its debugging output, one for each byte of UTF-8.
    report = str(get_display(text, base_dir="R" if right_to_left else "L", debug=True))
    of_bytes = re.findall(r"\d+", report.rpartition("levels:")[2].partition("]")[0])
    return [int(level) for level, byte in zip(of_bytes, text.encode(), strict=True) if byte & 0xC0 != 0x80]


def left_to_right(pieces: Sequence[_Piece]) -> list[_Piece]:
    """A line's pieces, given in reading order, in the order in which they stand on the page."""
    ordered = list(pieces)
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        stretches = groupby(ordered, lambda piece, least=level: piece.level >= least)  # type: ignore[misc]
        ordered = [piece for turned, stretch in stretches for piece in list(stretch)[:: -1 if turned else 1]]
    return ordered
