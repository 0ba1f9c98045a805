"""Reads the tags among a text's runs: into paragraphs, list items, rules and tables, and the words' looks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardwright.model.phrases import ALIGNING_TAGS, BLOCK_TAGS, Run, Tag, list_marker
from cardwright.typeset.bidi import left_to_right
from cardwright.typeset.looks import Badge, Look
from cardwright.typeset.passages import passage_of
from cardwright.typeset.shaping import ShapingStyle
from cardwright.typeset.words import advance_of

_PLAIN = Look()
# As shares of the text's size.
_LINE_HEIGHTS = {"u": -0.13, "s": 0.28}
_SCALE_AND_RISE = {"sup": (0.68, 0.36), "sub": (0.68, -0.14), "small": (0.82, 0.0)}
_SMALLEST, _LARGEST = 0.3, 8.0
# A badge's characters, its width with its margins, and the room for its characters.
_ON_DISC, _ON_ICON = (0.74, 1240, 860), (0.62, 1440, 720)
_INDENTING = ("ul", "ol", "blockquote")


@dataclass(eq=False)
class Stretch:
    """Runs that flow on from each other, with the look of each."""

    runs: list[Run] = field(default_factory=list)
    looks: list[Look | None] = field(default_factory=list)

    def add(self, run: Run, look: Look) -> None:
        """Blanks at the start are dropped."""
        text = run.text if self.runs else run.text.lstrip(" \t\r\n")
        if text or run.icon:
            self.runs.append(run._replace(text=text))
            self.looks.append(None if look == _PLAIN else look)

    def trim(self) -> None:
        while self.runs and not self.runs[-1].icon:
            if text := self.runs[-1].text.rstrip(" \t\r\n"):
                self.runs[-1] = self.runs[-1]._replace(text=text)
                return
            del self.runs[-1], self.looks[-1]


@dataclass(eq=False)
class Indent:
    """A list or a quotation, with the markers of its items."""

    tag: str
    markers: list[Stretch] = field(default_factory=list)


@dataclass(eq=False)
class Block:
    """A paragraph, a list item, a rule or a table. One that is `spaced` has a gap above it."""

    words: Stretch = field(default_factory=Stretch)
    indents: tuple[Indent, ...] = ()
    marker: Stretch | None = None
    spaced: bool = False
    align: str = ""
    is_rule: bool = False
    rows: list[list[Stretch]] = field(default_factory=list)


def blocks_of(runs: Sequence[Run], shaping_style: ShapingStyle) -> list[Block]:
    reader = _BlockReader(shaping_style)
    for run in runs:
        reader.read(run)
    for block in reader.blocks:
        block.rows = [row for row in block.rows if row]
        for stretch in (block.words, *(cell for row in block.rows for cell in row)):
            stretch.trim()
    return [block for block in reader.blocks if block.words.runs or block.is_rule or block.rows]


class _BlockReader:
    """Goes through the runs in order, keeping track of the tags that are open."""

    def __init__(self, shaping_style: ShapingStyle) -> None:
        self.blocks = [Block()]
        self._shaping_style, self._words = shaping_style, self.blocks[0].words
        self._inline: list[Tag] = []
        self._look = _PLAIN
        self._indents: list[Indent] = []
        self._aligns: list[str] = []
        self._tables = self._badges = 0
        self._in_heading = False
        self._badge, self._badge_icon = Stretch(), ""

    def read(self, run: Run) -> None:
        tag = run.tag
        if tag is None:
            if self._badges:
                self._badge.add(run._replace(bold=True), _PLAIN)
            else:
                self._words.add(run._replace(bold=run.bold or self._in_heading), self._look)
        elif tag.name == "badge":
            self._read_badge(tag)
        elif tag.name not in BLOCK_TAGS:
            self._read_inline(tag)
        elif tag.name == "table" or self._tables:
            self._read_table(tag)
        else:
            self._read_block(tag)

    def _read_inline(self, tag: Tag) -> None:
        names = [each.name for each in self._inline]
        if not tag.closes:
            self._inline.append(tag)
        elif tag.name in names:
            del self._inline[-1 - names[::-1].index(tag.name)]
        self._look = _PLAIN
        for each in self._inline:
            self._look = _inside(self._look, each)

    def _read_badge(self, tag: Tag) -> None:
        self._badges += -1 if tag.closes else 1
        if self._badges == 1 and not tag.closes:
            self._badge, self._badge_icon = Stretch(), tag.value
        elif not self._badges:
            self._badge.trim()
            shaping_style = self._look.shaping_style or self._shaping_style
            badge = _badge(self._badge.runs, shaping_style, bool(self._badge_icon))
            self._words.add(Run(self._badge_icon, icon=True), self._look._replace(badge=badge))

    def _read_table(self, tag: Tag) -> None:
        """Inside a cell, any other block only starts a new line."""
        if tag.name == "table":
            self._tables += -1 if tag.closes else 1
            if self._tables == (0 if tag.closes else 1):
                self._in_heading = False
                self._start(spaced=True)
                return
        rows = self.blocks[-1].rows
        if self._tables > 1 or tag.name not in ("tr", "td", "th"):
            self._words.trim()
            self._words.add(Run("\n• " if tag.name == "li" and not tag.closes else "\n"), _PLAIN)
        elif not tag.closes:
            if tag.name == "tr" or not rows:
                rows.append([])
            if tag.name != "tr":
                self._words, self._in_heading = Stretch(), tag.name == "th"
                rows[-1].append(self._words)

    def _read_block(self, tag: Tag) -> None:
        name, indents = tag.name, self._indents
        if name in ALIGNING_TAGS:
            self._aligns = self._aligns[:-1] if tag.closes else [*self._aligns, name]
        elif name in _INDENTING and not tag.closes:
            indents.append(Indent(name))
        elif name in _INDENTING and indents:
            indents.pop()
        is_nested = name != "blockquote" and len(indents) > (0 if tag.closes else 1)
        self._start(spaced=name in ("p", "hr") or (name in _INDENTING and not is_nested))
        block = self.blocks[-1]
        if name == "hr":
            block.is_rule = True
            self._start(spaced=True)
        elif name == "li" and not tag.closes:
            block.indents = block.indents or (Indent("ul"),)
            inner = block.indents[-1]
            block.marker = Stretch()
            marker = list_marker(inner.tag, len(inner.markers) + 1)
            block.marker.add(Run(marker), self._look._replace(lines=(), background=None))
            inner.markers.append(block.marker)

    def _start(self, spaced: bool) -> None:
        """A block that is still empty hands on its gap, and its marker if the list goes on."""
        last = self.blocks[-1]
        block = Block(indents=tuple(self._indents), spaced=spaced, align="".join(self._aligns[-1:]))
        if not (last.words.runs or last.is_rule or last.rows):
            block.spaced |= last.spaced
            block.marker = last.marker if last.indents == block.indents else None
        self.blocks.append(block)
        self._words = block.words


def _inside(outer: Look, tag: Tag) -> Look:
    if tag.name in _LINE_HEIGHTS:
        return outer._replace(lines=tuple(sorted({*outer.lines, _LINE_HEIGHTS[tag.name]})))
    if isinstance(own := tag.look, Look):
        return outer._replace(
            shaping_style=own.shaping_style or outer.shaping_style,
            color=own.color or outer.color,
            background=own.background or outer.background,
            scale=outer.scale if own.scale == 1 else min(max(own.scale, _SMALLEST), _LARGEST),
        )
    scale, rise = _SCALE_AND_RISE.get(tag.name, (1, 0))
    return outer._replace(scale=max(outer.scale * scale, _SMALLEST), rise=outer.rise + rise * outer.scale)


def _badge(runs: Sequence[Run], shaping_style: ShapingStyle, on_icon: bool) -> Badge:
    """Characters that are too wide shrink a little. Then a disc widens, while on an icon they shrink on."""
    passage = passage_of(runs, shaping_style)
    pieces = [piece for paragraph in passage.paragraphs for word in paragraph.words for piece in word.inner]
    scale, width, room = _ON_ICON if on_icon else _ON_DISC
    taken = max(advance_of(pieces), 1)
    scale = min(scale, max(room / taken, 0.4 if on_icon else 0.66))
    width += max(round(taken * scale) - room, 0)
    return Badge(tuple(left_to_right(pieces)), scale, width, passage.missing)
