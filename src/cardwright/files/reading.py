"""Reads a game's files, and never one outside its folder."""

import os
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath

from cardwright.files.decoding import decode
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented, nearest
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.paths import is_picture
from cardwright.model.places import Span

MISSING_FILE = documented(
    "missing-file",
    Severity.ERROR,
    Topic.FILES,
    "A file that the game names must exist, inside the game's folder.",
)
UNREADABLE_FILE = documented(
    "unreadable-file",
    Severity.ERROR,
    Topic.FILES,
    "A file must be readable, and a text file no larger than 20 MB.",
)

_MOST_FOLDERS_SEARCHED = 100


def is_inside(path: Path, folder: Path) -> bool:
    """Once links and `..` are followed. Unlike `Path.resolve`, this bears a loop of links."""
    if is_on_another_share(path, folder):
        return False
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def is_on_another_share(path: Path, folder: Path) -> bool:
    """Windows connects to the host in `//host/share`, and logs in there, merely to look at such a path."""
    if not path.drive.startswith("\\\\"):
        return False
    return not any(Path(each).is_relative_to(path.anchor) for each in (folder, os.path.realpath(folder)))


def locate(folder: Path, name: str, files: FileSource = DISK, *, or_folder: bool = False) -> Path:
    """The file that a game calls `name`. Links and `..` may not lead out of `folder`."""
    path = folder / name.replace("\\", "/")
    try:
        if not is_inside(path, folder):
            advice = _similar_file_hint(folder, name) or "copy the file into the folder, and name it there"
            raise InputError(f"`{name}` is outside the game's folder", advice)
        if or_folder and path.is_dir():
            return path
        if path.is_file():
            if files.located is not None:
                files.located.add((folder, path))
            return path
        if hint := _similar_file_hint(folder, name):
            raise InputError(f"there is no file `{name}`", hint)
        neighbours = (
            [entry.name for entry in path.parent.iterdir() if entry.is_file()] if path.parent.is_dir() else []
        )
    except (OSError, ValueError) as error:
        raise InputError(f"`{name}` cannot be a file here", "check its spelling and permissions") from error
    close = nearest(path.name, sorted(neighbours))
    hint = (
        f"did you mean `{Path(name).with_name(close).as_posix()}`?"
        if close
        else "paths start from the game's folder"
    )
    raise InputError(f"there is no file `{name}`", hint)


def read_bytes(path: Path, limit: int, files: FileSource = DISK) -> bytes:
    try:
        for edited_path, data in files.unsaved.items():
            if os.path.realpath(edited_path) == os.path.realpath(path):
                return data
        if path.stat().st_size > limit:
            raise InputError(
                f"`{path.name}` is larger than {limit // 10**6} MB", "split it, or make it smaller"
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"`{path.name}` cannot be read: {error.strerror}", "check its permissions"
        ) from error


def read_text(
    path: Path, report: Report, encoding: str | None = None, files: FileSource = DISK
) -> str | None:
    """The file's text with `\\n` line ends. `encoding` is the one that the file declares, if any."""
    try:
        data = read_bytes(path, limits.TEXT_FILE_BYTES, files)
    except InputError as error:
        report.error(UNREADABLE_FILE, Span(path), error.message, error.hint)
        return None
    return decode(path, data, report, encoding)


def _similar_file_hint(folder: Path, name: str) -> str | None:
    """Names the game's file that differs from `name` only by its folder, its capitals or its ending."""
    wanted = PurePosixPath(_folded(name.replace("\\", "/")))
    found, folders = [], [Path()]
    for inner in folders:  # it grows, so the nearest folders come first
        with suppress(OSError):
            files, below = _listing((folder / inner).absolute(), (folder / inner).stat().st_mtime_ns)
            found += [inner / file for stem in (wanted.stem, wanted.name) for file in files.get(stem, ())]
            room = _MOST_FOLDERS_SEARCHED - len(folders)
            folders += [inner / each for each in below if inner / each != Path("build")][:room]

    def distance(path: Path) -> tuple[bool, bool]:
        other = PurePosixPath(_folded(path.as_posix()))
        return other.name != wanted.name, other.parent != wanted.parent

    def is_same_kind(path: Path) -> bool:
        if is_picture(wanted.name) or not wanted.suffix:
            return is_picture(path) or _folded(path.name) == wanted.name
        return path.suffix.lower() == wanted.suffix

    usable = (path for path in found if is_same_kind(path) and is_inside(folder / path, folder))
    best = min(usable, key=distance, default=None)
    if best is None:
        return None
    remark = ""
    if _folded(best.as_posix()) == str(wanted):
        is_case = best.as_posix().casefold() == name.replace("\\", "/").casefold()
        remark = " Capitals count." if is_case else " Copy that name: it only looks the same."
    return f"did you mean `{best.as_posix()}`?{remark}"


@lru_cache(maxsize=4 * _MOST_FOLDERS_SEARCHED)
def _listing(folder: Path, changed: int) -> tuple[dict[str, list[str]], list[str]]:
    """A folder's files by their folded stem, and its folders. `changed` keeps the cache fresh."""
    files: dict[str, list[str]] = {}
    folders = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_dir(follow_symlinks=False):
            folders += [] if entry.name.startswith(".") else [entry.name]
        elif os.path.isfile(entry):  # noqa: PTH113 - it is false, rather than an error, for a loop of links
            files.setdefault(_folded(Path(entry.name).stem), []).append(entry.name)
    return files, folders


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
