"""Tests and names of paths that need no access to the disk."""

import os
import re
from pathlib import Path

GAME_FILE = "game.yaml"
YAML_ENDINGS = (".yaml", ".yml")
_PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".webp")
_SVG_OBJECT = re.compile(r"(?i)(?<=\.svg)#([^#/\\]+)$")


def is_yaml(path: str | Path) -> bool:
    return os.fspath(path).lower().endswith(YAML_ENDINGS)


def is_picture(path: str | Path) -> bool:
    return file_and_object(os.fspath(path))[0].lower().endswith(_PICTURE_ENDINGS)


def file_and_object(name: str) -> tuple[str, str]:
    """The two parts of `icons.svg#gear`. The name of a whole picture has no second part."""
    found = None if name.lower().endswith(_PICTURE_ENDINGS) else _SVG_OBJECT.search(name)
    return (name[: found.start()], found[1]) if found else (name, "")


def relative_name(path: Path, folder: Path = Path()) -> str:
    """The way from `folder` to `path`, with forward slashes."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another Windows drive
        return path.as_posix()
