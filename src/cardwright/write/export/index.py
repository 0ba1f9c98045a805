"""`index.json`: where an export put each card, and what it wrote."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardwright.files.writing import digest_of, with_checksum

INDEX = "index.json"
_FORMAT = 1


def index_bytes(head: Mapping[str, Any], cards: Sequence[Any], digests: Mapping[str, str]) -> bytes:
    index = {"format": _FORMAT, **head, "cards": cards, "files": digests}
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
