"""Finds a tile's entry in its card file, and an entry's tile."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.game import Deck
from cardwright.model.merging import Merged
from cardwright.model.paths import is_yaml
from cardwright.preview.backend import Json, RefusalError, form_fields
from cardwright.preview.backend.card_files import Cards, is_csv
from cardwright.preview.backend.saving import current_bytes, version_of
from cardwright.preview.backend.state import PreviewState
from cardwright.preview.backend.tiles import Tile
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.card_rows import CardRows
from cardwright.read.schema import Expectation


class CardEntry(NamedTuple):
    """Where a tile's card is written: the entry `at` of the list `cards`, in `file`."""

    tile: Tile
    file: Path
    cards: Cards
    at: int
    handles: tuple[str, ...]

    @property
    def handle(self) -> str:
        return self.handles[self.at]

    @property
    def version(self) -> str:
        """With the position, as a change to another file can give this card's key to its neighbour."""
        return f"{version_of(bytes(self.cards))}-{self.at}"


def listed(state: PreviewState, file: Path) -> tuple[Cards, tuple[str, ...]]:
    """A card file as it is now, and the handles of its entries."""
    data = current_bytes(file)
    state.catch_up(file)
    cards, handles = state.cards_in(file, data), state.tracker().handles(file, data)
    if handles is None:
        raise RefusalError("conflict" if current_bytes(file) != data else "unreadable", file.name)
    return cards, handles


def entry_of(state: PreviewState, key: str, version: str | None = None) -> CardEntry:
    state.reload_if_changed()
    file = state.tile(key).span.file
    if not state.is_editable(file):
        raise RefusalError(state.uneditable_reason(file), file.name)
    cards, handles = listed(state, file)
    tile = state.tile(key)
    at = cards.entry_at(tile.span)
    require_same_columns(cards, tile)
    if at is None or (is_yaml(file) and cards.span_of(cards.entry(at), file).line != tile.span.line):
        raise RefusalError("unreadable", file.name)
    entry = CardEntry(tile, file, cards, at, handles)
    if version not in (None, entry.version):
        raise RefusalError("conflict", file.name)
    return entry


def require_same_columns(cards: Cards, tile: Tile) -> None:
    """A CSV file may hold several tables, and the rows of only the first can be changed."""
    if not isinstance(cards, CardRows):
        return
    if tile.broken and tile.span.cell.row:  # its place is that from before the error
        raise RefusalError("unreadable", tile.span.file.name)
    for part in tile.card.origin.parts.values() if tile.card and not tile.broken else ():
        cell = part.span.cell
        if cell.heading and cards.field_at(0, part.span) not in (cell.heading, f"column_{cell.column}"):
            raise RefusalError("table", tile.span.file.name)


def siblings_of(state: PreviewState, entry: CardEntry) -> list[Tile]:
    return [
        tile for tile in _tiles_of(state, entry.file, entry.cards, entry.at) if tile.deck == entry.tile.deck
    ]


def sibling_index(state: PreviewState, entry: CardEntry) -> int:
    """Which of its entry's cards the tile is."""
    siblings = siblings_of(state, entry)
    return siblings.index(entry.tile) if entry.tile in siblings else 0


def to_write(state: PreviewState, entry: CardEntry, changes: Mapping[str, Any]) -> dict[str, Any]:
    deck = deck_of(state, entry.tile)
    expects = Expectation([deck.schema if deck else {}])
    return {
        name: None if value is None else form_fields.to_write(value, expects.part(name))
        for name, value in changes.items()
    }


def key_at(
    state: PreviewState, file: Path, cards: Cards, at: int, variant: int, former: str | None = None
) -> str | None:
    """The `former` key if one of the entry's cards still has it."""
    keys = [tile.key for tile in _tiles_of(state, file, cards, at)]
    return former if former in keys else keys[min(variant, len(keys) - 1)] if keys else None


def conflicts_in(merged: Merged) -> list[Json]:
    """The fields of a merged entry that have two versions."""
    mine, theirs = merged
    differing = (name for name in mine | theirs if mine.get(name) != theirs.get(name))
    return [{"name": name, "mine": mine.get(name), "theirs": theirs.get(name)} for name in differing]


def deck_of(state: PreviewState, tile: Tile) -> Deck | None:
    games = (snapshot.source for snapshot in (state.snapshot, tile.snapshot) if snapshot)
    return next((deck for game in games if game for deck in game.decks if deck.id == tile.deck), None)


def written_names(state: PreviewState, tile: Tile | None, values: Mapping[str, Any]) -> dict[str, str]:
    """Each field's key in the file, which differs where `map` or a usual name such as `name` gives it."""
    renamed: dict[str, str] = {}
    if tile and tile.card and is_csv(tile.span.file) and state.is_editable(tile.span.file):
        with suppress(InputError):
            rows = state.cards_in(tile.span.file, current_bytes(tile.span.file))
            parts = tile.card.origin.parts.items()
            keys = {
                name: key for name, part in parts if not part.parts and (key := rows.field_at(0, part.span))
            }
            renamed = {key: str(name) for name, key in reversed(keys.items())}
            values = dict.fromkeys([*values, *(rows.columns if isinstance(rows, CardRows) else ())])
    if tile and tile.card and is_yaml(tile.span.file) and not tile.broken:
        cards = CardList.of(current_bytes(tile.span.file))
        for name in tile.card.fields.keys() - values.keys():
            span = tile.card.origin.key_at(name)
            at = cards.entry_at(span)
            key = None if at is None else cards.field_at(at, span)
            if key and key in values and key != "each" and name in tile.card.origin.parts:
                renamed[key] = name
    return {renamed.get(key, key): key for key in values}


def _tiles_of(state: PreviewState, file: Path, cards: Cards, at: int) -> list[Tile]:
    line = cards.span_of(cards.entry(at), file).line
    on_line = (tile for tile in state.tiles.values() if tile.span.line == line or isinstance(cards, CardRows))
    return [tile for tile in on_line if tile.span.file == file and cards.entry_at(tile.span) == at]
