"""“I printed this”: the manifest of the box on the user's table, kept where `--changed-since` reads it."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.files.reading import is_inside
from cardwright.files.writing import write_outputs
from cardwright.jobs.build.reprints import archiving, last_manifest
from cardwright.model.boards import tiled_file
from cardwright.model.contents import Contents
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.problems import shown_name
from cardwright.preview.backend.state import PreviewState
from cardwright.write.manifest import MANIFEST, Manifest, manifest_bytes, read_manifest

_FOLDER = "printed"


def home_of(state: PreviewState) -> Path:
    """The folder that takes what the preview writes for a game. For a bundled one, it is the current one."""
    return Path.cwd() if state.read_only_reason(state.path) == "installed" else state.folder


def kept_manifest(state: PreviewState, language: str) -> Path | None:
    path = _place(state, language)
    return path if path and path.is_file() else None


def _place(state: PreviewState, language: str) -> Path | None:
    """None if a link leads elsewhere. A game's own folder may be renamed, so its name is left out."""
    home, game = home_of(state), state.source
    if language not in game.languages:
        raise RefusalError("gone", language)
    path = home / _FOLDER / game.name / language / MANIFEST
    if home == state.folder and not state.is_lone and not path.exists():
        path = home / _FOLDER / language / MANIFEST
    return path if is_inside(path, home) and is_inside(path.parent / "earlier", home) else None


def keep_print(state: PreviewState, language: str, downloads: Sequence[tuple[str, bytes]]) -> Json:
    """Each download is a file's name, with the manifest of its build.

    The manifest that is replaced is kept too, as after a build.
    """
    if not (path := _place(state, language)):
        raise RefusalError("refused", f"`{_FOLDER}` leads out of the game's folder", "remove that link")
    box = last = last_manifest(path.parent)
    with TemporaryDirectory() as scratch:
        for file, manifest in downloads:
            Path(scratch, MANIFEST).write_bytes(manifest)
            box = _after_printing(box, file, read_manifest(Path(scratch, MANIFEST)))
    assert box
    moves, _ = archiving(path.parent, last, box.contents, None)
    write_outputs([(path, manifest_bytes(box))], moves=moves)
    return {"file": shown_name(path, home_of(state))}


def _after_printing(box: Manifest | None, file: str, build: Manifest) -> Manifest:
    """The box once one `file` of a build is printed. Backs alone make no card."""
    if file == "all.zip":
        return build
    box = box or build._replace(
        options={**build.options, "blanks": 0}, files={}, contents=Contents(), printed={}
    )
    files = {**box.files, **{name: record for name, record in build.files.items() if name == file}}
    if file in ("cards.pdf", "cards-fronts.pdf"):
        return build._replace(files=files, contents=build.contents._replace(parts=box.contents.parts))
    part = {name: hash for name, hash in build.contents.parts.items() if name == tiled_file(file)}
    return box._replace(files=files, contents=box.contents._replace(parts={**box.contents.parts, **part}))
