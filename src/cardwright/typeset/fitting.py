"""Sets text in a box: it shrinks as far as its style allows, and hyphenates before it gives up."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil, inf
from operator import attrgetter
from typing import Any, NamedTuple, cast

from cardwright.model.frame import EM, Color, Font, GlyphRun, Item, Shaped, Stroke
from cardwright.model.phrases import Run
from cardwright.model.records import record
from cardwright.model.units import DOWN, Box, Size
from cardwright.typeset.bidi import left_to_right
from cardwright.typeset.fonts import cap_height_of
from cardwright.typeset.hyphenation import hyphenated
from cardwright.typeset.lines import Line, balanced_lines, filled_lines, widest
from cardwright.typeset.passages import Passage, passage_of
from cardwright.typeset.shaping import ShapingStyle
from cardwright.typeset.words import InlineIcon, Piece, Word

_SHRINK_STEP = 0.25
# For text that reads from left to right, then from right to left.
_SHARE_BEFORE = {
    "left": (0, 1),
    "start": (0, 1),
    "justify": (0, 1),
    "center": (0.5, 0.5),
    "right": (1, 1),
    "end": (1, 0),
}
_SLACK = 0.01

# As fractions of the text's size. An icon's drawing has a margin, so its box dips below the baseline.
_ICON_SIZE, _ICON_DIP = 0.95, 0.11

_font = attrgetter("font")


class TextStyle(NamedTuple):
    """How a text is set.

    When `hyphenate` is None, words break only where the text would not fit otherwise.
    """

    shaping_style: ShapingStyle
    size: float
    min_size: float
    color: Color
    leading: float = 1.25
    align: str = "left"
    valign: str = "top"
    wrap: str = "fill"
    hyphenate: bool | None = None
    stroke: Stroke | None = None
    draw_icon: Callable[[str, Color, Box], Item] | None = None


@record
class SetText:
    """A text that has been set in a box.

    `bounds` is the room that the lines take; it exceeds the box when even `min_size` is too large.
    """

    glyphs: tuple[GlyphRun, ...]
    icons: list[tuple[str, Box]]
    size: float
    bounds: Box
    characters: int
    missing: str
    capacity: int
    full_size_capacity: int


@record
class _Trial:
    """A passage tried at one size. `lines` has a list for each paragraph; `pitch` is the line spacing."""

    passage: Passage
    size: float
    room: float
    lines: list[list[Line]]
    pitch: float
    width: float
    height: float
    fits: bool


def set_text(runs: Sequence[Run], style: TextStyle, box: Box) -> SetText:
    trial = _best_trial(runs, style, box)
    passage, size, room, pitch, height = trial.passage, trial.size, trial.room, trial.pitch, trial.height
    left, top, box_width, box_height = box
    top += (box_height - height) * DOWN[style.valign]
    before = _SHARE_BEFORE[style.align][passage.right_to_left]
    justify = style.align == "justify" and style.wrap != "none"
    balance = style.wrap == "balance" and height > pitch
    # Capitals sit in the middle of their line, so that centred text looks centred in any font.
    y = top + (pitch + cap_height_of(style.shaping_style.request) * size) / 2
    placed, longest = PlacedText(size, style.color, passage.reordered), 0
    for paragraph, lines in zip(passage.paragraphs, trial.lines):  # noqa: B905 - `strict` is slow
        words = paragraph.words
        for first, end, taken in balanced_lines(paragraph, lines, room) if balance else lines:
            spare = int(room - taken) if justify and end < len(words) else 0
            if spare > 0 and end - first > 1:
                taken += spare
            if taken > longest:
                longest = taken
            x = left + (box_width - taken * size / EM) * before
            placed.add_line(words[first : end - 1], words[end - 1], x, y, spare)
            y += pitch
    width, characters = longest * size / EM, characters_in(runs)
    bounds = Box(left + (box_width - width) * before, top, width, height)
    least, full = _capacities(characters, passage, style, box_width, box_height)
    return SetText(tuple(placed.glyphs), placed.icons, size, bounds, characters, passage.missing, least, full)


def characters_in(runs: Sequence[Run]) -> int:
    count = 0
    for run in runs:
        count += len(run.text)
    return count


def measure(runs: Sequence[Run], style: TextStyle, width: float) -> Size:
    """The room that the text takes at its full size."""
    trial = _best_trial(runs, style._replace(min_size=style.size), Box(0, 0, width, inf))
    return Size(trial.width, trial.height)


def _best_trial(runs: Sequence[Run], style: TextStyle, box: Box) -> _Trial:
    """The first way of breaking the text that fits; if none does, the last one's smallest size."""
    passage = passage_of(runs, style.shaping_style, style.wrap == "balance")
    if style.wrap == "none":
        return _largest(passage, style, box)
    if not style.hyphenate and (trial := _largest(passage, style, box)).fits:
        return trial
    for tighter in _tighter(passage, runs, style, box):
        if (trial := _largest(tighter, style, box)).fits:
            break
    return trial


def _tighter(passage: Passage, runs: Sequence[Run], style: TextStyle, box: Box) -> Iterator[Passage]:
    """Other ways to break the text, from the most pleasant to the most compact."""
    shaping_style = style.shaping_style
    if passage.leading:
        yield (passage := passage_of(runs, shaping_style, tight=True))
    if style.hyphenate is None:
        yield hyphenated(passage, shaping_style, wider_than=box.width * EM / style.size)
    if style.hyphenate is not False:
        yield hyphenated(passage, shaping_style)


