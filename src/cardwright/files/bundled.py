"""Where the games, layouts and schemas that ship with cardwright are."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from cardwright.model.paths import GAME_FILE

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them at its root.
INSTALLED = _PACKAGE / "bundled"
_ROOT = INSTALLED if INSTALLED.is_dir() else _PACKAGE.parent.parent

GAMES = _ROOT / "cards"
LAYOUTS = _ROOT / "layouts"
SCHEMAS = _ROOT / "schemas"

_layout_folder = ContextVar("layout_folder", default=LAYOUTS)


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(GAMES.glob(f"*/{GAME_FILE}"))}


def bundled_layouts() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_layout_folder.get().glob("*.yaml"))}


@contextmanager
def layouts_from(folder: Path) -> Iterator[None]:
    """Meanwhile the bundled layouts are these, such as those of an earlier commit."""
    token = _layout_folder.set(folder)
    try:
        yield
    finally:
        _layout_folder.reset(token)
