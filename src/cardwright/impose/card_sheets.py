"""Places cards on sheets, with each back exactly behind its front."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cardwright.impose.honeycomb import Honeycomb, bleed_outline, is_hexagon
from cardwright.impose.marks import (
    LINE_MARGIN,
    SAFE_EDGE,
    TICK_MARGIN,
    MarginMarks,
    Tick,
    corner_crosses,
    cut_line,
    fold_line,
    margin_marks,
)
from cardwright.impose.packing import Sheet, SlotGrid, Spacing, best_grid, pack
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Faces, Frame, Group, Item
from cardwright.model.geometry import Matrix, Outline, rectangle, transformed, translation
from cardwright.model.sheets import Printout, SheetOptions, SmallPrint
from cardwright.model.units import MM, Box, Size

_SHORTEST_TICK = 1 * MM
# The cosine and sine of each number of quarter turns, exactly.
_QUARTER_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))

_FROM_FOLD = 3 * MM


class _Side(NamedTuple):
    """The fronts or the backs of one sheet. `art` covers the cards, and `bounds` is around them all."""

    items: list[Item]
    ticks: list[Tick]
    art: list[Box]
    bounds: Box


class BackMirror(NamedTuple):
    """Maps a place on the front to the one behind it. The paper turns over `sideways`, or head first."""

    paper: Size
    sideways: bool

    def box(self, box: Box) -> Box:
        if self.sideways:
            return box._replace(x=self.paper.width - box.x - box.width)
        return box._replace(y=self.paper.height - box.y - box.height)

    def tick(self, tick: Tick) -> Tick:
        if self.sideways:
            return tick._replace(x=self.paper.width - tick.x, dx=-tick.dx)
        return tick._replace(y=self.paper.height - tick.y, dy=-tick.dy)

    def quarter_turns(self, of_front: int) -> int:
        return ((0 if self.sideways else 2) - of_front) % 4


class Area(NamedTuple):
    """The part of the paper where fronts may go: its middle, or if `folded` one half of it."""

    size: Size
    mirror: BackMirror
    folded: bool

    def place(self, bounds: Size) -> Box:
        paper = self.mirror.paper
        x, y = (paper.width - bounds.width) / 2, (paper.height - bounds.height) / 2
        if self.folded and self.mirror.sideways:
            x = paper.width / 2 - _FROM_FOLD - bounds.width
        elif self.folded:
            y = paper.height / 2 - _FROM_FOLD - bounds.height
        return Box(x, y, *bounds)


def require_fit(card: Size, sheet_options: SheetOptions) -> None:
    """Raises `InputError` if a card of this size cannot be printed whole."""
    if _fits_anywhere(card, sheet_options):
        return
    bleed = f", with {sheet_options.bleed / MM:.3g} mm of bleed," if sheet_options.bleed else ""
    where = "half a sheet" if sheet_options.kind == "fold" else "paper"
    raise InputError(
        f"a card of {card.in_mm}{bleed} does not fit on {where} of {sheet_options.paper.in_mm},"
        f" inside margins of {sheet_options.least_margin / MM:.3g} mm",
        "make the layout's `size` smaller, or build with a larger `--paper` or a smaller `--margin`",
    )


def card_sheets(copies: Sequence[Faces], sheet_options: SheetOptions, small_print: SmallPrint) -> Printout:
    """`copies` holds each card as often as it is to print."""
    if not any(faces.back for faces in copies):
        sheet_options = sheet_options._replace(kind="fronts")
    sheets = _packed(copies, sheet_options)
    pages: list[MarginMarks] = []
    for number, (sheet, area) in enumerate(sheets, start=1):
        label = f"{number} / {len(sheets)}"
        fronts = _side(sheet, area, sheet_options, behind=False)
        if area.folded:
            fronts = _folded(fronts, _side(sheet, area, sheet_options, behind=True), area.mirror)
        pages.append(_page(fronts, sheet_options, small_print, label))
        if sheet_options.two_sided:
            backs = _side(sheet, area, sheet_options, behind=True)
            # A sheet without backs still needs its page, or the next front would land behind it.
            if backs.items or number < len(sheets) or sheet_options.by_hand:
                page = _page(backs, sheet_options, small_print, label)
                pages.append(
                    page._replace(items=(Group(page.items, translation(*sheet_options.back_offset)),))
                )
    return Printout(
        tuple(Frame(sheet_options.paper, page.items) for page in pages),
        sheet_options.two_sided,
        sheet_options.short_edge,
        labelled=all(page.labelled for page in pages),
        marks_at_edge=sheet_options.marks == "ticks" and any(_is_near_edge(*each) for each in sheets),
    )


def _is_near_edge(sheet: Sheet, area: Area) -> bool:
    left, top, _, _ = area.place(sheet.bounds)
    has_ticks = any(isinstance(grid, SlotGrid) for grid, _ in sheet.blocks)
    return has_ticks and min(left, top) < SAFE_EDGE + _SHORTEST_TICK


def _side(sheet: Sheet, area: Area, sheet_options: SheetOptions, behind: bool) -> _Side:
    bounds, bleed, mirror = area.place(sheet.bounds), sheet_options.bleed, area.mirror
    side = _Side([], [], [], bounds)
    guides: list[Item] = []
    for grid, cards in sheet.blocks:
        grid = grid._replace(region=Box(grid.region.x + bounds.x, grid.region.y + bounds.y, 0, 0))
        if isinstance(grid, Honeycomb):
            tiles, cuts = _tiles(grid, cards, bleed, mirror if behind else None)
            side.items.extend(tiles)
            side.art.append(grid.extent(len(cards)))
            # No ticks: a straight cut across a honeycomb would run through tiles.
            guides += cut_line(cuts) if not behind and sheet_options.marks != "none" else ()
            continue
        for index, faces in enumerate(cards):
            if frame := faces.back if behind else faces.front:
                transform, clip = _placement(grid, index, faces.front.size, bleed, mirror if behind else None)
                side.items.append(Group(frame.items, transform, clip))
                if not behind and (lines := _guides(frame, sheet_options.marks)):
                    guides.append(Group(lines, transform))
        full_rows, rest = divmod(len(cards), grid.columns)
        if full_rows:
            side.art.append(grid.extent(full_rows * grid.columns))
        if rest:
            side.art.append(grid.box(len(cards) - rest)._replace(width=grid.extent(rest).width))
        if sheet_options.marks != "none":
            side.ticks.extend(_ticks(grid, len(cards), bleed))
    side.items.extend(guides)
    if not behind:
        return side
    ticks = list(map(mirror.tick, side.ticks)) if side.items else []
    return _Side(side.items, ticks, list(map(mirror.box, side.art)), mirror.box(bounds))


@lru_cache(maxsize=1024)  # most sheets of a deck are alike
def _placement(
    grid: SlotGrid, index: int, card: Size, bleed: float, mirror: BackMirror | None
) -> tuple[Matrix, Outline]:
    """From a card to its cell, or with a `mirror` to the back of that; and where its art ends."""
    cell = grid.box(index)
    quarter_turns = int(abs(cell.width - 2 * bleed - card.width) > 1e-6)
    clip = rectangle(Box(-bleed, -bleed, card.width + 2 * bleed, card.height + 2 * bleed))
    return _into_cell(card, cell, quarter_turns, mirror), clip


def _tiles(
    honeycomb: Honeycomb, tiles: Sequence[Faces], bleed: float, mirror: BackMirror | None
) -> tuple[list[Item], Outline]:
    """The fronts in their cells, or with a `mirror` the backs; and all their cuts as one outline."""
    items: list[Item] = []
    cuts: list[tuple[str, tuple[float, ...]]] = []
    for index, (_, front, back) in enumerate(tiles):
        if frame := back if mirror else front:
            is_turned = (front.size.width > front.size.height) != honeycomb.flat
            transform = _into_cell(front.size, honeycomb.box(index), int(is_turned), mirror)
            items.append(Group(frame.items, transform, bleed_outline(front.size, bleed)))
            cuts += transformed(front.cut or (), transform)
    return items, tuple(cuts)


def _into_cell(card: Size, cell: Box, quarter_turns: int, mirror: BackMirror | None) -> Matrix:
    if mirror:
        cell, quarter_turns = mirror.box(cell), mirror.quarter_turns(quarter_turns)
    cosine, sine = _QUARTER_TURNS[quarter_turns]
    turn = Matrix(cosine, sine, -sine, cosine, cell.x + cell.width / 2, cell.y + cell.height / 2)
    return translation(-card.width / 2, -card.height / 2).then(turn)


def _guides(front: Frame, style: str) -> tuple[Item, ...]:
    """What is drawn on the card's own edge. Backs get none: they are never in perfect register."""
    if front.cut and style != "none":
        return cut_line(front.cut)
    if style == "outline":
        return cut_line(rectangle(Box(0, 0, *front.size)))
    return corner_crosses(front.size) if style == "crosses" else ()


