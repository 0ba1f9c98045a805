"""Finds the game or card file that a SOURCE argument names."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwright.files.bundled import GAMES, INSTALLED, bundled_games, bundled_layouts
from cardwright.model.diagnostics import UsageError, nearest, suggest
from cardwright.model.paths import GAME_FILE, is_yaml
from cardwright.read.card_entries import ENDINGS
from cardwright.read.picture_folder import picture_names
from cardwright.read.source_options import SourceOptions

Source = str | os.PathLike[str]

# The other bundled layouts are for one game, or for no card.
STARTING_LAYOUTS = ("basic", "illustrated", "full-art", "playing-card")

Names = str | Sequence[str]
"""One name, or several."""


if TYPE_CHECKING:
    _SystemPath = Path
else:
    _SystemPath = type(Path())  # Path itself can be subclassed only from Python 3.12


class _ChosenPath(_SystemPath):
    """Carries the choices to `read_source`, through every workflow that passes a path along.

    `card_file` promises a Path. One made from it, such as its parent, has no choices.
    """

    choices = SourceOptions()

    def __reduce__(self) -> tuple[Any, ...]:
        return with_choices, (Path(self), self.choices)


def card_file(
    path: Source,
    *,
    map: Mapping[str, str | int] | None = None,
    worksheets: Names = (),
    header: int | None = None,
    layout: Source | None = None,
) -> Path:
    """A source that says how to read and print a card file. Any function that takes a source takes it.

    `map` gives a field its column, by name, number or letter: `{"title": "Nom", "text": 3}`.
    `header` is the row that names the columns, or 0 if none does. `layout` is a bundled layout's name,
    or a file.
    """
    columns = {field: str(column) for field, column in (map or {}).items()}
    names = as_names(worksheets)
    return with_choices(
        Path(path), SourceOptions(columns, names, header, os.fspath(layout) if layout else None)
    )


def choices_of(source: Source) -> SourceOptions:
    return source.choices if isinstance(source, _ChosenPath) else SourceOptions()


def with_choices(path: Path, choices: SourceOptions) -> Path:
    if choices == SourceOptions():
        return path
    chosen = _ChosenPath(path)
    chosen.choices = choices
    return chosen


def game_names() -> list[str]:
    return list(bundled_games())


def is_game_folder(path: Path) -> bool:
    """Rather than a lone card file or a folder of pictures, whose game's folder is the one above it."""
    return path.is_dir() and (os.path.lexists(path / GAME_FILE) or not picture_names(path))


def folder_of(path: Path) -> Path:
    """The folder that a source's files are named from."""
    return Path(path) if is_game_folder(path) else Path(path).parent


def find_source(source: Source) -> Path:
    """A game's folder, a card file or a folder of pictures. A game's path wins over a bundled name."""
    return as_chosen(_found(source), choices_of(source))


def as_chosen(path: Path, choices: SourceOptions) -> Path:
    """`path`, which need not exist, with the choices that were made for it and their layout found."""
    if choices.layout:
        choices = choices._replace(layout=find_layout(choices.layout, folder_of(path)))
    return with_choices(path, choices)


def is_installed(source: Source) -> bool:
    """Whether this is a bundled game, which is read-only."""
    folder = find_source(source).resolve()
    # A checkout's own games may change: when named by their path, or from inside the checkout.
    in_checkout = GAMES.parent != INSTALLED and (
        Path(source).resolve().is_relative_to(folder) or Path.cwd().is_relative_to(GAMES.parent)
    )
    return folder.is_relative_to(GAMES) and not in_checkout


def find_layout(name: str, folder: Path) -> str:
    """A bundled layout's name, or the path of a file: from the current folder, or else beside the cards."""
    if name in bundled_layouts():
        return name
    if not is_yaml(name):
        hint = suggest(name, bundled_layouts())
        raise UsageError(f"there is no bundled layout named `{name}`: {hint} (Name your own with its .yaml.)")
    for path in (name, str(folder / name)):
        if os.path.isfile(path):  # noqa: PTH113 - it is false, rather than an error, for an impossible name
            return path
    raise UsageError(f"there is no layout file `{name}`.")


def _found(source: Source) -> Path:
    path, name = Path(source), os.fspath(source)
    bundled = bundled_games()
    try:
        if path.name == GAME_FILE and path.is_file():
            return path.parent
        if (path / GAME_FILE).exists():
            return path
        if name in bundled:
            return bundled[name]
        if path.is_file() and path.suffix.lower() in ENDINGS:
            return path
        if picture_names(path):
            # Its pictures are named from the folder above, which `.` and a link do not give.
            return path.resolve() if path.name in ("", "..") or path.is_symlink() else path
        if path.is_dir():
            raise UsageError(
                f"the folder `{name}` has no {GAME_FILE}. "
                "Name a game's folder, one card file, or a folder of pictures."
            )
        if path.exists():
            raise UsageError(
                f"`{name}` is not a card file. Save it as .xlsx, .ods, .csv, .tsv, .json or .yaml."
            )
        neighbours = [str(entry) for entry in path.parent.iterdir()] if path.parent.is_dir() else []
    except OSError as error:
        raise UsageError(f"`{name}` cannot be read: {error.strerror}.") from error
    close = nearest(name, [*bundled, *sorted(neighbours)])
    advice = f"Did you mean `{close}`?" if close else f"The bundled games are: {', '.join(bundled)}."
    raise UsageError(f"there is no game or file named `{name}`. {advice}")


def find_sources(sources: Sequence[Source]) -> list[Path]:
    """Without any: the game in the current folder, else every game under `./cards`."""
    if sources:
        return list({path.resolve(): path for path in map(find_source, sources)}.values())
    if Path(GAME_FILE).exists():
        return [Path()]
    if found := sorted(path.parent for path in Path("cards").glob(f"*/{GAME_FILE}")):
        return found
    raise UsageError(
        f"there is no {GAME_FILE} here or under ./cards. "
        f"Name a game's folder, a card file, or a bundled game: {', '.join(bundled_games())}."
    )


def as_names(given: Names) -> tuple[str, ...]:
    """A lone string is one name, rather than a sequence of letters."""
    return (given,) if isinstance(given, str) else tuple(given)
