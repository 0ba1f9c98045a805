"""Builds a Document from the YAML parser's events. Every scalar stays text until a schema types it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any

import yaml

from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, CheckId, Report, Severity, Topic, documented
from cardwright.model.places import Origin, Span, Step
from cardwright.model.records import record
from cardwright.read.document import (
    DUPLICATE_KEY,
    TOO_DEEP,
    TOO_LONG_A_LIST,
    TOO_MANY_VALUES,
    Document,
    Unquoted,
    UnreadableError,
    too_long,
)
from cardwright.read.yaml import error_hints

YAML_SYNTAX = documented(
    "yaml-syntax",
    Severity.WARNING,
    Topic.FILES,
    """A YAML file must be well formed.

    It is an error when the file cannot be read, and a warning when it reads otherwise than it looks.
    Fails: `text: Bonus: play again`. Passes: `text: "Bonus: play again"`.
    """,
    firm=True,
)

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NO_PARTS: dict[Step, Origin] = {}
_COLON = re.compile(r"\s*:")
MOST_MISTAKES = 20


def without_unicode_line_breaks(text: str) -> str:
    """With a space for each character that YAML counts as a line's end, and editors do not."""
    return text.replace("\x85", " ").replace("\u2028", " ").replace("\u2029", " ")


@record
class _Value:
    """A finished value. `weight` is what an alias of it counts towards the limit."""

    data: Any
    span: Span
    parts: dict[Step, Origin]
    weight: int = 1
    depth: int = 0


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    data: Any
    span: Span
    anchor: str | None
    flow: bool
    parts: dict[Step, Origin] = field(default_factory=dict)
    merged: list[_Value] = field(default_factory=list)
    key: _Value | None = None
    weight: int = 1
    depth: int = 1


