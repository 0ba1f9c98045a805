"""A function's results, at the cost of a dictionary's look-up."""

from collections.abc import Callable
from typing import Any

_MOST = 65_536


class CachingDict(dict[Any, Any]):
    """Each is made when it is first looked up. `lru_cache` takes twice as long to find one."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[Any], Any]) -> None:
        self._make = make

    def __missing__(self, key: Any) -> Any:
        if len(self) >= _MOST:
            self.clear()
        made = self[key] = self._make(key)
        return made
