"""A game's own JSON Schema for its cards, made safe to run: it is data from a stranger."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from cardwright.files.reading import MISSING_FILE, locate
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.places import Origin, Span
from cardwright.read.document import Document
from cardwright.read.json_file import read_json
from cardwright.read.schema import SAFE_PATTERN, Expectation, Schema, bundled_schema
from cardwright.read.schema.patterns import SMALL_PATTERN, matcher
from cardwright.read.schema.validation import Validator
from cardwright.read.yaml import read_yaml

BAD_SCHEMA = documented(
    "bad-schema",
    Severity.ERROR,
    Topic.FILES,
    "A game's `schema` must be JSON Schema that is quick to check, and refers to no other file.",
)

_ONE_SCHEMA = ("items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else")
_SEVERAL_SCHEMAS = ("allOf", "anyOf", "oneOf")
_LEFT_OUT = ("$schema", "$id", "$comment", "$defs", "definitions", "$ref")
_MOST_LARGE_PATTERNS = 40


class _SchemaError(InputError):
    """A fault in a game's schema, with its place."""

    def __init__(self, span: Span, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.span = span


def read_own_schema(
    written: Document, folder: Path, report: Report, files: FileSource = DISK
) -> Schema | None:
    """`written` is the schema of one card as `game.yaml` has it, untyped, or the name of its file."""
    document: Document | None = written
    if isinstance(written.data, str):
        try:
            path = locate(folder, written.data, files)
        except InputError as error:
            report.error(MISSING_FILE, written.origin.span, error.message, error.hint)
            return None
        document = (read_json if path.suffix.lower() == ".json" else read_yaml)(path, report, files)
    data = document and Validator(bundled_schema("fields.schema.json")).read(document, report)
    if document is None or data is None:
        return None
    try:
        schema = _Expander(Document(data, document.origin)).expanded(data, document.origin, 0)
    except _SchemaError as error:
        report.error(BAD_SCHEMA, error.span, error.message, error.hint)
        return None
    # A schema of the whole list serves an editor too.
    card = schema.get("items") if schema.get("type") == "array" else schema
    for name in bundled_schema("cards.schema.json#/$defs/common")["properties"]:
        expects = Expectation([card]).part(name)
        if "time-span" in (expects.format, expects.part(None).format):
            span = document.origin.at("properties", name)
            report.error(BAD_SCHEMA, span, f"`{name}` cannot be a duration", "use a field of your own")
            return None
    return card if isinstance(card, Mapping) else {}


class _Expander:
    """Replaces each `$ref` by its target, so that the result's size bounds the cost of checking a card."""

    def __init__(self, root: Document) -> None:
        self.root = root
        self.size = 0
        self.large_patterns: set[str] = set()

    def expanded(self, schema: Any, origin: Origin, depth: int) -> Any:
        self.size += 1
        if self.size > limits.SCHEMA_PARTS or depth > limits.NESTING:
            message = (
                f"this schema refers to itself, or is nested more than {limits.NESTING} deep"
                if depth > limits.NESTING
                else f"this schema has more than {limits.SCHEMA_PARTS:,} parts, once each `$ref` is followed"
            )
            raise _SchemaError(origin.at("$ref"), message, "write it with fewer references")
        if not isinstance(schema, dict):
            return schema
        result = {key: value for key, value in schema.items() if key not in _LEFT_OUT}
        for key, value in schema.items():
            if key in _ONE_SCHEMA:
                result[key] = self.expanded(value, origin.part(key), depth + 1)
            elif key in _SEVERAL_SCHEMAS:
                result[key] = [
                    self.expanded(each, origin.part(key, at), depth + 1) for at, each in enumerate(value)
                ]
            elif key == "properties":
                result[key] = {
                    name: self.expanded(value[name], origin.part(key, name), depth + 1) for name in value
                }
        if "pattern" in result:
            result[SAFE_PATTERN] = self.usable_pattern(result.pop("pattern"), origin.at("pattern"))
        if "$ref" not in schema:
            return result
        target = self.expanded(*self.target(schema["$ref"], origin.at("$ref")), depth + 1)
        if isinstance(target, dict) and target.keys().isdisjoint(result):
            return target | result
        return result | {"allOf": [*result.get("allOf", ()), target]}

    def target(self, reference: str, span: Span) -> Document:
        if reference == "#":
            return self.root
        section, _, name = unquote(reference).removeprefix("#/").partition("/")
        if not reference.startswith("#/") or section not in ("$defs", "definitions", "properties"):
            hint = "copy the definition under `$defs` here, and write `#/$defs/NAME`"
            raise _SchemaError(span, f"`{reference}` is not a definition in this schema", hint)
        name = name.replace("~1", "/").replace("~0", "~")
        if name not in self.root.data.get(section, {}):
            raise _SchemaError(
                span, f"there is no `{name}` under `{section}`", "define it, or correct the name"
            )
        return Document(self.root.data[section][name], self.root.origin.part(section, name))

    def usable_pattern(self, pattern: str, span: Span) -> str:
        if matcher(pattern, SMALL_PATTERN):
            return pattern
        self.large_patterns.add(pattern)
        if len(self.large_patterns) > _MOST_LARGE_PATTERNS:
            message = f"this schema has more than {_MOST_LARGE_PATTERNS} large patterns"
            raise _SchemaError(span, message, "limit a text's length with `maxLength`, not with a count")
        if not matcher(pattern):
            hint = "patterns are in RE2's syntax, which has no look-ahead and no back-references"
            raise _SchemaError(span, "this pattern is malformed, or repeats too much to check quickly", hint)
        return pattern
