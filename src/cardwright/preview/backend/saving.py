"""Saves an edit atomically, and refuses it if the file has changed meanwhile."""

import os
import stat
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardwright.files.reading import read_bytes
from cardwright.files.writing import write_files
from cardwright.model import limits
from cardwright.preview.backend import RefusalError


class EntryChange(NamedTuple):
    """The entry that an edit changed, added or removed, and the handles of its file before and after."""

    handle: str
    before: tuple[str, ...]
    after: tuple[str, ...]


class FileChange(NamedTuple):
    """A file's bytes before and after one edit. `key` is the card that it is about, if any."""

    file: Path
    before: bytes
    after: bytes
    key: str | None = None
    entry: EntryChange | None = None


def write_change(change: FileChange) -> None:
    bytes_at(change.file, version_of(change.before))
    if is_locked(change.file):
        raise RefusalError("locked", change.file.name)
    write_files({change.file.resolve(): change.after})  # a link stays a link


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
