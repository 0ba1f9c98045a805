"""A card as it would be after an edit: read, drawn and checked in memory."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwright.checks import FRAME_CHECKS, GAME_CHECKS
from cardwright.model.diagnostics import Diagnostic, Report, is_failure
from cardwright.model.frame import Artwork
from cardwright.model.game import Game
from cardwright.model.paths import is_yaml
from cardwright.model.places import Span
from cardwright.read.editing.card_list import CardList
from cardwright.workflows.loading import rule_set_of
from cardwright.workflows.previewing import Json, RefusalError
from cardwright.workflows.previewing.card_entries import (
    CardEntry,
    entry_of,
    sibling_index,
    siblings_of,
    to_write,
)
from cardwright.workflows.previewing.gauges import gauges
from cardwright.workflows.previewing.large_games import is_large, names_other_cards
from cardwright.workflows.previewing.problems import described
from cardwright.workflows.previewing.reading import Snapshot
from cardwright.workflows.previewing.workbench import PreviewState


def card_draft(state: PreviewState, key: str, version: str, changes: Mapping[str, Any], guides: bool) -> Json:
    entry = entry_of(state, key, version)
    reading, cards, at = _read_edited(state, entry, to_write(state, entry, changes))
    if not (reading.source and reading.policy):
        raise RefusalError.of_errors(reading.faults)

    def is_here(span: Span) -> bool:
        return span.file == entry.file and cards.entry_at(span) == at

    source, report = reading.source, Report()
    made = [card for card in source.cards if card.deck == entry.tile.deck and is_here(card.origin.span)]
    drawn = state.renderer.compose(source, made, guides, report)
    for each in FRAME_CHECKS:
        report.extend(each.run(Artwork(tuple(drawn.values())).frames, source.language))
    # What the edit does to the deck as a whole is told too, unless an error would only echo in it.
    of_deck_too = bool(changes) and not is_failure(reading.faults)
    known = {(found.id, found.message) for found in state.diagnostics}
    of_data = [
        found
        for found in _data_problems(source)
        if is_here(found.span) or (of_deck_too and not found.card and (found.id, found.message) not in known)
    ]
    of_reading = [fault for fault in reading.faults if is_here(fault.span)]
    faces = drawn.get(made[min(sibling_index(state, entry), len(made) - 1)]) if made else None
    return {
        "faces": state.renderer.faces(faces, guides) if faces else None,
        "gauges": gauges(faces) if faces else {},
        "problems": [
            described(found, state.folder)
            | {"field": cards.field_at(at, found.span) if is_here(found.span) else None}
            for found in reading.policy.applied([*of_reading, *of_data, *report])
        ],
    }


def _read_edited(
    state: PreviewState, entry: CardEntry, values: Mapping[str, Any]
) -> tuple[Snapshot, CardList, int]:
    """The game, the text that was read for the entry's file, and the entry's position in that."""
    source = state.reading.source
    if not values:
        return state.reading, entry.cards, entry.at
    alone = entry.cards.alone(entry.at) if source and is_large(source) else None
    if source and alone and not names_other_cards((alone := alone.with_fields(0, values)).text):
        return _read_alone(state, source, entry, alone), alone, 0
    cards = entry.cards.with_fields(entry.at, values)
    return state.files.trial({entry.file: bytes(cards)}), cards, entry.at


def _read_alone(state: PreviewState, source: Game, entry: CardEntry, alone: CardList) -> Snapshot:
    """`source` with the cards of `alone` in the place of the entry's: as quick for any number of cards."""
    others = {other: b"[]" for deck in source.decks for other in deck.files if is_yaml(other)}
    read = state.files.trial(others | {entry.file: bytes(alone)})
    old = {tile.card for tile in siblings_of(state, entry)}
    new = [card for card in read.source.cards if card.origin.span.file == entry.file] if read.source else []
    decks = tuple(
        replace(deck, cards=tuple(c for c in (*deck.cards, *new) if c.deck == deck.id and c not in old))
        for deck in source.decks
    )
    faults = [fault for fault in read.faults if fault.span.file == entry.file]
    return Snapshot(replace(source, decks=decks), faults)


def _data_problems(source: Game) -> list[Diagnostic]:
    checks = (*GAME_CHECKS, *rule_set_of(source).checks)
    return [found for each in checks for found in each.run(source, source.language)]
