"""The one-page guide that goes with the PDFs, and the small drawings of its steps."""

from collections.abc import Iterator, Sequence
from functools import cache

from cardwright.model.builds import Step
from cardwright.model.frame import WHITE, Color, Frame, Group, Item, Shape, Stroke
from cardwright.model.game import Game
from cardwright.model.geometry import Outline, polyline, rectangle, scaling, translation
from cardwright.model.phrases import Run
from cardwright.model.units import MM, Box, Size
from cardwright.model.wording import shortened
from cardwright.text.language import is_right_to_left
from cardwright.typeset.bidi import isolated
from cardwright.typeset.fitting import TextStyle, set_text
from cardwright.typeset.fonts import FontRequest
from cardwright.typeset.library import library_of
from cardwright.typeset.shaping import ShapingStyle

_INK, _RED, _PALE = Color(0.15, 0.13, 0.16), Color(0.7, 0.12, 0.3), Color(0.87, 0.86, 0.87)
_DRAWING = Size(60, 44)
_MARGIN, _GAP = 16 * MM, 5
_MOST_LISTED, _LONGEST_LINE = 60, 90

# Each drawing is a list of lines: a style, then x and y of each point.
_DRAWINGS = {
    "ruler": "paper 6 15 54 15 54 29 6 29; line 14 15 14 20; line 22 15 22 23; line 30 15 30 20;"
    " line 38 15 38 23; line 46 15 46 20; arrow 30 35 54 35; arrow 30 35 6 35",
    "one-sided": "paper 17 4 43 4 43 40 17 40; print 21 8 39 8 39 36 21 36",
    "first-side": "paper 9 4 35 4 35 40 9 40; print 13 8 31 8 31 36 13 36; red 19 17 23 14 23 30;"
    " arrow 40 22 54 22",
    "turn-long": "paper 4 8 28 8 28 41 4 41; print 8 12 24 12 24 37 8 37; paper 32 8 56 8 56 41 32 41;"
    " fold 30 10 30 43; arrow 16 6 22 2.5 30 1.5 38 2.5 44 6",
    "turn-short": "paper 21 1 36 1 36 20 21 20; print 24 4 33 4 33 17 24 17; paper 21 24 36 24 36 43 21 43;"
    " fold 14 22 43 22; arrow 40 10 46 15 48 22 46 29 40 34",
    "fold": "paper 8 10 52 10 52 40 8 40; print 12 14 27 14 27 36 12 36; print 33 14 48 14 48 36 33 36;"
    " fold 30 8 30 43; arrow 42 8 37 3.5 30 2 23 3.5 18 8",
    "join": "paper 3 6 24 6 24 38 3 38; print 3 10 24 10 24 34 3 34; fold 20 2 20 42;"
    " paper 36 6 57 6 57 38 36 38; print 36 10 57 10 57 34 36 34; line 37 12 41 14 37 16;"
    " line 37 28 41 30 37 32; arrow 23 22 40 22",
    "poster": "paper 10 2 50 2 50 42 10 42; print 14 6 46 6 46 38 14 38; arrow 30 22 43 9; arrow 30 22 17 35",
    "tuck-box": "paper 6 13 31 13 31 6 33 2 45 2 47 6 47 13 54 15 54 33 47 35 47 42 31 42 31 35 6 35;"
    " print 47.5 14 53.5 15.5 53.5 32.5 47.5 34; fold 22 13 22 35; fold 31 13 31 35; fold 47 13 47 35;"
    " fold 31 13 47 13; fold 31 35 47 35",
    "lid-box": "paper 17 3 43 3 43 12 53 12 53 32 43 32 43 41 17 41 17 32 7 32 7 12 17 12;"
    " print 9 5 16 4 16 11 9 10; print 51 5 44 4 44 11 51 10; print 9 39 16 40 16 33 9 34;"
    " print 51 39 44 40 44 33 51 34; fold 17 12 43 12 43 32 17 32 17 12",
    "offset": "print 16 4 38 4 38 34 16 34; fold 22 10 44 10 44 40 22 40 22 10; arrow 52 20 44 12",
    "cut": "print 20 9 40 9 40 35 20 35; line 20 1 20 6; line 40 1 40 6; line 20 38 20 43; line 40 38 40 43;"
    " line 11 9 17 9; line 43 9 49 9; line 11 35 17 35; line 43 35 49 35; fold 20 9 40 9 40 35 20 35 20 9",
    "edge": "paper 8 4 52 4 52 40 8 40; print 18 11 42 11 42 40 18 40; red 18 4 18 9; red 42 4 42 9",
    "to-print": "paper 12 6 34 6 34 38 12 38; print 15 9 31 9 31 35 15 35; red 39 22 53 22; red 46 15 46 29",
    "to-take-out": "paper 12 6 34 6 34 38 12 38; print 15 9 31 9 31 35 15 35; arrow 38 22 54 22",
}


