"""Arranges rows and stacks: gives each of their elements a box. What is too large shrinks, text first."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from cardwright.compose.layouts.draw_context import DrawContext
from cardwright.compose.layouts.elements import TextElement, picture_of, qr_of, text_element
from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.model.layout import MIRRORED, Element, Setting, Settings
from cardwright.model.units import ACROSS, DOWN, Box, Size
from cardwright.typeset.fitting import measure

_SLACK = 0.02
_HALVINGS = 7


class _Slot(NamedTuple):
    """The room that one element asks for in a row or a stack.

    `along` runs with the flow. It is None for a text, which is measured, and for what fills.
    """

    along: float | None
    across: float
    text: TextElement | None = None


def arrange(
    kind: str,
    reader: SettingReader,
    room: Size,
    children: Sequence[tuple[str, SettingReader]],
    draw_context: DrawContext,
) -> list[Box | None]:
    """A box for each child, given by its kind and settings; None for one with nothing to show."""
    is_row = kind == "row"
    length, breadth = room if is_row else room.turned()
    wraps = is_row and reader.flag("wrap")
    slots = [_slot(*child, is_row, room, draw_context) for child in children]
    shown = [slot for slot in slots if slot]
    gap = reader.length("gap", whole=length)
    if is_row:
        along = reader.choice("align", *ACROSS, "spread")
        across = DOWN[reader.choice("valign", "middle", "top", "bottom")]
    else:
        along = reader.choice("valign", *DOWN, "spread")
        across = ACROSS[reader.choice("align", *ACROSS)]
    if wraps:
        boxes = _wrapped(shown, room, gap, along, across)
    else:
        sizes, gap = _fitted_sizes(shown, length, gap, is_row)
        boxes = _line(sizes, Box(0, 0, length, breadth), gap, along, across)
    boxes = boxes if is_row else [Box(box.y, box.x, box.height, box.width) for box in boxes]
    placed = iter([box.mirrored(room.width) for box in boxes] if MIRRORED in reader.settings else boxes)
    return [next(placed) if slot else None for slot in slots]


def in_slot(flow: Element, element: Element, child: SettingReader, slot: Box) -> tuple[SettingReader, Box]:
    """A child's settings and box in its slot.

    A text is aligned as its row or stack is. A line runs across the flow, through the middle of its slot.
    """
    if element.kind == "text":
        return SettingReader(_aligned_settings(flow, element), child.context), slot
    if element.kind != "shape" or child.read("shape", str, "") != "line":
        return child, slot
    if flow.kind == "row":
        return child, Box(slot.x + slot.width / 2, slot.y, 0, slot.height)
    return child, Box(slot.x, slot.y + slot.height / 2, slot.width, 0)


@lru_cache(maxsize=256)  # the same settings each time, so that their style is remembered
def _aligned_settings(flow: Element, text: Element) -> Settings:
    name, usual = ("valign", "middle") if flow.kind == "row" else ("align", "left")
    return {name: flow.settings.get(name) or Setting(usual, text.settings["text"].span), **text.settings}


def _slot(
    kind: str, reader: SettingReader, is_row: bool, room: Size, draw_context: DrawContext
) -> _Slot | None:
    def extent(name: str, whole: float) -> float | None:
        def convert(value: Any) -> float:
            return inf if value == "fill" else as_length(value, whole, least=0)

        return reader.read(name, convert, None)

    width, height = extent("width", room.width), extent("height", room.height)
    along, across = (width, height) if is_row else (height, width)
    breadth = room.height if is_row else room.width
    if across is None and along is not None and is_row and kind in ("icon", "qr"):
        across = along
    across = breadth if across is None else min(across, breadth)
    proportion: float | None = None
    if kind == "text":
        text = text_element(reader, draw_context)
        if text is None:
            return None
        if along is None:
            return _Slot(None, across, text)
    elif kind in ("icon", "image"):
        drawing = picture_of(kind, reader, room, draw_context)
        if drawing is None:
            return None
        proportion = drawing.size.width / drawing.size.height
    elif kind == "qr":
        if qr_of(reader) is None:
            return None
        proportion = 1
    elif kind == "shape":
        shape = reader.read("shape", str, "rect")
        if shape == "line":
            return _Slot(0 if along is None else min(along, max(room)), across)
        proportion = None if shape == "rect" else 1
    if along is None and proportion:
        along = across * proportion if is_row else across / proportion
    return _Slot(None if along == inf else along, across)


def _needed_length(slot: _Slot, is_row: bool, scale: float = 1) -> float:
    """The length that a slot needs along the flow. An element that fills needs none."""
    if slot.text is None:
        return slot.along or 0
    runs, style, padding = slot.text.runs, slot.text.style, slot.text.padding
    style = style._replace(size=max(style.size * scale, style.min_size))
    if is_row:
        return measure(runs, style._replace(wrap="none"), 0).width + 2 * padding + _SLACK
    # A word that is too wide makes the text shrink, so it never needs more height than this.
    return measure(runs, style, slot.across - 2 * padding).height + _SLACK


def _fitted_sizes(slots: list[_Slot], length: float, gap: float, is_row: bool) -> tuple[list[Size], float]:
    """Each slot's size, along and across, and the gap between them."""
    free = length - gap * (len(slots) - 1)
    sizes = [_needed_length(slot, is_row) for slot in slots]
    texts = [at for at, slot in enumerate(slots) if slot.text]
    if sum(sizes) > free and texts:
        scale = _largest_scale(
            lambda scale: sum(_needed_length(slot, is_row, scale) for slot in slots) <= free
        )
        sizes = [_needed_length(slot, is_row, scale) for slot in slots]
        # The longest text takes up what is left over or lacking, and it is the one to blame.
        longest = max(texts, key=sizes.__getitem__)
        if (rest := sizes[longest] + free - sum(sizes)) > 0:
            sizes[longest] = rest
    needed = sum(sizes) + length - free
    if needed > length + _SLACK and needed > 0:
        scale = max(length, 0) / needed
        return [
            Size(size * scale, slot.across * (1 if slot.text or slot.along is None else scale))
            for size, slot in zip(sizes, slots, strict=True)
        ], gap * scale
    fillers = [at for at, slot in enumerate(slots) if slot.along is None and not slot.text]
    share = max(length - needed, 0) / (len(fillers) or 1)
    for at in fillers:
        sizes[at] = share
    return [Size(size, slot.across) for size, slot in zip(sizes, slots, strict=True)], gap


