"""Puts a text's blocks one below another, at one size. Lengths are in thousandths of the size."""

from collections.abc import Callable, Sequence
from itertools import groupby, zip_longest
from math import inf
from typing import NamedTuple

from cardwright.model.frame import EM
from cardwright.typeset.blocks import Block, Indent, Stretch
from cardwright.typeset.fonts import cap_height_of
from cardwright.typeset.lines import balanced_lines, filled_lines
from cardwright.typeset.looks import Styled
from cardwright.typeset.passages import Passage
from cardwright.typeset.styles import TextStyle
from cardwright.typeset.words import Word

_BLOCK_GAP = 350
_AFTER_MARKER = 400
_QUOTE_INDENT = 900
_COLUMN_GAP = 900
_ROW_GAP = 120
RULE_WIDTH = 50


class PlacedLine(NamedTuple):
    """A line of words. `x` is from the side where reading starts, and `y` is its baseline."""

    words: Sequence[Word]
    x: float
    y: float
    width: float
    spare: int
    reordered: bool


class Rule(NamedTuple):
    """A level line, between paragraphs or under a table's row."""

    x: float
    y: float
    width: float


class Arrangement:
    """The lines and rules of some blocks in a given `room`. `width` is the least room that holds them."""

    def __init__(
        self,
        blocks: Sequence[Block],
        passage: Callable[[Stretch, float], Passage],
        style: TextStyle,
        room: float,
        right_to_left: bool,
    ) -> None:
        """`passage` gives a stretch's words, for lines of a given length."""
        self.lines: list[PlacedLine] = []
        self.rules: list[Rule] = []
        self.width = self.height = 0.0
        self._passage, self._style, self._room = passage, style, room
        self._indents: dict[Indent, float] = {}
        self._right_to_left, self._align = right_to_left, style.align
        for _, group in groupby(blocks, lambda block: block.indents[:1] if _is_listed(block) else block):
            self._add_group(list(group))

    def _add_group(self, blocks: list[Block]) -> None:
        """A list or a table is aligned as a whole. In any other block, each line is."""
        first_line, first_rule, width = len(self.lines), len(self.rules), 0.0
        self._align = blocks[0].align or self._style.align
        before = self._style.share_before(self._align, self._right_to_left)
        before = 1 - before if self._right_to_left else before
        is_whole = _is_listed(blocks[0]) or bool(blocks[0].rows)
        for block in blocks:
            self.height += _BLOCK_GAP if block.spaced and self.height else 0
            width = max(width, self._add_block(block, 0 if is_whole else before))
        self.width = max(self.width, width)
        has_rule = any(block.is_rule for block in blocks)  # it spans the room
        if is_whole and not has_rule and self._room < inf and (shift := (self._room - width) * before):
            self.lines[first_line:] = [line._replace(x=line.x + shift) for line in self.lines[first_line:]]
            self.rules[first_rule:] = [rule._replace(x=rule.x + shift) for rule in self.rules[first_rule:]]

    def _add_block(self, block: Block, before: float) -> float:
        """Gives the width that it needs."""
        x = sum(map(self._indent, block.indents))
        first = len(self.lines)
        if block.is_rule:
            self.rules.append(Rule(x, self.height + RULE_WIDTH / 2, max(self._room - x, 0)))
            self.height += RULE_WIDTH
        width, self.height = self._add_words(block.words, x, self.height, self._room - x, before)
        if block.rows:
            width = max(width, self._add_table(block.rows, x))
        if block.marker and len(self.lines) > first:
            marker, y = self._passage(block.marker, inf), self.lines[first].y
            taken = _natural_width(marker)
            start = x - _AFTER_MARKER - taken
            line = PlacedLine(marker.paragraphs[0].words, start, y, taken, 0, marker.reordered)
            self.lines.insert(first, line)
        return x + width

    def _indent(self, indent: Indent) -> float:
        if indent not in self._indents:
            widths = [_natural_width(self._passage(marker, inf)) for marker in indent.markers]
            self._indents[indent] = max(widths) + _AFTER_MARKER if widths else _QUOTE_INDENT
        return self._indents[indent]

    def _add_words(
        self, words: Stretch, x: float, y: float, room: float, before: float
    ) -> tuple[float, float]:
        """Gives the longest line's width, and where the last line ends."""
        style, passage, longest = self._style, self._passage(words, room), 0.0
        limit = inf if style.wrap == "none" else room
        leading, cap_height = max(style.leading, passage.leading), cap_height_of(style.shaping_style.request)
        for paragraph in passage.paragraphs:
            lines = filled_lines(paragraph, limit)
            if style.wrap == "balance":
                lines = balanced_lines(paragraph, lines, limit)
            for first, end, taken in lines:
                line = paragraph.words[first:end]
                justify = self._align == "justify" and end < len(paragraph.words) and end - first > 1
                spare = max(int(room - taken), 0) if justify else 0
                longest, size = max(longest, taken + spare), _largest_scale(line) * EM
                start = x + (room - taken - spare) * before if room < inf else x
                baseline = y + (leading + cap_height) * size / 2
                self.lines.append(PlacedLine(line, start, baseline, taken + spare, spare, passage.reordered))
                y += leading * size
        return longest, y

    def _add_table(self, rows: list[list[Stretch]], x: float) -> float:
        widths = self._column_widths(rows, self._room - x)
        whole = sum(widths) + _COLUMN_GAP * (len(widths) - 1)
        for number, row in enumerate(rows):
            if number:
                self.rules.append(Rule(x, self.height + _ROW_GAP, whole))
                self.height += 2 * _ROW_GAP
            start, top = x, self.height
            for cell, width in zip(row, widths, strict=False):
                self.height = max(self.height, self._add_words(cell, start, top, width, 0)[1])
                start += width + _COLUMN_GAP
        return whole

    def _column_widths(self, rows: list[list[Stretch]], room: float) -> list[float]:
        """Each column has room for its longest word. What is left goes to those that would wrap most."""
        least, most = [], []
        for column in zip_longest(*rows):
            cells = [self._passage(cell, room) for cell in column if cell]
            words = (word for cell in cells for paragraph in cell.paragraphs for word in paragraph.words)
            least.append(max((word.width for word in words), default=0))
            most.append(max(map(_natural_width, cells)))
        spare, wanted = room - _COLUMN_GAP * (len(most) - 1) - sum(least), sum(most) - sum(least)
        share = 1 if self._style.wrap == "none" or not wanted else min(max(spare / wanted, 0), 1)
        return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _is_listed(block: Block) -> bool:
    return bool(block.indents and block.indents[0].markers)


def _natural_width(passage: Passage) -> float:
    return max((paragraph.ends[-1] for paragraph in passage.paragraphs), default=0)


def _largest_scale(words: Sequence[Word]) -> float:
    scales = (piece.look.scale if isinstance(piece, Styled) else 1 for word in words for piece in word.last)
    return max(scales, default=1)
