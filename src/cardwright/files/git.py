"""Copies folders out of a git commit. The working copy and the repository are never changed."""

import os
import subprocess
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardwright.files.reading import is_inside
from cardwright.model.diagnostics import UsageError

_LINK_MODE = b"120000"


class Commit(NamedTuple):
    """A git commit. `root` is the top folder of its repository's working copy."""

    root: Path
    id: str

    def holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.root)

    def counterpart(self, path: Path, copy: Path) -> Path:
        """Where `path` is in a `copy` of the working copy."""
        return copy / path.resolve().relative_to(self.root)

    def extract(self, folder: Path, copy: Path) -> None:
        """Writes what `folder` held, if anything, to its counterpart."""
        inside = folder.resolve().relative_to(self.root).as_posix()
        # Not `git archive`, which leaves out and rewrites files as .gitattributes says.
        listing = _git(self.root, "ls-tree", "-r", "-z", self.id, "--", inside)
        entries = [line.split(maxsplit=3) for line in listing.split(b"\0") if line]
        blobs = [(mode, id, os.fsdecode(name)) for mode, kind, id, name in entries if kind == b"blob"]
        batch = _git(self.root, "cat-file", "--batch", feed=b"".join(id + b"\n" for _, id, _ in blobs))
        at = 0
        for mode, _, name in blobs:
            start = batch.index(b"\n", at) + 1
            size = batch[at:start].split()[-1]
            if not size.isdigit():
                raise UsageError(f"git does not have `{name}` as it was. Fetch the whole history.")
            at = start + int(size) + 1
            _write(copy, PurePosixPath(name), batch[start : at - 1], link=mode == _LINK_MODE)


def find_commit(ref: str, near: Path) -> Commit:
    """In the repository that holds `near`. Raises `UsageError`, which says why it is no commit."""
    folder = next(each for each in (near.resolve(), *near.resolve().parents) if each.is_dir())
    try:
        root = Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel").rstrip(b"\r\n"))).resolve()
    except _GitError as error:
        in_one = any(os.path.lexists(each / ".git") for each in (folder, *folder.parents))
        reason = f"is out of reach ({error})" if in_one else "is in no git repository"
        raise UsageError(f"`{near.resolve().name}` {reason}") from error
    try:
        id = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    except _GitError as error:
        raise UsageError("git knows no such commit, branch or tag") from error
    return Commit(root, id.decode().strip())


class _GitError(UsageError):
    """A git command that failed."""


def _git(folder: Path, *arguments: str, feed: bytes = b"") -> bytes:
    # A hook's own repository must not stand in for that of the folder.
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")
    }
    try:
        done = subprocess.run(
            ["git", "--literal-pathspecs", *arguments],
            cwd=folder,
            input=feed,
            capture_output=True,
            env=inherited | {"LC_ALL": "C", "GIT_NO_LAZY_FETCH": "1"},
        )
    except OSError as error:
        raise UsageError("git is not installed") from error
    if done.returncode:
        first_line = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise _GitError(f"git says: {first_line}")
    return done.stdout


def _write(copy: Path, name: PurePosixPath, data: bytes, link: bool) -> None:
    path = copy / name
    # A commit may come from a stranger: neither its names nor its links may lead out of the copy.
    if not is_inside(path, copy) or os.path.lexists(path):
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if link:
            path.symlink_to(os.fsdecode(data))
        else:
            path.write_bytes(data)
    except (OSError, ValueError) as error:
        raise UsageError(f"`{name}` cannot be copied out of git: {error}.") from error
