"""Puts the squares, zones and shortcuts of a track along a line of any shape. All in millimetres."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import atan2, degrees, hypot
from typing import Any, NamedTuple, Self

from cardwright.compose.boards.curves import curve
from cardwright.compose.boards.legend import Legend
from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.model.boards import Board
from cardwright.model.units import MM

_SQUARE_A_STEP = 0.8
# How far a shortcut may curve, as shares of its length. Of equally good ones, the first is taken.
_BENDS = (*(side * share / 100 for share in (12, 6, 18, 24, 30, 36, 44) for side in (1, -1)), 0)


class Spacing(NamedTuple):
    """The settings under a layout's `track`."""

    step: float
    row_gap: float
    width: float
    wave: float

    @classmethod
    def of(cls, settings: SettingReader) -> Self:
        def millimetres(name: str, default: float, least: float) -> float:
            return settings.read(name, lambda written: as_length(written, least=least * MM) / MM, default)

        step, row_gap = millimetres("step", 30, least=5), millimetres("row-gap", 45, least=5)
        width = max(millimetres("width", 400, least=5), row_gap + step)
        return cls(step, row_gap, width, millimetres("wave", 0, least=0))

    @property
    def square(self) -> float:
        """The diameter of a square that leaves room between it and the next."""
        return self.step * _SQUARE_A_STEP


class Line(ABC):
    """The middle of a track."""

    @abstractmethod
    def point(self, distance: float) -> tuple[float, float]:
        """Where the line is, this far from its start."""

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


def lay_squares(board: Board, legend: Legend, line: Line, step: float, diameter: float) -> dict[str, Any]:
    """What a layout sees of any track, but for its size. A loop's finish is its start."""
    levels = [zone.level for zone in board.zones for _ in zone.squares]
    steps = len(levels) + 1
    zones, passed = [], 0
    for at, zone in enumerate(board.zones):
        start = (passed + 0.5) * step if passed else 0
        passed += len(zone.squares)
        end = (passed + 0.5) * step if passed < len(levels) else steps * step
        color = board.settings["zones"][at].get("color")
        zones.append({"level": zone.level, "color": color, "path": line.path(start, end, step / 3)})

    kinds = ["start", *(square.fields["kind"] for square in board.squares), "finish"]
    stops = [
        legend.fields(kind, square)
        | line.stop(number * step)
        | {"number": number, "level": level, "kind": kind, "to": board.shortcuts.get(number)}
        | {"width": diameter, "height": diameter}
        for number, (kind, square, level) in enumerate(
            zip(kinds, (None, *board.squares, None), (levels[0], *levels, levels[-1]), strict=True)
        )
    ]
    return {
        "path": line.path(0, steps * step, step / 3),
        "zones": zones,
        "start": stops[0],
        "finish": stops[-1],
        "squares": stops[1:-1],
        "links": [
            line.stop((number + 0.5) * step) | {"level": level}
            for number, level in enumerate(levels, start=1)
        ],
        "shortcuts": [
            _shortcut(stops[start], stops[end], stops) | {"from": start, "to": end}
            for start, end in board.shortcuts.items()
        ],
    }


def _shortcut(
    start: Mapping[str, Any], end: Mapping[str, Any], stops: Sequence[Mapping[str, Any]]
) -> dict[str, Any]:
    """The curve that stays on the board and passes under the fewest squares."""
    length = hypot(end["x"] - start["x"], end["y"] - start["y"])
    xs, ys = [stop["x"] for stop in stops], [stop["y"] for stop in stops]
    radius = start["width"] / 2
    left, top, right, bottom = min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius
    near = [stop for stop in stops if hypot(stop["x"] - start["x"], stop["y"] - start["y"]) < length + radius]

    def hidden(line: Mapping[str, Any]) -> float:
        points = line["points"]
        off = sum(not (left < x < right and top < y < bottom) for x, y in points)
        under = sum(hypot(x - stop["x"], y - stop["y"]) < radius for x, y in points for stop in near)
        return off + under / len(points)

    return min((curve(start, end, bend * length, arrow=True) for bend in _BENDS), key=hidden)
