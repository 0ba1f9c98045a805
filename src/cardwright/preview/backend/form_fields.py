"""The form for a card, made from its deck's schema, and the values that come back from it."""

from collections.abc import Mapping
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.wording import as_written
from cardwright.preview.backend import Json
from cardwright.read.document import Unquoted
from cardwright.read.schema import Expectation, Schema

_FIRST = ("title", "text")
_LAST = ("copies", "id", "each", "allow")
_DEEPEST = 4


def fields_of(schema: Schema, values: Mapping[str, Any], texts: frozenset[str] = frozenset()) -> list[Json]:
    """A field for each key that the schema names or `values` has. `texts` are those that print."""
    fields = _parts(schema, values, 0)
    for field in fields:
        if field["name"] in texts and field["kind"] == "line":
            field["kind"] = "text"
    ranks = dict.fromkeys(_FIRST, -1) | {name: at for at, name in enumerate(_LAST, 1)}
    return sorted(fields, key=lambda field: ranks.get(field["name"], 0))


def to_write(value: Any, expects: Expectation, depth: int = 0) -> Any:
    """The form sends only text. What need not stay text is marked, so that it goes without quotes."""
    if depth > 2 * _DEEPEST or not isinstance(value, str | list | dict):
        raise InputError("a value must be text, a list or a mapping", "load the page again")
    if isinstance(value, dict):
        return {key: to_write(part, expects.part(key), depth + 1) for key, part in value.items()}
    if isinstance(value, list):
        return [to_write(part, expects.part(None), depth + 1) for part in value]
    text = value.replace("\r\n", "\n").rstrip("\n").encode(errors="replace").decode()
    return text if expects.types == {"string"} else Unquoted(text)


def as_typed(value: Any) -> Any:
    """A card's value as the form holds it: text, or lists and mappings of it."""
    if isinstance(value, Mapping):
        return {key: as_typed(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(as_typed, value))
    return as_written(value)


def for_cells(fields: list[Json], values: Mapping[str, Any]) -> list[Json]:
    """The fields of a table's row, where a list, or a yes in any language, is a line of text."""
    kept = []
    for field in fields:
        value = values.get(field["name"])
        is_nested = field["kind"] in ("group", "rows")
        if (
            is_nested
            or field["kind"] == "words"
            or (field["kind"] == "switch" and value not in (None, "true", "false"))
        ):
            field |= {"kind": "line", "options": [], "isCell": True}
        if value or not is_nested:
            kept.append(field)
    return kept


def blank_values(schema: Schema) -> dict[str, Any]:
    """The least that the schema requires."""
    known = _flat(schema)
    return {name: _blank(known["properties"].get(name, {})) for name in known["required"]}


def _blank(schema: Schema) -> Any:
    known = _flat(schema)
    kinds = Expectation([schema]).types
    if "object" in kinds:
        return blank_values(schema)
    offered = [known["default"]] if "default" in known else known.get("enum") or known.get("examples")
    if offered and not isinstance(offered[0], list | dict):
        return as_written(offered[0])
    if kinds & {"integer", "number"}:
        return str(known.get("minimum", 1))
    return [] if "array" in kinds else "false" if "boolean" in kinds else "…"


def _parts(schema: Schema, values: Mapping[str, Any], depth: int) -> list[Json]:
    known = _flat(schema)
    other = known.get("additionalProperties")
    fields = []
    for name in dict.fromkeys([*known["properties"], *values]):
        part = known["properties"].get(name, other if isinstance(other, Mapping) else {})
        unknown = other is False and name not in known["properties"]
        about = {"name": name, "required": name in known["required"], "unknown": unknown}
        fields.append(about | _field(part, values.get(name), depth))
    return fields


def _field(schema: Any, value: Any, depth: int) -> Json:
    known, expects = _flat(schema), Expectation([schema])
    field: Json = {"help": known.get("description", ""), "default": as_written(known.get("default", ""))}
    shape = "object" if isinstance(value, dict) else "array" if isinstance(value, list) else None
    if shape is None and not value and expects.types and expects.types <= {"array", "object"}:
        shape = min(expects.types)
    if shape == "object" and depth < _DEEPEST:
        other = known.get("additionalProperties", True)
        more = None if known["properties"] or other is False else _field(other, None, depth + 1)
        return field | {"kind": "group", "parts": _parts(schema, value or {}, depth + 1), "more": more}
    if shape == "array" and depth < _DEEPEST:
        nested = next((item for item in value or () if not isinstance(item, str)), None)
        if isinstance(nested, dict):
            nested = {key: part for item in value if isinstance(item, dict) for key, part in item.items()}
        item = _field(known.get("items", {}), nested, depth + 1)
        if item["kind"] in ("group", "words", "rows", "fixed"):
            return field | {"kind": "rows", "item": item}
        return field | {"kind": "words", "options": item.get("options", [])}
    if shape:
        return field | {"kind": "fixed"}
    options = [as_written(option) for option in known.get("enum") or known.get("examples") or ()]
    if "enum" in known:
        return field | {"kind": "choice", "options": options}
    if expects.types == {"boolean"}:
        return field | {"kind": "switch"}
    if expects.types and expects.types <= {"integer", "number"}:
        return field | {"kind": "number", "least": known.get("minimum"), "most": known.get("maximum")}
    is_text = expects.format == "card-text" or "\n" in (value or "")
    return field | {"kind": "text" if is_text else "line", "options": options}


def _flat(schema: Any) -> dict[str, Any]:
    """The schema with those of its `allOf` folded in."""
    if not isinstance(schema, Mapping):
        return {"properties": {}, "required": []}
    flat = {"properties": {}, "required": [], **schema}
    for part in map(_flat, schema.get("allOf", ())):
        properties, required = flat["properties"] | part["properties"], [*flat["required"], *part["required"]]
        flat = part | flat | {"properties": properties, "required": required}
    return flat
