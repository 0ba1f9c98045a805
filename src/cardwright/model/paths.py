"""Tests and names of paths that need no access to the disk."""

import os
from pathlib import Path

GAME_FILE = "game.yaml"
YAML_ENDINGS = (".yaml", ".yml")
_PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".webp")


def is_yaml(path: str | Path) -> bool:
    return os.fspath(path).lower().endswith(YAML_ENDINGS)


def is_picture(path: str | Path) -> bool:
    return os.fspath(path).lower().endswith(_PICTURE_ENDINGS)


def relative_name(path: Path, folder: Path = Path()) -> str:
    """The way from `folder` to `path`, with forward slashes."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another Windows drive
        return path.as_posix()
