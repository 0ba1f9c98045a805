"""The marks on a sheet: cut ticks, crosses, fold lines, the label and the ruler. None touches the art."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwright.impose.packing import GUTTER
from cardwright.model.frame import BLACK, WHITE, Frame, GlyphRun, Group, Item, Shape, Stroke
from cardwright.model.geometry import Matrix, Outline, polyline, translation
from cardwright.model.sheets import SheetOptions, SmallPrint
from cardwright.model.units import MM, Box, Size

LINE_HEIGHT = 2.6 * MM
# The margins in which a tick, and a line of small print, can still be printed.
TICK_MARGIN = 6.3 * MM
LINE_MARGIN = 9 * MM

_TICK_START, _TICK_END = 0.6 * MM, 6 * MM
_CLEARANCE = 0.7 * MM
_INDENT = 3 * MM
# Every home printer reaches the first distance from the paper's edge, and most reach the second.
SAFE_EDGE, _LIKELY_EDGE = 6.4 * MM, 4.3 * MM

_HAIRLINE = Stroke(BLACK, 0.3)
# Under a line that lies on art, so that it shows on dark colours too.
_HALO = Stroke(WHITE, 0.7)
_CROSS_ARM = 1.2 * MM


class Tick(NamedTuple):
    """A cut mark: a short line in line with a cut. It leaves the art at (x, y), in the direction (dx, dy)."""

    x: float
    y: float
    dx: int
    dy: int

    def room_before(self, box: Box, clearance: float) -> float:
        """How far it can go and keep `clearance` from the box; endless if the box is not in its way."""
        if self.dx:
            along, way, across, start, length, side, breadth = self.x, self.dx, self.y, *box[::2], *box[1::2]
        else:
            along, way, across, start, length, side, breadth = self.y, self.dy, self.x, *box[1::2], *box[::2]
        distance = start - along if way > 0 else along - start - length
        in_line = side - _CLEARANCE < across < side + breadth + _CLEARANCE
        return distance - clearance if in_line and distance > -1e-6 else float("inf")


class MarginMarks(NamedTuple):
    """The marks in a sheet's margins. `labelled` if both the label and the ruler had room."""

    items: tuple[Item, ...]
    labelled: bool


def margin_marks(
    sheet_options: SheetOptions,
    bounds: Box,
    small_print: SmallPrint,
    number: str,
    ticks: Sequence[Tick] = (),
    art: Sequence[Box] = (),
) -> MarginMarks:
    """The small print goes outside `bounds`, on whichever two sides have more room."""
    edge = min(_LIKELY_EDGE, sheet_options.least_margin)
    lines = list(_small_print(sheet_options.paper, bounds, small_print, number, ticks, edge))
    obstacles = [(box, GUTTER / 2 + 0.2 * MM) for box in art] + [(box, 0.15 * MM) for _, box in lines]
    marks = _tick_lines(tuple(ticks), tuple(obstacles), sheet_options.paper, edge)
    return MarginMarks((marks, *(line for line, _ in lines)), len(lines) == 2)


@lru_cache(maxsize=64)  # most sheets of a deck are alike
def _tick_lines(
    ticks: tuple[Tick, ...], obstacles: tuple[tuple[Box, float], ...], paper: Size, edge: float
) -> Group:
    """Each obstacle comes with the distance to keep from it."""
    outline: list[tuple[str, tuple[float, ...]]] = []
    for tick in ticks:
        x, y, dx, dy = tick
        along, side = (x, paper.width) if dx else (y, paper.height)
        to_edge = (side - along if dx + dy > 0 else along) - edge
        # On the narrowest margin, a tick that may not print is still better than none.
        end = min(_TICK_END, max(to_edge, 2 * MM), *(tick.room_before(*each) for each in obstacles))
        if end > _TICK_START:
            start = x + dx * _TICK_START, y + dy * _TICK_START
            outline += [("move", start), ("line", (x + dx * end, y + dy * end))]
    return Group((hairlines(tuple(outline)),), shared=bool(outline))


def _small_print(
    paper: Size, bounds: Box, small_print: SmallPrint, number: str, ticks: Sequence[Tick], edge: float
) -> Iterator[tuple[Group, Box]]:
    left, top, width, height = bounds
    sideways = left >= top or left >= LINE_MARGIN - 1e-6
    margin, start, side = (left, top, paper.height) if sideways else (top, left, paper.width)
    if margin - edge - LINE_HEIGHT < _CLEARANCE:
        return
    # Beside small art, the line starts earlier rather than run off the paper.
    start = min(start, max(side / 2 - 40 * MM, SAFE_EDGE)) + _INDENT
    room = side - start - SAFE_EDGE
    label = small_print.label(number, Size(room, LINE_HEIGHT))
    for line, far_side in ((label, False), (small_print.ruler(room), True)):
        if line is None or not line.items:
            continue
        length = _written_width(line) if line is label else line.size.width
        crossings = (tick.y if sideways else tick.x for tick in ticks if bool(tick.dx) == sideways)
        crossed = any(start - _CLEARANCE < at < start + length + _CLEARANCE for at in crossings)
        wanted = 3 * MM if crossed else _CLEARANCE
        offset = min(max(margin - SAFE_EDGE - LINE_HEIGHT, wanted), margin - edge - LINE_HEIGHT)
        offset = min(offset, _TICK_END + _CLEARANCE)
        across = (
            margin + (width if sideways else height) + offset if far_side else margin - offset - LINE_HEIGHT
        )
        if sideways:
            yield (
                Group(line.items, Matrix(0, -1, 1, 0, across, start + length)),
                Box(across, start, LINE_HEIGHT, length),
            )
        else:
            yield Group(line.items, translation(start, across)), Box(start, across, length, LINE_HEIGHT)


def _written_width(line: Frame) -> float:
    ends = (item.x + item.width for item in line.items if isinstance(item, GlyphRun))
    return max(ends, default=line.size.width)


def hairlines(outline: Outline) -> Shape:
    return Shape(outline, None, _HAIRLINE)


def cut_line(outline: Outline) -> tuple[Shape, ...]:
    return Shape(outline, None, _HALO), hairlines(outline)


def corner_crosses(card: Size) -> tuple[Shape, ...]:
    corners = ((x, y) for x in (0, card.width) for y in (0, card.height))
    return cut_line(tuple(segment for x, y in corners for segment in cross(x, y, _CROSS_ARM)))


def fold_line(start: tuple[float, float], end: tuple[float, float]) -> Shape:
    return Shape(polyline(start, end), None, Stroke(BLACK, 0.5, dash=(2.5 * MM, 1.5 * MM)))


def cross(x: float, y: float, arm: float) -> Outline:
    return polyline((x - arm, y), (x + arm, y)) + polyline((x, y - arm), (x, y + arm))