@lru_cache(maxsize=64)
def _ticks(grid: SlotGrid, count: int, bleed: float) -> tuple[Tick, ...]:
    """At both ends of every cut. A cut that two rows or columns share runs as far as the longer one."""
    first, abutting = grid.box(0), not bleed and not grid.gap
    ticks: list[Tick] = []
    for column in range(min(count, grid.columns)):
        last = grid.box(column + (count - 1 - column) // grid.columns * grid.columns)
        for x in (last.x + bleed, last.x + last.width - bleed)[abutting and column > 0 :]:
            ticks += Tick(x, first.y, 0, -1), Tick(x, last.y + last.height, 0, 1)
    for row in range(ceil(count / grid.columns)):
        last = grid.box(min(count, (row + 1) * grid.columns) - 1)
        for y in (last.y + bleed, last.y + last.height - bleed)[abutting and row > 0 :]:
            ticks += Tick(first.x, y, -1, 0), Tick(last.x + last.width, y, 1, 0)
    return tuple(ticks)


def _folded(fronts: _Side, backs: _Side, mirror: BackMirror) -> _Side:
    (x, y, _, _), (width, height) = fronts.bounds, mirror.paper
    if mirror.sideways:
        fold = fold_line((width / 2, y), (width / 2, height - y))
    else:
        fold = fold_line((x, height / 2), (width - x, height / 2))
    art = fronts.art + backs.art
    whole = Box(x, y, width - 2 * x, height - 2 * y)
    return _Side([*fronts.items, *backs.items, fold], fronts.ticks + backs.ticks, art, whole)


def _page(side: _Side, sheet_options: SheetOptions, small_print: SmallPrint, label: str) -> MarginMarks:
    margins = margin_marks(sheet_options, side.bounds, small_print, label, side.ticks, side.art)
    return margins._replace(items=(*side.items, *margins.items))


def _fits_anywhere(card: Size, sheet_options: SheetOptions) -> bool:
    return any(_fits(card, area, sheet_options) for area in _areas(sheet_options, tight=True))


def _areas(sheet_options: SheetOptions, tight: bool) -> list[Area]:
    """Unless `tight`, each leaves room for small print on two sides, and for ticks on the others."""
    paper, least = sheet_options.paper, sheet_options.least_margin
    if tight:
        margins = [(least, least)]
    else:
        line, tick = max(LINE_MARGIN, least), max(TICK_MARGIN, least)
        margins = [(line, tick), (tick, line)] + ([] if sheet_options.margin is None else [(least, least)])
    wholes = [Size(paper.width - 2 * x, paper.height - 2 * y) for x, y in margins]
    if sheet_options.kind != "fold":
        mirror = BackMirror(paper, sideways=(paper.width <= paper.height) != sheet_options.short_edge)
        return [Area(whole, mirror, False) for whole in wholes]
    return [
        *(Area(Size(w / 2 - _FROM_FOLD, h), BackMirror(paper, True), True) for w, h in wholes),
        *(Area(Size(w, h / 2 - _FROM_FOLD), BackMirror(paper, False), True) for w, h in wholes),
    ]


def _fits(card: Size, area: Area, sheet_options: SheetOptions) -> bool:
    return (
        best_grid(card, Box(0, 0, *area.size), Spacing(sheet_options.bleed, sheet_options.gap)).capacity > 0
    )


def _packed(copies: Sequence[Faces], sheet_options: SheetOptions) -> list[tuple[Sheet, Area]]:
    """On the area that takes the fewest sheets. A size that does not fit there gets sheets of its own."""
    by_size: dict[tuple[Size, bool], list[Faces]] = {}
    for faces in copies:
        size = faces.front.size
        upright = size if size.width <= size.height else size.turned()
        by_size.setdefault((upright, is_hexagon(faces.front)), []).append(faces)
    sizes = sorted(by_size, key=lambda key: -key[0].width * key[0].height)
    spacing = Spacing(sheet_options.bleed, sheet_options.gap)
    usual = _areas(sheet_options, tight=False)

    def packed_on(area: Area) -> list[tuple[Sheet, Area]]:
        options = (area, *usual, *_areas(sheet_options, tight=True))
        piles: dict[Area, list[list[Faces]]] = {}
        for size, hexagonal in sizes:
            home = next(option for option in options if _fits(size, option, sheet_options))
            piles.setdefault(home, []).append(by_size[size, hexagonal])
        return [(sheet, home) for home in piles for sheet in pack(piles[home], home.size, spacing)]

    return min(map(packed_on, usual), key=len)
