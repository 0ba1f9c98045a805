"""The manifest already in an output folder: what it says, and where it goes when a build replaces it."""

import re
from pathlib import Path
from typing import NamedTuple

from cardwright.files.writing import matches_checksum
from cardwright.model.contents import Contents, changes
from cardwright.model.diagnostics import UsageError
from cardwright.write.manifest import MANIFEST, Manifest, read_manifest

_BEFORE = "manifest-before.json"
_ARCHIVE = "earlier"
_ARCHIVED = re.compile(r"manifest-(\d+)\.json")


class Archiving(NamedTuple):
    """`moves` are renames, to be made in order."""

    moves: dict[Path, Path]
    notes: list[str]


def last_manifest(folder: Path) -> Manifest | None:
    try:
        return read_manifest(folder / MANIFEST)
    except UsageError:
        return None


def archiving(folder: Path, last: Manifest | None, box: Contents, compared_with: Path | None) -> Archiving:
    """Any build may have been printed, so a manifest is replaced only by another of the same box."""
    if last is None:
        return Archiving({}, [])
    manifest, before = folder / MANIFEST, folder / _BEFORE
    was_compared = compared_with is not None and compared_with.resolve() == manifest.resolve()
    if last.contents.parts == box.parts and not changes(last.contents.cards, box.cards):
        again = [f"To make the last reprint again, use --changed-since {before}"]
        moves = {} if matches_checksum(manifest) else {manifest: _next_in_archive(folder)}
        notes = [f"The last build's manifest is kept as {path}" for path in moves.values()]
        return Archiving(moves, notes + (again if was_compared and before.is_file() else []))
    archived = _next_in_archive(folder)
    if not was_compared:
        return Archiving({manifest: archived}, [f"The last build's manifest is kept as {archived}"])
    note = f"The manifest that this was compared with is now {before.name}."
    if not before.exists():
        return Archiving({manifest: before}, [note])
    return Archiving({before: archived, manifest: before}, [note, f"The one before it is kept as {archived}"])


def _next_in_archive(folder: Path) -> Path:
    named = (_ARCHIVED.fullmatch(path.name) for path in (folder / _ARCHIVE).glob("*"))
    number = max((int(match[1]) for match in named if match), default=0) + 1
    return folder / _ARCHIVE / f"manifest-{number}.json"
