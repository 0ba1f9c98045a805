"""The slow jobs: check, build, export and simulate. They run in other processes, so typing never waits."""

import gc
import os
import shutil
import tempfile
from base64 import b64decode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardwright.model.builds import BuiltFolder
from cardwright.model.diagnostics import ContentError, Diagnostic, Severity, UsageError
from cardwright.preview.backend import RefusalError
from cardwright.preview.backend.print_choices import PrintChoices
from cardwright.project.workers import WorkerPool


def worker() -> WorkerPool:
    return WorkerPool(1, _prepare_worker)


def check_game(path: Path, play: bool) -> list[Diagnostic]:
    from cardwright.jobs.check import check

    try:
        return check(path, games=None if play else 0, balance=False)
    except UsageError:
        return []  # the game is gone, which the preview has reported already


def build_files(
    path: Path, game: str, choices: PrintChoices, kept: Path | None, stem: str
) -> tuple[dict[str, bytes], bytes, BuiltFolder]:
    """The command's files by name, with an archive of those to print; its manifest; and its result.

    `kept` is the manifest of the printed box, which a reprint starts from.
    """
    from cardwright.write.manifest import MANIFEST

    with tempfile.TemporaryDirectory() as out, _refusing_errors():
        folder = Path(out, game, choices.language)
        if kept and not choices.changed:
            folder.mkdir(parents=True)
            shutil.copyfile(kept, folder / MANIFEST)
        run = choices.print_run(kept)
        (built,) = run.build([path], [choices.language], Path(out), choices.baseline(kept)).folders
        paths = [*(file.path for file in built.files), *filter(None, [built.guide]), built.path / MANIFEST]
        files = {file.name: file.read_bytes() for file in paths}
    unchanged = {file.path.name for file in built.files if file.unchanged}
    needed = ((name, data) for name, data in files.items() if name not in unchanged)
    return files | (_archive(stem, needed) if built.guide else {}), files[MANIFEST], built


def export_files(
    path: Path,
    to: str,
    language: str,
    ink: str,
    cards: Mapping[str, Sequence[str]],
    options: Mapping[str, str],
    out: Path | None,
    stem: str,
) -> tuple[dict[str, bytes], list[str]]:
    """An archive of the export, and what the command says of it. The files stay only in an `out` folder.

    The option `profile` holds the file itself, in base64.
    """
    from cardwright.jobs.export import export

    with tempfile.TemporaryDirectory() as scratch, _refusing_errors():
        profile = Path(scratch, "profile.icc")
        try:
            profile.write_bytes(b64decode(options.get("profile", "")))
            dpi = float(options["dpi"]) if options.get("dpi") else None
        except ValueError:
            raise RefusalError("bad-request", "the resolution or the profile cannot be read") from None
        done = export(
            path,
            to,
            out=out or scratch,
            languages=[language],
            ink=ink,
            only=cards.get("only", ()),
            without=cards.get("without", ()),
            dpi=dpi,
            bleed=options.get("bleed") or None,
            url=options.get("url") or None,
            profile=profile if options.get("profile") else None,
        )
        (folder,) = done.folders
        names = sorted(file.relative_to(folder.path).as_posix() for file in folder.files)
        archive = _archive(stem, ((name, (folder.path / name).read_bytes()) for name in names))
    warnings = (found.message for found in done.diagnostics if found.severity is Severity.WARNING)
    notes = folder.notes if out else [note.replace(str(folder.path), stem) for note in folder.notes]
    return archive, [*notes, *dict.fromkeys(warnings)]


def _archive(folder: str, files: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    """A ZIP file that unpacks into one folder. It holds no date, so the same files give the same bytes."""
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in files:
            entry = ZipInfo(f"{folder}/{name}")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED, compresslevel=1)
    return {"all.zip": packed.getvalue()}


@contextmanager
def _refusing_errors() -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        raise RefusalError.of_errors(error.diagnostics) from None


def balance_page(path: Path, language: str, games: int, seed: int) -> bytes:
    """The report's page."""
    from cardwright.jobs.simulate import simulate, simulation_page

    with _refusing_errors():
        page = simulation_page(simulate(path, games=games, seed=seed, language=language, skill_games=24))
    return page.encode(errors="replace")


def counts_page(path: Path, language: str) -> bytes:
    """The page of counts and odds, for a game that bots cannot play."""
    from cardwright.jobs.stats import stats, stats_page

    with _refusing_errors():
        return stats_page(stats(path, language=language))


def collect_garbage_seldom() -> None:
    """Reading a game makes many objects and little garbage, so the usual pace wastes half the time."""
    gc.set_threshold(200_000, 10, 10)


def _prepare_worker() -> None:
    collect_garbage_seldom()
    if hasattr(os, "nice"):
        os.nice(5)
