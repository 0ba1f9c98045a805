"""The options that say how to read a source: `--map`, `--worksheet`, `--header` and `--layout`."""

from collections.abc import Mapping
from typing import NamedTuple


class SourceOptions(NamedTuple):
    """How to read and print a source. These override `game.yaml`, or replace it for a lone card file."""

    map: Mapping[str, str] = {}
    worksheets: tuple[str, ...] = ()
    header: int | None = None
    layout: str | None = None
