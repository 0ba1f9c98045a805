"""The gallery's tiles: every card, and a place for each one that an error keeps from being read."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.model.diagnostics import InputError, Severity
from cardwright.model.game import Card, Deck
from cardwright.model.paths import is_yaml
from cardwright.model.places import Span
from cardwright.preview.backend import Json
from cardwright.preview.backend.card_files import Cards, cards_in, is_csv
from cardwright.preview.backend.saving import current_bytes
from cardwright.preview.backend.snapshot import Snapshot
from cardwright.project.selection import field_values

_LONGEST_FILTER = 40


@dataclass(frozen=True, slots=True)
class Tile:
    """One card in the gallery.

    A `broken` tile keeps the `card` and `snapshot` from before the error, if it ever had them.
    """

    key: str
    base_id: str
    deck: str
    span: Span
    title: str
    card: Card | None = None
    snapshot: Snapshot | None = None
    broken: bool = False

    def described(self, language: str) -> Json:
        about: Json = {
            "key": self.key,
            "id": self.base_id,
            "deck": self.deck,
            "title": self.title,
            "broken": self.broken,
        }
        if not (self.card and self.snapshot):
            return about | {"words": self.title, "tags": [], "fields": {}, "copies": 1}
        game = self.snapshot.game(language)
        card = self.snapshot.card_in(game, self.card) if game else self.card
        return about | {
            "title": card.title,
            "words": " ".join(text.plain for text in card.texts.values()),
            "tags": card.tags,
            "fields": _filter_values(self.card),
            "copies": card.copies,
        }


def _filter_values(card: Card) -> dict[str, list[str]]:
    """What the gallery can filter by: the values that `--only` takes, without titles and long texts."""
    return {
        name: values
        for name, values in field_values(card).items()
        if name not in ("title", "text") and max(map(len, values)) <= _LONGEST_FILTER
    }


def tiles_of(snapshot: Snapshot, earlier: Sequence[Tile]) -> dict[str, Tile]:
    errors = {fault.span.file for fault in snapshot.faults if fault.severity is Severity.ERROR}
    decks = {deck.id: deck for deck in snapshot.source.decks} if snapshot.source else {}
    lost = [deck for deck in dict.fromkeys(tile.deck for tile in earlier) if errors and deck not in decks]
    tiles: list[Tile] = []
    for id in dict.fromkeys([*(tile.deck for tile in earlier if lost), *decks]):
        before = [tile for tile in earlier if tile.deck == id]
        if id in lost:
            tiles += (replace(tile, broken=True) for tile in before)
        elif id in decks:
            by_file: dict[Path, list[Tile]] = {file: [] for file in decks[id].files}
            for card in decks[id].cards:
                tile = Tile(card.id, card.base_id, id, card.origin.span, card.title, card, snapshot)
                by_file.setdefault(tile.span.file, []).append(tile)
            for file, read in by_file.items():
                old = [tile for tile in before if tile.span.file == file]
                tiles += _with_broken(file, decks[id], read, old, snapshot) if file in errors else read
    return dict(_keyed(tiles))


def _with_broken(file: Path, deck: Deck, read: list[Tile], old: list[Tile], snapshot: Snapshot) -> list[Tile]:
    with suppress(InputError):
        if is_csv(file) or (is_yaml(file) and file not in deck.reshaped):
            cards = cards_in(file, current_bytes(file), (tile.card for tile in (*read, *old)))
            if is_yaml(file):
                return list(_by_entry(file, cards, deck.id, read, old, range(len(cards.entries))))
            # Other rows without a card are totals, headings and the like.
            errors = (each.span for each in snapshot.faults if each.severity is Severity.ERROR)
            if faulty := {cards.entry_at(span) for span in errors if span.file == file} - {None}:
                return list(_by_entry(file, cards, deck.id, read, old, faulty))
    return _merged(read, old)


def _merged(read: list[Tile], old: list[Tile]) -> list[Tile]:
    fresh = {tile.key: tile for tile in read}
    return [*(fresh.pop(tile.key, replace(tile, broken=True)) for tile in old), *fresh.values()]


def _by_entry(
    file: Path, cards: Cards, deck: str, read: list[Tile], old: list[Tile], faulty: Container[int | None]
) -> Iterator[Tile]:
    in_entry, gone = defaultdict(list), defaultdict(list)
    for tile in read:
        in_entry[cards.entry_at(tile.span)].append(tile)
    kept = {tile.base_id for tile in read}
    for tile in old:
        if tile.base_id not in kept:
            gone[tile.base_id].append(tile)
    for at, entry in enumerate(cards.entries):
        if at in in_entry or at not in faulty:
            yield from in_entry[at]
            continue
        span = cards.span_of(entry, file)
        id, title = (entry.fields()[name].value if name in entry.fields() else "" for name in ("id", "title"))
        # Without an id, the first card that went missing is the likeliest to be this one.
        was = gone.pop(id or next(iter(gone), ""), None)
        key = id or f"{file.stem}-{at + 1}"
        yield from (
            replace(tile, span=span, broken=True) for tile in was or [Tile(key, key, deck, span, title)]
        )


def _keyed(tiles: Sequence[Tile]) -> Iterator[tuple[str, Tile]]:
    """Two cards may have one id, until its check is heeded."""
    seen: Counter[str] = Counter()
    for tile in tiles:
        stem = tile.key.partition("~")[0]
        seen[stem] += 1
        key = stem if seen[stem] == 1 else f"{stem}~{seen[stem]}"
        yield key, tile if key == tile.key else replace(tile, key=key)
