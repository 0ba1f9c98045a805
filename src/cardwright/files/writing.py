"""Replaces files atomically."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardwright.files.bundled import INSTALLED
from cardwright.files.reading import is_inside
from cardwright.model.diagnostics import UsageError

_ABANDONED_AFTER_SECONDS = 600


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Writes every file beside its place first, so that a full disk replaces none of them.

    A file that is replaced keeps its permissions.
    """
    drafts: dict[Path, Path] = {}
    mark = os.urandom(4).hex()
    try:
        for folder in dict.fromkeys(path.parent for path in contents):
            path = folder
            _prepare(folder)
        for path, data in contents.items():
            if path.is_dir():
                raise UsageError(f"cannot write {path}: it is a folder. Move it, or use another folder.")
            drafts[path] = path.with_name(f".{path.name[:40]}.{len(drafts)}.{mark}.draft")
            _write(drafts[path], data, like=path)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise UsageError(
            f"cannot write {path}: {error.strerror}. Close it if it is open, or use another folder."
        ) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _prepare(folder: Path) -> None:
    if is_inside(folder, INSTALLED):
        raise UsageError(
            "an installed game is read-only. Copy it first, with `cardwright new DIR --from NAME`."
        )
    folder.mkdir(parents=True, exist_ok=True)
    for draft in folder.glob(f".*.{'[0-9a-f]' * 8}.draft"):  # left by a run that was killed
        with suppress(OSError):
            if time.time() - draft.lstat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def _write(draft: Path, data: bytes, like: Path) -> None:
    with draft.open("xb") as file:
        with suppress(OSError):
            draft.chmod(like.stat().st_mode & 0o777)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
