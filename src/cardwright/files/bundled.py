"""The paths of the games, layouts and schemas that ship with cardwright."""

from pathlib import Path

from cardwright.model.file_source import DISK, FileSource
from cardwright.model.paths import GAME_FILE

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them at its root.
INSTALLED = _PACKAGE / "bundled"
_ROOT = INSTALLED if INSTALLED.is_dir() else _PACKAGE.parent.parent

GAMES = _ROOT / "cards"
LAYOUTS = _ROOT / "layouts"
SCHEMAS = _ROOT / "schemas"


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(GAMES.glob(f"*/{GAME_FILE}"))}


def bundled_layouts(files: FileSource = DISK) -> dict[str, Path]:
    return {path.stem: path for path in sorted((files.bundled_layouts or LAYOUTS).glob("*.yaml"))}
