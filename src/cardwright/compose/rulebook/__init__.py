"""A rulebook to pages: its blocks flow down columns, and shrink together if the pages are counted."""

from typing import NamedTuple

from cardwright.compose.layouts.context import game_context
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.layouts.settings import SettingError, SettingReader
from cardwright.compose.rulebook.blocks import MeasuredBlock, StyledBlock, measured_blocks, styled
from cardwright.model.diagnostics import CheckId
from cardwright.model.frame import Frame, Group
from cardwright.model.game import Game, Rulebook
from cardwright.model.geometry import translation
from cardwright.model.layout import BAD_LAYOUT
from cardwright.model.units import MM, Size
from cardwright.typeset.bidi import reads_leftward

_SHRINK_STEP = 0.02
_NARROWEST_COLUMN = 15 * MM


class _Placed(NamedTuple):
    slab: MeasuredBlock
    top: float


_Column = list[_Placed]


def compose_rulebook(rulebook: Rulebook, game: Game, paper: Size, painter: Painter) -> tuple[Frame, ...]:
    layout = rulebook.layout
    context = painter.with_values(game_context(game), layout.values)
    if context is None:
        return ()
    try:
        flow = SettingReader(layout.flow, context)
        area, gap = flow.box(paper), flow.length("gap", 8 * MM)
        across, most_pages = flow.read("columns", int, 1), flow.read("pages", int, 0)
        blocks = [styled(block, layout.styles, context, painter) for block in rulebook.blocks]
    except SettingError as error:
        painter.report_error(error, context)
        return ()
    room = Size((area.width - gap * (across - 1)) / across, area.height)
    if min(room) < _NARROWEST_COLUMN:
        message = "the rulebook's columns have no room for text on this paper"
        painter.report.error(BAD_LAYOUT, layout.span, message, "widen `flow.box`, or use fewer columns")
        return ()
    columns = _evened(_fitted(blocks, room, most_pages * across), room.height, across)
    count = -(-len(columns) // across)
    wording = "".join(text.plain for block in rulebook.blocks for text in block.texts)
    leftward = reads_leftward(wording, game.language)
    pages = []
    for number in range(count):
        page = painter.frame(layout.front, context.including({"page": number + 1, "pages": count}), paper)
        items, fits = list(page.items), list(page.fits)
        for at, column in enumerate(columns[number * across : (number + 1) * across]):
            left = area.x + (across - 1 - at if leftward else at) * (room.width + gap)
            for slab, top in column:
                drawn = (slab.mirrored(room.width) if leftward else slab).draw()
                items.append(Group(drawn.items, translation(left, area.y + top)))
                fits += drawn.fits
                if slab.height > room.height + 0.01:
                    message = f"this block is {(slab.height - room.height) / MM:.1f} mm taller than a column"
                    painter.report.error(CheckId("text-overflow"), slab.span, message, "split it in two")
        pages.append(Frame(paper, tuple(items), tuple(fits)))
    if 0 < most_pages < count:
        first_left_over = columns[most_pages * across][0].slab.span
        message = f"from here on, the rules run past page {most_pages}, the last that their layout allows"
        painter.report.error(
            CheckId("text-overflow"), first_left_over, message, "shorten them, or raise `pages` in the layout"
        )
    return tuple(pages)


def _fitted(blocks: list[StyledBlock], room: Size, most_columns: int) -> list[_Column]:
    """At the largest scale that keeps to `most_columns`, or else at the smallest."""
    smallest = min((each.style.min_size / each.style.size for each in blocks), default=1)
    scale = 1.0
    while True:
        columns = _poured(measured_blocks([block.scaled(scale) for block in blocks], room.width), room.height)
        if not most_columns or len(columns) <= most_columns or scale <= smallest:
            return columns
        scale -= _SHRINK_STEP


def _evened(columns: list[_Column], height: float, across: int) -> list[_Column]:
    """The last page looks finished when its columns end at about the same height."""
    first = (len(columns) - 1) // across * across
    last_page = columns[first:]
    on_it = [placed.slab for column in last_page for placed in column]
    least = max(_group_heights(on_it).values(), default=0)
    while across > 1 and (height := height - 2 * MM) > least:
        if len(shorter := _poured(on_it, height)) > across:
            break
        last_page = shorter
    return [*columns[:first], *last_page]


def _poured(all_slabs: list[MeasuredBlock], room: float) -> list[_Column]:
    columns: list[_Column] = []
    bottom = 0.0
    groups = {at: height for at, height in _group_heights(all_slabs).items() if height <= room}
    for at, slab in enumerate(all_slabs):
        needed = groups.get(at, slab.space_before + slab.height)
        if not columns or slab.starts_column or bottom + needed > room:
            columns.append([])
        top = bottom + slab.space_before if columns[-1] else 0
        columns[-1].append(_Placed(slab, top))
        bottom = top + slab.height
    return columns


def _group_heights(all_slabs: list[MeasuredBlock]) -> dict[int, float]:
    """Of the slabs that hold together, such as a heading and its paragraph or a table, by the first one."""
    heights: dict[int, float] = {}
    first = 0
    for at, slab in enumerate(all_slabs):
        heights[first] = heights.get(first, 0.0) + (slab.space_before + slab.height)
        if not slab.holds_next:
            first = at + 1
    return heights
