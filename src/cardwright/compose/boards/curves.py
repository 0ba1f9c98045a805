"""The curve of a shortcut or a link, between the edges of the two things that it joins. In millimetres."""

from cmath import phase
from collections.abc import Mapping
from math import degrees
from typing import Any

_SAMPLES = 200
_HEAD = 6


def curve(start: Mapping[str, Any], end: Mapping[str, Any], bend: float, arrow: bool) -> dict[str, Any]:
    """Its `path`, its middle, and the outline of its `arrow`. It curves `bend` to the left of its way.

    Each end has an `x` and a `y`, a `width` and a `height`, and is `round` unless it says otherwise.
    """
    first, last = _middle(start), _middle(end)
    control = (first + last) / 2 - 2j * bend * _unit(last - first)

    def blossom(one: float, other: float) -> complex:
        """With equal arguments, a point of the curve; else the control point of the part between them."""
        return (
            (1 - one) * (1 - other) * first + (one + other - 2 * one * other) * control + one * other * last
        )

    points = {step / _SAMPLES: blossom(step / _SAMPLES, step / _SAMPLES) for step in range(_SAMPLES + 1)}
    free = [at for at, point in points.items() if not (_holds(start, point) or _holds(end, point))] or [0.5]
    tip = points[free[-1]]
    # The line stops inside the arrowhead, so that its point stays sharp.
    begin, stop = free[0], max((at for at in free if abs(points[at] - tip) > _HEAD * 0.7), default=free[0])
    stop = stop if arrow else free[-1]
    heading = _unit(blossom(free[-1], 1) - blossom(stop, 0))
    middle = blossom(*[(begin + free[-1]) / 2] * 2)
    corners = (tip, tip - heading * _HEAD * (1 + 0.55j), tip - heading * _HEAD * (1 - 0.55j))
    return {
        "path": f"M{_text(points[begin])}Q{_text(blossom(begin, stop))} {_text(points[stop])}",
        "arrow": "M" + "L".join(map(_text, corners)) + "Z" if arrow else None,
        "x": middle.real,
        "y": middle.imag,
        "angle": degrees(phase(last - first)),
        "points": [(points[at].real, points[at].imag) for at in free[:: _SAMPLES // 25]],
    }


def _middle(thing: Mapping[str, Any]) -> complex:
    return complex(thing["x"], thing["y"])


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _holds(thing: Mapping[str, Any], point: complex) -> bool:
    offset = point - _middle(thing)
    if thing.get("round", True):
        return bool(abs(offset) < thing["width"] / 2)
    return bool(abs(offset.real) < thing["width"] / 2 and abs(offset.imag) < thing["height"] / 2)


def _text(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"
