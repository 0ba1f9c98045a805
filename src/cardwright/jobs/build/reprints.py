"""The record of what was printed before: finds it for a reprint, and keeps it when a build replaces it."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.writing import matches_checksum
from cardwright.model.contents import Contents, changes
from cardwright.model.diagnostics import UsageError
from cardwright.model.game import Game
from cardwright.model.phrases import language_key
from cardwright.model.sheets import SheetOptions
from cardwright.project.editions import EditionRequest, contents_of
from cardwright.write.manifest import MANIFEST, Manifest, read_manifest

_BEFORE = "manifest-before.json"
_ARCHIVE = "earlier"
_ARCHIVED = re.compile(r"manifest-(\d+)\.json")


class EarlierPrint(NamedTuple):
    """The box that a build is compared with, and the `manifest` that it was read from, if any.

    `notes` warn of a comparison that may not be the one meant.
    """

    contents: Contents
    notes: tuple[str, ...] = ()
    manifest: Path | None = None


def manifests_in(folder: Path) -> list[Path]:
    """The manifests of an output folder, of one game in it, or of one language of that."""
    found = (sorted(folder.glob("*/" * depth + MANIFEST)) for depth in range(3))
    return next(filter(None, found), [])


class Baseline:
    """What `--changed-since` names: a manifest, an output folder or a git commit."""

    def __init__(self, since: str | os.PathLike[str]) -> None:
        self.name, self._path = os.fspath(since), Path(since)
        is_file, is_folder = os.path.isfile(since), os.path.isdir(since)  # noqa: PTH112, PTH113 (never raise)
        self._manifest = read_manifest(self._path) if is_file else None
        in_folder = is_folder and bool(manifests_in(self._path))
        if in_folder and (self._path / MANIFEST).is_file():
            self._path /= MANIFEST
            self._manifest = read_manifest(self._path)
        self._in_git = not in_folder and not self._manifest

    def languages(self, asked: Sequence[str], sources: int) -> Sequence[str]:
        """The languages to build. A manifest describes only one game in one language."""
        if self._manifest is None:
            return asked
        own = self._manifest.language
        if sources > 1 or any(language_key(language) != language_key(own) for language in asked):
            raise UsageError(
                f"`{self.name}` tells only of {self._manifest.game} in `{own}`."
                " Build just that, or compare with a whole output folder or a git commit."
            )
        return [own]

    def before(
        self,
        source: Path,
        games: Sequence[Game],
        sheet_options: SheetOptions,
        request: EditionRequest,
        options: Mapping[str, Any],
    ) -> list[EarlierPrint]:
        """The earlier print of each of `games`, which are the languages of one source."""
        if not self._in_git:
            return [self._from_manifest(game, options) for game in games]
        from cardwright.files.git import find_commit
        from cardwright.project.versions import drawn_as_of

        try:
            commit = find_commit(self.name, source)
        except UsageError as error:
            raise UsageError(
                f"there is no manifest named `{self.name}`, and {error}."
                f" Name the {MANIFEST} of the build that you printed, or a git commit."
            ) from error
        languages = [game.language for game in games]
        page = sheet_options.rulebook_page
        editions = drawn_as_of(commit, self.name, source, languages, page, request.applied) or {}
        return [
            EarlierPrint(contents_of(request.printed_part(editions[game.language], page).artwork))
            if game.language in editions
            else self._nothing(game)
            for game in games
        ]

    def _from_manifest(self, game: Game, options: Mapping[str, Any]) -> EarlierPrint:
        places = (self._path / game.name / game.language / MANIFEST, self._path / game.language / MANIFEST)
        path = self._path if self._manifest else next((place for place in places if place.is_file()), None)
        if path is None:
            return self._nothing(game)
        manifest = self._manifest or read_manifest(path)
        notes = [f"That build was of another game, {manifest.game}."] if manifest.game != game.name else []
        for name in ("ink", "only", "without"):
            then = manifest.options.get(name, options[name])
            if _in_any_order(then) != _in_any_order(options[name]):
                value = ",".join(map(str, then)) if isinstance(then, list) else then
                used = f"`--{name} {value}`" if value else f"no `--{name}`"
                notes.append(f"That build had {used}. If this one should too, build again.")
        return EarlierPrint(manifest.contents, tuple(notes), path)

    def _nothing(self, game: Game) -> EarlierPrint:
        return EarlierPrint(
            Contents(), (f"`{self.name}` has no {game.name} in `{game.language}`, so all is new.",)
        )


def _in_any_order(option: object) -> object:
    return set(map(str, option)) if isinstance(option, list) else option


class Archiving(NamedTuple):
    """How the last manifest is kept: renames, to be made in order, and the notes that say so."""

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
