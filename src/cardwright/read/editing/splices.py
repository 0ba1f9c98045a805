"""Proposes edits of a YAML text, and ways to write a value, in the style of the lines around them."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from cardwright.read.document import Unquoted
from cardwright.read.editing.nodes import LINE_END, Node, column, line_end, line_start, newline_of, next_line

_STEP = 2
_COMMA = re.compile(r"\s*(?:#[^\r\n]*\s*)*,")
_BLANK_LINE = re.compile(r"[ \t]*(?:\r\n?|\n)")
_ANCHOR = re.compile(r"&[^\s,\[\]{}]+")

_UNPRINTABLE = "\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff"
_NEEDS_ESCAPE = re.compile(f"[{_UNPRINTABLE}]")
_ESCAPED = re.compile(f'["\\\\{_UNPRINTABLE}]')
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": "\\\\"}
_NOT_PLAIN = re.compile(r"""^[\s,\[\]{}#&*!|>'"%@`]|^[-?:](?: |$)|^(?:---|\.\.\.)|: | #|[\s:]$""")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?:]")
_NARROWEST_WRAP = 60
_RESOLVER = yaml.resolver.Resolver()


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


def inline(value: Any, in_flow: bool = False) -> str:
    """On one line, and without quotes where every YAML reader would take it as meant."""
    if isinstance(value, Mapping):
        pairs = (f"{inline(key, True)}: {inline(part, True)}" for key, part in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(part, True) for part in value)}]"
    return str(value) if _may_be_plain(value, in_flow) else _double_quoted(value)


def spellings(value: Any, indent: int, in_flow: bool) -> Iterator[str]:
    """For a value that has no style yet. Its further lines, if any, begin at `indent`."""
    if isinstance(value, str) and "\n" in value and not in_flow and _suits_block(value):
        yield f"|-\n{_indented(value.split(chr(10)), indent)}"
    yield inline(value, in_flow)


def respellings(value: Any, old: Node, text: str, indent: int) -> Iterator[str]:
    """For a value that takes the place of `old`: in its style, as long as that can hold it."""
    if old.kind == "scalar" and isinstance(value, str):
        first, *more = LINE_END.split(text[old.body : old.end])
        written = [line for line in more if line.strip(" ")]
        indent = min((len(line) - len(line.lstrip(" ")) for line in written), default=indent)
        width = max(_NARROWEST_WRAP, *map(len, written), column(text, old.body) + len(first))
        if old.is_block_scalar:
            if _suits_block(value):
                lines = _folded(value, width - indent) if old.style == ">" else value.split("\n")
                yield f"{first}\n{_indented(lines, indent)}"
            # The comment on a block's first line outlives the block.
            yield inline(value) + first.lstrip("|>+-0123456789")
        elif line := _in_style(value, old):
            if written:
                lead = column(text, old.body)
                yield "\n".join(_wrapped(line, width, " " * lead, " " * indent))[lead:]
            yield line
    yield from spellings(value, indent, old.in_flow)


def _in_style(value: str, old: Node) -> str | None:
    if old.style == "'" and not _NEEDS_ESCAPE.search(value):
        return "'" + value.replace("'", "''") + "'"
    if old.style:
        return _double_quoted(value)
    return None if "\n" in value else inline(value, old.in_flow)


def _may_be_plain(value: str, in_flow: bool) -> bool:
    if not value or _NEEDS_ESCAPE.search(value) or _NOT_PLAIN.search(value):
        return False
    if in_flow and _NOT_PLAIN_IN_FLOW.search(value):
        return False
    kind = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False)).rpartition(":")[2]  # type: ignore[no-untyped-call]
    return kind == "str" or (isinstance(value, Unquoted) and kind in ("int", "float", "bool"))


def _double_quoted(value: str) -> str:
    return '"' + _ESCAPED.sub(lambda found: _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04X}", value) + '"'


def _suits_block(value: str) -> bool:
    return bool(value) and value == value.strip() and not _NEEDS_ESCAPE.search(value.replace("\n", ""))


def _folded(value: str, width: int) -> list[str]:
    """In a folded block, an empty line stands for a line break."""
    return [line for paragraph in value.split("\n") for line in (*_wrapped(paragraph, width), "")][:-1]


def _wrapped(line: str, width: int, first: str = "", others: str = "") -> list[str]:
    return textwrap.wrap(
        line, max(width, 20), initial_indent=first, subsequent_indent=others,
        break_long_words=False, break_on_hyphens=False,
    )  # fmt: skip


def _indented(lines: list[str], indent: int) -> str:
    return "\n".join(" " * indent + line if line else "" for line in lines)
