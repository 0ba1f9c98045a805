"""Cache keys of the values in a scope. Work done for equal keys need not be done again."""

from collections.abc import Callable, Hashable, Iterable
from operator import itemgetter
from typing import Any, Self

from cardwright.text.values import Marked, Translated

_LONGEST_LIST = 32
_DEEPEST_LIST = 2
# Python takes `True`, `1` and `1.0` for one key, and they print differently.
_BOOLEAN_KEYS = object(), object()


class CacheKeys(dict[str, object]):
    """The cache key of each value in a scope. A missing name has the key None."""

    __slots__ = ()

    def __missing__(self, name: str) -> None:
        self[name] = None


KeyMaker = Callable[[CacheKeys], Hashable]


def key_maker(names: Iterable[str]) -> KeyMaker:
    """A function that gives the cache key of work that depends on these names and on no other."""
    ordered = sorted(names)
    return itemgetter(*ordered) if ordered else lambda _: None


def cache_key(value: Any) -> object:
    """The key of a value. Texts that print alike have the same key, wherever they were written."""
    kind = type(value)
    if kind is Translated:
        phrase = value.phrase
        return value.source, phrase.runs or phrase.wording, phrase.language
    if kind is str or kind is int or value is None:
        return value
    return _BOOLEAN_KEYS[value] if kind is bool else _nested_key(value, 0)


def _nested_key(value: Any, depth: int) -> object:
    if type(value) is Marked:
        return Marked, str(value), *map(cache_key, value.parts)
    if not isinstance(value, (dict, list, tuple)):
        return type(value), value
    if isinstance(value, dict) or len(value) >= _LONGEST_LIST or depth >= _DEEPEST_LIST:
        return _IdentityKey(value)
    return tuple([_nested_key(part, depth + 1) for part in value])


class _IdentityKey(bytes):
    """The key of a value too large to compare: its id. It holds the value, so the id is not reused."""

    value: object

    def __new__(cls, value: object) -> Self:
        key = super().__new__(cls, id(value).to_bytes(8))
        key.value = value
        return key
