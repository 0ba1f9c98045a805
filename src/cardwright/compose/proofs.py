"""Lays out a translator's proof: each face beside its original, with its problems.

The pages have no words of their own, so that they suit every language.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardwright.model.diagnostics import Diagnostic, Severity
from cardwright.model.frame import WHITE, Color, Frame, Group, Item, Shape, Stroke
from cardwright.model.game import Game
from cardwright.model.geometry import ellipse, polyline, rectangle, scaling, translation
from cardwright.model.phrases import Run
from cardwright.model.units import MM, Box, Size
from cardwright.model.wording import shortened
from cardwright.text.language import language_name
from cardwright.typeset.fitting import TextStyle, set_text
from cardwright.typeset.fonts import FontRequest
from cardwright.typeset.library import library_of
from cardwright.typeset.shaping import ShapingStyle

_MARGIN, _GAP, _HEADER, _NAME = 10 * MM, 3 * MM, 11 * MM, 4.5 * MM
_CARD_WIDTH = 58 * MM
_CARDS_A_PAGE = 3
_INDENT = 4.5 * MM
_LONGEST_LINE = 400
_INK, _GREY, _RULE = Color(0.1, 0.1, 0.12), Color(0.4, 0.4, 0.43), Color(0.78, 0.78, 0.8)
_GREEN = Color(0.16, 0.55, 0.3)
_COLORS = {
    Severity.ERROR: Color(0.78, 0.13, 0.13),
    Severity.WARNING: Color(0.8, 0.47, 0),
    Severity.NOTE: Color(0.15, 0.42, 0.7),
}
# In a circle of radius 1. Shapes, and not colours alone, tell them apart on a black and white print.
_MARKS = {
    None: (((-0.45, 0), (-0.12, 0.35), (0.45, -0.32)),),
    Severity.ERROR: (((-0.35, -0.35), (0.35, 0.35)), ((0.35, -0.35), (-0.35, 0.35))),
    Severity.WARNING: (((0, -0.5), (0, 0.1)), ((0, 0.48), (0, 0.5))),
    Severity.NOTE: (((0, -0.5), (0, -0.48)), ((0, -0.1), (0, 0.5))),
}


class ProofRow(NamedTuple):
    """One face in a proof, with its problems.

    `frames` ends with the translation. Problems stand beside them, or below `large` ones.

    `sound` rows get a tick. A label's problems are listed once, but no face that prints it is `sound`.
    """

    name: str
    frames: tuple[Frame | None, ...]
    problems: tuple[Diagnostic, ...]
    large: bool = False
    sound: bool = False


class _Block(NamedTuple):
    """A part of a page, with its top left corner at the origin."""

    items: tuple[Item, ...]
    height: float

    def at(self, x: float, y: float) -> Group:
        return Group(self.items, translation(x, y))


def proof_pages(game: Game, rows: Sequence[ProofRow], paper: Size) -> tuple[Frame, ...]:
    area = Size(paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN - _HEADER)
    painter = _ProofPainter(game, area)
    pages: list[list[Item]] = [[]]
    y = 0.0
    for block in (block for row in rows for block in painter.row(row)):
        if y and y + block.height > area.height + 0.01:
            pages.append([])
            y = 0
        pages[-1].append(block.at(_MARGIN, _MARGIN + _HEADER + y))
        y += block.height
    counts = Counter(found.severity for found in {found for row in rows for found in row.problems})
    return tuple(
        Frame(paper, (painter.header(counts, f"{number}/{len(pages)}").at(_MARGIN, _MARGIN), *items))
        for number, items in enumerate(pages, start=1)
    )


class _ProofPainter:
    """Draws the header and the rows of a proof."""

    def __init__(self, game: Game, area: Size) -> None:
        self._game, self._area = game, area
        self._request = FontRequest(library=library_of(game))

    def header(self, counts: Counter[Severity], page: str) -> _Block:
        game, width = self._game, self._area.width
        names = map(language_name, dict.fromkeys((game.source_language, game.language)))
        # The marks keep a right-to-left name from changing places with its neighbours.
        line = [
            Run("\u200e" + game.title.plain[:40], bold=True),
            Run("\u200e    " + "\u200e  →  ".join(names)),
        ]
        items = [*self._text(line, width - 60 * MM, 11, _INK).items]
        items += self._text([Run(page)], width, 9, _GREY, align="right").items
        kinds: list[Severity | None] = [kind for kind in Severity if counts[kind]]
        for at, kind in enumerate(kinds or [None]):
            x = width - (56 - 14 * at) * MM
            items.append(_mark(kind).at(x, 1))
            items.append(
                self._text([Run(str(counts[kind]) if kind else "")], width, 9, _INK).at(x + _INDENT, 0)
            )
        items.append(Shape(polyline((0, 7 * MM), (width, 7 * MM)), stroke=Stroke(_RULE, 0.5)))
        return _Block(tuple(items), _HEADER)

    def row(self, row: ProofRow) -> list[_Block]:
        """The row itself, then each problem that has no room beside it."""
        full_width = self._area.width
        if not row.frames:
            return [self._problem(found, full_width) for found in row.problems]
        cell = Size(_CARD_WIDTH, self._area.height / _CARDS_A_PAGE - _NAME - _GAP)
        if row.large:
            cell = Size((full_width - _GAP) / 2, self._area.height / 2 - _NAME - _GAP)
        items = [*self._text([Run(row.name[:100])], full_width, 7.5, _GREY).items]
        height = 12 * MM
        for at, frame in enumerate(row.frames):
            if frame:
                picture = _picture(frame, cell)
                items.append(picture.at(at * (cell.width + _GAP), _NAME))
                height = max(height, picture.height)
        waiting = list(row.problems)
        if not row.large:
            x, y = len(row.frames) * (cell.width + _GAP) + 1 * MM, 0.0
            if row.sound:
                items.append(_mark(None).at(x, _NAME))
            while waiting and y + (block := self._problem(waiting[0], full_width - x)).height <= cell.height:
                items.append(block.at(x, _NAME + y))
                y += block.height
                del waiting[0]
            height = max(height, y)
        return [
            _Block(tuple(items), _NAME + height + _GAP),
            *(self._problem(each, full_width) for each in waiting),
        ]

    def _problem(self, found: Diagnostic, width: float) -> _Block:
        title = [Run(found.id, bold=True), Run(f"   {found.span.file.name}:{found.span.line}")]
        lines = ((title, _COLORS[found.severity]), (_runs(found.message), _INK), (_runs(found.hint), _GREY))
        items, y = [*_mark(found.severity).items], 0.0
        for runs, color in lines:
            text = self._text(runs, width - _INDENT, 8, color)
            items.append(text.at(_INDENT, y))
            y += text.height
        return _Block(tuple(items), y + 2 * MM)

    def _text(self, runs: list[Run], width: float, size: float, color: Color, align: str = "left") -> _Block:
        style = TextStyle(ShapingStyle(self._request, "en"), size, size, color, leading=1.2, align=align)
        box = Box(0, 0, width, self._area.height)
        text = set_text(runs, style, box)
        if text.missing:
            replacements = dict.fromkeys(map(ord, text.missing), "?")
            text = set_text([run._replace(text=run.text.translate(replacements)) for run in runs], style, box)
        return _Block(text.glyphs, text.bounds.height)


def _runs(message: str) -> list[Run]:
    """What a message puts between backticks is in bold."""
    line = " ".join(message.split())
    parts = shortened(line, _LONGEST_LINE).split("`")
    return [Run(part, bold=at % 2 == 1) for at, part in enumerate(parts) if part]


def _picture(frame: Frame, cell: Size) -> _Block:
    scale = min(1, cell.width / frame.size.width, cell.height / frame.size.height)
    edge = frame.cut or rectangle(Box(0, 0, *frame.size))
    drawn = (Group(frame.items, clip=edge), Shape(edge, stroke=Stroke(_RULE, 0.5 / scale)))
    return _Block((Group(drawn, scaling(scale, scale)),), frame.size.height * scale)


def _mark(severity: Severity | None) -> _Block:
    radius = 1.6 * MM
    disc = Shape(ellipse(Box(-1, -1, 2, 2)), _COLORS[severity] if severity else _GREEN)
    pen = Stroke(WHITE, 0.26, "round", "round")
    lines = (Shape(polyline(*points), stroke=pen) for points in _MARKS[severity])
    return _Block(
        (Group((disc, *lines), scaling(radius, radius).then(translation(radius, radius))),), 2 * radius
    )
