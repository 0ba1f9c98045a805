"""Members and filters that depend on the state: a player's piles and counters, and a card's owner."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.rule_files.state import RulesState
from cardwright.rule_files.values import (
    Copy,
    PileValue,
    Player,
    UnsettledError,
    as_list,
    as_number,
    flattened,
)
from cardwright.text import values


def member(state: RulesState, owner: Any, key: Any) -> Any:
    """`owner.key` and `owner[key]`."""
    if isinstance(owner, Copy):
        if key == "owner":
            return state.lies_in[owner.number].owner if owner.number >= 0 else None
        return owner.fields[key] if key in owner.fields else values.Absent(key, owner.fields)
    if type(owner) is Player:
        if key in ("seat", "next", "previous"):
            return owner.seat + 1 if key == "seat" else getattr(owner, key)
        if key in owner.counters:
            return state.counters[owner.counters[key]]
        if key in owner.piles:
            return state.piles[owner.piles[key]]
        raise InputError(f"a player has no `{key}`", "name one of their piles or counters")
    if type(owner) is dict and key in owner:
        return owner[key]
    if type(key) is float and key.is_integer():
        key = int(key)
    is_card = type(owner) is PileValue and type(key) is int and -len(owner) <= key < len(owner)
    if is_card and key % len(owner) >= len(owner) - owner.unsettled:
        raise UnsettledError(owner)
    return values.member(owner, key)


@lru_cache(maxsize=1024)
def _keys(*path: str) -> list[str]:
    return ".".join(path).split(".") if path else []


def _fields(state: RulesState, items: Iterable[Any], path: tuple[Any, ...]) -> list[Any]:
    """Each item's value at a path such as `effect.coins`: None where it has none."""
    found = list(items)
    for key in _keys(*map(values.as_string, path)):
        values.spend(len(found))
        found = [member(state, item, key) for item in found]
    return [None if type(value) is values.Absent else value for value in found]


def _map(state: RulesState, items: Any, *path: Any) -> list[Any]:
    found = flattened(items)
    for key in _keys(*map(values.as_string, path)):
        found = [part for value in _fields(state, found, (key,)) for part in as_list(value)]
    return found


def _sort(state: RulesState, items: Any, *path: Any) -> list[Any]:
    def rank(value: Any) -> tuple[int, Any]:
        if isinstance(value, list | tuple):
            return 1, len(value)
        if isinstance(value, Player | Copy):
            return 1, value.seat if isinstance(value, Player) else value.number
        return (0, 0) if value is None else (2 if isinstance(value, str) else 1, value)

    listed = list(as_list(items))
    ranks = list(map(rank, _fields(state, listed, path)))
    return [listed[at] for at in sorted(range(len(listed)), key=ranks.__getitem__)]


def _where(state: RulesState, items: Any, path: Any, *wanted: Any) -> list[Any]:
    listed = list(as_list(items))
    found = zip(listed, _fields(state, listed, (path,)), strict=True)
    if not wanted:
        return [item for item, value in found if value]
    (sought,) = map(values.comparable, wanted)
    if isinstance(sought, list | tuple | dict):
        raise InputError("`where` looks for one value, not for a list", "give it a number or a text")
    return [
        item
        for item, value in found
        if (sought in as_list(value) if isinstance(value, list) else value == sought)
    ]


def _sum(state: RulesState, items: Any, *path: Any) -> Any:
    in_any_order = items[:] if type(items) is PileValue else items
    return sum([as_number(value) for value in _fields(state, as_list(in_any_order), path) if value])


def _end(at: int) -> Callable[[RulesState, Any], Any]:
    return lambda state, items: member(
        state, items if isinstance(items, list | tuple) else as_list(items), at
    )


FILTERS: dict[str, Callable[..., Any]] = {
    "first": _end(0),
    "last": _end(-1),
    "join": lambda state, items, glue="", *path: values.joined(_fields(state, as_list(items), path), glue),
    "map": _map,
    "max": lambda state, items: max(map(as_number, as_list(items)), default=None),
    "min": lambda state, items: min(map(as_number, as_list(items)), default=None),
    "reverse": lambda state, items: list(as_list(items))[::-1],
    "sort": _sort,
    "sum": _sum,
    "unique": lambda state, items: list(dict.fromkeys(as_list(items))),
    "where": _where,
}
"""Each takes the state, then its value and its arguments. They go over those of layouts."""