def _largest(passage: Passage, style: TextStyle, box: Box) -> _Trial:
    full, least = style.size, style.min_size
    best = _trial(passage, style, box, max(full, least))
    if best.fits:
        return best
    too_large, enough = 0, ceil((full - least) / _SHRINK_STEP)
    best = _trial(passage, style, box, max(full - enough * _SHRINK_STEP, least))
    while enough - too_large > 1 and best.fits:
        middle = (too_large + enough) // 2
        if (trial := _trial(passage, style, box, full - middle * _SHRINK_STEP)).fits:
            enough, best = middle, trial
        else:
            too_large = middle
    return best


def _trial(passage: Passage, style: TextStyle, box: Box, size: float) -> _Trial:
    # The slack lets text go back into a box that was measured from it.
    room = inf if style.wrap == "none" else (box.width + _SLACK / 2) * EM / size
    lines, count, longest = [], 0, 0
    for paragraph in passage.paragraphs:
        lines.append(filled := filled_lines(paragraph, room))
        count += len(filled)
        if (its_longest := widest(filled)) > longest:
            longest = its_longest
    pitch = (_leading(passage, style) if count > 1 else style.leading) * size
    width, height = longest * size / EM, count * pitch
    fits = width <= box.width + _SLACK and height <= box.height + _SLACK
    return _Trial(passage, size, room, lines, pitch, width, height, fits)


def _leading(passage: Passage, style: TextStyle) -> float:
    return max(style.leading, passage.leading)


def _capacities(
    characters: int, passage: Passage, style: TextStyle, width: float, height: float
) -> list[int]:
    """At the smallest size, and at the full one."""
    length = words = 0
    for paragraph in passage.paragraphs:
        length, words = length + paragraph.starts[-1], words + len(paragraph.words)
    if length <= 0 or width == inf or height == inf:
        return [0, 0]
    leading, capacities = _leading(passage, style), []
    for size in (style.min_size, style.size):
        lines = int((height + _SLACK) / (leading * size))
        if lines < 1 or style.wrap == "none":
            lines = 1
        # Each line but the last ends, on average, half a word short.
        room = lines * width * EM / size - (lines - 1) * length / words / 2
        capacities.append(int(room / length * characters) if room > 0 else 0)
    return capacities


class PlacedText:
    """The glyphs and inline icons of one text, line after line."""

    __slots__ = ("_color", "_reordered", "_size", "glyphs", "icons")

    def __init__(self, size: float, color: Color, reordered: bool) -> None:
        self._size, self._color, self._reordered = size, color, reordered
        self.glyphs: list[GlyphRun] = []
        self.icons: list[tuple[str, Box]] = []

    def add_line(self, inner: Sequence[Word], last: Word, x: float, y: float, spare: int) -> None:
        """`spare` thousandths of the size are shared out between the words."""
        pieces: list[Any] = []
        if spare > 0:
            pieces = _spread(inner, spare)
        else:
            for word in inner:
                pieces += word.inner
        pieces += last.last
        if self._reordered:
            pieces = left_to_right(pieces)
        font = pieces[0].font if pieces else None
        for piece in pieces:
            if piece.font is not font:
                font = None
                break
        if font:
            self.glyphs.append(GlyphRun(x, y, self._size, self._color, tuple(pieces)))
        else:
            self._add_mixed(pieces, x, y)

    def _add_mixed(self, pieces: Sequence[Piece], x: float, y: float) -> None:
        """A line with several fonts, or with icons."""
        for font, alike in groupby(pieces, _font):
            if font:
                run = GlyphRun(x, y, self._size, self._color, tuple(cast("Iterator[Shaped]", alike)))
                self.glyphs.append(run)
                x += run.width
            else:
                for icon in cast("Iterator[InlineIcon]", alike):
                    self._add_icon(icon, x, y)
                    x += icon.width * self._size / EM

    def _add_icon(self, icon: InlineIcon, x: float, y: float) -> None:
        if icon.name:
            side = _ICON_SIZE * self._size
            left = x + (icon.width * self._size / EM - side) / 2
            self.icons.append((icon.name, Box(left, y + _ICON_DIP * self._size - side, side, side)))


def _spread(inner: Sequence[Word], spare: int) -> list[Piece]:
    """All but a line's last word. Spaces widen; in scripts that have few, every break between words does."""
    stretchy = [word.spaced or word.leading > 0 for word in inner]
    if not any(stretchy):
        stretchy = [True] * len(inner)
    gaps = sum(stretchy)
    pieces: list[Piece] = []
    for word, stretches in zip(inner, stretchy, strict=True):
        pieces += word.inner
        if stretches and word.inner:
            share = spare // gaps
            spare, gaps = spare - share, gaps - 1
            pieces.append(_gap(pieces[-1].font, share, pieces[-1].level))
    return pieces


@lru_cache(maxsize=4096)
def _gap(font: Font | None, width: int, level: int) -> Piece:
    return Shaped(font, "", (), width, level) if font else InlineIcon("", level, width)
