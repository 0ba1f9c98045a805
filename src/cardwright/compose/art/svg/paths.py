"""SVG's path data and transforms, as outlines and matrices."""

import re
from functools import lru_cache
from math import radians, tan

from fontTools.svgLib.path.parser import parse_path

from cardwright.model.diagnostics import InputError
from cardwright.model.geometry import (
    IDENTITY,
    Matrix,
    Outline,
    Point,
    quadratic,
    rotation,
    scaling,
    translation,
)

_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_PATH_DATA = re.compile(r"\s*[Mm][\s\d.,eE+\-MmZzLlHhVvCcSsQqTtAa]*|\s*")
_TRANSFORM = re.compile(r"(\w{1,12})\s{0,9}\(([^()]*)\)")
_PLAIN_TRANSFORMS = re.compile(r"(?:[\s,]*+\w++\s*+\([-+\d.,eE\s]*+\))*+[\s,;]*+|none")
FARTHEST = 1e7
_LONGEST_PATH = 3_000_000


def numbers(text: str) -> list[float]:
    found = [float(number) for number in _NUMBER.findall(text)]
    if any(abs(number) > FARTHEST for number in found):
        raise _too_far()
    return found


@lru_cache(maxsize=1024)
def path_outline(data: str) -> Outline:
    pen = _Pen()
    if len(data) > _LONGEST_PATH:
        raise InputError("this path is too long", "simplify it, or put it in an SVG file")
    try:
        if not _PATH_DATA.fullmatch(data):
            raise ValueError(data)
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError) as error:
        raise InputError(f"`{data[:40]}` is not SVG path data", "write it like `M 0 0 L 10 5 Z`") from error
    if not all(abs(part) <= FARTHEST for _, points in pen.segments for part in points):
        raise _too_far()
    return tuple(pen.segments)


def _too_far() -> InputError:
    return InputError("a coordinate is too large", f"keep it below {FARTHEST:,.0f}")


def parse_transform(text: str) -> Matrix:
    if not _PLAIN_TRANSFORMS.fullmatch(text):
        raise InputError(f"`{text[:40]}` is not an SVG transform", "write its numbers without units")
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        matrix = _one_transform(name, numbers(arguments)).then(matrix)
    return matrix


def _one_transform(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*arguments)
        case "translate", [x] | [x, _]:
            return translation(x, arguments[1] if len(arguments) > 1 else 0)
        case "scale", [x] | [x, _]:
            return scaling(x, arguments[-1])
        case "rotate", [angle]:
            return rotation(angle)
        case "rotate", [angle, x, y]:
            return rotation(angle).about(x, y)
        case "skewX", [angle]:
            return Matrix(1, 0, tan(radians(angle)), 1, 0, 0)
        case "skewY", [angle]:
            return Matrix(1, tan(radians(angle)), 0, 1, 0, 0)
    raise InputError(
        f"`{name}` with {len(arguments)} numbers is not an SVG transform", "correct the transform"
    )


class _Pen:
    """A pen that collects an outline. fontTools calls its methods, and sets their names."""

    def __init__(self) -> None:
        self.segments: list[tuple[str, tuple[float, ...]]] = []

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("move", point))

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self.segments.append(("line", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.segments.append(("curve", (*first, *second, *end)))

    def qCurveTo(self, handle: Point, end: Point) -> None:  # noqa: N802
        start = next(points for _, points in reversed(self.segments) if points)[-2:]
        self.segments.append(quadratic(start, handle, end))

    def closePath(self) -> None:  # noqa: N802
        self.segments.append(("close", ()))

    def endPath(self) -> None:  # noqa: N802
        """An open path needs no ending."""
