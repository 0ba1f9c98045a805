"""A card's form: its fields, its values as they are typed, and whether they can be changed."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.merging import merge
from cardwright.model.paths import is_yaml
from cardwright.model.wording import as_written
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.repairs import repaired
from cardwright.workflows.previewing import Json, RefusalError, forms
from cardwright.workflows.previewing.card_entries import (
    conflicts_in,
    deck_of,
    entry_of,
    key_at,
    listed,
    siblings_of,
    written_names,
)
from cardwright.workflows.previewing.problems import shown_name
from cardwright.workflows.previewing.saving import current_bytes, version_of
from cardwright.workflows.previewing.workbench import PreviewState


def card_form(state: PreviewState, key: str) -> Json:
    state.notice()
    tile = state.tile(key)
    file, deck = tile.span.file, deck_of(state, tile)
    about = {"key": key, "deck": tile.deck, "file": shown_name(file, state.folder), "line": tile.span.line}
    try:
        entry = entry_of(state, key)
        node = entry.cards.entry(entry.at)
        values = node.data() if node.resolved.kind == "mapping" else {}
        about |= {
            "handle": entry.handle,
            "version": entry.version,
            "readOnly": state.why_read_only(file),
            "shared": [
                name
                for name, part in node.fields().items()
                if node.aliased or any(inner.aliased for inner in part.walk())
            ],
            "variants": [sibling.key for sibling in siblings_of(state, entry)],
        }
    except (InputError, RefusalError):
        values = _as_typed(tile.card.fields) if tile.card else {}
        about |= {"readOnly": "unreadable" if is_yaml(file) else "table", "shared": [], "variants": [key]}
        about |= _offered_repair(file)
    written = written_names(tile, values)
    schema = deck.schema if deck else {}
    texts = frozenset(tile.card.texts if tile.card else ())
    fields = forms.fields_of(schema, {name: values[key] for name, key in written.items()}, texts)
    for field in fields:
        field["name"] = written.get(field["name"], field["name"])
    _suggest(state, fields, tile.deck)
    closed = schema.get("additionalProperties") is False
    return about | {"values": values, "fields": fields, "open": not closed}


def follow_card(
    state: PreviewState,
    handle: str,
    key: str,
    variant: int,
    base: Mapping[str, Any],
    values: Mapping[str, Any],
) -> Json:
    """The form of a card wherever it is now, and the `values` made from `base`, merged with the file's.

    `key` and `variant` are those that it had. A card that is gone has no form.
    """
    state.notice()
    tracker = state.tracker()
    # The handle is unknown after a restart, and lost when a card is pasted before it is cut.
    handles = [handle] if tracker.place(handle) else tracker.same_as(base)
    keys = []
    for file, at in filter(None, map(tracker.place, handles)):
        try:
            keys.append(key_at(state, file, listed(state, file)[0], at, variant, key))
        except (InputError, RefusalError):
            keys.append(None)
    if not keys:
        return {"obstacle": "gone"}
    found = key if key in keys else keys[0]
    if not found or "version" not in (card := card_form(state, found)):
        return {"obstacle": "unreadable"}
    merged = merge(base, values, card["values"])
    return {"card": card, "values": merged.mine, "conflicts": conflicts_in(merged)}


def _suggest(state: PreviewState, fields: list[Json], deck: str) -> None:
    """Offers the words that other cards of the deck use."""
    cards = [tile.card for tile in state.tiles.values() if tile.card and tile.deck == deck]
    for field in fields:
        if (
            field["kind"] in ("line", "words")
            and field["name"] not in ("id", "icon")
            and not field["options"]
        ):
            used = (card.fields.get(field["name"]) for card in cards)
            words = {
                word
                for value in used
                for word in (value if isinstance(value, list) else [value])
                if not isinstance(word, dict | list | None)
            }
            field["options"] = sorted(map(_as_typed, words))[:200]


def _offered_repair(file: Path) -> Json:
    with suppress(InputError):
        data = current_bytes(file)
        if is_yaml(file) and (mended := repaired(CardList.of(data).text)):
            return {"repair": {"lines": mended[1], "version": version_of(data)}}
    return {}


def _as_typed(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _as_typed(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_as_typed, value))
    return as_written(value)
