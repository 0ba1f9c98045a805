"""Turns what jsonschema finds into diagnostics that a designer can act on."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from cardwright.model.diagnostics import BAD_VALUE, Diagnostic, Severity, nearest, suggest
from cardwright.model.places import Origin, Span
from cardwright.model.wording import as_written, shortened
from cardwright.read.schema import MISSING_KEY, SAFE_PATTERN, UNKNOWN_KEY, Schema
from cardwright.read.schema.compiled import SHARED_KEYWORDS

_MOST_FAULTS = 1_000
_KINDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "nothing",
    "number": "a number",
    "object": "a mapping of keys to values",
    "string": "text",
}
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "above",
    "exclusiveMaximum": "below",
}


def _shared(keyword: str, _: Any, rule: Any, value: Any, __: Any) -> Iterator[ValidationError]:
    if not SHARED_KEYWORDS[keyword](rule, value):
        yield ValidationError("", validator="pattern" if keyword == SAFE_PATTERN else keyword)


def _unique_items(_: Any, wanted: bool, value: Any, __: Any) -> Iterator[ValidationError]:
    """jsonschema would compare each pair of items, which is too slow for a long list."""
    if wanted and isinstance(value, list) and len(set(map(_hashable, value))) < len(value):
        yield ValidationError("")


def _hashable(value: Any) -> Any:
    if isinstance(value, dict):
        return frozenset((key, _hashable(part)) for key, part in value.items())
    return ("list", *map(_hashable, value)) if isinstance(value, list) else (isinstance(value, bool), value)


_Checker = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {"uniqueItems": _unique_items, **{keyword: partial(_shared, keyword) for keyword in SHARED_KEYWORDS}},
)


def faults_of(data: Any, schema: Schema, origin: Origin) -> list[Diagnostic]:
    found: dict[tuple[Span, str], Diagnostic] = {}
    for error in islice(_Checker(schema).iter_errors(data), _MOST_FAULTS):
        for id, span, message, hint in _faults(_most_relevant(error), origin):
            # One wrong value breaks several keywords at once; the first says enough.
            found.setdefault(
                (span, message if id == "missing-key" else id),
                Diagnostic(id, Severity.ERROR, span, message, hint),
            )
    return list(found.values())


def _most_relevant(error: ValidationError) -> ValidationError:
    """Of the alternatives that all failed, the first that at least had the value's kind."""
    while error.context:
        # The error of a plain `false` belongs to no alternative.
        causes = [inner for inner in error.context if inner.relative_schema_path]
        wrong_kind = {
            inner.relative_schema_path[0] for inner in causes if inner.validator == "type" and not inner.path
        }
        error = next(
            (inner for inner in causes if inner.relative_schema_path[0] not in wrong_kind), error.context[0]
        )
    return error


def _faults(error: ValidationError, origin: Origin) -> Iterator[tuple[str, Span, str, str]]:
    path = tuple(error.absolute_path)
    schema: Any = error.schema
    value: Any = error.instance
    if error.validator == "additionalProperties":
        for key in _unknown_keys(value, schema):
            yield UNKNOWN_KEY, origin.key_at(*path, key), f"unknown key `{key}`", _key_hint(key, schema)
    elif error.validator == "required":
        unknown = _unknown_keys(value, schema) if schema.get("additionalProperties") is False else []
        misspelt = {nearest(key, schema.get("properties", ())) for key in unknown}
        for key in schema["required"]:
            if key not in value and key not in misspelt:
                span = origin.at(*path, key)
                hint = f"fill in a column `{key}`" if span.cell.row else f"add `{key}: …` here"
                yield MISSING_KEY, span, f"`{key}` is missing", hint
    elif (
        isinstance(value, str)
        and value in origin.part(*path).parts
        and "propertyNames" in error.absolute_schema_path
    ):
        yield BAD_VALUE, origin.key_at(*path, value), *_bad_value(error, "this key")
    else:
        keys = [step for step in path if isinstance(step, str)]
        name = f"`{keys[-1]}`" if keys else "this"
        if keys and isinstance(path[-1], int):
            name = f"each item of {name}"
        yield BAD_VALUE, origin.at(*path), *_bad_value(error, name)


def _unknown_keys(value: dict[str, Any], schema: Any) -> list[str]:
    patterns = schema.get("patternProperties", ())
    extra = (key for key in value if key not in schema.get("properties", ()))
    return [key for key in extra if not any(re.search(pattern, key) for pattern in patterns)]


def _key_hint(key: str, schema: Any) -> str:
    if key[:1].isspace():
        return "its line is indented with a no-break space: indent with ordinary spaces"
    return suggest(key, schema.get("properties", ()))


def _bad_value(error: ValidationError, name: str) -> tuple[str, str]:
    rule: Any = error.validator_value
    schema: Any = error.schema
    value = error.instance
    match error.validator:
        case "type":
            wanted = " or ".join(_KINDS[kind] for kind in ([rule] if isinstance(rule, str) else rule))
            return f"{name} must be {wanted}, not {_shown(value)}", _kind_hint(value, wanted)
        case "enum" | "const":
            choices = [rule] if error.validator == "const" else rule
            hint = suggest(str(value), [_shown(choice).strip("`") for choice in choices])
            return f"{name} cannot be {_shown(value)}", schema.get("errorMessage", hint)
        case str(bound) if bound in _BOUNDS:
            return (
                f"{name} must be {_BOUNDS[bound]} {rule:,}, not {value}",
                f"use a number {_BOUNDS[bound]} {rule:,}",
            )
        case "pattern":
            return f"{name} cannot be {_shown(value)}", schema.get(
                "patternErrorMessage", f"make it match `{rule}`"
            )
        case "minItems" | "minProperties" | "minLength":
            return f"{name} is empty" if not value else f"{name} is too short", f"it needs at least {rule}"
        case "maxItems" | "maxProperties" | "maxLength":
            return f"{name} is too long", f"it takes at most {rule:,}"
        case "multipleOf":
            return f"{name} must be a multiple of {rule}, not {value}", "round it"
        case "not" | None if not (isinstance(schema, dict) and "errorMessage" in schema):
            return f"{name} cannot be {_shown(value)}", "the cards' schema rules it out"
        case "uniqueItems":
            return f"{name} lists the same value twice", "remove one"
    return schema.get("errorMessage", error.message) if isinstance(
        schema, dict
    ) else error.message, "correct or remove it"


def _shown(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a mapping"
    if value == "":
        return "empty"
    return f"`{shortened(as_written(value), 60)}`"


def _kind_hint(value: Any, wanted: str) -> str:
    if value == "":
        return "give it a value, or remove the line"
    if wanted.endswith("text") and isinstance(value, list | dict):
        return "if it is text that begins with `[` or `{`, or holds `: `, put it in quotes"
    if wanted == "a list" and isinstance(value, str):
        return f"write `[{value}]`" if len(value) <= 60 else "begin each item with `- `"
    if wanted == "a list":
        return "begin each item with `- `"
    return f"write {wanted}"
