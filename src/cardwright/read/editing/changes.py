"""Edits of a YAML text. Each is read back, and refused unless it changed just what was meant."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.merging import differences
from cardwright.model.places import Step
from cardwright.read.editing import splices
from cardwright.read.editing.nodes import Node, parse

Path = Sequence[Step]


def _node_at(text: str, path: Path) -> Node:
    node = parse(text)
    for step in path:
        at = node.position(step)
        if at is None:
            raise InputError("this value is no longer in the file", "load the card again")
        node = node.items[at]
    return node


def with_value(text: str, path: Path, value: Any) -> str:
    """`value` is text, or lists and mappings of it. Whatever parts of it are there already stay as typed.

    An alias gives way to the new value. An anchor stays, so its aliases follow.
    """
    *above, step = path
    parent = _node_at(text, above)
    at = parent.position(step)
    if at is None:
        return _with_new_key(text, above, str(step), value)
    old = parent.items[at]
    if old.data() == value:
        return text
    if old.kind == "mapping" and isinstance(value, Mapping) and value:
        known = old.fields()
        for key, part in value.items():
            text = with_value(text, (*path, key), part)
        for key in known.keys() - value.keys():
            text = without(text, (*path, key))
        return text
    if old.kind == "list" and isinstance(value, list) and value:
        return _with_items(text, path, old.data(), value)
    return _replaced(text, above, at, value)


def with_item(text: str, path: Path, at: int, value: Any) -> str:
    """`path` names a list, or the empty place where one is to begin."""
    items = _node_at(text, path)
    if not items.items and isinstance(value, Mapping) and not items.in_flow and items.data() in ("", []):
        proposals = splices.with_first_item(text, _node_at(text, path[:-1]) if path else None, items, value)
    else:
        proposals = splices.with_item(text, items, at, value)
    return _checked(text, proposals, path, lambda old: (*old[:at], _as_written(value), *old[at:]))


def with_typed_item(text: str, path: Path, at: int, typed: str, item: Node) -> str:
    """`typed` is the text of `item` in another list, from the start of its dash's line."""
    proposals = splices.with_typed_item(text, _node_at(text, path), at, typed)
    return _checked(text, proposals, path, lambda old: (*old[:at], item.written(), *old[at:]))


def with_copy(text: str, path: Path, at: int) -> str:
    """The list's item `at` twice, comments and all."""
    proposals = splices.with_copy(text, _node_at(text, path), at)
    return _checked(text, proposals, path, lambda old: (*old[: at + 1], *old[at:]))


def without(text: str, path: Path) -> str:
    *above, step = path
    parent = _node_at(text, above)
    at = parent.position(step)
    if at is None:
        if step in parent.fields():
            raise InputError(
                f"`{step}` is shared through `<<`", "change it, or remove it where it is written"
            )
        return text
    if len(parent.items) == 1 and not parent.flow:
        if not above:
            return _checked(text, splices.without(text, parent, at), (), lambda _: "")
        holder = _node_at(text, above[:-1])
        return _replaced(text, above[:-1], holder.items.index(parent), {} if parent.keys else [])
    return _checked(text, splices.without(text, parent, at), above, lambda old: old[:at] + old[at + 1 :])


def _with_new_key(text: str, path: Path, key: str, value: Any) -> str:
    mapping = _node_at(text, path)
    if key in mapping.fields() and mapping.fields()[key].data() == value:
        return text
    proposals = splices.with_key(text, mapping, key, value) if mapping.kind == "mapping" else ()
    return _checked(text, proposals, path, lambda old: [*old, (key, _as_written(value))])


def _with_items(text: str, path: Path, old: list[Any], new: list[Any]) -> str:
    for start, end, values in reversed(list(differences(old, new))):
        for at, value in enumerate(values, start):
            text = with_value(text, (*path, at), value) if at < end else with_item(text, path, at, value)
        for at in reversed(range(start + len(values), end)):
            text = without(text, (*path, at))
    return text


def _replaced(text: str, path: Path, at: int, value: Any) -> str:
    parent = _node_at(text, path)
    item = (parent.keys[at].value, _as_written(value)) if parent.keys else _as_written(value)
    proposals = splices.replaced(text, parent, at, value)
    return _checked(text, proposals, path, lambda old: type(old)([*old[:at], item, *old[at + 1 :]]))


def _checked(text: str, proposals: Iterable[str], path: Path, change: Callable[[Any], Any]) -> str:
    meant = _changed(parse(text), path, change)
    refusal = InputError(
        "this change cannot be written without disturbing the file", "make it in a text editor"
    )
    for proposal in proposals:
        with suppress(UnicodeError):
            try:
                if parse(proposal).written() == meant:
                    return proposal
            except InputError as error:
                # A YAML error is the proposal's own fault; a lost anchor is something to tell.
                refusal = refusal if error.__cause__ else error
    raise refusal


def _changed(node: Node, path: Path, change: Callable[[Any], Any]) -> Any:
    """What `node.written()` gives once `change` is applied at `path`."""
    written = node.written()
    if not path:
        return change(written)
    at = node.position(path[0]) or 0
    item = _changed(node.items[at], path[1:], change)
    return type(written)([*written[:at], (path[0], item) if node.keys else item, *written[at + 1 :]])


def _as_written(value: Any) -> Any:
    if isinstance(value, Mapping):
        return [(key, _as_written(part)) for key, part in value.items()]
    return tuple(map(_as_written, value)) if isinstance(value, list) else value
