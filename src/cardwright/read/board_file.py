"""Reads a board's file into a Board."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from cardwright.model import limits
from cardwright.model.boards import Board, Zone
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.model.file_source import FileSource
from cardwright.model.layout import Layout
from cardwright.read.schema import bundled_schema
from cardwright.read.schema.validation import Validator
from cardwright.read.yaml import read_yaml


def read_board(
    id: str,
    path: Path,
    find_layout: Callable[..., Layout | None],
    language: str,
    report: Report,
    files: FileSource,
) -> Board | None:
    """`find_layout` takes the name of the `default` layout, which depends on the board's kind."""
    document, layout = read_yaml(path, report, files), find_layout(default="basic-board")
    data: Any = Validator(bundled_schema("board.schema.json")).read(document, report) if document else None
    if document is None or data is None or layout is None:
        return None
    zones = tuple(
        Zone(zone.get("level"), tuple(zone["squares"]), document.origin.part("zones", at))
        for at, zone in enumerate(data["zones"])
    )
    if sum(len(zone.squares) for zone in zones) > limits.SQUARES:
        message = f"this board has more than {limits.SQUARES:,} squares"
        report.error(TOO_LARGE, document.origin.at("zones"), message, "shorten it")
        return None
    return Board(zones, layout, document.origin, id)
