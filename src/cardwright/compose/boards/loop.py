"""Lays a track's squares clockwise round a rectangle with round corners. All in millimetres."""

from cmath import exp
from dataclasses import dataclass
from math import pi
from typing import Any

from cardwright.compose.boards.legend import Legend
from cardwright.compose.boards.squares import Line, Spacing, lay_squares
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.boards import Board

_SHARE_OF_WIDTH = 0.62
_FEWEST_STEPS = 6


@dataclass(frozen=True)
class _Loop(Line):
    """It starts in the middle of the bottom left corner. `across` and `down` are its straight sides."""

    across: float
    down: float
    radius: float

    def point(self, distance: float) -> tuple[float, float]:
        bend = pi * self.radius / 2
        along = (distance + bend / 2) % (2 * (self.across + self.down) + 4 * bend)
        centre, outward = complex(self.radius, self.radius + self.down), 1j
        for side in (self.down, self.across) * 2:
            if along <= bend:
                outward *= exp(1j * along / self.radius)
                break
            outward *= 1j
            centre += outward * 1j * min(along - bend, side)
            if (along := along - bend - side) <= 0:
                break
        point = centre + outward * self.radius
        return point.real, point.imag


def lay_loop(board: Board, legend: Legend, settings: SettingReader) -> dict[str, Any]:
    steps = len(board.squares) + 1
    length = max(steps, _FEWEST_STEPS) * Spacing.of(settings).step
    # Each corner is two steps long, if the loop is long enough for that.
    radius = min(4 / pi * length / steps, length / (2 * pi))
    straight = (length - 2 * pi * radius) / 2
    line = _Loop(straight * _SHARE_OF_WIDTH, straight * (1 - _SHARE_OF_WIDTH), radius)
    size = {"width": line.across + 2 * radius, "height": line.down + 2 * radius}
    return size | lay_squares(board, legend, line, length / steps, Spacing.of(settings).square)