@cache
def step_drawing(name: str) -> Frame:
    return Frame(_DRAWING, tuple(_shape(*line.split()) for line in _DRAWINGS[name].split(";")))


def _shape(style: str, *numbers: str) -> Shape:
    points = [(float(x), float(y)) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    if style in ("paper", "print"):
        outline = polyline(*points, closed=True)
        return Shape(outline, WHITE, Stroke(_INK, 0.8)) if style == "paper" else Shape(outline, _PALE)
    strokes = {"line": Stroke(_INK, 0.8), "fold": Stroke(_RED, 0.9, dash=(2.2, 1.6))}
    stroke = strokes.get(style, Stroke(_RED, 1.3, "round", "round"))
    return Shape(polyline(*points) + (_arrowhead(*points[-2:]) if style == "arrow" else ()), None, stroke)


def _arrowhead(before: tuple[float, float], tip: tuple[float, float]) -> Outline:
    back = complex(*before) - complex(*tip)
    left, right = (complex(*tip) + back / abs(back) * turn for turn in (3.4 + 2.4j, 3.4 - 2.4j))
    return polyline((left.real, left.imag), tip, (right.real, right.imag))


def guide_page(heading: str, steps: Sequence[Step], language: str, game: Game, page: Size) -> Frame:
    """Steps that need more than the page are shrunk to fit it. A right-to-left page is mirrored."""
    shaping_style = ShapingStyle(FontRequest(library=library_of(game)), language)
    width, room = page.width - 2 * _MARGIN, page.height - 2 * _MARGIN
    items: list[Item] = []
    mirrored = is_right_to_left(language)

    def write(text: str, size: float, indent: float, y: float, color: Color = _INK) -> float:
        """Returns its height. A letter that no font has is left out."""
        align = "right" if mirrored else "left"
        style = TextStyle(shaping_style, size, size / 2, color, leading=1.3, align=align, hyphenate=False)
        box = Box(0 if mirrored else indent, y, width - indent, 10 * room)
        lines = set_text([Run(text)], style, box)
        if lines.missing:
            known = "".join(letter for letter in text if letter not in lines.missing)
            lines = set_text([Run(known)], style, box)
        items.extend(lines.glyphs)
        return lines.bounds.height

    y = write(f"{heading}  ·  {isolated(shortened(game.title.plain, _LONGEST_LINE))}", 20, 0, 0) + 2 * _GAP
    for step in steps:
        items.append(Shape(rectangle(Box(0, y, width, 0.5)), _PALE))
        top = y = y + _GAP
        if step.drawing:
            items.append(
                Group(
                    step_drawing(step.drawing).items,
                    translation(width - _DRAWING.width if mirrored else 0, top),
                )
            )
        y += 0 if step.cards or not step.drawing else _GAP if step.file else 3 * _GAP
        for text, size, color in _lines(step):
            y += write(text, size, _DRAWING.width + 3 * _GAP, y, color) + 1
        y = max(y, top + (_DRAWING.height if step.drawing else 0)) + _GAP
    scale = min(1, room / y)
    placing = scaling(scale, scale).then(translation((page.width - scale * width) / 2, _MARGIN))
    return Frame(page, (Group(tuple(items), placing),))


def _lines(step: Step) -> Iterator[tuple[str, float, Color]]:
    if step.file:
        yield step.file, 11, _RED
    yield step.text[:1].upper() + step.text[1:], 11, _INK
    if step.cards:
        listed = [isolated(shortened(card, _LONGEST_LINE)) for card in step.cards[:_MOST_LISTED]]
        more = len(step.cards) - len(listed)
        yield "  ·  ".join([*listed, f"… (+{more})"] if more else listed), 9, _INK
