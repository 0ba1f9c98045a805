"""Copies the cards of a workbook into a YAML file, which the preview can edit."""

import os
from itertools import count
from pathlib import Path

from cardwright.files.writing import write_files
from cardwright.model.diagnostics import InputError, is_failure
from cardwright.model.game import Deck
from cardwright.model.paths import GAME_FILE, relative_name
from cardwright.preview.backend import Json, RefusalError, form_fields
from cardwright.preview.backend.card_entries import deck_of
from cardwright.preview.backend.problems import shown_name
from cardwright.preview.backend.saving import FileChange, current_bytes
from cardwright.preview.backend.state import PreviewState
from cardwright.read.editing import changes
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.nodes import parse
from cardwright.read.schema import Expectation

_OF_TABLES = ("map", "worksheet", "header", "google-sheet")


def make_editable(state: PreviewState, key: str) -> Json:
    """The workbook stays as it is. `game.yaml`, or the preview of a lone one, then reads the copy."""
    state.reload_if_changed()
    tile = state.tile(key)
    book, deck = tile.span.file, deck_of(state, tile)
    if deck is None or state.is_editable(book):
        raise RefusalError("conflict", book.name)
    if is_failure(faults := [fault for fault in state.snapshot.faults if fault.span.file == book]):
        raise RefusalError.of_errors(faults)
    if sum(book in each.files for each in state.source.decks) > 1 and state.is_lone:
        raise InputError(
            f"`{book.name}` holds several decks", "make a game of it, with `cardwright new --from`"
        )
    state.require_writable(book.parent)
    names = (book.with_name(f"{book.stem}{f'-{n}' * (n > 1)}.yaml") for n in count(1))
    copy = next(name for name in names if not os.path.lexists(name) and name.name != GAME_FILE)
    change = None if state.is_lone else _naming(state, deck, book, copy)
    write_files({copy: _as_yaml(deck, book)})
    if change:
        state.save(change)
    else:
        state.move_to(copy)
    return {"file": shown_name(copy, state.folder)}


def _as_yaml(deck: Deck, book: Path) -> bytes:
    expects = Expectation([deck.schema])
    cards = (form_fields.as_typed(card.fields) for card in deck.cards if card.origin.span.file == book)
    return b"\n".join(
        bytes(CardList("").with_entry(0, form_fields.to_write(card, expects))) for card in cards
    )


def _naming(state: PreviewState, deck: Deck, book: Path, copy: Path) -> FileChange:
    """`game.yaml` with `copy` for `book`, and without the settings that only a table takes."""
    file = state.folder / GAME_FILE
    state.require_writable(file)
    game = CardList.of(current_bytes(file))
    settings = parse(game.text).data().get("decks", {}).get(deck.id)
    of_tables = [name for name in _OF_TABLES if name in (settings or ())]
    if not settings or (of_tables and len(deck.files) > 1):
        raise InputError(f"`{deck.id}` is read from several files", "give the workbook a deck of its own")
    names = [relative_name(copy if each == book else each, state.folder) for each in deck.files]
    text = changes.with_value(game.text, ("decks", deck.id, "cards"), names if names[1:] else names[0])
    for name in of_tables:
        text = changes.without(text, ("decks", deck.id, name))
    return FileChange(file, bytes(game), bytes(CardList(text, game.mark)))
