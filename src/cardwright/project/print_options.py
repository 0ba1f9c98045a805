"""Reads the print options as people write them, and the back offsets that they have saved."""

import json
import os
import re
import sys
from collections.abc import Sequence
from math import isfinite
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.writing import write_files
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, UsageError, nearest
from cardwright.model.game import PrintVariant
from cardwright.model.print_choices import INKS, MARK_STYLES, SHEET_KINDS, TWO_SIDED_KINDS, flip_edge
from cardwright.model.sheets import SheetOptions
from cardwright.model.units import MM, NAMED_PAPERS, Size, length

Length = float | str
Offset = tuple[float, float] | str

# In millimetres. A PDF page may be 200 inches long at most.
_SMALLEST_PAPER, _LARGEST_PAPER = 50, 5080
MOST_BLEED, _MOST_GAP, _MOST_OFFSET = 10, 100, 20
_NARROWEST_AREA = 36
_LEAST_DPI, _MOST_DPI = 36, 2400
_SIDE = r"(\d+(?:[.,]\d+)?)\s*(mm|cm|in|pt)?"
_PAPER = re.compile(rf"{_SIDE}\s*[x×]\s*{_SIDE}")

_FORMAT = 1
_OFFSETS = "back_offset_mm"


def sheet_options_of(
    paper: str,
    sheet: str = "duplex",
    bleed: Length = 0,
    gap: Length = 0,
    margin: Length | None = None,
    marks: str = "ticks",
    back_offset: Offset = (0, 0),
) -> SheetOptions:
    """Reads the options. Bare numbers are millimetres, and a wrong value raises `UsageError`."""
    size = paper_size(paper)
    x, y = offset_mm(back_offset)
    sheet_options = SheetOptions(
        size,
        choice(sheet, "sheet", SHEET_KINDS),
        points(bleed, "bleed", MOST_BLEED),
        points(gap, "gap", _MOST_GAP),
        None if margin is None else points(margin, "margin", (min(size) / MM - _NARROWEST_AREA) / 2),
        choice(marks, "mark style", MARK_STYLES),
        (x * MM, y * MM),
    )
    if (x or y) and not sheet_options.two_sided:
        raise UsageError(f"a back offset is for two-sided printing, and `{sheet}` sheets have one side.")
    return sheet_options


def variant_of(ink: str, blanks: int = 0) -> PrintVariant:
    if not 0 <= blanks <= limits.COPIES:
        raise UsageError(f"there can be from 0 to {limits.COPIES:,} blank cards, not {blanks:,}.")
    return PrintVariant(low_ink=choice(ink, "ink", INKS) == "low", blanks=blanks)


def resolution(dpi: float) -> float:
    if not _LEAST_DPI <= dpi <= _MOST_DPI:
        raise UsageError(f"the resolution must be from {_LEAST_DPI} to {_MOST_DPI} dpi, not {dpi:g}.")
    return int(dpi) if dpi == int(dpi) else dpi


def recorded(sheet_options: SheetOptions) -> dict[str, Any]:
    """The options as a manifest holds them."""

    def mm(*lengths: float) -> list[float]:
        return [round(each / MM, 3) for each in lengths]

    return {
        "paper": paper_name(sheet_options.paper).lower().replace(" ", "").replace("×", "x"),
        "sheet": sheet_options.kind,
        "bleed_mm": mm(sheet_options.bleed)[0],
        "gap_mm": mm(sheet_options.gap)[0],
        "margin_mm": None if sheet_options.margin is None else mm(sheet_options.margin)[0],
        "marks": sheet_options.marks,
        "back_offset_mm": mm(*sheet_options.back_offset),
    }


def paper_size(written: str) -> Size:
    text = written.strip().lower()
    if text in NAMED_PAPERS:
        return NAMED_PAPERS[text]
    if not (sides := _PAPER.fullmatch(text)):
        close = nearest(text, NAMED_PAPERS)
        advice = f"Did you mean `{close}`?" if close else f"Use {', '.join(NAMED_PAPERS)}"
        advice += "" if close else ", or a size such as 200x300mm or 8x10in."
        raise UsageError(f"there is no paper named `{written}`. {advice}")
    units = sides[2] or sides[4] or "mm", sides[4] or sides[2] or "mm"
    width, height = (
        float(number.replace(",", ".")) * length(1, bare_unit=unit)
        for number, unit in zip((sides[1], sides[3]), units, strict=True)
    )
    if not all(_SMALLEST_PAPER <= round(side / MM, 3) <= _LARGEST_PAPER for side in (width, height)):
        raise UsageError(
            f"paper of {paper_name(Size(width, height))} is out of range:"
            f" each side must be from {_SMALLEST_PAPER} to {_LARGEST_PAPER} mm. For inches, write 8.5x11in."
        )
    return Size(width, height)


