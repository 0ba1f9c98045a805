"""Writes a card's edits, and adds, copies and deletes cards."""

from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from cardwright.model.game import Deck
from cardwright.model.paths import is_yaml
from cardwright.preview.backend import Json, RefusalError, form_fields
from cardwright.preview.backend.card_entries import (
    CardEntry,
    entry_of,
    key_at,
    listed,
    sibling_index,
    to_write,
    written_names,
)
from cardwright.preview.backend.card_files import Cards, is_csv
from cardwright.preview.backend.entry_tracker import new_handle
from cardwright.preview.backend.saving import EntryChange, FileChange, bytes_at
from cardwright.preview.backend.state import PreviewState
from cardwright.preview.backend.tiles import Tile
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.repairs import repaired
from cardwright.read.schema import Expectation

# The fields that the starting layouts choose a card's look by.
_LOOK_FIELDS = ("type", "back", "color")


class CardEditor:
    """The actions that change a card file.

    `version` is the one that came with the card's form. A change of None removes its field.
    """

    def __init__(self, state: PreviewState) -> None:
        self._state = state

    def save(self, key: str, version: str, changes: Mapping[str, Any]) -> Json:
        entry = entry_of(self._state, key, version)
        edited = entry.cards.with_fields(entry.at, to_write(self._state, entry, changes))
        saved = self._write(entry, edited, entry.handle, entry.handles, sibling_index(self._state, entry))
        return saved | {"values": edited.entry(entry.at).data()}

    def duplicate(self, key: str, version: str) -> Json:
        entry = entry_of(self._state, key, version)
        copied = entry.cards.with_copy(entry.at)
        fields = entry.cards.entry(entry.at).fields()
        if (id_key := written_names(self._state, entry.tile, fields).get("id")) in fields:
            id = _free_id(f"{entry.tile.base_id}-copy", self._state.tiles)
            copied = copied.with_fields(entry.at + 1, {id_key or "id": id})
        handles = _with_new(entry.handles, entry.at + 1)
        return self._write(entry, copied, handles[entry.at + 1], handles)

    def delete(self, key: str, version: str) -> Json:
        entry = entry_of(self._state, key, version)
        others = tuple(handle for handle in entry.handles if handle != entry.handle)
        return self._write(entry, entry.cards.without(entry.at), entry.handle, others)

    def repair(self, key: str, version: str) -> Json:
        """Makes the corrections that the form offered for a file that is not valid YAML."""
        file = self._state.tile(key).span.file
        cards = CardList.of(bytes_at(file, version))
        if not is_yaml(file) or (mended := repaired(cards.text)) is None:
            raise RefusalError("unreadable", file.name)
        return self._state.save(FileChange(file, bytes(cards), bytes(CardList(mended[0], cards.mark)), key))

    def add(self, deck: str, after: str, title: str, values: Mapping[str, Any] | None = None) -> Json:
        """After the card `after` if that is in the deck, else at the end of the deck's last editable file.

        `values` are those of a card that was removed elsewhere while it had unsaved changes.
        """
        state = self._state
        state.reload_if_changed()
        found = next((each for each in state.source.decks if each.id == deck), None)
        files = [file for file in found.files if state.is_editable(file)] if found else []
        if not found or not files:
            raise RefusalError("table")
        if after in state.tiles and state.tiles[after].deck == deck and state.tiles[after].span.file in files:
            _, file, cards, at, before = entry_of(state, after)
        else:
            file, (cards, before) = files[-1], listed(state, files[-1])
            at = len(before) - 1
            if is_csv(file):  # above a row of totals
                rows = (cards.entry_at(tile.span) for tile in state.tiles.values() if tile.span.file == file)
                at = max((row for row in rows if row is not None), default=at)
        neighbour = cards.entries[at].data() if cards.entries else {}
        if values:
            added = cards.with_entry(at + 1, form_fields.to_write(values, Expectation([found.schema])))
        else:
            added = cards.with_entry(at + 1, _new_entry(state, found, file, title, neighbour))
        handles = _with_new(before, at + 1)
        about = EntryChange(handles[at + 1], before, handles)
        saved = state.save(FileChange(file, bytes(cards), bytes(added), None, about))
        return saved | {"key": key_at(state, file, added, at + 1, 0)}

    def _write(
        self, entry: CardEntry, edited: Cards, handle: str, handles: tuple[str, ...], variant: int = 0
    ) -> Json:
        """`handle` is the entry that the change is about, and `handles` are those of `edited`."""
        about = EntryChange(handle, entry.handles, handles)
        saved = self._state.save(
            FileChange(entry.file, bytes(entry.cards), bytes(edited), entry.tile.key, about)
        )
        if handle not in handles:
            return saved | {"key": None}
        return saved | {"key": key_at(self._state, entry.file, edited, handles.index(handle), variant)}


def _with_new(handles: tuple[str, ...], at: int) -> tuple[str, ...]:
    return (*handles[:at], new_handle(), *handles[at:])


def _new_entry(state: PreviewState, deck: Deck, file: Path, title: str, neighbour: Any) -> Any:
    """Written in the manner of the entry `neighbour`, with the fields that the deck requires."""
    neighbour = neighbour if isinstance(neighbour, dict) else {}
    each = neighbour.get("each")
    varied = {name: part[0] for name, part in each.items() if part} if isinstance(each, dict) else {}
    named = written_names(
        state, next((t for t in state.tiles.values() if t.span.file == file), None), neighbour
    )
    neighbour = {name: neighbour[key] for name, key in named.items() if key in neighbour}
    has_id = "id" in neighbour or not (neighbour or is_csv(file))
    values: dict[str, Any] = {"id": _free_id("new-card", state.tiles)} if has_id else {}
    values["text" if is_csv(file) and "text" in named and "title" not in named else "title"] = title
    inherited = {*_LOOK_FIELDS, *_grouping_fields(deck)}
    values |= {name: part for name, part in (varied | neighbour).items() if name in inherited}
    values |= {
        name: part for name, part in form_fields.blank_values(deck.schema).items() if name not in values
    }
    written = form_fields.to_write(values, Expectation([deck.schema]))
    return {named.get(name, name): value for name, value in written.items()}


def _grouping_fields(deck: Deck) -> Iterator[str]:
    """The fields that sort a deck into groups, such as a level: every card has one, and values repeat."""
    for name in deck.cards[0].fields.keys() - {"id", "title", "text", "copies"} if deck.cards else ():
        values = [card.fields.get(name) for card in deck.cards]
        if all(isinstance(value, str | int) for value in values) and len(set(values)) < len(values):
            yield name


def _free_id(stem: str, tiles: Mapping[str, Tile]) -> str:
    taken = {name for tile in tiles.values() for name in (tile.key, tile.base_id)}
    return next(id for id in (stem if n == 1 else f"{stem}-{n}" for n in count(1)) if id not in taken)
