"""A rulebook's block with its style read and its pictures found."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardwright.compose.art.drawing import Drawing
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.lettering import as_printed
from cardwright.compose.layouts.painter import Painter
from cardwright.compose.layouts.settings import SettingReader
from cardwright.compose.layouts.text_styles import text_style
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color, Stroke
from cardwright.model.layout import Settings
from cardwright.model.phrases import Run
from cardwright.model.rulebook import Block
from cardwright.model.units import MM
from cardwright.typeset.fitting import TextStyle

# Each kind of block starts from `paragraph`, then takes these styles in turn.
_STYLES = {
    "table-head": ("table", "table-head"),
    "picture": ("caption", "picture"),
}


class StyledBlock(NamedTuple):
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
    return StyledBlock(
        block,
        [
            as_printed(text.runs or (), reader, text.span, painter.report, text.language)
            for text in block.texts
        ],
        style._replace(valign="top", stroke=None),  # here a stroke is a border
        list(_drawings(block, of_pictures.color("color") or style.color, painter)),
        of_pictures.length("height", 40 * MM),
        of_pictures.length("gap", 3 * MM),
        reader.length("space-before", 2 * MM),
        reader.length("indent", 5 * MM) if block.marker else 0,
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
            painter.report.error("bad-picture", block.span, error.message, error.hint)
