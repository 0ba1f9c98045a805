"""A card's form: its fields and values, and the card as it would be after an edit."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.checks import FRAME_CHECKS, GAME_CHECKS, TEXT_CHECKS
from cardwright.checks.cards import duplicate_id
from cardwright.model.caching import weak_cache
from cardwright.model.diagnostics import Diagnostic, InputError, Report, is_failure
from cardwright.model.frame import Artwork
from cardwright.model.game import Card, Game
from cardwright.model.merging import merge
from cardwright.model.paths import is_yaml
from cardwright.model.places import Span
from cardwright.preview.backend import Json, RefusalError, form_fields
from cardwright.preview.backend.card_entries import (
    CardEntry,
    conflicts_in,
    deck_of,
    entry_of,
    key_at,
    listed,
    sibling_index,
    siblings_of,
    to_write,
    written_names,
)
from cardwright.preview.backend.card_files import Cards, is_csv
from cardwright.preview.backend.large_games import is_large, names_other_cards, sample, with_only
from cardwright.preview.backend.pictures import picture_travel
from cardwright.preview.backend.problems import described, gauges, shown_name
from cardwright.preview.backend.saving import current_bytes, version_of
from cardwright.preview.backend.snapshot import Snapshot
from cardwright.preview.backend.state import PreviewState
from cardwright.project.loading import rule_set_of
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.repairs import repaired
from cardwright.read.tables.formats import ENDINGS

_SAMPLE_SIZE = 60


def card_form(state: PreviewState, key: str) -> Json:
    state.reload_if_changed()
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
            "readOnly": state.read_only_reason(file),
            "shared": [
                name
                for name, part in node.fields().items()
                if node.aliased or any(inner.aliased for inner in part.walk())
            ],
            "variants": [sibling.key for sibling in siblings_of(state, entry)],
        }
    except (InputError, RefusalError) as error:
        code = error.code if isinstance(error, RefusalError) else ""
        values = form_fields.as_typed(tile.card.fields) if tile.card else {}
        about |= {
            "readOnly": code if code in ("table", "inherited") else "unreadable",
            "convertible": code == "table"
            and file.suffix.lower() in ENDINGS
            and not state.read_only_reason(state.folder),
            "shared": [],
            "variants": [key],
        }
        about |= _offered_repair(file)
    written = written_names(state, tile if "handle" in about else None, values)
    schema = deck.schema if deck else {}
    texts = frozenset(tile.card.texts if tile.card else ())
    fields = form_fields.fields_of(schema, {name: values.get(key) for name, key in written.items()}, texts)
    _suggest(state, fields, tile.deck)
    for field in fields:
        field |= {"role": field["name"], "name": written.get(field["name"], field["name"])}
    if is_csv(file) and "handle" in about:
        fields = form_fields.for_cells(fields, values)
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
    state.reload_if_changed()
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
            field["options"] = sorted(map(form_fields.as_typed, words))[:200]


def _offered_repair(file: Path) -> Json:
    with suppress(InputError):
        data = current_bytes(file)
        if is_yaml(file) and (mended := repaired(CardList.of(data).text)):
            return {"repair": {"lines": mended[1], "version": version_of(data)}}
    return {}


def card_draft(state: PreviewState, key: str, version: str, changes: Mapping[str, Any], guides: bool) -> Json:
    entry = entry_of(state, key, version)
    snapshot, cards, at = _read_edited(state, entry, to_write(state, entry, changes))
    if not (snapshot.source and snapshot.policy):
        raise RefusalError.of_errors(snapshot.faults)

    def is_here(span: Span) -> bool:
        return span.file == entry.file and cards.entry_at(span) == at

    def is_in_field(span: Span) -> bool:
        """A remark on the whole card points at its start, which is also that of its first key."""
        return is_here(span) and (is_csv(span.file) or all(span != card.origin.span for card in edited))

    source, report = snapshot.source, Report()
    edited = [card for card in source.cards if card.deck == entry.tile.deck and is_here(card.origin.span)]
    drawn = state.renderer.compose(source, edited, guides, report)
    for each in FRAME_CHECKS:
        report.extend(each.run(Artwork(tuple(drawn.values())).frames, source.language))
    # What the edit does to the deck as a whole is reported too, unless an error would only echo in it.
    of_deck_too = bool(changes) and not is_failure(snapshot.faults)
    known = {(found.id, found.message) for found in state.diagnostics}
    of_data = [
        found
        for found in _data_problems(source, tuple(edited))
        if is_here(found.span) or (of_deck_too and not found.card and (found.id, found.message) not in known)
    ]
    if changes and edited:
        of_data += _taken_ids(source, edited, of_data)
    read_faults = [fault for fault in snapshot.faults if is_here(fault.span)]
    faces = drawn.get(edited[min(sibling_index(state, entry), len(edited) - 1)]) if edited else None
    return {
        "faces": state.renderer.faces(faces, guides) if faces else None,
        "travel": picture_travel(state, source, faces.card) if faces else None,
        "gauges": gauges(faces) if faces else {},
        "problems": [
            described(found, state.folder)
            | {"field": cards.field_at(at, found.span) if is_in_field(found.span) else None}
            for found in snapshot.policy.applied([*read_faults, *of_data, *report])
        ],
    }


def _taken_ids(source: Game, edited: Sequence[Card], found: Sequence[Diagnostic]) -> list[Diagnostic]:
    """The check blames the later of two cards with one id, so the edited ones are put last for it."""
    if any(each.id == duplicate_id.id for each in found):
        return []
    ids = {id for card in edited for id in (card.id, card.base_id)}
    rivals = [card for card in source.cards if card not in edited and ids & {card.id, card.base_id}]
    both = replace(source, decks=(replace(source.decks[0], cards=(*rivals[:1], *edited)),))
    return list(duplicate_id.run(both, source.language)) if rivals else []


def _read_edited(
    state: PreviewState, entry: CardEntry, values: Mapping[str, Any]
) -> tuple[Snapshot, Cards, int]:
    """The game, the text that was read for the entry's file, and the entry's position in that."""
    source = state.snapshot.source
    if not values:
        return state.snapshot, entry.cards, entry.at
    alone = (
        entry.cards.alone(entry.at)
        if source and is_large(source) and isinstance(entry.cards, CardList)
        else None
    )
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

    def in_place(cards: Sequence[Card], deck: str) -> tuple[Card, ...]:
        """The new cards go where the old ones were, since a card may print its number."""
        at = next((at for at, card in enumerate(cards) if card in old), len(cards))
        return tuple(c for c in (*cards[:at], *new, *cards[at:]) if c.deck == deck and c not in old)

    decks = tuple(replace(deck, cards=in_place(deck.cards, deck.id)) for deck in source.decks)
    faults = [fault for fault in read.faults if fault.span.file == entry.file]
    return Snapshot(replace(source, decks=decks), faults)


@weak_cache
def _data_problems(source: Game, edited: tuple[Card, ...]) -> list[Diagnostic]:
    """In a large game, the checks that read every word get only the edited cards and a sample of the rest."""
    of_texts = source
    if is_large(source):
        of_texts = with_only(source, dict.fromkeys([*sample(source, _SAMPLE_SIZE), *edited]))
    return [
        found
        for each in (*GAME_CHECKS, *rule_set_of(source).checks)
        for found in each.run(of_texts if each in TEXT_CHECKS else source, source.language)
    ]
