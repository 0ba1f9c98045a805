"""Lays a board's squares along a line that winds upward, row after row. All in millimetres."""

from dataclasses import dataclass
from itertools import count
from math import cos, pi, sin
from typing import Any

from cardwright.compose.boards.legend import Legend
from cardwright.compose.boards.squares import Line, Spacing, lay_squares
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.boards import Board

_MOST_STRETCH = 1.25
_SWAYS_A_ROW = 1.5


@dataclass(frozen=True)
class _Serpentine(Line):
    """Rows joined by half circles, from the bottom left. A row that ends the line runs on to the edge."""

    width: float
    row_gap: float
    wave: float
    rows: int

    @property
    def straight(self) -> float:
        return self.width - self.row_gap

    @property
    def bend(self) -> float:
        return pi * self.row_gap / 2

    @property
    def length(self) -> float:
        return self.rows * self.straight + (self.rows - 1) * self.bend + self.row_gap

    def point(self, distance: float) -> tuple[float, float]:
        radius = self.row_gap / 2
        row = min(max(int((distance - radius) // (self.straight + self.bend)), 0), self.rows - 1)
        along = distance - radius - row * (self.straight + self.bend)
        x, y = radius + along, (self.rows - 1 - row) * self.row_gap
        if along > self.straight and row < self.rows - 1:
            angle = (along - self.straight) / radius
            x, y = radius + self.straight + radius * sin(angle), y - radius + radius * cos(angle)
        if row % 2:
            x = self.width - x
        # Every row sways alike, so the gaps between them stay even; the bends keep their shape.
        across = min(max((x - radius) / self.straight, 0), 1)
        return x, y + self.wave * cos(2 * pi * _SWAYS_A_ROW * across)


def lay_track(board: Board, legend: Legend, settings: SettingReader) -> dict[str, Any]:
    spacing, steps = Spacing.of(settings), len(board.squares) + 1
    candidates = (_Serpentine(spacing.width, spacing.row_gap, spacing.wave, rows) for rows in count(1))
    line = next(candidate for candidate in candidates if candidate.length >= steps * spacing.step)
    step = min(line.length / steps, spacing.step * _MOST_STRETCH)
    size = {"width": spacing.width, "height": (line.rows - 1) * spacing.row_gap}
    return size | lay_squares(board, legend, line, step, spacing.square)
