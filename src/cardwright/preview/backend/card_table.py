"""The table view: all the entries of one card file, and changes to many of them as one step."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.merging import merge
from cardwright.model.paths import is_yaml
from cardwright.preview.backend import Json, RefusalError, form_fields
from cardwright.preview.backend.card_entries import deck_of, listed, require_same_columns
from cardwright.preview.backend.problems import shown_name
from cardwright.preview.backend.saving import EntryChange, FileChange
from cardwright.preview.backend.state import PreviewState
from cardwright.preview.backend.tiles import Tile
from cardwright.read.editing.card_rows import CardRows
from cardwright.read.schema import Expectation


def card_table(state: PreviewState, file: str) -> Json:
    """A row for each entry that gives cards. `files` are all the card files, and `file` one of them."""
    state.reload_if_changed()
    files = _files(state)
    if not files:
        return {"files": [], "file": "", "columns": [], "rows": [], "readOnly": None}
    file = file if file in files else next(iter(files))
    path = files[file]
    tiles = [tile for tile in state.tiles.values() if tile.span.file == path]
    rows, columns, reason = _rows(state, path, tiles)
    deck = deck_of(state, tiles[0])
    expects = Expectation([deck.schema if deck else {}])
    described = [
        {"name": key, "isList": is_yaml(path) and "array" in expects.part(key).types} for key in columns
    ]
    return {"files": list(files), "file": file, "columns": described, "rows": rows, "readOnly": reason}


def save_cells(
    state: PreviewState,
    file: str,
    seen: Mapping[str, Mapping[str, Any]],
    changes: Mapping[str, Mapping[str, Any]],
) -> Json:
    """`changes` are by handle, and `seen` has what the table showed in those cells.

    What was changed elsewhere since is merged. If the two collide in any cell, nothing is written.
    """
    state.reload_if_changed()
    path = _files(state).get(file)
    if path is None or not state.is_editable(path):
        raise RefusalError(state.uneditable_reason(path) if path else "missing", file)
    cards, handles = listed(state, path)
    positions = {handle: at for at, handle in enumerate(handles)}
    if not changes or not changes.keys() <= positions.keys():
        raise RefusalError("gone")
    tiles = [tile for tile in state.tiles.values() if tile.span.file == path]
    for tile in tiles:
        require_same_columns(cards, tile)
    deck = deck_of(state, tiles[0])
    expects = Expectation([deck.schema if deck else {}])
    edits: dict[int, dict[str, Any]] = {}
    for handle, cells in changes.items():
        now = cards.entry(positions[handle]).data()
        for name, value in cells.items():
            merged = merge(seen.get(handle, {}).get(name), value, now.get(name))
            if merged.has_conflict:
                raise RefusalError("cell-changed", name)
            written = None if merged.mine is None else form_fields.to_write(merged.mine, expects.part(name))
            edits.setdefault(positions[handle], {})[name] = written
    about = EntryChange(next(iter(changes)), handles, handles)
    return state.save(FileChange(path, bytes(cards), bytes(cards.with_changes(edits)), None, about))


def _files(state: PreviewState) -> dict[str, Path]:
    paths = dict.fromkeys(tile.span.file for tile in state.tiles.values())
    return {shown_name(path, state.folder): path for path in paths}


def _rows(state: PreviewState, path: Path, tiles: list[Tile]) -> tuple[list[Json], list[str], str | None]:
    """The rows, the columns' keys, and why they cannot be changed, if they cannot."""
    columns: list[str] = []
    try:
        if not state.is_editable(path):
            raise RefusalError(state.uneditable_reason(path))
        cards, handles = listed(state, path)
        keys: dict[int, list[str]] = {}
        for tile in tiles:
            require_same_columns(cards, tile)
            if (at := cards.entry_at(tile.span)) is not None and cards.entry(at).resolved.kind == "mapping":
                keys.setdefault(at, []).append(tile.key)
        rows = [{"handle": handles[at], "keys": keys[at], "values": cards.entry(at).data()} for at in keys]
        columns, reason = cards.columns if isinstance(cards, CardRows) else [], state.read_only_reason(path)
    except (InputError, RefusalError) as error:
        reason = error.code if isinstance(error, RefusalError) else "unreadable"
        rows = [
            {"handle": tile.key, "keys": [tile.key], "values": form_fields.as_typed(tile.card.fields)}
            for tile in tiles
            if tile.card
        ]
    return rows, list(dict.fromkeys([*columns, *(key for row in rows for key in row["values"])])), reason
