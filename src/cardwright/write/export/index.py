"""`index.json`: where an export put each card, and what it wrote."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardwright.files.reading import is_inside
from cardwright.files.writing import digest_of, matches_checksum, with_checksum

INDEX = "index.json"
_FORMAT = 1


def index_bytes(
    head: Mapping[str, Any], cards: Sequence[Any], digests: Mapping[str, str], keys: Mapping[str, str]
) -> bytes:
    index = {"format": _FORMAT, **head, "cards": cards, "files": digests, "picture_keys": keys}
    text = f"{json.dumps(index, ensure_ascii=False, indent=2)}\n"
    return with_checksum(Path(INDEX), text.encode(errors="backslashreplace"))


def read_index(folder: Path) -> dict[str, Any]:
    """The index in that folder. It is empty unless an export wrote one there."""
    try:
        index = json.loads((folder / INDEX).read_bytes())
        return index if isinstance(index["files"], dict) and "to" in index else {}
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return {}


def indexed(folder: Path) -> dict[str, str]:
    """The SHA-256 of each file that the last export wrote there."""
    index = read_index(folder)
    if index and "checksum" not in index:  # the first release wrote none
        index["files"][INDEX] = digest_of(folder / INDEX)
    return dict(index.get("files", {}))


def indexed_keys(folder: Path) -> dict[str, str]:
    """The key of each picture that the last export wrote there. An index that was edited proves nothing."""
    keys = read_index(folder).get("picture_keys") if matches_checksum(folder / INDEX) else None
    return {name: str(key) for name, key in keys.items()} if isinstance(keys, dict) else {}


def drawn_before(
    folder: Path, keys: Mapping[str, str], recorded: Mapping[str, str], earlier: Mapping[str, str]
) -> dict[str, str]:
    """For each picture that the folder holds already, the name that it has there.

    `recorded` and `earlier` are the SHA-256 and the key of each file, from the folder's index.
    """
    by_key = {key: name for name, key in earlier.items()}
    found = {name: name if earlier.get(name) == key else by_key.get(key) for name, key in keys.items()}
    return {
        name: old
        for name, old in found.items()
        if old and is_inside(folder / old, folder) and digest_of(folder / old) == (recorded.get(old) or "")
    }
