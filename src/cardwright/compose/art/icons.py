"""A game's icons, found by name: the pictures in a game's `icons` folder, then Lucide's."""

import re
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from cardwright.compose.art.drawing import Drawing, placed
from cardwright.compose.art.pictures import Pictures
from cardwright.files.reading import is_inside
from cardwright.model.diagnostics import InputError, nearest
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.frame import BLACK, Color, Item
from cardwright.model.paths import file_and_object, is_picture
from cardwright.model.units import MM, Box, Size
from cardwright.model.wording import worded

GRID = 24
USUAL_STROKE = 2.0
FOLDER = "icons"
_INLINE_ROOM = Size(8 * MM, 8 * MM)


class Icons:
    """The icons that one game can use."""

    def __init__(self, folder: Path, files: FileSource = DISK) -> None:
        self._folder, self._pictures = folder, Pictures(folder, files)
        self._unknown: dict[str, InputError] = {}

    def __contains__(self, name: str) -> bool:
        return bool(self._file(name)) or _plain(name) in icon_names()

    def drawing(
        self, name: str, color: Color, room: Size, stroke: float = USUAL_STROKE, fill: str = "none"
    ) -> Drawing:
        """`stroke`, in units of the grid, and `fill` are for Lucide's icons."""
        if file := self._file(name):
            return self._pictures.drawing(file, color, room, as_icon=True)
        if name not in self:
            raise self._not_found(name)
        return _lucide(_plain(name), color, stroke, fill)

    def problem(self, name: str) -> InputError | None:
        """Why the icon cannot stand in a text, if it cannot."""
        try:
            return next(iter(self.drawing(name, BLACK, _INLINE_ROOM).doubts), None)
        except InputError as error:
            return error

    def inline(self, name: str, color: Color, box: Box) -> Item:
        """For an icon that has no `problem`."""
        return placed(self.drawing(name, color, Size(box.width, box.height)), box)

    def _file(self, name: str) -> str | None:
        if not is_picture(name):
            return self._own.get(_plain(name))
        file, _ = file_and_object(name)
        return f"{FOLDER}/{name}" if f"{FOLDER}/{file}" in self._own.values() else name

    @cached_property
    def _own(self) -> dict[str, str]:
        folder = self._folder / FOLDER
        try:
            paths = sorted(folder.iterdir()) if is_inside(folder, self._folder) else []
        except OSError:
            paths = []
        return {_plain(path.stem): f"{FOLDER}/{path.name}" for path in paths if is_picture(path)}

    def _not_found(self, name: str) -> InputError:
        if name not in self._unknown:
            similar = _similar_names(_plain(name)[:60], [*self._own, *sorted(icon_names())])
            close = "` or `".join(similar)
            own = f"add your own as `{FOLDER}/{_plain(name)}.svg`"
            hint = f"did you mean `{close}`? Or {own}" if close else f"see lucide.dev/icons, or {own}"
            self._unknown[name] = InputError(worded("there is no icon named `{name}`", name=name), hint)
        return self._unknown[name]


def _similar_names(name: str, known: list[str]) -> list[str]:
    """The name that it misspells, or else a few that share words with it: `waves-ladder` for `waves`."""
    if misspelt := nearest(name, known):
        return [misspelt]
    words = set(name.split("-"))
    shared = {each: len(words.intersection(each.split("-"))) for each in known}
    most = max(shared.values())
    return sorted((each for each in shared if shared[each] == most > 0), key=lambda each: each.count("-"))[:3]


def _plain(name: str) -> str:
    return re.sub(r"[\s_]+", "-", name.strip(" :").lower())


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


def icon_source(name: str) -> bytes:
    """The SVG file of one of `icon_names`."""
    return _archive().read(f"{name}.svg")


@lru_cache(maxsize=1024)
def _lucide(name: str, color: Color, stroke: float, fill: str) -> Drawing:
    from cardwright.compose.art.svg.drawings import draw_svg

    return draw_svg(icon_source(name), color, {"stroke-width": f"{stroke:.3f}", "fill": fill})
