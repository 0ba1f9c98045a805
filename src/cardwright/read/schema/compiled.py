"""A schema compiled by jsonschema-rs. It tells quickly whether data is valid; `errors` explains why not."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from cardwright.read.schema import NAMED_SCHEMAS, SAFE_PATTERN, Schema
from cardwright.read.schema.patterns import matcher

if TYPE_CHECKING:
    from jsonschema_rs import Validator

_SUBSCHEMAS = {
    *("additionalProperties", "allOf", "anyOf", "contains", "else", "if", "items", "not", "oneOf"),
    *("prefixItems", "propertyNames", "then", "unevaluatedItems", "unevaluatedProperties"),
}
_LEFT_OUT = {"$id", "default", "description", "examples", "format", "title"}


def _matches(pattern: str, value: Any) -> bool:
    return not isinstance(value, str) or bool(re.search(pattern, value))


def _matches_safely(pattern: str, value: Any) -> bool:
    return not isinstance(value, str) or bool((test := matcher(pattern)) and test(value))


def _is_multiple(step: float, value: Any) -> bool:
    """By the digits as written, so that 0.3 is a multiple of 0.1."""
    from fractions import Fraction

    return type(value) not in (int, float) or not Fraction(str(value)) % Fraction(str(step))


# The two libraries would judge these keywords differently, so both call the same functions.
# `pattern` comes only from our own schemas and a rule set's, which are code.
SHARED_KEYWORDS: dict[str, Callable[[Any, Any], bool]] = {
    "pattern": _matches,
    SAFE_PATTERN: _matches_safely,
    "multipleOf": _is_multiple,
}


def compiled(schema: Schema) -> "Validator | None":
    """None for a schema that jsonschema must judge alone, such as one that requires a key twice."""
    from jsonschema_rs import Draft202012Validator

    keywords: Any = {f"x-{name}": partial(_Keyword, test) for name, test in SHARED_KEYWORDS.items()}
    try:
        return Draft202012Validator(_as_json(schema, {}), keywords=keywords, offline=True)
    except ValueError:
        return None


class _Keyword:
    """One use of a shared keyword, in the form that jsonschema-rs asks for."""

    def __init__(self, test: Callable[[Any, Any], bool], _schema: Any, rule: Any, _path: Any) -> None:
        self._test, self._rule = test, rule

    def validate(self, value: Any) -> None:
        if not self._test(self._rule, value):
            raise ValueError(f"it does not fit `{self._rule}`")


def _as_json(schema: Any, done: dict[int, dict[str, Any]]) -> Any:
    """A linked schema may contain itself, so a part that comes again becomes a `$ref` to its first use."""
    if isinstance(schema, list):
        return [_as_json(part, done) for part in schema]
    if not isinstance(schema, Mapping):
        return schema
    if id(schema) in done:
        return {"$ref": "#" + done[id(schema)].setdefault("$anchor", f"part{id(schema)}")}
    if "patternProperties" in schema:  # only a rule set can write it
        raise ValueError("jsonschema-rs would not read its patterns as Python does")
    result = done[id(schema)] = {}
    for key, rule in schema.items():
        if key in NAMED_SCHEMAS:
            result[key] = {name: _as_json(part, done) for name, part in rule.items()}
        elif key in _SUBSCHEMAS:
            result[key] = _as_json(rule, done)
        elif key not in _LEFT_OUT:
            result[f"x-{key}" if key in SHARED_KEYWORDS else key] = rule
    return result
