"""The actions of the Design view: it shows one side of a deck's layout on some cards, and edits it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import fontpkg

from cardwright.compose.faces import compose_deck
from cardwright.compose.layouts.mirroring import as_read_in
from cardwright.compose.layouts.tracing import TracingPainter
from cardwright.files.bundled import bundled_layouts
from cardwright.files.writing import write_files
from cardwright.model.diagnostics import Diagnostic, Report, is_failure
from cardwright.model.file_source import FileSource
from cardwright.model.frame import Faces
from cardwright.model.game import Card, Deck, Game
from cardwright.model.paths import GAME_FILE, is_picture
from cardwright.model.units import MM
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.design_elements import described_elements, described_values
from cardwright.preview.backend.layout_edits import LayoutEditor
from cardwright.preview.backend.layout_files import LayoutFiles, is_bundled
from cardwright.preview.backend.problems import shown_name
from cardwright.preview.backend.saving import FileChange, current_bytes
from cardwright.preview.backend.snapshot import Snapshot
from cardwright.preview.backend.state import PreviewState
from cardwright.read.editing import blocks
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.nodes import parse
from cardwright.typeset.library import library_of

_NOT_PRINTED = ("copies", "color", "back", "back_color", "back_image")


class _Showing(NamedTuple):
    """What the page looks at."""

    language: str
    deck: str
    card: str
    side: str


def actions(state: PreviewState) -> dict[str, Callable[..., Json]]:
    return {"design": partial(show, state), "design-edit": partial(edit_layout, state)}


def show(state: PreviewState, language: str, deck: str, card: str, side: str) -> Json:
    """A deck or a card that is not there gives way to the first."""
    state.reload_if_changed()
    return _view(state, state.snapshot, _Showing(language, deck, card, side), {})[0]


def edit_layout(
    state: PreviewState, language: str, deck: str, card: str, side: str, edit: Json, draft: bool
) -> Json:
    """The view after an edit, which is saved unless it is a `draft`. One that brings an error is refused."""
    state.reload_if_changed()
    showing = _Showing(language, deck, card, side)
    _, found = _deck(state.snapshot, showing)
    if reason := _read_only_reason(state, found):
        raise RefusalError(reason, found.layout.span.file.name)
    if is_bundled(base := found.layout.span.file):
        if draft:
            return show(state, *showing)
        _extend(state, base.stem)
    game, found = _deck(state.snapshot, showing)
    layout = as_read_in(game.language, found.layout)
    change, id = LayoutEditor(_files(state, layout.span.file, {}), layout, side).apply(edit)
    unsaved = {change.file: change.after}
    trial = Snapshot.of(state.path, FileSource(unsaved=unsaved))
    _refuse_new_errors(trial.faults, lambda: state.snapshot.faults)
    view, faults = _view(state, trial, showing, unsaved)
    _refuse_new_errors(faults, lambda: _view(state, state.snapshot, showing, {})[1])
    if not draft:
        state.save(change)
    return view | {"id": id, "saved": shown_name(change.file, state.folder), "revision": state.revision}


def _refuse_new_errors(found: list[Diagnostic], before: Callable[[], list[Diagnostic]]) -> None:
    if is_failure(found):
        known = {(each.id, each.message) for each in before()}
        if new := [each for each in found if (each.id, each.message) not in known and is_failure([each])]:
            raise RefusalError("refused", new[0].message, new[0].hint)


def _deck(snapshot: Snapshot, showing: _Showing) -> tuple[Game, Deck]:
    if showing.side not in ("front", "back"):
        raise RefusalError("bad-request", "a card has a front and a back")
    game = snapshot.game(showing.language) or snapshot.source
    decks = [deck for deck in game.decks if deck.cards] if game else []
    found = next((deck for deck in decks if deck.id == showing.deck), None)
    if not found and is_failure(snapshot.faults) and (showing.deck or not decks):
        raise RefusalError.of_errors(snapshot.faults)
    if not (game and decks):
        raise RefusalError("no-cards")
    return game, found or decks[0]


def _files(state: PreviewState, own: Path, unsaved: Mapping[Path, bytes]) -> LayoutFiles:
    return LayoutFiles(own, own.parent if state.is_lone else state.folder, unsaved)


def _read_only_reason(state: PreviewState, deck: Deck) -> str | None:
    file = deck.layout.span.file
    if not is_bundled(file):
        return state.read_only_reason(file)
    return "no-layout" if state.is_lone else state.read_only_reason(state.folder / GAME_FILE)


def _extend(state: PreviewState, base: str) -> None:
    """Gives a layout of the game's own to the decks that have the bundled layout `base`."""
    contents = f"# How the cards look. It goes over the layout that it extends.\nformat: 1\nextends: {base}\n"
    names = (f"layout-{n}.yaml" if n > 1 else "layout.yaml" for n in count(1))
    name = next(
        name
        for name in names
        if not (path := state.folder / name).is_symlink()
        and (not path.exists() or (path.is_file() and current_bytes(path) == contents.encode()))
    )
    file = state.folder / GAME_FILE
    before = CardList.of(current_bytes(file))
    text = before.text
    for place in _places_naming(state.source, parse(text).data(), base):
        text = blocks.with_nested_value(text, place, name)
    write_files({state.folder / name: contents.encode()})
    state.save(FileChange(file, bytes(before), bytes(CardList(text, before.mark))))


