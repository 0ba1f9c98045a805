"""Sets text in a box: it shrinks as far as its style allows, and hyphenates before it gives up."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import ceil, floor, inf
from typing import TypeVar

from cardwright.model.frame import EM, GlyphRun, Shape, Stroke
from cardwright.model.phrases import Run
from cardwright.model.records import record
from cardwright.model.units import DOWN, Box, Size
from cardwright.typeset.arranging import RULE_WIDTH, Arrangement
from cardwright.typeset.bidi import reads_right_to_left
from cardwright.typeset.blanks import with_short_blanks
from cardwright.typeset.blocks import Stretch, blocks_of
from cardwright.typeset.fonts import cap_height_of
from cardwright.typeset.hyphenation import hyphenated
from cardwright.typeset.lines import Line, balanced_lines, filled_lines, widest
from cardwright.typeset.passages import Passage, passage_of
from cardwright.typeset.placing import PlacedIcon, PlacedText
from cardwright.typeset.styles import TextStyle as TextStyle

# Python works with two floats several times as fast as with a float and a whole number.
_EM = float(EM)
_SHRINK_STEP = 0.25
_SLACK = 0.01
_RULE_OPACITY = 0.55


@record
class SetText:
    """A text that has been set in a box.

    `bounds` is the room that the lines take; it exceeds the box when even `min_size` is too large.
    `behind` is drawn first: lines, badges, and the outline of any glyphs that stand on an icon.
    """

    glyphs: tuple[GlyphRun, ...]
    icons: list[PlacedIcon]
    behind: list[Shape | PlacedIcon | GlyphRun]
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


@record
class _BlocksTrial:
    """A text with tags, tried at one size."""

    arrangement: Arrangement
    size: float
    right_to_left: bool
    width: float
    height: float
    fits: bool


_Tried = TypeVar("_Tried", _Trial, _BlocksTrial)


def set_text(runs: Sequence[Run], style: TextStyle, box: Box) -> SetText:
    if _has_tags(runs):
        return _set_blocks(runs, style, box)
    trial = _best_trial(runs, style, box)
    passage, size, room, pitch, height = trial.passage, trial.size, trial.room, trial.pitch, trial.height
    left, top, box_width, box_height = box
    top += (box_height - height) * DOWN[style.valign]
    before = style.share_before(style.align, passage.right_to_left)
    justify = style.align == "justify" and style.wrap != "none"
    balance = style.wrap == "balance" and height > pitch
    # Capitals sit in the middle of their line, so that centred text looks centred in any font.
    y = top + (pitch + cap_height_of(style.shaping_style.request) * size) / 2.0
    placed, longest = PlacedText(size, style.color, passage.reordered), 0.0
    for paragraph, lines in zip(passage.paragraphs, trial.lines):  # noqa: B905 - `strict` is slow
        words = paragraph.words
        for first, end, taken in balanced_lines(paragraph, lines, room) if balance else lines:
            spare = int(room - taken) if justify and end < len(words) else 0
            if spare > 0 and end - first > 1:
                taken += spare
            if taken > longest:
                longest = taken
            x = left + (box_width - taken * size / _EM) * before
            placed.add_line(words[first : end - 1], words[end - 1], x, y, spare)
            y += pitch
    width, characters = longest * size / _EM, characters_in(runs)
    bounds = Box._make((left + (box_width - width) * before, top, width, height))
    least, full = _capacities(characters, passage, style, box_width, box_height)
    glyphs = tuple(placed.glyphs)
    return SetText(
        glyphs, placed.icons, placed.behind, size, bounds, characters, passage.missing, least, full
    )


def _has_tags(runs: Sequence[Run]) -> bool:
    for run in runs:  # noqa: SIM110 - a generator is slow
        if run.tag:
            return True
    return False


def _set_blocks(runs: Sequence[Run], style: TextStyle, box: Box) -> SetText:
    trial = _best_blocks_trial(runs, style, box)
    lines, unit = trial.arrangement.lines, trial.size / _EM
    top = box.y + (box.height - trial.height) * DOWN[style.valign]

    def left_of(x: float, width: float) -> float:
        return box.x + (box.width - (x + width) * unit if trial.right_to_left else x * unit)

    placed = PlacedText(trial.size, style.color, any(line.reordered for line in lines))
    for words, x, y, width, spare, _ in lines:
        placed.add_line(words[:-1], words[-1], left_of(x, width), top + y * unit, spare)
    ink = style.color._replace(alpha=style.color.alpha * _RULE_OPACITY)
    for x, y, width in trial.arrangement.rules:
        placed.add_rule(left_of(x, width), top + y * unit, width * unit, Stroke(ink, RULE_WIDTH * unit))
    left = box.x + (box.width - trial.width) * style.share_before(style.align, trial.right_to_left)
    bounds, characters = Box(left, top, trial.width, trial.height), characters_in(runs)
    missing = "".join(dict.fromkeys("".join(word.missing for line in lines for word in line.words)))
    words_only = passage_of([run for run in runs if not run.tag], style.shaping_style)
    least, full = _capacities(characters, words_only, style, box.width, box.height)
    if trial.height > box.height + _SLACK:  # gaps and short lines take room too
        least = min(least, int(characters * box.height / trial.height))
    glyphs, full = tuple(placed.glyphs), min(least, full)
    return SetText(glyphs, placed.icons, placed.behind, trial.size, bounds, characters, missing, least, full)


def characters_in(runs: Sequence[Run]) -> int:
    count = 0
    for run in runs:
        count += len(run.text)
    return count


def measure(runs: Sequence[Run], style: TextStyle, width: float) -> Size:
    """The room that the text takes at its full size."""
    best = _best_blocks_trial if _has_tags(runs) else _best_trial
    trial = best(runs, style._replace(min_size=style.size), Box(0, 0, width, inf))
    return Size(trial.width, trial.height)


def _best_trial(runs: Sequence[Run], style: TextStyle, box: Box) -> _Trial:
    """The first way of breaking the text that fits; if none does, the last one's smallest size."""
    passage = passage_of(runs, style.shaping_style, style.wrap == "balance")
    trial = _trial(passage, style, box, max(style.size, style.min_size))
    if trial.fits and not style.hyphenate:
        return trial
    if trial.width > box.width:
        passage = with_short_blanks(
            passage, style.shaping_style, _room(box, style.size), style.wrap != "none"
        )
    if style.wrap == "none" or not style.hyphenate:
        trial = _largest(
            partial(_trial, passage, style, box), style, trial if trial.passage is passage else None
        )
        if trial.fits or style.wrap == "none":
            return trial
    for tighter in _tighter(passage, runs, style, box):
        if (trial := _largest(partial(_trial, tighter, style, box), style)).fits:
            break
    return trial


