"""The back offsets that a user has saved for their printer: one for each edge that a sheet can turn on."""

import json
import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.writing import write_files
from cardwright.model.diagnostics import UsageError
from cardwright.model.print_choices import TWO_SIDED_KINDS, flip_edge
from cardwright.workflows.printing.options import offset_mm

_FORMAT = 1
_OFFSETS = "back_offset_mm"


class BackOffset(NamedTuple):
    """It is `from_settings` if the user has saved any. It is then 0 unless one is for this edge."""

    mm: tuple[float, float]
    from_settings: bool = False


def back_offset_for(sheet: str, asked: str | None = None) -> BackOffset:
    """The one asked for, or else the one saved for the edge on which that kind of sheet turns."""
    if asked is not None:
        return BackOffset(offset_mm(asked))
    saved = saved_offsets() if sheet in TWO_SIDED_KINDS else {}
    return BackOffset(saved.get(flip_edge(sheet), (0, 0)), bool(saved))


def saved_offsets() -> dict[str, tuple[float, float]]:
    """In millimetres, for the `long` edge and the `short` one."""
    offsets = _read().get(_OFFSETS, {})
    try:
        return {edge: offset_mm(offset) for edge, offset in offsets.items()}
    except (UsageError, TypeError, AttributeError) as error:
        raise _broken(f'`{_OFFSETS}` should be like {{"long": [0.5, -1]}}') from error


def save_offset(edge: str, offset: tuple[float, float]) -> Path:
    """An offset of zero forgets the saved one. Any other setting in the file stays."""
    offsets = {name: saved for name, saved in (saved_offsets() | {edge: offset}).items() if any(saved)}
    settings = {"format": _FORMAT} | _read() | {_OFFSETS: offsets}
    write_files({_settings_file(): f"{json.dumps(settings, indent=2)}\n".encode()})
    return _settings_file()


def _settings_file() -> Path:
    if named := os.environ.get("CARDWRIGHT_SETTINGS"):
        return Path(named)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (pathlib raises when there is no home)
    usual = {"win32": os.environ.get("APPDATA"), "darwin": home / "Library/Application Support"}
    folder = os.environ.get("XDG_CONFIG_HOME") or usual.get(sys.platform) or home / ".config"
    return Path(folder) / "cardwright" / "settings.json"


def _read() -> dict[str, Any]:
    try:
        settings = json.loads(_settings_file().read_bytes().strip() or b"{}")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise _broken(str(error.strerror)) from error
    except (ValueError, RecursionError) as error:
        raise _broken("it is not JSON") from error
    if not isinstance(settings, dict):
        raise _broken("it holds no settings")
    if settings.get("format", _FORMAT) != _FORMAT:
        raise _broken("its `format` is not one that this cardwright knows")
    return settings


def _broken(why: str) -> UsageError:
    return UsageError(f"your settings in {_settings_file()} cannot be read: {why}. Mend or delete that file.")
