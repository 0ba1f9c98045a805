"""What the user says about a source when naming it."""

from collections.abc import Mapping
from typing import NamedTuple


class SourceOptions(NamedTuple):
    """They stand in for a `game.yaml`, or go over it."""

    map: Mapping[str, str] = {}
    worksheets: tuple[str, ...] = ()
    header: int | None = None
    layout: str | None = None
