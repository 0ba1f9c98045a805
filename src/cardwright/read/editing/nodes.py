"""Parses a YAML text into a tree that knows where each value begins and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import yaml

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.places import Step
from cardwright.read.document import Unquoted
from cardwright.read.yaml.tree import LOADER, without_unicode_line_breaks

MERGE = "<<"
LINE_END = re.compile(r"\r\n?|\n")

_LONG_TEXT = 50_000
_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s+#[^\r\n]*)*\s*)*")


class Alias(NamedTuple):
    """A reference to an anchor, such as `*name`."""

    name: str


@dataclass(slots=True, eq=False)
class Node:
    """One value of a YAML text, with its position.

    `start` and `end` count characters. `body` is where the value starts, after any anchor or tag.
    """

    kind: Literal["scalar", "list", "mapping", "alias"]
    start: int
    body: int
    end: int
    in_flow: bool
    anchor: str | None = None
    value: str = ""
    style: str = ""
    flow: bool = False
    items: list["Node"] = field(default_factory=list)
    keys: list["Node"] = field(default_factory=list)
    target: "Node | None" = None
    aliased: bool = False
    weight: int = 1

    @property
    def resolved(self) -> "Node":
        return self.target or self

    @property
    def is_block_scalar(self) -> bool:
        return self.style in ("|", ">")

    def position(self, step: Step) -> int | None:
        """Which of its own items `step` names."""
        if isinstance(step, int):
            return step if self.kind == "list" and 0 <= step < len(self.items) else None
        return next((at for at, key in enumerate(self.keys) if key.value == step), None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in (*self.keys, *self.items):
            yield from part.walk()

    def written(self) -> Any:
        """The data as it is written, with aliases not followed."""
        if self.kind == "mapping":
            return [(key.value, item.written()) for key, item in zip(self.keys, self.items, strict=True)]
        if self.kind == "list":
            return tuple(item.written() for item in self.items)
        return Alias(self.value) if self.kind == "alias" else self.value

    def fields(self) -> dict[str, "Node"]:
        """A mapping's values, with those that it merges in."""
        own = {key.value: item for key, item in zip(self.resolved.keys, self.resolved.items, strict=True)}
        if MERGE in own and own[MERGE].resolved.kind != "scalar":
            merged = own.pop(MERGE).resolved
            for source in merged.items if merged.kind == "list" else [merged]:
                own |= {key: item for key, item in source.fields().items() if key not in own}
        return own

    def data(self) -> Any:
        """The data as it is read. Scalars stay text, and a block's final line breaks are left out."""
        node = self.resolved
        if node.kind == "mapping":
            return {key: item.data() for key, item in node.fields().items()}
        if node.kind == "list":
            return [item.data() for item in node.items]
        return node.value if node.style else Unquoted(node.value)


def parse(text: str) -> Node:
    """Raises `InputError` unless the text is YAML. An empty text is an empty scalar at its end."""
    return (_parse_long if len(text) > _LONG_TEXT else _parse_short)(text)


def _parse(text: str) -> Node:
    try:
        return _Tree(text).root()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" near line {mark.line + 1}" if mark else ""
        raise InputError(f"this file is not valid YAML{where}", "correct it in a text editor") from error


# Apart, so that the many small texts of one edit do not push out a tree that took long to make.
_parse_long, _parse_short = lru_cache(2)(_parse), lru_cache(16)(_parse)


class _Tree:
    """Builds Nodes from the YAML parser's events."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = [0, *(found.end() for found in LINE_END.finditer(text)), len(text)]
        self.anchors: dict[str, Node] = {}
        self.open = [Node("list", 0, 0, 0, False)]

    def root(self) -> Node:
        for event in yaml.parse(without_unicode_line_breaks(self.text), LOADER):
            if isinstance(event, yaml.ScalarEvent):
                self.add(self.scalar(event))
            elif isinstance(event, yaml.AliasEvent):
                self.add(self.alias(event))
            elif isinstance(event, yaml.CollectionStartEvent):
                node = self.node("mapping" if isinstance(event, yaml.MappingStartEvent) else "list", event)
                node.flow = bool(event.flow_style)
                self.open.append(node)
                if len(self.open) > limits.NESTING + 1:
                    raise InputError("this file is nested too deep", "flatten it")
            elif isinstance(event, yaml.CollectionEndEvent):
                node = self.open.pop()
                node.end = self.offset(event.end_mark) if node.flow else node.items[-1].end
                self.add(node)
        end = len(self.text)
        filled = (node for node in self.open[0].items if node.end > node.body)
        return next(filled, Node("scalar", end, end, end, False))

    def offset(self, mark: Any) -> int:
        return int(self.lines[mark.line] + mark.column)

    def node(self, kind: Literal["scalar", "list", "mapping", "alias"], event: Any) -> Node:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        node = Node(kind, start, start, end, self.open[-1].flow)
        if kind != "alias" and (event.anchor or event.tag):
            node.anchor = event.anchor
            node.body = _PROPERTIES.match(self.text, start, end).end()  # type: ignore[union-attr]
        return node

    def scalar(self, event: Any) -> Node:
        node = self.node("scalar", event)
        node.value, node.style = event.value, event.style or ""
        if node.is_block_scalar:
            node.value = node.value.rstrip("\n")
            node.end = node.body + len(self.text[node.body : node.end].rstrip(" \r\n"))
            if node.value.endswith(" "):
                node.end = line_end(self.text, node.end)
        return node

    def alias(self, event: Any) -> Node:
        node = self.node("alias", event)
        node.value, node.target = event.anchor, self.anchors.get(event.anchor)
        if node.target is None:
            raise InputError(
                f"`*{event.anchor}` needs the anchor `&{event.anchor}` above it",
                "first change the cards that share this value",
            )
        node.target.aliased, node.weight = True, node.target.weight
        return node

    def add(self, node: Node) -> None:
        parent = self.open[-1]
        parent.weight += node.weight
        if parent.weight > limits.ALIASED_VALUES + len(self.text):
            raise InputError("the aliases in this file repeat too many values", "use `copies` or `each`")
        if node.anchor:
            self.anchors[node.anchor] = node
        is_key = parent.kind == "mapping" and len(parent.keys) == len(parent.items)
        (parent.keys if is_key else parent.items).append(node)


def line_start(text: str, at: int) -> int:
    after_feed = text.rfind("\n", 0, at) + 1
    return max(after_feed, text.rfind("\r", after_feed, at) + 1)


def line_end(text: str, at: int) -> int:
    found = LINE_END.search(text, at)
    return found.start() if found else len(text)


def next_line(text: str, at: int) -> int:
    found = LINE_END.search(text, at)
    return found.end() if found else len(text)


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def newline_of(text: str, at: int = 0) -> str:
    """That of the line at `at`, as a file may mix them."""
    found = LINE_END.search(text, at) or LINE_END.search(text)
    return found[0] if found else "\n"
