"""The bundled JSON Schemas, with their references linked, and what a schema expects of a value."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any

from cardwright.files.bundled import SCHEMAS
from cardwright.model.diagnostics import Severity, Topic, documented

UNKNOWN_KEY = documented(
    "unknown-key",
    Severity.ERROR,
    Topic.FILES,
    "Every key must be one that the file's schema knows.",
)
MISSING_KEY = documented(
    "missing-key",
    Severity.ERROR,
    Topic.FILES,
    "Every key that the file's schema requires must be there.",
)

Schema = Mapping[str, Any]

# A game's own `pattern` is renamed to this, so that Python's `re` never runs it.
SAFE_PATTERN = "safePattern"
# The keywords that map names to schemas.
NAMED_SCHEMAS = {"properties", "patternProperties", "dependentSchemas"}

_ANNOTATIONS = {"$ref", "description", "title", "default", "examples"}
_LITERALS = {"const", "default", "enum", "examples"}
_TYPE_NAMES = {bool: "boolean", int: "integer", float: "number", str: "string"}


@cache
def bundled_schema(reference: str) -> Schema:
    """A schema by reference, such as `cards.schema.json#/$defs/card`."""
    return linked({"$ref": reference})


def linked(schema: Schema) -> Schema:
    """The schema with each `$ref` replaced by its target, so that no validator has to look one up."""
    result: Schema = _link(schema, schema, {})
    return result


@cache
def _schema_file(name: str) -> Any:
    return json.loads((SCHEMAS / name).read_text(encoding="utf-8"))


def _link(node: Any, root: Any, done: dict[int, Any]) -> Any:
    if isinstance(node, list | tuple):
        return [_link(part, root, done) for part in node]
    if not isinstance(node, Mapping):
        return node
    if id(node) in done:
        return done[id(node)]
    if "$ref" in node and node.keys() <= _ANNOTATIONS:
        return _follow(node["$ref"], root, done)
    result = done[id(node)] = {}  # entered before it is filled, as a schema may refer to itself
    for key, part in node.items():
        if key in NAMED_SCHEMAS:
            result[key] = {name: _link(named, root, done) for name, named in part.items()}
        elif key not in ("$ref", "$defs", "$schema"):
            result[key] = part if key in _LITERALS else _link(part, root, done)
    if "$ref" in node:
        result["allOf"] = [*result.get("allOf", ()), _follow(node["$ref"], root, done)]
    return result


def _follow(reference: str, root: Any, done: dict[int, Any]) -> Any:
    file, _, pointer = reference.partition("#")
    target = root = _schema_file(file) if file else root
    for step in pointer.split("/")[1:]:
        target = target[step]
    return _link(target, root, done)


class Expectation:
    """The types, format and keys that a schema allows for one value. Empty `types` means any type."""

    def __init__(
        self, schemas: Iterable[Any], known: dict[tuple[int, ...], "Expectation"] | None = None
    ) -> None:
        """`known` is shared with its parts, so that a schema that is used in many places is read once."""
        self._branches = [branch for schema in schemas for branch in _branches(schema)]
        self._parts: dict[str | None, Expectation] = {}
        self._known = {} if known is None else known

    @cached_property
    def types(self) -> frozenset[str]:
        names: set[str] = set()
        for branch in self._branches:
            declared = branch.get("type", ())
            names.update([declared] if isinstance(declared, str) else declared)
            choices = [branch["const"]] if "const" in branch else branch.get("enum", ())
            names.update(_TYPE_NAMES.get(type(choice), "null") for choice in choices)
        return frozenset(names)

    @cached_property
    def format(self) -> str | None:
        return next((branch["format"] for branch in self._branches if "format" in branch), None)

    @cached_property
    def keys(self) -> tuple[str, ...]:
        return tuple({key: None for branch in self._branches for key in branch.get("properties", ())})

    @cached_property
    def is_text(self) -> bool:
        """Whether the value stays text, whatever it looks like."""
        return self.types == {"string"} and self.format != "time-span"

    def part(self, key: str | None) -> "Expectation":
        """The expectation for a mapping's `key`, or for a list's items when it is None."""
        if key not in self._parts:
            schemas = [schema for branch in self._branches if (schema := _inside(branch, key))]
            ids = tuple(map(id, schemas))
            if ids not in self._known:
                self._known[ids] = Expectation(schemas, self._known)
            self._parts[key] = self._known[ids]
        return self._parts[key]


def _inside(schema: Schema, key: str | None) -> Any:
    if key is None:
        return schema.get("items")
    return schema.get("properties", {}).get(key, schema.get("additionalProperties"))


def _branches(schema: Any) -> Iterator[Schema]:
    if isinstance(schema, Mapping):
        yield schema
        alternatives = [part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ())]
        for part in (*alternatives, *(schema[key] for key in ("then", "else") if key in schema)):
            yield from _branches(part)