def _best_blocks_trial(runs: Sequence[Run], style: TextStyle, box: Box) -> _BlocksTrial:
    """As `_best_trial`, for a text with tags."""
    shaping_style, wraps = style.shaping_style, style.wrap != "none"
    blocks = blocks_of(runs, shaping_style)
    text = "".join(run.text for run in runs if not run.icon)
    right_to_left = not text.isascii() and reads_right_to_left(text, shaping_style.language)

    @cache
    def words(stretch: Stretch, whole_up_to: float) -> Passage:
        tight = whole_up_to < inf
        passage = passage_of(stretch.runs, shaping_style, False, tight, stretch.looks, right_to_left)
        return hyphenated(passage, shaping_style, whole_up_to) if tight else passage

    def attempt(whole_up_to: float, size: float) -> _BlocksTrial:
        def passage(stretch: Stretch, room: float) -> Passage:
            return with_short_blanks(words(stretch, whole_up_to), shaping_style, room, wraps)

        arranged = Arrangement(blocks, passage, style, _room(box, size), right_to_left)
        width, height = arranged.width * size / _EM, arranged.height * size / _EM
        fits = width <= box.width + _SLACK and height <= box.height + _SLACK
        return _BlocksTrial(arranged, size, right_to_left, width, height, fits)

    # Words wider than each of these are hyphenated, in turn.
    widths = {None: (inf, _room(box, style.size), 0), True: (0,), False: (inf,)}[wraps and style.hyphenate]
    for whole_up_to in widths:
        if (trial := _largest(partial(attempt, whole_up_to), style)).fits:
            break
    return trial


def _room(box: Box, size: float) -> float:
    """A line's length in thousandths of the size. The slack lets text go back into a box measured from it."""
    return (box.width + _SLACK / 2.0) * _EM / size


def _tighter(passage: Passage, runs: Sequence[Run], style: TextStyle, box: Box) -> Iterator[Passage]:
    """Other ways to break the text, from the most pleasant to the most compact."""
    shaping_style = style.shaping_style
    if passage.leading:
        tight = passage_of(runs, shaping_style, tight=True)
        yield (passage := with_short_blanks(tight, shaping_style, _room(box, style.size), True))
    if style.hyphenate is None:
        yield hyphenated(passage, shaping_style, wider_than=box.width * _EM / style.size)
    if style.hyphenate is not False:
        yield hyphenated(passage, shaping_style)


def _largest(attempt: Callable[[float], _Tried], style: TextStyle, first: _Tried | None = None) -> _Tried:
    """`first` is the attempt at full size, if that has been made."""
    full, least = style.size, style.min_size
    best = first or attempt(max(full, least))
    if best.fits:
        return best
    too_large, enough = 0, ceil((full - least) / _SHRINK_STEP)
    best = attempt(max(full - enough * _SHRINK_STEP, least))
    while enough - too_large > 1 and best.fits:
        middle = (too_large + enough) // 2
        if (trial := attempt(full - middle * _SHRINK_STEP)).fits:
            enough, best = middle, trial
        else:
            too_large = middle
    return best


def _trial(passage: Passage, style: TextStyle, box: Box, size: float) -> _Trial:
    room = inf if style.wrap == "none" else _room(box, size)
    lines, count, longest = [], 0, 0.0
    for paragraph in passage.paragraphs:
        lines.append(filled := filled_lines(paragraph, room))
        count += len(filled)
        if (its_longest := widest(filled)) > longest:
            longest = its_longest
    pitch = (_leading(passage, style) if count > 1 else style.leading) * size
    width, height = longest * size / _EM, count * pitch
    fits = width <= box.width + _SLACK and height <= box.height + _SLACK
    return _Trial(passage, size, room, lines, pitch, width, height, fits)


def _capacities(
    characters: int, passage: Passage, style: TextStyle, width: float, height: float
) -> list[int]:
    """At the smallest size, and at the full one."""
    length, words = 0.0, 0
    for paragraph in passage.paragraphs:
        length, words = length + paragraph.starts[-1], words + len(paragraph.words)
    if length <= 0.0 or width == inf or height == inf:
        return [0, 0]
    leading, capacities = _leading(passage, style), []
    for size in (style.min_size, style.size):
        lines = float(floor((height + _SLACK) / (leading * size)))
        if lines < 1.0 or style.wrap == "none":
            lines = 1.0
        # Each line but the last ends, on average, half a word short.
        room = lines * width * _EM / size - (lines - 1.0) * length / words / 2.0
        capacities.append(floor(room / length * characters) if room > 0.0 else 0)
    return capacities


def _leading(passage: Passage, style: TextStyle) -> float:
    return max(style.leading, passage.leading) if passage.leading else style.leading
