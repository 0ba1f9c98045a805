"""Says yes to valid data some twenty times faster than jsonschema, which then only has to explain a no."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from cardwright.read.schema import SAFE_PATTERN, Schema

_Test = Callable[[Any], bool]

_WITHOUT_EFFECT = {
    *("default", "description", "examples", "format", "title", "errorMessage", "patternErrorMessage"),
    *("then", "else", "additionalProperties"),  # read with `if` and `properties`
}
_TYPES: dict[str, tuple[type, ...]] = {
    "array": (list,),
    "boolean": (bool,),
    "integer": (int,),
    "null": (type(None),),
    "number": (int, float),
    "object": (dict,),
    "string": (str,),
}
_SIZED = {"Items": list, "Length": str, "Properties": dict}


def quick_test(schema: Schema) -> _Test:
    """A test that passes only valid data. It may fail valid data too, as under a keyword that it lacks."""
    return _Compiler().test(schema)


def are_distinct(items: list[Any]) -> bool:
    """Without comparing each pair, as jsonschema does."""
    return len({_hashable(item) for item in items}) == len(items)


def _hashable(value: Any) -> Any:
    if isinstance(value, dict):
        return frozenset((key, _hashable(part)) for key, part in value.items())
    return ("list", *map(_hashable, value)) if isinstance(value, list) else (isinstance(value, bool), value)


class _Compiler:
    def __init__(self) -> None:
        self._tests: dict[int, _Test] = {}

    def test(self, schema: Any) -> _Test:
        if not isinstance(schema, Mapping):
            return lambda _: bool(schema)
        if id(schema) not in self._tests:
            steps: list[_Test] = []

            def passes(value: Any) -> bool:
                for step in steps:  # noqa: SIM110 - a loop is twice as fast as all() here
                    if not step(value):
                        return False
                return True

            self._tests[id(schema)] = passes  # entered before it is complete, as a schema may refer to itself
            steps += self._steps(schema)
            if len(steps) == 1:
                self._tests[id(schema)] = steps[0]
        return self._tests[id(schema)]

    def _steps(self, schema: Schema) -> Iterator[_Test]:
        if "properties" in schema or "additionalProperties" in schema:
            named = {name: self.test(part) for name, part in schema.get("properties", {}).items()}
            other = self.test(schema.get("additionalProperties", True))
            yield _for(dict, lambda value: all([named.get(key, other)(part) for key, part in value.items()]))  # noqa: C419
        for keyword, rule in schema.items():
            if keyword not in _WITHOUT_EFFECT and keyword != "properties":
                yield self._step(keyword, rule, schema)

    def _step(self, keyword: str, rule: Any, schema: Schema) -> _Test:
        match keyword:
            case "type":
                kinds = {
                    kind for name in ([rule] if isinstance(rule, str) else rule) for kind in _TYPES[name]
                }
                return lambda value: type(value) in kinds
            case "enum" | "const":
                choices = [(type(choice), choice) for choice in (rule if keyword == "enum" else [rule])]
                return lambda value: not isinstance(value, list | dict) and (type(value), value) in choices
            case "required":
                return _for(dict, frozenset(rule).issubset)
            case "minimum":
                return _for(int | float, lambda value: value >= rule)
            case "maximum":
                return _for(int | float, lambda value: value <= rule)
            case "pattern":
                search = re.compile(rule).search
                return lambda value: not isinstance(value, str) or bool(search(value))
            case _ if keyword == SAFE_PATTERN:
                return _for(str, lambda value: bool(rule.search(value)))
            case "uniqueItems":
                return _for(list, lambda value: not rule or are_distinct(value))
            case "items" | "propertyNames":
                each = self.test(rule)
                return _for(list if keyword == "items" else dict, lambda value: all(map(each, value)))
            case "allOf" | "anyOf":
                tests, combine = [self.test(part) for part in rule], all if keyword == "allOf" else any
                return lambda value: combine(test(value) for test in tests)
            # Only a condition that is tested exactly may choose a branch.
            case "if" if isinstance(rule, Mapping) and rule.keys() == {"required"}:
                holds, then, otherwise = (self.test(schema.get(key, True)) for key in ("if", "then", "else"))
                return lambda value: then(value) if holds(value) else otherwise(value)
            case _ if keyword[:3] == "min" and keyword[3:] in _SIZED:
                return _for(_SIZED[keyword[3:]], lambda value: len(value) >= rule)
            case _ if keyword[:3] == "max" and keyword[3:] in _SIZED:
                return _for(_SIZED[keyword[3:]], lambda value: len(value) <= rule)
        return lambda _: False


def _for(kind: Any, test: _Test) -> _Test:
    """Most keywords say nothing of values of another kind."""
    return lambda value: not isinstance(value, kind) or test(value)
