"""Builds a Document from the YAML parser's events. Every scalar stays text until a schema types it."""

import re
from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple, NoReturn

import yaml

from cardwright.model import limits
from cardwright.model.caching import CachingDict
from cardwright.model.diagnostics import TOO_LARGE, CheckId, Report, Severity, Topic, documented
from cardwright.model.places import Origin, PackedParts, Place, Span, Step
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
_NO_PARTS: Mapping[Step, Any] = {}
_CHARACTERS_A_VALUE = 50  # an alias of a long text counts for several values
_COLLECTION_STARTS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_COLON = re.compile(r"\s*:")
MOST_MISTAKES = 20


def without_unicode_line_breaks(text: str) -> str:
    """With a space for each character that YAML counts as a line's end, and editors do not."""
    return text.replace("\x85", " ").replace("\u2028", " ").replace("\u2029", " ")


_Value = tuple[Any, Place, Mapping[Step, Origin]]
"""A value's data, its place and the origins of its parts."""


class _Anchored(NamedTuple):
    """`weight` is what an alias of the value counts towards the limit."""

    value: _Value
    weight: int
    depth: int


class TreeBuilder:
    """Builds one file's Document from the parser's events, within the limits on size and depth."""

    def __init__(self, path: Path, lines: list[str], report: Report) -> None:
        self.path, self.lines, self.report = path, lines, report
        self.next_event = LOADER("\n".join(lines)).get_event
        self.anchors: dict[str, _Anchored] = {}
        self.unused_text_anchors: dict[str, Span] = {}
        self.aliased = self.values = self.weight = self.deepest = 0
        self.last_line = len(lines) - 1
        self.numbered = CachingDict(lambda keys: {key: at for at, key in enumerate(keys)})

    def build(self) -> Document:
        documents = []
        while event := self.next_event():
            if isinstance(event, yaml.NodeEvent):
                data, place, parts = self.value(event, 0)
                if data:
                    documents.append(Document(data, Origin(self.span(place), None, parts)))
        for name, span in islice(self.unused_text_anchors.items(), MOST_MISTAKES):
            message = f"`&{name}` is read as a YAML anchor, and does not print"
            self.report.warning(
                YAML_SYNTAX, span, message, error_hints.quoting_hint(self.lines[span.line - 1])
            )
        if len(documents) > 1:
            self.refuse(
                documents[1].origin.span, "a second document begins here", "remove the `---` line above"
            )
        return documents[0] if documents else Document(Unquoted(""), Origin(Span(self.path)))

    def span(self, place: Place) -> Span:
        return Span(self.path, *place)

    def refuse(self, span: Span, message: str, hint: str, id: CheckId = YAML_SYNTAX) -> NoReturn:
        self.report.error(id, span, message, hint)
        raise UnreadableError

    def value(self, event: Any, depth: int) -> _Value:
        """The value that begins with this event, inside `depth` lists and mappings."""
        start, end = event.start_mark, event.end_mark
        line, column = start.line, start.column
        last_column = end.column if end.line == line else len(self.lines[min(line, self.last_line)])
        place = line + 1 if line <= self.last_line else len(self.lines), column + 1, last_column - column
        if type(event) is yaml.ScalarEvent:
            value: _Value = self.scalar(event, place), place, _NO_PARTS
        elif type(event) is yaml.AliasEvent:
            value = self.alias(event, place, depth)
        else:
            value = self.collection(event, place, depth)
        self.values += 1
        if self.values > limits.VALUES:
            self.refuse(self.span(value[1]), *TOO_MANY_VALUES, TOO_LARGE)
        return value

    def scalar(self, event: Any, place: Place) -> str:
        text: str = event.value
        if len(text) > limits.FIELD_CHARACTERS:
            hint = "shorten it, or look for a missing closing quote"
            self.refuse(self.span(place), too_long(text), hint, TOO_LARGE)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise yaml.MarkedYAMLError(problem="`!` begins a YAML tag", problem_mark=event.start_mark)
        if not event.style and not event.tag:
            text, end = Unquoted(text), event.end_mark
            line = self.lines[end.line if end.line <= self.last_line else -1]
            if "#" in line and line[end.column : end.column + 1].isspace():
                after = Span(self.path, end.line + 1, end.column + 1)
                self.report.extend(error_hints.cut_by_comment(text, line, after))
        weight = 1 + len(text) // _CHARACTERS_A_VALUE
        self.weight += weight
        if event.anchor:
            self.anchors[event.anchor] = _Anchored((text, place, _NO_PARTS), weight, 0)
            self.unused_text_anchors[event.anchor] = self.span(place)
        return text

    def alias(self, event: Any, place: Place, depth: int) -> _Value:
        if event.anchor not in self.anchors:
            problem = f"`*{event.anchor}` names no anchor above it"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
        anchored = self.anchors[event.anchor]
        self.unused_text_anchors.pop(event.anchor, None)
        self.reach(place, depth + anchored.depth)
        self.weight += anchored.weight
        self.aliased += anchored.weight
        if self.aliased > limits.ALIASED_VALUES:
            message = f"the aliases in this file repeat more than {limits.ALIASED_VALUES:,} values"
            self.refuse(self.span(place), message, "use `copies` or `each` to repeat cards", TOO_LARGE)
        return anchored.value

    def collection(self, event: Any, place: Place, depth: int) -> _Value:
        weight_before, deepest_before, self.deepest = self.weight, self.deepest, 0
        self.weight += 1
        self.reach(place, depth + 1)
        if type(event) is yaml.MappingStartEvent:
            value = self.mapping(place, depth + 1, flow=bool(event.flow_style))
        else:
            value = self.sequence(place, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.weight - weight_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def reach(self, place: Place, depth: int) -> None:
        if depth > limits.NESTING:
            self.refuse(self.span(place), *TOO_DEEP, TOO_LARGE)
        self.deepest = max(self.deepest, depth)

    def sequence(self, place: Place, depth: int) -> _Value:
        items: list[Any] = []
        origins: dict[Step, Origin] = {}
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            item, at, parts = self.value(event, depth)
            if len(items) >= limits.CARDS:
                self.refuse(self.span(place), *TOO_LONG_A_LIST, TOO_LARGE)
            origins[len(items)] = Origin(self.span(at), None, parts)
            items.append(item)
        return items, place, origins

    def mapping(self, place: Place, depth: int, *, flow: bool) -> _Value:
        data: dict[str, Any] = {}
        places: list[int] = []
        inner: dict[Step, Mapping[Step, Origin]] = {}
        merged: list[tuple[Any, Mapping[Step, Origin]]] = []
        key_lines: dict[str, int] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if type(event) in _COLLECTION_STARTS:
                raise yaml.MarkedYAMLError(problem="a key must be a word", problem_mark=event.start_mark)
            key, key_at, _ = self.value(event, depth)
            if len(data) >= limits.CARDS:
                self.refuse(self.span(place), *TOO_LONG_A_LIST, TOO_LARGE)
            if not isinstance(key, str):
                hint = "use `<<: *name` to copy a mapping's keys"
                self.refuse(self.span(key_at), "a key must be a word", hint)
            name = intern(str(key))
            value, at, parts = self.value(self.next_event(), depth)
            if name == "<<" and (sources := _merge_sources(value, parts)) is not None:
                merged += sources
            elif name in data:
                message = f"`{name}` is given twice, on line {key_lines[name]} and on line {key_at[0]}"
                hint = "keep one, or begin a new item with `- `"
                self.report.error(DUPLICATE_KEY, self.span(key_at), message, hint)
            elif flow and value == "" and not self.follows_colon(*key_at):
                message = f"a comma ended the value before `{name}`"
                hint = "inside { }, put quotes round a text with a comma"
                self.report.error(YAML_SYNTAX, self.span(key_at), message, hint)
            else:
                data[name], key_lines[name] = value, key_at[0]
                places += at + key_at
                if parts is not _NO_PARTS:
                    inner[name] = parts
        own = PackedParts(self.path, self.numbered[tuple(data)], places, inner or _NO_PARTS)
        return data, place, _with_merged(data, own, merged) if merged else own

    def follows_colon(self, line: int, column: int, length: int) -> bool:
        return bool(_COLON.match(self.lines[line - 1], column - 1 + length))


def _merge_sources(data: Any, parts: Mapping[Step, Origin]) -> list[tuple[Any, Mapping[Step, Origin]]] | None:
    """The mappings that a `<<` key names, with their origins. None if it names anything else."""
    is_list = isinstance(data, list)
    sources = [(each, parts[at].parts) for at, each in enumerate(data)] if is_list else [(data, parts)]
    return sources if all(isinstance(each, dict) for each, _ in sources) else None


def _with_merged(
    data: dict[str, Any], own: Mapping[Step, Origin], sources: list[tuple[Any, Mapping[Step, Origin]]]
) -> dict[Step, Origin]:
    """Gives `data` the keys of the sources that it lacks, and returns the origins of all."""
    origins = dict(own)
    for source, parts in sources:
        for key in source:
            if key not in data:
                data[key], origins[key] = source[key], parts[key]
    return origins
