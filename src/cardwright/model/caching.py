"""Caches of a function's results."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar, cast
from weakref import WeakKeyDictionary

MOST_CACHED = 65_536

_Value = TypeVar("_Value")
_Function = TypeVar("_Function", bound=Callable[..., Any])


class CachingDict(dict[Any, _Value]):
    """A dictionary that makes each value when it is first looked up, and empties itself when it is full.

    `lru_cache` takes twice as long to find a value.
    """

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[Any], _Value]) -> None:
        self._make = make

    def __missing__(self, key: Any) -> _Value:
        if len(self) >= MOST_CACHED:
            self.clear()
        made = self[key] = self._make(key)
        return made


def weak_cache(function: _Function) -> _Function:
    """Keeps each result for as long as the first argument lives, which a result must not refer to."""
    results: WeakKeyDictionary[Any, dict[Any, Any]] = WeakKeyDictionary()

    @wraps(function)
    def cached(owner: Any, *rest: Any) -> Any:
        known = results.setdefault(owner, {})
        if rest not in known:
            known[rest] = function(owner, *rest)
        return known[rest]

    return cast(_Function, cached)


class Once(Generic[_Value]):
    """A call that is made only the first time that its result is asked for. Unlike `cache`, it pickles."""

    def __init__(self, make: Callable[..., _Value], *arguments: object) -> None:
        self._make, self._arguments = make, arguments
        self._made: list[_Value] = []

    def __call__(self) -> _Value:
        if not self._made:
            self._made.append(self._make(*self._arguments))
        return self._made[0]
