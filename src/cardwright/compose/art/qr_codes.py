"""QR codes, as vector outlines."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.geometry import Outline, rectangle
from cardwright.model.units import Box

_MOST_BYTES = 500


class QrCode(NamedTuple):
    """A QR code, measured in its own small squares. `side` includes the margin that a scanner needs."""

    side: int
    dark: Outline


@lru_cache(maxsize=256)
def qr_code(text: str) -> QrCode:
    import segno

    if len(text.encode(errors="replace")) > _MOST_BYTES:
        raise InputError(f"this QR code would hold more than {_MOST_BYTES} bytes", "link to the text instead")
    # Unless a code names its encoding, scanners guess at any letter beyond ASCII.
    code = segno.make_qr(text.encode(errors="replace"), error="m", encoding="utf-8", eci=not text.isascii())
    rows = list(code.matrix_iter())
    bars = []
    for y, row in enumerate(rows):
        x = 0
        for is_dark, squares in groupby(row):
            width = len(list(squares))
            if is_dark:
                bars.append(rectangle(Box(x, y, width, 1)))
            x += width
    return QrCode(len(rows), tuple(segment for bar in bars for segment in bar))