def paper_name(size: Size) -> str:
    named = (name.title() for name, known in NAMED_PAPERS.items() if known == size)
    return next(named, f"{size.width / MM:.5g} × {size.height / MM:.5g} mm")


def offset_mm(written: Offset) -> tuple[float, float]:
    parts = written.replace("−", "-").split(",") if isinstance(written, str) else written
    try:
        x, y = (float(str(part).strip().removesuffix("mm")) for part in parts)
    except ValueError as error:
        raise UsageError(
            f"`{written}` is not a back offset. Give two numbers of millimetres, X,Y, such as 0.5,-1.25."
        ) from error
    if not all(isfinite(part) and abs(part) <= _MOST_OFFSET for part in (x, y)):
        raise UsageError(
            f"a back offset is at most {_MOST_OFFSET} mm each way, not `{written}`."
            " Check the paper's size and that you print at 100%."
        )
    return x + 0.0, y + 0.0  # never -0


def points(written: Length, what: str, most_mm: float) -> float:
    try:
        value = length(written.replace(",", ".") if isinstance(written, str) else written)
    except InputError:
        value = -1
    if "%" in str(written) or not 0 <= value <= most_mm * MM + 1e-6:
        raise UsageError(
            f"the {what} must be a length from 0 to {most_mm:.4g} mm, such as 3 or 0.125in, not `{written}`."
        )
    return value


def choice(value: str, what: str, choices: Sequence[str]) -> str:
    if value not in choices:
        raise UsageError(f"there is no {what} named `{value}`. Use one of: {', '.join(choices)}.")
    return value


class BackOffset(NamedTuple):
    """How far the backs are moved, in millimetres.

    It is `from_settings` if the user has saved any offset. It is then 0 unless one is for this edge.
    """

    mm: tuple[float, float]
    from_settings: bool = False


def back_offset_for(sheet: str, asked: str | None = None) -> BackOffset:
    """The offset asked for, or else the one saved for the edge on which that kind of sheet turns."""
    if asked is not None:
        return BackOffset(offset_mm(asked))
    saved = saved_offsets() if sheet in TWO_SIDED_KINDS else {}
    return BackOffset(saved.get(flip_edge(sheet), (0, 0)), bool(saved))


def saved_offsets() -> dict[str, tuple[float, float]]:
    """The saved offsets in millimetres, for the `long` edge and the `short` one."""
    offsets = _read_settings().get(_OFFSETS, {})
    try:
        return {edge: offset_mm(offset) for edge, offset in offsets.items()}
    except (UsageError, TypeError, AttributeError) as error:
        raise _unreadable_settings(f'`{_OFFSETS}` should be like {{"long": [0.5, -1]}}') from error


def save_offset(edge: str, offset: tuple[float, float]) -> Path:
    """An offset of zero forgets the saved one. Any other setting in the file stays."""
    offsets = {name: saved for name, saved in (saved_offsets() | {edge: offset}).items() if any(saved)}
    settings = {"format": _FORMAT} | _read_settings() | {_OFFSETS: offsets}
    write_files({_settings_file(): f"{json.dumps(settings, indent=2)}\n".encode()})
    return _settings_file()


def _settings_file() -> Path:
    if named := os.environ.get("CARDWRIGHT_SETTINGS"):
        return Path(named)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (pathlib raises when there is no home)
    usual = {"win32": os.environ.get("APPDATA"), "darwin": home / "Library/Application Support"}
    folder = os.environ.get("XDG_CONFIG_HOME") or usual.get(sys.platform) or home / ".config"
    return Path(folder) / "cardwright" / "settings.json"


def _read_settings() -> dict[str, Any]:
    try:
        settings = json.loads(_settings_file().read_bytes().strip() or b"{}")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise _unreadable_settings(str(error.strerror)) from error
    except (ValueError, RecursionError) as error:
        raise _unreadable_settings("it is not JSON") from error
    if not isinstance(settings, dict):
        raise _unreadable_settings("it holds no settings")
    if settings.get("format", _FORMAT) != _FORMAT:
        raise _unreadable_settings("its `format` is not one that this cardwright knows")
    return settings


def _unreadable_settings(why: str) -> UsageError:
    return UsageError(f"your settings in {_settings_file()} cannot be read: {why}. Mend or delete that file.")
