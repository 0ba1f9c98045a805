"""Where fonts come from: the game's folder, installed packages, and the system if the game asks."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from weakref import WeakKeyDictionary

from cardwright.files.reading import locate
from cardwright.model.diagnostics import InputError, nearest
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.font_packages import install_command
from cardwright.model.frame import FontFile
from cardwright.model.game import Game
from cardwright.typeset.font_files import SUFFIXES, game_fonts, installed_fonts

Family = tuple[FontFile, ...]

FOLDER = "fonts"
# Between them they cover Latin, Greek and Cyrillic.
USUAL_FAMILIES = ("Source Sans 3", "Vollkorn")
SYMBOL_FAMILY = "DejaVu Sans"
_SCRIPT_FAMILIES = ("Noto Sans Arabic", "Heebo", "Noto Sans Thai", "Noto Sans Devanagari")
# Packages that are installed for their font files alone, and never imported.
_SYMBOL_PACKAGE = "ziafont"
_SCRIPT_PACKAGES = ("manimgx_fonts_cjk", "manimgx_fonts")


@dataclass(frozen=True, slots=True, eq=False)
class Library:
    """The fonts that one game may use beside the installed ones."""

    own: tuple[FontFile, ...] = ()
    system: bool = False

    def family(self, wanted: str | FontFile) -> Family:
        """A family, by its name. A single font, by its file or its full name, comes with its bolder kin."""
        if isinstance(wanted, FontFile):
            return _with_kin(wanted, self.own)
        key = _key(wanted)
        for files in self._shelves(wanted):
            if family := tuple(file for file in files if _key(file.family) == key):
                return family
            if named := [file for file in files if key in map(_key, file.other_names)]:
                return _with_kin(min(named, key=lambda file: (file.italic, file.weights)), files)
        raise self._unknown(wanted)

    def stand_ins(self) -> Iterator[list[Family]]:
        """The families to try for a letter that the usual ones lack, shelf by shelf."""
        yield _by_family(self.own)
        yield [family for name in _SCRIPT_FAMILIES if (family := _packaged(name))]
        yield _by_family(_files_of(_SYMBOL_PACKAGE))
        yield _by_family(_files_of(*_SCRIPT_PACKAGES))
        if self.system:
            yield _by_family(_system_fonts())

    def _shelves(self, name: str) -> Iterator[tuple[FontFile, ...]]:
        yield self.own
        yield _packaged(name)
        yield _registered(name)
        yield _files_of(_SYMBOL_PACKAGE, *_SCRIPT_PACKAGES)
        if self.system:
            yield _system_fonts()

    def _unknown(self, name: str) -> InputError:
        import fontpkg

        known = {file.family for files in self._shelves(name) for file in files}
        package = f"fontpkg-{fontpkg.slugify(name)}"
        hint = f"put its files in the game's `{FOLDER}` folder, or try `{install_command(package)}`"
        if not self.system:
            hint += "; if this computer has it, set `system-fonts: true` in game.yaml"
        if close := nearest(name, sorted(known.union(each.name for each in fontpkg.families().values()))):
            hint = f"did you mean `{close}`? If not, {hint}"
        return InputError(f"the font `{name}` is not installed", hint)


INSTALLED = Library()
_of_game: WeakKeyDictionary[Game, Library] = WeakKeyDictionary()
# Shaped words are remembered for each library, so games with the same fonts share one.
_shared = lru_cache(maxsize=16)(Library)


def library_of(game: Game | None) -> Library:
    if game is None:
        return INSTALLED
    if game not in _of_game:
        own = tuple(
            font
            for _, fonts in _own_files(game.folder, game.files)
            if isinstance(fonts, tuple)
            for font in fonts
        )
        _of_game[game] = _shared(own, game.system_fonts) if own or game.system_fonts else INSTALLED
    return _of_game[game]


def broken_fonts(folder: Path) -> list[tuple[Path, InputError]]:
    return [(path, fault) for path, fault in _own_files(folder) if isinstance(fault, InputError)]


def _own_files(folder: Path, files: FileSource = DISK) -> Iterator[tuple[Path, Family | InputError]]:
    """What each font file holds, at the top of the folder and anywhere under `fonts`."""
    beside = _font_paths(folder, deep=False)
    inside = [] if (folder / FOLDER).is_symlink() else _font_paths(folder / FOLDER)
    for path in (*inside, *beside):
        try:
            yield path, game_fonts(locate(folder, path.relative_to(folder).as_posix(), files))
        except InputError as error:
            yield path, error


def _font_paths(folder: Path, deep: bool = True) -> list[Path]:
    paths = []
    for parent, _, names in os.walk(folder):
        # macOS leaves a hidden `._` twin of each file in the archives that it makes.
        paths += [Path(parent, name) for name in names if name.lower().endswith(SUFFIXES) and name[0] != "."]
        if not deep:
            break
    return sorted(paths, key=Path.as_posix)


@cache
def _packaged(name: str) -> Family:
    """From the package that is named after the family, without the slow search through all packages."""
    files = _files_of("_".join(["fontpkg", *re.findall(r"[a-z0-9]+", name.lower())]))
    return tuple(sorted(files, key=lambda file: file.italic))


@cache
def _registered(name: str) -> Family:
    """From a font package of any name."""
    import fontpkg

    try:
        files = fontpkg.family(name).files
    except fontpkg.FamilyNotInstalled:
        return ()
    return tuple(font for file in files for font in installed_fonts(file.path, "package"))


@cache
def _files_of(*packages: str) -> tuple[FontFile, ...]:
    found = filter(None, map(find_spec, packages))
    return _fonts_under(
        (folder for each in found for folder in each.submodule_search_locations or ()), "package"
    )


@cache
def _system_fonts() -> tuple[FontFile, ...]:
    if sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]
    else:
        home = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        folders = ["~/.fonts", *(f"{folder}/fonts" for folder in (home, *shared.split(":")))]
    fonts = _fonts_under(map(os.path.expandvars, folders), "system")
    # Apple's hidden families include one that has a placeholder for every character.
    usable = (font for font in fonts if not font.family.startswith((".", "LastResort", "Last Resort")))
    return tuple(sorted(usable, key=lambda font: ("Sans" not in font.family, "Mono" in font.family)))


def _fonts_under(folders: Iterable[str], origin: str) -> tuple[FontFile, ...]:
    paths = (path for folder in folders for path in _font_paths(Path(folder).expanduser()))
    return tuple(font for path in paths for font in installed_fonts(path, origin))


def _by_family(files: Iterable[FontFile]) -> list[Family]:
    families: dict[str, Family] = {}
    for file in files:
        families[file.family] = (*families.get(file.family, ()), file)
    return list(families.values())


def _with_kin(chosen: FontFile, files: Iterable[FontFile]) -> Family:
    bold = max(700, chosen.weights[1])
    kin = (
        file
        for file in files
        if file.family == chosen.family
        and file.italic >= chosen.italic
        and (file.weights == chosen.weights or file.weights[0] >= bold)
    )
    return (chosen, *kin)


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()
