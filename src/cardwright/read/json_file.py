"""Reads a JSON file into a Document. As in YAML, a number such as `1.10` stays as it was typed."""

import json
import re
from array import array
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path
from sys import intern
from typing import Any, NoReturn

from cardwright.files.reading import read_text
from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, CheckId, Report, Severity, Topic, documented
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.places import Origin, Span, Step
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

JSON_SYNTAX = documented(
    "json-syntax",
    Severity.ERROR,
    Topic.FILES,
    "A JSON file must be well formed.",
)

_TOKEN = re.compile(
    r'\s*+("(?:[^"\\\n]++|\\.)*+"|[{}\[\]:,]|-?[0-9]+(?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?|true|false|null|\S|$)'
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_HINTS_BY_TOKEN = {
    "'": "JSON takes double quotes",
    "“": "JSON takes straight quotes",
    '"': "close the quote on this line, and write a line break as \\n",
    "/": "JSON has no comments: remove it, or use YAML",
    "`": "remove the lines of ``` round the data",
    "#": "JSON has no comments: remove it, or use YAML",
}


def read_json(path: Path, report: Report, files: FileSource = DISK) -> Document | None:
    """A key whose value is `null` is left out."""
    text = read_text(path, report, files=files)
    if text is None:
        return None
    if _has_too_many_cards(text):
        report.error(TOO_LARGE, Span(path), *TOO_LONG_A_LIST)
        return None
    try:
        return _Parser(path, text, report).document()
    except UnreadableError:
        return None


def _has_too_many_cards(text: str) -> bool:
    """By the standard parser, which knows no places but makes the refusal quick."""
    if not limits.CARDS < text.count("{") <= limits.VALUES:
        return False
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return False
    lists = data.values() if isinstance(data, dict) else [data]
    return any(isinstance(each, list) and len(each) > limits.CARDS for each in lists)


class _Parser:
    """A JSON parser that records the place of every value."""

    def __init__(self, path: Path, text: str, report: Report) -> None:
        self.path, self.report = path, report
        self.line_starts = array("L", accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
        self.tokens = _TOKEN.finditer(text.rstrip())
        self.token, self.start, self.values = "", 0, 0

    def document(self) -> Document:
        if not self.next():
            return Document("", Origin(Span(self.path)))
        document = self.value(None, 1)
        if self.next():
            self.refuse("more follows the end of the data", "put the cards in one list: [{…}, {…}]")
        return document

    def next(self) -> str:
        found = next(self.tokens, None)
        self.token, self.start = (found[1], found.start(1)) if found else ("", self.start)
        return self.token

    def span(self) -> Span:
        line = bisect_right(self.line_starts, self.start)
        return Span(self.path, line, self.start - self.line_starts[line - 1] + 1, len(self.token))

    def refuse(self, message: str, hint: str, *, id: CheckId = JSON_SYNTAX) -> NoReturn:
        self.report.error(id, self.span(), message, hint)
        raise UnreadableError

    def unexpected(self, wanted: str, hint: str) -> NoReturn:
        if not self.token:
            self.refuse("the file ends too soon", "close each `[` and `{`; it may have been cut short")
        self.refuse(
            f"{wanted} is expected here, not `{self.token[:30]}`", _HINTS_BY_TOKEN.get(self.token, hint)
        )

    def value(self, key: Span | None, depth: int) -> Document:
        token, span = self.token, self.span()
        self.values += 1
        if self.values > limits.VALUES:
            self.refuse(*TOO_MANY_VALUES, id=TOO_LARGE)
        if token in ("[", "{"):
            if depth > limits.NESTING:
                self.refuse(*TOO_DEEP, id=TOO_LARGE)
            data, parts = self.collection([] if token == "[" else {}, depth)
            return Document(data, Origin(span, key, parts))
        if len(token) > 1 and token[0] == '"':
            return Document(self.string(), Origin(span, key))
        if len(token) < 2 and not "0" <= token <= "9":
            self.unexpected("a value", "put text in double quotes")
        if token[-1].isdecimal() and (token.endswith(".0") or "e" in token.lower()):
            token = f"{float(token):.15g}"  # as programs write numbers, and people do not
        return Document(Unquoted("" if token == "null" else token), Origin(span, key))

    def string(self) -> str:
        try:
            text: str = json.loads(self.token, strict=False) if "\\" in self.token else self.token[1:-1]
        except ValueError:
            self.refuse("this text has a `\\` that begins no escape", "write a backslash twice: \\\\")
        if len(text) > limits.FIELD_CHARACTERS:
            self.refuse(too_long(text), "shorten it", id=TOO_LARGE)
        if "\\" in self.token and _SURROGATE.search(text):
            self.refuse("this text has half of a character", "complete or remove the `\\ud…` escape")
        return text.replace("\r\n", "\n")

    def collection(self, data: Any, depth: int) -> tuple[Any, dict[Step, Origin]]:
        """A comma after the last item is let pass: it can mean only one thing."""
        closing = "]" if isinstance(data, list) else "}"
        parts: dict[Step, Origin] = {}
        while self.next() != closing:
            if len(data) >= limits.CARDS:
                self.refuse(*TOO_LONG_A_LIST, id=TOO_LARGE)
            if isinstance(data, list):
                item, parts[len(data)] = self.value(None, depth + 1)
                data.append(item)
            else:
                self.member(data, parts, depth)
            if self.next() == closing:
                break
            if self.token != ",":
                self.unexpected(f"`,` or `{closing}`", "look for a missing comma, or a quote inside a text")
        return data, parts

    def member(self, data: dict[str, Any], parts: dict[Step, Origin], depth: int) -> None:
        if len(self.token) < 2 or self.token[0] != '"':
            self.unexpected("a key", "put each key in double quotes")
        name, key = intern(self.string()), self.span()
        if self.next() != ":":
            self.unexpected("`:`", "put a colon between a key and its value")
        is_null = self.next() == "null"
        value = self.value(key, depth + 1)
        if name in data:
            message = f"`{name}` is given twice, on line {parts[name].key_at().line} and on line {key.line}"
            self.report.error(DUPLICATE_KEY, key, message, "keep one")
        elif not is_null:
            data[name], parts[name] = value
