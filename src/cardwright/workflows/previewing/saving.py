"""Writes that lose nothing: atomic, refused if the file has changed, and possible to undo."""

import os
import stat
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardwright.files.reading import read_bytes
from cardwright.files.writing import write_files
from cardwright.model import limits
from cardwright.workflows.previewing import RefusalError

_MOST_UNDONE = 100


class Change(NamedTuple):
    """`key` is the card that it is about, if any."""

    file: Path
    before: bytes
    after: bytes
    key: str | None = None


class History:
    def __init__(self) -> None:
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def save(self, change: Change) -> None:
        if change.after != change.before:
            _replace(change.file, change.before, change.after)
            self.done, self.undone = [*self.done, change][-_MOST_UNDONE:], []

    def undo(self) -> Change:
        change = _last(self.done)
        _replace(change.file, change.after, change.before)
        self.undone.append(self.done.pop())
        return change._replace(before=change.after, after=change.before)

    def redo(self) -> Change:
        change = _last(self.undone)
        _replace(change.file, change.before, change.after)
        self.done.append(self.undone.pop())
        return change


def current_bytes(file: Path) -> bytes:
    return read_bytes(file, limits.TEXT_FILE_BYTES)


def version_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]


def bytes_at(file: Path, version: str) -> bytes:
    """The file's contents, provided that they are those that the page loaded."""
    data = current_bytes(file)
    if version_of(data) != version:
        raise RefusalError("conflict", file.name)
    return data


def is_locked(path: Path) -> bool:
    """Replacing a file would get round its permissions, so they are looked at first."""
    try:
        return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))
    except OSError:
        return True


def _last(changes: list[Change]) -> Change:
    if not changes:
        raise RefusalError("no-history")
    return changes[-1]


def _replace(file: Path, expected: bytes, data: bytes) -> None:
    bytes_at(file, version_of(expected))
    if is_locked(file):
        raise RefusalError("locked", file.name)
    write_files({file.resolve(): data})  # a link stays a link
