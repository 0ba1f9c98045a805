"""Reads a game's files, and never one outside its folder."""

import codecs
import os
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path, PurePosixPath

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
BAD_ENCODING = documented(
    "bad-encoding",
    Severity.ERROR,
    Topic.FILES,
    "A text file must be saved as UTF-8.",
)

_UNSAVED: ContextVar[Mapping[str, bytes] | None] = ContextVar("unsaved", default=None)
_LOCATED: ContextVar[set[tuple[Path, Path]] | None] = ContextVar("located", default=None)
_MOST_FOLDERS_SEARCHED = 100


@contextmanager
def unsaved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Meanwhile these files read as given, so that an edit can be checked before it is written."""
    token = _UNSAVED.set({os.path.realpath(path): data for path, data in contents.items()})
    try:
        yield
    finally:
        _UNSAVED.reset(token)


@contextmanager
def recording_files() -> Iterator[set[tuple[Path, Path]]]:
    """Collects each file that `locate` finds meanwhile, as the folder that it was named from and its path."""
    located: set[tuple[Path, Path]] = set()
    token = _LOCATED.set(located)
    try:
        yield located
    finally:
        _LOCATED.reset(token)


def is_inside(path: Path, folder: Path) -> bool:
    """Once links and `..` are followed. Unlike `Path.resolve`, this bears a loop of links."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def locate(folder: Path, name: str, files: FileSource = DISK) -> Path:
    """The file that a game calls `name`. Links and `..` may not lead out of `folder`."""
    path = folder / name.replace("\\", "/")
    try:
        if not is_inside(path, folder):
            advice = _hint_at_namesake(folder, name) or "copy the file into the folder, and name it there"
            raise InputError(f"`{name}` is outside the game's folder", advice)
        if path.is_file():
            if (located := _LOCATED.get()) is not None:
                located.add((folder, path))
            if files.located is not None:
                files.located.add((folder, path))
            return path
        if hint := _hint_at_namesake(folder, name):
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


def _hint_at_namesake(folder: Path, name: str) -> str | None:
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


def read_bytes(path: Path, limit: int, files: FileSource = DISK) -> bytes:
    try:
        for edited_path, data in files.unsaved.items():
            if os.path.realpath(edited_path) == os.path.realpath(path):
                return data
        if (edited := _UNSAVED.get()) and os.path.realpath(path) in edited:
            return edited[os.path.realpath(path)]
        if path.stat().st_size > limit:
            raise InputError(
                f"`{path.name}` is larger than {limit // 10**6} MB", "split it, or make it smaller"
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            f"`{path.name}` cannot be read: {error.strerror}", "check its permissions"
        ) from error


def read_text(path: Path, report: Report, encoding: str = "utf-8", files: FileSource = DISK) -> str | None:
    """The file's text with `\\n` line ends. A byte-order mark overrules `encoding`."""
    try:
        data = read_bytes(path, limits.TEXT_FILE_BYTES, files)
    except InputError as error:
        report.error(UNREADABLE_FILE, Span(path), error.message, error.hint)
        return None
    encoding = marked_encoding(data) or encoding
    try:
        return with_plain_line_ends(data.decode(encoding))
    except UnicodeDecodeError as error:
        before = with_plain_line_ends(error.object[: error.start].decode(encoding, "replace"))
        span = span_at(path, before, len(before))
        message = f"this file is not {encoding.removesuffix('-sig').upper()} text"
        report.error(BAD_ENCODING, span, message, "open it in your editor, and save it as UTF-8")
        return None


def span_at(path: Path, text: str, at: int) -> Span:
    """Of one character of the file's text."""
    return Span(path, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at), 1)


def marked_encoding(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else None


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
