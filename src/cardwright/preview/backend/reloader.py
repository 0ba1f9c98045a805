"""Keeps a Snapshot in step with the files, and reads again only what a change can have touched."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from cardwright.model.file_source import FileSource
from cardwright.model.game import Game
from cardwright.model.layout import Layout
from cardwright.model.paths import GAME_FILE
from cardwright.preview.backend.snapshot import Snapshot

_NEVER_READ = (".pdf", ".html", ".pot", ".mo", ".tmp", ".swp", ".swx", ".bak", ".log", "~", "#")


def may_be_read(path: Path, folders: Collection[Path]) -> bool:
    """False for outputs, hidden files and editors' spare copies, in any of the game's `folders`."""
    top = max((folder for folder in folders if path.is_relative_to(folder)), default=path.parent)
    parts = path.relative_to(top).parts
    ignored = parts[:1] == ("build",) or any(part.startswith((".", "~$")) for part in parts)
    return not (ignored or path.name.lower().endswith(_NEVER_READ))


class Reloader:
    """`last_source` outlives an error that leaves the `reading` without a game."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._layouts: dict[Path, Layout] = {}
        self.versions = FileVersions()
        self.reading = Snapshot(None)
        self.last_source: Game | None = None

    def read(self, changed: set[str]) -> None:
        # Stamped first, so that a write during the reading counts as a change.
        self.versions.take(self._main_files())
        catalogs = real_names(self._catalogs())
        if changed and changed <= catalogs and all(Path(name).is_file() for name in changed):
            self.reading = Snapshot(self.reading.source, self.reading.faults)
            return
        if not changed <= catalogs | real_names(self.card_files()):
            self._layouts.clear()
        self.reading = self.trial({})
        self.last_source = self.reading.source or self.last_source
        self.versions.add(self._main_files())

    def trial(self, contents: dict[Path, bytes]) -> Snapshot:
        """The game as it would be if these card files had these contents."""
        return Snapshot.of(self._path, FileSource(unsaved=contents, layout_cache=self._layouts))

    def card_files(self) -> list[Path]:
        return [file for deck in self.last_source.decks for file in deck.files] if self.last_source else []

    def _catalogs(self) -> Collection[Path]:
        return self.last_source.po_files.values() if self.last_source else ()

    def _main_files(self) -> list[Path]:
        layouts = (layout.span.file for layout in self._layouts.values())
        top = self._path / GAME_FILE if self._path.is_dir() else self._path
        return [top, *self.card_files(), *self._catalogs(), *layouts]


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
