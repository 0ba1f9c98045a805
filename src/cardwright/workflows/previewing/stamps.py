"""Tells which of a game's files have changed since they were read, without reading them."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class _FileVersion(NamedTuple):
    modified: int
    size: int
    inode: int


class FileVersions:
    """Files go by their real paths."""

    def __init__(self) -> None:
        self._versions: dict[str, _FileVersion | None] = {}

    def take(self, files: Iterable[Path]) -> None:
        self._versions = {name: _file_version(name) for name in real_names(files)}

    def add(self, files: Iterable[Path]) -> None:
        self._versions |= {name: _file_version(name) for name in real_names(files) - self._versions.keys()}

    def changed(self, suspects: Iterable[Path] = ()) -> set[str]:
        """A suspect that has no version counts as changed."""
        differing = {name for name, version in self._versions.items() if version != _file_version(name)}
        return differing | (real_names(suspects) - self._versions.keys())

    def any_vanished(self) -> bool:
        """Whether a file is gone or empty, as it is for a moment while an editor saves it."""
        had_text = (name for name, version in self._versions.items() if version and version.size)
        return not all(version and version.size for version in map(_file_version, had_text))


def real_names(files: Iterable[Path]) -> set[str]:
    return set(map(os.path.realpath, files))


def _file_version(name: str) -> _FileVersion | None:
    try:
        found = Path(name).stat()
    except OSError:
        return None
    return _FileVersion(found.st_mtime_ns, found.st_size, found.st_ino)
