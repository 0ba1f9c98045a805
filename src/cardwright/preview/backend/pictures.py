"""Copies a picture into the game, lists those that it has, and measures how far one can be moved."""

import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from cardwright.compose.art.pictures import Pictures
from cardwright.files.reading import is_inside
from cardwright.files.writing import write_files
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report
from cardwright.model.folding import plain_words
from cardwright.model.frame import BLACK, Frame, Group, Item
from cardwright.model.game import Card, Game
from cardwright.model.paths import is_picture, relative_name
from cardwright.model.units import Size
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.state import PreviewState
from cardwright.text.layout_names import fields_used

_FOLDER = "art"
_MOST_LISTED = 1_000
_MOST_FOLDERS = 100


def add_picture(state: PreviewState, name: str, data: bytes) -> Json:
    """Replaces no file: it takes a free name, or that of the same picture if the game has it already."""
    given = PureWindowsPath(name)
    ending, folder = given.suffix.lower(), state.folder / _FOLDER
    if not is_picture(f"x{ending}") or "#" in ending:
        raise RefusalError("no-picture", given.name)
    state.require_writable(folder if folder.is_dir() else state.folder)
    if not is_inside(folder, state.folder):
        raise InputError(f"`{_FOLDER}` leads out of the game's folder", "make it an ordinary folder")
    _require_picture(given.name, data)
    stem = "-".join(plain_words(given.stem))[:60] or "picture"
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{ending}" for n in count(1))
    path = next(each for each in paths if not os.path.lexists(each) or _holds(each, data))
    if not path.exists():
        write_files({path: data})
    state.catch_up(path)
    return {"name": relative_name(path, state.folder)}


def picture_names(state: PreviewState) -> Json:
    """Beside a lone file, which may lie in a home folder, only its own folder and `art` are looked at."""
    names = []
    for top, folders, files in islice(os.walk(state.folder), _MOST_FOLDERS):
        wanted = (each for each in folders if each == _FOLDER or not state.is_lone)
        folders[:] = sorted(each for each in wanted if each != "build" and not each.startswith("."))
        names += [
            relative_name(Path(top, file), state.folder)
            for file in sorted(files)
            if is_picture(file) and not file.startswith(".")
        ]
    return {"names": names[:_MOST_LISTED]}


def picture_travel(state: PreviewState, game: Game, card: Card) -> list[float] | None:
    """How far the picture moves as `image_x` and `image_y` go from 0 to 100, in shares of the card's sides.

    None if these fields do not place it.
    """
    layout = next(deck.layout for deck in game.decks if deck.id == card.deck)
    if not card.fields.get("image") or "image_x" not in fields_used(layout):
        return None

    def front(**fields: int) -> Frame | None:
        tried = replace(card, fields={**card.fields, **fields})
        faces = state.renderer.compose(game, [tried], False, Report()).get(tried)
        return faces.front if faces else None

    start, end = front(image_x=0, image_y=0), front(image_x=100, image_y=100)
    if not (start and end):
        return None
    if shift := _shift(start.items, end.items):
        return [shift[0] / start.size.width, shift[1] / start.size.height]
    zoomed = front(image_x=100, image_y=100, image_zoom=200)  # it may fit its box exactly
    return [0, 0] if zoomed and _shift(end.items, zoomed.items) else None


def _shift(first: Sequence[Item], second: Sequence[Item]) -> tuple[float, float] | None:
    """That of the first group that is placed otherwise in the second drawing."""
    for one, other in zip(first, second, strict=False):
        if isinstance(one, Group) and isinstance(other, Group) and one is not other:
            if one.transform != other.transform:
                return other.transform.e - one.transform.e, other.transform.f - one.transform.f
            if shift := _shift(one.items, other.items):
                return shift
    return None


def _holds(path: Path, data: bytes) -> bool:
    is_alike = path.is_file() and not path.is_symlink() and path.stat().st_size == len(data)
    return is_alike and path.read_bytes() == data


def _require_picture(name: str, data: bytes) -> None:
    """Draws it as a card would, alone in a folder, so that an SVG which needs other files is refused."""
    if name.lower().endswith(".svg") and len(data) > limits.TEXT_FILE_BYTES:
        raise RefusalError("too-large", name)
    with TemporaryDirectory() as folder:
        trial = f"picture{PureWindowsPath(name).suffix}"
        Path(folder, trial).write_bytes(data)
        try:
            Pictures(Path(folder)).drawing(trial, BLACK, Size(50, 50))
        except InputError as error:
            raise InputError(error.message.replace(trial, name, 1), error.hint) from error
