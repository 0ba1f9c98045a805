"""Styles, measures and draws a rulebook's blocks: headings, paragraphs, pictures and table rows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby
from math import inf
from typing import NamedTuple

from cardwright.compose.art.drawing import BAD_PICTURE, Drawing, placed
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import Drawn, together
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.layouts.settings import SettingReader
from cardwright.compose.layouts.text import as_printed, text_style, typeset_text
from cardwright.compose.rulebook.links import printed_links
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color, Link, Shape, Stroke
from cardwright.model.game import Block
from cardwright.model.geometry import polyline, rectangle
from cardwright.model.layout import Settings
from cardwright.model.phrases import Run
from cardwright.model.places import Span
from cardwright.model.units import MM, Box
from cardwright.text.language import for_drawing
from cardwright.typeset.fitting import TextStyle, measure

_CAPTION_GAP = 1.2 * MM
# Pictures beside a text take no more of the column than this.
_SIDE_SHARE = 0.36

# Each kind of block starts from `paragraph`, then takes these styles in turn.
_STYLES = {
    "table-head": ("table", "table-head"),
    "picture": ("caption", "picture"),
}


class _Text(NamedTuple):
    """A text in a block, with its box."""

    runs: Sequence[Run]
    style: TextStyle
    box: Box
    span: Span
    is_marker: bool = False


class MeasuredBlock(NamedTuple):
    """A block at a column's width, ready to be drawn, with its top left corner at the origin.

    With `keeps_with_next`, no column ends after it.
    """

    span: Span
    space_before: float
    height: float
    texts: Sequence[_Text]
    pictures: Sequence[tuple[Drawing, Box]] = ()
    backdrop: Sequence[Shape] = ()
    keeps_with_next: bool = False
    starts_column: bool = False

    def mirrored(self, width: float, with_layout: bool) -> "MeasuredBlock":
        """For a language that reads from the right. `with_layout`, every alignment changes sides."""

        def to_the_right(text: _Text) -> _Text:
            style = text.style._replace(mirrored=with_layout)
            if style.align == "left" and not with_layout:
                style = style._replace(align="right")
            # The mark puts the full stop of `1.` on its left.
            runs = [Run("\u200f"), *text.runs] if text.is_marker and with_layout else text.runs
            return _Text(runs, style, text.box.mirrored(width), text.span)

        pictures = [(picture, box.mirrored(width)) for picture, box in self.pictures]
        return self._replace(texts=list(map(to_the_right, self.texts)), pictures=pictures)

    def draw(self) -> tuple[Drawn, list[Link]]:
        drawn = [(text.runs, typeset_text(*text[:4])) for text in self.texts if text.runs]
        links = [link for runs, each in drawn for link in printed_links(runs, each.items)]
        words = together(each for _, each in drawn)
        pictures = (placed(*picture) for picture in self.pictures)
        return Drawn((*self.backdrop, *pictures, *words.items), words.fits), links


class StyledBlock(NamedTuple):
    """A block with its style worked out and its pictures read, before it is measured."""

    block: Block
    texts: list[Sequence[Run]]
    style: TextStyle
    pictures: list[Drawing]
    picture_height: float
    picture_gap: float
    space_before: float
    indent: float
    padding: float
    radius: float
    background: Color | None
    rule: Stroke | None
    marker_color: Color

    def scaled(self, scale: float) -> "StyledBlock":
        size = max(self.style.size * scale, self.style.min_size)
        return self._replace(
            style=self.style._replace(size=size, min_size=size),
            space_before=self.space_before * scale,
            picture_height=self.picture_height * scale,
        )


def measured_blocks(blocks: Sequence[StyledBlock], width: float) -> list[MeasuredBlock]:
    result: list[MeasuredBlock] = []
    after_break = False
    tables = accumulate(each.block.kind != "table" for each in blocks)
    for _, group in groupby(zip(tables, blocks, strict=True), lambda pair: pair[0]):
        first, *rows = (block for _, block in group)
        if first.block.kind == "break":
            after_break = True
            continue
        if first.block.kind == "table-head":
            made = list(_table([first, *rows], width))
        else:
            made = [(_picture_row if first.block.kind == "picture" else _paragraph)(first, width)]
        result += [made[0]._replace(starts_column=after_break), *made[1:]]
        after_break = False
    return result


def _paragraph(styled: StyledBlock, width: float) -> MeasuredBlock:
    block, padding = styled.block, styled.padding
    start = padding + block.depth * styled.indent
    boxes = _side_by_side(styled, (width - start - padding) * _SIDE_SHARE)
    left = start + (boxes[-1].x + boxes[-1].width + styled.picture_gap if boxes else 0)
    text = _text(styled, 0, left + styled.indent, 0, width - left - styled.indent - padding)
    inner = max([text.box.height, *(box.height for box in boxes)])
    text = text._replace(box=text.box._replace(y=padding + (inner - text.box.height) / 2))
    texts = [text]
    if block.marker and text.runs:
        marker_style = styled.style._replace(color=styled.marker_color)
        marker = [Run(block.marker, bold=True)]
        texts.insert(0, _Text(marker, marker_style, text.box._replace(x=left), block.span, is_marker=True))
    whole = Box(0, 0, width, inner + 2 * padding)
    backdrop = Shape(rectangle(whole, styled.radius), styled.background, styled.rule)
    pictures = [
        (picture, box._replace(x=box.x + start, y=padding + (inner - box.height) / 2))
        for picture, box in zip(styled.pictures, boxes, strict=True)
    ]
    keeps_with_next = block.kind.endswith("heading")
    return MeasuredBlock(
        block.span, styled.space_before, whole.height, texts, pictures, [backdrop], keeps_with_next
    )


def _picture_row(styled: StyledBlock, width: float) -> MeasuredBlock:
    boxes = _side_by_side(styled, width)
    margin = (width - boxes[-1].x - boxes[-1].width) / 2 if boxes else 0
    height = boxes[0].height if boxes else 0
    reach = margin if len(boxes) == 1 else 0  # a lone picture's caption has the whole column
    centred = styled._replace(style=styled.style._replace(align="center"))
    captions = [
        _text(centred, at, margin + box.x - reach, height + _CAPTION_GAP, box.width + 2 * reach)
        for at, box in enumerate(boxes)
        if styled.texts[at]
    ]
    pictures = [
        (picture, box._replace(x=margin + box.x)) for picture, box in zip(styled.pictures, boxes, strict=True)
    ]
    bottom = max([height, *(caption.box.y + caption.box.height for caption in captions)])
    return MeasuredBlock(styled.block.span, styled.space_before, bottom, captions, pictures)


def _side_by_side(styled: StyledBlock, room: float) -> list[Box]:
    """The block's pictures at one height: the style's, or less if they would be wider than `room`."""
    shapes = [picture.size.width / picture.size.height for picture in styled.pictures]
    if not shapes:
        return []
    gap = min(styled.picture_gap, room / len(shapes) / 4)
    height = min(styled.picture_height, (room - gap * (len(shapes) - 1)) / sum(shapes))
    lefts = accumulate((shape * height + gap for shape in shapes), initial=0.0)
    return [Box(left, 0, shape * height, height) for left, shape in zip(lefts, shapes, strict=False)]


def _table(rows: list[StyledBlock], width: float) -> Iterator[MeasuredBlock]:
    widths = _column_widths(rows, width)
    for number, row in enumerate(rows):
        padding = row.padding
        cells = [
            _text(row, at, left + padding, padding, own - 2 * padding)
            for at, (left, own) in enumerate(zip(accumulate(widths, initial=0.0), widths, strict=False))
        ]
        height = max(cell.box.height for cell in cells) + 2 * padding
        backdrop = (
            Shape(rectangle(Box(0, 0, width, height)), row.background),
            Shape(polyline((0, height), (width, height)), None, row.rule),
        )
        space_before = 0 if number else row.space_before
        yield MeasuredBlock(row.block.span, space_before, height, cells, (), backdrop, number < len(rows) - 1)


def _column_widths(rows: list[StyledBlock], width: float) -> list[float]:
    """Each column gets its longest word, and a share of the rest in proportion to what more it could use."""

    def widths_within(room: float) -> list[float]:
        cells = (
            [
                measure(runs, row.style._replace(hyphenate=False), room).width + 2 * row.padding + 0.1
                for runs in row.texts
            ]
            for row in rows
        )
        return [max(column) for column in zip(*cells, strict=True)]

    least, most = widths_within(0), widths_within(inf)
    if sum(least) >= width or sum(most) <= width:
        wanted = least if sum(least) >= width else most
        return [each * width / sum(wanted) for each in wanted]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _text(styled: StyledBlock, at: int, x: float, y: float, width: float) -> _Text:
    runs = styled.texts[at]
    height = measure(runs, styled.style, width).height
    return _Text(runs, styled.style, Box(x, y, width, height), styled.block.texts[at].span)


def styled(
    block: Block, styles: Mapping[str, Settings], context: FaceContext, painter: Painter
) -> StyledBlock:
    names = _STYLES.get(block.kind, (block.kind,))
    if block.kind == "subheading" and "subheading" not in styles:
        names = ("heading",)
    reader = SettingReader(
        {key: value for name in ("paragraph", *names) for key, value in styles.get(name, {}).items()}, context
    )
    of_pictures = SettingReader(styles.get("picture", {}), context)
    style = text_style(reader, block.texts[0].language if block.texts else context.language)
    drawings = list(_drawings(block, of_pictures.color("color") or style.color, painter))
    height = of_pictures.length("height", 40 * MM)
    if drawings and any(name.startswith(("board:", "piece:")) for name in block.pictures):
        most = SettingReader(styles.get("diagram", {}), context).length("height", 90 * MM)
        height = min(most, max(drawing.size.height for drawing in drawings))  # never larger than life
    return StyledBlock(
        block,
        [
            as_printed(
                for_drawing(text.runs or (), text.language),
                reader,
                text.span,
                painter.report,
                text.language,
            )
            for text in block.texts
        ],
        style._replace(valign="top", stroke=None),  # here a stroke is a border
        drawings,
        height,
        of_pictures.length("gap", 3 * MM),
        reader.length("space-before", 2 * MM),
        reader.length("indent", 5 * MM) if block.kind == "item" or block.marker else 0,
        reader.length("padding", 1 * MM if block.kind.startswith("table") else 0),
        reader.length("radius"),
        reader.color("background"),
        reader.stroke(),
        reader.color("marker-color") or style.color,
    )


def _drawings(block: Block, color: Color, painter: Painter) -> Iterator[Drawing]:
    for name in block.pictures:
        try:
            yield painter.pictures.drawing(name, color)
        except InputError as error:
            painter.report.error(BAD_PICTURE, block.span, error.message, error.hint)
