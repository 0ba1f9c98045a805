"""The printer's calibration sheet, which measures where backs land, and the rulers in every margin."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from cardwright.model.diagnostics import UsageError
from cardwright.model.frame import BLACK, Color, Frame, GlyphRun, Group, Item, Shape, Stroke
from cardwright.model.game import Game
from cardwright.model.geometry import polyline, rectangle, translation
from cardwright.model.phrases import Run
from cardwright.model.print_choices import flip_edge
from cardwright.model.sheets import Printout, SheetOptions
from cardwright.model.units import MM, Box, Size
from cardwright.model.wording import shortened
from cardwright.text.language import is_right_to_left
from cardwright.text.lines import Lines
from cardwright.text.lines.calibration import CALIBRATION
from cardwright.text.lines.printing import PRINTING
from cardwright.typeset.bidi import isolated
from cardwright.typeset.fitting import TextStyle, measure, set_text
from cardwright.typeset.fonts import FontRequest
from cardwright.typeset.library import library_of
from cardwright.typeset.shaping import ShapingStyle

SMALLEST_PAPER = Size(139 * MM, 200 * MM)

_GREY = Color(0.35, 0.35, 0.35)
_RULER_HEIGHT = 2.6 * MM
_STEP, _STEPS_EACH_WAY = 0.25, 20  # in millimetres
_MARGIN, _HEADING = 15 * MM, 10 * MM
_SMALLEST_TYPE = 0.5  # as a share of the usual size


class _Paragraph(NamedTuple):
    """A paragraph of the sheet. A `marker` hangs before it."""

    text: str
    size: float = 10
    bold: bool = False
    marker: str | None = None
    color: Color = BLACK


def rulers(paper: Size, game: Game) -> tuple[Frame, ...]:
    """Longest first. Paper that is sold by the inch gets a ruler in inches too."""
    words = _Words(game.language, game)
    metric, short = words.ruler(50, "millimetres", 2), words.ruler(20, "millimetres", 2)
    if any(abs(side / 18 - round(side / 18)) > 1e-3 for side in paper):
        return metric, short
    inches, start = words.ruler(2, "inches", 4), metric.size.width + 5 * MM
    both = (*metric.items, Group(inches.items, translation(start, 0)))
    return Frame(Size(start + inches.size.width, _RULER_HEIGHT), both), metric, short


def calibration_sheet(sheet_options: SheetOptions, language: str, game: Game | None) -> Printout:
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
    words = _Words(language, game)
    heading = _front_heading(Box(_MARGIN, heading_top, across.width, 22 * MM), words)
    front = (*heading, *(_line(box, 1.4) for box in lines))
    scales = Group((*_x_scale(down), *_y_scale(across)), translation(*sheet_options.back_offset))
    steps = _instructions(
        sheet_options, Box(_MARGIN, _MARGIN, across.width, down.y - _MARGIN - 3 * MM), words
    )
    back = (*steps, *_example(down.y, words), scales)
    return Printout(
        (Frame(sheet_options.paper, front), Frame(sheet_options.paper, back)), True, sheet_options.short_edge
    )


class _Words:
    """Sets the lines of one language, in the fonts of the `game` if there is one."""

    def __init__(self, language: str, game: Game | None) -> None:
        self._asked, self._own = language, game.lines if game else None
        self._request = FontRequest(library=library_of(game))
        self._units = Lines(PRINTING, language, self._own)

    @cached_property
    def lines(self) -> Lines:
        return Lines(CALIBRATION, self._asked, self._own)

    def ruler(self, length: int, unit: str, parts: int) -> Frame:
        """`length` is in `millimetres` or `inches`. Each centimetre or inch has `parts`."""
        units, step = (length, 72.0) if unit == "inches" else (length // 10, 10 * MM)
        end, base = units * step, _RULER_HEIGHT - 0.4 * MM
        outline = polyline((0, base), (end, base))
        for at in range(units * parts + 1):
            x = at * step / parts
            outline += polyline((x, base), (x, base - (0.9 if at % parts else 1.8) * MM))
        style = _style(6.5, _GREY, ShapingStyle(self._request, self._units.language_of(unit)))
        style = style._replace(valign="middle", wrap="none")
        runs = [Run(self._units.say(unit, length=length))]
        room = Box(end + 1.2 * MM, 0, max(8 * MM, measure(runs, style, 100 * MM).width), _RULER_HEIGHT)
        label = set_text(runs, style, room)
        if label.missing:
            return _Words("en", None).ruler(length, unit, parts)
        items: tuple[Item, ...] = Shape(outline, None, Stroke(_GREY, 0.4)), *label.glyphs
        return Frame(Size(room.x + room.width, _RULER_HEIGHT), items)

    def fitted(self, paragraphs: Sequence[_Paragraph], box: Box, *, centred: bool = False) -> list[GlyphRun]:
        """One below the other, in type as much smaller as `box` needs."""
        for twentieths in range(20, int(20 * _SMALLEST_TYPE) - 1, -1):
            glyphs, bottom, fits_across = self._set(paragraphs, box, twentieths / 20, centred)
            if fits_across and bottom <= box.y + box.height:
                return glyphs
        longest = shortened(max((each.text for each in paragraphs), key=len), 60)
        raise UsageError(f"the calibration sheet has no room for “{longest}”. Shorten that translation.")

    def _set(
        self, paragraphs: Sequence[_Paragraph], box: Box, scale: float, centred: bool
    ) -> tuple[list[GlyphRun], float, bool]:
        shaping_style = ShapingStyle(self._request, self.lines.language)
        mirrored = is_right_to_left(self.lines.language)
        align = "center" if centred else "right" if mirrored else "left"
        glyphs: list[GlyphRun] = []
        y, gap, fits_across = box.y, 1.2 * MM * scale, True
        for text, size, bold, marker, color in paragraphs:
            style = _style(size * scale, color, shaping_style)._replace(align=align)
            indent = 0 if marker is None else 5 * MM
            if marker:
                glyphs += set_text([Run(marker, True)], style, box._replace(y=y)).glyphs
            room = Box(box.x + (0 if mirrored else indent), y, box.width - indent, 10 * box.height)
            lines = set_text([Run(text, bold)], style, room)
            if lines.missing:
                raise UsageError(
                    f"no font has `{lines.missing[:10]}`, for the calibration line “{shortened(text, 60)}”. "
                    "Replace those characters, or put a font that has them in the game's `fonts` folder."
                )
            glyphs += lines.glyphs
            y += lines.bounds.height + gap
            fits_across &= lines.bounds.width <= room.width + 0.1
        return glyphs, y - gap, fits_across


def _front_heading(box: Box, words: _Words) -> Iterator[Item]:
    say = words.lines.say
    yield from words.fitted([_Paragraph(say("front"), 18, True)], box._replace(height=_HEADING))
    yield from words.fitted([_Paragraph(say("measure"))], _below_heading(box))
    both = words.ruler(100, "millimetres", 10), words.ruler(4, "inches", 8)
    for at, ruler in enumerate(both):
        yield Group(ruler.items, translation(box.x, box.y + (24 + 7 * at) * MM))


def _below_heading(box: Box) -> Box:
    return box._replace(y=box.y + 11 * MM, height=box.height - 11 * MM)


def _instructions(sheet_options: SheetOptions, box: Box, words: _Words) -> Iterator[Item]:
    say = words.lines.say
    yield from words.fitted([_Paragraph(say("back"), 18, True)], box._replace(height=_HEADING))
    how = say(f"{'by-hand' if sheet_options.by_hand else 'flipped'}-{flip_edge(sheet_options.kind)}")
    x, y = (round(part / MM, 2) for part in sheet_options.back_offset)
    # Without the marks, a minus sign would go to the other end of its number in right-to-left text.
    mark = isolated if is_right_to_left(words.lines.language_of("correct")) else str
    last = say("correct", x=mark(f"{x:g}"), y=mark(f"{y:g}")) if x or y else say("save")
    steps = (say("print", how=how), say("hold"), say("read"), last)
    kind = "" if sheet_options.kind == "duplex" else f" --sheet {sheet_options.kind}"
    paragraphs = [
        *(_Paragraph(step, marker=str(number)) for number, step in enumerate(steps, start=1)),
        _Paragraph(f"cardwright calibrate{kind} --back-offset X,Y --save", bold=True, marker=""),
    ]
    yield from words.fitted(paragraphs, _below_heading(box))
    foot = box._replace(y=sheet_options.paper.height - 24 * MM, height=15 * MM)
    yield from words.fitted([_Paragraph(say("trouble"), 8.5, color=_GREY)], foot)


def _example(top: float, words: _Words) -> Iterator[Item]:
    """Three times life size."""
    panel = Box(_MARGIN, top, 42 * MM, 52 * MM)
    yield Shape(rectangle(panel, 2 * MM), None, Stroke(_GREY, 0.4))
    heading = _Paragraph(words.lines.say("example", reading=_figure(2)), 9, True)
    room = Box(panel.x + MM, panel.y + 2.4 * MM, panel.width - 2 * MM, 7.4 * MM)
    yield from words.fitted([heading], room, centred=True)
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


def _style(size: float, color: Color, shaping_style: ShapingStyle) -> TextStyle:
    return TextStyle(shaping_style, size, size, color, leading=1.3, hyphenate=False)


def _text(text: str, box: Box, size: float, align: str = "left", bold: bool = False) -> tuple[GlyphRun, ...]:
    """A figure or a letter of the scales, which are the same in every language."""
    style = _style(size, BLACK, ShapingStyle(FontRequest(), "en"))
    return set_text([Run(text, bold)], style._replace(align=align, valign="middle", wrap="none"), box).glyphs
