"""Places what is not cards on paper: a board in overlapping tiles, a piece to cut out, the rulebook."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from cardwright.impose.marks import LINE_HEIGHT, cross, hairlines, margin_marks
from cardwright.model.frame import BLACK, WHITE, Frame, Group, Item, Shape, Stroke
from cardwright.model.geometry import (
    Outline,
    ellipse,
    hull,
    polyline,
    rectangle,
    scaling,
    transformed,
    translation,
)
from cardwright.model.sheets import Printout, SheetOptions, SmallPrint
from cardwright.model.units import MM, Box, Size

_OVERLAP = 10 * MM
# Inside the printer's own margin, for marks and small print.
_SURROUND = 7 * MM
_INDENT = 12 * MM
_MARK_OFFSET = 3.5 * MM
_TICK_GAP, _TICK = 1 * MM, 6 * MM
_REGISTRATION_RADIUS = 1.4 * MM
_ARROW = 2.4 * MM
_ARROW_EDGE = Stroke(WHITE, 0.5)


class _TileSpan(NamedTuple):
    """One tile's part of the board's width or height. It prints `start` to `end`, and is cut at `edges`."""

    start: float
    end: float
    edges: tuple[float, float]

    @property
    def seams(self) -> list[tuple[float, int]]:
        """Each edge that meets another sheet, with the direction in which that sheet lies."""
        ends = ((self.edges[0], self.start, -1), (self.edges[1], self.end, 1))
        return [(edge, outward) for edge, shown, outward in ends if edge != shown]


def tiles(board: Frame, sheet_options: SheetOptions, small_print: SmallPrint) -> Printout:
    """Row by row from the top left, on whichever way up of the paper takes fewer sheets."""
    margins = 2 * (sheet_options.least_margin + _SURROUND)
    options = [
        (
            page,
            _tile_spans(board.size.width, page.width - margins),
            _tile_spans(board.size.height, page.height - margins),
        )
        for page in (sheet_options.paper, sheet_options.paper.turned())
    ]
    page, columns, rows = min(options, key=lambda option: len(option[1]) * len(option[2]))
    count = len(rows) * len(columns)
    pages = []
    for index in range(count):
        row, column = divmod(index, len(columns))
        across, down = columns[column], rows[row]
        shown = Box(across.start, down.start, across.end - across.start, down.end - down.start)
        room = shown.width - 2 * _INDENT
        label = small_print.label(f"{index + 1} / {count}", Size(room - _INDENT, LINE_HEIGHT))
        items = [
            Group(board.items, clip=rectangle(shown)),
            *_marks(shown, across, down),
            *_tile_map(shown, Size(len(columns), len(rows)), index, label),
        ]
        if ruler := small_print.ruler(room):
            items.append(Group(ruler.items, translation(shown.x + _INDENT, shown.y - 1.5 * MM - LINE_HEIGHT)))
        centring = translation(
            (page.width - shown.width) / 2 - shown.x, (page.height - shown.height) / 2 - shown.y
        )
        pages.append(Frame(page, (Group(tuple(items), centring),)))
    return Printout(tuple(pages), tiled=count > 1)


def _tile_spans(whole: float, room: float) -> list[_TileSpan]:
    count = max(1, ceil((whole - _OVERLAP) / (room - _OVERLAP) - 1e-9))
    stride = (whole - _OVERLAP) / count
    edges = [0, *(at * stride + _OVERLAP / 2 for at in range(1, count)), whole]
    ends = [*((at + 1) * stride + _OVERLAP for at in range(count - 1)), whole]
    return [_TileSpan(at * stride, ends[at], (edges[at], edges[at + 1])) for at in range(count)]


def _marks(shown: Box, across: _TileSpan, down: _TileSpan) -> Iterator[Item]:
    """Registration marks in the margins, and arrows on the overlap. None is on what stays visible."""
    yield _cut_marks(shown, across, down)
    for x, outward in across.seams:
        yield from (
            _registration_mark(x, y) for y in (shown.y - _MARK_OFFSET, shown.y + shown.height + _MARK_OFFSET)
        )
        for y in _arrow_positions(down):
            yield _arrow(
                (x, y), (x + outward * _ARROW, y - _ARROW / 2), (x + outward * _ARROW, y + _ARROW / 2)
            )
    for y, outward in down.seams:
        yield from (
            _registration_mark(x, y) for x in (shown.x - _MARK_OFFSET, shown.x + shown.width + _MARK_OFFSET)
        )
        for x in _arrow_positions(across):
            yield _arrow(
                (x, y), (x - _ARROW / 2, y + outward * _ARROW), (x + _ARROW / 2, y + outward * _ARROW)
            )


def _cut_marks(shown: Box, across: _TileSpan, down: _TileSpan) -> Shape:
    """Short lines outside what the sheet shows, in line with each edge that it keeps."""
    left, right = shown.x - _TICK_GAP, shown.x + shown.width + _TICK_GAP
    top, bottom = shown.y - _TICK_GAP, shown.y + shown.height + _TICK_GAP
    lines: Outline = ()
    for x in across.edges:
        lines += polyline((x, top), (x, top - _TICK)) + polyline((x, bottom), (x, bottom + _TICK))
    for y in down.edges:
        lines += polyline((left, y), (left - _TICK, y)) + polyline((right, y), (right + _TICK, y))
    return hairlines(lines)


def _registration_mark(x: float, y: float) -> Shape:
    radius = _REGISTRATION_RADIUS
    return hairlines(ellipse(Box(x - radius, y - radius, 2 * radius, 2 * radius)) + cross(x, y, radius * 1.6))


def _arrow_positions(span: _TileSpan) -> list[float]:
    return [span.edges[0] + (span.edges[1] - span.edges[0]) * share for share in (0.125, 0.375, 0.625, 0.875)]


def _arrow(*corners: tuple[float, float]) -> Shape:
    return Shape(polyline(*corners, closed=True), BLACK, _ARROW_EDGE._replace(join="bevel"))


def _tile_map(shown: Box, grid: Size, index: int, line: Frame) -> Iterator[Item]:
    """A small map of the sheets with this one filled, and the caption beside it."""
    left, top = shown.x + _INDENT, shown.y + shown.height + 1.2 * MM
    cell = 3.6 * MM / grid.height
    for at in range(int(grid.width * grid.height)):
        row, column = divmod(at, int(grid.width))
        outline = rectangle(Box(left + column * cell * 1.4, top + row * cell, cell * 1.4, cell))
        yield hairlines(outline)._replace(fill=BLACK if at == index else None)
    yield Group(line.items, translation(left + grid.width * cell * 1.4 + 2 * MM, top + 0.5 * MM))


def piece_sheets(piece: Frame, sheet_options: SheetOptions, small_print: SmallPrint) -> Printout:
    """At true size: on one sheet, turned if need be, or else over several, to be joined like a board."""
    for page in (sheet_options.paper, sheet_options.paper.turned()):
        x, y = (page.width - piece.size.width) / 2, (page.height - piece.size.height) / 2
        if min(x, y) >= sheet_options.least_margin - 1e-4:
            margins = margin_marks(
                sheet_options._replace(paper=page), Box(x, y, *piece.size), small_print, "1 / 1"
            )
            return Printout((Frame(page, (Group(piece.items, translation(x, y)), *margins.items)),))
    return tiles(piece, sheet_options, small_print)


def rulebook_sheets(pages: Sequence[Frame], sheet_options: SheetOptions) -> Printout:
    """Always to be flipped on the long edge, so that no page is upside down on a screen."""
    paper = Size(*sorted(sheet_options.paper))
    fitted = (page if page.size == paper else _shrunk(page, paper) for page in pages)
    return Printout(tuple(fitted), sheet_options.two_sided and len(pages) > 1)


def _shrunk(page: Frame, paper: Size) -> Frame:
    scale = min(1, paper.width / page.size.width, paper.height / page.size.height)
    centring = translation(
        (paper.width - scale * page.size.width) / 2, (paper.height - scale * page.size.height) / 2
    )
    fitting = scaling(scale, scale).then(centring)
    links = (link._replace(box=hull(transformed(rectangle(link.box), fitting))) for link in page.links)
    return Frame(paper, (Group(page.items, fitting),), links=tuple(links))
