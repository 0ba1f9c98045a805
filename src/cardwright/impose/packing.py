"""Fills sheets with cards: a grid for each size, and smaller sizes in what a grid leaves free."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from cardwright.impose.honeycomb import Honeycomb, best_honeycomb, is_hexagon
from cardwright.model.frame import Faces, Frame
from cardwright.model.units import MM, Box, Size

# Between grids of different sizes, so that each has marks of its own and one straight cut parts them.
GUTTER = 5 * MM
_MOST_OPEN_SHEETS = 200


class Spacing(NamedTuple):
    """The bleed around each card, and the gap between two."""

    bleed: float
    gap: float

    def cell(self, card: Size) -> Size:
        return Size(card.width + 2 * self.bleed, card.height + 2 * self.bleed)


class SlotGrid(NamedTuple):
    """A grid of cells, from the top left of `region`. A cell is a card as it lies, with its bleed."""

    region: Box
    cell: Size
    gap: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def box(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        x = self.region.x + column * (self.cell.width + self.gap)
        return Box(x, self.region.y + row * (self.cell.height + self.gap), *self.cell)

    def extent(self, count: int) -> Box:
        """Around the first `count` cells."""
        width = min(count, self.columns) * (self.cell.width + self.gap) - self.gap
        height = ceil(count / self.columns) * (self.cell.height + self.gap) - self.gap
        return Box(self.region.x, self.region.y, width, height)


class FilledGrid(NamedTuple):
    """A grid, and the cards in its cells."""

    grid: SlotGrid | Honeycomb
    cards: Sequence[Faces]


@dataclass
class Sheet:
    """One sheet of paper: its grids of cards, and the space that is still `free`."""

    blocks: list[FilledGrid] = field(default_factory=list)
    free: list[Box] = field(default_factory=list)

    @property
    def bounds(self) -> Size:
        """The first grid counts whole, so that a part-filled sheet is cut like a full one."""
        first = self.blocks[0].grid
        boxes = [first.extent(first.capacity), *(grid.extent(len(cards)) for grid, cards in self.blocks)]
        return Size(max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes))

    def add(self, grid: SlotGrid | Honeycomb, cards: Sequence[Faces]) -> None:
        self.blocks.append(FilledGrid(grid, cards))
        self.free += (box for box in _free_space(grid, len(cards)) if min(box.width, box.height) > 0)


def best_grid(card: Size, region: Box, spacing: Spacing) -> SlotGrid:
    """Upright, unless more cards fit on their side."""

    def grid(cell: Size) -> SlotGrid:
        columns, rows = (
            max(0, int((room + spacing.gap + 1e-4) // (side + spacing.gap)))
            for room, side in zip(region[2:], cell, strict=True)
        )
        return SlotGrid(region, cell, spacing.gap, columns, rows)

    cell = spacing.cell(card)
    return max(grid(cell), grid(cell.turned()), key=lambda option: option.capacity)


def _grid_for(face: Frame, region: Box, spacing: Spacing) -> SlotGrid | Honeycomb:
    """Hexagons make a honeycomb, unless they are so large that straight rows hold more."""
    rows = best_grid(face.size, region, spacing)
    if not is_hexagon(face):
        return rows
    honeycomb = best_honeycomb(face.size, region, *spacing)
    return honeycomb if honeycomb.capacity >= rows.capacity else rows


def pack(piles: Sequence[Sequence[Faces]], area: Size, spacing: Spacing) -> list[Sheet]:
    """Each pile holds cards of one size and shape, either way up, that fit `area`. The largest come first."""
    sheets: list[Sheet] = []
    for pile in piles:
        face = pile[0].front
        whole = _grid_for(face, Box(0, 0, *area), spacing)
        spare = [
            (grid, sheet)
            for sheet in sheets[-_MOST_OPEN_SHEETS:]
            for region in sheet.free
            if (grid := _grid_for(face, region, spacing)).capacity
        ]
        # Mixed sheets are slower to cut, so spare room is used only as far as it saves paper.
        needed = ceil(max(0, len(pile) - sum(grid.capacity for grid, _ in spare)) / whole.capacity)
        placed = 0
        for grid, sheet in sorted(spare, key=lambda option: -option[0].capacity):
            if len(pile) - placed <= needed * whole.capacity:
                break
            sheet.free.remove(grid.region)
            sheet.add(grid, pile[placed : placed + grid.capacity])
            placed += grid.capacity
        for first in range(placed, len(pile), whole.capacity):
            sheets.append(Sheet())
            sheets[-1].add(whole, pile[first : first + whole.capacity])
    return sheets


def _free_space(grid: SlotGrid | Honeycomb, count: int) -> Iterator[Box]:
    """Below the cards, beside them, and at the end of a last row that is not full."""
    region, used, gutter = grid.region, grid.extent(count), max(GUTTER, grid.gap)
    yield Box(region.x, used.y + used.height + gutter, region.width, region.height - used.height - gutter)
    yield Box(used.x + used.width + gutter, used.y, region.width - used.width - gutter, used.height)
    if isinstance(grid, SlotGrid) and count > grid.columns and count % grid.columns:
        empty, inset = grid.box(count), gutter - grid.gap
        width = used.x + used.width - empty.x - inset
        yield Box(empty.x + inset, empty.y + inset, width, empty.height - inset)