class TreeBuilder:
    """Builds one file's Document from the parser's events, within the limits on size and depth."""

    def __init__(self, path: Path, lines: list[str], report: Report) -> None:
        self.path, self.lines, self.report = path, lines, report
        self.stack = [_Open([], Span(path), None, flow=False)]
        self.anchors: dict[str, _Value] = {}
        self.unused_text_anchors: dict[str, Span] = {}
        self.aliased = self.values = 0
        self.last_line = len(lines) - 1

    def build(self) -> Document:
        handlers: dict[type, Callable[[Any], None]] = {
            yaml.ScalarEvent: self.scalar,
            yaml.AliasEvent: self.alias,
            **dict.fromkeys((yaml.MappingStartEvent, yaml.SequenceStartEvent), self.open),
            **dict.fromkeys((yaml.MappingEndEvent, yaml.SequenceEndEvent), self.close),
        }
        next_event = LOADER("\n".join(self.lines)).get_event
        while event := next_event():
            if handle := handlers.get(type(event)):
                handle(event)
        for name, span in islice(self.unused_text_anchors.items(), MOST_MISTAKES):
            message = f"`&{name}` is read as a YAML anchor, and does not print"
            self.report.warning(
                YAML_SYNTAX, span, message, error_hints.quoting_hint(self.lines[span.line - 1])
            )
        documents = [
            Document(data, self.stack[0].parts[at]) for at, data in enumerate(self.stack[0].data) if data
        ]
        if len(documents) > 1:
            self.refuse(
                documents[1].origin.span, "a second document begins here", "remove the `---` line above"
            )
        return documents[0] if documents else Document(Unquoted(""), Origin(Span(self.path)))

    def span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        line = min(start.line, self.last_line)
        last_column = end.column if end.line == start.line else len(self.lines[line])
        return Span(self.path, line + 1, start.column + 1, last_column - start.column)

    def refuse(self, span: Span, message: str, hint: str, id: CheckId = YAML_SYNTAX) -> None:
        self.report.error(id, span, message, hint)
        raise UnreadableError

    def scalar(self, event: Any) -> None:
        span = self.span(event)
        if len(event.value) > limits.FIELD_CHARACTERS:
            self.refuse(
                span, too_long(event.value), "shorten it, or look for a missing closing quote", TOO_LARGE
            )
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise yaml.MarkedYAMLError(problem="`!` begins a YAML tag", problem_mark=event.start_mark)
        text = event.value
        if not event.style and not event.tag:
            text = Unquoted(text)
            line = self.lines[min(event.end_mark.line, self.last_line)]
            if line[event.end_mark.column : event.end_mark.column + 1].isspace():
                place = Span(self.path, event.end_mark.line + 1, event.end_mark.column + 1)
                self.report.extend(error_hints.cut_by_comment(text, line, place))
        value = _Value(text, span, _NO_PARTS, _weight(text))
        if event.anchor:
            self.anchors[event.anchor] = value
            self.unused_text_anchors[event.anchor] = span
        self.add(value)

    def open(self, event: Any) -> None:
        span = self.span(event)
        if isinstance(self.stack[-1].data, dict) and self.stack[-1].key is None:
            raise yaml.MarkedYAMLError(problem="a key must be a word", problem_mark=event.start_mark)
        self.check_depth(span, 1)
        data: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
        self.stack.append(_Open(data, span, event.anchor, bool(event.flow_style)))

    def close(self, _: Any) -> None:
        done = self.stack.pop()
        for source in done.merged:
            for key in source.data:
                if key not in done.data:
                    done.data[key], done.parts[key] = source.data[key], source.parts[key]
        value = _Value(done.data, done.span, done.parts, done.weight, done.depth)
        if done.anchor:
            self.anchors[done.anchor] = value
        self.add(value)

    def alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            problem = f"`*{event.anchor}` names no anchor above it"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        value = self.anchors[event.anchor]
        self.unused_text_anchors.pop(event.anchor, None)
        self.check_depth(self.span(event), value.depth)
        self.aliased += value.weight
        if self.aliased > limits.ALIASED_VALUES:
            message = f"the aliases in this file repeat more than {limits.ALIASED_VALUES:,} values"
            self.refuse(self.span(event), message, "use `copies` or `each` to repeat cards", TOO_LARGE)
        self.add(value)

    def check_depth(self, span: Span, depth: int) -> None:
        if len(self.stack) - 1 + depth > limits.NESTING:
            self.refuse(span, *TOO_DEEP, TOO_LARGE)

    def add(self, value: _Value) -> None:
        parent = self.stack[-1]
        parent.weight += value.weight
        self.values += 1
        if self.values > limits.VALUES:
            self.refuse(value.span, *TOO_MANY_VALUES, TOO_LARGE)
        if len(parent.data) >= limits.CARDS:
            self.refuse(parent.span, *TOO_LONG_A_LIST, TOO_LARGE)
        if value.depth >= parent.depth:
            parent.depth = value.depth + 1
        if isinstance(parent.data, list):
            parent.parts[len(parent.data)] = Origin(value.span, None, value.parts)
            parent.data.append(value.data)
        elif parent.key is None:
            if not isinstance(value.data, str):
                self.refuse(value.span, "a key must be a word", "use `<<: *name` to copy a mapping's keys")
            parent.key = value
        else:
            key, parent.key = parent.key, None
            self.set(parent, key, value)

    def set(self, mapping: _Open, key: _Value, value: _Value) -> None:
        name = intern(str(key.data))
        if name == "<<" and all(isinstance(source.data, dict) for source in _merge_sources(value)):
            mapping.merged += _merge_sources(value)
        elif name in mapping.data:
            first = mapping.parts[name].key_at().line
            message = f"`{name}` is given twice, on line {first} and on line {key.span.line}"
            self.report.error(DUPLICATE_KEY, key.span, message, "keep one, or begin a new item with `- `")
        elif mapping.flow and value.data == "" and not self.follows_colon(key.span):
            message = f"a comma ended the value before `{name}`"
            self.report.error(
                YAML_SYNTAX, key.span, message, "inside { }, put quotes round a text with a comma"
            )
        else:
            mapping.data[name] = value.data
            mapping.parts[name] = Origin(value.span, key.span, value.parts)

    def follows_colon(self, key: Span) -> bool:
        return bool(_COLON.match(self.lines[key.line - 1], key.column - 1 + key.length))


def _weight(text: str) -> int:
    """What an alias of it costs: a long text counts for several values."""
    return 1 + len(text) // 50


def _merge_sources(value: _Value) -> list[_Value]:
    if not isinstance(value.data, list):
        return [value]
    return [_Value(data, value.span, dict(value.parts[at].parts)) for at, data in enumerate(value.data)]
