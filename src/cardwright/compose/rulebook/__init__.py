"""Lays out a rulebook: its blocks flow down columns, and shrink together to keep to a page limit."""

from math import ceil
from typing import NamedTuple

from cardwright.compose.layouts.context import game_context
from cardwright.compose.layouts.mirroring import in_reading_direction
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.layouts.settings import SettingError, SettingReader
from cardwright.compose.rulebook.blocks import MeasuredBlock, StyledBlock, measured_blocks, styled
from cardwright.model.diagnostics import Diagnostic, Severity
from cardwright.model.frame import Frame, Group, Link
from cardwright.model.game import Game, Rulebook
from cardwright.model.geometry import translation
from cardwright.model.layout import BAD_LAYOUT
from cardwright.model.places import Span
from cardwright.model.units import MM, Size
from cardwright.model.wording import by_reader, worded
from cardwright.typeset.bidi import reads_right_to_left

_SHRINK_STEP = 0.02
_NARROWEST_COLUMN = 15 * MM


class _PlacedBlock(NamedTuple):
    """A block, and its distance from the top of its column."""

    block: MeasuredBlock
    top: float


_Column = list[_PlacedBlock]


def compose_rulebook(rulebook: Rulebook, game: Game, paper: Size, painter: Painter) -> tuple[Frame, ...]:
    layout, base = in_reading_direction(rulebook.layout, game_context(game))
    is_mirrored = layout is not rulebook.layout
    context = painter.with_values(base, layout.values)
    if context is None:
        return ()
    try:
        flow = SettingReader(layout.flow, context)
        area, gap = flow.box(paper), flow.length("gap", 8 * MM)
        area = area.mirrored(paper.width) if is_mirrored else area
        across, most_pages = flow.read("columns", int, 1), flow.read("pages", int, 0)
        blocks = [styled(block, layout.styles, context, painter) for block in rulebook.printed]
    except SettingError as error:
        painter.report_error(error, context)
        return ()
    room = Size((area.width - gap * (across - 1)) / across, area.height)
    if min(room) < _NARROWEST_COLUMN:
        message = "the rulebook's columns have no room for text on this paper"
        painter.report.error(BAD_LAYOUT, layout.span, message, "widen `flow.box`, or use fewer columns")
        return ()
    columns = _balance_last_page(_shrink_to_fit(blocks, room, most_pages * across), room.height, across)
    count = -(-len(columns) // across)
    all_text = "".join(text.plain for block in rulebook.printed for text in block.texts)
    # Rules that are not translated at all are still read from their left column.
    right_to_left = reads_right_to_left(all_text, game.language)
    pages = []
    for number in range(count):
        page = painter.frame(layout.front, context.including({"page": number + 1, "pages": count}), paper)
        items, fits = list(page.items), list(page.fits)
        links: list[Link] = []
        for at, column in enumerate(columns[number * across : (number + 1) * across]):
            left = area.x + (across - 1 - at if right_to_left else at) * (room.width + gap)
            for block, top in column:
                drawn, own_links = (
                    block.mirrored(room.width, is_mirrored) if right_to_left else block
                ).draw()
                items.append(Group(drawn.items, translation(left, area.y + top)))
                fits += drawn.fits
                links += (
                    Link(box._replace(x=box.x + left, y=box.y + area.y + top), to) for box, to in own_links
                )
                if block.height > room.height + 0.01:
                    painter.report.extend([_too_tall(block, room, game)])
        pages.append(Frame(paper, tuple(items), tuple(fits), links=tuple(links)))
    if 0 < most_pages < count:
        left_over = [block for column in columns[most_pages * across :] for block, _ in column]
        painter.report.extend([_too_many_pages(left_over, most_pages, game)])
    return tuple(pages)


def _too_tall(block: MeasuredBlock, room: Size, game: Game) -> Diagnostic:
    excess = block.height - room.height
    message = worded("this block is {mm:.1f} mm taller than a column", mm=excess / MM)
    cut = worded("shorten it by about {share}%", share=ceil(100 * excess / block.height))
    return _overflow(block.span, message, by_reader(author="split it in two", translator=cut), game)


def _too_many_pages(left_over: list[MeasuredBlock], most: int, game: Game) -> Diagnostic:
    excess = sum(len(run.text) for block in left_over for text in block.texts for run in text.runs)
    message = by_reader(
        author=f"from here on, the rules run past page {most}, the last that their layout allows",
        translator=worded("the translated rules run past page {pages}, which must be their last", pages=most),
    )
    hint = by_reader(
        author="shorten them, or raise `pages` in the layout",
        translator=worded(
            "cut about {excess} characters, here or in other paragraphs", excess=max(excess, 50)
        ),
    )
    return _overflow(left_over[0].span, message, hint, game)


def _overflow(span: Span, message: str, hint: str, game: Game) -> Diagnostic:
    return Diagnostic("text-overflow", Severity.ERROR, span, message, hint, language=game.language)


def _shrink_to_fit(blocks: list[StyledBlock], room: Size, most_columns: int) -> list[_Column]:
    """The columns, at the largest scale that keeps to `most_columns`, or else at the smallest."""
    smallest = min((each.style.min_size / each.style.size for each in blocks), default=1)
    scale = 1.0
    while True:
        columns = _fill_columns(
            measured_blocks([block.scaled(scale) for block in blocks], room.width), room.height
        )
        if not most_columns or len(columns) <= most_columns or scale <= smallest:
            return columns
        scale -= _SHRINK_STEP


def _balance_last_page(columns: list[_Column], height: float, across: int) -> list[_Column]:
    """The columns, with those of the last page ending at about the same height."""
    first = (len(columns) - 1) // across * across
    last_page = columns[first:]
    on_it = [placed.block for column in last_page for placed in column]
    least = max(_group_heights(on_it).values(), default=0)
    while across > 1 and (height := height - 2 * MM) > least:
        if len(shorter := _fill_columns(on_it, height)) > across:
            break
        last_page = shorter
    return [*columns[:first], *last_page]


def _fill_columns(blocks: list[MeasuredBlock], room: float) -> list[_Column]:
    columns: list[_Column] = []
    bottom = 0.0
    groups = {at: height for at, height in _group_heights(blocks).items() if height <= room}
    for at, block in enumerate(blocks):
        needed = groups.get(at, block.space_before + block.height)
        if not columns or block.starts_column or bottom + needed > room:
            columns.append([])
        top = bottom + block.space_before if columns[-1] else 0
        columns[-1].append(_PlacedBlock(block, top))
        bottom = top + block.height
    return columns


def _group_heights(blocks: list[MeasuredBlock]) -> dict[int, float]:
    """The height of each run of blocks that stay together, such as a table, by its first block's index."""
    heights: dict[int, float] = {}
    first = 0
    for at, block in enumerate(blocks):
        heights[first] = heights.get(first, 0.0) + (block.space_before + block.height)
        if not block.keeps_with_next:
            first = at + 1
    return heights
