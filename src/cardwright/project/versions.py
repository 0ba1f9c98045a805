"""A game as it is or as it once was, drawn but not checked: something to compare with."""

import shutil
import weakref
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import mkdtemp

from cardwright.compose.artwork import compose_game
from cardwright.files import bundled
from cardwright.files.git import Commit
from cardwright.files.reading import is_inside
from cardwright.model.diagnostics import ContentError, Report, Severity, UsageError
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.game import Game
from cardwright.model.paths import GAME_FILE
from cardwright.model.phrases import language_key
from cardwright.model.units import Size
from cardwright.project.checking import Edition
from cardwright.project.languages import in_language
from cardwright.project.loading import read_source
from cardwright.project.sources import choices_of, folder_of, with_choices
from cardwright.read.picture_folder import picture_names


class _Scratch:
    """A temporary folder, which is removed when nothing refers to this any more."""

    def __init__(self) -> None:
        self.path = Path(mkdtemp(prefix="cardwright-")).resolve()
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)


def drawn(
    path: Path,
    languages: Sequence[str],
    page: Size,
    prepare: Callable[[Game], Game] = lambda game: game,
    files: FileSource = DISK,
) -> dict[str, Edition]:
    """Each of `languages` that the game has, or all. Raises `ContentError` if a card cannot be drawn."""
    report = Report()
    source = read_source(path, languages, report, files)
    editions = {}
    if source and not report.has_errors:
        source = prepare(source)
        for language in source.languages:
            wanted = not languages or language_key(language) in map(language_key, languages)
            if wanted and (game := in_language(source, language, report)):
                editions[language] = Edition(game, compose_game(game, page, report))
    if report.has_errors:
        raise ContentError(report)
    return editions


def drawn_as_of(
    commit: Commit,
    ref: str,
    path: Path,
    languages: Sequence[str],
    page: Size,
    prepare: Callable[[Game], Game] = lambda game: game,
) -> dict[str, Edition] | None:
    """None if the commit has no such source."""
    choices = choices_of(path)
    scratch = _Scratch()
    copy = scratch.path / commit.root.name
    commit.extract(folder_of(path), copy)
    if choices.layout and (layout := Path(choices.layout)).is_file() and commit.holds(layout):
        commit.extract(layout.parent, copy)
        choices = choices._replace(layout=str(commit.counterpart(layout, copy)))
    layouts = bundled.LAYOUTS
    if commit.holds(layouts):  # in cardwright's own repository, they have a history too
        commit.extract(layouts, copy)
        layouts = then if (then := commit.counterpart(layouts, copy)).is_dir() else layouts
    old = commit.counterpart(path, copy)
    if not (old.is_file() or (old / GAME_FILE).is_file() or picture_names(old)):
        return None
    if not is_inside(old, copy):
        raise UsageError(f"in `{ref}`, `{old.name}` is a link that leads out of the repository.")
    try:
        return drawn(
            with_choices(old, choices),
            languages,
            page,
            prepare,
            FileSource(bundled_layouts=layouts, keeper=scratch),
        )
    except ContentError as error:
        first = next(found for found in error.diagnostics if found.severity is Severity.ERROR)
        raise UsageError(
            f"the game cannot be drawn as it was in `{ref}`: {first.span.file.name}:{first.span.line}:"
            f" {first.message}. Compare with another commit, or with a manifest."
        ) from error
