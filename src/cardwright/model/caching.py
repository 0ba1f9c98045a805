"""A cache of a function's results, for the hottest loops."""

from collections.abc import Callable
from typing import Any, TypeVar

MOST_CACHED = 65_536

_Value = TypeVar("_Value")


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
