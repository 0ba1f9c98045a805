"""The printer's calibration sheet, which measures where backs land, and the rulers in every margin."""

from collections.abc import Iterator
from functools import cache

from cardwright.model.frame import BLACK, Color, Frame, GlyphRun, Group, Item, Shape, Stroke
from cardwright.model.geometry import polyline, rectangle, translation
from cardwright.model.phrases import Run
from cardwright.model.print_choices import flip_edge
from cardwright.model.sheets import Printout, SheetOptions
from cardwright.model.units import MM, Box, Size
from cardwright.typeset.fitting import TextStyle, measure, set_text
from cardwright.typeset.fonts import FontRequest
from cardwright.typeset.shaping import ShapingStyle

SMALLEST_PAPER = Size(139 * MM, 200 * MM)

_GREY = Color(0.35, 0.35, 0.35)
_RULER_HEIGHT = 2.6 * MM
_STEP, _STEPS_EACH_WAY = 0.25, 20  # in millimetres
_MARGIN = 15 * MM

_STEPS = (
    "Print both pages on one sheet at 100%, {how}, with the paper and the settings that you use for cards.",
    "Hold the sheet up to a window or a lamp, with this side towards you. Two thick lines show through.",
    "On each scale, find the dash that lies on the line, and read its number. Between two, take either.",
)


@cache
def rulers(paper: Size) -> tuple[Frame, ...]:
    """Longest first. Paper that is sold by the inch gets a ruler in inches too."""
    metric, short = _ruler(5, 10 * MM, 2, "50 mm"), _ruler(2, 10 * MM, 2, "20 mm")
    if any(abs(side / 18 - round(side / 18)) > 1e-3 for side in paper):
        return metric, short
    inches, start = _ruler(2, 72, 4, "2 in"), metric.size.width + 5 * MM
    both = (*metric.items, Group(inches.items, translation(start, 0)))
    return Frame(Size(start + inches.size.width, _RULER_HEIGHT), both), metric, short


def calibration_sheet(sheet_options: SheetOptions) -> Printout:
    """A thick line on the front shows through a flight of dashes on the back, each a step further along.

    The dash that the line meets has been moved by just what the back needs, so its number is the offset.
    """
    width, height = sheet_options.paper
    across = Box(_MARGIN, height - 45 * MM, width - 2 * _MARGIN, 0)
    down = Box(width / 2, 76 * MM, 0, across.y - 98 * MM)
    if sheet_options.short_edge:  # the back's head is behind the front's foot
        lines = [box._replace(y=height - box.y - box.height) for box in (across, down)]
    else:
        lines = [across, down]
    heading_top = height - 55 * MM if sheet_options.short_edge else _MARGIN
    front = (*_front_heading(Box(_MARGIN, heading_top, across.width, 0)), *(_line(box, 1.4) for box in lines))
    scales = Group((*_x_scale(down), *_y_scale(across)), translation(*sheet_options.back_offset))
    back = (*_instructions(sheet_options, Box(_MARGIN, _MARGIN, across.width, 0)), *_example(down.y), scales)
    return Printout(
        (Frame(sheet_options.paper, front), Frame(sheet_options.paper, back)), True, sheet_options.short_edge
    )


def _ruler(units: int, unit: float, parts: int, name: str) -> Frame:
    length, base = units * unit, _RULER_HEIGHT - 0.4 * MM
    outline = polyline((0, base), (length, base))
    for at in range(units * parts + 1):
        x = at * unit / parts
        outline += polyline((x, base), (x, base - (0.9 if at % parts else 1.8) * MM))
    label = Box(length + 1.2 * MM, 0, 8 * MM, _RULER_HEIGHT)
    items: tuple[Item, ...] = Shape(outline, None, Stroke(_GREY, 0.4)), *_text(name, label, 6.5, color=_GREY)
    return Frame(Size(label.x + label.width, _RULER_HEIGHT), items)


def _front_heading(box: Box) -> Iterator[Item]:
    yield from _text("Printer calibration: the front", box._replace(height=9 * MM), 18, bold=True)
    advice = "Measure these rulers. If they are not true, print again at 100% (actual size). Then turn over."
    yield from _paragraph(advice, box._replace(y=box.y + 11 * MM))[0]
    for at, ruler in enumerate((_ruler(10, 10 * MM, 10, "100 mm"), _ruler(4, 72, 8, "4 in"))):
        yield Group(ruler.items, translation(box.x, box.y + (24 + 7 * at) * MM))


