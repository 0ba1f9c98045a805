"""Lays out a board of hexagons, with pointed or flat tops. All in millimetres."""

from math import sqrt
from typing import Any

from cardwright.compose.boards.grid import lay_cells
from cardwright.compose.boards.legend import Legend
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.boards import Board
from cardwright.model.geometry import Point

_CELL = 28


def lay_hexes(board: Board, legend: Legend, settings: SettingReader) -> dict[str, Any]:
    across_sides = board.settings.get("cell", _CELL)
    across_points = across_sides * 2 / sqrt(3)

    def pointed(row: int, column: int) -> Point:
        return (column + row % 2 / 2) * across_sides, row * across_points * 0.75

    def flat(row: int, column: int) -> Point:
        y, x = pointed(column, row)
        return x, y

    if board.settings.get("top") == "flat":
        return lay_cells(board, legend, across_points, across_sides, flat)
    return lay_cells(board, legend, across_sides, across_points, pointed)
