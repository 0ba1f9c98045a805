"""The part of a sheet that cards may take, which cards share it, and where its other side lies."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwright.impose.margins import LINE_MARGIN, TICK_MARGIN, Tick
from cardwright.impose.packing import Sheet, Spacing, best_grid, pack
from cardwright.model.frame import Faces
from cardwright.model.sheets import SheetOptions
from cardwright.model.units import MM, Box, Size

_FROM_FOLD = 3 * MM


class BackMirror(NamedTuple):
    """From a place on the front to the one behind it. The paper turns over `sideways`, or head first."""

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

    def quarters(self, of_front: int) -> int:
        return ((0 if self.sideways else 2) - of_front) % 4


class Area(NamedTuple):
    """Where fronts may go: the middle of the paper, or if `folded` one half of it."""

    size: Size
    mirror: BackMirror
    folded: bool

    def place(self, envelope: Size) -> Box:
        paper = self.mirror.paper
        x, y = (paper.width - envelope.width) / 2, (paper.height - envelope.height) / 2
        if self.folded and self.mirror.sideways:
            x = paper.width / 2 - _FROM_FOLD - envelope.width
        elif self.folded:
            y = paper.height / 2 - _FROM_FOLD - envelope.height
        return Box(x, y, *envelope)


def fits_anywhere(card: Size, sheet_options: SheetOptions) -> bool:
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


def packed(copies: Sequence[Faces], sheet_options: SheetOptions) -> list[tuple[Sheet, Area]]:
    """On the area that takes the fewest sheets. A size that does not fit there gets sheets of its own."""
    by_size: dict[Size, list[Faces]] = {}
    for faces in copies:
        size = faces.front.size
        by_size.setdefault(size if size.width <= size.height else size.turned(), []).append(faces)
    sizes = sorted(by_size, key=lambda size: -size.width * size.height)
    spacing = Spacing(sheet_options.bleed, sheet_options.gap)
    usual = _areas(sheet_options, tight=False)

    def packed_on(area: Area) -> list[tuple[Sheet, Area]]:
        options = (area, *usual, *_areas(sheet_options, tight=True))
        piles: dict[Area, list[list[Faces]]] = {}
        for size in sizes:
            home = next(option for option in options if _fits(size, option, sheet_options))
            piles.setdefault(home, []).append(by_size[size])
        return [(sheet, home) for home in piles for sheet in pack(piles[home], home.size, spacing)]

    return min(map(packed_on, usual), key=len)
