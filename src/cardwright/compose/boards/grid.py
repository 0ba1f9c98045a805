"""Lays out a board of square cells, and the cells of any board with rows. All in millimetres."""

from collections.abc import Callable
from typing import Any

from cardwright.compose.boards.legend import Legend
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.boards import HOLE, Board
from cardwright.model.geometry import Point
from cardwright.model.places import column_letters

_CELL = 25


def lay_grid(board: Board, legend: Legend, settings: SettingReader) -> dict[str, Any]:
    side = board.settings.get("cell", _CELL)
    return lay_cells(board, legend, side, side, lambda row, column: (column * side, row * side))


def lay_cells(
    board: Board, legend: Legend, width: float, height: float, corner: Callable[[int, int], Point]
) -> dict[str, Any]:
    """`corner` gives the top left of the box around a cell, from its row and column."""
    filled = [
        (row, column, key, *corner(row, column))
        for row, keys in enumerate(board.rows)
        for column, key in enumerate(keys)
        if key != HOLE
    ]
    left, top = min(x for *_, x, _ in filled), min(y for *_, y in filled)
    cells: list[dict[str, Any]] = [
        legend.fields(key)
        | {"key": key, "row": row + 1, "column": column + 1, "name": f"{column_letters(column + 1)}{row + 1}"}
        | {"x": x - left + width / 2, "y": y - top + height / 2, "width": width, "height": height}
        for row, column, key, x, y in filled
    ]
    columns = {cell["column"]: cell["x"] for cell in cells}
    rows = {cell["row"]: cell["y"] for cell in cells}
    return {
        "width": max(cell["x"] for cell in cells) + width / 2,
        "height": max(cell["y"] for cell in cells) + height / 2,
        "cell": min(width, height),
        "cells": cells,
        "coordinates": board.settings.get("coordinates", False),
        "columns": [{"name": column_letters(number), "x": x} for number, x in sorted(columns.items())],
        "rows": [{"name": number, "y": y} for number, y in rows.items()],
    }
