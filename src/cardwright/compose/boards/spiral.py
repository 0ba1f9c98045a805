"""Lays a track's squares along a spiral, from the bottom to the middle. All in millimetres."""

from dataclasses import dataclass, replace
from math import cos, pi, sin, sqrt
from typing import Any

from cardwright.compose.boards.legend import Legend
from cardwright.compose.boards.squares import Line, Spacing, lay_squares
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.boards import Board

# The radius at the finish, as a share of the gap between two turns.
_INNERMOST = 0.55
_SAMPLES_A_STEP = 8


@dataclass(frozen=True)
class _Spiral(Line):
    """It turns clockwise and inward round `x`, `y`, and comes `gap` closer with each turn."""

    length: float
    gap: float
    x: float = 0
    y: float = 0

    def point(self, distance: float) -> tuple[float, float]:
        radius = self._radius(distance)
        angle = pi / 2 + (self._radius(0) - radius) * 2 * pi / self.gap
        return self.x + radius * cos(angle), self.y + radius * sin(angle)

    def _radius(self, distance: float) -> float:
        """The track that is left, as wide as the gap, fills the ring between here and the finish."""
        return sqrt((_INNERMOST * self.gap) ** 2 + max(self.length - distance, -1) * self.gap / pi)


def lay_spiral(board: Board, legend: Legend, settings: SettingReader) -> dict[str, Any]:
    spacing, steps = Spacing.of(settings), len(board.squares) + 1
    line = _Spiral(steps * spacing.step, spacing.row_gap)
    samples = range(steps * _SAMPLES_A_STEP + 1)
    xs, ys = zip(*(line.point(at * spacing.step / _SAMPLES_A_STEP) for at in samples), strict=True)
    line = replace(line, x=-min(xs), y=-min(ys))
    size = {"width": max(xs) - min(xs), "height": max(ys) - min(ys)}
    return size | lay_squares(board, legend, line, spacing.step, spacing.square)
