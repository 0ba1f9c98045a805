"""Replaces files, all or none, and keeps those that hold someone's work."""

import os
import re
import shutil
import time
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from typing import BinaryIO

from cardwright.files.bundled import INSTALLED
from cardwright.files.reading import is_inside
from cardwright.model.diagnostics import UsageError

_ABANDONED_AFTER_SECONDS = 600
_STORED_TOGETHER = 16
_CHECKSUM_LINE = re.compile(rb'^(?:% |# |<!-- |  "checksum": ")cardwright:[0-9a-f]{64}.*\n', re.MULTILINE)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Replaces them all, whatever they hold, or else none. A file that is replaced keeps its permissions."""
    with _Batch() as batch:
        for path, data in contents.items():
            batch.add(path, data)
        batch.commit({})


def write_outputs(
    outputs: Iterable[tuple[Path, bytes | Path]],
    recorded: Mapping[Path, str] = {},
    moves: Mapping[Path, Path] = {},
) -> dict[Path, Path]:
    """Like `write_files`, but a file that is not as cardwright wrote it is renamed, not replaced.

    A file is as written if `recorded` has its SHA-256, or if it holds its own (`with_checksum`).
    `moves` are renamed first, in order. `outputs` is read one file at a time, so it need not fit in memory.
    Each is its bytes, or a file to copy. Returns the new path of each file that was kept.
    """
    with _Batch() as batch:
        digests = {}
        for path, data in outputs:
            batch.add(path, data)
            digests[path] = digest_of(data) if isinstance(data, Path) else sha256(data).hexdigest()
        kept = {
            path: _kept_path(path)
            for path, new in digests.items()
            if path not in moves and os.path.lexists(path) and not _is_replaceable(path, new, recorded)
        }
        batch.commit({**moves, **kept})
    return kept


def write_output(path: Path, data: bytes) -> list[str]:
    """Writes one output that no manifest lists, with a checksum. Returns what to tell the user."""
    return kept_notes(write_outputs([(path, with_checksum(path, data))]), path.parent)


def kept_notes(kept: Mapping[Path, Path], folder: Path) -> list[str]:
    """What to tell the user of the files that `write_outputs` kept within a folder."""
    return [
        f"{old.name} was changed, or was not written by cardwright. It is kept as {new}"
        for old, new in kept.items()
        if old.is_relative_to(folder)
    ]


def with_checksum(path: Path, data: bytes) -> bytes:
    """Adds a line with the file's own SHA-256, for a PDF, JSON, HTML or YAML file that no manifest lists."""
    checksum = f"cardwright:{sha256(data).hexdigest()}"
    match path.suffix.lower():
        case ".pdf":  # no offset points past the trailer
            at, line = data.rfind(b"startxref"), f"% {checksum}"
        case ".json":
            at, line = len("{\n"), f'  "checksum": "{checksum}",'
        case ".html" | ".htm":
            at, line = data.rfind(b"\n") + 1, f"<!-- {checksum} -->"
        case _:
            at, line = data.rfind(b"\n") + 1, f"# {checksum}"
    return data[:at] + f"{line}\n".encode() + data[at:]


def matches_checksum(path: Path) -> bool:
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError:
        return False
    return with_checksum(path, _CHECKSUM_LINE.sub(b"", data, count=1)) == data


def digest_of(path: Path) -> str | None:
    """The SHA-256 of a plain file that can be read."""
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _is_replaceable(path: Path, new: str | None, recorded: Mapping[Path, str]) -> bool:
    old = digest_of(path)
    return old is not None and (old in (new, recorded.get(path)) or matches_checksum(path))


def _kept_path(path: Path) -> Path:
    paths = (path.with_stem(f"{path.stem}.kept{f'-{n}' if n > 1 else ''}") for n in count(1))
    return next(each for each in paths if not os.path.lexists(each))


class _Batch:
    """Files written beside their places as hidden drafts, then renamed. Any failure undoes every step."""

    def __init__(self) -> None:
        self._mark = os.urandom(4).hex()
        self._drafts: dict[Path, Path] = {}
        self._unstored: dict[Path, BinaryIO] = {}
        self._hidden: list[Path] = []
        self._prepared: set[Path] = set()
        self._made: set[Path] = set()
        self._undo = ExitStack()
        self._current = Path()

    def __enter__(self) -> "_Batch":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        with suppress(OSError):
            self._undo.close()
        for file in self._unstored.values():
            with suppress(OSError):
                file.close()
        for path in self._hidden:
            with suppress(OSError):
                path.unlink()
        for folder in sorted(self._made, reverse=True) if error else ():
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            advice = "Close it if it is open, or use another folder."
            raise UsageError(f"cannot write {self._current}: {error.strerror}. {advice}") from error

    def add(self, path: Path, data: bytes | Path) -> None:
        if len(self._unstored) == _STORED_TOGETHER:
            self._store()
        self._prepare(path.parent)
        self._current = path
        if path.is_dir():
            raise UsageError(f"cannot write {path}: it is a folder. Move it, or use another folder.")
        self._drafts[path] = draft = self._beside(path)
        self._unstored[path] = file = draft.open("xb")
        with suppress(OSError):
            draft.chmod(path.stat().st_mode & 0o777)
        if isinstance(data, Path):
            with data.open("rb") as source:
                shutil.copyfileobj(source, file)
        else:
            file.write(data)
        file.flush()

    def _store(self) -> None:
        """A disk takes hardly longer over several files at once than over one."""
        with ThreadPoolExecutor(_STORED_TOGETHER) as pool:
            storing = {path: pool.submit(os.fsync, file.fileno()) for path, file in self._unstored.items()}
        for path, stored in storing.items():
            self._current = path
            stored.result()
            self._unstored.pop(path).close()

    def commit(self, moves: Mapping[Path, Path]) -> None:
        self._store()
        for old, new in moves.items():
            self._prepare(new.parent)
            self._current = old
            old.replace(new)
            self._undo.callback(new.replace, old)
        for path, draft in self._drafts.items():
            self._current = path
            undo = partial(self._copy_of(path).replace, path) if os.path.lexists(path) else path.unlink
            draft.replace(path)
            self._undo.callback(undo)
        self._undo.pop_all()

    def _beside(self, path: Path) -> Path:
        self._hidden.append(path.with_name(f".{path.name[:40]}.{len(self._hidden)}.{self._mark}.draft"))
        return self._hidden[-1]

    def _copy_of(self, path: Path) -> Path:
        copy = self._beside(path)
        try:
            copy.hardlink_to(path)
        except OSError:  # a disk without links, such as a memory stick
            shutil.copy2(path, copy, follow_symlinks=False)
        return copy

    def _prepare(self, folder: Path) -> None:
        if folder in self._prepared:
            return
        self._current = folder
        self._prepared.add(folder)
        if is_inside(folder, INSTALLED):
            raise UsageError(
                "an installed game is read-only. Copy it first, with `cardwright new DIR --from NAME`."
            )
        self._made.update(each for each in (folder, *folder.parents) if not each.exists())
        folder.mkdir(parents=True, exist_ok=True)
        for draft in folder.glob(f".*.{'[0-9a-f]' * 8}.draft"):  # left by a run that was killed
            with suppress(OSError):
                if time.time() - draft.lstat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    draft.unlink()
