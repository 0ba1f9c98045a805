"""Cache keys of the values in a scope. Work done for equal keys need not be done again."""

from collections.abc import Callable, Hashable, Iterable
from operator import itemgetter
from typing import Any, Self

from cardwright.text.values import Translated

_LONGEST_LIST = 32
_DEEPEST_LIST = 2
# Python takes `True`, `1` and `1.0` for one key, and they print differently.
_TRUTHS = object(), object()


class CacheKeys(dict[str, object]):
    """The cache key of each name in a scope. One that it lacks has that of nothing."""

    __slots__ = ()

    def __missing__(self, name: str) -> None:
        self[name] = None


KeyMaker = Callable[[CacheKeys], Hashable]


def key_maker(names: Iterable[str]) -> KeyMaker:
    """For work that depends on these names and on no other."""
    ordered = sorted(names)
    return itemgetter(*ordered) if ordered else lambda _: None


def cache_key(value: Any) -> object:
    """Texts that print alike have the same, wherever they were written."""
    kind = type(value)
    if kind is Translated:
        phrase = value.phrase
        return value.source, phrase.runs or phrase.wording, phrase.language
    if kind is str or kind is int or value is None:
        return value
    return _TRUTHS[value] if kind is bool else _identity(value, 0)


def _identity(value: Any, depth: int) -> object:
    if not isinstance(value, (dict, list, tuple)):
        return type(value), value
    if isinstance(value, dict) or len(value) >= _LONGEST_LIST or depth >= _DEEPEST_LIST:
        return _Itself(value)
    return tuple([_identity(part, depth + 1) for part in value])


class _Itself(bytes):
    """The id of a value too large to compare. It holds the value, so that the id is not used again."""

    value: object

    def __new__(cls, value: object) -> Self:
        itself = super().__new__(cls, id(value).to_bytes(8))
        itself.value = value
        return itself
