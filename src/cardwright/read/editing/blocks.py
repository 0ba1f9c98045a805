"""Edits that move whole lines of a YAML text, with their comments and in their style."""

import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.read.editing import changes
from cardwright.read.editing.nodes import LINE_END, Node, column, line_end, line_start, newline_of, parse
from cardwright.read.editing.splices import head, inline

_COMMENT_LINE = re.compile(r"[ \t]*#[^\r\n]*(?:\r\n?|\n)")


def node_at(text: str, path: changes.Path) -> Node | None:
    node = parse(text)
    for step in path:
        node = node.resolved
        if (at := node.position(step)) is None:
            return None
        node = node.items[at]
    return node.resolved


def typed_pair(text: str, path: Sequence[str]) -> str:
    """The lines of a key and its value, without their indent."""
    parent = node_at(text, path[:-1]) or parse(text)
    at = parent.position(path[-1]) or 0
    lines = text[line_start(text, parent.keys[at].start) : line_end(text, parent.items[at].end)]
    return textwrap.dedent(LINE_END.sub("\n", lines))


def with_typed_pair(text: str, path: Sequence[str], typed: str, value: Any) -> str:
    """Adds the key at `path` by its `typed` lines, or else as `value` on one line. A parent is added too."""
    *above, key = path
    parent = node_at(text, above)
    if parent is None:
        return with_typed_pair(text, above, f"{above[-1]}:\n{textwrap.indent(typed, '  ')}", {key: value})
    if parent.keys and not parent.flow:
        end = line_end(text, parent.end) if above else len(text.rstrip("\r\n"))
        lines = textwrap.indent(typed, " " * column(text, parent.keys[0].start))
        added = f"\n{lines}" if above else f"\n\n{lines}"
        proposal = text[:end] + added.replace("\n", newline_of(text, end)) + text[end:]
        with suppress(InputError):
            if (new := node_at(proposal, path)) and new.data() == value:
                return proposal
    return changes.with_value(text, path, value)


def with_nested_value(text: str, path: changes.Path, value: Any) -> str:
    """As `with_value`, but the mappings that lead to it are added if they are missing."""
    *above, key = path
    if node_at(text, above):
        return changes.with_value(text, path, value)
    if len(above) > 1:
        return with_nested_value(text, above, {key: value})
    return with_typed_pair(text, [str(step) for step in path], f"{inline(key)}: {inline(value)}", value)


def with_item_moved(text: str, path: changes.Path, at: int, to: int) -> str:
    """A list's item at another position. The comments above each item go with it."""
    items = node_at(text, path)
    if items is None or not 0 <= to < len(items.items):
        raise InputError("this list has no such position", "reload the page")
    order = list(range(len(items.items)))
    order.insert(to, order.pop(at))
    slots = [_extent(text, items, each) for each in range(len(order))]
    moved = text
    for (start, end), source in zip(slots[::-1], order[::-1], strict=True):
        moved = moved[:start] + text[slice(*slots[source])] + moved[end:]
    result = node_at(moved, path)
    if result is None or result.data() != [items.items[source].data() for source in order]:
        raise InputError("this list cannot be reordered without disturbing it", "do it in a text editor")
    return moved


def _extent(text: str, items: Node, at: int) -> tuple[int, int]:
    item = items.items[at]
    if items.flow:
        return item.start, item.end
    start = line_start(text, head(text, items, at))
    while start > (items.items[at - 1].end if at else 0):
        above = line_start(text, start - (2 if text.endswith("\r\n", 0, start) else 1))
        if not _COMMENT_LINE.fullmatch(text, above, start):
            break
        start = above
    return start, line_end(text, item.end)
