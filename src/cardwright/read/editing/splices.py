"""Where in the text an item of a list or mapping is replaced, added or removed.

Each function proposes texts, best first. The caller keeps the first that reads back as meant.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.read.editing.nodes import Node, column, line_end, line_start, newline_of, next_line
from cardwright.read.editing.spelling import inline, respellings, spellings

_STEP = 2
_COMMA = re.compile(r"\s*(?:#[^\r\n]*\s*)*,")
_BLANK_LINE = re.compile(r"[ \t]*(?:\r\n?|\n)")
_ANCHOR = re.compile(r"&[^\s,\[\]{}]+")


def replaced(text: str, parent: Node, at: int, value: Any) -> Iterator[str]:
    old = parent.items[at]
    start = old.body
    if (
        old.kind in ("list", "mapping")
        and not old.flow
        and not text[line_start(text, start) : start].strip("- ")
    ):
        opener = parent.keys[at].end if parent.keys else head(text, parent, at)
        opened = re.compile(r"[ \t]*[:-](?:[ \t]+&\S+)?").match(text, opener)
        if opened:
            comment = text[opened.end() : min(start, line_end(text, opener))].rstrip()
            yield _spliced(text, opened.end(), old.end, f" {inline(value)}{comment}")
    indent = column(text, head(text, parent, at)) + _STEP
    for spelt in respellings(value, old, text, indent):
        if start == old.end:
            spelt = (" " if text[start - 1] != " " else "") + spelt + (" " if text[start:][:1] == "#" else "")
        yield _spliced(text, start, old.end, spelt)


def with_key(text: str, mapping: Node, key: str, value: Any) -> Iterator[str]:
    at = len(mapping.items)
    indent = column(text, mapping.keys[-1].start) if at else 0
    for spelt in spellings(value, indent + _STEP, mapping.flow):
        pair = f"{inline(key, True)}: {spelt}"
        yield _in_flow(text, mapping, at, pair) if mapping.flow else _in_block(text, mapping, at, pair)


def with_item(text: str, items: Node, at: int, value: Any) -> Iterator[str]:
    if items.flow:
        yield _in_flow(text, items, at, inline(value, True))
        return
    dash = head(text, items, 0)
    gap = max(_STEP, column(text, items.items[0].start) - column(text, dash))
    is_block = isinstance(value, Mapping) and value and not items.items[max(0, at - 1)].flow
    spelt = _block_mapping(value, column(text, dash) + gap) if is_block else inline(value)
    yield _in_block(text, items, at, "-".ljust(gap) + spelt)


def with_typed_item(text: str, items: Node, at: int, typed: str) -> Iterator[str]:
    if items.items and not items.flow:
        indented = textwrap.indent(textwrap.dedent(typed), " " * column(text, head(text, items, 0)))
        yield _in_block(text, items, at, indented.lstrip(" "))


def with_copy(text: str, items: Node, at: int) -> Iterator[str]:
    """The copy has no anchors, or later aliases would name it in place of the original."""
    item, start = items.items[at], head(text, items, at)
    copy = text[start : item.end if items.flow else line_end(text, item.end)]
    for node in sorted((node for node in item.walk() if node.anchor), key=lambda node: -node.start):
        if anchor := _ANCHOR.search(copy, node.start - start):
            before, after = copy[: anchor.start()], copy[anchor.end() :]
            copy = before + after[1:] if after[:1] == " " else before.rstrip(" ") + after
    yield (_in_flow if items.flow else _in_block)(text, items, at + 1, re.sub(r"\r\n?", "\n", copy))


def without(text: str, parent: Node, at: int) -> Iterator[str]:
    start, end = head(text, parent, at), parent.items[at].end
    is_last = at == len(parent.items) - 1
    if parent.flow:
        comma = _COMMA.match(text, end)
        if comma and _begins_line(text, start):
            rest = text[comma.end() : line_end(text, comma.end())].strip()
            if not rest or rest.startswith("#"):
                yield text[: line_start(text, start)] + text[next_line(text, comma.end()) :]
        if comma and not is_last:
            yield text[:start] + text[comma.end() :].lstrip(" ")
        elif at and (before := _COMMA.match(text, parent.items[at - 1].end)):
            between = text[before.end() : start]
            yield text[: before.end() - 1] + (between if "#" in between else "") + text[end:]
        else:
            yield text[:start] + text[comma.end() if comma else end :]
    elif _begins_line(text, start):
        first, after = line_start(text, start), next_line(text, end)
        above = line_start(text, first - (2 if text[first - 2 : first] == "\r\n" else 1)) if first else 0
        if at and _is_spaced(text, parent) and _BLANK_LINE.fullmatch(text, above, first):
            first = above
        elif not at and not is_last and (blank := _BLANK_LINE.match(text, after)):
            after = blank.end()
        unended = after == line_end(text, end)
        yield re.sub(r"(?:\r\n?|\n)\Z", "", text[:first]) if unended else text[:first] + text[after:]
    elif not is_last:
        # The first key shares its line with a dash, which the next key takes over.
        following = head(text, parent, at + 1)
        between = text[line_end(text, end) : following]
        yield (
            text[:start].rstrip(" ") + between + text[following:]
            if "#" in between
            else text[:start] + text[following:]
        )


def with_first_item(text: str, holder: Node | None, empty: Node, value: Mapping[str, Any]) -> Iterator[str]:
    """`empty` is a whole file with nothing in it, or an empty value or `[]` in the mapping `holder`."""
    indent = column(text, holder.keys[0].start) + _STEP if holder else 0
    item = f"{' ' * indent}- {_block_mapping(value, indent + _STEP)}"
    bare = text[: empty.body].rstrip(" ") + text[empty.end :] if empty.flow else text
    end = line_end(bare, len(text[: empty.body].rstrip(" ")))
    if holder:
        yield _spliced(bare, end, end, f"\n{item}")
    else:
        yield _spliced(bare, end, end, item if _begins_line(bare, end) else f"\n{item}") + (
            newline_of(text) if end == len(bare) else ""
        )


def _block_mapping(value: Mapping[str, Any], indent: int) -> str:
    pairs = (f"{inline(key, True)}: {inline(part)}" for key, part in value.items())
    return f"\n{' ' * indent}".join(pairs)


def head(text: str, parent: Node, at: int) -> int:
    """Where an item begins: at its key, or at its dash."""
    if parent.keys:
        return parent.keys[at].start
    start = parent.items[at].start
    if parent.flow:
        return start
    after = parent.items[at - 1].end if at else min(parent.body, line_start(text, start))
    dashes = [
        found.start() for found in re.compile("#[^\r\n]*|-").finditer(text, after, start) if found[0] == "-"
    ]
    return dashes[-1] if dashes else start


def _in_flow(text: str, parent: Node, at: int, item: str) -> str:
    if not parent.items:
        return _spliced(text, parent.body + 1, parent.body + 1, item)
    neighbour = head(text, parent, max(0, at - 1))
    gap = "\n" + " " * column(text, neighbour) if _begins_line(text, neighbour) else " "
    if not at:
        return _spliced(text, neighbour, neighbour, f"{item},{gap}")
    end = parent.items[at - 1].end
    return _spliced(text, end, end, f",{gap}{item}")


def _in_block(text: str, parent: Node, at: int, item: str) -> str:
    first = head(text, parent, 0)
    gap = ("\n\n" if _is_spaced(text, parent) else "\n") + " " * column(text, first)
    if not at:
        return _spliced(text, first, first, item + gap)
    end = line_end(text, parent.items[at - 1].end)
    return _spliced(text, end, end, gap + item)


def _is_spaced(text: str, parent: Node) -> bool:
    """Whether empty lines set the items of this list apart."""
    if parent.keys or len(parent.items) < 2:
        return False
    return bool(_BLANK_LINE.match(text, next_line(text, parent.items[0].end)))


def _begins_line(text: str, at: int) -> bool:
    return not text[line_start(text, at) : at].strip()


def _spliced(text: str, start: int, end: int, new: str) -> str:
    return text[:start] + new.replace("\n", newline_of(text, end)) + text[end:]
