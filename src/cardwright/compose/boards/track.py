"""Lays a board's squares along a line that winds upward, row after row. All in millimetres."""

from itertools import count
from math import atan2, cos, degrees, pi, sin
from typing import Any, NamedTuple

from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.model.game import Board
from cardwright.model.units import MM

_MOST_STRETCH = 1.25
_SWAYS_A_ROW = 1.5


class _Serpentine(NamedTuple):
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

    def stop(self, distance: float) -> dict[str, float]:
        (x, y), (next_x, next_y) = self.point(distance), self.point(distance + 0.1)
        return {"x": x, "y": y, "angle": degrees(atan2(next_y - y, next_x - x))}

    def path(self, start: float, end: float, spacing: float) -> str:
        """SVG path data: a smooth curve through points `spacing` apart."""
        pieces = max(1, round((end - start) / spacing))
        span = (end - start) / pieces
        data = ["M{:.2f} {:.2f}".format(*self.point(start))]
        for piece in range(pieces):
            here = start + piece * span
            handles = (
                *self._handle(here, span / 3),
                *self._handle(here + span, -span / 3),
                *self.point(here + span),
            )
            data.append("C" + " ".join(f"{part:.2f}" for part in handles))
        return "".join(data)

    def _handle(self, distance: float, reach: float) -> tuple[float, float]:
        (x, y), (near_x, near_y) = self.point(distance), self.point(distance + reach / 100)
        return x + (near_x - x) * 100, y + (near_y - y) * 100


def lay_track(board: Board, settings: SettingReader) -> dict[str, Any]:
    """What a board's layout sees as `track`."""

    def millimetres(name: str, default: float, least: float) -> float:
        return settings.read(name, lambda written: as_length(written, least=least * MM) / MM, default)

    step, row_gap = millimetres("step", 30, least=5), millimetres("row-gap", 45, least=5)
    width, wave = max(millimetres("width", 400, least=5), row_gap + step), millimetres("wave", 0, least=0)
    squares = [(zone.level, kind) for zone in board.zones for kind in zone.squares]
    steps = len(squares) + 1
    candidates = (_Serpentine(width, row_gap, wave, rows) for rows in count(1))
    line = next(candidate for candidate in candidates if candidate.length >= steps * step)
    step = min(line.length / steps, step * _MOST_STRETCH)

    zones, passed = [], 0
    for zone in board.zones:
        start = (passed + 0.5) * step if passed else 0
        passed += len(zone.squares)
        end = (passed + 0.5) * step if passed < len(squares) else steps * step
        zones.append({"level": zone.level, "path": line.path(start, end, step / 3)})
    return {
        "width": width,
        "height": (line.rows - 1) * row_gap,
        "path": line.path(0, steps * step, step / 3),
        "zones": zones,
        "start": line.stop(0) | {"level": squares[0][0]},
        "finish": line.stop(steps * step) | {"level": squares[-1][0]},
        "squares": [
            line.stop(number * step) | {"number": number, "level": level, "kind": kind}
            for number, (level, kind) in enumerate(squares, start=1)
        ],
        "links": [
            line.stop((number + 0.5) * step) | {"level": level}
            for number, (level, _) in enumerate(squares, start=1)
        ],
    }
