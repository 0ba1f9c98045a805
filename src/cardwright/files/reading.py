"""Reads a game's files, and never one outside its folder."""

import codecs
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report, nearest
from cardwright.model.places import Span

_UNSAVED: ContextVar[Mapping[str, bytes] | None] = ContextVar("unsaved", default=None)


@contextmanager
def unsaved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Meanwhile these files read as given, so that an edit can be checked before it is written."""
    token = _UNSAVED.set({os.path.realpath(path): data for path, data in contents.items()})
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def is_inside(path: Path, folder: Path) -> bool:
    """Once links and `..` are followed. Unlike `Path.resolve`, this bears a loop of links."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def locate(folder: Path, name: str) -> Path:
    """The file that a game calls `name`. Links and `..` may not lead out of `folder`."""
    path = folder / name.replace("\\", "/")
    try:
        if not is_inside(path, folder):
            raise InputError(
                f"`{name}` is outside the game's folder", "copy the file into the folder, and name it there"
            )
        if path.is_file():
            return path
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


def read_bytes(path: Path, limit: int) -> bytes:
    try:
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


def read_text(path: Path, report: Report, encoding: str = "utf-8") -> str | None:
    """The file's text with `\\n` line ends. A byte-order mark overrules `encoding`."""
    try:
        data = read_bytes(path, limits.TEXT_FILE_BYTES)
    except InputError as error:
        report.error("unreadable-file", Span(path), error.message, error.hint)
        return None
    encoding = marked_encoding(data) or encoding
    try:
        return with_plain_line_ends(data.decode(encoding))
    except UnicodeDecodeError as error:
        before = with_plain_line_ends(error.object[: error.start].decode(encoding, "replace"))
        span = span_at(path, before, len(before))
        message = f"this file is not {encoding.removesuffix('-sig').upper()} text"
        report.error("bad-encoding", span, message, "open it in your editor, and save it as UTF-8")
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
