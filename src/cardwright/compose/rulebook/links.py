"""Finds where a text's links were printed, so that a PDF can make them clickable."""

from collections.abc import Iterator, Sequence

from cardwright.model.frame import EM, GlyphRun, Group, Item, Link
from cardwright.model.phrases import LINK_TAG, Run
from cardwright.model.units import Box
from cardwright.text.links import MAY_BREAK

_ABOVE_BASELINE, _HEIGHT = 0.85, 1.15  # as shares of the type's size
_BREAKS = str.maketrans("", "", f"-{MAY_BREAK}")  # breaking a line can add or drop these


def printed_links(runs: Sequence[Run], items: Sequence[Item]) -> Iterator[Link]:
    """`items` are the `runs` as drawn. An address that runs over two lines gives two links."""
    addresses = list(_addresses(runs))
    letters = list(_letters(items)) if addresses else []
    printed = "".join(letter for letter, _ in letters)
    at = 0
    for address, shown in addresses:
        if (start := printed.find(shown, at)) < 0:
            continue
        at = start + len(shown)
        lines: dict[float, list[Box]] = {}
        for _, box in letters[start:at]:
            lines.setdefault(box.y, []).append(box)
        for boxes in lines.values():
            left, right = min(box.x for box in boxes), max(box.x + box.width for box in boxes)
            yield Link(boxes[0]._replace(x=left, width=right - left), address)


def _addresses(runs: Sequence[Run]) -> Iterator[tuple[str, str]]:
    """Each link's address, and the letters that print for it."""
    for at, run in enumerate(runs):
        if run.tag and run.tag.name == LINK_TAG and not run.tag.closes:
            yield run.tag.value, next(each.text for each in runs[at:] if each.text).translate(_BREAKS)


def _letters(items: Sequence[Item]) -> Iterator[tuple[str, Box]]:
    """Each letter with the box of its word."""
    for item in items:
        if isinstance(item, Group):
            for letter, box in _letters(item.items):
                yield letter, Box(*item.transform.apply(box.x, box.y), box.width, box.height)
        elif isinstance(item, GlyphRun):
            box = Box(item.x, item.y - _ABOVE_BASELINE * item.size, 0, _HEIGHT * item.size)
            for word in item.words:
                box = box._replace(x=box.x + box.width, width=word.width * item.size / EM)
                yield from ((letter, box) for letter in word.text.translate(_BREAKS))