def _instructions(sheet_options: SheetOptions, box: Box) -> Iterator[Item]:
    yield from _text("Where do your printer’s backs land?", box._replace(height=9 * MM), 18, bold=True)
    edge = flip_edge(sheet_options.kind)
    how = (
        f"turned over by hand on its {edge} edge" if sheet_options.by_hand else f"flipped on the {edge} edge"
    )
    kind = "" if sheet_options.kind == "duplex" else f" --sheet {sheet_options.kind}"
    x, y = (round(part / MM, 2) for part in sheet_options.back_offset)
    last = "Save your two numbers, in place of X and Y:"
    if x or y:
        last = (
            f"This side is moved by {x:g},{y:g}, so both should read 0. If not, add them to that, and save:"
        )
    top = box.y + 11 * MM
    for number, step in enumerate((*_STEPS, last), start=1):
        yield from _text(str(number), Box(box.x, top, 5 * MM, 4.6 * MM), 10, bold=True)
        lines, height = _paragraph(step.format(how=how), Box(box.x + 5 * MM, top, box.width - 5 * MM, 0))
        yield from lines
        top += height + 1.2 * MM
    command = f"cardwright calibrate{kind} --back-offset X,Y --save"
    yield from _text(command, Box(box.x + 5 * MM, top, box.width, 4.6 * MM), 10, bold=True)
    trouble = (
        "No line behind the Y scale? The sheet was flipped on the other edge. Paper too thick to see through?"
        " Prick both ends of each line with a pin, and join the holes on this side."
    )
    yield from _paragraph(trouble, box._replace(y=sheet_options.paper.height - 24 * MM), 8.5, _GREY)[0]


def _example(top: float) -> Iterator[Item]:
    """Three times life size."""
    panel = Box(_MARGIN, top, 42 * MM, 52 * MM)
    yield Shape(rectangle(panel, 2 * MM), None, Stroke(_GREY, 0.4))
    yield from _text("Example: this reads 0.5", panel._replace(height=9 * MM), 9, "center", bold=True)
    line = Box(panel.x + 14 * MM, panel.y + 10 * MM, 0, 38.5 * MM)
    yield _line(line, 3.6, Color(0.75, 0.75, 0.75))
    for at, step in enumerate(range(-1, 6)):
        dash = Box(line.x + (step - 2) * 3 * _STEP * MM, line.y + (at * 5.5 + 0.5) * MM, 0, 4.5 * MM)
        yield _line(dash, 1.2)
        figure = _figure(step) + ("  ←" if step == 2 else "")
        yield from _text(figure, dash._replace(x=line.x + 7 * MM, width=15 * MM), 9, bold=step == 2)


def _x_scale(line: Box) -> Iterator[Item]:
    pitch = line.height / (2 * _STEPS_EACH_WAY + 1)
    yield from _text("X", Box(line.x + 24 * MM, line.y, 12 * MM, line.height), 26, bold=True)
    every = 1 if pitch > 2.8 * MM else 4
    for at, step in enumerate(range(-_STEPS_EACH_WAY, _STEPS_EACH_WAY + 1)):
        x, y = line.x + step * _STEP * MM, line.y + at * pitch
        yield _line(Box(x, y + pitch * 0.1, 0, pitch * 0.8), 0.6)
        if step % every == 0:
            yield _line(Box(x + 1.5 * MM, y + pitch / 2, line.x + 7.5 * MM - x, 0), 0.2, _GREY)
            yield from _text(_figure(step), Box(line.x + 10 * MM, y, 12 * MM, pitch), 7.5, bold=step % 4 == 0)


def _y_scale(line: Box) -> Iterator[Item]:
    pitch = line.width / (2 * _STEPS_EACH_WAY + 1)
    yield from _text("Y", Box(line.x, line.y - 19 * MM, 12 * MM, 10 * MM), 26, bold=True)
    for at, step in enumerate(range(-_STEPS_EACH_WAY, _STEPS_EACH_WAY + 1)):
        x, y = line.x + at * pitch, line.y + step * _STEP * MM
        yield _line(Box(x + pitch * 0.1, y, pitch * 0.8, 0), 0.6)
        foot = line.y + (9 + step % 2 * 4.5) * MM  # in two rows, as they are wider than their dashes
        if pitch > 4 * MM or step % 2 == 0:
            yield _line(Box(x + pitch / 2, y + 1.5 * MM, 0, foot - y - 1.5 * MM), 0.2, _GREY)
            place = Box(x - pitch, foot, 3 * pitch, 3.5 * MM)
            yield from _text(_figure(step), place, 7.5, "center", bold=step % 4 == 0)


def _figure(step: int) -> str:
    return f"{step * _STEP:g}".replace("-", "−")


def _line(box: Box, width: float, color: Color = BLACK) -> Shape:
    return Shape(
        polyline((box.x, box.y), (box.x + box.width, box.y + box.height)), None, Stroke(color, width)
    )


def _style(size: float, color: Color) -> TextStyle:
    return TextStyle(ShapingStyle(FontRequest(), "en"), size, size, color, leading=1.3, hyphenate=False)


def _text(
    text: str, box: Box, size: float, align: str = "left", bold: bool = False, color: Color = BLACK
) -> tuple[GlyphRun, ...]:
    style = _style(size, color)._replace(align=align, valign="middle", wrap="none")
    return set_text([Run(text, bold)], style, box).glyphs


def _paragraph(
    text: str, box: Box, size: float = 10, color: Color = BLACK
) -> tuple[tuple[GlyphRun, ...], float]:
    """Its glyphs, and its height."""
    style = _style(size, color)
    return set_text([Run(text)], style, box).glyphs, measure([Run(text)], style, box.width).height