def _line(sizes: Sequence[Size], room: Box, gap: float, along: str, across: float) -> list[Box]:
    spare = room.width - sum(size.width for size in sizes) - gap * (len(sizes) - 1)
    if along == "spread" and len(sizes) > 1:
        x, gap = room.x, gap + spare / (len(sizes) - 1)
    else:
        x = room.x + spare * (ACROSS | DOWN).get(along, 0.5)
    boxes = []
    for size in sizes:
        boxes.append(Box(x, room.y + (room.height - size.height) * across, *size))
        x += size.width + gap
    return boxes


def _wrapped(slots: list[_Slot], room: Size, gap: float, along: str, down: float) -> list[Box]:
    full = [Size(_needed_length(slot, True) or room.width, slot.across) for slot in slots]

    def lines_at(scale: float) -> list[list[Size]]:
        lines: list[list[Size]] = []
        used = inf
        for width, height in full:
            used += (gap + width) * scale
            if used > room.width + _SLACK:
                lines.append([])
                used = width * scale
            lines[-1].append(Size(min(width * scale, room.width), height * scale))
        return lines

    def height_at(scale: float) -> float:
        return sum(max(size.height for size in line) + gap * scale for line in lines_at(scale)) - gap * scale

    scale = (
        1 if height_at(1) <= room.height + _SLACK else _largest_scale(lambda at: height_at(at) <= room.height)
    )
    boxes, y = [], (room.height - height_at(scale)) * down
    for line in lines_at(scale):
        height = max(size.height for size in line)
        boxes += _line(line, Box(0, y, room.width, height), gap * scale, along, down)
        y += height + gap * scale
    return boxes


def _largest_scale(fits: Callable[[float], bool]) -> float:
    """The largest scale below 1 that fits, or a very small one."""
    low, high = 2.0**-_HALVINGS, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low
