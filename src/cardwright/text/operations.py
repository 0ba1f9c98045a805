"""The operators, filters, tests and functions that expressions may apply."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from typing import Any

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.units import Duration
from cardwright.text.values import (
    NUMBERS,
    Abbreviated,
    Absent,
    Function,
    Translated,
    as_string,
    comparable,
    joined_texts,
    listed,
    member,
    number,
    present,
    replaced,
    spend,
)

_LONGEST_RANGE = 1_000


def compared(value: Any) -> Any:
    """One side of a comparison. Lists of lists can double at each step, so their size is bounded."""
    if not isinstance(value, (list, tuple, dict)):
        return comparable(value)
    waiting, seen = [(value, 0)], 0
    while waiting:
        whole, depth = waiting.pop()
        seen += len(whole)
        if seen > limits.ALIASED_VALUES or depth > limits.NESTING:
            raise InputError("this list is too large to compare", "compare one of its values")
        parts = whole.values() if isinstance(whole, dict) else whole
        waiting += ((part, depth + 1) for part in parts if isinstance(part, list | tuple | dict))
    spend(seen)
    return value if isinstance(value, dict) else [comparable(part) for part in value]


def _arithmetic(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: number(operation(number(left), number(right)))


def _bounded_range(*bounds: Any) -> tuple[int, ...]:
    numbers = range(*(int(number(bound)) for bound in bounds))
    if len(numbers) > _LONGEST_RANGE:
        raise InputError(f"this range has more than {_LONGEST_RANGE:,} numbers", "use a shorter one")
    spend(len(numbers))
    return tuple(numbers)


def _sum(left: Any, right: Any) -> Any:
    if not (isinstance(left, (list, tuple)) and isinstance(right, (list, tuple))):
        return number(number(left) + number(right))
    if len(left) + len(right) > limits.CARDS:
        raise InputError(f"this list has more than {limits.CARDS:,} items", "join shorter lists")
    return [*listed(left), *listed(right)]


def _where(items: Any, key: Any, *wanted: Any) -> list[Any]:
    """The items whose `key`, such as `action.do`, is set; given a value, those where it is or holds that."""
    return list(_matching(items, key, *wanted))


def _find(items: Any, key: Any, wanted: Any) -> Any:
    """The first item whose `key` is, or holds, that value. Looking for nothing finds nothing."""
    if comparable(present(wanted)) is None:
        return None
    for item in _matching(items, key, wanted):
        return item
    found = (comparable(reduce(member, as_string(key).split("."), item)) for item in _items(items))
    return Absent(as_string(wanted), [as_string(each) for each in found if isinstance(each, str | int)])


def _items(items: Any) -> Any:
    """Those of a list, or the values of a mapping such as `cards`."""
    found = listed(items)
    return found.values() if isinstance(found, Mapping) else found


def _matching(items: Any, key: Any, *wanted: Any) -> Iterator[Any]:
    def matches(value: Any) -> bool:
        if not wanted:
            return bool(value)
        return sought in (listed(value) if isinstance(value, list) else [value])

    path, sought = as_string(key).split(".")[: limits.NESTING], compared(*wanted) if wanted else None
    if isinstance(sought, list | dict):
        raise InputError(
            "`where` and `find` look for one value, not for a list", "give it a number or a text"
        )
    return (item for item in _items(items) if matches(comparable(reduce(member, path, item))))


def _split(value: Any, separator: Any = ",") -> list[str]:
    parts = as_string(value).split(as_string(separator) or None)
    return [part.strip() for part in listed(parts) if part.strip()]


def _figure(value: Any, fallback: Any = None) -> Any:
    """A number, or text that spells one, as a whole number."""
    written = comparable(present(value))
    if isinstance(written, str) and re.fullmatch(r"[+-]?\d{1,15}", written.strip()):
        return int(written)
    return int(number(value)) if fallback is None or isinstance(written, int | float) else fallback


def _length(value: Any) -> int:
    plain = comparable(value)
    return len(as_string(plain) if isinstance(plain, NUMBERS) else plain or ())


def _printed(value: Any) -> str:
    return value.phrase.plain if isinstance(value, Translated) else as_string(value)


def _short(value: Any) -> Abbreviated:
    if not isinstance(present(value), Duration):
        raise InputError("`short` is for durations", "apply it to a field such as `duration: 5 min`")
    return Abbreviated(value)


ARITHMETIC = {
    "+": _sum,
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(operator.truediv),
    "//": _arithmetic(operator.floordiv),
    "%": _arithmetic(operator.mod),
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda part, whole: whole is not None and part in whole,
    "notin": lambda part, whole: whole is None or part not in whole,
}
FILTERS: dict[str, Callable[..., Any]] = {
    "abs": lambda value: abs(number(value)),
    "default": lambda value, fallback: fallback if comparable(value) is None else value,
    "find": _find,
    "int": _figure,
    "join": joined_texts,
    "length": _length,
    "lower": lambda value: as_string(value).lower(),
    "max": lambda values: max(map(number, listed(values))),
    "min": lambda values: min(map(number, listed(values))),
    "printed": _printed,
    "replace": replaced,
    "round": lambda value, digits=0: round(number(value), max(-15, min(15, int(number(digits))))),
    "short": _short,
    "split": _split,
    "sum": lambda items, *path: sum(number(reduce(member, path, item) or 0) for item in listed(items)),
    "upper": lambda value: as_string(value).upper()[: limits.FIELD_CHARACTERS],
    "where": _where,
}
TESTS: dict[str, Callable[[Any], bool]] = {
    "defined": lambda value: comparable(value) is not None,
    "even": lambda value: bool(number(value) % 2 == 0),
    "odd": lambda value: bool(number(value) % 2 == 1),
    "number": lambda value: isinstance(value, int | float),
}
FUNCTIONS = {"range": Function(_bounded_range)}