def _places_naming(game: Game, written: Json, base: str) -> Iterator[tuple[str, ...]]:
    """Where `game.yaml` gives decks the bundled layout `base`, or would if it did not inherit it."""
    decks = game.origin.part("decks").parts
    sharing = {deck.id for deck in game.decks if deck.layout.span.file == bundled_layouts()[base]}
    named = [str(id) for id, origin in decks.items() if "layout" in origin.parts]
    for id in named:
        if id in sharing or written.get("decks", {}).get(id, {}).get("layout") == base:
            yield "decks", id, "layout"
    others = sharing.difference(named)
    if others & decks.keys() or (others and written.get("layout", "basic") == base):
        yield ("layout",)


def _view(
    state: PreviewState, snapshot: Snapshot, showing: _Showing, unsaved: Mapping[Path, bytes]
) -> tuple[Json, list[Diagnostic]]:
    """What the page shows, and what went wrong in drawing it."""
    game, deck = _deck(snapshot, showing)
    layout, report = as_read_in(game.language, deck.layout), Report()
    card = next((card for card in deck.cards if card.id == showing.card), deck.cards[0])
    samples = {"longest": max(deck.cards, key=_letters), "shortest": min(deck.cards, key=_letters)}
    drawn = state.renderer.compose(game, list(dict.fromkeys([card, *samples.values()])), False, report)
    tracer = TracingPainter(state.folder, Report(), state.renderer.painter(report).pictures)
    list(compose_deck(replace(deck, cards=(card,)), game, tracer))
    front, back = (*tracer.traces, None, None)[:2]
    is_second_face = showing.side == "back" and back is not None and back.elements is not layout.back
    trace = front if showing.side == "front" else None if is_second_face else back
    files = _files(state, layout.span.file, unsaved)
    size = drawn[card].front.size if card in drawn else None
    view = {
        "revision": state.revision,
        "deck": deck.id,
        "decks": [each.id for each in game.decks if each.cards],
        "cards": [[each.id, each.title or each.id] for each in deck.cards],
        "side": showing.side,
        "file": None if is_bundled(layout.span.file) else shown_name(layout.span.file, state.folder),
        "readOnly": _read_only_reason(state, deck),
        "secondFace": is_second_face,
        "size": size and [side / MM for side in size],
        "outline": {key: files.data(key) for key in ("size", "orientation")},
        "card": _sample(state, card, drawn.get(card), showing.side),
        "samples": {
            name: _sample(state, each, drawn.get(each), showing.side) for name, each in samples.items()
        },
        "elements": described_elements(files, showing.side, trace),
        "values": list(described_values(files, layout, front)) if front else [],
        "fields": list(_fields(deck)),
        "fonts": _font_names(game),
    }
    return view, list(report)


def _letters(card: Card) -> int:
    return sum(len(text.plain) for name, text in card.texts.items() if name != "back")


def _sample(state: PreviewState, card: Card, faces: Faces | None, side: str) -> Json:
    frame = faces and (faces.front if side == "front" else faces.back)
    return {
        "id": card.id,
        "title": card.title or card.id,
        "picture": state.renderer.picture(frame) if frame else None,
        "over": bool(frame and any(fit.overflows for fit in frame.fits)),
    }


def _fields(deck: Deck) -> Iterator[Json]:
    """Each field that a layout can print, with the element that does so and a card that has it."""
    first = {name: card for card in reversed(deck.cards) for name in card.fields}
    for name, card in sorted(first.items()):
        value = card.fields[name]
        is_list = isinstance(value, list | tuple)
        is_nested = any(isinstance(part, Mapping) for part in (value if is_list else [value]))
        if name.isidentifier() and name not in (*_NOT_PRINTED, *deck.layout.values) and not is_nested:
            kind = "icon" if name == "icon" else "image" if is_picture(str(value)) else "text"
            formula = f"{name} | default([]) | join(', ')" if is_list else name
            yield {"name": name, "kind": kind, "formula": f"{{{{ {formula} }}}}", "card": card.id}


def _font_names(game: Game) -> list[str]:
    own = sorted({file.family for file in library_of(game).own})
    return list(dict.fromkeys([*own, *sorted(family.name for family in fontpkg.families().values())]))
